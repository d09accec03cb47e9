"""Each person undoes only their own steps, even where others have played on since.

A step's actor is empty for the window and the command line, and its character's id for a phone.
"""

from bedroll.core.storage.library import Done, Library
from bedroll.core.storage.past_steps import PastStep, last_step_by

_GMS_UNDO = "the GM's undo"
"""The actor of a step that takes back one of the GM's from under a player's."""


def undo_label(library: Library, actor: str = "") -> str | None:
    step = _plain_undo(library, actor) or last_step_by(library, actor)
    return step.label if step else None


def undo(library: Library, actor: str = "") -> Done | None:
    with library.database.writing():
        if _plain_undo(library, actor):
            return library.undo()
        if (step := last_step_by(library, actor)) is None:
            return None
        from bedroll.core.commands.reversing import reversal

        done = library.commit(lambda: reversal(library, step), actor=actor or _GMS_UNDO)
        library.end_typing()
        return done and done._replace(label=step.label)


def _plain_undo(library: Library, actor: str) -> PastStep | None:
    """The GM's step, if it is the newest of all. Any other is undone by a step that reverses it."""
    return None if actor else _gms_own(library.next_undo())


def _gms_own(step: PastStep | None) -> PastStep | None:
    return step if step and not step.actor else None


def redo_label(library: Library) -> str | None:
    """Only the GM has redo."""
    step = _gms_own(library.next_redo())
    return step.label if step else _taken_back_last(library)


def redo(library: Library) -> Done | None:
    """Redoing a step that was taken back is undoing the step that took it back."""
    with library.database.writing():
        if _gms_own(library.next_redo()):
            return library.redo()
        label = _taken_back_last(library)
        return done._replace(label=label) if label and (done := library.undo()) else None


def _taken_back_last(library: Library) -> str | None:
    if (newest := library.next_undo()) is None or newest.actor != _GMS_UNDO:
        return None
    row = library.database.row("SELECT label FROM steps WHERE id = ?", newest.reverses)
    return str(row[0]) if row else None
