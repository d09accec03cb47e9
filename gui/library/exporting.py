"""Exporting a character, a campaign or the whole library to one file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.library.exporting import SUFFIX, everything, export
from bedroll.core.library.files import write_file
from bedroll.gui.document import Document
from bedroll.gui.library.parts import busy
from bedroll.gui.library.pickers import choose_new_file
from bedroll.gui.widgets.choices import Check, Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH

_FORMS = {
    "campaign": {
        True: ("The GM’s whole copy", "Everything, secrets included. Not for players’ eyes."),
        False: ("The players’ copy", "No True Names, GM’s notes or anything else marked GM only."),
    },
    "other": {
        True: ("The whole copy", "With any True Names and GM’s notes. For you or your GM."),
        False: ("A copy to share", "No True Names, GM’s notes or other secrets."),
    },
}


def open_export(document: Document, parent: QWidget, id: str | None = None) -> None:
    """Export one character or campaign or, with no `id`, everything."""
    ExportDialog(document, parent, id).open()


class ExportDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget, id: str | None) -> None:
        entry = document.library.entry(id) if id else None
        title = f"Export {entry.name if entry else 'everything'}"
        super().__init__(parent, title, "One file that Bedroll can import on any computer.")
        self._document, self._entry = document, entry
        self._campaign = bool(entry and entry.kind == "campaign")
        self._options = {
            secrets: Option(name, text, partial(self._choose, secrets))
            for secrets, (name, text) in _FORMS["campaign" if self._campaign else "other"].items()
        }
        self._journal = Check("Include the journal of rolls and changes", checked=entry is None)
        self.add(*self._options.values(), *([self._journal] if not self._campaign else []), STRETCH)
        self.add_button("Cancel")
        self.add_button("Save as…", self._ask_where, primary=True)
        self._choose(not self._campaign)

    def _choose(self, secrets: bool) -> None:
        self._secrets = secrets
        for form, option in self._options.items():
            option.setChecked(form == secrets)

    def _ask_where(self) -> None:
        name = self._entry.name if self._entry else "Bedroll library"
        if self._campaign:  # First, so that a long name never crowds it out.
            name = f"{'GM only' if self._secrets else 'For players'} - {name}"
        choose_new_file(
            self, "Export", name, SUFFIX, lambda path: self.attempt(lambda: self._save(path))
        )

    def _save(self, path: Path) -> None:
        library = self._document.library
        left_out: list[str] = []
        with busy():
            ids = [self._entry.id] if self._entry else everything(library)
            journal = self._journal.isChecked()
            data = export(library, ids, secrets=self._secrets, journal=journal, problems=left_out)
            write_file(path, data)
        if left_out:
            self.say(f"Saved {path.name}, but not everything is in it. {left_out[0]}")
        else:
            self.accept()
            self._document.say(f"Saved {path}.", "good")
