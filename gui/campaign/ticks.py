"""A list of characters to tick, as quick with thousands as with four."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import shorten
from bedroll.core.storage.library import Listed
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Label

_ROW = 32


def items_of(entries: Sequence[Listed]) -> list[ListItem[str]]:
    names = distinct_names(entries)
    return [ListItem(one.id, names[one.id], aside=shorten(one.summary, 40)) for one in entries]


class _List(ItemList[str]):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            if self.current is None:
                self.select_first()
            self.open_current()
        else:
            super().keyPressEvent(event)


class Ticks(Surface):
    """A click, Space or Enter ticks a row. `on_change` hears the user."""

    def __init__(
        self, name: str, on_change: Callable[[], object] | None = None, empty: str = ""
    ) -> None:
        self._on_change = on_change
        self._items: Sequence[ListItem[str]] = ()
        self._ticked: set[str] = set()
        self.list = _List(name, None, self._toggle, empty=empty, row_height=_ROW)
        self.list.clicked.connect(self.list.open_current)
        self.list.doubleClicked.disconnect()
        self._all = Button("", self._toggle_all, kind="link")
        head = row(Label(name, "caption", "muted"), STRETCH, self._all, margins=(8, 0, 0, 0))
        super().__init__(column(head, (self.list, 1), gap=0, margins=4))

    @property
    def ids(self) -> list[str]:
        return [item.key for item in self._items if item.key in self._ticked]

    def show_state(self, items: Sequence[ListItem[str]], ticked: Iterable[str] = ()) -> None:
        self._items, self._ticked = items, set(ticked)
        self.list.setFixedHeight(px(_ROW) * min(max(len(items), 2), 7) + 2)
        self._redraw()

    def _redraw(self) -> None:
        icons = {True: "square-check-big", False: "square"}
        rows = [item._replace(icon=icons[item.key in self._ticked]) for item in self._items]
        self.list.show_state(rows)
        names = (item.title for item in self._items if item.key in self._ticked)
        self.list.setAccessibleDescription(f"Ticked: {', '.join(names) or 'no one'}"[:500])
        self._all.set_label("Tick none" if len(self.ids) == len(rows) else "Tick all")
        self._all.setEnabled(bool(rows))

    def _toggle(self, id: str) -> None:
        self._set(self._ticked ^ {id})

    def _toggle_all(self) -> None:
        everyone = {item.key for item in self._items}
        self._set(set() if everyone <= self._ticked else everyone)

    def _set(self, ticked: set[str]) -> None:
        self._ticked = ticked
        self._redraw()
        if self._on_change:
            self._on_change()
