"""Every way to attack. A weapon shares its line with its throw, as do the two dual attacks."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view.equipment import DUAL
from bedroll.core.games.brigand.view.rolls import success_words
from bedroll.core.views.parts import Panel, Row
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.panels import PanelCard, RowLine
from bedroll.gui.sheet.row_buttons import RowButton
from bedroll.gui.widgets.layout import Rows, column
from bedroll.gui.widgets.text import Elided, set_shown


def _half(row: Row, title: str) -> Row:
    """A row cut down to share a line. A reserved attack still says so."""
    detail, note = row.detail if row.on else row.value, row.note and success_words(row)
    return row._replace(title=title, value="", detail=detail, note=note, icon="")


class _WeaponLine(QWidget):
    def __init__(self, context: SheetContext[Brigand]) -> None:
        super().__init__()
        self._caption = Elided("", "small", "muted")
        self._first, self._second = RowLine(context), RowButton(context)
        self._first.line.insertWidget(1, self._second, 1)
        self.setLayout(column(self._caption, self._first, gap=1))

    def show_state(self, line: tuple[Sequence[Row], str]) -> None:
        (first, *second), caption = line
        if second:
            is_dual = first.key == DUAL
            first = _half(first, "Dual: more dice" if is_dual else first.title)
            self._second.show_state(_half(second[0], "Dual: more dmg" if is_dual else "Thrown"))
        self._first.show_state(first)
        self._caption.setText(caption)
        set_shown(self._second, bool(second))
        set_shown(self._caption, bool(caption))


class Weapons(PanelCard):
    def __init__(self, context: SheetContext[Brigand]) -> None:
        super().__init__(context, "weapons")
        self._lines = Rows(partial(_WeaponLine, context))
        self.add(self._lines)

    def show_panel(self, panel: Panel) -> None:
        super().show_panel(panel._replace(rows=(), text=""))
        lines = groupby(panel.rows, attrgetter("key"))
        self._lines.show_state([(list(rows), panel.text * (key == DUAL)) for key, rows in lines])
