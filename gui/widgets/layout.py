"""Rows, columns, grids and cards."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.theme.style import apply_style
from bedroll.gui.widgets.text import Label, Tip, set_shown, tip

_SCROLL_BAR = 12
_DEEPEST = 8

STRETCH = None
Piece = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout; a pair of one and its share of spare room; or STRETCH."""
Margins = int | tuple[int, int, int, int]

T_contra = TypeVar("T_contra", contravariant=True)
T = TypeVar("T")
Box = TypeVar("Box", bound=QBoxLayout)


def row(*pieces: Piece, gap: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), pieces, gap, margins)


def column(*pieces: Piece, gap: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), pieces, gap, margins)


def _filled(layout: Box, pieces: Iterable[Piece], gap: int, margins: Margins) -> Box:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*map(px, (margins,) * 4 if isinstance(margins, int) else margins))
    add(layout, *pieces)
    return layout


def add(layout: QBoxLayout, *pieces: Piece) -> None:
    for piece in pieces:
        part, share = piece if isinstance(piece, tuple) else (piece, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, share)
        else:
            layout.addLayout(part, share)


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, to hide or scroll it."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def form(*fields: tuple[str, QWidget | QLayout]) -> QFormLayout:
    """Labels beside their fields."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(px(12))
    layout.setVerticalSpacing(px(8))
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in fields:
        label = Label(text, tone="muted")
        label.setMinimumHeight(px(28))
        layout.addRow(label, field)
    return layout


def settle_layouts() -> None:
    """A change of size climbs one widget at each turn of Qt's loop, and Qt paints between turns."""
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)  # of what was just shown


def settle_before_paint(event: QEvent) -> None:
    """For a window to call with its events, so that it never paints a layout half done."""
    if event.type() == QEvent.Type.UpdateRequest:
        settle_layouts()


