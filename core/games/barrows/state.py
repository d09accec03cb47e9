"""What is stored of a hero: choices and rolled results. `rules` derives the rest."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bedroll.core.base.model import MAX_NUMBER, Count, Id, Many, Model, Name, Prose, new_id
from bedroll.core.base.record import LineKind
from bedroll.core.character import Character, HouseRules
from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances, Effect
from bedroll.core.games.barrows.content import (
    ATTRIBUTES,
    GAME_ID,
    MAX_LEVEL,
    Ability,
    Attribute,
    Bonus,
    CastingAttribute,
    Few,
    Mishap,
    Names,
    Points,
    Skill,
    Spell,
)
from bedroll.core.games.barrows.items import Item

Modifier = Annotated[int, Field(ge=-9, le=9)]
Adjustment = Annotated[int, Field(ge=-20, le=20)]
Total = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Thrown = Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(max_length=99)]
Band = Literal["critical_failure", "miss", "partial", "success", "critical_success"]
Purpose = Literal["move", "attack", "spell", "heal", "revert", "breath", "damage", "other"]

ATTRIBUTE_NAMES: dict[Attribute, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
    "con": "Constitution",
}


ADJUSTMENT_NAMES = {
    "armor": "Armor",
    "damage": "Weapon damage",
    "hit_dice": "Hit dice",
    "casts": "Safe casts",
    "slots": "Slots",
}


class BarrowsRules(HouseRules):
    safe_casts: Literal["literal", "con_once", "at_least_one"] = "literal"
    criticals: Literal["dice", "total"] = "dice"
    rest: Literal["binding", "heals", "better"] = "binding"
    healing: Literal["roll", "automatic", "once"] = "roll"
    backpack: Literal["no_slots", "adds_slots", "required"] = "no_slots"
    encumbrance: Literal["physical", "advisory", "con_too"] = "physical"


class Modifiers(Model):
    """Read by short name: `hero.attributes["str"]`."""

    strength: Modifier = 0
    dexterity: Modifier = 0
    intelligence: Modifier = 0
    wisdom: Modifier = 0
    charisma: Modifier = 0
    constitution: Modifier = 0

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, ATTRIBUTE_NAMES[attribute].lower())
        return value

    def having(self, attribute: Attribute, value: int) -> "Modifiers":
        return self.but(**{ATTRIBUTE_NAMES[attribute].lower(): value})

    def for_casting(self, on_a_tie: CastingAttribute) -> CastingAttribute:
        """The better of int and wis: what a new caster starts with, until they choose."""
        choices: tuple[CastingAttribute, ...] = (on_a_tie, "int", "wis")
        return max(choices, key=self.__getitem__)

    def by_name(self) -> dict[Attribute, int]:
        return {attribute: self[attribute] for attribute in ATTRIBUTES}


class Adjustments(Model):
    """The table's own additions to numbers that are otherwise derived."""

    armor: Adjustment = 0
    damage: Adjustment = 0
    hit_dice: Adjustment = 0
    casts: Adjustment = 0
    slots: Adjustment = 0


class Companion(Model):
    """A hireling or a pet. A maximum of 0 HP means that none has been set."""

    totals = frozenset({"hp", "days_ahead", "silver"})
    money_field = "silver"

    id: Id = Field(default_factory=new_id)
    name: Name = Field(min_length=1)
    role: Name = ""
    pet: bool = False
    hp: Points = 0
    max_hp: Points = 0
    armor: Few = Field(default=0, description="Hide or scales, beside any armor that they wear.")
    modifier: Modifier = Field(default=0, description="Added to each of their 2d6 rolls.")
    wage: Points = Field(default=0, description="The silver that each new day costs.")
    days_ahead: Points = Field(default=0, description="Days after today that are paid for.")
    items: Many[Item] = ()
    silver: Count = 0
    """Coins of the hero's that they carry."""
    slots: Few = Field(default=12, description="How much they carry without a warning.")
    note: Prose = ""
    came_with: Names | None = None
    """The names of their own things, which leave with them. None is as the book hires them."""

    def summary(self) -> str:
        """What tells it from a namesake."""
        return "" if self.role == self.name else self.role


class AbilityNote(Model):
    """A line on a list that an ability keeps: a contact, an animal form, a ritual."""

    id: Id = Field(default_factory=new_id)
    ability: Id
    name: Name = Field(min_length=1)
    text: Prose = ""


class Stash(Model):
    """Somewhere that things and coins are kept. A mount's has the mount's id."""

    totals = frozenset({"silver"})
    money_field = "silver"

    id: Id = Field(default_factory=new_id)
    name: Name = Field(min_length=1)
    silver: Count = 0


class ConditionEffect(Model):
    condition: Name
    effect: Effect


class AbilityUses(Model):
    totals = frozenset({"used"})

    id: Id
    """The ability's."""
    used: Points


class Bargain(Model):
    id: Id = Field(default_factory=new_id)
    terms: Prose = ""
    settled: bool = False


class Fire(Model):
    """Something that was set alight, and has rounds of damage still to roll."""

    id: Id = Field(default_factory=new_id)
    name: Name
    dice: Few
    damage: Bonus
    rounds: Few
    burned: Few = 0


