"""A character in the making. Every step can be gone back to, and the rest still stands."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from pydantic import Field

from bedroll.core.base.dice import Dice, Faces
from bedroll.core.base.model import Model, replaced
from bedroll.core.base.text import listed, one_line
from bedroll.core.content.packs import word_lists
from bedroll.core.games.brigand.actions import advancing, gear
from bedroll.core.games.brigand.actions.advancing import POINTS, Buy, flat_cost
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    GAME_ID,
    Armor,
    Attribute,
    Purchase,
    Spell,
    Weapon,
)
from bedroll.core.games.brigand.items import Gear, WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.rules.odds import spell_odds
from bedroll.core.games.brigand.state import Attributes, Brigand, BrigandRules

STARTING_GEAR = ("Pack", "Sleeping roll", "Food")
_FAIR_CAST = Fraction(1, 3)


class Draft(Model):
    """The choices made so far. A step that is not done yet counts as its lowest result."""

    name: str = ""
    player: str = ""
    side: str = ""
    rules: BrigandRules = Field(default_factory=BrigandRules)
    throws: tuple[Faces, ...] = ((), (), (), ())
    """The four dice of each attribute, in the order of `ATTRIBUTES`."""
    hp_die: int = 0
    buys: tuple[Buy, ...] = ()
    useful: tuple[str, ...] = ("", "", "")
    """The pack's three items. A blank one is left to be revealed in play."""

    @property
    def points_left(self) -> int:
        return POINTS - flat_cost(self.buys)


def roll_attribute(attribute: Attribute, dice: Dice) -> Faces:
    return dice.roll(4, why=ATTRIBUTE_NAMES[attribute])


def roll_hp(dice: Dice) -> int:
    return dice.roll(1, 8, why="Starting HP")[0]


def has_hp(draft: Draft) -> bool:
    return draft.hp_die > 0 or draft.rules.starting_hp == "eight"


def roll_missing(draft: Draft, dice: Dice) -> Draft:
    """Roll what is missing or, if nothing is, all of it again."""
    kept = Draft() if all(draft.throws) and has_hp(draft) else draft
    pairs = zip(ATTRIBUTES, kept.throws, strict=True)
    throws = tuple(faces or roll_attribute(name, dice) for name, faces in pairs)
    return draft.but(throws=throws, hp_die=kept.hp_die or roll_hp(dice))


def swap(draft: Draft, one: int, other: int) -> Draft:
    """Exchange the rolls of two attributes."""
    throws = list(draft.throws)
    throws[one], throws[other] = throws[other], throws[one]
    return draft.but(throws=tuple(throws))


def name_useful(draft: Draft, place: int, name: str) -> Draft:
    return draft.but(useful=replaced(draft.useful, place, one_line(name)))


def buy(draft: Draft, bought: Buy) -> Draft:
    """Past the three points too. Only what can't be had, such as a spell twice, is refused."""
    after = draft.but(buys=(*draft.buys, bought))
    build(after)
    return after


def build(draft: Draft) -> Brigand:
    scores = dict(zip(ATTRIBUTES, (min(four, default=1) for four in draft.throws), strict=True))
    hero = Brigand(name="Nameless", rules=draft.rules, attributes=Attributes(**scores))
    hero = advancing.bought(hero.but(name=one_line(draft.name) or hero.name), draft.buys)
    hp = 8 if draft.rules.starting_hp == "eight" else max(1, draft.hp_die)
    hp += hero.attributes.con if draft.rules.starting_hp == "d8_and_con" else 0
    items = (*hero.items, *(Gear(name=name) for name in STARTING_GEAR))
    hero = hero.but(player=draft.player, side=draft.side, hp=hp, max_hp=hp, items=items)
    for name in filter(one_line, draft.useful):
        hero = gear.reveal(hero, name).state
    return hero


def cautions(draft: Draft) -> list[str]:
    """What the player should know of these purchases. None of it stops them."""
    hero = build(draft)
    found: list[str] = []
    if all(draft.throws):
        spirit = hero.attributes.spirit
        found += [derived.spell_caution(one, spirit, hero.rules) for one in hero.spells]
        found += [_weapon_caution(hero, item) for item in hero.weapons]
    found += gear.gear_cautions(hero)
    found += [f"{one.name} can't be worn with the rest." for one in hero.armor if not one.worn]
    return [*filter(None, (*found, advancing.points_caution(draft.points_left)))]


def _weapon_caution(hero: Brigand, item: WeaponItem) -> str:
    names = listed((f"“{one.name}”" for one in derived.specials_out_of_reach(hero, item)), "or")
    return f"{item.name} rolls too few dice ever to buy {names}." if names else ""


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
