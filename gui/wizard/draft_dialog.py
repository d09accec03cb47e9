"""What the wizard and copying from paper share: a draft that is saved at each change."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model
from bedroll.core.character import Character
from bedroll.core.commands.command import Command
from bedroll.core.commands.creating import create
from bedroll.core.storage.drafts import DraftFile
from bedroll.core.views.wizard import DraftSummary
from bedroll.gui.base.document import Document
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.wizard.preview import Preview

D = TypeVar("D", bound=Model)
Then = Callable[[str], object] | None
"""Is given the id of a character, once it is made."""


class DraftDialog(Dialog, Generic[D]):
    """Makes a character from one frozen draft, which is described beside the questions.

    Call `resume` once it is built. The draft is stored, so give its new fields defaults.
    """

    then: Then = None

    def __init__(
        self, document: Document, parent: QWidget, title: str, file: str, blank: D, **size: Any
    ) -> None:
        super().__init__(parent, title, **size)
        self._document, self._file = document, DraftFile(document.library.folder, file)
        self.draft = self._blank = blank
        self.place = 0
        """The place of the open step, where there are steps."""
        self._discarded: tuple[D, int] | None = None
        self._preview = Preview()
        self.frame.addWidget(self._preview)
        self._over = Button("Start over", self._start_over, "rotate-ccw", "quiet")
        self.footer.insertWidget(0, self._over)

    def show_draft(self) -> DraftSummary:
        """Show the draft at its place, and describe it."""
        raise NotImplementedError

    @property
    def is_started(self) -> bool:
        return self.draft != self._blank

    def resume(self) -> None:
        try:
            if saved := self._file.load(type(self._blank)):
                self.draft, self.place = saved.draft, saved.step
        except Refused as refusal:
            self.say(str(refusal), "bad")
        self._refresh()

    def update_draft(self, change: Callable[[D], D]) -> None:
        try:
            self.draft = change(self.draft)
            self.say("")
        except Refused as refusal:
            self.say(str(refusal), "bad")
        self.save()

    def put(self, field: str, value: object) -> None:
        self.update_draft(lambda draft: draft.but(**{field: value}))

    def save(self) -> None:
        """Show the draft and store it."""
        if self.is_started:
            self._discarded = None
        summary = self._refresh()
        try:
            if self.is_started:
                self._file.save(summary.name, self.place, self.draft)
            else:
                self._file.delete()
        except Refused as refusal:
            self.say(str(refusal), "bad")

    def _refresh(self) -> DraftSummary:
        summary = self.show_draft()
        self._preview.show_state(summary)
        self._over.set_label("Undo starting over" if self._discarded else "Start over")
        self._over.setVisible(bool(self._discarded) or self.is_started)
        return summary

    def _start_over(self) -> None:
        save_typing()
        now = self.draft, self.place
        self.draft, self.place = self._discarded or (self._blank, 0)
        self._discarded = now
        self.say("")
        self.save()
        self.focus_first()

    def make(self, character: Character) -> None:
        def made() -> None:
            self._document.attempt(self._file.delete)
            self.accept()
            self.deleteLater()
            self._document.opened.emit(character.id)
            if self.then:
                self.then(character.id)

        self._document.send(Command.of(create, "", character), made)

    def done(self, result: int) -> None:
        super().done(result)
        self._document.drafts_changed.emit()
