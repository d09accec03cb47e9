"""The character taking shape beside the wizard."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.views.wizard import DraftSummary, Pair
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import STRETCH, Captioned, Rows, Scroll, Surface, column
from bedroll.gui.widgets.text import Callout, Label


class _Numbers(QWidget):
    def __init__(self, boxed: bool) -> None:
        super().__init__()
        self._boxed = boxed
        self._pairs: tuple[Pair, ...] = ()

    def _across(self) -> int:
        return len(self._pairs) if 0 < len(self._pairs) <= 4 else 3

    def show_state(self, pairs: tuple[Pair, ...]) -> None:
        self._pairs = pairs
        self.setAccessibleName(", ".join(f"{name} {value}" for name, value in pairs))
        self.setFixedHeight(px(50) * -(-len(pairs) // self._across()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() + px(4)) // self._across()
        with paint.Painter(self) as painter:
            for place, (name, value) in enumerate(self._pairs):
                down, across = divmod(place, self._across())
                cell = QRect(across * width, down * px(50), width - px(4), px(46))
                paint.box(painter, cell, "sunken" if self._boxed else None, "line", 8)
                top = cell.adjusted(0, px(3), 0, -px(28))
                paint.text(painter, top, name, "caption", "muted", paint.CENTER)
                lower = cell.adjusted(0, px(14), 0, 0)
                paint.text(painter, lower, value, "figure", "ink", paint.CENTER)


class _Warning(Callout):
    def show_state(self, text: str) -> None:
        self.say(text)


class Preview(Surface):
    def __init__(self) -> None:
        self._name = Label("", "title", wrap=True)
        self._subtitle = Label("", tone="muted", wrap=True)
        self._attributes, self._numbers = _Numbers(boxed=True), _Numbers(boxed=False)
        self._lists = Rows(Captioned, column(gap=7))
        self._warnings = Rows(lambda: _Warning(role="small"))
        content = column(
            column(self._name, self._subtitle, gap=0),
            column(self._attributes, self._numbers, gap=0),
            self._warnings,
            self._lists,
            STRETCH,
            margins=(14, 8, 14, 10),
        )
        super().__init__(column(Scroll(content), margins=(1, 0, 0, 0)), radius=0)
        self.setAccessibleName("The character so far")
        self.setFixedWidth(px(256))

    def show_state(self, summary: DraftSummary) -> None:
        self._name.say(summary.name or "Nameless", "ink" if summary.name else "muted")
        self._subtitle.say(summary.subtitle)
        self._attributes.show_state(summary.attributes)
        self._numbers.show_state(summary.numbers)
        self._lists.show_state([pair for pair in summary.lists if pair[1]])
        self._warnings.show_state(summary.warnings)
