"""Our rulings where a table may differ: the "why?" beside a result, and the list of them all."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.character import HouseRules
from bedroll.core.content.rulebook import Reading, Ruling
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, column
from bedroll.gui.widgets.text import Label

OnReading = Callable[[Ruling, Reading], object]


class RulingsDialog(Dialog):
    """Some rulings, each with its reason and its readings to pick from."""

    def __init__(self, parent: QWidget, title: str, rulings: Sequence[Ruling], pick: OnReading):
        intro = "The game leaves this open, so the rulings are Bedroll’s. Past rolls never change."
        super().__init__(parent, title, intro, width=580)
        self._options: list[tuple[Ruling, Reading, Option]] = []
        for ruling in rulings:
            part = column(Label(ruling.title, "heading", wrap=True), gap=4)
            part.addWidget(Label(ruling.why, tone="muted", wrap=True))
            for reading in ruling.readings:
                aside = "Our default" if reading is ruling.readings[0] else ""
                option = Option(reading.label, reading.text, partial(pick, ruling, reading), aside)
                self._options.append((ruling, reading, option))
                part.addWidget(option)
            self.add(part)
        self.add(STRETCH)
        self.add_button("Done", primary=True)

    def show_state(self, rules: HouseRules) -> None:
        for ruling, reading, option in self._options:
            option.setChecked(ruling.reading(rules) is reading)
