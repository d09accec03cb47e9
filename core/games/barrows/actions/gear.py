"""Buying, finding, readying, using and parting with things, and the purse."""

import re

from bedroll.core.base.amounts import Amount, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Count, Id, Many, Name, find, free_id, put
from bedroll.core.base.record import Change, LineKind, Step
from bedroll.core.base.text import fold, listed, shorten
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context
from bedroll.core.games.barrows.actions.rolls import Changes
from bedroll.core.games.barrows.content import GAME_ID, coins
from bedroll.core.games.barrows.items import Item, Place, Quantity
from bedroll.core.games.barrows.rules import derived, holdings, kit, load
from bedroll.core.games.barrows.rules.checks import cautions, grip_problems
from bedroll.core.games.barrows.state import Hero

_PLACED: dict[Place, str] = kit.PLACE_NAMES | {
    "main": "held in the main hand",
    "off": "held in the off hand",
}


def purse_warnings(before: Hero, after: Hero) -> tuple[str, ...]:
    if after.silver < min(before.silver, 0):
        return (f"Not enough silver: {after.name} is {coins(-after.silver)} in debt.",)
    return ()


def gear_change(before: Hero, after: Hero, line: str, kind: LineKind = "play") -> Change[Hero]:
    """A change of gear, with what it did to armor, and warnings of what is newly amiss."""
    old, new = derived.armor(before).total, derived.armor(after).total
    known = cautions(before) + grip_problems(before)
    warnings = [one for one in cautions(after) + grip_problems(after) if one not in known]
    if load.encumbered(after) and not load.encumbered(before):
        warnings.append(f"Encumbered: {load.slots_used(after)} of {load.slots(after).total} slots.")
    already = {one.id for one in holdings.holdings(before) if one.overloaded}
    heavy = (one for one in holdings.holdings(after) if one.overloaded and one.id not in already)
    warnings += [f"{one.name} is overloaded: {one.load_words}." for one in heavy]
    after = _without_empty_stashes(after)
    if old != new:
        line += f". Armor {old} → {new}"
    return Change(after, line, kind, warnings=(*purse_warnings(before, after), *warnings))


def _without_empty_stashes(hero: Hero) -> Hero:
    filled = {item.stash for item in hero.items if item.place == "stored"}
    stashes = tuple(one for one in hero.stashes if one.silver or one.id in filled)
    return hero if stashes == hero.stashes else hero.but(stashes=stashes)


def _arrived(hero: Hero, item: Item) -> Hero:
    if item.kind == "service":
        return hero
    # An import finds an unread scroll's spell again by the item's id, whoever holds it by then.
    id = free_id(hero.items, item.id)
    return hero.but(items=kit.gained(hero.items, item.but(id=id, place="pack", stash=None)))


@command
def buy(hero: Hero, item: Item) -> Change[Hero]:
    cost = item.price * item.quantity
    after = _arrived(hero, item).but(silver=hero.silver - cost)
    verb = "Paid for" if item.kind == "service" else "Bought"
    return gear_change(hero, after, f"{verb} {kit.title(item)}: {coins(cost)}")


@command
def add_item(hero: Hero, item: Item) -> Change[Hero]:
    """Gain a stack without paying."""
    if item.kind == "service":
        raise Refused(f"{item.name} is paid for, and not kept.")
    return gear_change(hero, _arrived(hero, item), f"Found {kit.title(item)}", "loot")


@command
def add_named(
    hero: Hero, context: Context, name: Name = "", quantity: Quantity = 1
) -> Change[Hero]:
    """Gain what the tables call by this name or, failing that, a plain item."""
    return add_item(hero, kit.item_called(context.content(GAME_ID), name).but(quantity=quantity))


@command
def buy_named(
    hero: Hero, context: Context, name: Name = "", quantity: Quantity = 1
) -> Change[Hero]:
    """Buy at the shop's own price."""
    ware = context.content(GAME_ID).gear_called(name)
    if ware is None:
        raise Refused(f"The shop sells no “{shorten(name, 40)}”.")
    return buy(hero, kit.item_from(ware, name, quantity))


