"""The journal: one line for each thing that happened to a record."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple, TypedDict

from bedroll.core.storage import search
from bedroll.core.storage.database import Database, slots


class Line(NamedTuple):
    id: int
    at: float
    """Unix time."""
    record: str
    name: str
    """What the record was called then."""
    kind: str
    text: str
    dice: tuple[int, ...]
    secret: bool
    campaign: str | None = None
    about: str | None = None
    """Another record that the line quotes."""
    found: str = ""
    """What the line says was found."""


class LineFilter(TypedDict, total=False):
    """The lines to read. `None` matches all."""

    record: str | None
    campaign: str | None
    kinds: Collection[str] | None
    since: float | None
    until: float | None
    """`since <= at < until`."""
    before: int | None
    """A line's id, to page on from it."""


_TESTS = {
    "record": "record = ?",
    "campaign": "campaign = ?",
    "since": "at >= ?",
    "until": "at < ?",
    "before": "(at, id) < (SELECT at, id FROM lines WHERE id = ?)",
}
_COLUMNS = ", ".join(f"lines.{name}" for name in Line._fields)
_PUBLIC = (
    "NOT secret AND NOT EXISTS "
    "(SELECT 1 FROM records WHERE records.id IN (lines.record, lines.about) AND gm_only)"
)


_WRITING = re.compile(
    r"(Taken back: )*"
    r"((Noted|Notes|Milestone|Death’s terms|Player|Class|Race|Perk): |Notebook: .* removed$)"
)


def quotes_writing(kind: str, text: str) -> bool:
    """Whether a line of format 1 or 2 repeats typed text, which may since have been erased."""
    return (kind == "edit" or text.startswith("Taken back: ")) and bool(_WRITING.match(text))


def _line(row: Any) -> Line:
    *start, dice, secret, campaign, about, found = row
    faces = tuple(map(int, dice.split()))
    return Line._make((*start, faces, bool(secret), campaign, about, found))


def write(database: Database, step: int, line: Line) -> None:
    """Add a line. The library gives it an id of its own."""
    values = line._asdict() | {"id": None, "dice": " ".join(map(str, line.dice))}
    id = database.insert("lines", step=step, **values)
    if line.campaign:
        search.index_line(database, id, line.campaign, line.name, line.text)


def read(database: Database, which: LineFilter, limit: int | None, secrets: bool) -> list[Line]:
    given = {_TESTS[name]: value for name, value in which.items() if name in _TESTS}
    tests = ["NOT undone", *(test for test, value in given.items() if value is not None)]
    values = [value for value in given.values() if value is not None]
    if not secrets:
        tests.append(_PUBLIC)
    if (kinds := which.get("kinds")) is not None:
        tests.append(f"kind IN ({slots(kinds)})")
        values += kinds
    # Left to itself, SQLite reads a whole campaign's lines in search of a few deaths.
    by_kind = kinds and which.get("campaign") and not which.get("record")
    rows = database.run(
        f"SELECT {_COLUMNS} FROM lines {'INDEXED BY lines_by_kind' if by_kind else ''} "
        f"WHERE {' AND '.join(tests)} ORDER BY at DESC, id DESC LIMIT ?",
        *values,
        -1 if limit is None else limit,
    )
    return [_line(row) for row in rows]


def find(database: Database, query: str, limit: int, secrets: bool) -> list[Line]:
    rows = database.run(
        f"SELECT {_COLUMNS} FROM line_words CROSS JOIN lines ON lines.id = line_words.rowid "
        f"WHERE line_words MATCH ? AND NOT undone AND {'1' if secrets else _PUBLIC} "
        "ORDER BY line_words.rowid DESC LIMIT ?",
        query,
        limit,
    )
    return [_line(row) for row in rows]


def of_step(database: Database, step: int) -> list[Line]:
    """In the order written, undone or not."""
    rows = database.run(f"SELECT {_COLUMNS} FROM lines WHERE step = ? ORDER BY id", step)
    return [_line(row) for row in rows]
