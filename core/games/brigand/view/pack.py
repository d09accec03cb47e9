"""The pack: the purse, what is carried, and what is kept elsewhere."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.base.amounts import Amount
from bedroll.core.base.text import counted, join_with_dots, lines, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import editing, gear, health, using
from bedroll.core.games.brigand.content import GAME_ID, TableName
from bedroll.core.games.brigand.inventory import INVENTORY
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view import forms, words
from bedroll.core.games.brigand.view.catalogue import loot_form
from bedroll.core.games.brigand.view.editing import item_form
from bedroll.core.inventory import commands as inventory
from bedroll.core.inventory.commands import add_typed
from bedroll.core.inventory.inventory import Storage
from bedroll.core.views import inventory_offers
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, as_icon
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.viewer import Viewer

_MOST_LISTED = 24


def pack_panel(hero: Brigand, viewer: Viewer) -> Panel:
    """The purse is its one row."""
    about = INVENTORY.purse_note
    set_coins = Command.of(health.set_number, hero, "coins", Amount())
    moves = [inventory_offers.purse_offer(hero, "Gain or spend…")]
    purse = Row("Coins", f"{hero.coins:,}", about=about, amount=set_coins, offers=moves)
    tools = [
        as_icon(Offer("Add an item", OpenMenu(partial(add_offers, hero, viewer)), icon="plus"))
    ]
    offers = [_gear_offer(hero, viewer, item) for item in hero.gear]
    if hero.open_items:
        about = "Something useful that was in the pack all along. Name it when you need it."
        label = words.mystery_items(hero)
        offers.append(
            Offer(label, Ask.of(forms.reveal, hero), icon="gift", style="link", tooltip=about)
        )
    offers += [_place_offer(hero, place) for place in INVENTORY.places(hero)]
    return Panel(
        "pack", "Pack", "backpack", [purse], tools, footer=offers, topic="pack", role="gear"
    )


def add_offers(hero: Brigand, viewer: Viewer) -> list[Offer]:
    """One for each kind of item, which asks only what that kind needs."""
    magic = partial(_magic_menu, hero, viewer)
    return [
        Offer("Add gear…", Ask.of(forms.add_gear, hero), icon="backpack", keywords="item pack"),
        loot_offer("Add a weapon…", hero, "weapons", "sword"),
        loot_offer("Add armor…", hero, "armor", "shield"),
        Offer(
            "Add a potion or magic item…", OpenMenu(magic), icon="flask-round", keywords="wand ring"
        ),
        Offer("Add a scroll…", Ask.fixed(forms.add_scroll, hero, viewer), icon="scroll-text"),
    ]


def _magic_menu(hero: Brigand, viewer: Viewer) -> Menu:
    finds = viewer.content(GAME_ID).gear
    return [
        Offer("Make your own…", Ask.fixed(forms.name_magic_item, hero)),
        None,
        *(
            Offer(
                shorten(join_with_dots(one.name, one.facts()), 70),
                Command.of(add_typed, hero, one.name),
            )
            for one in finds[:_MOST_LISTED]
        ),
    ]


def loot_offer(label: str, hero: Brigand, table: TableName, icon: str = "plus") -> Offer:
    return Offer(label, Ask.of(loot_form, hero, table), icon=icon)


def use_offers(hero: Brigand, viewer: Viewer, item: Item) -> Iterator[Offer]:
    if using.is_usable(item):
        use, name = Command.of(using.use_item, hero, item.id), f"Use {item.name}"
        label = "Use"
        if isinstance(item, Gear) and not item.uses and not item.effects:
            label = "Use one" if item.quantity > 1 else "Use up"
        yield Offer(label, use, accessible_name=name)
        if any(one.kind == "heal" for one in item.powers.effects) and viewer.others(hero.id):
            ask = Ask.fixed(forms.use_on, hero, viewer, item)
            yield Offer("Use on someone…", ask, accessible_name=f"{name} on someone…")
    if item.used:
        yield Offer(
            "Recharge",
            Command.of(inventory.recharge, hero, item.id),
            accessible_name=f"Recharge {item.name}",
        )


def item_menu(hero: Brigand, viewer: Viewer, item: Item) -> Menu:
    """The last lines of any item's menu."""
    edit = Offer("Edit…", Ask.of(item_form, hero, item.id))
    if item is hero.hands:
        return None, edit
    return (
        *use_offers(hero, viewer, item),
        None,
        *inventory_offers.stash_offers(hero, item),
        edit,
        *inventory_offers.parting_offers(hero, viewer, item),
    )


def _gear_offer(hero: Brigand, viewer: Viewer, item: Gear) -> Offer:
    def menu() -> Menu:
        study = Command.of(gear.study_scroll, hero, item.id)
        more = Command.of(editing.edit_item, hero, item.id, quantity=item.quantity + 1)
        rest = item_menu(hero, viewer, item)
        uses = rest.index(None)
        learn = [Offer(f"Learn {item.spell.name}", study)] if item.spell else []
        return (*learn, *rest[:uses], Offer("Add one", more), *rest[uses:])

    label = join_with_dots(
        derived.item_words(item), f"{item.uses_left}/{item.uses}" if item.uses else ""
    )
    about = lines(item.power_words(), item.note or (item.spell.text if item.spell else ""))
    return Offer(label, OpenMenu(menu), icon="sparkles" if item.effects else "", tooltip=about)


def _place_offer(hero: Brigand, place: Storage) -> Offer:
    counts = {"item": sum(item.count for item in place.items), "coin": place.money}
    load = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    return Offer(
        f"{shorten(place.name, 18)}: {load}",
        OpenMenu(partial(inventory_offers.place_menu, hero, place)),
        icon="map-pin",
        style="plain",
        tooltip=derived.place_words(hero, place.name),
        accessible_name=f"{place.name}: {load}",
    )
