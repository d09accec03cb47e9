"""A page of any length that opens at once, since only its parts in view are ever made."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import see_through

W = TypeVar("W", bound=QWidget)


class LongPage(QAbstractScrollArea, Generic[W]):
    """Its place is a part and a distance down it, so a height that was guessed moves nothing."""

    def __init__(
        self,
        make: Callable[[], W],
        fill: Callable[[W, int, int], int],
        on_moved: Callable[[], object],
        *,
        widest: int,
        margin: int,
    ) -> None:
        """`fill` puts the part of this number in a widget of this width, and gives its height."""
        super().__init__()
        self._make = make
        self._fill = fill
        self._on_moved = on_moved
        self._widest = px(widest)
        self._margin = px(margin)
        self._heights: list[int] = []
        self._filled: dict[int, W] = {}
        self._stale: dict[int, W] = {}
        self._spare: list[W] = []
        self.aim: Callable[[], tuple[int, int]] | None = None
        self._top = 0
        self._down = 0
        self._value = 0
        self._width = 0
        self._is_arranging = False
        see_through(self)
        self.verticalScrollBar().setSingleStep(px(24))

    @property
    def in_view(self) -> list[W]:
        return [self._filled[number] for number in sorted(self._filled)]

    def show_parts(self, guessed_heights: Sequence[int]) -> None:
        """All have changed. The place stays, if the page is still so long."""
        if len(guessed_heights) != len(self._heights):
            self._heights = list(guessed_heights)
        self._stale |= self._filled
        self._filled = {}
        self._top = max(0, min(self._top, len(self._heights) - 1))

    def go_to(self, aim: Callable[[], tuple[int, int]]) -> None:
        """`aim` gives a place. Until the page is scrolled, it is asked again at each change."""
        self.aim = aim
        self.arrange()

    def part(self, number: int) -> W:
        """Filled, and so measured."""
        if number not in self._filled:
            widget = self._stale.pop(number, None) or self._unused()
            self._heights[number] = self._fill(widget, number, self._column())
            self._filled[number] = widget
        return self._filled[number]

    def _unused(self) -> W:
        if self._spare or self._stale:
            return self._spare.pop() if self._spare else self._stale.popitem()[1]
        made = self._make()
        made.setParent(self.viewport())
        return made

    def _column(self) -> int:
        """It leaves room for the scroll bar, so that the text is not set again when that comes."""
        return max(px(60), min(self._widest, self.width() - px(10) - 2 * self._margin))

    def _height(self, number: int) -> int:
        self.part(number)
        return self._heights[number]

    def _settle(self) -> None:
        """Make the top part the one that the place is in."""
        while self._down < 0 and self._top:
            self._top -= 1
            self._down += self._height(self._top)
        while self._top + 1 < len(self._heights) and self._down >= self._height(self._top):
            self._down -= self._height(self._top)
            self._top += 1
        self._down = max(0, self._down)

    def _places(self) -> tuple[dict[int, int], int]:
        """The top edge of each part in view, and the bottom edge of the last."""
        places: dict[int, int] = {}
        edge = -self._down
        for number in range(self._top, len(self._heights)):
            if places and edge >= self.viewport().height():
                break
            places[number] = edge
            edge += self._height(number)
        return places, edge

    def arrange(self) -> None:
        if not (self.isVisible() and self._heights):
            return
        if self.aim:
            self._top, self._down = self.aim()
        self._settle()
        places, edge = self._places()
        if (gap := self.viewport().height() - edge) > 0:
            self._down -= gap
            self._settle()
            places, edge = self._places()
        column = self._column()
        left = max(self._margin, (self.width() - px(10) - column) // 2)
        self._spare += [self._filled.pop(one) for one in [*self._filled] if one not in places]
        self._spare += self._stale.values()
        self._stale = {}
        for widget in self._spare:
            if widget.hasFocus():
                self.setFocus()
            widget.hide()
        for number, top in places.items():
            self._filled[number].setGeometry(left, top, column, self._heights[number])
            self._filled[number].show()
        self._set_bar()
        self._on_moved()

    def _set_bar(self) -> None:
        bar = self.verticalScrollBar()
        self._is_arranging = True
        self._value = sum(self._heights[: self._top]) + self._down
        bar.setRange(0, max(0, sum(self._heights) - self.viewport().height()))
        bar.setPageStep(self.viewport().height() - px(40))
        bar.setValue(self._value)
        self._is_arranging = False

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._is_arranging:
            return
        self.aim = None
        value = self.verticalScrollBar().value()
        self._down += value - self._value
        if not value or abs(value - self._value) > self.viewport().height():
            self._top = 0
            self._down = value
            while self._top + 1 < len(self._heights) and self._down >= self._heights[self._top]:
                self._down -= self._heights[self._top]
                self._top += 1
        self.arrange()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """A button that Tab reaches is brought into view."""
        moved = super().focusNextPrevChild(forward)
        focus = self.window().focusWidget()
        if focus and focus.parentWidget() is not self.viewport() and self.isAncestorOf(focus):
            top = int(focus.mapTo(self.viewport(), QPoint()).y())
            below = top + focus.height() - self.viewport().height()
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + min(top, max(0, below)))
        return moved

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._column() != self._width:
            self._width = self._column()
            self.show_parts(self._heights)
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()
