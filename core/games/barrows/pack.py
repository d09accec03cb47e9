"""A pack of Beasts & Barrows tables, and the entries that no sheet needs."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from bedroll.core.base.amounts import Amount, DiceTerm
from bedroll.core.base.model import Id, Many, Name
from bedroll.core.base.text import fold, join_with_dots
from bedroll.core.content.packs import Editable, Pack, PackEntry
from bedroll.core.content.roll_tables import RollTable
from bedroll.core.games.barrows.content import (
    ATTRIBUTES,
    GAME_ID,
    Ability,
    Attributes,
    CastingAttribute,
    Hireling,
    Level,
    Mishap,
    Names,
    Points,
    Skill,
    Spell,
    formula,
    named,
)
from bedroll.core.games.barrows.items import Gear
from bedroll.core.reading.dice import short_words


class HeroClass(PackEntry):
    """A label with suggestions. No class grants or forbids anything."""

    names_from: ClassVar[Mapping[str, str]] = {
        "skills": "skills",
        "abilities": "abilities",
        "weapons": "gear",
        "armor": "gear",
        "gear": "gear",
    }

    attributes: Attributes = Field(
        default=(), title="Best attributes", description="The best first."
    )
    skills: Names = Field(
        default=(), description="Skills that suit it. The first two are suggested."
    )
    abilities: Names = Field(
        default=(), description="Abilities that suit it. The first two are suggested."
    )
    casts_with: CastingAttribute = Field(
        default="int", description="Used if the character learns magic."
    )
    weapons: Names = Field(default=(), description="Weapons that suit it, by name.")
    armor: Names = Field(default=(), description="Armor and shields that suit it, the best first.")
    gear: Names = Field(default=(), description="Other things that it likes to carry.")

    def facts(self) -> str:
        return ", ".join((*self.skills[:2], *self.abilities[:2]))


class Attack(Editable):
    """One way in which a foe deals damage."""

    name: Name = Field(min_length=1)
    dice: int = Field(default=1, ge=0, le=40)
    sides: int = Field(default=6, ge=1, le=100)
    damage: int = Field(default=0, ge=-99, le=999, title="Damage bonus")
    ignores_armor: bool = False
    keep: int = Field(
        default=0,
        ge=-40,
        le=40,
        title="Dice that count",
        description="So many of the highest or, below 0, of the lowest. With 0, they all do.",
    )
    second_die: int = Field(
        default=0,
        ge=0,
        le=100,
        description="Its sides. Where one die counts, the higher of the two does.",
    )

    def rare_fields(self) -> frozenset[str]:
        return frozenset({"keep", "second_die"})

    def _amount(self) -> Amount:
        if not self.dice or self.sides == 1:
            return Amount(number=max(self.damage + self.dice, 0))
        keep = self.keep if abs(self.keep) < self.dice else 0
        term = DiceTerm(count=self.dice, sides=self.sides, keep=keep)
        return Amount(number=self.damage, dice=(term,))

    def amounts(self) -> tuple[Amount, ...]:
        """All are rolled, and the highest counts."""
        if self.second_die < 2 or 1 not in (self.dice, self.keep):
            return (self._amount(),)
        second = DiceTerm(count=1, sides=self.second_die)
        return self._amount(), Amount(number=self.damage, dice=(second,))

    def span(self) -> tuple[int, int]:
        least, most = zip(*(one.span() for one in self.amounts()), strict=True)
        return max(0, *least), max(0, *most)

    def formula(self) -> str:
        first, *second = self.amounts()
        if not second:
            return short_words(first)
        dice = "+".join([f"d{self.sides}"] * self.dice)
        return f"{dice}+{short_words(second[0])} keep highest"

    def words(self) -> str:
        return f"{self.name} {self.formula()}{' ignores armor' * self.ignores_armor}"


MAX_ATTACKS = 8
MAX_MOVES = 12
Attacks = Annotated[tuple[Attack, ...], Field(max_length=MAX_ATTACKS)]
Moves = Annotated[tuple[Name, ...], Field(max_length=MAX_MOVES)]
Morale = Annotated[int, Field(ge=0, le=6)]
USUAL_MORALE = 3


class PackFoe(PackEntry):
    names_from: ClassVar[Mapping[str, str]] = {"gear": "gear"}

    hit_dice: int = Field(default=1, ge=0, le=40, description="So many d6 are rolled for its HP.")
    hp: Points = Field(default=0, title="HP bonus", description="Added to its hit dice.")
    armor: Points = 0
    attacks: Attacks = ()
    moves: Moves = Field(default=(), description="What else it does when someone misses.")
    morale: Morale = Field(
        default=USUAL_MORALE, description="It stands on a die of fate of this or less."
    )
    gear: Names = Field(default=(), description="By name. It is left when the foe falls.")

    def facts(self) -> str:
        return join_with_dots(
            f"{formula(self.hit_dice, self.hp)} HP",
            f"armor {self.armor}" if self.armor else "",
            ", ".join(one.words() for one in self.attacks),
            f"morale {self.morale}",
        )

    def points(self) -> tuple[tuple[str, str], ...]:
        return (("Moves", "; ".join(self.moves)),) if self.moves else ()


class BarrowsPack(Pack):
    attributes: ClassVar[tuple[str, ...]] = ATTRIBUTES
    fixed_tables: ClassVar[frozenset[str]] = frozenset({"levels", "mishaps"})

    game: Id = GAME_ID
    classes: Many[HeroClass] = ()
    skills: Many[Skill] = ()
    abilities: Many[Ability] = ()
    gear: Many[Gear] = ()
    spells: Many[Spell] = ()
    hirelings: Many[Hireling] = ()
    foes: Many[PackFoe] = ()
    roll_tables: Many[RollTable] = Field(default=(), title="Roll tables")
    levels: Many[Level] = ()
    mishaps: Many[Mishap] = ()

    def gear_called(self, name: str) -> Gear | None:
        """The entry that has this name or is sold under it."""
        key = fold(name)
        return named(self.gear, name) or next(
            (gear for gear in self.gear if key in map(fold, gear.names)), None
        )
