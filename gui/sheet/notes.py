"""The notes on a sheet."""

from functools import partial
from typing import Generic

from bedroll.core.character import C
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.core.views.sheet_dialogs import Notebook
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import Card
from bedroll.gui.widgets.text_fields import NotesField


class Notes(Card, Generic[C]):
    def __init__(self, handle: RecordHandle[C]) -> None:
        about = "Pages for people, places and clues, which link to one another."
        offer = Offer("Notebook", OpenDialog(Notebook()))
        opening = partial(handle.document.offered.emit, offer)
        notebook = Button(offer.label, opening, "notebook-pen", "link", about=about)
        super().__init__("Notes", "feather", (notebook,))
        hint = "Debts, clues, names to remember…"
        self.field = NotesField("Notes", handle.setter("Notes", "notes"), hint, "flat", lines=2)
        self.add((self.field, 1))

    def show_state(self, character: C) -> None:
        self.field.show_state(character.notes, character.id)
