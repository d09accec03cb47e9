"""Buttons that draw a view's rows: each roll with its odds."""

from typing import Any

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from bedroll.core.views.parts import Bands, Row
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Act, Pressable
from bedroll.gui.widgets.text import tip


def paint_bands(painter: QPainter, rect: QRect, bands: Bands) -> None:
    if not bands:
        return
    paint.fill(painter, rect, "line")
    left = float(rect.x())
    for tone, chance in bands:
        width = rect.width() * float(chance)
        paint.fill(painter, QRectF(left, rect.y(), max(0, width - 1), rect.height()), tone)
        left += width


def _looks(row: Row) -> tuple[object, ...]:
    """What is painted or read out. The rest holds functions, which are new in each view."""
    words = row.title, row.value, row.note, row.detail, row.brief, row.key
    return *words, row.bands, row.icon, row.faded, row.on, row.offer and row.offer.accessible_name


class RowPressable(Pressable):
    """A click takes the offer of its row, `face`, and a right-click opens the row's menu."""

    def __init__(self, context: SheetContext[Any], before: Act | None = None) -> None:
        """`before` is called ahead of each offer, as to close a dialog."""
        super().__init__("", self._pressed)
        self._context, self._before, self.face = context, before, Row("")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        tip(self, self._about)

    def _about(self) -> str:
        return self.face.about_text()

    def _pressed(self) -> None:
        if self._before:
            self._before()
        if self.face.offer:
            self._context.take(self.face.offer, self)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._context.open_row_menu(self.face, self)

    def show_state(self, face: Row) -> None:
        old, self.face = self.face, face
        if isinstance(face.about, str) and face.about != old.about:
            tip(self, face.about)
        if _looks(face) != _looks(old):
            self._describe(face)
            self.update()

    def _describe(self, face: Row) -> None:
        """For a screen reader."""
        self.setAccessibleName((face.offer and face.offer.accessible_name) or f"Roll {face.title}")
        self.setAccessibleDescription(f"{face.value}. {face.detail} {face.note}")

    def _ground(self, painter: QPainter) -> Tone:
        """Paint the button's ground, and give the tone for its main text."""
        if self.hot or self.isChecked():
            paint.box(painter, self.rect(), "accent_soft", "accent", 8)
        else:
            paint.box(painter, self.rect(), None if self.face.faded else "sunken", "line", 8)
        self.paint_focus(painter, radius=8)
        return "muted" if self.face.faded else "ink"


class RowTile(RowPressable):
    """An upright roll button, for an attribute."""

    def sizeHint(self) -> QSize:
        return QSize(px(45), px(74))

    def paintEvent(self, event: QPaintEvent) -> None:
        face, width = self.face, self.width()
        with paint.Painter(self) as painter:
            ink = self._ground(painter)
            for words, top, height, role, tone in (
                (face.title, 4, 15, "caption", "muted"),
                (face.value, 15, 34, "number", ink),
                (face.note, 46, 16, "small", "muted"),
            ):
                line = QRect(2, px(top), width - 4, px(height))
                paint.text(painter, line, words, role, tone, paint.CENTER)  # type: ignore[arg-type]
            if face.icon:
                corner = QRect(width - px(19), px(5), px(14), px(14))
                paint.icon(painter, corner, face.icon, "accent", 12)
            paint_bands(painter, QRect(px(8), px(64), width - px(16), px(4)), face.bands)


class RowButton(RowPressable):
    """A wide roll button, for a weapon, skill or spell."""

    def sizeHint(self) -> QSize:
        return QSize(px(130), px(42))

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face
        inside = self.rect().adjusted(px(30 if face.icon else 10), px(2), -px(9), 0)
        with paint.Painter(self) as painter:
            ink = self._ground(painter)
            if face.icon:
                paint.icon(painter, QRect(px(4), 0, px(24), self.height()), face.icon, "accent")
            upper = QRect(inside.x(), inside.y(), inside.width(), px(20))
            lower = QRect(inside.x(), px(19), inside.width(), px(16))
            paint.text(painter, upper, face.value, "strong", ink, paint.RIGHT)
            paint.text(painter, lower, face.note, "small", "muted", paint.RIGHT)
            upper.adjust(0, 0, -paint.text_width(face.value, "strong") - px(8), 0)
            lower.adjust(0, 0, -paint.text_width(face.note, "small") - px(8), 0)
            paint.text(painter, upper, face.title, "strong", ink)
            paint.text(painter, lower, face.detail, "small", "muted")
            paint_bands(painter, QRect(inside.x(), px(36), inside.width(), px(2)), face.bands)
