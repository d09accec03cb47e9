"""The frame of a character sheet: a banner over columns of panels."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QWidget

from bedroll.core.character import C
from bedroll.gui.page import Page
from bedroll.gui.sheet.header import Header
from bedroll.gui.sheet.log import RollLog
from bedroll.gui.sheet.notes import Notes
from bedroll.gui.subject import Subject
from bedroll.gui.widgets.buttons import MenuEntry
from bedroll.gui.widgets.layout import Grid, Piece, Scroll, Shows, boxed, column


class SheetPage(Page[C]):
    """A game subclasses this, makes its panels, and hands them to `arrange`.

    At 1280x720 there are three columns, each about 335 wide and 560 tall. A narrower window gets
    two or one, and scrolls.
    """

    def __init__(self, subject: Subject[C], game: str) -> None:
        super().__init__(subject)
        self.header = Header(subject, game)
        self.notes = Notes(subject)
        self.log = RollLog(subject)
        self._panels: list[Shows[C]] = [self.header]

    def arrange(self, *columns: Sequence[Piece]) -> None:
        """Include `notes` and `log`. Each piece with a `show_state` is given the character."""
        for pieces in columns:
            for piece in pieces:
                panel = piece[0] if isinstance(piece, tuple) else piece
                if isinstance(panel, QWidget) and hasattr(panel, "show_state"):
                    self._panels.append(panel)
        cells = [boxed(column(*pieces, gap=10)) for pieces in columns]
        grid = Grid(cells, width=316, most=len(cells), gap=10, fill=True)
        self.setLayout(column(self.header, (Scroll(column(grid, margins=10)), 1), gap=0))

    def show_state(self, state: C) -> None:
        for panel in self._panels:
            panel.show_state(state)

    def menu(self) -> Iterable[MenuEntry]:
        return self.header.menu()

    def open_printing(self) -> None:
        self.header.open_printing()
