"""Editing by hand: attributes, and this character's own copy of an item, spell or skill."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bedroll.core.base.model import Model, by_id, find
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import advancing, editing
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    GAME_ID,
    Powers,
    Skill,
    Spell,
)
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.pack import PackGear
from bedroll.core.games.brigand.state import SIDES, Attributes, Brigand
from bedroll.core.games.brigand.view import forms
from bedroll.gui.forms.editor import EditorDialog
from bedroll.gui.forms.model_fields import ModelFields, OnEdit, record_fields
from bedroll.gui.forms.model_form import ModelForm
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, form

_OWN_COPY = "This changes only this character’s copy."
_SIDES = [*((side, side) for side in SIDES), ("", "Undecided")]


def edit_attributes(context: SheetContext[Brigand], _: str) -> None:
    dialog = Dialog(context.front, "Attributes and side of the road", width=520)

    def set_score(attribute: Any, score: int) -> None:
        context.send(Command.of(advancing.set_score, context.state, attribute, score))

    scores, own = ModelFields(Attributes, set_score), record_fields(context.handle)
    rows = [scores.row(title, name) for name, title in ATTRIBUTE_NAMES.items()]
    rows.append(own.row("Mystery items", "open_items"))
    if context.state.rules.attribute_points == "rising":
        rows.append(own.row("Banked points", "banked_points"))
    side = Segmented("Side of the road", _SIDES, context.handle.setter("Side", "side"))
    dialog.add(form(*rows, ("Side", side)), STRETCH)
    dialog.add_button("Done", primary=True)

    def show(hero: Brigand) -> None:
        scores.show_state(hero.attributes)
        own.show_state(hero)
        side.show_state(hero.side)

    context.handle.watch(dialog, show)
    dialog.open()


def _entry_form(
    context: SheetContext[Brigand], kind: type[Model], edit: OnEdit, *skipped: str
) -> ModelForm:
    """The fields that matter in play, with those of a condition last."""
    names = [name for name in kind.model_fields if name not in ("id", "cost", *skipped)]
    late = ("condition", "per_turn", "lasts", "uses", "returns")
    content = partial(context.viewer.content, GAME_ID)
    return ModelForm(kind, edit, sorted(names, key=late.__contains__), content)


def _powers(gear: Gear) -> dict[str, Any]:
    return {name: getattr(gear, name) for name in Powers.model_fields}


def _entry(item: Item) -> Powers:
    """An item's numbers, as a pack would list them."""
    return (
        PackGear(id=item.id, name=item.name, **_powers(item))
        if isinstance(item, Gear)
        else item.powers
    )


def edit_item(context: SheetContext[Brigand], id: str) -> None:
    hero = context.state
    item: Item = find((*hero.items, hero.hands), id)

    def store(item: Item) -> Command:
        command = Command.of(editing.edit_item, hero, id, item.name, item.note)
        if isinstance(item, Gear):
            return command.given(quantity=item.quantity, powers=Powers(**_powers(item)))
        return command.given(**{item.kind: item.powers})

    def put_number(field: str, value: object) -> None:
        if isinstance(item, Gear):
            editor.put(field, value)
        else:
            editor.put(item.kind, dict(editor.value.powers) | {field: value})

    editor: EditorDialog[Brigand, Item] = EditorDialog(
        context.handle,
        "Edit the item" if isinstance(item, Gear) else f"Edit the {item.kind}",
        item,
        store,
        lambda hero: by_id((*hero.items, hero.hands), id),
        _OWN_COPY,
        width=640,
        height=640 if item.kind == "weapon" else 540,
    )
    rows = [("Name", editor.fields.control("Item name", "name")), editor.fields.row("Note", "note")]
    if isinstance(item, Gear):
        rows.append(editor.fields.row("Quantity", "quantity"))
    numbers = _entry_form(context, type(_entry(item)), put_number, "name", "text")
    editor.shows.append(lambda item: numbers.show_state(_entry(item)))
    editor.add(form(*rows), numbers, STRETCH)
    editor.open()


def add_magic_item(context: SheetContext[Brigand], _: str) -> None:
    """One that the tables don't know does nothing yet, so its editor follows."""

    def edit_if_plain() -> None:
        item = context.state.items[-1]
        if not item.powers.effects and not item.powers.uses:
            edit_item(context, item.id)

    context.open_form(forms.name_magic_item(context.state), edit_if_plain)


def edit_skill(context: SheetContext[Brigand], id: str) -> None:
    store = partial(Command.of, editing.edit_skill, context.state)
    _edit_known(context, "skill", id, store)


def edit_spell(context: SheetContext[Brigand], id: str) -> None:
    store = partial(Command.of, editing.edit_spell, context.state)
    _edit_known(context, "spell", id, store, height=640)


def _edit_known(
    context: SheetContext[Brigand],
    kind: str,
    id: str,
    store: Callable[..., Command],
    height: int = 0,
) -> None:
    def known(hero: Brigand) -> Sequence[Skill | Spell]:
        return hero.skills if kind == "skill" else hero.spells

    entry, title = find(known(context.state), id), f"Edit the {kind}"
    editor: EditorDialog[Brigand, Skill | Spell] = EditorDialog(
        context.handle,
        title,
        entry,
        store,
        lambda hero: by_id(known(hero), id),
        _OWN_COPY,
        width=640,
        height=height,
    )
    numbers = _entry_form(context, type(entry), editor.put)
    editor.shows.append(numbers.show_state)
    editor.add(numbers, STRETCH)
    editor.open()
