"""The few strokes that every painted widget is made of."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bedroll.gui.theme.colors import Tone, color, pen
from bedroll.gui.theme.fonts import (
    Role,
    ShapedText,
    font,
    icon_font,
    load_fallback_fonts,
    px,
    shaped_icon,
    shaped_line,
)
from bedroll.gui.theme.fonts import text_height as text_height
from bedroll.gui.theme.fonts import text_width as text_width

LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
CENTER = Qt.AlignmentFlag.AlignCenter.value
WRAP = Qt.AlignmentFlag.AlignTop.value | Qt.TextFlag.TextWordWrap.value

_SPARE_AT_LEFT = {LEFT: 0, CENTER: 0.5, RIGHT: 1}
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
_SMOOTH = QPainter.RenderHint.Antialiasing

Rect = QRect | QRectF


class Painter(QPainter):
    """Use as `with Painter(self) as paint:` in a paint event."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setRenderHint(_SMOOTH)
        if not widget.isEnabled():
            self.setOpacity(0.45)


def box(
    painter: QPainter,
    rect: Rect,
    fill: Tone | None,
    border: Tone | None = None,
    radius: float = 6,
    width: float = 1,
) -> None:
    if not (fill or border):
        return
    painter.setBrush(color(fill) if fill else _NO_BRUSH)
    if border:
        painter.setPen(pen(border, width))
        x, y, across, down = _sides(rect)
        rect = QRectF(x + width / 2, y + width / 2, across - width, down - width)
    else:
        painter.setPen(_NO_PEN)
    painter.drawRoundedRect(rect, radius, radius)


def _sides(rect: Rect) -> tuple[float, float, float, float]:
    return rect.getRect()  # type: ignore[return-value]


def fill(painter: QPainter, rect: Rect, tone: Tone, opacity: float = 1.0) -> None:
    """Not `fillRect`, whose first call makes PySide build Qt's 170 named gradients."""
    painter.setBrush(color(tone, opacity))
    painter.setPen(_NO_PEN)
    painter.drawRect(rect)


def text(
    painter: QPainter,
    rect: Rect,
    words: str,
    role: Role = "body",
    tone: Tone = "ink",
    align: int = LEFT,
) -> None:
    """Plain text, cut with an ellipsis where it does not fit, unless `align` is WRAP."""
    if not words:
        return
    painter.setFont(font(role))
    painter.setPen(color(tone))
    width = int(rect.width())
    if align != WRAP:
        _place(painter, rect, shaped_line(words, width, role), align)
    elif "\n" in words or text_width(words, role) > width:
        load_fallback_fonts(words)
        painter.drawText(rect, align, words)
    else:
        painter.drawStaticText(rect.topLeft(), shaped_line(words, width, role).glyphs)


def _place(painter: QPainter, rect: Rect, line: ShapedText, align: int) -> None:
    x, y, across, down = _sides(rect)
    glyphs, width, height = line
    x += (across - width) * _SPARE_AT_LEFT[align]
    painter.drawStaticText(round(x), round(y + (down - height) / 2), glyphs)


def icon(painter: QPainter, rect: Rect, name: str, tone: Tone = "ink", size: int = 16) -> None:
    painter.setFont(icon_font(size))
    painter.setPen(color(tone))
    _place(painter, rect, shaped_icon(name, size), CENTER)


_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def die(
    painter: QPainter,
    rect: Rect,
    face: int,
    ink: Tone = "ink",
    fill: Tone = "card",
    border: Tone = "edge",
) -> None:
    """One die: pips up to six, a numeral above."""
    side = rect.width()
    box(painter, rect, fill, border, radius=side * 0.22)
    if face not in _PIPS:
        text(painter, rect, str(face), "small_strong" if side < px(28) else "strong", ink, CENTER)
        return
    painter.setPen(_NO_PEN)
    painter.setBrush(color(ink))
    size = side * (0.26 if face == 1 else 0.19)
    for place in _PIPS[face]:
        down, across = divmod(int(place), 3)
        x = rect.x() + side * (0.27 + 0.23 * across) - size / 2
        y = rect.y() + side * (0.27 + 0.23 * down) - size / 2
        painter.drawEllipse(QRectF(x, y, size, size))
