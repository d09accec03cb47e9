"""Printing a campaign, a run sheet or a handout. PDF code loads on the preview's thread."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.campaign.handouts import Part
from bedroll.core.campaign.records import Note, Plan
from bedroll.core.files.user_files import write_file
from bedroll.core.pdf.documents import campaign
from bedroll.core.pdf.printout import Options
from bedroll.core.storage.library import Library
from bedroll.gui.base.long_job import run_long_in
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.library.pickers import choose_new_file
from bedroll.gui.printing.dialog import open_print_dialog
from bedroll.gui.printing.preview import Job, PreviewDialog
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, Option

_KINDS = {
    "party": ("Party sheet", "Everyone on one page, for the GM."),
    "chronicle": ("Chronicle", "Game sessions, recaps, notes and the dead."),
}


def _title(context: CampaignContext, what: str, secrets: bool) -> str:
    return f"{'GM only - ' if secrets else ''}{_KINDS[what][0]} - {context.handle.state.name}"


def print_sheets(context: CampaignContext) -> None:
    open_print_dialog(context.document, context.page, context.reader.party_ids())


class CampaignPrintDialog(PreviewDialog):
    """It never remembers that secrets were asked for."""

    def __init__(self, context: CampaignContext, what: str) -> None:
        super().__init__(context.document, context.page, f"Print {context.handle.state.name}")
        self._context, self._what = context, what
        self._kinds = {
            key: Option(title, text, partial(self._choose, key))
            for key, (title, text) in _KINDS.items()
        }
        about = "GM’s notes, characters’ secrets and all that is marked GM only."
        self._secrets = Check("The GM’s copy, with secrets", lambda _: self.refresh(), about=about)
        sheets = Button("Everyone’s sheets…", self._print_sheets, "printer")
        self.add_options("What", *self._kinds.values(), sheets)
        self.add_options("Paper", self.paper)
        self.add_options("For whom", self._secrets)
        text = Button(
            "Save as Markdown…", lambda: save_markdown(context, self, self._secrets.isChecked())
        )
        self._as_text = self.add_options("As text", text)

    def _print_sheets(self) -> None:
        self.accept()
        print_sheets(self._context)

    def _choose(self, what: str) -> None:
        self._what = what
        self.refresh()

    def refresh(self) -> None:
        for key, option in self._kinds.items():
            option.setChecked(key == self._what)
        self._as_text.setVisible(self._what == "chronicle")
        super().refresh()

    def job(self) -> Job:
        options = Options(self.paper.value, secrets=self._secrets.isChecked())
        id = self._context.handle.id
        title = _title(self._context, self._what, options.secrets)
        if self._what == "party":
            return Job(title, lambda library, _: campaign.party_sheet(library, id, options))
        return Job(title, lambda library, show: campaign.chronicle_pdf(library, id, options, show))


class RunSheetDialog(PreviewDialog):
    def __init__(self, context: CampaignContext, plan: str) -> None:
        super().__init__(context.document, context.page, "Print the run sheet")
        self._ids, self._name = (context.handle.id, plan), context.reader.part(plan, Plan).name
        self.add_options("Paper", self.paper)

    def job(self) -> Job:
        options = Options(self.paper.value)
        ids = self._ids
        title = f"GM only - Run sheet - {self._name}"
        return Job(title, lambda library, _: campaign.run_sheet_pdf(library, *ids, options))


def save_markdown(context: CampaignContext, parent: QWidget, secrets: bool) -> None:
    id, document = context.handle.id, context.document

    def save(path: Path) -> None:
        def write(library: Library) -> None:
            write_file(path, markdown(chronicle(library, id, secrets)).encode())

        run_long_in(context.library, parent, "Saving", write)
        document.changed.emit(None)  # Another program may have written meanwhile.
        document.say(f"Saved {path}.", "good")

    name = _title(context, "chronicle", secrets)
    choose_new_file(
        parent,
        "Save the chronicle",
        name,
        ".md",
        lambda path: document.attempt(partial(save, path)),
    )


class HandoutPrintDialog(PreviewDialog):
    def __init__(self, context: CampaignContext, note: str) -> None:
        super().__init__(context.document, context.page, "Print a handout")
        self._note = context.reader.part(note, Note)
        self._picture_only = Check("Only the picture", lambda _: self.refresh())
        self._picture_only.setChecked(self._note.handout == "picture")
        self.add_options("Paper", self.paper)
        self.add_options("What", self._picture_only).setVisible(bool(self._note.portrait))

    def job(self) -> Job:
        part: Part = "picture" if self._picture_only.isChecked() else "note"
        title = self._note.name if part == "note" else "Handout"
        id = self._note.id
        options = Options(self.paper.value)
        return Job(title, lambda library, _: campaign.handout_pdf(library, id, part, options))
