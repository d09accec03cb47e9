"""Cards that draw a view's panels, row by row."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from bedroll.core.views.parts import Panel, Row, SheetView
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.sheet.row_buttons import RowButton
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.layout import Card, Rows, Shows, row
from bedroll.gui.widgets.text import Label, set_shown, tip


class RowLine(QWidget):
    """A row's wide button, and its small ones at the end."""

    def __init__(self, context: SheetContext[Any]) -> None:
        super().__init__()
        self.button, self.offers = RowButton(context), OfferButtons(context, wrap=False)
        self.line = row((self.button, 1), self.offers, gap=3)
        self.setLayout(self.line)

    def show_state(self, state: Row) -> None:
        self.button.show_state(state)
        self.offers.show_state(state.offers)


class PanelCard(Card):
    """The panel with this key, hidden while the view has none.

    `make_row` and `layout` say how its rows look. Override `show_panel` to draw more.
    """

    def __init__(
        self,
        context: SheetContext[Any],
        key: str,
        make_row: Callable[[SheetContext[Any]], Shows[Row]] = RowLine,
        layout: QLayout | None = None,
    ) -> None:
        self.context, self._key, self._topic = context, key, ""
        self.tools, self.footer = OfferButtons(context, wrap=False), OfferButtons(context)
        super().__init__("", tools=[self.tools])
        self.rows = Rows(partial(make_row, context), layout)
        self.text = Label("", "small", "muted", wrap=True)
        self.add(self.rows, self.text, self.footer)

    def show_view(self, view: SheetView) -> None:
        if panel := view.panel(self._key):
            self.show_panel(panel)
        set_shown(self, panel is not None)

    def show_panel(self, panel: Panel) -> None:
        self.set_title(panel.title, panel.icon)
        if panel.topic != self._topic:
            self._topic = panel.topic
            tip(self.title, term(self.context.handle, panel.topic) if panel.topic else "")
        self.tools.show_state(panel.offers)
        self.rows.show_state(panel.rows)
        self.text.say(panel.text)
        self.footer.show_state(panel.footer)
