"""Ranking weapons for one character against one target's armor, exactly."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.base.dice import MAX_POOL
from bedroll.core.games.brigand.content import Attribute, Special
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import derived, odds
from bedroll.core.games.brigand.rules.armor import Piece, get_past, protection, through
from bedroll.core.games.brigand.rules.exploding import exploded_odds, exploding_sets, final_odds
from bedroll.core.games.brigand.rules.pool import BY_ONES, HITS, AttackVerdict, allows_special
from bedroll.core.games.brigand.state import Brigand, BrigandRules

if TYPE_CHECKING:
    from bedroll.core.games.brigand.pack import BrigandPack


class Rating(NamedTuple):
    attack: derived.Attack
    hit: Fraction
    kill: Fraction
    fumble: Fraction
    damage: Fraction
    """Expected, after armor. A kill counts as a double."""
    specials: tuple[tuple[Special, Fraction], ...]


class Ranked(NamedTuple):
    now: Rating
    raised: Attribute
    """Where one more point would help this weapon."""
    then: Rating


def weapons_for(hero: Brigand, content: "BrigandPack") -> list[WeaponItem]:
    """The character's own, then each other one of the tables."""
    own = [*hero.weapons, hero.hands]
    owned = [item.weapon for item in own]
    others = (one for one in content.weapons if one not in owned)
    return own + [WeaponItem(name=one.name, weapon=one) for one in others]


def rank(
    hero: Brigand, weapons: Iterable[WeaponItem], worn: Sequence[Piece], *, specials: bool = False
) -> list[Ranked]:
    """Best expected damage first. Weapons whose pool would pass the limit are left out."""
    ranked = []
    for item in weapons:
        now = derived.weapon_attack(hero, item)
        if now.pool.total < MAX_POOL:
            raised = derived.attack_attributes(hero, item)[0]
            scores = hero.attributes.but(**{raised: hero.score(raised) + 1})
            then = derived.weapon_attack(hero.but(attributes=scores), item)
            ratings = [rate(one, worn, hero.rules, specials=specials) for one in (now, then)]
            ranked.append(Ranked(ratings[0], raised, ratings[1]))
    return sorted(ranked, key=lambda one: (-one.now.damage, -one.now.kill, -one.now.hit))


def rate(
    attack: derived.Attack, worn: Sequence[Piece], house: BrigandRules, *, specials: bool = False
) -> Rating:
    """A pool explodes if it can. With `specials`, one that can't buys its one best special."""
    dice = attack.pool.total
    plain = odds.attack_odds(dice, (), house)

    def dealt(verdict: AttackVerdict, effect: str = "") -> int:
        ones = BY_ONES.index(verdict) if verdict in BY_ONES else 0
        armor = protection(get_past([effect], worn)[2], house).total
        return through(
            attack.damage.total * (2 if effect == "kill" else min(2, ones)), armor, house
        )

    extra_damage = sum((plain[verdict] * dealt(verdict) for verdict in HITS), Fraction())

    def damage(verdict: AttackVerdict, special: Special | None) -> Fraction:
        return dealt(verdict, special.effect if special else "") + _extras(special) * extra_damage

    def kill(verdict: AttackVerdict, special: Special | None) -> Fraction:
        if verdict == "kill" or (special and special.effect == "kill"):
            return Fraction(1)
        return 1 - (1 - plain["kill"]) ** _extras(special)

    usable = attack.specials if specials else ()
    final = final_odds(dice, exploding_sets(attack.specials), house)
    return Rating(
        attack,
        odds.hit_chance(final),
        _mean(kill, attack, usable, house),
        final["fumble"],
        _mean(damage, attack, usable, house),
        tuple((one, odds.special_chance(dice, one, house)) for one in attack.specials),
    )


def _extras(special: Special | None) -> int:
    return special.amount if special and special.effect == "extra_attacks" else 0


def _mean(
    worth: Callable[[AttackVerdict, Special | None], Fraction],
    attack: derived.Attack,
    usable: Sequence[Special],
    house: BrigandRules,
) -> Fraction:
    """The mean worth of the attack, when each roll explodes or takes the best special it holds."""
    dice, bursts = attack.pool.total, exploding_sets(attack.specials)
    total = Fraction()
    for verdict, left in odds.attack_ways(dice, house.fumbles, bursts).items():
        otherwise, passed_over = worth(verdict, None), bursts
        allowed = (one for one in usable if allows_special(verdict, one.needs_hit, house.specials))
        for value, kind in sorted(
            ((worth(verdict, one), one.needs) for one in allowed), reverse=True
        ):
            if value > otherwise:
                passed_over += (kind,)
                lacking = odds.attack_ways(dice, house.fumbles, passed_over).get(verdict, 0)
                total += (left - lacking) * value
                left = lacking
        total += left * otherwise
    exploded = exploded_odds(dice, bursts, house).items()
    return total / int(6**dice) + sum(chance * worth(verdict, None) for verdict, chance in exploded)
