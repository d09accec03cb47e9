"""A panel that most heroes do without, built when one first needs it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows.state import Hero
from bedroll.gui.widgets.layout import Shows, column
from bedroll.gui.widgets.text import set_shown


class Later(QWidget):
    def __init__(self, make: Callable[[], Shows[Hero]], needed: Callable[[Hero], object]) -> None:
        super().__init__()
        self._make, self._needed = make, needed
        self._panel: Shows[Hero] | None = None

    def show_state(self, hero: Hero) -> None:
        needed = bool(self._needed(hero))
        if needed and self._panel is None:
            self._panel = self._make()
            assert isinstance(self._panel, QWidget)
            self.setLayout(column(self._panel))
        if needed and self._panel:
            self._panel.show_state(hero)
        set_shown(self, needed)
