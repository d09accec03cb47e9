"""The untrained skills with their odds, and all that a spell does."""

from bedroll.core.base.model import find
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view.catalogue import describe
from bedroll.core.games.brigand.view.equipment import untrained_rows
from bedroll.gui.games.brigand.dialogs.catalogue import PointRow
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.row_buttons import RowButton
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Rows, column
from bedroll.gui.widgets.text import Label


def open_untrained(context: SheetContext[Brigand], _: str) -> None:
    intro = "By the book, only the trained have any chance. Your GM may allow it."
    dialog = Dialog(context.front, "Try a skill untrained", intro)
    dialog.body.setSpacing(4)
    for row in untrained_rows(context.state, context.viewer):
        button = RowButton(context, dialog.accept)
        button.show_state(row)
        dialog.add(button)
    dialog.add(STRETCH)
    dialog.add_cancel()
    dialog.open()


def read_spell(context: SheetContext[Brigand], id: str) -> None:
    spell = find(context.state.spells, id)
    facts, points, _ = describe(context.state, spell)
    dialog, combos = Dialog(context.front, spell.name, width=460), Rows(PointRow, column(gap=6))
    combos.show_state(points)
    dialog.add(Label(facts, wrap=True), combos, STRETCH)
    dialog.add_button("Close", primary=True)
    dialog.open()
