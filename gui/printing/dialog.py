"""Printing character sheets and blank ones."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from bedroll.core.audience import gm_or_table
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.text import counted, shorten
from bedroll.core.exchange.exporting import marked_name
from bedroll.core.pdf.documents import sheets
from bedroll.core.pdf.printout import Options
from bedroll.core.storage.library import Library
from bedroll.gui.base.document import Document
from bedroll.gui.printing.preview import Job, MakePrintout, PreviewDialog
from bedroll.gui.widgets.choices import Check, DropDown
from bedroll.gui.widgets.text import Label

# Each option's label and tooltip.
_SWITCHES = {
    "reference": ("Rules on the back", "A page of rules with this character's own numbers."),
    "cards": ("Cards to cut out", "One for each weapon, spell and ability."),
    "fillable": ("Fillable", "Numbers, boxes and empty lines become fields in a PDF reader."),
    "two_sided": ("For two-sided printing", "Empty pages give each character a fresh leaf."),
    "secrets": ("True Names and GM notes", "On the pages, and in the attached copy."),
    "journal": ("The journal", "On the pages, and in the attached copy."),
    "notebook": ("The notebook", "The player's own pages, after the sheet."),
}
_PRIVATE = ("secrets", "journal", "notebook")
"""Never remembered, so that they are not handed to a player by mistake."""
_MOST_CHECKED = 200
_FOR_BLANKS = ("reference", "fillable")


def open_print_dialog(
    document: Document, parent: QWidget | None, character_ids: Sequence[str]
) -> "SheetsDialog":
    """Start with these characters or, with none, with a blank sheet."""
    dialog = SheetsDialog(document, parent, character_ids)
    dialog.open()
    return dialog


class SheetsDialog(PreviewDialog):
    def __init__(self, document: Document, parent: QWidget | None, ids: Sequence[str]) -> None:
        super().__init__(document, parent, "Print")
        self._groups = _groups(document.library, ids)
        choices = [(key, shorten(title, 40)) for key, (title, _) in self._groups.items()]
        blanks = [(id, f"Blank: {listing.title}") for id, listing in GAMES.items()]
        order = choices + blanks if ids else blanks + choices
        self._what = DropDown("What to print", order, lambda _: self.refresh())
        self._switches = {name: self._switch(name) for name in _SWITCHES}

        usual = (check for name, check in self._switches.items() if name not in _PRIVATE)
        self.add_options("Sheets", self._what)
        self.add_options("Paper", self.paper)
        self.add_options("Pages", *usual)
        backup = "The PDF is also a backup: drop it on Bedroll to bring its characters back."
        self._private = self.add_options(
            "Also include",
            *(self._switches[name] for name in _PRIVATE),
            Label(backup, "small", "muted", wrap=True),
        )

    def _switch(self, name: str) -> Check:
        def toggled(on: bool) -> None:
            if name not in _PRIVATE:
                self.settings.set(f"print/{name}", on)
            self.refresh()

        text, about = _SWITCHES[name]
        on = self.settings.get(f"print/{name}", getattr(Options(), name))
        return Check(text, toggled, on, about=about)

    def refresh(self) -> None:
        blank = self._what.value in GAMES
        for name, check in self._switches.items():
            check.setEnabled(not blank or name in _FOR_BLANKS)
        self._private.setVisible(not blank)
        if not blank:
            self._name_secrets(self._groups[self._what.value][1]())
        super().refresh()

    def _name_secrets(self, ids: Sequence[str]) -> None:
        """Not every game has True Names."""
        entries = filter(None, map(self.document.library.entry, ids[:_MOST_CHECKED]))
        kinds = (game(id).character for id in {entry.game for entry in entries})
        named = len(ids) > _MOST_CHECKED or any("true_name" in kind.secrets for kind in kinds)
        self._switches["secrets"].set_label(_SWITCHES["secrets"][0] if named else "GM notes")

    def job(self) -> Job:
        switched = {name: check.isChecked() for name, check in self._switches.items()}
        options, chosen = Options(self.paper.value, **switched), self._what.value
        if chosen in GAMES:
            return Job(
                f"{GAMES[chosen].title} sheet", lambda *_: sheets.blank_sheet(chosen, options)
            )
        title, listed = self._groups[chosen]
        ids = listed()
        # The first time, even one character's front is worth showing before the rest is made.
        front = options._replace(reference=False, cards=False, journal=False, notebook=False)
        start = _sheets(ids[:1], front) if len(ids) > 1 or not self.view.pages else None
        return Job(marked_name(title, gm_or_table(options.secrets)), _sheets(ids, options), start)


_Group = tuple[str, Callable[[], Sequence[str]]]
"""A set of characters: its title, and what lists their ids once it is chosen."""


def _groups(library: Library, ids: Sequence[str]) -> dict[str, _Group]:
    def everyone() -> list[str]:
        return [one.id for one in library.listed("character")]

    groups: dict[str, _Group] = {}
    first = library.entry(ids[0]) if ids else None
    if first:
        title = first.name if len(ids) == 1 else counted(len(ids), "character")
        groups["chosen"] = (title, lambda: ids)
    if first and first.campaign and (campaign := library.entry(first.campaign)):
        living = library.listed("character", campaign=campaign.id, status="alive")
        party = [one.id for one in living]
        if party and set(party) != set(ids):
            groups["party"] = (f"The party of {campaign.name}", lambda: party)
        elif party[1:]:
            groups["chosen"] = (f"The party of {campaign.name}", lambda: ids)
    if (count := library.count("character")) > len(ids):
        title = f"All {count:,} characters" if count > 1 else library.listed("character")[0].name
        groups["all"] = (title, everyone)
    return groups


def _sheets(ids: Sequence[str], options: Options) -> MakePrintout:
    return lambda library, progress: sheets.character_sheets(library, ids, options, progress)
