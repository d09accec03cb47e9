"""Editing a hireling or a pet, and what they carry."""

from collections.abc import Sequence
from functools import partial

from bedroll.core.base.model import find, without
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import company
from bedroll.core.games.barrows.items import Item, Place
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.rules.editing import amended
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.item_editor import item_form, new_item_form
from bedroll.core.inventory import commands as inventory
from bedroll.core.views.answers import Asking
from bedroll.core.views.drafting import Drafting
from bedroll.core.views.forms import Form, in_pairs
from bedroll.core.views.model_forms import Editor
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu
from bedroll.core.views.parts import Panel, Row

PET_NUMBERS = "The game gives a pet no numbers, so agree on them with the GM."


def places(item: Item) -> dict[Place, str]:
    """Where an item can be moved to, in a menu's words."""
    labels: dict[Place, str] = {
        "main": "Hold in both hands" if item.two_handed else "Hold in the main hand",
        "off": "Hold in the off hand" if item.attacks else "Hold",
        "worn": "Wear",
        "pack": {"stored": "Carry", "worn": "Take off"}.get(item.place, "Put away"),
        "stored": "Leave at home",
    }
    return {place: labels[place] for place in kit.places_for(item) if place != item.place}


def companion_form(hero: Hero, _: Asking, companion_id: str) -> Form:
    store = partial(Command.of, company.keep_companion, hero)
    return _form(Editor(find(hero.companions, companion_id), store, amended), hero)


def new_companion_form(hero: Hero, asking: Asking, pet: bool) -> Form:
    blank = Companion(name="Pet" if pet else "Follower", pet=pet)
    drafting = Drafting(asking, blank)
    editor = Editor(drafting.draft, lambda changed: drafting.change(lambda _: changed), amended)
    command = Command.of(company.keep_companion, hero, drafting.draft)
    form = _form(editor, None)
    name, *others = form.questions
    if name.value == blank.name:
        name = name._replace(value="", hint=blank.name)
    return form._replace(command=command, questions=[name, *others], button="Add")


def _form(editor: Editor[Companion], owner: Hero | None) -> Form:
    """There is no `owner` until the companion is added."""
    one = editor.value
    numbers = {
        "max_hp": "Maximum HP",
        "hp": "HP",
        "armor": "Natural armor",
        "modifier": "Roll modifier",
        "slots": "Slots",
    }
    if not one.pet:
        numbers |= {"wage": "Daily wage", "days_ahead": "Days paid ahead"}
    questions = [
        editor.field("name", "Name"),
        editor.field("role", "Animal" if one.pet else "Role"),
        editor.field("note", "Note"),
        *in_pairs(editor.field(name, label) for name, label in numbers.items()),
    ]
    armor = derived.companion_armor(one)
    protection = f"Armor {armor.total}: {armor.explain()}" if armor.parts else "No armor."
    rows = [Row("", detail=protection)]
    return Form(
        "Your pet" if one.pet else "A hireling",
        None,
        questions,
        "Done",
        PET_NUMBERS if one.pet else "",
        preview=[Panel("gear", "Gear and attacks", "", rows, _gear_offers(editor, owner))],
    )


def _gear_offers(editor: Editor[Companion], owner: Hero | None) -> Sequence[Offer]:
    one = editor.value
    offers = [
        Offer(
            kit.title(item) + (f", {kit.where(item)}" if item.slots else ""),
            OpenMenu(partial(_item_menu, editor, owner, item)),
            icon=gear_icon(item),
            tooltip=item.facts(),
        )
        for item in one.items
    ]
    bite = kit.natural_attack("Bite" if one.pet else "Fists")
    armed = editor.saving("items", kit.gained(one.items, bite))
    about = "Teeth or fists, for d6."
    offers.append(Offer("Natural attack", armed, icon="plus", style="link", tooltip=about))
    if owner:
        offers.append(
            Offer("Item…", Ask.of(new_item_form, owner, one.id), icon="plus", style="link")
        )
    return offers


def _item_menu(editor: Editor[Companion], owner: Hero | None, item: Item) -> Menu:
    one = editor.value
    lines = [
        Offer(label, editor.saving("items", kit.placed(one.items, item.id, place)))
        for place, label in places(item).items()
    ]
    if owner:
        lines.append(Offer("Edit…", Ask.of(item_form, owner, item.id, one.id)))
        lines.append(Offer("Take it", Command.of(inventory.fetch, owner, item.id)))
    return [*lines, Offer("Remove", editor.saving("items", without(one.items, item.id)))]
