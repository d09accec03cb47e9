"""Writing a step, undoing it and redoing it. All of this runs inside a transaction."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from pydantic import ValidationError

from bedroll.core.balance.events import Posting
from bedroll.core.balance.holdings import carries_things
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import first_problem
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record, Step
from bedroll.core.storage import (
    imports,
    journal,
    ledger,
    retractions,
    saving,
    version_vectors,
    versions,
)
from bedroll.core.storage.database import Database
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.journal import Line
from bedroll.core.storage.kinds import campaign_of, gm_only
from bedroll.core.storage.listing import Listed
from bedroll.core.storage.past_steps import Done, PastStep, next_step, next_time
from bedroll.core.storage.retractions import Retraction
from bedroll.core.storage.versions import Stored

Role = Literal["", "undo", "redo"]
"""What a step is to its actor. Only an ordinary one ends their redo."""

_UNDONE = "step IN (SELECT id FROM steps WHERE undone = 1 AND actor = ?)"


class ImportedHistory(NamedTuple):
    """What an import adds to its step."""

    sources: Mapping[str, Sequence[str]] = {}
    """The marks that each record has now seen. It gets a version even if it has not changed."""
    lines: Sequence[Line] = ()
    retractions: Sequence[Retraction] = ()
    corrections: Mapping[str, Sequence[Posting]] = {}
    """For the ledger of each record. They get the mark of its new version, as do `refusals`."""
    refusals: Sequence[imports.Refusal] = ()


def write(
    database: Database, step: Step, arrivals: ImportedHistory | None, actor: str, role: Role
) -> Done | None:
    """None if the step changes nothing."""
    now = next_time(database)
    sources, arrived_lines, retracted, corrections, refusals = arrivals or ImportedHistory()
    taken_back = imports.sources_taking_back(database, step.reverses) if step.reverses else {}
    sources = taken_back or sources
    states = {change.state.id: change.state for change in step.changes}
    bodies = {id: state.model_dump_json().encode() for id, state in states.items()}
    before = {id: versions.current(database, id) for id in (*states, *step.binned)}
    changed = dict.fromkeys(
        id
        for id in states
        if not (old := before[id])
        or old.binned
        or old.body != bodies[id]
        or id in sources
        or id in corrections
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

    is_writing = all(change.is_writing for change in step.changes) and any(
        (old := before[id]) and not _only_erases(old.body, bodies[id]) for id in changed
    )
    if not (role or is_writing):
        _end_redo(database, actor, now, changed)
    if step.reverses and not role:  # What an undo took back stands again, and is not to be redone.
        undone = "SELECT reverses FROM steps WHERE id = ?"
        database.run(f"UPDATE steps SET redo_order = NULL WHERE id = ({undone})", step.reverses)
    number = database.insert(
        "steps",
        at=now,
        label=step.label,
        actor=actor,
        reverses=step.reverses,
        imported=arrivals is not None,
        role="writing" if is_writing else role.replace("redo", ""),
    )
    marks = {}
    for id in tracked(changed, "Saving"):
        state, source = states[id], sources.get(id, ())
        if before[id] or not source:  # What is new from a file was validated as it was read.
            _check(state, bodies[id])
        new = Stored(Listed.of(state), False, bodies[id])
        was = None
        if before[id] and carries_things(state) and not (arrivals or taken_back):
            with suppress(Unreadable):
                was = versions.get(database, id)
        marks[id] = saving.save(database, number, before[id], new, state, source)
        if was:
            ledger.post_change(database, number, marks[id], was, state)
        elif step.reverses and taken_back:
            ledger.post_again(database, id, marks[id], step.reverses, sign=-1, step=number)
    for id, postings in corrections.items():
        if id in marks:
            ledger.add(database, id, (one._replace(mark=marks[id]) for one in postings), number)
    for refusal in refusals:
        if refusal.record in marks:
            imports.add_refusal(database, number, refusal._replace(mark=marks[refusal.record]))
    for id in binned:
        if old := versions.current(database, id):
            saving.save(
                database, number, old, old._replace(binned=True), None, taken_back.get(id, ())
            )
    for line in tracked(lines, "Saving the journal"):
        journal.write(database, number, line)
    if retracted:
        retractions.add(database, number, retracted)
    if taken_back:
        imports.follow_reversal(database, step.reverses)
    ids = dict.fromkeys((*(line.record for line in lines), *changed, *binned))
    return Done(step.label, tuple(ids))


def _check(record: Record, body: bytes) -> None:
    """Refuse to save what could not be read again."""
    try:
        record.model_validate_json(body)
    except ValidationError as error:
        raise Refused(first_problem(error)) from error


def _only_erases(old: bytes, new: bytes) -> bool:
    """Whether one stretch of text is gone and nothing has come, so that an undo loses no word."""
    if len(new) >= len(old):
        return False
    start = next((place for place, byte in enumerate(new) if byte != old[place]), len(new))
    return old.endswith(new[start:])


def await_redo(database: Database, step: int) -> None:
    """Put a step that has just been taken back on top of its actor's redo."""
    last = "SELECT coalesce(max(redo_order), 0) FROM steps WHERE redo_order IS NOT NULL"
    database.run(f"UPDATE steps SET redo_order = ({last}) + 1 WHERE id = ?", step)


