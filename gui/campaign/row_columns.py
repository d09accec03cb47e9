"""The columns of a party's rows: their widths and headings, and how their cells are drawn."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.campaign.fights import name_and_number
from bedroll.core.campaign.game_rules import PartyRow
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px

HP_WIDTH, ARMOR_WIDTH, GAUGE_WIDTH, TOOLS_WIDTH = 70, 44, 62, 54
_NAME = 150


def right_part(gauges: int) -> int:
    """The width of all that stands right of the name."""
    return px(HP_WIDTH + ARMOR_WIDTH + GAUGE_WIDTH * gauges + TOOLS_WIDTH)


def gauges_that_fit(gauges: Sequence[str], width: int) -> Sequence[str]:
    """The last ones make way for the name. A row's tooltip still has them all."""
    return gauges[: max(0, (width - px(_NAME) - right_part(0)) // px(GAUGE_WIDTH))]


class ColumnHeadings(QWidget):
    """The headings over rows that have gauges."""

    def __init__(self, gauges: Sequence[str]) -> None:
        super().__init__()
        self._gauges = gauges
        self.setFixedHeight(px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        gauges = gauges_that_fit(self._gauges, self.width())
        widths = {"HP": HP_WIDTH, "Armor": ARMOR_WIDTH} | dict.fromkeys(gauges, GAUGE_WIDTH)
        x = self.width() - right_part(len(gauges))
        with paint.Painter(self) as painter:
            for title, width in widths.items():
                cell = QRect(x - px(4), 0, px(width + 8), self.height())
                paint.text(painter, cell, title, "caption", "muted", paint.CENTER)
                x += px(width)


def paint_name(painter: QPainter, rect: QRect, name: str, tone: Tone) -> None:
    if paint.text_width(name, "strong") > rect.width():
        name, number = name_and_number(name)
        paint.text(painter, rect, number, "strong", tone, paint.RIGHT)
        rect = rect.adjusted(0, 0, -paint.text_width(number, "strong"), 0)
    paint.text(painter, rect, name, "strong", tone)


def paint_armor(painter: QPainter, cell: QRect, armor: int) -> None:
    spare = cell.width() - paint.text_width(str(armor), "strong") - px(17)
    shield = QRect(cell.x() + max(0, spare) // 2, cell.y(), px(15), cell.height())
    paint.icon(painter, shield, "shield", "accent" if armor else "edge", 14)
    number = QRect(shield.x() + px(17), cell.y(), cell.width() - px(12), cell.height())
    paint.text(painter, number, str(armor), "strong", "ink" if armor else "muted")


def paint_hp(painter: QPainter, cell: QRect, row: PartyRow, after: int | None) -> None:
    """`after` is what the damage being typed would leave."""
    if after is not None:
        tone: Tone = "bad" if after < row.hp else "muted"
        paint.text(painter, cell, f"{row.hp} → {after}", "strong", tone, paint.CENTER)
    elif row.max_hp:
        _paint_fraction(painter, cell, row.hp, row.max_hp)


def _paint_fraction(painter: QPainter, cell: QRect, hp: int, most: int) -> None:
    now, of = str(hp), f" / {most}"
    widths = paint.text_width(now, "figure"), paint.text_width(of, "small")
    if sum(widths) > cell.width():
        paint.text(painter, cell, now, "strong", "ink", paint.CENTER)
        return
    start = (cell.width() - sum(widths)) // 2
    paint.text(painter, cell.adjusted(start, 0, 0, 0), now, "figure", "ink" if hp else "bad")
    paint.text(painter, cell.adjusted(start + widths[0], px(4), px(2), 0), of, "small", "muted")
