"""Long lists that stay quick: only the rows in view are painted."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    QTextBoundaryFinder,
)
from PySide6.QtGui import QCursor, QHelpEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from bedroll.core.base.text import normalize_for_search
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.field import Field, Look
from bedroll.gui.widgets.layout import Surface, column, see_through
from bedroll.gui.widgets.text import as_tooltip

K = TypeVar("K")

Index = QModelIndex | QPersistentModelIndex

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class ListItem(NamedTuple, Generic[K]):
    key: K
    title: str
    detail: str = ""
    aside: str = ""
    icon: str = ""
    words: str = ""
    """More that a search finds it by."""
    badge: Tone | None = None
    """With this, the title's first letter on a disc of this tone stands in for the icon."""
    indented: int = 0
    """By how many steps."""
    starts_group: bool = False


@lru_cache(maxsize=16_384)
def _searched(*texts: str) -> str:
    return normalize_for_search(" ".join(texts))


def matching(items: Sequence[ListItem[K]], query: str) -> list[ListItem[K]]:
    """The items that hold every word of the query: first those whose title starts with it."""
    wanted = normalize_for_search(query)
    if not wanted:
        return list(items)
    words = wanted.split()
    ranks: tuple[list[ListItem[K]], ...] = ([], [], [])
    for item in items:
        title = _searched(item.title)
        if all(word in title for word in words):
            ranks[0 if title.startswith(wanted) else 1].append(item)
            continue
        text = _searched(item.title, item.detail, item.aside, item.words)
        if all(word in title or _starts_a_word(word, text) for word in words):
            ranks[2].append(item)
    return [item for rank in ranks for item in rank]


def _starts_a_word(word: str, text: str) -> bool:
    """So that `rope` finds no property. Some scripts have no spaces between their words."""
    return word in text and bool(re.search(f"(?<![a-z]){re.escape(word)}", text))


