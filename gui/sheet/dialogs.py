"""The dialogs that characters of every game have."""

from typing import Any, assert_never

from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.base.games import game
from bedroll.core.sheet_text import markdown
from bedroll.core.views.sheet_dialogs import Export, Notebook, SheetDialog
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.library.exporting import open_export
from bedroll.gui.library.history import open_history
from bedroll.gui.notes.notebook import open_notebook
from bedroll.gui.sheet.journal import JournalDialog
from bedroll.gui.sheet.portrait import choose_portrait


def open_shared(
    handle: RecordHandle[Any], parent: QWidget, request: SheetDialog | Notebook | Export
) -> None:
    match request:
        case SheetDialog.PORTRAIT:
            choose_portrait(handle, parent)
        case Notebook(page):
            open_notebook(handle, parent, page)
        case SheetDialog.JOURNAL:
            JournalDialog(handle, parent).open()
        case SheetDialog.HISTORY:
            open_history(handle.document, parent, handle.id)
        case Export():
            open_export(handle.document, parent, handle.id)
        case SheetDialog.COPY_MARKDOWN:
            character = handle.state
            QApplication.clipboard().setText(markdown(game(character.game).describe(character)))
            handle.document.say(f"Copied {character.name} as Markdown.", "good")
        case _:
            assert_never(request)
