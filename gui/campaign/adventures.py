"""Bringing an adventure into a campaign, and sending its writing out as a folder."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from os.path import commonprefix
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.adventures.exporting import adventures, export_folder
from bedroll.core.adventures.importing import (
    QUESTIONS,
    Arrival,
    Imported,
    Keep,
    import_adventures,
    told,
)
from bedroll.core.adventures.reading import Adventure, read_adventure
from bedroll.core.audience import GM, TABLE, Audience
from bedroll.core.base.errors import Refused
from bedroll.core.base.names import distinct_names
from bedroll.core.base.progress import Stopped
from bedroll.core.base.text import capital, counted, lines, shorten
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.files.user_files import file_name
from bedroll.core.notes.links import Links
from bedroll.core.storage.library import Library
from bedroll.gui.base.document import Document
from bedroll.gui.base.long_job import run_long, run_long_in
from bedroll.gui.library.pickers import choose_files, choose_folder
from bedroll.gui.notes.parts import open_target
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.choices import DropDown, Option, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, form, row
from bedroll.gui.widgets.text import Callout, Elided, Label

_KEEP: list[tuple[Keep, str]] = [
    ("mine", "Keep mine"),
    ("theirs", "Take the file’s"),
    ("both", "Both"),
]
_MOST_ASKED = 25
_MOST_DIFFERENCES = 3
_READERS = {
    GM: ("For a GM", "All of it, with what is hidden and its comments. Not for players’ eyes."),
    TABLE: ("For the players", "Only what they may read."),
}


def choose_adventure(document: Document, parent: QWidget, campaign: str, *, folder: bool) -> None:
    bring = partial(bring_in, document, parent, campaign)
    if folder:
        choose_folder(parent, "Bring in an adventure’s folder", lambda path: bring([path]))
    else:
        choose_files(parent, "Bring in Markdown", "Markdown (*.md *.markdown *.txt)", bring)


def drop(document: Document, parent: QWidget, campaign: str | None, paths: Sequence[Path]) -> None:
    """If it was not dropped on a campaign, ask which is meant."""
    if campaign:
        bring_in(document, parent, campaign, paths)
        return
    campaigns = document.library.listed("campaign")
    if not campaigns:
        document.say("An adventure goes in a campaign. Start one, and drop it there.", "warn")
        return
    dialog = Dialog(parent, f"Bring in {shorten(paths[0].name, 40)}", "Which campaign is it for?")

    def pick(id: str) -> None:
        dialog.accept()
        bring_in(document, parent, id, paths)

    for id, name in distinct_names(campaigns).items():
        dialog.add(Option(name, on_click=partial(pick, id)))
    dialog.add(STRETCH)
    dialog.add_button("Cancel")
    dialog.open()


def bring_in(document: Document, parent: QWidget, campaign: str, paths: Sequence[Path]) -> None:
    """At once, unless it would write over a note that was edited here or is revealed."""
    save_typing()

    def store(read: Sequence[Adventure], keep: Mapping[str, Keep], otherwise: Keep | None) -> None:
        def job(library: Library) -> Imported:
            return import_adventures(CampaignReader(library, campaign), read, keep, otherwise)

        imported = run_long_in(document.library, parent, "Importing", job)
        if imported.unanswered:
            links = Links(document.library, campaign)
            again = partial(_attempt, document, parent, store, read)
            _AskingDialog(parent, imported.unanswered, links, again).open()
            return
        document.changed.emit(None)
        here = (one.theirs.id for one in imported.arrivals if document.library.entry(one.theirs.id))
        open_target(document, next(here, campaign))
        document.say(told(read, imported), "good")
        if notices := [notice for one in read for notice in one.notices]:
            _tell(parent, "About this import", [Callout(one) for one in notices[:8]])

    def read_and_store() -> None:
        read = run_long(parent, "Reading", lambda: list(map(read_adventure, paths)))
        store(read, {}, None)

    _attempt(document, parent, read_and_store)


def _attempt(document: Document, parent: QWidget, job: Callable[..., None], *given: object) -> None:
    try:
        job(*given)
    except Stopped as stopped:
        document.say(str(stopped))
    except Refused as refusal:
        _tell(parent, "Nothing was imported", [Callout(str(refusal), "bad")])


def _tell(parent: QWidget, title: str, messages: Sequence[Callout]) -> None:
    dialog = Dialog(parent, title, width=540)
    dialog.add(*messages, STRETCH)
    dialog.add_button("Close", primary=True)
    dialog.open()


class _AskingDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        asking: Sequence[Arrival],
        links: Links,
        then: Callable[[Mapping[str, Keep], Keep], object],
    ) -> None:
        intro = (
            f"It would change {counted(len(asking), 'note')} that you may want as they are here."
        )
        super().__init__(parent, "Import it again", intro, width=620)
        self._then = then
        self._choices: dict[str, Segmented[Keep]] = {}
        self._all = Segmented("For all of them", _KEEP, self._set_all)
        if asking[1:]:
            self.add(row(Label("For all of them", "strong"), STRETCH, self._all))
        for one in asking[:_MOST_ASKED]:
            choice = self._choices[one.source] = Segmented(one.theirs.name, _KEEP)
            about = lines(f"{capital(QUESTIONS[one.status])}.", *_differences(one, links))
            head = row((Elided(one.theirs.name, "strong"), 1), choice)
            self.add(Surface(column(head, Label(about, "small", "muted", wrap=True), margins=10)))
        if more := len(asking[_MOST_ASKED:]):
            self.add(Label(f"The other {more:,} go as you choose for all of them.", tone="muted"))
        self.add(STRETCH)
        self._all.show_state("mine")
        self._set_all("mine")
        self.add_button("Cancel")
        self.add_button("Import", self._finish, primary=True)

    def _set_all(self, keep: Keep) -> None:
        for choice in self._choices.values():
            choice.show_state(keep)

    def _finish(self) -> None:
        keep = {source: choice.value for source, choice in self._choices.items()}
        otherwise = self._all.value
        self.accept()
        self._then(keep, otherwise)


def _differences(arrival: Arrival, links: Links) -> list[str]:
    """The first few lines that only one of the two has."""
    mine, theirs = (
        f"{one.name}\n{one.search_text()}".splitlines() if one else []
        for one in (arrival.mine, arrival.theirs)
    )
    here = [links.plain(line) for line in _not_in(mine, theirs)]
    there = [links.plain(line) for line in _not_in(theirs, mine)]
    return [
        *(f"Only here: {_where_it_differs(line, there)}" for line in here),
        *(f"Only in the file: {_where_it_differs(line, here)}" for line in there),
    ]


def _not_in(own: Sequence[str], other: Sequence[str]) -> list[str]:
    shared = set(other)
    return [line for line in own if line.strip() and line not in shared][:_MOST_DIFFERENCES]


def _where_it_differs(line: str, others: Sequence[str]) -> str:
    """A paragraph is shown from a few words before it parts from the one most like it."""
    alike = max((len(commonprefix([line, other])) for other in others), default=0)  # noqa: RUF071
    start = line.rfind(" ", 0, max(0, alike - 25)) + 1
    return shorten(f"…{line[start:]}" if start else line, 100)


class SendingDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget, campaign: str, adventure: str) -> None:
        intro = (
            "A folder of Markdown and pictures, without the party or its history. "
            "Drop it on another campaign, send it to another GM, or open it in Obsidian."
        )
        super().__init__(parent, "Save as a folder", intro, width=500)
        self._document = document
        self._reader = CampaignReader(document.library, campaign)
        names = [
            ("", "All the campaign’s writing"),
            *((one, one) for one in adventures(self._reader)),
        ]
        self._what = DropDown("What", names)
        self._what.show_state(adventure.split("/")[0].strip())
        self._options = {
            audience: Option(*words, partial(self._choose, audience))
            for audience, words in _READERS.items()
        }
        self.add(form(("What", self._what)), *self._options.values(), STRETCH)
        self.add_button("Cancel")
        self.add_button("Choose where…", self._ask_where, primary=True)
        self._choose(GM)

    def _choose(self, audience: Audience) -> None:
        self._audience = audience
        for one, option in self._options.items():
            option.setChecked(one == audience)

    def _ask_where(self) -> None:
        choose_folder(self, "Save it in", lambda path: self.attempt(partial(self._save, path)))

    def _save(self, place: Path) -> None:
        """In a new folder there, named for what it holds and for whom."""
        adventure = self._what.value or ""
        whose = "GM only" if self._audience == GM else "For players"
        name = file_name(f"{whose} - {adventure or self._reader.campaign.name}", "")
        paths = (place / (f"{name} {number}" if number > 1 else name) for number in count(1))
        path = next(one for one in paths if not one.exists())

        def job(library: Library) -> str:
            reader = CampaignReader(library, self._reader.id)
            return export_folder(reader, self._audience, path, adventure)

        held = run_long_in(self._document.library, self, "Saving", job)
        self.accept()
        self._document.say(f"Saved {held} in {path}.", "good")