@command
def drop(hero: Hero, item_id: str, quantity: Quantity | None = None) -> Change[Hero]:
    items, gone = kit.taken(hero.items, item_id, quantity)
    return gear_change(hero, hero.but(items=items), f"Dropped {kit.title(gone)}")


@command
def sell_named(hero: Hero, text: Name = "") -> Change[Hero]:
    """Sell as typed: `rope for 3`, `2 rations for 1`."""
    typed = re.fullmatch(r"(?:(\d{1,4}) )?(.+) for (\d{1,9})s?", fold(text))
    if typed is None:
        raise Refused("Say what to sell and for how much: sell rope for 3.")
    item = next((one for one in hero.items if fold(one.name) == typed[2]), None)
    if item is None:
        raise Refused(f"{hero.name} has no “{shorten(typed[2], 40)}”.")
    return sell(hero, item.id, int(typed[3]), max(int(typed[1] or 1), 1))


@command
def sell(hero: Hero, item_id: str, price: Count, quantity: Quantity | None = None) -> Change[Hero]:
    """`price` is for the lot. The book has no resale price, so the seller names it."""
    items, gone = kit.taken(hero.items, item_id, quantity)
    after = hero.but(items=items, silver=hero.silver + price)
    return gear_change(hero, after, f"Sold {kit.title(gone)}: {coins(price)}")


@command
def recharge(hero: Hero, item_id: str) -> Change[Hero]:
    """Give back all the uses spent from an item."""
    item = find(hero.items, item_id)
    if not (item.used and item.stays_when_empty):
        raise Refused(f"{item.name} has nothing to recharge.")
    item = item.but(used=0)
    after = hero.but(items=put(hero.items, item))
    return gear_change(hero, after, f"Recharged {item.name}: {item.uses_left:,} left")


@gm_command
def edit_item(hero: Hero, item: Item) -> Change[Hero]:
    """Put an edited copy, secrets and all, in place of the item with its id."""
    find(hero.items, item.id)
    items = kit.placed(put(hero.items, item), item.id, item.place)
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


def add_silver(hero: Hero, amount: int) -> Change[Hero]:
    """Gain silver or, with an amount below zero, spend it."""
    after = hero.but(silver=hero.silver + amount)
    line = f"{'Gained' if amount >= 0 else 'Spent'} {coins(abs(amount))}"
    return gear_change(hero, after, line, "loot" if amount > 0 else "play")


@command
def gain_silver(hero: Hero, dice: Dice, amount: Amount) -> Changes:
    total, rolled = roll_amount(hero, dice, amount, "Silver")
    return *rolled, add_silver(hero, total)


@command
def spend_silver(hero: Hero, dice: Dice, amount: Amount) -> Changes:
    total, rolled = roll_amount(hero, dice, amount, "Silver")
    return *rolled, add_silver(hero, -total)


@command
def split_silver(hero: Hero, context: Context, amount: Count, sharers: Many[Id] = ()) -> Step:
    """Share found coins evenly with others. The first in line get the odd ones."""
    heroes = [context.record(id, Hero) for id in dict.fromkeys((hero.id, *sharers))]
    if len(heroes) == 1:
        raise Refused("Tick at least one character to share it with.")
    share, odd = divmod(amount, len(heroes))
    shares = (add_silver(one, share + (place < odd)) for place, one in enumerate(heroes))
    return Step(f"Split {coins(amount)}", tuple(shares))


@command
def give_item(
    hero: Hero, context: Context, item_id: str, to: str = "", quantity: Quantity | None = None
) -> Changes:
    if to in ("", hero.id):
        raise Refused("Choose someone else to give it to.")
    taker = context.record(to, Hero)
    items, item = kit.taken(hero.items, item_id, quantity)
    return (
        gear_change(hero, hero.but(items=items), f"Gave {taker.name} {kit.title(item)}"),
        gear_change(taker, _arrived(taker, item), f"Got {kit.title(item)} from {hero.name}"),
    )
