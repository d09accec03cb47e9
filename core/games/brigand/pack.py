"""A pack of Brigand's tables, and the entries that no sheet needs."""

from types import MappingProxyType
from typing import ClassVar

from pydantic import Field

from bedroll.core.base.amounts import Amount, DiceTerm
from bedroll.core.base.model import Id, Many, Name
from bedroll.core.base.text import join_with_dots
from bedroll.core.content.packs import Editable, Pack, PackEntry
from bedroll.core.content.roll_tables import RollTable
from bedroll.core.games.brigand.content import (
    ATTRIBUTES,
    GAME_ID,
    Armor,
    Powers,
    Purchase,
    Skill,
    Spell,
    Stat,
    Weapon,
    bare_hands,
    key_of,
)


class PackGear(Powers, PackEntry):
    """Something to be found that is no weapon or armor, such as a potion."""

    def facts(self) -> str:
        return self.power_words()


class NaturalAttack(Editable):
    """Teeth, claws and the like."""

    names_from = MappingProxyType({"like": "weapons"})

    name: Name = Field(min_length=1)
    dice: int = Field(default=4, ge=1, le=50, description="The whole pool.")
    damage: Stat = 3
    like: Name = Field(
        default="", title="Specials of", description="The name of a weapon whose specials it has."
    )


class PackFoe(PackEntry):
    names_from = MappingProxyType({"weapons": "weapons", "armor": "armor", "spells": "spells"})

    hp: int = Field(default=5, ge=1, le=99_999, title="HP")
    hit_dice: int = Field(
        default=0, ge=0, le=40, description="So many d8 are rolled in place of HP."
    )
    strength: int = Field(default=2, ge=1, le=40)
    dexterity: int = Field(default=2, ge=1, le=40)
    spirit: int = Field(default=2, ge=1, le=40)
    hide: Stat = Field(default=0, description="Armor of its own.")
    weapons: tuple[Name, ...] = Field(default=(), max_length=6)
    armor: tuple[Name, ...] = Field(default=(), max_length=6)
    spells: tuple[Name, ...] = Field(default=(), max_length=12)
    attacks: tuple[NaturalAttack, ...] = Field(default=(), max_length=6, title="Natural attacks")

    def idle_fields(self) -> frozenset[str]:
        return frozenset({"hp"} if self.hit_dice else ())

    def rolled_hp(self) -> Amount | None:
        return Amount(dice=(DiceTerm(count=self.hit_dice, sides=8),)) if self.hit_dice else None

    def facts(self) -> str:
        natural = (f"{one.name} {one.dice}d {one.damage}" for one in self.attacks)
        worn = (*self.armor, *([f"hide {self.hide}"] if self.hide else []))
        lists = ((*self.weapons, *natural, *self.spells), worn)
        return join_with_dots(f"{self.rolled_hp() or self.hp} HP", *map(", ".join, lists))


class BrigandPack(Pack):
    attributes: ClassVar[tuple[str, ...]] = ATTRIBUTES

    game: Id = GAME_ID
    weapons: Many[Weapon] = ()
    armor: Many[Armor] = ()
    skills: Many[Skill] = ()
    spells: Many[Spell] = ()
    gear: Many[PackGear] = ()
    foes: Many[PackFoe] = ()
    roll_tables: Many[RollTable] = Field(default=(), title="Roll tables")

    def goods(self) -> tuple[Purchase, ...]:
        """All that can be bought or found: everything but the hands that everyone has."""
        hands = bare_hands()
        weapons = (weapon for weapon in self.weapons if weapon != hands)
        return (*weapons, *self.armor, *self.skills, *self.spells)

    def goods_by_key(self) -> dict[str, Purchase]:
        return {key_of(entry): entry for entry in self.goods()}
