"""The skills that a character lacks, each a button that rolls it, as on the sheet."""

from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view.forms import untrained_rows
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.row_buttons import RowButton
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH


def open_untrained(context: SheetContext[Brigand], opened: OpenForm) -> Dialog:
    dialog = Dialog(context.front, opened.form.title, opened.form.intro)
    dialog.body.setSpacing(4)
    for row in untrained_rows(context.state, opened.viewer).values():
        button = RowButton(context, dialog.accept)
        button.show_state(row)
        dialog.add(button)
    dialog.add(STRETCH)
    dialog.add_cancel()
    dialog.open()
    return dialog
