"""Changing one field of an item, a companion or another entry, with all that follows from it."""

from typing import TypeVar

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Companion

M = TypeVar("M", bound=Model)
Value = bool | int | str | None

UNNAMED_ITEM = "New item"
_PLAIN_ITEM: dict[str, Value] = {
    "dice": 0,
    "damage": 0,
    "armor": 0,
    "heavy": False,
    "two_handed": False,
}
_USUAL_FOR_KIND: dict[object, dict[str, Value]] = {
    "weapon": {"dice": 1},
    "armor": {"armor": 1, "slots": 2},
    "shield": {"armor": 1},
}


def amended(entry: M, field: str, value: object) -> M:
    """A new kind gives an item its usual numbers, and an unhurt companion stays unhurt."""
    if field == "id" or field not in type(entry).model_fields:
        raise Refused("That can't be edited.")
    after = entry.but(**{field: value})
    if isinstance(entry, Item) and field == "kind" and value != entry.kind:
        name = "Scroll" if value == "scroll" and entry.name == UNNAMED_ITEM else entry.name
        return after.but(name=name, place="pack", **_PLAIN_ITEM | _USUAL_FOR_KIND.get(value, {}))
    if isinstance(entry, Companion) and field == "max_hp" and isinstance(value, int):
        return after.but(hp=value if entry.hp == entry.max_hp else min(entry.hp, value))
    return after
