"""What a character can own: gear, weapons and armor, each with its own copy of its numbers."""

from typing import Annotated, Literal, Self

from pydantic import Field

from bedroll.core.base.model import Count, Id, Name, Prose, new_id
from bedroll.core.base.portable import Portable
from bedroll.core.games.brigand.content import (
    Armor,
    Attribute,
    Powers,
    Spell,
    Weapon,
)

ItemState = Literal["broken", "thrown", "unloaded", "reserved", "worn"]


class Carried(Portable):
    totals = frozenset({"used"})

    id: Id = Field(default_factory=new_id)
    name: Name = Field(min_length=1)
    note: Prose = ""
    place: Name = ""
    """Where it is kept, if it is not carried."""
    used: Count = 0

    @property
    def powers(self) -> Powers:
        raise NotImplementedError

    @property
    def uses_left(self) -> int:
        return max(0, self.powers.uses - self.used)

    @property
    def kept_at(self) -> str:
        return self.place

    def packed(self) -> Self:
        return self.but(place="")


class Gear(Powers, Carried):
    totals = frozenset({"quantity", "used"})
    count_field = "quantity"

    kind: Literal["gear"] = "gear"
    quantity: Count = 1
    spell: Spell | None = None
    """What can be memorized from it, if it is a scroll."""

    @property
    def powers(self) -> Powers:
        return self


class WeaponItem(Carried):
    kind: Literal["weapon"] = "weapon"
    weapon: Weapon
    attribute: Attribute | None = None
    """The wielder's choice, where the weapon gives one. None takes the best."""
    broken: bool = False
    thrown: bool = False
    unloaded: bool = False
    reserved: bool = False

    @property
    def powers(self) -> Powers:
        return self.weapon


class ArmorItem(Carried):
    kind: Literal["armor"] = "armor"
    armor: Armor
    worn: bool = True
    broken: bool = False

    @property
    def powers(self) -> Powers:
        return self.armor

    def packed(self) -> Self:
        return self.but(place="", worn=False)


Item = Annotated[Gear | WeaponItem | ArmorItem, Field(discriminator="kind")]
