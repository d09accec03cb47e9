"""Editing a hireling or a pet, and what they carry."""

from functools import partial
from typing import Any

from bedroll.core.base.model import by_id, find, without
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import company
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.rules.editing import amended
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view.belongings import places
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.inventory import commands as inventory
from bedroll.gui.forms.chips import Chip, Chips
from bedroll.gui.forms.editor import EditorDialog
from bedroll.gui.forms.model_fields import two_across
from bedroll.gui.games.barrows.dialogs.items import ItemEditor, NewItem
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.buttons import MenuEntry, show_menu
from bedroll.gui.widgets.layout import STRETCH, form
from bedroll.gui.widgets.text import Label


class CompanionEditor(EditorDialog[Hero, Companion]):
    def __init__(self, context: SheetContext[Hero], companion: Companion) -> None:
        self._context, self._id = context, companion.id
        self._kept = self._find(context.state) is not None
        title = "Your pet" if companion.pet else "A hireling"
        store = partial(Command.of, company.keep_companion, context.state)
        read = self._find if self._kept else None
        super().__init__(context.handle, title, companion, store, read, width=540)
        f = self.fields
        numbers = [
            f.row("Maximum HP", "max_hp"),
            f.row("HP", "hp"),
            f.row("Natural armor", "armor"),
            f.row("Roll modifier", "modifier"),
            f.row("Slots", "slots"),
        ]
        if companion.pet:
            self.intro.say("The game gives a pet no numbers, so agree on them with the GM.")
        else:
            numbers += f.row("Daily wage", "wage"), f.row("Days paid ahead", "days_ahead")
        self._armor, self._gear = Label("", "small", "muted", wrap=True), Chips()
        role = f.row("Animal" if companion.pet else "Role", "role")
        self.add(form(f.row("Name", "name"), role, f.row("Note", "note")), two_across(*numbers))
        self.add(Label("Gear and attacks", "heading"), self._gear, self._armor, STRETCH)

    def _find(self, hero: Hero) -> Companion | None:
        return by_id(hero.companions, self._id)

    def amended(self, value: Companion, field: str, new: Any) -> Companion:
        return amended(value, field, new)

    def show_state(self, value: Companion) -> None:
        super().show_state(value)
        about = "Teeth or fists, for d6."
        adding = [Chip("Natural attack", self._add_bite, "plus", about, kind="link")]
        adding += [Chip("Item…", self._new_item, "plus", kind="link")] * self._kept
        self._gear.show_state([*map(self._chip, value.items), *adding])
        armor = derived.companion_armor(value)
        self._armor.say(f"Armor {armor.total}: {armor.explain()}" if armor.parts else "No armor.")
        if self.isVisible():
            self.fit()

    def _chip(self, item: Item) -> Chip:
        label = kit.title(item) + (f", {kit.where(item)}" if item.slots else "")
        return Chip(label, partial(self._menu, item), gear_icon(item), item.facts())

    def _set_items(self, items: kit.Items) -> None:
        self.change(lambda one: one.but(items=items))

    def _add_bite(self) -> None:
        bite = kit.natural_attack("Bite" if self.value.pet else "Fists")
        self._set_items(kit.gained(self.value.items, bite))

    def _menu(self, item: Item) -> None:
        items = self.value.items
        take = Command.of(inventory.fetch, self._context.state, item.id)
        entries: list[MenuEntry] = [
            (words, partial(self._set_items, kit.placed(items, item.id, place)))
            for place, words in places(item).items()
        ]
        if self._kept:
            entries += (
                ("Edit…", partial(self._edit_item, item)),
                ("Take it", partial(self._context.send, take)),
            )
        entries.append(("Remove", partial(self._set_items, without(items, item.id))))
        show_menu(self.focusWidget() or self, entries)

    def _store_item(self, item: Item) -> Command:
        return Command.of(company.keep_companion_item, self._context.state, self._id, item)

    def _new_item(self) -> None:
        NewItem(self._context, self._store_item).open()

    def _edit_item(self, item: Item) -> None:
        def read(hero: Hero) -> Item | None:
            one = self._find(hero)
            return by_id(one.items, item.id) if one else None

        ItemEditor(self._context, item, self._store_item, read).open()


def new_pet(context: SheetContext[Hero], _: str) -> None:
    CompanionEditor(context, Companion(name="Pet", pet=True)).open()


def new_follower(context: SheetContext[Hero], _: str) -> None:
    CompanionEditor(context, Companion(name="Follower")).open()


def edit_companion(context: SheetContext[Hero], id: str) -> None:
    CompanionEditor(context, find(context.state.companions, id)).open()
