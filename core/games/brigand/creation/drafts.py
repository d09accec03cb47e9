"""A character in the making. Every step can be gone back to, and the rest still stands."""

from pydantic import Field

from bedroll.core.base.dice import Dice, Faces
from bedroll.core.base.model import MAX_ENTRIES, Model, replaced
from bedroll.core.base.text import capital, listed, one_line
from bedroll.core.games.brigand.actions import advancing
from bedroll.core.games.brigand.actions.advancing import POINTS, Buy, flat_cost
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    Attribute,
)
from bedroll.core.games.brigand.inventory import gear_cautions
from bedroll.core.games.brigand.items import Gear, WeaponItem
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Attributes, Brigand, BrigandRules, Deed
from bedroll.core.reading.lists import read_thing
from bedroll.core.reading.names import Names

STARTING_GEAR = ("Pack", "Sleeping roll", "Food")


class Draft(Model):
    """The choices made so far. A step that is not done yet counts as its lowest result."""

    name: str = ""
    player: str = ""
    side: str = ""
    level: int = Field(default=1, ge=1, le=MAX_ENTRIES)
    """Each past the first is an advance, which waits on the sheet."""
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
    deeds = [Deed(text="before joining the party") for _ in range(draft.level - 1)]
    hero = hero.but(
        player=draft.player, side=draft.side, hp=hp, max_hp=hp, items=items, deeds=deeds
    )
    useful = [_useful(name) for name in map(one_line, draft.useful) if name]
    return hero.but(items=(*items, *useful), open_items=hero.open_items - len(useful))


def _useful(text: str) -> Gear:
    """It is plain gear, whatever it is called: weapons and armor cost points."""
    thing = read_thing(text, Names[Gear](()))
    return Gear.checked(name=capital(thing.name), quantity=thing.quantity or 1, note=thing.details)


def cautions(draft: Draft) -> list[str]:
    """What the player should know of these purchases. None of it stops them."""
    hero = build(draft)
    found: list[str] = []
    if all(draft.throws):
        spirit = hero.attributes.spirit
        found += [derived.spell_caution(one, spirit, hero.rules) for one in hero.spells]
        found += [_weapon_caution(hero, item) for item in hero.weapons]
    found += gear_cautions(hero)
    found += [f"{one.name} can't be worn with the rest." for one in hero.armor if not one.worn]
    return [*filter(None, (*found, advancing.points_caution(draft.points_left)))]


def _weapon_caution(hero: Brigand, item: WeaponItem) -> str:
    names = listed((f"“{one.name}”" for one in derived.specials_out_of_reach(hero, item)), "or")
    return f"{item.name} rolls too few dice ever to buy {names}." if names else ""
