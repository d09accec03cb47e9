"""What is stored of a Beasts & Barrows campaign and its fights."""

from typing import Literal

from pydantic import Field

from bedroll.core.base.model import Count, Id, Many, Model, Name, Prose
from bedroll.core.base.record import Record
from bedroll.core.campaign.records import (
    JOURNAL_KINDS,
    MAX_FOES,
    Bestiary,
    Blow,
    Campaign,
    Encounter,
    Fight,
    Foe,
    Plan,
)
from bedroll.core.games.barrows.content import GAME_ID, Names, Points
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.pack import USUAL_MORALE, Attack, Attacks, Morale, Moves
from bedroll.core.games.barrows.state import BarrowsRules, Thrown

Side = Literal["", "party", "foes"]


class BarrowsCampaign(Campaign):
    game: Id = GAME_ID
    rules: BarrowsRules = Field(default_factory=BarrowsRules)
    items: Many[Item] = Field(default=(), title="Treasure")


class Beast(Foe):
    armor: Points = 0
    conditions: Many[Name] = ()
    attacks: Attacks = ()
    moves: Moves = ()
    morale: Morale = USUAL_MORALE
    """It stands on a die of fate of this or less."""
    gear: Names = ()
    harmless: bool = False
    """Its stat block gave no damage, so none is made up for it."""

    @property
    def blows(self) -> tuple[Attack, ...]:
        """One that was typed as only a name and HP still has a d6 to press."""
        return self.attacks or (() if self.harmless else (Attack(name="Blow"),))

    def special_moves(self) -> tuple[str, ...]:
        return self.moves


class FoeRoll(Model):
    """A foe's damage or its morale."""

    id: Name = ""
    foe: Id
    purpose: Literal["blow", "morale"]
    label: Name
    faces: Thrown = ()
    """Empty unless they are all six-sided."""
    total: Count
    detail: Prose = ""
    ignores_armor: bool = False
    landed: Many[Id] = ()
    """The heroes and companions who have taken it."""


class BarrowsBlow(Blow):
    damage: Count
    """Before armor."""
    ignores_armor: bool = False
    lost: Count = 0
    """The HP that it took."""
    spare: Count = 0
    """What a foe had no HP left to lose."""


class BarrowsFight(Fight):
    transient = frozenset({"last_roll"})

    game: Id = GAME_ID
    foes: tuple[Beast, ...] = Field(default=(), max_length=MAX_FOES)
    items: Many[Item] = Field(default=(), title="Spoils")
    blows: Many[BarrowsBlow] = ()
    spotlit: Many[Id] = ()
    """Who has had the spotlight since it last went all the way round."""
    fate: int | None = Field(default=None, ge=1, le=6)
    """The latest die of fate."""
    surprised: Side = ""
    last_roll: FoeRoll | None = None


class BarrowsEncounter(Encounter):
    foes: tuple[Beast, ...] = Field(default=(), max_length=MAX_FOES)
    items: Many[Item] = Field(default=(), title="Loot")


class BarrowsPlan(Plan):
    game: Id = GAME_ID
    encounters: Many[BarrowsEncounter] = ()


class BarrowsBestiary(Bestiary):
    game: Id = GAME_ID
    foes: Many[Beast] = ()


KINDS: dict[str, type[Record]] = {
    **JOURNAL_KINDS,
    "campaign": BarrowsCampaign,
    "fight": BarrowsFight,
    "bestiary": BarrowsBestiary,
    "plan": BarrowsPlan,
}
