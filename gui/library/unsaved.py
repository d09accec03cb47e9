"""Closing the window while changes still wait for the disk."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.base.text import counted
from bedroll.core.files.user_files import write_file
from bedroll.core.notes.unsaved_text import unsaved_text
from bedroll.gui.base.document import Document
from bedroll.gui.library.pickers import choose_new_file
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, row
from bedroll.gui.widgets.text_fields import NotesField


class UnsavedDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget, close: Callable[[], object]) -> None:
        waiting = counted(len(document.unsaved), "change")
        intro = f"The library would not take {waiting}. Keep what you wrote before you quit."
        super().__init__(parent, "Not everything is saved", intro, width=560, height=400)
        self._document, self._close = document, close
        self._text = unsaved_text(document.library, [one.job for one in document.unsaved.values()])
        shown = NotesField("Not saved", lambda _: None, lines=6)
        shown.setReadOnly(True)
        shown.show_state(self._text)
        copy = Button("Copy", self._copy, "copy")
        elsewhere = Button("Save it elsewhere…", self._ask_where, "save")
        self.add((shown, 1), row(copy, elsewhere, STRETCH))
        self.add_button("Quit without it", self._quit)
        self.add_button("Keep Bedroll open")
        self.add_button("Try again", self._retry, primary=True)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text)
        self.say("Copied. Paste it somewhere before you quit.", "good")

    def _ask_where(self) -> None:
        def save(path: Path) -> None:
            write_file(path, self._text.encode(errors="replace"))
            self.say(f"Saved {path}.", "good")

        choose_new_file(
            self,
            "Save elsewhere",
            "Not saved",
            ".txt",
            lambda path: self.attempt(lambda: save(path)),
        )

    def _retry(self) -> None:
        self._document.retry()
        if not self._document.unsaved:
            self._quit()

    def _quit(self) -> None:
        self._document.discard_unsaved()
        self.accept()
        self._close()
