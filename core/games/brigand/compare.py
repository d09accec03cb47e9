"""Ranking weapons for one character against one target's armor, exactly."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from bedroll.core.dice import MAX_POOL
from bedroll.core.games.brigand import odds, rules
from bedroll.core.games.brigand.advancement import bought
from bedroll.core.games.brigand.armor import Piece, protection, through
from bedroll.core.games.brigand.content import Attribute, Special
from bedroll.core.games.brigand.pool import BY_ONES, AttackVerdict, SetKind, allows_special
from bedroll.core.games.brigand.state import Brigand, BrigandRules, WeaponItem
from bedroll.core.games.brigand.strike import get_past


class Rating(NamedTuple):
    attack: rules.Attack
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


def rank(
    hero: Brigand, weapons: Iterable[WeaponItem], worn: Sequence[Piece], *, specials: bool = False
) -> list[Ranked]:
    """Best expected damage first. Weapons whose pool would pass the limit are left out."""
    ranked = []
    for item in weapons:
        now = rules.weapon_attack(hero, item)
        if now.pool.total < MAX_POOL:
            raised = rules.attack_attributes(hero, item)[0]
            then = rules.weapon_attack(bought(hero, [raised]), item)
            ratings = [rate(one, worn, hero.rules, specials=specials) for one in (now, then)]
            ranked.append(Ranked(ratings[0], raised, ratings[1]))
    return sorted(ranked, key=lambda one: (-one.now.damage, -one.now.hit))


def rate(
    attack: rules.Attack, worn: Sequence[Piece], house: BrigandRules, *, specials: bool = False
) -> Rating:
    """With `specials`, each roll also buys the one that does most to this damage, or kills."""
    dice = attack.pool.total
    chances = odds.attack_odds(dice, (), house)
    usable = attack.specials if specials else ()

    def dealt(verdict: AttackVerdict, effect: str = "") -> int:
        times = min(2, BY_ONES.index(verdict)) if verdict in BY_ONES else 0
        armor = protection(get_past([effect], worn)[2], house).total
        return through(attack.damage.total * times, armor, house)

    plain = sum(
        chances[verdict] * dealt(verdict) for verdict in odds.attack_ways(dice, house.fumbles)
    )
    damage = kill = Fraction()
    for verdict in odds.attack_ways(dice, house.fumbles):
        open_ = [one for one in usable if allows_special(verdict, one.needs_hit, house.specials)]
        worth = {
            one: dealt(verdict, one.effect) + plain * one.amount * (one.effect == "extra_attacks")
            for one in open_
        }
        damage += _best(dice, house, verdict, worth, dealt(verdict))
        deadly = {one: Fraction(1) for one in open_ if one.effect == "kill"}
        kill += _best(dice, house, verdict, deadly, int(verdict == "kill"))
    each = tuple((one, odds.special_chance(dice, one, house)) for one in attack.specials)
    return Rating(attack, odds.hit_chance(chances), kill, chances["fumble"], damage, each)


def _best(
    dice: int,
    house: BrigandRules,
    verdict: AttackVerdict,
    worth: Mapping[Special, Fraction | int],
    otherwise: int,
) -> Fraction:
    """This verdict's share of the mean, when each roll takes the best special that it holds."""
    passed_over: tuple[SetKind, ...] = ()
    left = odds.attack_ways(dice, house.fumbles)[verdict]
    total = Fraction()
    for special in sorted(worth, key=lambda one: -worth[one]):
        if worth[special] > otherwise:
            passed_over += (special.needs,)
            lacking = odds.attack_ways(dice, house.fumbles, passed_over).get(verdict, 0)
            total += (left - lacking) * worth[special]
            left = lacking
    return (total + left * otherwise) / int(6**dice)
