"""The one door for changes: run a command, save it, tell the screens, show what went wrong."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.base.dice import Dice, Faces, NeedDice, RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Record, Step
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.storage import past_steps
from bedroll.core.storage.errors import Damaged, Unavailable
from bedroll.core.storage.library import Done, Library
from bedroll.core.table import undo as own_steps
from bedroll.core.views.offers import Offer, SettleFirst, Switches
from bedroll.gui.theme.colors import Tone
from bedroll.gui.widgets.announce import announce
from bedroll.gui.widgets.autosave import Autosave, TypingSignals, save_typing

A = TypeVar("A")
T = TypeVar("T")

Then = Callable[[], object] | None

_LARGE_STEP = 100
"""To undo or redo more records than this would block the window."""


class _Edit(NamedTuple):
    """One action, or all that is typed in a field until it is left."""

    field: Autosave | None
    burst: object


class _Waiting(NamedTuple):
    save: Callable[[], None]
    job: Callable[[Dice], Step]
    is_typing: bool


class Document(QObject):
    changed = Signal(object)
    """The set of ids whose records changed, or None if any may have."""
    noticed = Signal(str, str)
    """A message for the user, and its tone."""
    opened = Signal(str)
    """Emit a record's id to bring it up in the window."""
    offered = Signal(object)
    """An offer for the open page to take."""
    moved_on = Signal()
    """The user has gone on to something else, so a roll that waits for its dice is dropped."""
    undone = Signal(object)
    """The ids of the records that an undo or redo has changed."""
    unsaved_changed = Signal()
    drafts_changed = Signal()
    wizard_wanted = Signal(str, object)
    """Emit a game's id, and what to call with the id of the character that its wizard makes."""
    damaged = Signal(str)
    room_wanted = Signal(bool)
    """Whether the open page needs the list's width too."""

    def __init__(self, library: Library, window: QWidget) -> None:
        super().__init__(window)
        self.library, self.window = library, window
        self.page_stack: QWidget | None = None
        """Where the window shows the open record."""
        self.own_dice = False
        self.unsaved: dict[_Edit, _Waiting] = {}
        """Edits that the disk would not take, in order. Typing keeps only its latest text."""
        self._last_edit: _Edit | None = None
        self._typed_in: Autosave | None = None
        TypingSignals(window).saving.connect(self._note_typing)

    def _note_typing(self, field: Autosave | None) -> None:
        self._typed_in = field

    def shown(self, id: str) -> Record:
        return self.read_with_unsaved(self.library.get, id)

    def read_with_unsaved(self, read: Callable[[A], T], argument: A) -> T:
        """`read` finds the text that waits for the disk, so that more typing adds to it."""
        if not self.unsaved:
            return read(argument)
        ahead: dict[str, Record] = {}
        with self.library.with_unsaved(ahead):
            for _, job, is_typing in self.unsaved.values():
                if is_typing:
                    with suppress(Refused):
                        ahead |= {one.state.id: one.state for one in job(RolledDice()).changes}
            return read(argument)

    def send(self, command: Command, then: Then = None, *, opens: bool = False) -> None:
        """Run a command, with dice rolled or asked for as the user prefers, and save it.

        `then` runs once it is saved, or handed to a dialog that must be settled first.
        With `opens`, the record that it makes is opened.
        """
        steps: list[Step] = []

        def job(dice: Dice) -> Step:
            try:
                steps.append(step_for(self.library, command, dice))
            except SettleFirst as held:
                can_insist = "anyway" in command.type.parameters
                go_on = Offer(held.verb, command.given(anyway=True) if can_insist else command)
                held.dialog = held.dialog._replace(then=go_on)
                raise
            return steps[-1]

        def finish() -> None:
            if then:
                then()
            if opens and steps:
                self.opened.emit(steps[-1].changes[0].state.id)

        # Holding Shift takes the other kind of dice for one roll.
        shift = Qt.KeyboardModifier.ShiftModifier in QApplication.keyboardModifiers()
        if self.own_dice != shift:
            self._type_dice(job, (), finish)
        else:
            self._attempt(job, RolledDice, finish)

    def set_switches(self, id: str, switches: Switches) -> None:
        """Set what a record's next roll is made with. It is no step of undo."""
        self.attempt(partial(self.library.set_switches, id, switches))
        self.changed.emit(frozenset({id}))

    def run(self, job: Callable[[], Step], then: Then = None) -> None:
        """For what is no command of play, such as making a record or editing a pack.

        `job` runs in the transaction, so read records inside it.
        """
        self._attempt(lambda _: job(), RolledDice, then)

    def _type_dice(
        self, job: Callable[[Dice], Step], throws: tuple[Faces, ...], then: Then
    ) -> None:
        try:
            self._attempt(job, lambda: TypedDice(*throws), then)
        except NeedDice as need:
            from bedroll.gui.widgets.dice_question import DiceQuestion

            question = DiceQuestion(
                need, lambda faces: self._type_dice(job, (*throws, faces), then)
            )
            self.moved_on.connect(question.dismiss)
            question.ask_in(self.front())

    def _attempt(self, job: Callable[[Dice], Step], dice: Callable[[], Dice], then: Then) -> None:
        field = self._typed_in
        if field is None:
            save_typing()
            self.moved_on.emit()
        edit = _Edit(field, field.burst if field else object())
        self._stop_waiting(edit)
        # Older typing goes first, or "Try again" would put it over what came after it.
        if self.save_waiting_text():
            self._save(job, dice, then, edit)
        else:
            self._wait(job, dice, edit)

    def _save(
        self, job: Callable[[Dice], Step], dice: Callable[[], Dice], then: Then, edit: _Edit
    ) -> None:
        steps: list[Step] = []

        def prepared() -> Step:
            steps.append(job(dice()))
            return replace(steps[-1], continues=True) if edit == self._last_edit else steps[-1]

        try:
            done = self.library.commit(prepared)
        except (Unavailable, Damaged) as failure:
            self._wait(job, dice, edit)
            self.refuse(failure)
            return
        except SettleFirst as held:
            self._stop_waiting(edit)
            self.changed.emit(None)
            if then:
                then()
            self.offered.emit(Offer(held.verb, held.dialog))
            return
        except Refused as refusal:
            self._stop_waiting(edit)
            self.refuse(refusal)
            return
        self._stop_waiting(edit)
        if done:
            self._last_edit = edit
            warnings = [warning for change in steps[-1].changes for warning in change.warnings]
            self.announce(done, " ".join(dict.fromkeys(warnings)))
        if then:
            then()

    def _wait(self, job: Callable[[Dice], Step], dice: Callable[[], Dice], edit: _Edit) -> None:
        """Text stays on show while it waits. A number shows only once it is saved."""
        is_typing = bool(edit.field and edit.field.timed)
        self.unsaved[edit] = _Waiting(partial(self._save, job, dice, None, edit), job, is_typing)
        self.unsaved_changed.emit()

    def _stop_waiting(self, edit: _Edit) -> None:
        if self.unsaved.pop(edit, None):
            self.unsaved_changed.emit()

    def announce(self, done: Done, warning: str = "") -> None:
        """Tell the screens and the user of a step that has been saved."""
        self.changed.emit(frozenset(done.ids))
        if warning:
            announce(self.front(), done.label)  # the bar has room only for the warning
        self.say(warning or done.label, "warn" if warning else "muted")

    def retry(self) -> None:
        """Try again to save the edits that the disk would not take."""
        save_typing()
        self._save_in_order(list(self.unsaved))

    def save_waiting_text(self) -> bool:
        """Try again to save what was typed. Whether none is left waiting.

        Other edits wait for `retry`, since the user may have repeated them.
        """
        return self._save_in_order([edit for edit in self.unsaved if edit.field])

    def _save_in_order(self, edits: list[_Edit]) -> bool:
        for edit in edits:
            if waiting := self.unsaved.get(edit):
                waiting.save()
            if edit in self.unsaved:
                return False
        return True

    def discard_unsaved(self) -> None:
        self.unsaved = {}
        self.unsaved_changed.emit()
        self.changed.emit(None)

    def undo(self) -> None:
        self._undo_or_redo(past_steps.last_step_by, own_steps.undo, "Undo", "Undid")

    def redo(self) -> None:
        self._undo_or_redo(past_steps.last_undone_by, own_steps.redo, "Redo", "Redid")

    def _undo_or_redo(
        self,
        find: Callable[[Library, str], past_steps.PastStep | None],
        move: Callable[[Library], Done | None],
        title: str,
        verb: str,
    ) -> None:
        save_typing()
        try:
            step = find(self.library, "")
            is_large = step and past_steps.size_of(self.library, step.id) > _LARGE_STEP
            done = self.run_long(title, move) if is_large else move(self.library)
        except Refused as refusal:
            self.refuse(refusal)
            return
        if done:
            self.moved_on.emit()
            self.announce(done._replace(label=f"{verb} “{done.label}”"))
            self.undone.emit(done.ids)
        else:
            self.say(f"Nothing to {title.lower()}.")

    def run_long(self, title: str, job: Callable[[Library], T]) -> T:
        """On a second thread, with progress and Cancel. The caller tells the screens."""
        from bedroll.gui.base.long_job import run_long_in

        return run_long_in(self.library, self.front(), title, job)

    def attempt(self, act: Callable[[], T]) -> T | None:
        """Run something that is no action, such as reading a file, and show its refusal."""
        try:
            return act()
        except Refused as refusal:
            self.refuse(refusal)
            return None

    def refuse(self, refusal: Refused) -> None:
        self.changed.emit(None)  # so that no control goes on showing what was not saved
        self.say(str(refusal), "bad")
        if isinstance(refusal, Damaged):
            self.damaged.emit(str(refusal))

    def say(self, text: str, tone: Tone = "muted") -> None:
        """Show a message in the window's bar and tell the dialog in front."""
        self.noticed.emit(text, tone)
        if dialog := QApplication.activeModalWidget():
            from bedroll.gui.widgets.dialog import Dialog

            if isinstance(dialog, Dialog):
                dialog.hear(text, tone)
        announce(self.front(), text, urgent=tone == "bad")

    def front(self) -> QWidget:
        """The dialog in front, or else the open record's place: the parent for a new dialog."""
        return QApplication.activeModalWidget() or self.page_stack or self.window
