"""The frame of a character sheet: a banner over columns of panels."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Protocol, cast

from PySide6.QtWidgets import QWidget

from bedroll.core.character import C
from bedroll.core.views.offers import Offer, ShortCommand
from bedroll.core.views.parts import SheetView
from bedroll.gui.base.page import WIDEST, Page
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.header import Header
from bedroll.gui.sheet.health import HealthCard
from bedroll.gui.sheet.log import RollLog
from bedroll.gui.sheet.notes import Notes
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import MenuEntry
from bedroll.gui.widgets.layout import Grid, Piece, Scroll, boxed, column, row, settle_layouts


class ShowsView(Protocol):
    def show_view(self, view: SheetView, /) -> None: ...


class SheetPage(Page[C]):
    """A game subclasses this, makes its panels, and hands them to `arrange`.

    At 1280x720 there are three columns, each about 335 wide and 560 tall. A narrower window gets
    two or one, and scrolls.
    """

    def __init__(self, handle: RecordHandle[C], game: str) -> None:
        super().__init__(handle)
        self.context = SheetContext(handle, self)
        self.header = Header(self.context, game)
        self.health = HealthCard(self.context)
        self.notes = Notes(handle)
        self.log = RollLog(self.context)
        self._news: dict[QWidget, tuple[str, object]] = {}
        self._panels: list[ShowsView] = [self.header]

    def arrange(self, *columns: Sequence[Piece]) -> None:
        """Include `health`, `notes` and `log`. A piece with a `show_view` is given each view."""
        for piece in chain(*columns):
            panel = piece[0] if isinstance(piece, tuple) else piece
            if hasattr(panel, "show_view"):
                self._panels.append(cast(ShowsView, panel))
        cells = [boxed(column(*pieces, gap=10)) for pieces in columns]
        grid = Grid(cells, width=316, most=len(cells), gap=10, fill=True)
        grid.setMaximumWidth(px(WIDEST))
        self._scroll = Scroll(row(grid, margins=(10, 10, 0, 10)))
        self._scroll.keep_gutter()
        self.setLayout(column(self.header, (self._scroll, 1), gap=0))

    def reveal(self, panel: QWidget, news: object) -> None:
        """Scroll to a panel when it has fresh news, such as a roll made far down a small screen."""
        id, old = self._news.get(panel, ("", None))
        self._news[panel] = self.handle.id, news
        if id == self.handle.id and news and news != old:
            settle_layouts()
            if panel.visibleRegion().boundingRect().height() < panel.height() * 2 // 3:
                self._scroll.ensureWidgetVisible(panel, 0, px(10))

    def show_state(self, state: C) -> None:
        for part in self.header, self.notes, self.log:
            part.show_state(state)
        self.show_view(self.context.viewer.view(state))

    def show_view(self, view: SheetView) -> None:
        for panel in self._panels:
            panel.show_view(view)

    def reset(self) -> None:
        self.health.reset()

    def offers(self) -> Iterable[Offer | ShortCommand]:
        return self.context.viewer.offers(self.handle.id)

    def take(self, offer: Offer) -> None:
        self.context.take(offer)

    def menu(self) -> Iterable[MenuEntry]:
        return self.header.menu()

    def open_printing(self) -> None:
        self.header.open_printing()
