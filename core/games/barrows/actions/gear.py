"""Buying, finding, selling and readying things."""

from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Count, Name, find, put
from bedroll.core.base.record import Change
from bedroll.core.base.text import listed, one_line, shorten
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context
from bedroll.core.games.barrows.content import GAME_ID, coins
from bedroll.core.games.barrows.inventory import INVENTORY, gear_change
from bedroll.core.games.barrows.items import Item, Place, Quantity
from bedroll.core.games.barrows.rules import kit
from bedroll.core.games.barrows.state import Hero
from bedroll.core.reading.reading import Reading

if TYPE_CHECKING:
    from bedroll.core.games.barrows.pack import BarrowsPack

_PLACED: dict[Place, str] = kit.PLACE_NAMES | {
    "main": "held in the main hand",
    "off": "held in the off hand",
}


@command
def buy(hero: Hero, item: Item) -> Change[Hero]:
    cost = item.price * item.quantity
    after = hero if item.kind == "service" else INVENTORY.with_items(hero, [item])
    after = after.but(silver=hero.silver - cost)
    verb = "Paid for" if item.kind == "service" else "Bought"
    return gear_change(hero, after, f"{verb} {kit.title(item)}: {coins(cost)}")


@command
def add_item(hero: Hero, item: Item) -> Change[Hero]:
    """Gain a stack without paying."""
    return INVENTORY.gain(hero, item)


class Sale(NamedTuple):
    item: Item
    quantity: int
    price: int


def read_sale(hero: Hero, content: "BarrowsPack", text: str) -> Sale:
    """`rope for 3`, `two rations for 1 silver`. Torches are counted singly, as they are added."""
    from bedroll.core.games.barrows.other_names import gear_names
    from bedroll.core.reading.lists import read_coins, read_thing
    from bedroll.core.reading.names import Names

    what, _, payment = one_line(text).rpartition(" for ")
    paid = read_coins(payment) or read_coins(f"{payment}s")
    if not (what and paid) or paid.amount.dice or paid.metal not in ("silver", ""):
        raise Refused("Say what to sell and for how much: sell rope for 3.")
    carried = Names((one.name, one) for one in hero.items)
    thing = read_thing(what, carried)
    item = thing.entry
    if not item and (listed_as := gear_names(content).find(thing.name)):
        item = found.entry if (found := carried.find(listed_as.name)) else None
    if item is None or thing.remark or thing.numbers:
        raise Refused(f"{hero.name} has no “{shorten(what, 40)}”.")
    bundle = item.uses if item.light_source and thing.quantity else 1
    quantity, odd = divmod(thing.quantity or 1, bundle)
    if odd:
        raise Refused(f"{item.name} are sold {bundle} at a time.")
    return Sale(item, quantity, paid.amount.number)


def sale_reading(hero: Hero, content: "BarrowsPack", text: str) -> Reading:
    sale = read_sale(hero, content, text)
    _, gone = kit.taken(hero.items, sale.item.id, sale.quantity)
    return Reading((f"{kit.title(gone)} for {coins(sale.price)}",))


@command
def sell_named(hero: Hero, context: Context, text: Name = "") -> Change[Hero]:
    sale = read_sale(hero, context.content(GAME_ID), text)
    return sell(hero, sale.item.id, sale.price, sale.quantity)


@command
def sell(hero: Hero, item_id: str, price: Count, quantity: Quantity | None = None) -> Change[Hero]:
    """`price` is for the lot. The book has no resale price, so the seller names it."""
    items, gone = kit.taken(hero.items, item_id, quantity)
    after = hero.but(items=items, silver=hero.silver + price)
    return gear_change(hero, after, f"Sold {kit.title(gone)}: {coins(price)}")


@command
def edit_item(hero: Hero, item: Item) -> Change[Hero]:
    """Put an edited copy in place of the item with its id. A player's leaves its secrets alone."""
    find(hero.items, item.id)
    items = put(hero.items, item)
    if item.place != "stored":
        place = item.place if item.place in kit.places_for(item) else "pack"
        items = kit.placed(items, item.id, place)
    return gear_change(hero, hero.but(items=items), f"{item.name} edited", "edit")


@gm_command
def identify(hero: Hero, item_id: str) -> Change[Hero]:
    scroll = find(hero.items, item_id)
    if scroll.kind != "scroll" or scroll.identified:
        raise Refused(f"{scroll.name} is no unidentified scroll.")
    return edit_item(hero, scroll.but(identified=True))


@command
def end_blessing(hero: Hero, item_id: str) -> Change[Hero]:
    item = find(hero.items, item_id)
    if not item.blessing:
        raise Refused(f"{item.name} is not blessed.")
    return edit_item(hero, item.but(blessing=0))


def _moved(item: Item, place: Place) -> str:
    if place == "stored":
        return f"Left {item.name} behind"
    if place == "worn":
        return f"Put on {item.name}"
    if place == "pack":
        verb = {"stored": "Picked up", "worn": "Took off"}.get(item.place, "Put away")
        return f"{verb} {item.name}"
    hands = kit.where(item.but(place=place))
    return f"Took {item.name} in {hands if hands == 'both hands' else f'the {hands}'}"


@command
def move_item(hero: Hero, item_id: str, place: Place) -> Change[Hero]:
    """Hold, wear, stow or leave something. What is in its way is put away."""
    item = find(hero.items, item_id)
    if place not in kit.places_for(item):
        raise Refused(f"{item.name} can't be {_PLACED[place]}.")
    stowed = kit.in_the_way(hero.items, item, place)
    after = hero.but(items=kit.placed(hero.items, item_id, place))
    line = _moved(item, place)
    if not stowed:
        return gear_change(hero, after, line)
    names = listed(one.name for one in stowed)
    change = gear_change(hero, after, f"{line}. Put away {names}")
    large = next((one for one in (item, *stowed) if one.two_handed), None)
    if large and any(one.kind == "shield" for one in (item, *stowed)):
        warning = f"{large.name} takes both hands, so {names} is put away."
        return Change(after, change.line, warnings=(warning, *change.warnings))
    return change


@command
def toggle_ready(hero: Hero, item_id: str) -> Change[Hero]:
    item = find(hero.items, item_id)
    return move_item(hero, item_id, "pack" if item.ready else kit.usual_place(hero.items, item))
