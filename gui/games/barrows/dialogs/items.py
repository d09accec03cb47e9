"""The item editor, for custom and magic things and for changing any other."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from bedroll.core.base.model import by_id, find
from bedroll.core.base.text import shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import RETURN_NAMES
from bedroll.core.games.barrows.actions import gear
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, GearKind
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.rules.editing import UNNAMED_ITEM, amended
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.gui.forms.editor import EditorDialog
from bedroll.gui.forms.effects import EffectsEditor
from bedroll.gui.forms.model_fields import two_across
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, boxed, column, form, row
from bedroll.gui.widgets.stats import show_popover
from bedroll.gui.widgets.text import Label, set_shown

_KINDS: list[tuple[GearKind, str]] = [
    ("gear", "Gear, potion or wand"),
    ("weapon", "Weapon"),
    ("armor", "Suit of armor"),
    ("shield", "Shield"),
    ("clothes", "Clothes or a charm"),
    ("scroll", "Scroll"),
    ("property", "Mount or property"),
]


def _protects(item: Item) -> bool:
    return item.kind in ("armor", "shield", "clothes") or item.armor > 0 or item.heavy


def _has_charges(item: Item) -> bool:
    rolled = any(effect.is_rolled for effect in item.effects)
    return item.kind == "gear" or item.uses > 1 or rolled


class ItemEditor(EditorDialog[Hero, Item]):
    def __init__(
        self,
        context: SheetContext[Hero],
        item: Item,
        store: Callable[[Item], Command],
        read: Callable[[Hero], Item | None] | None = None,
    ) -> None:
        title = "Edit an item" if read else "Add an item"
        super().__init__(context.handle, title, item, store, read, width=540)
        self._parts: dict[QWidget, Callable[[Item], object]] = {}
        self._all, self._effect_count = False, 0
        f, part = self.fields, self._add_part
        self._name, kind = f.control("Name", "name"), f.control("Kind", "kind", choices=_KINDS)
        first = ("Kind", row(kind, f.control("Magic", "magic"), STRETCH))
        self.add(form(first, ("Name", self._name), f.row("Description", "text")))

        size = two_across(f.row("Quantity", "quantity"), f.row("Slots", "slots"))
        part(size, lambda item: item.kind != "property")
        holds = two_across(f.row("Slots that it carries", "holds"))
        part(holds, lambda item: item.kind == "property")
        part(self._weapon(), lambda item: item.attacks)
        heavy = f.control("Hampers movement", "heavy")
        part(two_across(f.row("Armor", "armor"), ("", heavy)), _protects)

        spell = f.control("Spell", "spell", "Hidden until it is identified")
        assert isinstance(spell, QLineEdit)
        self._spell = spell
        ticks = Flow(f.control("Identified", "identified"), f.control("Single-use", "single_use"))
        part(column(form(("Spell", spell)), ticks), lambda item: item.kind == "scroll")
        dice = two_across(f.row("Spell damage dice", "dice"))
        part(dice, lambda item: item.kind == "scroll" and item.identified)

        effects = f.custom("effects", partial(EffectsEditor, ATTRIBUTES))
        part(column(effects), lambda item: item.kind != "scroll" or item.effects)
        returns = f.row("Uses return", "returns", choices=list(RETURN_NAMES.items()))
        part(two_across(f.row("Uses in each", "uses"), returns), _has_charges)

        more = Button(
            "More: price, blessing, food and light", self._show_all, "chevron-down", "link"
        )
        part(column(more), lambda _: not self._all)
        rare = two_across(
            f.row("Price of each", "price"),
            f.row("Blessing", "blessing"),
            f.row("How many share a slot", "per_slot"),
        )
        ticks = Flow(f.control("Food", "food"), f.control("Gives light", "light_source"))
        part(column(rare, ticks), lambda _: self._all)
        self.add(STRETCH)

    def _add_part(self, fields: QLayout, applies: Callable[[Item], object]) -> None:
        """Fields that show only for the items that they apply to."""
        part = boxed(fields)
        self._parts[part] = applies
        self.add(part)

    def focus_first(self) -> None:
        self._name.setFocus()

    def _show_all(self) -> None:
        self._all = True
        self.show_state(self.value)

    def _weapon(self) -> QLayout:
        f = self.fields
        numbers = two_across(
            f.row("Damage dice", "dice"),
            f.row("Damage bonus", "damage"),
            f.row("Bonus to hit", "to_hit"),
        )
        grips = Flow(
            f.control("Ranged", "ranged"),
            f.control("Two-handed", "two_handed"),
            f.control("Light", "light"),
            f.control("Bonus only when still", "stationary"),
            gap=10,
        )
        return column(numbers, grips)

    def amended(self, value: Item, field: str, new: Any) -> Item:
        return amended(value, field, new)

    def show_state(self, value: Item) -> None:
        super().show_state(value)
        changed, self._effect_count = len(value.effects) != self._effect_count, len(value.effects)
        for part, applies in self._parts.items():
            shown = bool(applies(value))
            changed |= part.isHidden() == shown
            set_shown(part, shown)
        self._spell.setEchoMode(
            QLineEdit.EchoMode.Normal if value.identified else QLineEdit.EchoMode.PasswordEchoOnEdit
        )
        if changed and self.isVisible():
            self.fit()


class NewItem(ItemEditor):
    """The name fills in the rest, but for what has been set by hand."""

    def __init__(self, context: SheetContext[Hero], store: Callable[[Item], Command]) -> None:
        super().__init__(context, Item(name=UNNAMED_ITEM), store)
        self._content = context.viewer.content(GAME_ID)
        self._by_hand: list[tuple[str, Any]] = []
        self.intro.say(
            "Pick a kind. Or type “scroll” or a name from the shop, and the rest fills itself in."
        )

    def amended(self, value: Item, field: str, new: Any) -> Item:
        if field != "name":
            value = super().amended(value, field, new)
            self._by_hand.append((field, new))
            return value
        value = kit.item_called(self._content, new)
        for field, new in self._by_hand:
            value = super().amended(value, field, new)
        return value


def new_item(context: SheetContext[Hero], _: str) -> None:
    NewItem(context, partial(Command.of, gear.add_item, context.state)).open()


def edit_item(context: SheetContext[Hero], id: str) -> None:
    item, store = find(context.state.items, id), partial(Command.of, gear.edit_item, context.state)
    ItemEditor(context, item, store, lambda hero: by_id(hero.items, id)).open()


def show_damage(context: SheetContext[Hero], id: str) -> None:
    hero, weapon = context.state, find(context.state.items, id)
    damage = derived.weapon_damage(hero, weapon, Scene(hero, context.viewer).stance)
    show_popover(
        context.front.focusWidget() or context.page,
        row(Label(shorten(weapon.name, 40), "heading"), STRETCH, Label(str(damage), "number")),
        Label(damage.explain(), wrap=True),
        *(Label(extra, "small", "muted") for extra in derived.weapon_extras(hero, weapon)),
    )
