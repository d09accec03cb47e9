"""Writing a step, undoing it and redoing it. All of this runs inside a transaction."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import first_problem
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record, Step
from bedroll.core.storage import journal, lineages, retractions, saving, versions
from bedroll.core.storage.database import Database
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.journal import Line
from bedroll.core.storage.kinds import campaign_of, gm_only
from bedroll.core.storage.listing import Listed
from bedroll.core.storage.past_steps import Done, next_step, next_time
from bedroll.core.storage.retractions import Retraction
from bedroll.core.storage.versions import Stored

_UNDONE = "step IN (SELECT id FROM steps WHERE undone = 1)"


class ImportedHistory(NamedTuple):
    """What an import adds to its step."""

    sources: Mapping[str, Sequence[str]] = {}
    """The marks that each record has now seen. It gets a version even if it has not changed."""
    lines: Sequence[Line] = ()
    retractions: Sequence[Retraction] = ()


def write(
    database: Database, step: Step, arrivals: ImportedHistory | None, actor: str
) -> Done | None:
    """None if the step changes nothing."""
    now = next_time(database)
    sources, arrived_lines, retracted = arrivals or ImportedHistory()
    states = {change.state.id: change.state for change in step.changes}
    bodies = {id: state.model_dump_json().encode() for id, state in states.items()}
    before = {id: versions.current(database, id) for id in (*states, *step.binned)}
    changed = dict.fromkeys(
        id
        for id in states
        if not (old := before[id]) or old.binned or old.body != bodies[id] or id in sources
    )
    binned = [
        id
        for id in dict.fromkeys(step.binned)
        if id in changed or ((old := before[id]) and not old.binned)
    ]
    lines = list(arrived_lines)
    for change in step.changes:
        state, old = change.state, before[change.state.id]
        if change.line and (change.kind != "edit" or state.id in changed):
            # The line that tells of leaving a campaign still belongs to it.
            campaign = campaign_of(state) or (old.entry.campaign if old else None)
            told = change.kind, change.line, change.dice, change.secret or gm_only(state)
            more = campaign, change.about, change.found
            lines.append(Line(0, change.at or now, state.id, state.name, *told, *more))
    if not (lines or changed or binned or retracted):
        return None

    _end_redo(database, now, changed)
    origin = {"actor": actor, "reverses": step.reverses, "imported": arrivals is not None}
    number = database.insert("steps", at=now, label=step.label, **origin)
    for id in tracked(changed, "Saving"):
        state, source = states[id], sources.get(id, ())
        if before[id] or not source:  # What is new from a file was validated as it was read.
            _check(state, bodies[id])
        new = Stored(Listed.of(state), False, bodies[id])
        saving.save(database, number, before[id], new, state, source)
    for id in binned:
        if old := versions.current(database, id):
            saving.save(database, number, old, old._replace(binned=True))
    for line in tracked(lines, "Saving the journal"):
        journal.write(database, number, line)
    if retracted:
        retractions.add(database, number, retracted)
    ids = dict.fromkeys((*(line.record for line in lines), *changed, *binned))
    return Done(step.label, tuple(ids))


def _check(record: Record, body: bytes) -> None:
    """Refuse to save what could not be read again."""
    try:
        record.model_validate_json(body)
    except ValidationError as error:
        raise Refused(first_problem(error)) from error


def _end_redo(database: Database, now: float, remade: Collection[str]) -> None:
    """Drop the undone steps. Their versions stay, since a copy may have been sent from one."""
    if next_step(database, undo=False) is None:
        return
    orphans = [version for id, version in _undone_creations(database) if id not in remade]
    _drop_undone(database)
    if orphans:
        step = database.insert("steps", at=now, label="Undone", undoable=False)
        for version in orphans:
            last, _ = saving.relisted(versions.load(database, version))
            saving.save(database, step, None, last._replace(binned=True))


def _undone_creations(database: Database) -> list[tuple[str, int]]:
    """The last version of each record that only redo could bring back.

    An import is still in its file, and nobody makes a campaign's fight or bestiary on purpose.
    """
    return database.run(
        "SELECT record, max(versions.id) FROM versions JOIN steps ON steps.id = step "
        f"WHERE {_UNDONE} AND kind NOT IN ('fight', 'bestiary') "
        "GROUP BY record HAVING max(previous IS NULL) AND NOT min(imported) ORDER BY 2"
    )


def _drop_undone(database: Database) -> None:
    database.run(f"DELETE FROM lines WHERE {_UNDONE}")
    database.run("DELETE FROM steps WHERE undone = 1")


def erase_last(database: Database) -> Done | None:
    """Take back the last step and leave no trace of it, unless what came before is damaged."""
    try:
        erased = undo_or_redo(database, undo=True)
    except Unreadable:
        return None
    erased_lines = f"SELECT record, at FROM lines WHERE {_UNDONE}"
    database.run(f"DELETE FROM retractions WHERE (record, at) IN ({erased_lines})")
    database.run(f"DELETE FROM versions WHERE {_UNDONE}")
    _drop_undone(database)
    return erased


def undo_or_redo(database: Database, *, undo: bool) -> Done | None:
    """Undo one step, or redo one."""
    if (found := next_step(database, undo=undo)) is None:
        return None
    step, label = found.id, found.label
    target, order = ("previous", "DESC") if undo else ("id", "ASC")
    moves = database.run(
        f"SELECT record, {target} FROM versions WHERE step = ? ORDER BY id {order}", step
    )
    kept = [(id, version and versions.load(database, version)) for id, version in moves]
    if any(one and not one.body for _, one in kept):
        verb = "undo" if undo else "redo"
        raise Unreadable(f"Can't {verb} “{label}”: that part of the history is damaged.")
    for id, one in kept:
        if one:
            saving.reinstate(database, one)
            lineages.add_mark(database, id, one.version)
        else:
            saving.remove(database, id)
    database.run("UPDATE steps SET undone = ? WHERE id = ?", undo, step)
    database.run("UPDATE lines SET undone = ? WHERE step = ?", undo, step)
    retractions.turn_own_lines(database, step, undo=undo)
    retractions.show_or_hide_lines(database, step)
    told = database.run("SELECT record FROM lines WHERE step = ? ORDER BY id", step)
    return Done(label, tuple(dict.fromkeys(row[0] for row in (*told, *moves))))
