"""Reading saved steps: who took each, and the records before and after it."""

import time
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.storage import versions
from bedroll.core.storage.database import Database

if TYPE_CHECKING:
    from bedroll.core.base.record import Record
    from bedroll.core.storage.library import Library

_TICK = 1e-5
_CLOCK_SLIP = 3600
"""Seconds. A clock that goes back further than this was wrong before, and is believed now."""

_STEPS = (
    "SELECT id, at, label, actor, reverses, (SELECT max(id) FROM steps AS later "
    "WHERE later.reverses = steps.id AND NOT later.undone) AS reversed_by FROM steps"
)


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


def next_step(database: Database, *, undo: bool) -> PastStep | None:
    """The step that undo, or redo, would take."""
    which = "undone = 0 AND undoable ORDER BY id DESC" if undo else "undone = 1 ORDER BY id"
    row = database.row(f"{_STEPS} WHERE {which} LIMIT 1")
    return row and PastStep(*row)


def _newest(database: Database, test: str, value: object) -> PastStep | None:
    sql = f"{_STEPS} WHERE NOT undone AND undoable AND {test} ORDER BY id DESC LIMIT 1"
    row = database.row(sql, value)
    return row and PastStep(*row)


def step_of_line(library: "Library", line: int) -> PastStep | None:
    """The step that wrote a journal line, unless it has been undone."""
    return _newest(library.database, "id = (SELECT step FROM lines WHERE id = ?)", line)


def last_step_by(library: "Library", actor: str) -> PastStep | None:
    """An actor's newest step that is neither reversed nor itself a reversal."""
    return _newest(
        library.database, "actor = ? AND reverses IS NULL AND reversed_by IS NULL", actor
    )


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
