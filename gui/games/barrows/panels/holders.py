"""Holders for panels that are not always needed, or that need not always be whole."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.parts import SheetView
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.page import ShowsView
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import column, row
from bedroll.gui.widgets.text import set_shown


class LazyPanel(QWidget):
    """A card that most heroes do without, built when a view first has the panel with this key."""

    def __init__(
        self, context: SheetContext[Hero], key: str, make: Callable[[SheetContext[Hero]], ShowsView]
    ) -> None:
        super().__init__()
        self._context, self._key, self._make = context, key, make
        self._card: ShowsView | None = None

    def show_view(self, view: SheetView) -> None:
        needed = view.panel(self._key) is not None
        if needed and self._card is None:
            self._card = self._make(self._context)
            assert isinstance(self._card, QWidget)
            self.setLayout(column(self._card))
        if needed and self._card:
            self._card.show_view(view)
        set_shown(self, needed)


class Filler(QWidget):
    """A panel that takes the room left over, and shrinks to `least` before the sheet scrolls."""

    def __init__(self, panel: QWidget, least: int = 66) -> None:
        super().__init__()
        panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout = row(panel, gap=0)
        layout.addStrut(px(least))
        self.setLayout(layout)
