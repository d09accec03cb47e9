"""Each person has an undo and a redo of their own, which no one else's step ends.

A step's actor is empty for the window and the command line, and its character's id for a phone.
The window's newest step is undone in place. Any other is taken back by a new step, which the
table sees in the journal. What is typed on a sheet is passed over: its field has its own undo.
"""

from typing import cast

from bedroll.core.base.record import Change, LineKind, Step
from bedroll.core.storage import past_steps
from bedroll.core.storage.library import Done, Library
from bedroll.core.storage.past_steps import PastStep


def undo_label(library: Library, actor: str = "") -> str | None:
    """What Undo would take back."""
    step = past_steps.last_step_by(library, actor)
    return step.label if step else None


def redo_label(library: Library, actor: str = "") -> str | None:
    step = past_steps.last_undone_by(library, actor)
    return step.label if step else None


def undo(library: Library, actor: str = "") -> Done | None:
    """None if there is nothing to undo. Refused if a later step depends on it."""
    from bedroll.core.commands.reversing import reversal
    from bedroll.core.storage import steps

    with library.database.writing():
        if (step := past_steps.last_step_by(library, actor)) is None:
            return None
        if not actor and step == library.next_undo():
            return library.undo()
        done = library.commit(lambda: reversal(library, step), actor=actor, role="undo")
        steps.await_redo(library.database, step.id)
        library.end_typing()
        return Done(step.label, done.ids if done else ())


def redo(library: Library, actor: str = "") -> Done | None:
    """None if there is nothing to redo. No die is rolled again."""
    from bedroll.core.storage import steps

    with library.database.writing():
        if (step := past_steps.last_undone_by(library, actor)) is None:
            return None
        library.end_typing()
        if step == library.next_redo():
            return library.redo()
        newest = library.next_undo()
        if newest and newest.id == step.reversed_by and (done := library.undo()):
            steps.end_waiting(library.database, newest.id)
            steps.end_waiting(library.database, step.id)
            return done._replace(label=step.label)
        arrivals = steps.imported_by(library.database, step)
        again = _repeated(library, step)
        steps.end_waiting(library.database, step.id)
        done = library.commit(lambda: again, arrivals, actor, role="redo")
        return Done(step.label, done.ids if done else ())


def _repeated(library: Library, step: PastStep) -> Step:
    """A new step that makes the same changes to the records of today, with the same lines."""
    from bedroll.core.commands.reversing import applied

    failure = f"Can’t redo “{step.label}”, as play has moved on"
    changes, binned = applied(library, past_steps.transitions(library, step.id), failure)
    told = []
    for line in past_steps.lines_of(library, step.id):
        changed = changes.get(line.record)
        if line.at == step.at and (changed or library.entry(line.record)):
            told.append(
                Change(
                    changed.state if changed else library.get(line.record),
                    line.text,
                    cast(LineKind, line.kind),
                    dice=line.dice,
                    secret=line.secret,
                    about=line.about,
                    found=line.found,
                )
            )
    return Step(step.label, (*changes.values(), *told), tuple(binned), reverses=step.reverses)
