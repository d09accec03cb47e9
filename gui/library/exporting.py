"""Exporting a character, a campaign or the whole library to one file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.audience import GM, TABLE, Audience, player
from bedroll.core.base.names import distinct_names
from bedroll.core.exchange.answers import note_sent, who_has_answered
from bedroll.core.exchange.export_choices import audiences, export_name, exported_ids
from bedroll.core.exchange.exporting import SUFFIX, export
from bedroll.core.files.user_files import write_file
from bedroll.core.homebrew import installed_packs
from bedroll.core.storage.library import Library
from bedroll.gui.base.document import Document
from bedroll.gui.base.long_job import run_long_in
from bedroll.gui.library.pickers import choose_new_file
from bedroll.gui.widgets.choices import Check, DropDown, Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, form
from bedroll.gui.widgets.text import Label

_CAMPAIGN_FORMS = {
    "table": (
        "The players’ copy",
        "No notebooks, GM’s notes, characters’ secrets or anything marked GM only.",
    ),
    "gm": ("The GM’s whole copy", "Everything, secrets included. Not for players’ eyes."),
}
_FORMS = {
    "table": ("A copy to share", "No notebooks, True Names, GM’s notes or other secrets."),
    "player": (
        "Their player’s copy",
        "With their notebook and True Name, but none of the GM’s secrets.",
    ),
    "gm": ("The whole copy", "With every secret, the GM’s included."),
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
        is_campaign = bool(entry and entry.kind == "campaign")
        forms = _CAMPAIGN_FORMS if is_campaign else _FORMS
        self._options = {
            audience: Option(*forms[audience.role], partial(self._choose, audience))
            for audience in audiences(document.library, entry)
        }
        members = document.library.listed("character", campaign=id) if is_campaign else []
        names = distinct_names(members)
        readers = [(player(id), f"{name}’s player alone") for id, name in names.items()]
        self._reader = DropDown("For", [(TABLE, "All the players"), *readers], self._choose)
        self._reader_hint = Label("", "small", "muted", wrap=True)
        self._journal = Check("Include the journal of rolls and changes", checked=entry is None)
        shared, *others = self._options.values()
        self.add(shared)
        if readers:
            self.add(form(("For", self._reader)), self._reader_hint)
        self.add(*others)
        if not is_campaign:
            self.add(self._journal)
        elif answers := who_has_answered(document.library, id or ""):
            self.add(Label(answers, "small", "muted", wrap=True))
        self.add(STRETCH)
        self.add_cancel()
        self.add_button("Save as…", self._ask_where, primary=True)
        # Everything is exported to move a library, which must not lose its secrets unnoticed.
        self._choose(TABLE if entry else GM)

    def _choose(self, audience: Audience) -> None:
        self._audience = audience
        checked = audience if audience in self._options else TABLE
        for one, option in self._options.items():
            option.setChecked(one == checked)
        self._reader.show_state(TABLE if audience == GM else audience)
        self._reader_hint.setText(
            "It also holds their own notebook and True Name. Send it to no one else."
            if audience.character
            else "Choose one player to send them their notebook, with what they wrote on a phone."
        )

    def _ask_where(self) -> None:
        journal = self._journal.isChecked()
        job = partial(export_name, entry=self._entry, audience=self._audience, journal=journal)
        name = run_long_in(self._document.library, self, "Exporting", job)
        choose_new_file(
            self, "Export", name, SUFFIX, lambda path: self.attempt(lambda: self._save(path))
        )

    def _save(self, path: Path) -> None:
        left_out = [] if self._entry else list(installed_packs.problems(self._document.library))
        journal = self._journal.isChecked()

        def job(library: Library) -> None:
            ids = exported_ids(library, self._entry)
            data = export(library, ids, self._audience, journal=journal, problems=left_out)
            write_file(path, data)
            note_sent(library, ids, self._audience)

        run_long_in(self._document.library, self, "Exporting", job)
        if left_out:
            self.say(f"Saved {path.name}, but not everything is in it. {left_out[0]}")
        else:
            self.accept()
            self._document.say(f"Saved {path}.", "good")