def initial(title: str) -> str:
    """The first character as a reader counts them, with any marks that belong to it."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, title)
    return title.encode("utf-16-le")[: 2 * finder.toNextBoundary()].decode("utf-16-le").upper()


class _Rows(QStringListModel):
    """Gives screen readers all of a row. It is never reset, which can crash Qt on macOS."""

    _items: Sequence[ListItem[Any]] = ()

    def show_items(self, items: Sequence[ListItem[Any]]) -> None:
        before, self._items = self.rowCount(), items
        if len(items) < before:
            self.removeRows(len(items), before - len(items))
        elif len(items) > before:
            self.insertRows(before, len(items) - before)
        if items:
            self.dataChanged.emit(self.index(0), self.index(len(items) - 1))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not 0 <= index.row() < len(self._items):
            return None
        item = self._items[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(filter(None, (item.title, item.detail, item.aside)))
        return item.title if role == Qt.ItemDataRole.DisplayRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "ItemList[K]", dark: bool, height: int) -> None:
        super().__init__(view)
        self._view, self._dark, self._size = view, dark, QSize(px(60), px(height))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size

    def helpEvent(
        self, event: QHelpEvent, view: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if index.isValid():
            item = self._view.items[index.row()]
            text = as_tooltip(f"{item.title}\n{item.detail}".strip())
            QToolTip.showText(event.globalPos(), text, view)
        return index.isValid()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._view.items[index.row()]
        rect = option.rect.adjusted(0, 1, 0, -1)  # type: ignore[attr-defined,unused-ignore]
        tones: tuple[Tone, Tone, Tone, Tone] = (
            ("side_ink", "side_muted", "brass", "side_raised")
            if self._dark
            else ("ink", "muted", "accent", "accent_soft")
        )
        ink, muted, accent, ground = tones
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if item.starts_group:
            paint.fill(
                painter, QRect(rect.x() + px(6), rect.y() - 1, rect.width() - px(12), 1), ground
            )
        for _ in range(item.indented):
            paint.fill(painter, QRect(rect.x() + px(6), rect.y() - 1, 1, rect.height() + 2), ground)
            rect.adjust(px(11), 0, 0, 0)
        if self._view.selectionModel().isSelected(index):
            paint.box(painter, rect, ground, accent if self._view.hasFocus() else None)
            paint.box(painter, QRect(rect.x(), rect.y() + px(7), 3, rect.height() - px(14)), accent)
        elif self._view.pointer and rect.contains(self._view.pointer):
            paint.box(painter, rect, None, ground if self._dark else "line")
        if item.badge:
            disc = QRect(rect.x() + px(7), rect.center().y() - px(11), px(24), px(24))
            paint.box(painter, disc, item.badge, accent, px(12))
            paint.text(painter, disc, initial(item.title), "small_strong", "side_ink", paint.CENTER)
        elif item.icon:
            square = QRect(rect.x() + px(8), rect.y(), px(22), rect.height())
            paint.icon(painter, square, item.icon, accent, 17)
        inside = rect.adjusted(px(37 if item.icon else 11), 0, -px(8), 0)
        paint.text(painter, inside, item.aside, "small_strong", muted, paint.RIGHT)
        inside.adjust(0, 0, -paint.text_width(item.aside, "small_strong") - px(4), 0)
        if item.detail:
            middle = inside.center().y() + px(2)
            lower = QRect(inside.x(), middle, inside.width(), px(16))
            paint.text(painter, lower, item.detail, "small", muted)
            inside = QRect(inside.x(), middle - px(19), inside.width(), px(20))
        paint.text(painter, inside, item.title, "strong", ink)


class ItemList(QListView, Generic[K]):
    """`on_select` hears the user move to a row; `on_open`, Enter or a double click on it."""

    def __init__(
        self,
        name: str,
        on_select: Callable[[K], object] | None = None,
        on_open: Callable[[K], object] | None = None,
        *,
        empty: str = "",
        dark: bool = False,
        row_height: int = 44,
    ) -> None:
        super().__init__()
        self.items: list[ListItem[K]] = []
        self._keys: list[K | None] = []
        self.empty, self._dark = empty, dark
        self.pointer: QPoint | None = None
        """Asked for once a paint, since the answer comes from the display server."""
        self._on_select, self._on_open = on_select, on_open
        self._showing = False
        self._rows = _Rows(self)
        self.setAccessibleName(name)
        self.setModel(self._rows)
        self.setItemDelegate(_Delegate(self, dark, row_height))
        see_through(self)
        self.setUniformItemSizes(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._moved)
        self.doubleClicked.connect(self.open_current)

    @property
    def current(self) -> K | None:
        selected = self.selectedIndexes()
        return self.items[selected[0].row()].key if selected else None

    def show_state(self, items: Sequence[ListItem[K]]) -> None:
        """Show these items. The selection and the scrolling stay where they can."""
        if items and items == self.items:
            return
        current = self.current
        self._showing, self.items = True, list(items)
        self._keys = [item.key for item in self.items]
        self._rows.show_items(self.items)
        self.select(current, reveal=False)

    def replace(self, item: ListItem[K]) -> None:
        """Change the details of the row with this key, if there is one, in place."""
        if (place := self._place(item.key)) >= 0:
            self.items[place] = item
            self.update(self._rows.index(place))

    def _place(self, key: K | None) -> int:
        return self._keys.index(key) if key in self._keys else -1

    def select(self, key: K | None, reveal: bool = True) -> None:
        """Mark a row, or none, without telling `on_select`."""
        self._showing = True
        place = self._place(key)
        self.setAutoScroll(reveal)
        if place < 0:
            self.selectionModel().clear()
        else:
            self.setCurrentIndex(self._rows.index(place))
        self.setAutoScroll(True)
        self._showing = False

    def select_first(self) -> None:
        """Move to the first row, as the user might."""
        self.select(self.items[0].key if self.items else None)
        self._moved()

    def open_current(self) -> None:
        if self._on_open and (key := self.current) is not None:
            self._on_open(key)

    def _moved(self) -> None:
        if self._on_select and not self._showing and (key := self.current) is not None:
            self._on_select(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_current()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.pointer = self.mapFromGlobal(QCursor.pos()) if self.underMouse() else None
        super().paintEvent(event)
        if not self.items:
            with paint.Painter(self.viewport()) as painter:
                inside = self.viewport().rect().adjusted(px(10), px(10), -px(10), 0)
                tone: Tone = "side_muted" if self._dark else "muted"
                paint.text(painter, inside, self.empty, "body", tone, paint.WRAP)


class SearchField(Field):
    """A search whose arrow keys and Enter work the list under it."""

    def __init__(self, name: str, results: "ItemList[K]", look: Look = "boxed") -> None:
        super().__init__(name, name, look)
        self._results = results
        self.returnPressed.connect(self._open)

    def _open(self) -> None:
        if self._results.current is None:
            self._results.select_first()
        self._results.open_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            QApplication.sendEvent(self._results, event)
        else:
            super().keyPressEvent(event)


class Picker(QWidget, Generic[K]):
    """A search field over a list: a shop, a book of spells."""

    def __init__(
        self,
        name: str,
        on_select: Callable[[K], object] | None = None,
        on_open: Callable[[K], object] | None = None,
        *,
        row_height: int = 44,
    ) -> None:
        super().__init__()
        self._items: Sequence[ListItem[K]] = ()
        self.list = ItemList(
            name, on_select, on_open, empty="Nothing found.", row_height=row_height
        )
        self.search = SearchField(f"Search {name.lower()}", self.list)
        self.search.textChanged.connect(self._searched)
        self.setLayout(column(self.search, (Surface(column(self.list, margins=4)), 1), gap=6))

    def show_state(self, items: Sequence[ListItem[K]]) -> None:
        self._items = items
        self.list.show_state(matching(items, self.search.text()))

    def _searched(self) -> None:
        self.show_state(self._items)
        self.list.select_first()
