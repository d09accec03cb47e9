"""The colored band at the head of a page, with a portrait or an emblem and a name to edit."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from bedroll.gui.base.games import BADGES
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import color
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Act, Button, Pressable
from bedroll.gui.widgets.layout import column, row
from bedroll.gui.widgets.name_field import NameField
from bedroll.gui.widgets.text import Elided, tip

_ROOMY = 780

_MEDALLION = 54


class Medallion(Pressable):
    """A round portrait, or an emblem while there is none."""

    def __init__(self, name: str, emblem: str, on_click: Act | None = None) -> None:
        super().__init__(name, on_click)
        self.emblem = emblem
        self.picture: QPixmap | None = None
        tip(self, name)

    def sizeHint(self) -> QSize:
        return QSize(px(_MEDALLION), px(_MEDALLION))

    def show_state(self, picture: bytes | None) -> None:
        self.picture = None
        if picture and (whole := QPixmap()).loadFromData(picture):
            self.picture = whole.scaled(
                self.sizeHint() * self.devicePixelRatioF(),
                Qt.AspectRatioMode.KeepAspectRatioByExpanding,
                Qt.TransformationMode.SmoothTransformation,
            )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = px(_MEDALLION)
        circle = QRectF(0, (self.height() - side) / 2, side, side)
        with paint.Painter(self) as painter:
            paint.box(painter, circle, "side_raised" if self.hot else "side", radius=side / 2)
            if picture := self.picture:
                scale = side / min(picture.width(), picture.height())
                # A face is usually in the upper part of a tall picture.
                left, top = (
                    (side - picture.width() * scale) / 2,
                    (side - picture.height() * scale) / 4,
                )
                brush = QBrush(picture)
                brush.setTransform(QTransform(scale, 0, 0, scale, left, circle.y() + top))
                painter.setBrush(brush)
                painter.drawEllipse(circle.adjusted(1, 1, -1, -1))
            else:
                paint.icon(painter, circle, self.emblem, "brass", _MEDALLION // 2)
            paint.box(painter, circle, None, "brass", side / 2, 1.5)
            self.paint_focus(painter, "side_ink", side / 2)


class Banner(QWidget):
    """Put buttons of the kinds "banner" and "brass" in `tools`."""

    def __init__(self, game: str, medallion: QWidget, on_name: Callable[[str], object]) -> None:
        super().__init__()
        self._tone = BADGES[game].tone
        self.name = NameField(on_name)
        self.subtitle = Elided("", "body", "side_muted")
        self.tools = row(gap=2)
        names = column(self.name, row(self.subtitle, margins=(5, 0, 0, 0)), gap=0)
        self.setLayout(row(medallion, (names, 1), self.tools, gap=10, margins=(14, 4, 12, 12)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_tools()

    def fit_tools(self) -> None:
        buttons: list[Button] = list(self.findChildren(Button))
        for button in buttons:
            if button.icon_name:
                button.set_terse(self.width() < px(_ROOMY))

    def paintEvent(self, event: QPaintEvent) -> None:
        hem, rgb = self.height() - px(5), color(self._tone).rgb()
        with paint.Painter(self) as painter:
            paint.fill(painter, QRectF(0, 0, self.width(), hem), self._tone)
            tooth = _tooth(rgb, px(10), px(4), self.devicePixelRatioF())
            painter.drawTiledPixmap(0, hem - 1, self.width(), px(4) + 1, tooth)


@lru_cache(maxsize=4)
def _tooth(rgb: int, width: int, depth: int, ratio: float) -> QPixmap:
    """A banner's lower edge is cut like a pennant's. This is the tile that it repeats."""
    across = round(width * ratio)
    tile = QPixmap(across, ceil((depth + 2) * ratio))
    tile.fill(QColor(0, 0, 0, 0))
    point = across / 2, (depth + 1) * ratio
    corners = (0, 0), (0, ratio), point, (across, ratio), (across, 0)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(rgb))
        painter.drawPolygon([QPointF(*corner) for corner in corners])
    tile.setDevicePixelRatio(ratio)
    return tile