class Roll(Model):
    """The latest roll, as it was judged then. Lucky, damage and mishaps follow from it."""

    id: Name = ""
    """A hit's damage keeps the hit's id. It is blank in a roll from before format 3."""
    purpose: Purpose
    label: Name
    faces: Thrown
    """Empty if only their total was typed."""
    kept: Thrown
    dice_count: Points = 0
    """How many dice of damage there were, for a reroll."""
    modifier: Total = 0
    total: Total = 0
    band: Band | None = None
    outcome: Name = ""
    detail: Prose = ""
    subject: Id | None = None
    """The weapon, spell or patient."""
    companion: Id | None = None
    """Who rolled, if not the hero."""
    patient_companion: Id | None = None
    """Which of the patient's companions a touch was for, if any."""
    scroll_spell: Spell | None = None
    """The damage of the scroll that was read, if it does any. It outlasts a used-up scroll."""
    thrown: bool = False
    concealed: bool = False
    moving: bool = False
    circumstances: Circumstances = NOTHING_SPECIAL
    """With `concealed` and `moving`: what was set for its damage when it was rolled."""
    reroll: bool = False
    """Whether the off hand may still reroll this damage."""
    owed: bool = False
    """Whether it missed, or succeeded at a price, and no foe has yet struck back for it."""
    single: bool = False
    """Whether this damage is for one target, as a weapon's is."""
    landed: Many[Id] = ()
    """The foes that have taken this damage."""
    rulings: Many[Id] = ()
    """The house rules that this result rests on."""

    @property
    def hit(self) -> bool:
        return self.band in ("partial", "success", "critical_success")


class DayLead(Model):
    """Keeps a day that is begun on both the sheet and the campaign from counting twice."""

    campaign: Id
    days: int = Field(ge=-1, le=MAX_NUMBER)
    """Days begun on the sheet alone, or −1 if the campaign alone has begun the latest."""


class Hero(Character):
    secrets: ClassVar[frozenset[str]] = Character.secrets | {"true_name"}
    typed_over: ClassVar[frozenset[str]] = Character.typed_over | {
        *("class_name", "race", "perk", "true_name"),
        *("level", "milestone", "silver", "offered_terms"),
    }
    totals = frozenset({"hp", "silver", "casts_used", "luck_used", "levels_earned"})
    linked = (*Character.linked, ("hp", "breath", "offered_terms"), ("level", "rolled_hp"))
    transient = frozenset({"last_roll", "day_lead", "fires"})
    money_field = "silver"
    awards_field = "levels_earned"
    recap_fields: ClassVar[Mapping[str, LineKind]] = {
        **Character.recap_fields,
        "breath": "death",
    }

    game: Id = GAME_ID
    rules: BarrowsRules = Field(default_factory=BarrowsRules)
    class_name: Name = ""
    race: Name = ""
    perk: Name = ""
    true_name: Name = ""
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    milestone: Name = ""
    levels_earned: int = Field(default=0, ge=0, le=MAX_LEVEL)
    """Milestones reached whose level has not been taken yet."""
    attributes: Modifiers = Field(default_factory=Modifiers)
    adjustments: Adjustments = Field(default_factory=Adjustments)
    hp: Points = 1
    rolled_hp: int = Field(default=1, ge=-9_999, le=9_999)
    """The kept hit dice, before abilities add to them."""
    skills: Many[Skill] = ()
    abilities: Many[Ability] = ()
    jottings: Many[AbilityNote] = ()
    spells: Many[Spell] = ()
    casts_with: CastingAttribute = "int"
    casts_used: Points = 0
    mishaps: Annotated[tuple[Mishap, ...], Field(min_length=6, max_length=6)] | None = None
    """The table's own mishaps, in place of the book's."""
    silver: Total = 0
    """Below zero, it is a debt."""
    items: Many[Item] = ()
    companions: Many[Companion] = ()
    stashes: Many[Stash] = ()
    conditions: Many[Name] = ()
    condition_effects: Many[ConditionEffect] = ()
    ability_uses: Many[AbilityUses] = ()
    luck_used: Points = 0
    day_lead: DayLead | None = None
    pain: Literal["none", "offered", "embraced"] = "none"
    form: Name = ""
    """The animal whose shape the hero is in."""
    touched: bool = False
    """Whether a healer's touch has worked since the last rest."""
    breath: Literal["none", "bargaining", "failed"] = "none"
    """A Last Breath that is rolled and not yet settled."""
    offered_terms: Name = ""
    """What Death asks, while the bargain is still open."""
    bargains: Many[Bargain] = ()
    fires: Many[Fire] = ()
    last_roll: Roll | None = None

    def rolls(self) -> Mapping[Hashable, Model]:
        roll = self.last_roll
        return {roll.id or (roll.label, roll.faces): roll} if roll else {}

    def awards(self) -> Mapping[str, bool]:
        earned = range(2, self.level + self.levels_earned + 1)
        return {f"level {level}": level <= self.level for level in earned}

    def with_awards(self, earned: int, taken: int, copies: Sequence[Self]) -> Self:
        return self.but(levels_earned=min(max(earned + 1 - self.level, 0), MAX_LEVEL))

    def with_rewards_of(self, earlier: Self) -> Self:
        unrewarded = self.but(
            level=earlier.level,
            attributes=earlier.attributes,
            skills=earlier.skills,
            abilities=earlier.abilities,
            spells=earlier.spells,
            casts_with=earlier.casts_with,
        )
        return unrewarded.with_awards(len(self.awards()), earlier.level - 1, ())

    def rewards_clash(self, other: Self, earlier: Self) -> bool:
        """Both have taken the next level."""
        return True

    def summary(self) -> str:
        if self.remembered_as:
            return self.remembered_as
        return " ".join(filter(None, (f"Level {self.level}", self.race, self.class_name)))

    def search_text(self) -> str:
        names = [one.name for one in (*self.skills, *self.abilities, *self.spells, *self.items)]
        names += [companion.name for companion in self.companions]
        return "\n".join((self.player, self.summary(), self.notes, *names))
