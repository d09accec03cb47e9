"""“Choose for me”, step by step. A random character is all of the steps in turn."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from bedroll.core.base.dice import RolledDice
from bedroll.core.content.packs import word_lists
from bedroll.core.games.brigand.actions import advancing
from bedroll.core.games.brigand.actions.advancing import POINTS, Buy, flat_cost
from bedroll.core.games.brigand.content import (
    ATTRIBUTES,
    GAME_ID,
    Armor,
    Attribute,
    Purchase,
    Spell,
    Weapon,
)
from bedroll.core.games.brigand.creation.drafts import Draft, build, roll_missing
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.rules.odds import spell_odds
from bedroll.core.games.brigand.state import SIDES, Attributes, Brigand, BrigandRules, Deed

_FAIR_CAST = Fraction(1, 3)
_HIGHEST_RANDOM_SCORE = 40


def random_name(random: Random) -> str:
    words = word_lists(GAME_ID)
    if random.random() < 0.12:
        return f"{random.choice(words['given'])} {random.choice(words['bynames'])}"
    given, head, tail = (random.choice(words[part]) for part in ("given", "heads", "tails"))
    return f"{given} {head}{tail}"


def ideas() -> list[str]:
    """Useful things to have in a pack."""
    return word_lists(GAME_ID)["useful"]


def random_useful(random: Random) -> tuple[str, ...]:
    return tuple(random.sample(ideas(), 3))


def random_buys(draft: Draft, content: BrigandPack, random: Random) -> tuple[Buy, ...]:
    """The draft's purchases, with the points left spent on things that suit them and the dice."""
    hero = build(draft.but(buys=()))
    buys, goods = list(draft.buys), content.goods()
    while (left := POINTS - flat_cost(buys)) > 0:
        armed = any(isinstance(buy, Weapon) for buy in buys)
        options: list[Buy] = [
            one for one in goods if 0 < one.cost <= left and (armed or isinstance(one, Weapon))
        ]
        options += ATTRIBUTES if armed or not options else ()
        weights = [_appeal(option, hero, buys) for option in options]
        buys += random.choices(options, weights if any(weights) else None)
    return tuple(buys)


def _appeal(option: Buy, hero: Brigand, buys: Sequence[Buy]) -> float:
    """How well a purchase suits this character, with 0 for one that would be wasted."""
    if isinstance(option, str):
        return 5 if option in _relied_on([buy for buy in buys if not isinstance(buy, str)]) else 1
    scores = {name: hero.score(name) + buys.count(name) for name in ATTRIBUTES}
    weapons = [buy for buy in buys if isinstance(buy, Weapon)]
    worn = {buy.slot for buy in buys if isinstance(buy, Armor)}
    both_hands = len(weapons) > 1 or any(weapon.two_handed for weapon in weapons)
    if isinstance(option, Weapon):
        suits = float(max(scores[name] for name in option.attributes)) ** 3
        wielder = hero.but(attributes=Attributes(**scores))
        wasted = derived.specials_out_of_reach(wielder, WeaponItem(name=option.name, weapon=option))
        if wasted or (option.two_handed and "shield" in worn):
            return 0
        if not weapons:
            return suits * (0.3 if option.cost == POINTS else 1)
        return 0 if len(weapons) > 1 or "shield" in worn else _as_second(option, weapons[0])
    if isinstance(option, Armor):
        return 0 if option.slot in worn or (option.slot == "shield" and both_hands) else 6
    if option in buys:
        return 0
    if isinstance(option, Spell):
        clean = spell_odds(scores["spirit"], option, hero.rules)["cast"]
        return 2.0 * scores["spirit"] if clean >= _FAIR_CAST else 0
    return 0.8 * scores[option.attribute]


def _as_second(weapon: Weapon, first: Weapon) -> float:
    """A second weapon is for the other hand, or for another range."""
    if weapon.ranged != first.ranged:
        return 1.5
    return 0 if weapon.two_handed or first.two_handed else 0.8


def _relied_on(entries: Sequence[Purchase]) -> list[Attribute]:
    """The attributes that these weapons, skills and spells roll."""
    used: list[Attribute] = []
    for entry in entries:
        if isinstance(entry, Weapon):
            used += entry.attributes
        elif not isinstance(entry, Armor):
            used.append("spirit" if isinstance(entry, Spell) else entry.attribute)
    return used


def _advanced(hero: Brigand, random: Random) -> Brigand:
    """One more deed, with its advance taken as a player might."""
    kind = random.choice(list(derived.DEEDS))
    deed = Deed(kind=kind, text=random.choice(word_lists(GAME_ID)[kind]))
    used = _relied_on([*(item.weapon for item in hero.weapons), *hero.skills, *hero.spells])
    wanted = [name for name in (*ATTRIBUTES, *used * 3) if hero.score(name) < _HIGHEST_RANDOM_SCORE]
    if not wanted or random.random() < (0.8 if hero.max_hp < 5 else 0.45):
        return advancing.toughen(hero, deed, RolledDice(random)).state
    buys: list[Buy] = []
    for name in random.choices(wanted, k=POINTS):
        if advancing.points_left(hero, [*buys, name]) >= 0:
            buys.append(name)
    return advancing.improve(hero, deed, buys).state


def random_character(
    content: BrigandPack, random: Random, level: int, house: BrigandRules
) -> Brigand:
    draft = Draft(name=random_name(random), side=random.choices(SIDES, (11, 9))[0], rules=house)
    draft = roll_missing(draft, RolledDice(random))
    hero = build(draft.but(buys=random_buys(draft, content, random)))
    for _ in range(level - 1):
        hero = _advanced(hero, random)
    return hero
