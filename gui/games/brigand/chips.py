"""A wrapping line of small buttons whose words and actions change with the sheet."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bedroll.gui.widgets.buttons import Act, Button, Kind, MenuEntry, show_menu
from bedroll.gui.widgets.layout import Flow, Rows
from bedroll.gui.widgets.text import tip


class Chip(NamedTuple):
    label: str
    icon: str = ""
    act: Act | None = None
    menu: Callable[[], Iterable[MenuEntry]] | None = None
    kind: Kind = "chip"
    about: str = ""
    name: str = ""
    """What a screen reader says, where the label alone would not tell what a click does."""


class _ChipButton(Button):
    def __init__(self) -> None:
        super().__init__("", self._press, small=True)
        self._chip = Chip("")

    def show_state(self, chip: Chip) -> None:
        self._chip = chip
        self.set_label(chip.label, chip.icon, chip.kind)
        self.setAccessibleName(chip.name or chip.label)
        tip(self, chip.about)

    def _press(self) -> None:
        if self._chip.menu:
            show_menu(self, self._chip.menu())
        elif self._chip.act:
            self._chip.act()


class Chips(Rows[Chip]):
    def __init__(self) -> None:
        super().__init__(_ChipButton, Flow(gap=5))
