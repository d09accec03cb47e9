"""Importing files: at once, unless something in them conflicts with what is here."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import Stopped
from bedroll.core.base.text import listed, sentences
from bedroll.core.exchange.answers import after_import
from bedroll.core.exchange.bundle import ImportBundle, read_files
from bedroll.core.exchange.candidates import ImportCandidate
from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.exporting import SUFFIX
from bedroll.core.exchange.importing import import_bundle, import_if_settled
from bedroll.core.exchange.review import review
from bedroll.core.files.validation import BadFile
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.kinds import WHOLE_KINDS, is_part
from bedroll.core.storage.library import Done, Library
from bedroll.gui.base.document import Document
from bedroll.gui.base.long_job import run_long_in
from bedroll.gui.library.import_dialogs import ChoosingDialog, ImportedDialog, changes_something
from bedroll.gui.library.pickers import choose_files
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH
from bedroll.gui.widgets.text import Callout


def choose_imports(parent: QWidget, then: Callable[[list[Path]], object]) -> None:
    patterns = f"*{SUFFIX} *.json *.pdf *.toml *.txt *.md *.markdown"
    choose_files(parent, "Import", f"Exports, sheets, packs and Markdown ({patterns})", then)


def import_files(document: Document, parent: QWidget, paths: Sequence[Path]) -> None:
    """An import that changed a record here is followed by a list of what it changed."""
    save_typing()

    def job(library: Library) -> tuple[ImportBundle, list[ImportCandidate], Done | None]:
        bundle = read_files(paths, partial(content, library))
        return bundle, *import_if_settled(library, bundle, Choices())

    try:
        bundle, candidates, done = run_long_in(document.library, parent, "Importing", job)
        if not all(candidate.is_settled(Choices()) for candidate in candidates):
            _ask(document, parent, bundle, candidates)
            return
        _announce(document, bundle, candidates, done)
        if done and any(map(changes_something, candidates)):
            again = partial(_choose_again, document, parent, bundle, done)
            answers = after_import(document.library, candidates)
            ImportedDialog(parent, bundle, candidates, again, answers).open()
        elif bundle.notices:
            _tell(parent, "About this import", [Callout(one) for one in bundle.notices])
    except Stopped as stopped:
        document.say(str(stopped))
    except Refused as refusal:
        problems = refusal.problems if isinstance(refusal, BadFile) else (str(refusal),)
        _tell(parent, "Nothing was imported", [Callout(one, "bad") for one in problems[:4]])


def _tell(parent: QWidget, title: str, messages: Sequence[Callout]) -> None:
    dialog = Dialog(parent, title, width=540)
    dialog.add(*messages, STRETCH)
    dialog.add_button("Close", primary=True)
    dialog.open()


def _review(
    document: Document, parent: QWidget, bundle: ImportBundle, choices: Choices
) -> list[ImportCandidate]:
    job = partial(review, bundle=bundle, choices=choices)
    return run_long_in(document.library, parent, "Comparing", job)


def _ask(
    document: Document, parent: QWidget, bundle: ImportBundle, found: Sequence[ImportCandidate]
) -> None:
    def finish(candidates: Sequence[ImportCandidate], choices: Choices) -> None:
        job = partial(import_bundle, bundle=bundle, reviewed=candidates, choices=choices)
        done = run_long_in(document.library, dialog, "Importing", job)
        _announce(document, bundle, candidates, done)

    def again(choices: Choices) -> list[ImportCandidate]:
        return _review(document, dialog, bundle, choices)

    dialog = ChoosingDialog(parent, bundle, found, again, finish)
    dialog.open()


def _choose_again(document: Document, parent: QWidget, bundle: ImportBundle, done: Done) -> None:
    if document.library.undo_label() != done.label:
        raise Refused("The library has changed since. Undo back to before the import first.")
    document.undo()
    _ask(document, parent, bundle, _review(document, parent, bundle, Choices()))


def _announce(
    document: Document,
    bundle: ImportBundle,
    candidates: Sequence[ImportCandidate],
    done: Done | None,
) -> None:
    listing = {entry.id: entry for kind in WHOLE_KINDS for entry in document.library.listed(kind)}
    ids = done.ids if done else [candidate.record.id for candidate in candidates]
    whole = [listing[id] for id in ids if id in listing]
    if done:
        document.changed.emit(None)
    if pages := [entry for entry in whole if entry.kind != "pack"]:
        document.opened.emit(min(pages, key=lambda entry: entry.kind != "campaign").id)
    names = [entry.name for entry in whole]
    what = listed(names) if 0 < len(names) <= 4 else listed(bundle.files[:4])
    said = f"Imported {what}." if done else "All of that is here already."
    if waiting := dict.fromkeys(file.name for one in candidates for file in one.put_off):
        said = sentences(said if done else "", f"Not imported yet: {listed(list(waiting)[:4])}")
    if binned := [one for one in candidates if one.in_bin and not is_part(one.record.kind)]:
        said += f" Left in the bin: {listed(one.record.name for one in binned[:4])}."
    document.say(sentences(said, after_import(document.library, candidates)), "good")