def end_waiting(database: Database, step: int) -> None:
    """Take a step off its actor's redo. If it was undone in place, it goes."""
    database.run("UPDATE steps SET redo_order = NULL WHERE id = ?", step)
    if database.row("SELECT 1 FROM steps WHERE id = ? AND undone", step):
        database.run("DELETE FROM lines WHERE step = ?", step)
        database.run("DELETE FROM steps WHERE id = ?", step)


def imported_by(database: Database, step: PastStep) -> ImportedHistory | None:
    """What an import that has been taken back would add again. None for any other step."""
    if database.row("SELECT imported FROM steps WHERE id = ?", step.id) != (1,):
        return None
    sources = database.run("SELECT record, source FROM versions WHERE step = ?", step.id)
    shown = database.run("SELECT id FROM lines WHERE step = ? AND NOT undone", step.id)
    known = {id for (id,) in shown}
    lines = journal.of_step(database, step.id)
    return ImportedHistory(
        {id: source.split() for id, source in sources if source},
        [line for line in lines if line.at != step.at and line.id not in known],
        retractions.of_step(database, step.id),
        ledger.of_step(database, step.id),
        imports.refusals_of_step(database, step.id),
    )


def _end_redo(database: Database, actor: str, now: float, remade: Collection[str]) -> None:
    """Drop an actor's undone steps. Their versions stay, as a copy may have been sent from one."""
    waiting = "WHERE actor = ? AND redo_order IS NOT NULL"
    if not database.row(f"SELECT 1 FROM steps {waiting} LIMIT 1", actor):
        return
    database.run(f"UPDATE steps SET redo_order = NULL {waiting}", actor)
    orphans = [version for id, version in _undone_creations(database, actor) if id not in remade]
    database.run(f"DELETE FROM lines WHERE {_UNDONE}", actor)
    database.run("DELETE FROM steps WHERE undone = 1 AND actor = ?", actor)
    if orphans:
        step = database.insert("steps", at=now, label="Undone", undoable=False)
        for version in orphans:
            last, _ = saving.relisted(versions.load(database, version))
            saving.save(database, step, None, last._replace(binned=True))


def _undone_creations(database: Database, actor: str) -> list[tuple[str, int]]:
    """The last version of each record that only redo could bring back.

    An import is still in its file, and nobody makes a campaign's fight or bestiary on purpose.
    """
    return database.run(
        "SELECT record, max(versions.id) FROM versions JOIN steps ON steps.id = step "
        f"WHERE {_UNDONE} AND kind NOT IN ('fight', 'bestiary', 'progress') "
        "AND NOT EXISTS (SELECT 1 FROM records WHERE records.id = record) "
        "GROUP BY record HAVING NOT min(imported) ORDER BY 2",
        actor,
    )


def erase_last(database: Database) -> Done | None:
    """Take back the last step and leave no trace of it, unless what came before is damaged."""
    if (step := next_step(database, undo=True)) is None:
        return None
    try:
        erased = undo_or_redo(database, undo=True)
    except Unreadable:
        return None
    own_lines = "SELECT record, at FROM lines WHERE step = ?"
    database.run(f"DELETE FROM retractions WHERE (record, at) IN ({own_lines})", step.id)
    database.run("DELETE FROM versions WHERE step = ?", step.id)
    end_waiting(database, step.id)
    return erased


def undo_or_redo(database: Database, *, undo: bool) -> Done | None:
    """Undo the newest step in place, or redo the one after it."""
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
    marks = {}
    for id, one in tracked(kept, "Undoing" if undo else "Redoing"):
        if one:
            saving.reinstate(database, one)
            marks[id] = version_vectors.add_mark(database, id, one.version)
        else:
            saving.remove(database, id)
    for id, mark in marks.items():
        ledger.post_again(database, id, mark, step, sign=-1 if undo else 1)
    database.run("UPDATE steps SET undone = ?, redo_order = NULL WHERE id = ?", undo, step)
    if undo:
        await_redo(database, step)
    database.run("UPDATE lines SET undone = ? WHERE step = ?", undo, step)
    retractions.toggle_undone(database, step, undo=undo)
    retractions.show_or_hide_lines(database, step)
    imports.follow_reversal(database, found.reverses)
    if undo and database.row("SELECT 1 FROM steps WHERE id = ? AND imported", step):
        version_vectors.keep_forks(database, step)
    told = database.run("SELECT record FROM lines WHERE step = ? ORDER BY id", step)
    return Done(label, tuple(dict.fromkeys(row[0] for row in (*told, *moves))))
