"""Our rulings where a table may differ: the "why?" beside a result, and the list of them all."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.character import C, HouseRules
from bedroll.core.commands.characters import choose_house_rule
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import Reading, Ruling, rulebook
from bedroll.gui.base.record_handle import RecordHandle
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


def adopt(handle: RecordHandle[C], ruling: Ruling, reading: Reading) -> None:
    """Play by this reading: the whole party does, if the character is in one."""
    library = handle.document.library
    if ruling.reading(handle.state.rules) is reading:
        return
    if campaign := library.entry(handle.state.campaign or ""):
        from bedroll.core.campaign.party import set_rule

        handle.document.send(Command.of(set_rule, campaign.id, ruling.id, reading.id))
    else:
        handle.document.send(Command.of(choose_house_rule, handle.id, ruling.id, reading.id))


def open_house_rules(handle: RecordHandle[C], parent: QWidget, ids: Sequence[str] = ()) -> None:
    """The rulings with these ids, or else all that can be switched."""
    book, library = rulebook(handle.state.game), handle.document.library
    campaign = library.entry(handle.state.campaign or "")
    rulings = [book.ruling(id) for id in ids] or book.switches
    dialog = RulingsDialog(
        parent, "Why?" if ids else "House rules", rulings, partial(adopt, handle)
    )
    if campaign:
        dialog.intro.say(f"{dialog.intro.text()} A change here is for all of {campaign.name}.")
    handle.watch(dialog, lambda character: dialog.show_state(character.rules))
    dialog.open()
