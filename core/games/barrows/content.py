"""Beasts & Barrows’ numbers and table entries, which act by their fields, never by name."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, TypeVar, get_args

from pydantic import Field

from bedroll.core.base.model import Name, by_id
from bedroll.core.base.text import counted, figure, fold, listed, signed
from bedroll.core.content.effects import Effects, Returns, describe
from bedroll.core.content.packs import PackEntry

GAME_ID = "beasts-and-barrows"
MAX_LEVEL = 10
SMALL_PER_SLOT = 3

Attribute = Literal["str", "dex", "int", "wis", "cha", "con"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
CastingAttribute = Literal["int", "wis"]
GearKind = Literal["gear", "weapon", "armor", "shield", "clothes", "scroll", "property", "service"]
SpellKind = Literal["spell", "cantrip", "enhancement"]

Bonus = Annotated[int, Field(ge=-99, le=99)]
Few = Annotated[int, Field(ge=0, le=20)]
Points = Annotated[int, Field(ge=0, le=9_999)]
Names = Annotated[tuple[Name, ...], Field(max_length=60)]
Attributes = Annotated[tuple[Attribute, ...], Field(max_length=6)]


def formula(dice: int, bonus: int = 0) -> str:
    """`d6`, `2d6+4`, or a bare number when there are no dice."""
    if not dice:
        return str(bonus)
    return f"{dice if dice > 1 else ''}d6{signed(bonus) if bonus else ''}"


def coins(silver: int) -> str:
    """`1,000s`, as the game writes prices."""
    return f"{figure(silver)}s"


class Skill(PackEntry):
    attributes: Attributes = Field(
        default=("int",),
        min_length=1,
        title="Rolls with",
        description="The player picks one each time.",
    )
    heals: bool = Field(
        default=False, description="Gives a healing touch, and an extra die at rests."
    )

    def facts(self) -> str:
        return listed(self.attributes, "or")


class Ability(PackEntry):
    damage: Bonus = Field(default=0, title="Damage bonus", description="Added to weapon damage.")
    damage_when: Literal["always", "melee", "ranged", "concealed"] = Field(
        default="always",
        title="Damage bonus applies",
        description="Which attacks get the damage bonus.",
    )
    armor: Bonus = Field(default=0, title="Armor bonus")
    only_unarmored: bool = Field(
        default=False, description="The armor bonus is off with a suit or shield."
    )
    hp: Bonus = Field(default=0, title="HP bonus", description="Added to every HP roll.")
    lightens_armor: bool = Field(
        default=False, description="Heavy armor no longer hampers the wearer."
    )
    roll: Attribute | None = Field(
        default=None, title="Rolls with", description="Gives a roll button."
    )
    needs: Names = Field(default=(), description="Any one of these items must be at hand.")
    consumes: bool = Field(default=False, description="Each use spends the item that it needs.")
    blessing: Few = Field(default=0, description="What it adds to an anointed weapon or armor.")
    casts: bool = Field(default=False, title="Casts spells")
    cantrips: Few = Field(default=0, description="How many cantrips it teaches.")
    luck: Few = Field(default=0, description="Misses a day that it turns into partial successes.")
    embraces_pain: bool = Field(
        default=False, description="Losing HP can give advantage on the next roll."
    )
    companion: bool = Field(default=False, description="Comes with an animal companion.")
    shifts: bool = Field(
        default=False, description="Takes the shapes on its list. A con roll ends one."
    )
    keeps: Name = Field(
        default="", title="Keeps a list of", description="A heading, such as Contacts."
    )
    effects: Effects = Field(default=(), description="Bonuses, and dice that heal or harm.")
    uses: Few = Field(default=0, description="How often it can be used, or 0 for no limit.")
    returns: Returns = Field(default="day", title="Uses return")
    never_surprised: bool = Field(default=False, description="Even when the party is.")
    party: bool = Field(
        default=False, title="Helps the party", description="The GM's sheet points it out."
    )

    @property
    def usable(self) -> bool:
        """Whether it has a roll or a supply of its own. A blessing's supply goes on an item."""
        rolled = self.roll is not None or any(effect.is_rolled for effect in self.effects)
        return rolled or bool((self.needs or self.uses) and not self.blessing)

    def idle_fields(self) -> frozenset[str]:
        depends = {
            "damage_when": self.damage,
            "only_unarmored": self.armor,
            "consumes": self.needs,
            "returns": self.uses,
        }
        return frozenset(field for field, source in depends.items() if not source)

    def rare_fields(self) -> frozenset[str]:
        usual = {"roll", "effects", "uses", "returns", "damage_when", "only_unarmored", "consumes"}
        return frozenset(Ability.model_fields) - usual - PackEntry.model_fields.keys()

    def facts(self) -> str:
        when = "" if self.damage_when == "always" else f" {self.damage_when}"
        unarmored = " if unarmored" if self.only_unarmored else ""
        facts = (
            self.damage and f"{signed(self.damage)}{when} damage",
            self.armor and f"{signed(self.armor)} armor{unarmored}",
            self.hp and f"{signed(self.hp)} HP",
            self.roll and f"rolls {self.roll}",
            self.needs and f"{'spends' if self.consumes else 'needs'} {listed(self.needs, 'or')}",
            self.luck and f"{counted(self.luck, 'use')} a day",
            describe(self.effects, self.uses, self.returns),
        )
        return ", ".join(fact for fact in facts if isinstance(fact, str) and fact)


