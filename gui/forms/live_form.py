"""Keeps a dialog in step with its form, and sends what the form's buttons give."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.views.answers import Answers
from bedroll.core.views.forms import Form, FormButton
from bedroll.core.views.offers import Offer, OpenMenu, SetAnswers
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer
from bedroll.gui.base.document import Document
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import show_menu
from bedroll.gui.widgets.dialog import Dialog


class FormHost(Protocol):
    document: Document

    @property
    def viewer(self) -> Viewer: ...

    def take(self, offer: Offer, anchor: QWidget | None = None) -> None: ...


class LiveForm(QObject):
    """A dialog that is drawn by hand makes one, and draws the `Form` that `show` is given.

    It is a child of the dialog, and closes it if what the form is about has gone.
    """

    def __init__(
        self, dialog: Dialog, opened: OpenForm, host: FormHost, show: Callable[[Form], object]
    ) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._opened = opened
        self._host = host
        self._show = show
        self._is_finishing = False
        host.document.changed.connect(self._changed)
        if opened.form.stays_open or opened.form.command is None:
            dialog.on_history_keys(host.document.undo, host.document.redo)

    @property
    def form(self) -> Form:
        return self._opened.form

    @property
    def answers(self) -> Answers:
        return self._opened.answers

    def answer(self, argument: str, answer: Any) -> None:
        """One question's answer: the text as typed, a tick, or what is chosen."""
        save_typing()  # or a command made from the form as it was would undo that typing
        try:
            command = self._opened.saving(argument, answer)
        except Refused as refusal:
            self._show(self.form)
            self._dialog.say(str(refusal), "bad")
            return
        if command:
            self._host.document.send(command)
        else:
            self._give({argument: answer})

    def _give(self, answers: Answers | Callable[[], Answers]) -> None:
        self._opened.viewer = self._host.viewer
        self._is_finishing = False
        try:
            self._opened.answer(answers)
        except Refused as refusal:
            self._update(self._opened.refresh)
            self._dialog.say(str(refusal), "bad")
        else:
            self._show(self.form)

    def take(self, offer: Offer, anchor: QWidget | None = None) -> None:
        """One of the form's own offers."""
        if isinstance(offer.action, SetAnswers):
            self._give(offer.action.answers)
        elif isinstance(offer.action, OpenMenu):
            lines = (one and (one.label, partial(self.take, one)) for one in offer.action.lines())
            show_menu(anchor or self._dialog, lines)
        else:
            self._host.take(offer, anchor)

    def press(self, button: FormButton | None = None) -> None:
        """One of the form's buttons, or the main one. It may raise `Refused`."""
        button = button or self.form.buttons[-1]
        if command := self._opened.command(button):
            self._is_finishing = True
            self._host.document.send(command, partial(self._finish, button))
            if self.form.stays_open:
                self._is_finishing = False
        else:
            self._finish(button)

    def _finish(self, button: FormButton) -> None:
        if self.form.stays_open and self.form.command:
            self._update(self._opened.start_afresh)
        else:
            self._dialog.accept()
        if button.then:
            self._host.take(button.then)

    def _changed(self) -> None:
        """The form's own command may take away what it is about, just before it closes."""
        if self._dialog.isVisible() and not self._is_finishing:
            self._update(self._opened.refresh)

    def _update(self, change: Callable[[], None]) -> None:
        self._is_finishing = False
        self._opened.viewer = self._host.viewer
        try:
            change()
        except Refused as refusal:
            self._dialog.dismiss()
            self._host.document.say(str(refusal))
        else:
            self._show(self.form)
