"""The specials that a roll can buy, each on a button."""

from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.views.parts import Row
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.sheet.row_buttons import RowPressable
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import row


class _SpecialButton(RowPressable):
    def __init__(self, context: SheetContext[Any]) -> None:
        super().__init__(context)
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """A click only asks: the roll says what is chosen."""

    def sizeHint(self) -> QSize:
        return QSize(px(130), px(28))

    def _describe(self, face: Row) -> None:
        self.setAccessibleName(face.title)
        self.setAccessibleDescription(f"{face.value}. {face.about}")
        self.setChecked(face.on)
        self.setEnabled(face.offer is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        special, live = self.face, self.isEnabled()
        strong: Tone = "on_accent" if special.on else "ink" if live else "muted"
        badge = QRect(px(6), (self.height() - px(18)) // 2, px(18), px(18))
        words = self.rect().adjusted(px(31), 0, -px(9), 0)
        with paint.Painter(self) as painter:
            painter.setOpacity(1)  # why it is closed must stay readable
            if special.on:
                paint.box(painter, self.rect(), "accent", "ink" if self.hot else None, 7)
            elif live:
                paint.box(painter, self.rect(), "accent_soft" if self.hot else "card", "accent", 7)
            self.paint_focus(painter, "ink", 7)
            if special.on or live:
                paint.box(painter, badge, "side" if special.on else None, "accent", px(9))
                letter: Tone = "side_ink" if special.on else "accent"
                paint.text(painter, badge, special.key, "small_strong", letter, paint.CENTER)
            else:
                paint.icon(painter, badge, "minus", "edge", 13)
            kept = min(paint.text_width(special.title, "strong"), words.width() * 2 // 3)
            aside = min(paint.text_width(special.value, "small"), words.width() - kept - px(6))
            status = words.adjusted(words.width() - aside, 0, 0, 0)
            paint.text(painter, status, special.value, "small", strong if special.on else "muted")
            name = words.adjusted(0, 0, -aside - px(4), 0)
            paint.text(
                painter, name, special.title, "strong" if live or special.on else "body", strong
            )


class SpecialLine(QWidget):
    """A click chooses the special or takes it back. The plus buys it again with other dice."""

    def __init__(self, context: SheetContext[Any]) -> None:
        super().__init__()
        self._button, self._again = _SpecialButton(context), OfferButtons(context, wrap=False)
        self.setLayout(row(self._button, self._again, gap=4))

    def show_state(self, special: Row) -> None:
        self._button.show_state(special)
        self._again.show_state(special.offers)
