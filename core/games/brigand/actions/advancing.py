"""Deeds, and the advance that each one earns."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Many, Name, by_id, find, free_id, new_id, put, without
from bedroll.core.base.record import Change
from bedroll.core.base.text import counted, shorten
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.games.brigand.actions import gear
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    GAME_ID,
    Attribute,
    Purchase,
)
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Brigand, Deed, DeedKind

POINTS = 3

GAINS = ("strength", "dexterity", "constitution", "spirit")
"""The arguments of `take_points`, in the order of `ATTRIBUTES`."""
MAX_GAIN = 99
Gain = Annotated[int, Field(ge=0, le=MAX_GAIN)]
Buy = Purchase | Attribute
"""Something that points pay for. An attribute stands for +1 to it."""


@command
def record_deed(hero: Brigand, kind: DeedKind = "quest", text: Name = "") -> Change[Brigand]:
    return earn_deed(hero, kind, text)


def earn_deed(hero: Brigand, kind: DeedKind, text: str, goal: str = "") -> Change[Brigand]:
    """Note a deed, under the id of any goal that earned it. Its advance waits to be claimed."""
    deed = Deed.checked(id=free_id(hero.deeds, goal or new_id()), kind=kind, text=text)
    return Change(hero.but(deeds=(*hero.deeds, deed)), derived.deed_words(deed), "advance")


@command
def remove_deed(hero: Brigand, id: str) -> Change[Brigand]:
    """Strike a deed from the log. What its advance gave stays."""
    words = derived.DEEDS[find(hero.deeds, id).kind]
    return Change(hero.but(deeds=without(hero.deeds, id)), f"Struck out “{words}”", "edit")


def _deed(hero: Brigand, id: str, kind: DeedKind, text: str) -> Deed:
    return find(hero.deeds, id) if id else Deed(kind=kind, text=text)


@command
def take_hp(
    hero: Brigand, dice: Dice, deed: Name = "", kind: DeedKind = "quest", text: Name = ""
) -> Change[Brigand]:
    """`deed` is the id of one whose advance is due. Else `kind` and `text` make a new one."""
    return toughen(hero, _deed(hero, deed, kind, text), dice)


@command
def take_points(
    hero: Brigand,
    context: Context,
    deed: Name = "",
    kind: DeedKind = "quest",
    text: Name = "",
    strength: Gain = 0,
    dexterity: Gain = 0,
    constitution: Gain = 0,
    spirit: Gain = 0,
    goods: Many[str] = (),
) -> Change[Brigand]:
    """As `take_hp`. `goods` holds keys of `BrigandPack.goods_by_key`."""
    gains = zip(ATTRIBUTES, (strength, dexterity, constitution, spirit), strict=True)
    buys: list[Buy] = [name for name, gain in gains for _ in range(gain)]
    if goods and hero.rules.attribute_points != "creation":
        raise Refused("By this table's rule, the points only raise attributes.")
    buys += [gear.entry_with_key(key, context.content(GAME_ID)) for key in goods]
    return improve(hero, _deed(hero, deed, kind, text), buys)


def toughen(hero: Brigand, deed: Deed, dice: Dice) -> Change[Brigand]:
    """Take a deed's advance as HP, both current and maximum. The deed may be a new one."""
    face = dice.roll(1, 8, why="More hit points")[0]
    tougher = hero.but(hp=hero.hp + face, max_hp=hero.max_hp + face)
    return _claimed(tougher, deed, f"+{face} HP on the d8, for a maximum of {tougher.max_hp}")


def improve(hero: Brigand, deed: Deed, buys: Sequence[Buy]) -> Change[Brigand]:
    """Take a deed's advance as attribute points. The deed may be a new one."""
    left = points_left(hero, buys)
    banking = hero.rules.attribute_points == "rising"
    if not buys and not banking:
        raise Refused("Choose what the points go on.")
    after = bought(hero, buys).but(banked_points=max(0, left) if banking else hero.banked_points)
    gains = [
        f"{ATTRIBUTE_NAMES[name]} {hero.score(name)} → {after.score(name)}"
        for name in ATTRIBUTES
        if name in buys
    ]
    gains += [buy.name for buy in buys if not isinstance(buy, str)]
    gains += [f"{counted(left, 'point')} banked"] if banking and left > 0 else []
    caution = "" if banking and left > 0 else points_caution(left)
    return _claimed(after, deed, ", ".join(gains), caution)


def points_left(hero: Brigand, buys: Sequence[Buy]) -> int:
    """What is left of one advance after these, under the character's house rule."""
    if hero.rules.attribute_points != "rising":
        return POINTS - flat_cost(buys)
    steps = sum(hero.score(name) + n + 1 for name in ATTRIBUTES for n in range(buys.count(name)))
    others = flat_cost([buy for buy in buys if not isinstance(buy, str)])
    return POINTS + hero.banked_points - steps - others


def flat_cost(buys: Sequence[Buy]) -> int:
    return sum(1 if isinstance(buy, str) else buy.cost for buy in buys)


def points_caution(left: int) -> str:
    if left < 0:
        return f"That is {counted(-left, 'point')} more than the book gives."
    return f"{counted(left, 'point')} unspent will be lost." if left else ""


def bought(hero: Brigand, buys: Sequence[Buy]) -> Brigand:
    for buy in buys:
        if isinstance(buy, str):
            hero = set_score(hero, buy, hero.score(buy) + 1).state
        else:
            hero = gear.acquire(hero, buy).state
    return hero


@command
def set_score(hero: Brigand, attribute: Attribute, score: int) -> Change[Brigand]:
    """Change an attribute by hand."""
    after = hero.but(attributes=hero.attributes.but(**{attribute: score}))
    title = ATTRIBUTE_NAMES[attribute]
    return Change(after, f"{title}: {hero.score(attribute)} → {score}", "edit")


def _claimed(hero: Brigand, deed: Deed, reward: str, caution: str = "") -> Change[Brigand]:
    logged = by_id(hero.deeds, deed.id)
    if logged and logged.reward:
        raise Refused("That deed has had its advance.")
    done = deed.but(reward=shorten(reward, MAX_NAME))
    after = hero.but(deeds=put(hero.deeds, done))
    line = f"Advance: {reward}" if logged else f"{derived.deed_words(deed)}. {reward}"
    return Change(after, line, "advance", warnings=(caution,) if caution else ())
