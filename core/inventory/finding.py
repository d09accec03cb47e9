"""What a typed line of gear comes to, once any dice for how many are rolled."""

from typing import TYPE_CHECKING, Any

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.content.packs import Pack

if TYPE_CHECKING:
    from bedroll.core.reading.lists import Haul


def read_haul(text: str, content: Pack, times: int = 1) -> "Haul[Any]":
    if times < 1:
        raise Refused("The amount should be at least 1.")
    haul = game(content.game).read_gear(text, content, times)
    if not haul.reading.understood:
        raise Refused("Give the item a name.")
    return haul


def rolled_haul(text: str, content: Pack, dice: Dice, times: int = 1) -> "Haul[Any]":
    """Dice give at least one. Those for money are left to whoever pays it."""
    haul = read_haul(text, content, times)
    items = list(haul.items)
    for count, thing in haul.to_roll:
        total = max(1, count.roll(dice, why=f"How many {thing}").total)
        items += read_haul(f"{total} {thing}", content, times).items
    return haul._replace(items=items, to_roll=())
