"""The right-hand side of a tab, which shows one of several editors."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtWidgets import QWidget

from bedroll.gui.widgets.layout import column

Pane = TypeVar("Pane", bound=QWidget)


class Panes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._made: dict[object, QWidget] = {}
        self._layout = column()
        self.current: QWidget | None = None
        self.setLayout(self._layout)

    def show_one(self, make: Callable[[], Pane], fill: Callable[[Pane], object] = id) -> Pane:
        """Each is made when it is first needed, and given to `fill` before it comes into sight."""
        if make not in self._made:
            self._made[make] = make()
            self._layout.addWidget(self._made[make], 1)
            self._made[make].hide()
        pane = cast(Pane, self._made[make])
        fill(pane)
        if pane is not self.current:
            if self.current:
                self.current.hide()
            self.current = pane
            pane.show()
        return pane
