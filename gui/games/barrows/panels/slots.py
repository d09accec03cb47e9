"""The inventory, drawn as its numbered slots."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.parts import Row
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.row_buttons import RowPressable
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.text import set_shown

ACROSS = 4
_LOWEST, _ROOMY, _TALLEST, _GAP = 38, 70, 98, 4


class Piece(NamedTuple):
    """A thing's boxes within one row. Slots count from 0."""

    row: Row
    start: int
    span: int
    over: bool
    continued: bool = False


def pieces(rows: Iterable[Row], capacity: int) -> Iterator[Piece]:
    """In the order of the printed sheet. Past the last slot, a heap is cut short."""
    start = 0
    for row in rows:
        first, end = start, start + min(row.slots, max(capacity - start, 0) + 2)
        while start < end:
            stop = min(end, start - start % ACROSS + ACROSS, capacity if start < capacity else end)
            yield Piece(row, start, stop - start, start >= capacity, start > first)
            start = stop


class _Box(RowPressable):
    def __init__(self, parent: QWidget, context: SheetContext[Hero], piece: Piece) -> None:
        super().__init__(context)
        self.setParent(parent)
        self.piece = piece

    def show_piece(self, piece: Piece) -> None:
        old, self.piece = self.piece, piece
        self.show_state(piece.row)
        if old[1:] != piece[1:]:
            self._describe(piece.row)
            self.update()

    def _describe(self, face: Row) -> None:
        self.setAccessibleName(f"{'Rest of' if self.piece.continued else 'Slot:'} {face.title}")
        self.setAccessibleDescription("More than you can carry" if self.piece.over else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        row, start, span, over, continued = self.piece
        label, icon, ready = "continued" if continued else row.title, row.icon, row.on
        tone: Tone = "bad" if over else "accent" if ready or self.hot else "muted"
        fill: Tone = "bad_soft" if over else "accent_soft" if ready else "sunken"
        number = "over" if over else f"{start + 1}" + (f"–{start + span}" if span > 1 else "")
        top = QRect(px(5), px(3), self.width() - px(10), px(15))
        rest = self.rect().adjusted(px(3), px(18), -px(3), -px(2))
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), fill, "line" if tone == "muted" else tone)
            self.paint_focus(painter)
            paint.text(painter, top, number, "small", "bad" if over else "muted", paint.RIGHT)
            if self.height() >= px(_ROOMY):
                picture = QRect(0, self.height() // 2 - px(24), self.width(), px(26))
                paint.icon(painter, picture, icon, tone, 21)
                rest.setTop(picture.bottom())
            else:
                paint.icon(painter, QRect(top.x(), top.y(), px(14), px(15)), icon, tone, 13)
                top.adjust(px(16), 0, 0, 0)
            if ready and not continued:
                paint.text(painter, top, row.detail if span > 1 else row.brief, "small", tone)
            _name(painter, rest, label)


def _name(painter: QPainter, rect: QRect, name: str) -> None:
    """Centered, on a second line if there is room for one, and cut short if need be."""
    first, second = name, ""
    if paint.text_width(name, "small_strong") > rect.width() and rect.height() >= px(28):
        words = name.split()
        fits = (
            n
            for n in range(len(words), 0, -1)
            if paint.text_width(" ".join(words[:n]), "small_strong") <= rect.width()
        )
        cut = next(fits, 1)
        first, second = " ".join(words[:cut]), " ".join(words[cut:])
    line = QRect(rect.x(), rect.y() + px(1), rect.width(), px(16))
    for part in (first, second):
        paint.text(painter, line, part, "small_strong", "ink", paint.CENTER)
        line.translate(0, px(13))


class SlotGrid(QWidget):
    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__()
        self._context = context
        self._boxes: list[_Box] = []
        self.pieces: Sequence[Piece] = ()
        self.capacity = self._filled = 0
        self.setAccessibleName("Inventory slots")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)

    def show_state(self, rows: Sequence[Row], capacity: int) -> None:
        found = list(pieces(rows, capacity))
        shape, filled = (self._fewest_rows(), self.capacity), self._filled
        self.pieces, self.capacity = found, capacity
        self._filled = sum(piece.span for piece in found)
        self._boxes += [_Box(self, self._context, piece) for piece in found[len(self._boxes) :]]
        for box, piece in zip(self._boxes, found, strict=False):
            box.show_piece(piece)
        for place, box in enumerate(self._boxes):
            set_shown(box, place < len(found))
        if shape != (self._fewest_rows(), capacity):
            self.updateGeometry()
            self.update()
        self._place()
        for slot in range(*sorted((filled, self._filled))):
            self.update(self._cell(slot))

    def _fewest_rows(self) -> int:
        return max(ceil(self._filled / ACROSS), 1)

    def _rows(self) -> int:
        """Empty slots are drawn only as far as there is room for them."""
        room = (self.height() + px(_GAP)) // px(_LOWEST + _GAP)
        return max(min(ceil(self.capacity / ACROSS), room), self._fewest_rows())

    def sizeHint(self) -> QSize:
        return QSize(px(280), self._fewest_rows() * px(_LOWEST + _GAP) - px(_GAP))

    def _cell(self, start: int, span: int = 1) -> QRect:
        gap = px(_GAP)
        width = (self.width() + gap) / ACROSS
        height = min((self.height() + gap) // self._rows(), px(_TALLEST) + gap)
        down, across = divmod(start, ACROSS)
        left, right = round(across * width), round((across + span) * width)
        return QRect(left, down * height, right - left - gap, height - gap)

    def _place(self) -> None:
        for box, piece in zip(self._boxes, self.pieces, strict=False):
            box.setGeometry(self._cell(piece.start, piece.span))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            drawn = min(self.capacity, self._rows() * ACROSS)
            for slot in range(self._filled, drawn):
                if not event.rect().intersects(cell := self._cell(slot)):
                    continue
                paint.box(painter, cell, None, "line")
                corner = QRect(cell.x(), cell.y() + px(3), cell.width() - px(5), px(15))
                number = (
                    f"{drawn}–{self.capacity}"
                    if slot + 1 == drawn < self.capacity
                    else str(slot + 1)
                )
                paint.text(painter, corner, number, "small", "muted", paint.RIGHT)