class Spell(PackEntry):
    starts_with: ClassVar[Mapping[str, object]] = {"dice": 0}

    kind: SpellKind = "spell"
    dice: Few = Field(
        default=2, title="Damage dice", description="How many d6, or 0 if it does no harm."
    )
    damage: Bonus = Field(
        default=0, title="Damage bonus", description="On top of the caster's level."
    )
    suits: CastingAttribute | None = Field(
        default=None, description="Which casters tend to choose it."
    )

    @property
    def harms(self) -> bool:
        return self.kind == "spell" and self.dice > 0

    def idle_fields(self) -> frozenset[str]:
        if self.kind != "spell":
            return frozenset({"dice", "damage"})
        return frozenset(() if self.dice else ("damage",))

    def facts(self) -> str:
        if self.harms:
            return f"{formula(self.dice, self.damage)} + level"
        return "" if self.kind == "spell" else self.kind


class Hireling(PackEntry):
    names_from: ClassVar[Mapping[str, str]] = {"gear": "gear"}

    wage: Points = Field(default=0, description="Silver a day.")
    hp: Points = Field(default=1, title="HP")
    gear: Names = Field(default=(), description="By name. Armor and damage come from it.")

    def facts(self) -> str:
        return ", ".join((f"{coins(self.wage)} a day", f"{self.hp} HP", *self.gear))


class Level(PackEntry):
    """What is gained on reaching a level."""

    hit_dice: int = 0
    skills: int = 0
    abilities: int = 0
    attributes: int = 0
    damage_dice: int = 0

    def facts(self) -> str:
        gains = (
            (self.hit_dice, "hit die", "hit dice"),
            (self.skills, "skill", "skills"),
            (self.abilities, "ability", "abilities"),
            (self.attributes, "attribute point", "attribute points"),
            (self.damage_dice, "damage die", "damage dice"),
        )
        return ", ".join(f"+{counted(*gain)}" for gain in gains if gain[0])


class Mishap(PackEntry):
    """One face of the mishap die. The table lists them in order."""

    hurts: bool = Field(default=False, description="The caster takes d6 + level damage.")
    condition: Name = Field(default="", description="A tag that stays on the caster.")


E = TypeVar("E", bound=PackEntry)


def named(entries: Iterable[E], name: str) -> E | None:
    """The entry with this name or id, in any letter case."""
    key = fold(name)
    return next((entry for entry in entries if key in (entry.id, fold(entry.name))), None)


def names_added(before: Sequence[PackEntry], after: Sequence[PackEntry]) -> list[str]:
    return [one.name for one in after if by_id(before, one.id) is None]
