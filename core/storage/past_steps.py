"""Reading saved steps: who took each, and the records before and after it."""

import time
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.storage import journal, versions
from bedroll.core.storage.database import Database

if TYPE_CHECKING:
    from bedroll.core.base.record import Record
    from bedroll.core.storage.library import Library

_TICK = 1e-5
_CLOCK_SLIP = 3600
"""Seconds. A clock that goes back further than this was wrong before, and is believed now."""

_STEPS = "SELECT id, at, label, actor, reverses FROM steps"
_NEWEST = "(SELECT max(id) FROM steps WHERE undone = 0 AND undoable)"


class Done(NamedTuple):
    label: str
    ids: tuple[str, ...]
    """The records touched."""


class PastStep(NamedTuple):
    id: int
    at: float
    label: str
    actor: str
    reverses: int | None
    reversed_by: int | None


class Transition(NamedTuple):
    """What one step did to one record. A side is None if it was then absent or in the bin."""

    id: str
    before: "Record | None"
    after: "Record | None"


def next_time(database: Database) -> float:
    """The time for a new step: now, but after the last step, however coarse the clock."""
    now = time.time()
    (last,) = database.row("SELECT at FROM steps ORDER BY id DESC LIMIT 1") or (0,)
    return last + _TICK if now <= last < now + _CLOCK_SLIP else now


def _first(database: Database, which: str, *values: object) -> PastStep | None:
    row = database.row(f"{_STEPS} WHERE {which} LIMIT 1", *values)
    return row and PastStep._make((*row, reversed_by(database, row[0])))


def reversed_by(database: Database, step: int) -> int | None:
    """The step that took this one back, unless that has been taken back in its turn."""
    later = database.run("SELECT id FROM steps WHERE reverses = ? AND NOT undone", step)
    return next((id for (id,) in later if reversed_by(database, id) is None), None)


def next_step(database: Database, *, undo: bool) -> PastStep | None:
    """The step that can be undone, or redone, in place: no step stands after it."""
    if undo:
        return _first(database, f"id = {_NEWEST}")
    waiting = "undone = 1 AND redo_order IS NOT NULL"
    return _first(database, f"{waiting} AND id > coalesce({_NEWEST}, 0) ORDER BY id")


def _newest(database: Database, test: str, *values: object) -> PastStep | None:
    return _first(database, f"NOT undone AND undoable AND {test} ORDER BY id DESC", *values)


def step_of_line(library: "Library", line: int) -> PastStep | None:
    """The step that wrote a journal line, unless it has been undone."""
    return _newest(library.database, "id = (SELECT step FROM lines WHERE id = ?)", line)


def last_step_by(library: "Library", actor: str) -> PastStep | None:
    """An actor's newest step that still stands, other than an undo or writing on a sheet."""
    own = "actor = ? AND role = '' AND redo_order IS NULL AND id < ?"
    step = _newest(library.database, own, actor, 1 << 62)
    while step and step.reversed_by:
        step = _newest(library.database, own, actor, step.id)
    return step


def last_undone_by(library: "Library", actor: str) -> PastStep | None:
    """The step that an actor undid last, if they have taken no other since."""
    waiting = "actor = ? AND redo_order IS NOT NULL ORDER BY redo_order DESC"
    return _first(library.database, waiting, actor)


def lines_of(library: "Library", step: int) -> list[journal.Line]:
    return journal.of_step(library.database, step)


def size_of(library: "Library", step: int) -> int:
    """How many versions of records it saved."""
    (count,) = library.database.row("SELECT count(*) FROM versions WHERE step = ?", step) or (0,)
    return int(count)


def transitions(library: "Library", step: int) -> list[Transition]:
    sql = "SELECT record, previous, id FROM versions WHERE step = ? ORDER BY id"
    first: dict[str, int | None] = {}
    last: dict[str, int] = {}
    for id, previous, version in library.database.run(sql, step):
        first.setdefault(id, previous)
        last[id] = version
    return [Transition(id, _live(library, first[id]), _live(library, last[id])) for id in first]


def _live(library: "Library", version: int | None) -> "Record | None":
    if version is None or (kept := versions.load(library.database, version)).binned:
        return None
    return versions.parse(kept.entry, kept.body)
