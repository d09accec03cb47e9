"""The roll log: a record's latest journal lines."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, get_args

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.base.record import LineKind, R
from bedroll.core.storage.library import Line
from bedroll.core.views.offers import Menu, OpenDialog
from bedroll.core.views.sheet_dialogs import SheetDialog
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.line_icons import LINE_ICONS
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import metrics, px
from bedroll.gui.widgets.buttons import Button, show_menu
from bedroll.gui.widgets.layout import Card

_IN_PLAY = tuple(kind for kind in get_args(LineKind) if kind != "edit")
_MOST_SHOWN = 16


class Lines(QWidget):
    """As many whole lines as fit, newest first. With a context, a right-click can reverse one."""

    right_margin = 0

    def __init__(self, context: SheetContext[Any] | None = None) -> None:
        super().__init__()
        self._context = context
        self._painted: list[tuple[QRect, Line]] = []
        self.lines: Sequence[Line] = ()
        self.setAccessibleName("Latest rolls")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(58))

    def show_state(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.lines = lines
            self.setAccessibleDescription(lines[0].text if lines else "")
            self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.open_menu(event.pos())

    def open_menu(self, at: QPoint) -> None:
        for rect, line in self._painted:
            if self._context and rect.top() <= at.y() <= rect.bottom():
                show_menu(self, self._context.entries(self.menu_of(line)), at)

    def menu_of(self, line: Line) -> Menu:
        from bedroll.core.views.journal import reverse_this

        return [reverse_this(line)]

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = []
        top, indent = 0, px(20)
        width = self.width() - indent - px(self.right_margin)
        with paint.Painter(self) as painter:
            if not self.lines:
                words = "Rolls and what came of them are kept here."
                paint.text(painter, self.rect(), words, "small", "muted", paint.WRAP)
            for line in self.lines:
                words, newest = line.text[:400], top == 0
                height = paint.text_height(words, width, "small_strong" if newest else "small")
                if not newest and top + height > self.height():
                    break
                rect = QRect(indent, top, width, height)
                self._painted.append((rect, line))
                if top - px(3) <= event.rect().bottom():
                    _paint_line(painter, rect, words, line.kind)
                top += height + px(5)


def _paint_line(painter: QPainter, rect: QRect, words: str, kind: str) -> None:
    mark = QRect(0, rect.y(), px(14), metrics("small").height())
    paint.icon(painter, mark, LINE_ICONS.get(kind, "dot"), "muted", 12)
    if rect.y():
        paint.fill(painter, QRect(rect.x(), rect.y() - px(3), rect.width(), 1), "line", 0.6)
        paint.text(painter, rect, words, "small", "muted", paint.WRAP)
    else:
        paint.text(painter, rect, words, "small_strong", "ink", paint.WRAP)


class RollLog(Card, Generic[R]):
    def __init__(self, context: SheetContext[R]) -> None:
        journal = Button(
            "Journal", partial(context.open_dialog, OpenDialog(SheetDialog.JOURNAL)), kind="link"
        )
        super().__init__("Roll log", "scroll-text", [journal])
        self._library = context.document.library
        self.latest = Lines(context)
        self.add((self.latest, 1))

    def show_state(self, record: R) -> None:
        lines = visible_lines(
            TABLE, self._library, record=record.id, kinds=_IN_PLAY, limit=_MOST_SHOWN
        )
        self.latest.show_state(lines)
