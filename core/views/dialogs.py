"""What only the window can show. Each has a type, so that mypy notices one that nothing opens."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from bedroll.core.views.sheet_dialogs import CharacterRequest, Export


class CampaignDialog(Enum):
    JOIN = auto()
    WIZARD = auto()
    LOOT = auto()
    OPEN_TABLE = auto()
    SAVE_CHRONICLE = auto()


@dataclass(frozen=True)
class ForTheParty:
    what: Literal["rest", "award", "split"]
    ticked: bool = False
    """Whether it starts with those who are ticked, and not with everyone."""


@dataclass(frozen=True)
class HandOver:
    giver: str = ""
    """Blank for the party's treasure."""


@dataclass(frozen=True)
class AsPlayersSee:
    note: str = ""


@dataclass(frozen=True)
class PrintCampaign:
    what: Literal["party", "sheets", "chronicle"]


@dataclass(frozen=True)
class PrintRunSheet:
    plan: str


@dataclass(frozen=True)
class PrintHandout:
    note: str


TabName = Literal["party", "fight", "prep", "journal", "graveyard"]
JournalKind = Literal["session", "goal"]
PrepKind = Literal["note", "table", "plan", "encounter"]


@dataclass(frozen=True)
class ShowTab:
    tab: TabName | None = None
    """None for wherever play is."""


@dataclass(frozen=True)
class ShowList:
    kind: JournalKind


@dataclass(frozen=True)
class ShowEntry:
    id: str = ""
    """Blank for the campaign's own notes."""
    part: str = ""
    """A heading of a note, or the id of one of a plan's encounters."""
    words: str = ""
    """What was searched for, to land on."""
    line: int = 0


@dataclass(frozen=True)
class ShowBeside:
    """A note or a plan, at a line of it, beside the party or the fight."""

    id: str
    field: Literal["notes", "gm_notes"] = "notes"
    line: int = 0


@dataclass(frozen=True)
class NewEntry:
    kind: JournalKind | PrepKind


@dataclass(frozen=True)
class ShowSheet:
    id: str


class Focus(Enum):
    ADD_FOE = auto()
    SEARCH = auto()


CampaignRequest = (
    CampaignDialog
    | Export
    | ForTheParty
    | HandOver
    | AsPlayersSee
    | PrintCampaign
    | PrintRunSheet
    | PrintHandout
)
Place = ShowTab | ShowList | ShowEntry | ShowBeside | NewEntry | ShowSheet | Focus
"""A part of a campaign's page."""
Request = CharacterRequest | CampaignRequest | Place
