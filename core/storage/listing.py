"""Lists of records, from what is stored beside each. No record is parsed for them."""

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from bedroll.core.storage.database import Database
from bedroll.core.storage.kinds import gm_only

if TYPE_CHECKING:
    from bedroll.core.base.record import Record

ACTIVE = ("open", "on")
"""The `status` of a goal that is not done, and of a fight that is not over."""


class Listed(NamedTuple):
    """What lists show of a record. A field that is not for its kind keeps its default."""

    id: str
    kind: str
    game: str
    name: str
    summary: str = ""
    status: str = ""
    """Whether a character is alive, retired or dead."""
    campaign: str | None = None
    player: str = ""
    topic: str = ""
    """A note's."""
    began: float = 0
    """A session's start, in Unix time."""
    folder: str = ""
    """A note's, which is for the GM alone."""
    active: bool = False
    """Whether a goal is open, a fight is on, or a note is handed out."""
    gm_only: bool = False

    @classmethod
    def of(cls, record: "Record") -> "Listed":
        status = getattr(record, "status", "")
        return cls(
            record.id,
            record.kind,
            record.game,
            record.name,
            record.summary(),
            status if record.kind == "character" else "",
            record.campaign,
            getattr(record, "player", ""),
            getattr(record, "topic", ""),
            getattr(record, "began", 0),
            getattr(record, "folder", ""),
            status in ACTIVE or bool(getattr(record, "handout", "")),
            gm_only(record),
        )

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Listed":
        """From the columns `LISTED`."""
        return cls._make((*row[:-2], bool(row[-2]), bool(row[-1])))


LISTED = ", ".join(f"records.{name}" for name in Listed._fields)


class _Any(Enum):
    ANY = "any"


ANY = _Any.ANY


class ListFilter(TypedDict, total=False):
    """The records to list. But for the campaign, `None` matches all."""

    campaign: str | _Any | None
    """`None` is for those in none."""
    binned: bool
    game: str | None
    status: str | None
    topic: str | None
    active: bool | None
    gm_only: bool | None


def select(
    database: Database, columns: str, kind: str | None, which: ListFilter, rest: str = ""
) -> list[Any]:
    tests = {
        name: value
        for name, value in {"kind": kind, "binned": False, **which}.items()
        if value is not (ANY if name == "campaign" else None)
    }
    where = " AND ".join(f"{name} IS ?" for name in tests)
    return database.run(f"SELECT {columns} FROM records WHERE {where} {rest}", *tests.values())
