"""The latest lines of a fight, newest first, and the controls for its last blow."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.campaign.view.blows import last_blow, line_menu
from bedroll.core.storage.library import Line
from bedroll.core.views.offers import Menu
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.sheet.log import Lines
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import metrics, px
from bedroll.gui.widgets.layout import Card, Scroll, row
from bedroll.gui.widgets.text import Elided, set_shown, tip

_ROOM_FOR_WORDS = 330


class _AllLines(Lines):
    """As tall as its lines need. Each has a mark at its end, and a click opens its menu."""

    right_margin = 20

    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context)
        self._campaign = context
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        tip(self, "Click a line to reverse it, or to move its blow to another target.")

    def menu_of(self, line: Line) -> Menu:
        return line_menu(self._campaign.reader, line)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.open_menu(event.position().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.Painter(self) as painter:
            for rect, _ in self._painted:
                mark = QRect(rect.right(), rect.y(), px(20), metrics("small").height())
                if mark.intersects(event.rect()):
                    paint.icon(painter, mark, "undo-2", "accent", 12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        width = self.width() - px(20) - px(self.right_margin)
        heights = (
            paint.text_height(line.text[:400], width, "small" if place else "small_strong")
            for place, line in enumerate(self.lines)
        )
        self.setMinimumHeight(sum(heights) + px(5) * len(self.lines))


class FightLog(Card):
    def __init__(self, context: CampaignContext, *tools: QWidget) -> None:
        super().__init__("Blow by blow", "scroll-text", tools)
        self._lines = _AllLines(context)
        self._scroll = Scroll(self._lines)
        self._scroll.setAccessibleName("Blow by blow")
        self._scroll.setMinimumHeight(px(20))
        self.add((self._scroll, 1))

    def show_state(self, lines: Sequence[Line]) -> None:
        if lines[:1] != self._lines.lines[:1]:
            self._scroll.verticalScrollBar().setValue(0)
        self._lines.show_state(lines)
        self._lines.fit()


class LastBlow(QWidget):
    """It stands in the damage bar, so it is in view whatever has scrolled away."""

    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self._context = context
        self._words = Elided("", "small_strong")
        self._words.setAccessibleName("The last blow")
        self._buttons = OfferButton(context), OfferButton(context)
        self.setLayout(row(*self._buttons, (self._words, 1), gap=4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button in self._buttons:
            button.set_terse(self.width() < px(_ROOM_FOR_WORDS))

    def refresh(self) -> None:
        blow = last_blow(self._context.reader)
        set_shown(self, blow is not None)
        if blow:
            self._words.setText(blow.words)
            for button, offer in zip(self._buttons, (blow.take_back, blow.change), strict=True):
                button.show_state(offer)
