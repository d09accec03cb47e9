"""What is stored of a Brigand campaign and its fights."""

from typing import Literal

from pydantic import Field

from bedroll.core.base.model import Count, Id, Many, Model, Name
from bedroll.core.base.record import Record
from bedroll.core.campaign.records import (
    JOURNAL_KINDS,
    MAX_FOES,
    Bestiary,
    Campaign,
    Encounter,
    Fight,
    Foe,
    Plan,
)
from bedroll.core.games.brigand.content import GAME_ID, Slot, Spell, Stat
from bedroll.core.games.brigand.items import Item, WeaponItem
from bedroll.core.games.brigand.pack import NaturalAttack
from bedroll.core.games.brigand.state import (
    Attributes,
    BrigandRules,
    Condition,
    Roll,
    Waiting,
    Wounds,
)

MAX_PIECES = 12
FOE_ATTRIBUTES = Attributes(str=2, dex=2, con=2, spirit=2)
"""Those of a foe for which none are given."""

Side = Literal["party", "foes"]


class BrigandCampaign(Campaign):
    game: Id = GAME_ID
    rules: BrigandRules = Field(default_factory=BrigandRules)
    items: Many[Item] = Field(default=(), title="Treasure")


class FoePiece(Model):
    name: Name = Field(min_length=1)
    armor: Stat
    slot: Slot | None = None
    broken: bool = False


class Opponent(Foe):
    transient = frozenset({"tray", "waiting", "acted"})

    attributes: Attributes = FOE_ATTRIBUTES
    natural: tuple[NaturalAttack, ...] = Field(default=(), max_length=MAX_PIECES)
    weapons: tuple[WeaponItem, ...] = Field(default=(), max_length=MAX_PIECES)
    """Each natural attack as a weapon, then the weapons that it holds."""
    spells: tuple[Spell, ...] = Field(default=(), max_length=MAX_PIECES)
    lost_spells: Many[Id] = ()
    tray: Roll | None = None
    waiting: Waiting = ()
    acted: bool = False
    pieces: tuple[FoePiece, ...] = Field(default=(), max_length=MAX_PIECES)
    conditions: Many[Condition] = ()
    wounds: Wounds = ()
    struck_by: Count | None = None
    """Format 1 kept no `wounds`, and set this on a foe that had been hit from the tray."""

    @property
    def held(self) -> tuple[WeaponItem, ...]:
        return self.weapons[len(self.natural) :]


class BrigandFight(Fight):
    game: Id = GAME_ID
    foes: tuple[Opponent, ...] = Field(default=(), max_length=MAX_FOES)
    items: Many[Item] = Field(default=(), title="Spoils")
    round: Count = 0
    """0 until initiative is first rolled."""
    first: Side = "party"
    acting: Side = "party"
    surprised: bool = False
    """Whether the acting side has a turn of its own, before the first round."""
    roller: Id | None = None
    """Who last rolled initiative."""

    @property
    def keeps_turns(self) -> bool:
        return self.round > 0 or self.surprised


class BrigandEncounter(Encounter):
    foes: tuple[Opponent, ...] = Field(default=(), max_length=MAX_FOES)
    items: Many[Item] = Field(default=(), title="Loot")


class BrigandPlan(Plan):
    game: Id = GAME_ID
    encounters: Many[BrigandEncounter] = ()


class BrigandBestiary(Bestiary):
    game: Id = GAME_ID
    foes: Many[Opponent] = ()


KINDS: dict[str, type[Record]] = JOURNAL_KINDS | {
    "campaign": BrigandCampaign,
    "fight": BrigandFight,
    "bestiary": BrigandBestiary,
    "plan": BrigandPlan,
}
