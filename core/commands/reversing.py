"""Taking back one old step, and keeping all that came after it."""

from typing import cast

from bedroll.core.balance.characters import clamp_hp, new_problems
from bedroll.core.balance.check import Balance
from bedroll.core.balance.events import Holder
from bedroll.core.balance.holdings import count_holdings, one_of_each
from bedroll.core.base.errors import Refused
from bedroll.core.base.merge import merge
from bedroll.core.base.record import Change, LineKind, Record, Step
from bedroll.core.character import Character
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context
from bedroll.core.storage import imports, ledger
from bedroll.core.storage.kinds import gm_only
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
    if later := imports.later_import(library.database, step.id):
        raise Refused(f"{failure}: take back “{later}” first.")
    lines = library.lines_at(step.at)
    if imports.sources_taking_back(library.database, step.id):
        lines = []  # It was never imported, so nothing tells of it.
    elif ledger.is_overruled(library.database, step.id, is_reversal=bool(step.reverses)):
        raise Refused(
            f"Can’t take back “{step.label}”, as an import has overruled some or all of it."
        )
    changes, binned = applied(library, backwards, failure)
    told = []
    for line in reversed(lines):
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
        if now and gm_only(now) and now.kind == "fight":  # A player may be the one who asks.
            why = "the fight has moved on. The GM can take a blow back under Blow by blow"
        return Refused(f"{failure}: {why}.")

    id, base, wanted = move
    if not (base and wanted and now):
        raise refusal("what it made or deleted has changed since")
    balance = Balance({id: Holder(count_holdings(base), now, wanted, base, gone=one_of_each(base))})
    if objection := balance.objection():
        raise refusal(objection)
    if _has_used_roll(base, wanted, now):
        raise refusal("the roll has been used since")
    # A total that has since moved by the same amount did so in another step.
    merged = merge(base, now, wanted, default="combined")
    for conflict in merged.conflicts:
        if conflict.mine != conflict.theirs:
            raise refusal(f"{conflict.label or now.name} changed again")
    record = clamp_hp(balance.restocked({id: merged.record})[id], now, wanted)
    warnings = () if gm_only(now) else (*merged.warnings, *new_problems(record, now, wanted))
    return Change(record, "", "edit", warnings=warnings)


def _has_used_roll(base: Record, wanted: Record, now: Record) -> bool:
    """Rolls are in transient fields, where a merge would pass over a change to one."""
    if not (
        isinstance(base, Character) and isinstance(wanted, Character) and isinstance(now, Character)
    ):
        return False
    earlier = wanted.rolls()
    standing = now.rolls()
    made = base.rolls().items()
    return any(earlier.get(key) != roll != standing.get(key, roll) for key, roll in made)
