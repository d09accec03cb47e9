"""The list that an ability keeps: contacts, forms or rituals."""

from functools import partial

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, find
from bedroll.core.base.text import one_line
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import talents
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import AbilityNote, Hero
from bedroll.core.games.barrows.view.abilities import note_offer
from bedroll.core.games.barrows.view.forms import note_form
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.offers import Ask
from bedroll.gui.forms.editor import EditorDialog
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import Surface, column, form
from bedroll.gui.widgets.lists import Item, ItemList


def open_list(context: SheetContext[Hero], ability_id: str) -> None:
    ability = find(context.state.abilities, ability_id)
    dialog = Dialog(context.front, ability.keeps, ability.text, width=520, height=420, scroll=False)

    def chosen() -> AbilityNote:
        if lines.current is None:
            raise Refused("Choose one from the list.")
        return find(context.state.jottings, lines.current)

    def edit(id: str) -> None:
        hero = context.state
        editor: EditorDialog[Hero, AbilityNote] = EditorDialog(
            context.handle,
            ability.keeps,
            find(hero.jottings, id),
            partial(Command.of, talents.keep_note, hero),
            lambda hero: by_id(hero.jottings, id),
        )
        editor.add(form(editor.fields.row("Name", "name"), editor.fields.row("Details", "text")))
        editor.open()

    def remove() -> None:
        context.send(Command.of(talents.remove_note, context.state, chosen().id))

    def use() -> None:
        if offer := note_offer(Scene(context.state, context.viewer), ability, chosen()):
            dialog.accept()
            context.take(offer)

    def show(hero: Hero) -> None:
        kept = derived.ability_notes(hero, ability)
        lines.show_state([Item(one.id, one.name, one_line(one.text)) for one in kept])
        if lines.current is None:
            lines.select_first()
        for button in for_a_line:
            button.setEnabled(bool(kept))

    lines: ItemList[str] = ItemList(ability.keeps, on_open=edit, empty="Nothing here yet.")
    dialog.add((Surface(column(lines, margins=4)), 1))
    dialog.add_button(
        "Add…", partial(context.open_form, Ask.fixed(note_form, context.state, ability))
    )
    for_a_line = [
        dialog.add_button("Edit…", lines.open_current),
        dialog.add_button("Remove", remove),
    ]
    if ability.roll or ability.shifts:
        for_a_line.append(
            dialog.add_button("Take this shape" if ability.shifts else "Attempt", use)
        )
    dialog.add_button("Done", primary=True)
    context.handle.watch(dialog, show)
    dialog.open()
