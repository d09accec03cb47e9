"""The bar along the bottom: what just happened, undo, and whose dice are rolled."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import counted, shorten
from bedroll.core.table.undo import redo_label, undo_label
from bedroll.gui.base.document import Document
from bedroll.gui.theme.colors import Tone
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.keys import as_labelled
from bedroll.gui.widgets.layout import Surface, boxed, column, row
from bedroll.gui.widgets.text import Callout, Elided, set_shown, tip


def history_label(verb: str, label: str | None) -> str:
    return f"{verb} “{shorten(label, 70)}”" if label else verb


class StatusBar(Surface):
    def __init__(
        self, document: Document, set_own_dice: Callable[[bool], object], find: Callable[[], object]
    ) -> None:
        self._document = document
        self.message = Elided("", "small", "muted")
        self.notice = Callout()
        self._undo = Button("Undo", document.undo, "undo-2", "link")
        self._redo = Button("Redo", document.redo, "redo-2", "link")
        self._undo.repeats = self._redo.repeats = True
        choices = [(False, "Roll for me"), (True, "My own dice")]
        self.dice = Segmented("Whose dice", choices, set_own_dice)
        tip(self.dice, "Hold Shift to use the other kind for one roll.")
        finder = icon_button(
            "search", f"Find a character, action or rule ({as_labelled('Ctrl+K')})", find
        )
        self._unsaved: QWidget | None = None
        self._warning = Callout(tone="bad")
        news = (self.message, 1), (self.notice, 1)
        self._next_undo = Elided("", "small", "muted")
        line = row(self._undo, self._redo, *news, (self._next_undo, 1), self.dice, finder, gap=6)
        self._lines = column(line, gap=4, margins=(8, 3, 8, 3))
        super().__init__(self._lines, "card", None, radius=0)
        self.dice.show_state(document.own_dice)
        self.show_history()
        document.noticed.connect(self._say)
        document.unsaved_changed.connect(self._show_unsaved)

    def _say(self, text: str, tone: Tone) -> None:
        """One goes before the other comes: side by side they would wrap, and jolt the page."""
        if tone == "muted":
            self.notice.say("")
            self.message.setText(shorten(text, 300))
            set_shown(self.message, True)
            set_shown(self._next_undo, bool(self._next_undo.text()))
        else:
            self.message.say("")
            set_shown(self._next_undo, False)
            self.notice.say(shorten(text, 600), tone)

    def show_history(self) -> None:
        library = self._document.library
        for button, label in (self._undo, undo_label(library)), (self._redo, redo_label(library)):
            button.setEnabled(label is not None)
            tip(button, history_label(button.label, label))
        # Where it is not the last thing that happened, it is said without being asked.
        label = undo_label(library)
        is_older = label not in (None, library.undo_label())
        self._next_undo.setText(history_label("Undo takes back", label) if is_older else "")
        set_shown(self._next_undo, is_older and self.notice.isHidden())

    def _show_unsaved(self) -> None:
        document = self._document
        if self._unsaved is None:
            retry = Button("Try again", document.retry, kind="primary", small=True)
            discard = Button("Discard", document.discard_unsaved, small=True)
            self._unsaved = boxed(row((self._warning, 1), retry, discard))
            self._lines.insertWidget(0, self._unsaved)
        self._warning.say(f"Waiting to be saved: {counted(len(document.unsaved), 'change')}.")
        self._unsaved.setVisible(bool(document.unsaved))
