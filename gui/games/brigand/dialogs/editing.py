"""Editing by hand: attributes, and this character's own copy of an item, spell or skill."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bedroll.core.base.model import Model, by_id, find
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import advancing, editing
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, GAME_ID, Powers
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.pack import PackGear
from bedroll.core.games.brigand.state import SIDES, Attributes, Brigand
from bedroll.core.games.brigand.view import forms
from bedroll.core.views.offers import Ask
from bedroll.gui.forms.editor import EditorDialog
from bedroll.gui.forms.model_fields import ModelFields, OnEdit, record_fields
from bedroll.gui.forms.model_form import ModelForm
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, form

_OWN_COPY = "This changes only this character’s copy."
_HEIGHTS = {"item": 540, "armor": 540, "weapon": 640, "spell": 640, "skill": 0}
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
    context: SheetContext[Brigand], entry: Model, edit: OnEdit, *skipped: str
) -> ModelForm:
    """The fields that matter in play, with those of a condition last."""
    names = [name for name in type(entry).model_fields if name not in ("id", "cost", *skipped)]
    late = ("condition", "per_turn", "lasts", "uses", "returns")
    content = partial(context.viewer.content, GAME_ID)
    return ModelForm(type(entry), edit, sorted(names, key=late.__contains__), content)


def _editor(
    context: SheetContext[Brigand], id: str, store: Callable[[Any], Command], kind: str
) -> EditorDialog[Brigand, Any]:
    def owned(hero: Brigand) -> Sequence[Any]:
        return {"skill": hero.skills, "spell": hero.spells}.get(kind, (*hero.items, hero.hands))

    thing, title = find(owned(context.state), id), f"Edit the {kind}"
    size = {"width": 640, "height": _HEIGHTS[kind]}
    return EditorDialog(
        context.handle, title, thing, store, lambda hero: by_id(owned(hero), id), _OWN_COPY, **size
    )


def _powers(gear: Gear) -> dict[str, Any]:
    return {name: getattr(gear, name) for name in Powers.model_fields}


def _entry(item: Item) -> Powers:
    """An item's numbers, as a pack would list them."""
    if isinstance(item, Gear):
        return PackGear(id=item.id, name=item.name, **_powers(item))
    return item.powers


def edit_item(context: SheetContext[Brigand], id: str) -> None:
    hero = context.state
    item: Item = find((*hero.items, hero.hands), id)

    def store(item: Item) -> Command:
        command = Command.of(editing.edit_item, hero, id, item.name, item.note)
        if isinstance(item, Gear):
            return command.given(quantity=item.quantity, powers=Powers(**_powers(item)))
        return command.given(**{item.kind: item.powers})

    def put_number(field: str, value: object) -> None:
        editor.put(item.kind, dict(editor.value.powers) | {field: value})

    is_gear = isinstance(item, Gear)
    editor = _editor(context, id, store, "item" if is_gear else item.kind)
    rows = [("Name", editor.fields.control("Item name", "name")), editor.fields.row("Note", "note")]
    if is_gear:
        rows.append(editor.fields.row("Quantity", "quantity"))
    put = editor.put if is_gear else put_number
    numbers = _entry_form(context, _entry(item), put, "name", "text")
    editor.shows.append(lambda item: numbers.show_state(_entry(item)))
    editor.add(form(*rows), numbers, STRETCH)
    editor.open()


def add_magic_item(context: SheetContext[Brigand], _: str) -> None:
    """One that the tables don't know does nothing yet, so its editor follows."""

    def edit_if_plain() -> None:
        item = context.state.items[-1]
        if not item.powers.effects and not item.powers.uses:
            edit_item(context, item.id)

    context.open_form(Ask.fixed(forms.name_magic_item, context.state), edit_if_plain)


def edit_skill(context: SheetContext[Brigand], id: str) -> None:
    _edit_known(context, id, partial(Command.of, editing.edit_skill, context.state), "skill")


def edit_spell(context: SheetContext[Brigand], id: str) -> None:
    _edit_known(context, id, partial(Command.of, editing.edit_spell, context.state), "spell")


def _edit_known(
    context: SheetContext[Brigand], id: str, store: Callable[[Any], Command], kind: str
) -> None:
    editor = _editor(context, id, store, kind)
    numbers = _entry_form(context, editor.value, editor.put)
    editor.shows.append(numbers.show_state)
    editor.add(numbers, STRETCH)
    editor.open()
