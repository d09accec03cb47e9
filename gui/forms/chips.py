"""Small buttons for a dialog's own choices, which are no commands until the dialog sends one."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from bedroll.core.base.text import shorten
from bedroll.gui.widgets.buttons import Act, Button, Kind
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import Rows, row
from bedroll.gui.widgets.text import tip


class Chip(NamedTuple):
    label: str
    act: Act
    icon: str = ""
    about: str = ""
    name: str = ""
    """What a screen reader calls it, if not the label."""
    on: bool | None = None
    """For one that can be chosen, whether it is."""
    kind: Kind = "chip"


class _ChipButton(Button):
    def __init__(self, small: bool) -> None:
        super().__init__("", lambda: self._act(), small=small)

    def nextCheckState(self) -> None:
        """A click only asks: the next chip says whether it is chosen."""

    def show_state(self, chip: Chip) -> None:
        self._act: Act = chip.act
        self.setCheckable(chip.on is not None)
        self.setChecked(bool(chip.on))
        self.set_label(shorten(chip.label, 40), chip.icon, chip.kind)
        self.setAccessibleName(chip.name or chip.label)
        tip(self, chip.about)


class Chips(Rows[Chip]):
    def __init__(self, *, wrap: bool = True, small: bool = True) -> None:
        super().__init__(partial(_ChipButton, small), Flow(gap=4) if wrap else row(gap=4))
        self.hide()

    def show_state(self, chips: Iterable[Chip]) -> None:
        super().show_state(list(chips))
