"""The numbers of a sheet: totals with their parts, meters, and boxes for uses."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.base.tally import Tally
from bedroll.core.base.text import signed
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import STRETCH, Piece, Surface, column, row
from bedroll.gui.widgets.text import Label


def show_popover(anchor: QWidget, *pieces: Piece) -> QWidget:
    """A small card under a widget, which any click elsewhere or Escape closes."""
    popover = Surface(column(*pieces, gap=3, margins=12), border="edge", radius=0)
    popover.setParent(anchor, Qt.WindowType.Popup)
    popover.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    popover.setMinimumWidth(px(220))
    popover.adjustSize()
    room, at = anchor.screen().availableGeometry(), anchor.mapToGlobal(anchor.rect().bottomLeft())
    popover.move(
        max(room.left(), min(at.x(), room.right() - popover.width())),
        max(room.top(), min(at.y() + 4, room.bottom() - popover.height())),
    )
    popover.show()
    return popover


def show_parts(anchor: QWidget, name: str, tally: Tally) -> QWidget:
    """Show how a number adds up."""
    return show_popover(
        anchor,
        row(Label(name, "heading"), STRETCH, Label(str(tally.total), "figure")),
        *(
            row((Label(part.label, wrap=True), 1), Label(signed(part.value), "strong"))
            for part in tally.parts
        ),
        *(Label(note, "small", "muted", wrap=True) for note in tally.notes),
    )


class Meter(QWidget):
    """A bar for hit points, which turns from green to red as it empties."""

    def __init__(self, height: int = 8) -> None:
        super().__init__()
        self._share = self._after = 0.0
        self.setFixedHeight(px(height))

    def show_state(self, now: int, most: int, after: int | None = None) -> None:
        """`after` previews a blow: what it would take is drawn hollow."""
        shares = [min(1.0, n / max(1, most)) for n in (now, now if after is None else after)]
        if shares != [self._share, self._after]:
            self._share, self._after = shares
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tone: Tone = "good" if self._after > 0.5 else "warn" if self._after > 0.25 else "bad"
        width, height = self.width(), self.height()
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), "line", radius=height / 2)
            if self._after < self._share:
                before = QRectF(0, 0, width * self._share, height)
                paint.box(painter, before, "bad_soft", "bad", height / 2)
            if self._after > 0:
                paint.box(
                    painter, QRectF(0, 0, width * self._after, height), tone, None, height / 2
                )


class Pips(QWidget):
    """Boxes for uses left, filled while they last. A click or the arrow keys set how many."""

    def __init__(self, name: str, on_left: Callable[[int], object]) -> None:
        super().__init__()
        self._on_left = on_left
        self.left = self.total = 0
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_state(self, left: int, total: int) -> None:
        if (left, total) != (self.left, self.total):
            self.left, self.total = left, total
            self.setAccessibleDescription(f"{left} of {total}")
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(18) * min(self.total, 24), px(20))

    def _step(self) -> float:
        return self.width() / max(1, self.total)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = min(self.total, int(event.position().x() / self._step()) + 1)
        self._on_left(place - 1 if place <= self.left else place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would fill the box that the first has emptied."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if by is None:
            super().keyPressEvent(event)
        elif 0 <= self.left + by <= self.total:
            self._on_left(self.left + by)

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self._step()
        side = step * 0.74
        with paint.Painter(self) as painter:
            for place in range(min(self.total, self.width())):
                pip = QRectF((place + 0.13) * step, (self.height() - side) / 2, side, side)
                full = place < self.left
                paint.box(painter, pip, "accent" if full else None, "accent", side / 2)
            if self.hasFocus():
                paint.box(painter, self.rect(), None, "accent")
