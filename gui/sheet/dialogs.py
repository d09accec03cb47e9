"""The dialogs that characters of every game have."""

from typing import Any, assert_never

from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.base.games import game
from bedroll.core.character import Character
from bedroll.core.exchange.players_copy import copied_whole
from bedroll.core.sheet_text import markdown
from bedroll.core.views.dialogs import Export, Notebook, Rulings, SheetDialog
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.library.exporting import open_export
from bedroll.gui.library.history import open_history
from bedroll.gui.notes.notebook import open_notebook
from bedroll.gui.sheet.house_rules import open_house_rules
from bedroll.gui.sheet.journal import JournalDialog
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import form
from bedroll.gui.widgets.text_fields import NotesField, TextField


def open_shared(
    handle: RecordHandle[Any], parent: QWidget, request: SheetDialog | Notebook | Rulings | Export
) -> None:
    match request:
        case SheetDialog.IDENTITY:
            _open_identity(handle, parent)
        case Rulings(ids):
            open_house_rules(handle, parent, ids)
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


def _open_identity(handle: RecordHandle[Character], parent: QWidget) -> None:
    is_gm = copied_whole(handle.document.library, handle.state) is None
    dialog = Dialog(parent, "Name, player and GM’s notes" if is_gm else "Name and player")
    name = TextField("Name", handle.setter("Name", "name"), required=True)
    player = TextField("Player", handle.setter("Player", "player"))
    secret = "Kept off printouts and players’ copies."
    notes = NotesField("GM’s notes", handle.setter("GM’s notes", "gm_notes"), secret, lines=5)
    dialog.add(
        form(("Name", name), ("Player", player), *([("GM’s notes", notes)] if is_gm else []))
    )
    dialog.add_button("Done", primary=True)

    def show(character: Character) -> None:
        name.show_state(character.name)
        player.show_state(character.player)
        notes.show_state(character.gm_notes)

    handle.watch(dialog, show)
    dialog.open()
