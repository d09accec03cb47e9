"""Version vectors: which changes a copy of a record has seen, wherever they were made.

Each time that a record changes here, by a step, an undo or a redo, it gets a mark: `3fa9c1.17`.
The first part is random for each connection to a library, and the number rises. A mark stands for
its connection's lower ones too, so a vector holds only the highest of each. Format 1's marks have
no number. Files call a copy's vector its lineage.
"""

import os
import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bedroll.core.storage.database import Database

MAX_MARKS = 5_000
"""In a file. Between copies that parted longer ago than this, every difference is a conflict."""

NOTEBOOK = "n:"
"""Starts a second copy of each mark that came with a character's notebook. They stay here."""

EDITED = "~"
"""In the mark of an edited copy, it follows the mark of the copy as it was written."""

TAKEN_BACK = "-"
"""Starts a version's `source` if it takes back an import, before that import's version."""

_IMPORT = "i"
"""Starts the marks that imports make."""
_NUMBERED = re.compile(r"(.+)\.([0-9]{1,15})")
_SOURCES = """
WITH RECURSIVE chain AS (
    SELECT id, previous, source FROM versions WHERE id = ?
    UNION ALL
    SELECT older.id, older.previous, older.source
    FROM chain JOIN versions AS older ON older.id = chain.previous AND older.id < chain.id
) SELECT id, source FROM chain WHERE source != '' ORDER BY id DESC
"""


def _parts(mark: str) -> tuple[str, int]:
    found = _NUMBERED.fullmatch(mark)
    return (found[1], int(found[2])) if found else (mark, 0)


def _mark(origin: str, number: int) -> str:
    return f"{origin}.{number}" if number else origin


@dataclass(frozen=True)
class VersionVector:
    highest: Mapping[str, int] = field(default_factory=dict)
    """The number reached by each origin, with the copy's own mark first."""

    @classmethod
    def of(cls, marks: Iterable[str]) -> "VersionVector":
        highest: dict[str, int] = {}
        for origin, number in map(_parts, marks):
            highest[origin] = max(number, highest.get(origin, 0))
        return cls(highest)

    @property
    def marks(self) -> list[str]:
        return [_mark(*pair) for pair in self.highest.items()]

    @property
    def head(self) -> str:
        """The copy's own mark."""
        return next((_mark(*pair) for pair in self.highest.items()), "")

    def __str__(self) -> str:
        return " ".join(self.marks[:MAX_MARKS])

    def __contains__(self, mark: str) -> bool:
        origin, number = _parts(mark)
        return self.highest.get(origin, -1) >= number

    def __or__(self, other: "VersionVector") -> "VersionVector":
        return VersionVector.of([*self.marks, *other.marks])

    def __and__(self, other: "VersionVector") -> "VersionVector":
        both = ((origin, n) for origin, n in self.highest.items() if origin in other.highest)
        return VersionVector({origin: min(n, other.highest[origin]) for origin, n in both})

    def beyond(self, other: "VersionVector") -> list[str]:
        """The marks that `other` has not seen."""
        return [mark for mark in self.marks if mark not in other]

    def has_edits_beyond(self, other: "VersionVector") -> bool:
        """Marks that only imports made need not be passed on, or each exchange would add more."""
        return any(EDITED in mark or not mark.startswith(_IMPORT) for mark in self.beyond(other))


def add_mark(
    database: Database, id: str, version: int, mark: str = "", *, imported: bool = False
) -> str:
    """Note that a version has become the current one. `mark` is for converting format 1."""
    given = database.last_marks.get(id)
    sql = "SELECT 1 FROM marks WHERE record = ? AND position = ? AND mark = ?"
    if given and not database.row(sql, id, *given):
        # A backup was restored meanwhile, and the numbers that it lacks may be in players' files.
        database.origin = os.urandom(5).hex()
        database.last_marks.clear()
    (last,) = database.row("SELECT max(position) FROM marks WHERE record = ?", id)
    position = (last or 0) + 1
    mark = mark or _mark(_IMPORT * imported + database.origin, position)
    database.insert("marks", record=id, position=position, mark=mark, version=version)
    database.last_marks[id] = position, mark
    return mark


def keep_copy(database: Database, id: str, lineage: VersionVector, json: bytes) -> None:
    """Keep a copy that came in a file. Undo leaves it, as only a lineage with its mark finds it."""
    database.run(
        "INSERT OR IGNORE INTO copies (record, head, lineage, body) VALUES (?, ?, ?, ?)",
        *(id, lineage.head, str(lineage), zlib.compress(json, 1)),
    )


def own_marks(database: Database, id: str) -> list[tuple[str, int]]:
    """Each mark that the record was given here, with its version, newest first."""
    return database.run(
        "SELECT mark, version FROM marks WHERE record = ? ORDER BY position DESC", id
    )


def as_of(database: Database, marks: list[tuple[str, int]]) -> VersionVector:
    """The vector when the first of these own marks was given. Undone imports are no part of it."""
    imported: list[str] = []
    taken_back: set[str] = set()
    for version, source in database.run(_SOURCES, marks[0][1]) if marks else ():
        if f"{TAKEN_BACK}{version}" in taken_back:
            continue
        if source.startswith(TAKEN_BACK):
            taken_back.update(source.split())
        else:
            imported += source.split()
    return VersionVector.of([*(mark for mark, _ in marks), *imported])


def read(database: Database, id: str) -> VersionVector:
    return as_of(database, own_marks(database, id))


def keep_forks(database: Database, step: int | None = None) -> None:
    """Note each record's present version or, given an import, the one before that.

    Other copies may hold later ones that are about to be lost here, to a restore or an undo. These
    go along in files from now on, as the last that both have been in.
    """
    latest = "SELECT record, max(position) FROM marks GROUP BY record"
    before = (
        "SELECT record, min(marks.position) - 1 FROM versions JOIN marks USING (record) "
        "WHERE step = ? AND marks.version = versions.id GROUP BY record"
    )
    database.run(
        "INSERT OR IGNORE INTO copies (record, head, lineage, body) SELECT record, mark, '', '' "
        f"FROM marks WHERE (record, position) IN ({before if step else latest})",
        *([step] if step else []),
    )
