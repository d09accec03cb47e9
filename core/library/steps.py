"""Writing a step, undoing it and redoing it. All of this runs inside a transaction."""

import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.library import journal, versions
from bedroll.core.library.database import Database
from bedroll.core.library.journal import Line
from bedroll.core.library.kinds import campaign_of, gm_only
from bedroll.core.library.versions import LISTED, Listed

if TYPE_CHECKING:
    from bedroll.core.record import Record, Step


class Done(NamedTuple):
    label: str
    ids: tuple[str, ...]
    """The records touched."""


class Arrivals(NamedTuple):
    """What an import adds to its step."""

    lineages: Mapping[str, Sequence[str]] = {}
    lines: Sequence[Line] = ()


class _Stored(NamedTuple):
    entry: Listed
    binned: bool
    body: bytes


def stored(database: Database, id: str) -> _Stored | None:
    row = database.row(f"SELECT {LISTED}, binned, CAST(body AS BLOB) FROM records WHERE id = ?", id)
    return row and _Stored(Listed(*row[:-2]), bool(row[-2]), row[-1])


def write(
    database: Database, step: "Step", arrivals: Arrivals
) -> tuple[Done | None, dict[str, tuple[bytes, "Record"]]]:
    """Gives what was done, and each saved record with its JSON."""
    now = time.time()
    states = {change.state.id: change.state for change in step.changes}
    bodies = {id: state.model_dump_json().encode() for id, state in states.items()}
    before = {id: stored(database, id) for id in (*states, *step.binned)}
    changed = dict.fromkeys(
        id for id in states if not (old := before[id]) or old.binned or old.body != bodies[id]
    )
    binned = [
        id
        for id in dict.fromkeys(step.binned)
        if id in changed or ((old := before[id]) and not old.binned)
    ]
    lines = list(arrivals.lines)
    for change in step.changes:
        state, old = change.state, before[change.state.id]
        if change.line and (change.kind != "edit" or state.id in changed):
            # The line that tells of leaving a campaign still belongs to it.
            campaign = campaign_of(state) or (old.entry.campaign if old else None)
            told = change.kind, change.line, change.dice, change.secret or gm_only(state)
            lines.append(Line(0, now, state.id, state.name, *told, campaign))
    if not (lines or changed or binned):
        return None, {}

    forget_undone(database)
    number = database.insert("steps", at=now, label=step.label)
    for id in changed:
        state, source = states[id], arrivals.lineages.get(id, ())
        versions.check(state, bodies[id])
        versions.save(database, number, Listed.of(state), bodies[id], state, source=source)
    for id in binned:
        if old := stored(database, id):
            versions.save(database, number, old.entry, old.body, None, binned=True)
    for line in lines:
        journal.write(database, number, line)
    ids = dict.fromkeys((*(line.record for line in lines), *changed, *binned))
    return Done(step.label, tuple(ids)), {id: (bodies[id], states[id]) for id in changed}


def forget_undone(database: Database) -> None:
    """A new step ends the chance to redo."""
    if next_step(database, undo=False) is None:
        return
    undone = "step IN (SELECT id FROM steps WHERE undone = 1)"
    database.run(f"DELETE FROM line_words WHERE rowid IN (SELECT id FROM lines WHERE {undone})")
    database.run(f"DELETE FROM lines WHERE {undone}")
    database.run(f"DELETE FROM versions WHERE {undone}")
    database.run("DELETE FROM steps WHERE undone = 1")


def next_step(database: Database, *, undo: bool) -> tuple[int, str] | None:
    """The number and label of the step that undo, or redo, would take."""
    which = "undone = 0 ORDER BY id DESC" if undo else "undone = 1 ORDER BY id"
    found: tuple[int, str] | None = database.row(
        f"SELECT id, label FROM steps WHERE {which} LIMIT 1"
    )
    return found


def travel(database: Database, *, undo: bool) -> Done | None:
    """Undo one step, or redo one."""
    if (found := next_step(database, undo=undo)) is None:
        return None
    step, label = found
    target, order = ("previous", "DESC") if undo else ("id", "ASC")
    moves = database.run(
        f"SELECT record, {target} FROM versions WHERE step = ? ORDER BY id {order}", step
    )
    for id, version in moves:
        versions.switch(database, id, version)
    database.run("UPDATE steps SET undone = ? WHERE id = ?", undo, step)
    database.run("UPDATE lines SET undone = ? WHERE step = ?", undo, step)
    told = database.run("SELECT record FROM lines WHERE step = ? ORDER BY id", step)
    return Done(label, tuple(dict.fromkeys(row[0] for row in (*told, *moves))))
