"""What mattered in a game session, in full."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.audience import GM
from bedroll.core.base.text import shorten
from bedroll.core.campaign import sessions
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.sessions import Event
from bedroll.gui.sheet.line_icons import LINE_ICONS
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import Scroll

_MOST_LINES = 300
_EMPTY = "Fights, loot, advances and deaths are listed here as they happen."


class _Events(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._events: Sequence[Event] = ()
        self._places: list[tuple[QRect, QRect]] = []
        """Of each event: where it says who, and where it says what."""

    def show_state(self, events: Sequence[Event]) -> None:
        self._events = [
            Event(kind, shorten(who, 600), shorten(text, 600)) for kind, who, text in events
        ]
        self._lay_out()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def _lay_out(self) -> None:
        left, top = px(26), 0
        width, self._places = max(px(60), self.width() - left - px(4)), []
        for event in self._events:
            who = QRect(left, top, width, paint.text_height(event.who, width, "small_strong"))
            told = QRect(left, who.bottom() + 1, width, paint.text_height(event.text, width))
            self._places.append((who, told))
            top = told.bottom() + px(8)
        self.setMinimumHeight(top)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            if not self._events:
                paint.text(painter, self.rect(), _EMPTY, "body", "muted", paint.WRAP)
            for one, (who, told) in zip(self._events, self._places, strict=True):
                if who.top() <= event.rect().bottom() and told.bottom() >= event.rect().top():
                    mark = QRect(0, who.y(), px(18), px(32))
                    icon = LINE_ICONS.get(one.kind, "ellipsis")
                    paint.icon(painter, mark, icon, "bad" if one.kind == "death" else "accent")
                    paint.text(painter, who, one.who, "small_strong", "muted", paint.WRAP)
                    paint.text(painter, told, one.text, "body", "ink", paint.WRAP)


class Recap(Scroll):
    def __init__(self) -> None:
        self._page = _Events()
        super().__init__(self._page)
        self._shown: list[Event] = []
        self.setAccessibleName("Recap")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keep_latest_in_view(self) -> None:
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))

    def show_span(self, reader: CampaignReader, span: sessions.Span) -> None:
        events = sessions.recap(reader, span, _MOST_LINES, GM)
        if events != self._shown:
            self._shown = events
            self._page.show_state(events)
            self.setAccessibleDescription("\n".join(f"{one.who}: {one.text}" for one in events))
