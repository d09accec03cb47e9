"""Taking back one old step, and keeping all that came after it."""

from math import inf, nextafter
from typing import cast

from bedroll.core.base import nested
from bedroll.core.base.errors import Refused
from bedroll.core.base.merge import merge
from bedroll.core.base.record import Change, LineKind, Record, Step
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context
from bedroll.core.merged_character import checked
from bedroll.core.storage.library import Library
from bedroll.core.storage.past_steps import PastStep, Transition, step_of_line, transitions


@gm_command
def reverse_line(record: Record, context: Context, line: int) -> Step:
    """Take back the step that wrote one of this record's, or this campaign's, journal lines."""
    library = context.library
    step = step_of_line(library, line)
    sql = "SELECT at FROM lines WHERE id = ? AND ? IN (record, campaign) AND NOT undone"
    written = library.database.row(sql, line, record.id)
    if step is None or written is None:
        raise Refused("That line is no longer in the journal.")
    if written != (step.at,):
        raise Refused("That was done in another copy. Reverse it there, or change it by hand.")
    if step.reversed_by:
        raise Refused("That has been taken back already.")
    return reversal(library, step)


def reversal(library: Library, step: PastStep) -> Step:
    """A new step that takes back only this one. Refused if what came since depends on it."""
    backwards = [
        Transition(id, after, before) for id, before, after in transitions(library, step.id)
    ]
    failure = f"Can’t take back “{step.label}”, as later steps depend on it"
    changes, binned = applied(library, backwards, failure)
    told = []
    for line in reversed(library.journal(since=step.at, until=nextafter(step.at, inf), limit=None)):
        if library.entry(line.record) and line.record not in binned:
            changed = changes.get(line.record)
            state = changed.state if changed else library.get(line.record)
            # An undone roll is no roll, but a recap must hear that its loot was taken back.
            kind = cast(LineKind, "play" if line.kind in ("roll", "edit") else line.kind)
            text = f"Taken back: {line.text}"
            told.append(Change(state, text, kind, secret=line.secret, about=line.about))
    label = f"Take back “{step.label}”"
    return Step(label, (*changes.values(), *told), tuple(binned), reverses=step.id)


def applied(
    library: Library, moves: list[Transition], failure: str
) -> tuple[dict[str, Change[Record]], list[str]]:
    """The changes, by id, and the ids to bin, that make these moves from the records of today.

    If later steps stand in the way, the refusal starts with `failure`.
    """
    changes: dict[str, Change[Record]] = {}
    binned = []
    for move in moves:
        now = library.get(move.id) if library.entry(move.id) else None
        if now != move.before:
            changes[move.id] = _merged_back(failure, move, now)
        elif move.after:
            changes[move.id] = Change(move.after, "", "edit")
        else:
            binned.append(move.id)
    return changes, binned


def _merged_back(failure: str, move: Transition, now: Record | None) -> Change[Record]:
    def refusal(why: str) -> Refused:
        return Refused(f"{failure}: {why}.")

    _, after, before = move
    if not (before and after and now):
        raise refusal("what it made or deleted has changed since")
    had, given, has = (_stacks(one) for one in (before, after, now))
    for id, (name, count) in given.items():
        if count - had.get(id, (name, 0))[1] > has.get(id, (name, 0))[1]:
            raise refusal(f"{now.name} no longer has {name}")
    earlier, made, standing = (_rolls(one) for one in (before, after, now))
    if any(earlier.get(id) != roll != standing.get(id, roll) for id, roll in made.items()):
        raise refusal("the roll has been used since")
    # A total that has since moved by the same amount did so in another step.
    merged = merge(after, now, before, default="combined")
    for conflict in merged.conflicts:
        if conflict.mine != conflict.theirs:
            raise refusal(f"{conflict.label or now.name} changed again")
    if getattr(merged.record, now.money_field, 0) != sum(
        sign * getattr(one, now.money_field, 0)
        for sign, one in ((1, now), (1, before), (-1, after))
    ):
        raise refusal(f"{now.name} no longer has the money")
    record, warnings = checked(merged.record, now, before)
    return Change(record, "", "edit", warnings=(*merged.warnings, *warnings))


def _rolls(record: Record) -> dict[object, object]:
    """The rolls in transient fields, where a merge would pass over a change to one.

    Each is known by its id or, if it has none, by its label and its dice.
    """
    held = (getattr(record, name) for name in record.transient)
    rolls = (roll for one in held for roll in (one if isinstance(one, tuple) else (one,)))
    return {
        getattr(roll, "id", "") or (getattr(roll, "label", ""), roll.faces): roll
        for roll in rolls
        if hasattr(roll, "faces")
    }


def _stacks(record: Record) -> dict[str, tuple[str, int]]:
    items = (entry for entry in nested.entries(record) if entry.portable)
    return {item.id: (item.name, getattr(item, "quantity", 1)) for item in items}
