"""Editing by hand what is seldom changed: class and attributes, bargains and the mishap table."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import advancing, health, magic
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, Mishap
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.rules.checks import problems
from bedroll.core.games.barrows.rules.editing import Value
from bedroll.core.games.barrows.state import (
    ADJUSTMENT_NAMES,
    Adjustments,
    Bargain,
    Hero,
    Modifiers,
)
from bedroll.gui.forms.model_fields import ModelFields, record_fields, two_across
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.buttons import icon_button
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Rows, form, row
from bedroll.gui.widgets.text import Callout, Label, tip


def identity_rows(
    fields: ModelFields[Any], true_name_hint: str
) -> list[tuple[str, QWidget | QLayout]]:
    """What a hero and a draft are both asked. The True Name is hidden until Show is ticked."""
    true_name = fields.control("True Name", "true_name", true_name_hint)
    assert isinstance(true_name, QLineEdit)
    tip(true_name, term(GAME_ID, "true-name"))

    def reveal(shown: bool) -> None:
        true_name.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    reveal(False)
    show = Check("Show", reveal)
    show.setAccessibleName("Show True Name")
    return [
        fields.row("Race", "race", "Human, elf, orc…"),
        fields.row("Perk", "perk", "Darkvision or a language, if the GM agrees"),
        ("True Name", row((true_name, 1), show)),
        fields.row("Level", "level"),
    ]


def open_details(context: SheetContext[Hero], _: str) -> None:
    dialog = Dialog(context.front, "Class, level and attributes", width=560)

    def set_attribute(field: str, value: int) -> None:
        context.send(Command.of(advancing.set_attribute, context.state, short_names[field], value))

    def adjust(field: str, value: int) -> None:
        context.send(Command.of(advancing.set_adjustment, context.state, field, value))

    short_names = dict(zip(Modifiers.model_fields, ATTRIBUTES, strict=True))
    own, scores = record_fields(context.handle), ModelFields(Modifiers, set_attribute)
    extra, notes = ModelFields(Adjustments, adjust), Callout(role="small")
    identity = identity_rows(own, "Kept off printouts and the journal")
    dialog.add(
        form(own.row("Class", "class_name"), *identity),
        Label("Attributes", "heading"),
        two_across(*(scores.row(field.capitalize(), field) for field in short_names)),
        Label("Bonuses and penalties", "heading"),
        Label("For what the GM grants beyond the book, such as a curse.", "small", "muted"),
        two_across(*(extra.row(label, field) for field, label in ADJUSTMENT_NAMES.items())),
        notes,
        STRETCH,
    )

    def show(hero: Hero) -> None:
        own.show_state(hero)
        extra.show_state(hero.adjustments)
        scores.show_state(hero.attributes)
        notes.say(" ".join(problems(hero)))

    dialog.add_button("Done", primary=True)
    context.handle.watch(dialog, show)
    dialog.open()


class _BargainRow(QWidget):
    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__()
        self._id = ""

        def change(field: str, value: Value) -> None:
            context.send(Command.of(health.edit_bargain, context.state, self._id, field, value))

        def remove() -> None:
            context.send(Command.of(health.remove_bargain, context.state, self._id))

        self._fields = ModelFields(Bargain, change)
        terms = self._fields.control("Terms", "terms", "What does Death ask?")
        paid = self._fields.control("Paid", "settled")
        self.setLayout(row((terms, 1), paid, icon_button("trash-2", "Remove this bargain", remove)))

    def show_state(self, bargain: Bargain) -> None:
        self._id = bargain.id
        self._fields.show_state(bargain)


def open_bargains(context: SheetContext[Hero], _: str) -> None:
    intro = "What was promised, and what is paid."
    dialog = Dialog(context.front, "Bargains with Death", intro, width=520, height=340)
    rows = Rows(partial(_BargainRow, context), empty="None, so far.")
    dialog.add(rows, STRETCH)
    add = Command.of(health.add_bargain, context.state)
    dialog.add_button("Add one", partial(context.send, add))
    dialog.add_button("Done", primary=True)
    context.handle.watch(dialog, lambda hero: rows.show_state(hero.bargains))
    dialog.open()


def open_mishaps(context: SheetContext[Hero], _: str) -> None:
    intro = "The book’s table is only an example, so write your own."
    dialog = Dialog(context.front, "Mishap table", intro, width=860)

    def change(face: int, field: str, value: Value) -> None:
        context.send(Command.of(magic.edit_mishap, context.state, face, field, value))

    lines = [ModelFields(Mishap, partial(change, face)) for face in range(1, 7)]
    for face, line in enumerate(lines, 1):
        name = line.control(f"Mishap {face}", "name")
        text = line.control(f"Details of mishap {face}", "text", "Details")
        tag = line.control(f"Tag of mishap {face}", "condition", "Leaves no tag")
        hurts = line.control("Hurts", "hurts")
        hurts.setAccessibleName(f"Mishap {face} hurts")
        dialog.add(row(Label(str(face), "strong"), (name, 3), (text, 5), (tag, 2), hurts))

    def show(hero: Hero) -> None:
        for line, mishap in zip(lines, derived.mishaps(hero), strict=True):
            line.show_state(mishap)

    dialog.add(STRETCH)
    reset = Command.of(magic.reset_mishaps, context.state)
    dialog.add_button("Use the book’s", partial(context.send, reset))
    dialog.add_button("Done", primary=True)
    context.handle.watch(dialog, show)
    dialog.open()
