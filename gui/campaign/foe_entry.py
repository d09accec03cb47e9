"""Adding foes, to a fight or to a planned encounter: a line to type in, and the bestiary."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, listed
from bedroll.core.campaign import fights, foes
from bedroll.core.campaign.records import MAX_FOE_HP, MAX_FOES, Foe
from bedroll.core.campaign.view.foe_reading import foe_text_form
from bedroll.core.campaign.view.lists import known_foes
from bedroll.core.commands.command import Command
from bedroll.core.views.offers import Ask
from bedroll.gui.campaign.context import CampaignContext, as_items
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.lists import Picker
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text import Label, set_shown, tip

_MOST_SUGGESTED = 3
_LONGEST_LINE = 140


class Adding(NamedTuple):
    """The commands that put foes in one place, each still without the foe."""

    typed: Command
    known: Command
    random: Command
    button: str


class FoeEntry(QWidget):
    """The start of a known name is completed by the Down key or, with no HP typed, by Enter.

    Numbers in the name's box are shown as they are read. Several lines open a form of their own.
    """

    def __init__(self, context: CampaignContext, adding: Callable[[], Adding]) -> None:
        super().__init__()
        self._context, self._adding = context, adding
        self.name = Field("Foe’s name", "Name")
        self._hp = NumberField("Foe’s HP", least=1, most=MAX_FOE_HP, digits=2, hint="HP", dice=True)
        self._armor = Field("Foe’s armor", "Armor")
        self._count = NumberField(
            "How many foes", least=1, most=MAX_FOES, digits=2, hint="×1", dice=True
        )
        tip(self.name, "Any name, one from the bestiary, or a pasted stat block of any game.")
        tip(self._hp, "A number, or dice such as 2d8+1, which each foe rolls.")
        tip(self._armor, context.rules.foes.armor_hint)
        self._fields = (self.name, self._hp, self._armor, self._count)
        for field in self._fields:
            field.returnPressed.connect(self._add)
            field.textChanged.connect(self._show_reading)
        self._suggested: list[Foe] = []
        self._filled = "", ""
        self.name.textEdited.connect(self._suggest)
        self.name.editingFinished.connect(self._recall)
        add = icon_button("plus", "Add the foe", self._add, "primary", small=False)
        boxes = row((self.name, 3), self._hp, (self._armor, 2), self._count, add, gap=3)
        self._read_as = Label("", "small_strong", wrap=True)
        self._rest = Label("", "small", "muted", wrap=True)
        correct = Button("Correct…", self._open_form, kind="link", small=True)
        words = column(self._read_as, self._rest, gap=1)
        self._reading = Surface(row((words, 1), correct, margins=(8, 4, 4, 4)), "sunken", radius=8)
        self._reading.hide()
        self.setLayout(column(boxes, self._reading, gap=3))
        about = "The foes of the game’s packs, and every foe added so far."
        self.bestiary = Button("Bestiary", self._open_bestiary, "book-open", "link", about=about)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.name.hasFocus() and self._suggested:
            self._fill(self._suggested[0])
            self._suggested = [*self._suggested[1:], self._suggested[0]]
        else:
            super().keyPressEvent(event)

    def _typed(self) -> dict[str, Any]:
        """The arguments of `add_foes`. It is `Refused` while a number can't be read."""
        numbers = {"hp": self._hp.text().strip(), "count": self._count.text().strip()}
        amounts = {key: read_amount(text) if text else None for key, text in numbers.items()}
        return {"armor": self._armor.text(), **amounts}

    def _show_reading(self) -> None:
        """A mere name needs no telling."""
        reader, text = self._context.reader, self.name.text()
        words = ""
        kinds = 1
        if re.search(r"\d", text):
            try:
                read = foes.read(reader, text, **self._typed())
                kinds = len(read.each())
                is_name = fold(read.foe.name) == fold(text)
                words = "" if is_name else foes.reading(reader, read).words(_LONGEST_LINE)
            except Refused as refusal:
                words = f"\n{refusal}" if ":" in text or "," in text else ""
        lines = words.split("\n")
        self._read_as.say("\n".join(lines[:kinds]))
        self._rest.say("\n".join(lines[kinds:]))
        set_shown(self._reading, bool(words))

    def _open_form(self) -> None:
        adding = self._adding()
        typed = adding.typed.given(name=self.name.text())
        with suppress(Refused):
            typed = typed.given(**self._typed())
        ask = Ask.of(foe_text_form, self._context.handle, typed, adding.button)
        self._context.open_form(ask, self._added)

    def _suggest(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self._open_form()
            self.reset()
            return
        if (self._hp.text(), self._armor.text()) == self._filled:
            self._hp.setText("")
            self._armor.setText("")
        self._suggested = foes.starting_with(self._context.reader, text)
        names = [foe.name for foe in self._suggested[:_MOST_SUGGESTED]]
        self.name.show_reading(f"↓ {listed(names, 'or')}" if names else "")

    def _fill(self, foe: Foe) -> None:
        self._filled = foe.typed_hp(), self._context.rules.foes.typed_armor(foe)
        for field, text in zip(self._fields, (foe.name, *self._filled), strict=False):
            field.setText(text)
        self.name.show_reading("")

    def _recall(self) -> None:
        """A known foe's whole name fills in its numbers."""
        self.name.show_reading("")
        foe = foes.called(self._context.reader, self.name.text())
        if foe and not (self._hp.text().strip() or self._armor.text().strip()):
            self._fill(foe)

    def _add(self) -> None:
        self._recall()
        for field in (self._count, self._hp):
            if field.text().strip() and not field.take_amount():
                field.setFocus()
                return
        name = self.name.text()
        if self._suggested and not self._hp.text().strip():
            name = self._suggested[0].name
        self._context.send(self._adding().typed.given(name=name, **self._typed()), self._added)
        if self.name.hasFocus() and self.name.text() and self._reading.isHidden():
            self._hp.setFocus()  # It was a new name, with no numbers yet.

    def _added(self) -> None:
        self.reset()
        self.name.setFocus()

    def reset(self) -> None:
        self._suggested = []
        for field in self._fields:
            field.setText("")

    def _open_bestiary(self) -> None:
        BestiaryDialog(self._context, self._adding()).open()


class BestiaryDialog(Dialog):
    def __init__(self, context: CampaignContext, adding: Adding) -> None:
        intro = (
            "The foes that you have added, then the packs’. The built-in foes are Bedroll’s own."
        )
        super().__init__(context.page, "Bestiary", intro, width=640, height=600, scroll=False)
        self._context, self._adding = context, adding
        self._picker: Picker[str] = Picker("Foes", self._picked, self._opened)
        self._picker.search.textChanged.connect(self._picked)
        self._about = Label("", "small", wrap=True)
        self._about.setFixedHeight(px(66))
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._count = Stepper("How many", least=1, most=MAX_FOES, running=False)
        self._count.show_state(1)
        self._forget = Button("Forget", self._forget_it)
        count = row(Label("How many", tone="muted"), self._count, STRETCH)
        self.add((self._picker, 1), self._about, count)
        self.footer.insertWidget(0, self._forget)
        self.add_button("Close")
        if context.rules.foes.has_random:
            self.add_button("A random foe", self._add_random)
        self._add = self.add_button(adding.button, self._add_picked, primary=True)
        self._show()

    def _show(self) -> None:
        rows = known_foes(self._context.reader)
        self._rows = {one.key: one for one in rows}
        self._picker.show_state(as_items(rows))
        self._picker.list.select_first()
        self._picked()

    def _picked(self, _: object = None) -> None:
        shown = self._rows.get(self._picker.list.current or "")
        self._about.setText("\n".join((shown.detail, str(shown.about))).strip() if shown else "")
        self._forget.setEnabled(bool(shown and shown.on))

    def _opened(self, _: object) -> None:
        self._add.click()

    def _add_picked(self) -> None:
        if (id := self._picker.list.current) is None:
            raise Refused("Pick a foe first.")
        command = self._adding.known.given(id=id, count=self._count.field.number())
        self._context.send(command, self.accept)

    def _add_random(self) -> None:
        self._context.send(self._adding.random.given(count=self._count.field.number()), self.accept)

    def _forget_it(self) -> None:
        id = self._picker.list.current or ""
        self._context.send(Command.of(fights.forget, self._context.handle, id), self._show)