class Grid(QWidget):
    """Equal columns: as many as fit at `width` each, up to `most`.

    With `fill`, a last cell that is short of neighbours spreads over the rest of its row.
    """

    def __init__(
        self,
        cells: Iterable[QWidget] = (),
        *,
        width: int = 200,
        most: int = 4,
        gap: int = 8,
        fill: bool = False,
    ) -> None:
        super().__init__()
        self._cells = list(cells)
        self._hidden: set[QWidget] = set()
        self._cell_width, self._most, self._fill = px(width), most, fill
        self._across = most
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(gap))
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumWidth(self._cell_width)
        self._arrange()

    def _fitting(self, width: int) -> int:
        gap = self._grid.spacing()
        return max(1, min(self._most, (width + gap) // (self._cell_width + gap)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A scroll bar takes no column away: with fewer it might go, and come back without end."""
        across = self._fitting(self.width())
        slack = px(_SCROLL_BAR) if event.oldSize().isValid() else 0
        if not across <= self._across <= self._fitting(self.width() + slack):
            self._across = across
            self._arrange()
            self._grid.activate()  # or the old columns would be painted once at the new width

    def hide_cells(self, widgets: Iterable[QWidget]) -> None:
        """Show all cells but those among `widgets`, and close the gaps."""
        hidden = set(widgets).intersection(self._cells)
        if hidden != self._hidden:
            self._hidden = hidden
            for cell in self._cells:
                cell.setVisible(cell not in hidden)
            self._arrange()

    def _arrange(self) -> None:
        for cell in self._cells:
            self._grid.removeWidget(cell)
        for place, cell in enumerate(c for c in self._cells if c not in self._hidden):
            down, across = divmod(place, self._across)
            spread = self._fill and cell is self._cells[-1]
            self._grid.addWidget(cell, down, across, 1, self._across - across if spread else 1)
        for across in range(self._most):
            self._grid.setColumnStretch(across, int(across < self._across))


def see_through(area: QAbstractScrollArea) -> None:
    """Give a scrolling widget no frame, no ground of its own and our scroll bar."""
    area.setFrameShape(QFrame.Shape.NoFrame)
    # To hand us Qt's own viewport, PySide would first load every widget class.
    area.setViewport(QWidget())
    apply_style(area.verticalScrollBar(), "scrollbar")


class Scroll(QScrollArea):
    """Scrolls its content up and down, and follows the keyboard's focus."""

    def __init__(self, content: QWidget | QLayout) -> None:
        super().__init__()
        inside = content if isinstance(content, QWidget) else boxed(content)
        see_through(self)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(inside)
        inside.setAutoFillBackground(False)

    def keep_gutter(self) -> None:
        """Keep room for the bar, so that nothing moves aside when it comes or goes."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))


def scroll_around(widget: QWidget) -> Scroll | None:
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, Scroll) else scroll_around(parent)


class Surface(QWidget):
    """A layout on a colored ground."""

    def __init__(
        self, layout: QLayout, fill: Tone = "card", border: Tone | None = "line", radius: int = 10
    ) -> None:
        super().__init__()
        self.fill, self.border, self._radius = fill, border, radius
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), self.fill, self.border, self._radius)


class _Heading(Label):
    def __init__(self, text: str, icon: str) -> None:
        super().__init__(text, "heading")
        self.set_icon(icon)

    def set_icon(self, icon: str) -> None:
        self._icon = icon
        self.setContentsMargins(px(22) if icon else 0, 0, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.text(painter, self.contentsRect().adjusted(0, 0, 1, 0), self.text(), self.role)
            if self._icon:
                paint.icon(painter, QRect(0, 0, px(17), self.height()), self._icon, "accent", 15)


class Card(Surface):
    """A titled part of a sheet. Put its content in with `add`, and its tools in `tools`."""

    def __init__(
        self, title: str, icon: str = "", tools: Sequence[QWidget] = (), about: Tip = ""
    ) -> None:
        self.body = column(gap=6, margins=(12, 7, 12, 10))
        super().__init__(self.body)
        self.title = _Heading(title, icon)
        self.title.setMinimumHeight(px(26))
        tip(self.title, about)
        self.setAccessibleName(title)
        self.head = row(self.title, STRETCH, *tools, gap=5)
        self.add(self.head)

    def set_title(self, title: str, icon: str) -> None:
        if title != self.title.text():
            self.title.setText(title)
            self.title.set_icon(icon)
            self.setAccessibleName(title)

    def add(self, *pieces: Piece) -> None:
        add(self.body, *pieces)


class Captioned(QWidget):
    """A paragraph under a small heading."""

    def __init__(self, heading: str = "", text: str = "") -> None:
        super().__init__()
        self._heading = Label(heading, "caption", "accent", wrap=True)
        self._text = Label(text, wrap=True)
        self.setLayout(column(self._heading, self._text, gap=0))

    def show_state(self, pair: tuple[str, str]) -> None:
        self._heading.setText(pair[0])
        self._text.setText(pair[1])


class Shows(Protocol[T_contra]):
    """A widget that is built once, then updated in place."""

    def show_state(self, state: T_contra, /) -> None: ...


class Rows(QWidget, Generic[T]):
    """One widget for each value of a changing list. Widgets are reused, and equal values skipped.

    So a row's value must hold all that the row shows, and its buttons must act on its latest one.
    """

    def __init__(
        self, make: Callable[[], Shows[T]], layout: QLayout | None = None, empty: str = ""
    ) -> None:
        super().__init__()
        self._make = make
        self._layout = column(gap=4) if layout is None else layout
        self._widgets: list[QWidget] = []
        self._rows: list[Shows[T]] = []
        self._values: Sequence[T] = ()
        self._empty = Label(empty, "small", "muted", wrap=True) if empty else None
        self.setLayout(self._layout)
        if self._empty:
            self._layout.addWidget(self._empty)

    def show_state(self, values: Sequence[T]) -> None:
        while len(self._rows) < len(values):
            made = self._make()
            assert isinstance(made, QWidget)
            self._layout.addWidget(made)
            self._rows.append(made)
            self._widgets.append(made)
        for place, value in enumerate(values):
            if place >= len(self._values) or self._values[place] != value:
                self._rows[place].show_state(value)
            if place >= len(self._values):
                set_shown(self._widgets[place], True)
        for widget in self._widgets[len(values) : len(self._values)]:
            widget.hide()
        self._values = tuple(values)
        if self._empty:
            set_shown(self._empty, not values)
        else:
            set_shown(self, bool(values))
