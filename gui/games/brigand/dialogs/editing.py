"""Editing by hand: attributes, and this character's own copy of an item, spell or skill."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import Model, by_id
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import advancing as advancement
from bedroll.core.games.brigand.actions import editing as own_copies
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    GAME_ID,
    Powers,
    Skill,
    Spell,
)
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.pack import PackGear
from bedroll.core.games.brigand.state import MAX_SCORE, SIDES, Brigand
from bedroll.core.games.brigand.view import forms
from bedroll.gui.forms.editor import EditorDialog
from bedroll.gui.forms.model_form import Edit, ModelForm
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, form
from bedroll.gui.widgets.number_fields import Stepper
from bedroll.gui.widgets.text_fields import NotesField, TextField

_OWN_COPY = "This changes only this character’s copy."
_SIDES = [*((side, side) for side in SIDES), ("", "Undecided")]


def edit_attributes(context: SheetContext[Brigand], _: str) -> None:
    dialog = Dialog(context.front, "Attributes and side of the road", width=520)
    handle = context.handle
    scores = {}
    for name, title in ATTRIBUTE_NAMES.items():
        set_score = context.sender(Command.of(advancement.set_score, handle, name, 1), "score")
        scores[name] = Stepper(title, set_score, least=1, most=MAX_SCORE)
    unnamed = Stepper("Mystery items", handle.setter("Mystery items", "open_items"), most=20)
    banked = Stepper("Banked points", handle.setter("Banked points", "banked_points"))
    side = Segmented("Side of the road", _SIDES, handle.setter("Side", "side"))
    rows = [(ATTRIBUTE_NAMES[name], scores[name]) for name in ATTRIBUTES]
    rows.append(("Mystery items", unnamed))
    if handle.state.rules.attribute_points == "rising":
        rows.append(("Banked points", banked))
    dialog.add(form(*rows, ("Side", side)), STRETCH)
    dialog.add_button("Done", primary=True)

    def show(hero: Brigand) -> None:
        for name, stepper in scores.items():
            stepper.show_state(hero.score(name))
        unnamed.show_state(hero.open_items)
        banked.show_state(hero.banked_points)
        side.show_state(hero.side)

    handle.watch(dialog, show)
    dialog.open()


def _item(hero: Brigand, id: str) -> Item | None:
    return by_id((*hero.items, hero.hands), id)


def _entry_form(
    context: SheetContext[Brigand], entry: Model, edit: Edit, *skipped: str
) -> ModelForm:
    """The fields that matter in play, with those of a condition last."""
    names = [name for name in type(entry).model_fields if name not in ("id", "cost", *skipped)]
    late = ("condition", "per_turn", "lasts", "uses", "returns")
    return ModelForm(
        type(entry),
        edit,
        sorted(names, key=late.__contains__),
        partial(context.viewer.content, GAME_ID),
    )


def _powers(thing: Powers) -> dict[str, Any]:
    return {name: getattr(thing, name) for name in Powers.model_fields}


def edit_item(context: SheetContext[Brigand], id: str) -> None:
    handle, parent = context.handle, context.front
    if (item := _item(handle.state, id)) is None:
        return
    edit = Command.of(own_copies.edit_item, handle, id)

    def entry(item: Item) -> Powers:
        if isinstance(item, Gear):
            return PackGear(id=item.id, name=item.name, **_powers(item))
        return item.powers

    def change(amend: Callable[[Any], Any]) -> None:
        def send() -> None:
            after = amend(entry(_item(handle.state, id) or item))
            if isinstance(item, Gear):
                context.send(edit.given(powers=Powers(**_powers(after))))
            else:
                context.send(edit.given(**{item.kind: after}))

        dialog.attempt(send)
        show(handle.state)

    def show(hero: Brigand) -> None:
        if (now := _item(hero, id)) is None:
            dialog.close()
            return
        name.show_state(now.name)
        note.show_state(now.note)
        numbers.show_state(entry(now))
        if isinstance(now, Gear):
            quantity.show_state(now.quantity)

    name = TextField("Item name", context.sender(edit, "name"), required=True)
    note = NotesField("Note", context.sender(edit, "note"), lines=2)
    fields: list[tuple[str, QWidget]] = [("Name", name), ("Note", note)]
    if isinstance(item, Gear):
        quantity = Stepper("Quantity", context.sender(edit, "quantity"), digits=3)
        fields.append(("Quantity", quantity))
    title = "Edit the item" if isinstance(item, Gear) else f"Edit the {item.kind}"
    dialog = Dialog(
        parent, title, _OWN_COPY, width=640, height=640 if item.kind == "weapon" else 540
    )
    numbers = _entry_form(context, entry(item), change, "name", "text")
    dialog.add(form(*fields), numbers, STRETCH)
    dialog.add_button("Done", primary=True)
    handle.watch(dialog, show)
    dialog.open()


def add_magic_item(context: SheetContext[Brigand], _: str) -> None:
    """One that the tables don't know does nothing yet, so its editor follows."""

    def edit_if_plain() -> None:
        item = context.state.items[-1]
        if not item.powers.effects and not item.powers.uses:
            edit_item(context, item.id)

    context.open_form(forms.name_magic_item(context.state), edit_if_plain)


def edit_skill(context: SheetContext[Brigand], id: str) -> None:
    if skill := by_id(context.state.skills, id):
        _edit_known(context, "skill", Command.of(own_copies.edit_skill, context.handle, skill))


def edit_spell(context: SheetContext[Brigand], id: str) -> None:
    if spell := by_id(context.state.spells, id):
        _edit_known(context, "spell", Command.of(own_copies.edit_spell, context.handle, spell), 640)


class _KnownEditor(EditorDialog[Brigand, Skill | Spell]):
    form: ModelForm

    def show_state(self, value: Skill | Spell) -> None:
        self.form.show_state(value)


def _edit_known(context: SheetContext[Brigand], kind: str, store: Command, height: int = 0) -> None:
    entry: Skill | Spell = store.value(kind)

    def read(hero: Brigand) -> Skill | Spell | None:
        known: Iterable[Skill | Spell] = hero.skills if isinstance(entry, Skill) else hero.spells
        return by_id(known, entry.id)

    title = f"Edit the {kind}"
    dialog = _KnownEditor(context.handle, title, store, read, _OWN_COPY, width=640, height=height)
    dialog.form = _entry_form(context, entry, dialog.change)
    dialog.add(dialog.form, STRETCH)
    dialog.open()
