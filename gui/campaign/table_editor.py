"""A roll table: the GM's own to write, or a pack's to read."""

from functools import partial
from typing import Literal, cast

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import shorten
from bedroll.core.campaign import entries
from bedroll.core.campaign.view.notes import table_offers
from bedroll.core.commands.command import Command
from bedroll.core.content.roll_tables import CampaignTable, RollTable
from bedroll.core.reading.reading import Reading, not_used
from bedroll.core.views.dialogs import ShowTab
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.live_part import PageButton
from bedroll.gui.campaign.rolled import Rolled
from bedroll.gui.notes.parts import TitleField
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import icon_button
from bedroll.gui.widgets.layout import Card, Rows, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Callout, Elided, Label
from bedroll.gui.widgets.text_fields import NotesField

_HINT = (
    "Type a list, or paste a table from a PDF, a web page or a spreadsheet.\n\n"
    "Numbers in front set the dice, as in “2-5 Rain”. Dice in a result are rolled: “2d6 wolves”."
)


class TableEditor(QWidget):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self._context, self._id = context, ""
        self.name = TitleField("Title", partial(self._set, "name"))
        self._results = NotesField("Results", partial(self._set, "results"), _HINT, "flat")
        self.name.returnPressed.connect(self._results.setFocus)
        self._delete = icon_button("trash-2", "Delete this", self._remove)
        self._facts, self._problem = Elided("", tone="muted"), Callout()
        self._rolls = Rows(partial(PageButton, context, self._roll), row())
        self._rolled = Rolled(context, self._take)
        head = column(
            row((self.name, 1), self._delete),
            row((self._facts, 1), self._rolls, margins=(4, 0, 0, 0)),
            self._problem,
            self._rolled,
            gap=6,
            margins=(10, 8, 10, 10),
        )
        results = Card("Results", "dices", about="Players never see your own tables.")
        results.add((self._results, 1))
        self._rows: ItemList[int] = ItemList("Results as they are read", None, None, row_height=24)
        self._unused = Label("", "small", "muted", wrap=True)
        self._reading = Card("Read as", "scan-text", about="Mend the text to change this.")
        self._reading.add((self._rows, 1), self._unused)
        self.setLayout(
            column(Surface(head), (row((results, 1), (self._reading, 1), gap=10), 1), gap=10)
        )

    def _set(self, field: Literal["name", "results"], value: str) -> None:
        self._context.send(Command.of(entries.edit_table, self._id, field, value))

    def _roll(self, offer: Offer, anchor: QWidget) -> None:
        show = partial(self._rolled.show_latest, self._id, self._results.text())
        self._context.take(offer, anchor, show)

    def _take(self, offer: Offer, anchor: QWidget) -> None:
        """One of the result's. Its only commands add foes."""
        self._context.take(offer, anchor, self._context.shows(ShowTab("fight")))

    def _remove(self) -> None:
        self._context.send(Command.of(entries.delete_table, self._id))

    def show_entry(self, table: CampaignTable | RollTable) -> None:
        context = self._context
        if table.id != self._id:
            save_typing()
            self._id = table.id
            self._rolled.hide()
        own = isinstance(table, CampaignTable)
        if own:  # With any text that waits for the disk.
            table = cast(CampaignTable, context.document.shown(table.id))
        self.name.show_state(table.name)
        self._results.show_state("\n".join(table.results) if not own else str(table.results))
        for field in (self.name, self._results):
            field.setReadOnly(not own)
        self._delete.setVisible(own)
        facts = problem = ""
        reading = Reading()
        try:
            read = table.read()
        except Refused as refusal:
            problem = str(refusal) if table.results else ""
        else:
            facts = read.facts() + ("" if own else " · from a pack")
            reading = read.reading()
        self._rows.show_state([ListItem(at, line) for at, line in enumerate(reading.understood)])
        self._unused.say(shorten(not_used(reading.unused), 200))
        self._facts.setText(facts)
        self._problem.say(problem)
        self._rolls.show_state(table_offers(context.reader, table.id))
