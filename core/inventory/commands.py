"""What a player does with things and money, in any game."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bedroll.core.audience import GM
from bedroll.core.base.amounts import Amount, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import Id, Many, Name, Prose, by_id
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import fold, list_first_few
from bedroll.core.character import C, Character
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.inventory.finding import rolled_haul
from bedroll.core.inventory.inventory import Storage, inventory_of

Quantity = Annotated[int, Field(ge=1)]
Changes = tuple[Change[C], ...]


@command
def add_typed(
    character: C, context: Context, name: Prose = "", quantity: Quantity = 1
) -> Changes[C]:
    """Gain what a line lists: `rope`, `2 torches, chainmail, 40 silver`."""
    inventory = inventory_of(character)
    haul = rolled_haul(name, context.content(character.game), context.dice, quantity)
    changes: Changes[C] = ()
    if haul.items:
        found = list_first_few(dict.fromkeys(map(inventory.title, haul.items)))
        after = inventory.with_items(character, haul.items)
        changes = (inventory.change(character, after, f"Found {found}", "loot"),)
        character = changes[0].state
    return (*changes, *gain_money(character, context.dice, haul.money)) if haul.money else changes


@command
def drop(character: C, item_id: str, quantity: Quantity | None = None) -> Change[C]:
    inventory = inventory_of(character)
    after, item = inventory.without(character, item_id, quantity)
    return inventory.change(character, after, f"Dropped {inventory.title(item)}")


@command
def recharge(character: C, item_id: str) -> Change[C]:
    """Give back all the uses spent from an item."""
    return inventory_of(character).recharge(character, item_id)


def _other(character: Character, context: Context, id: str) -> Character:
    if id in ("", character.id):
        raise Refused("Choose someone else to give it to.")
    other = context.record(id, Character)
    if other.game != character.game:
        title = GAMES[other.game].title
        raise Refused(f"{other.name} is a {title} character, and things don't cross games.")
    return other


def _told_to_taker(change: Change[Character], context: Context) -> Change[Character]:
    """A warning is shown to whoever sent the command, so the taker's goes in their own log."""
    line = ". ".join((change.line, *(one.removesuffix(".") for one in change.warnings)))
    return replace(change, line=line, warnings=change.warnings if context.actor == GM else ())


@command
def give(
    character: Character,
    context: Context,
    item_id: str,
    to: str = "",
    quantity: Quantity | None = None,
) -> Changes[Character]:
    """Hand another character a stack, or some of it."""
    inventory = inventory_of(character)
    taker = _other(character, context, to)
    after, item = inventory.without(character, item_id, quantity)
    what = inventory.title(item)
    richer = inventory.with_items(taker, [item])
    got = inventory.change(taker, richer, f"Got {what} from {character.name}")
    gave = inventory.change(character, after, f"Gave {what} to {taker.name}")
    return _told_to_taker(got, context), gave


def _rolled_money(character: C, dice: Dice, amount: Amount) -> tuple[int, Changes[C]]:
    total, rolled = roll_amount(character, dice, amount, inventory_of(character).money.capitalize())
    return total, tuple(rolled)


def _some_money(character: C, dice: Dice, amount: Amount) -> tuple[int, Changes[C]]:
    total, rolled = _rolled_money(character, dice, amount)
    if total < 1:
        raise Refused("The amount should be at least 1.")
    return total, rolled


def _own_money(character: C, dice: Dice, amount: Amount) -> tuple[int, Changes[C]]:
    """No one hands over a debt."""
    inventory = inventory_of(character)
    total, rolled = _some_money(character, dice, amount)
    purse = inventory.purse(character)
    if total > purse:
        raise Refused(f"The purse holds only {inventory.coins(max(purse, 0))}.")
    return total, rolled


@command
def gain_money(character: C, dice: Dice, amount: Amount) -> Changes[C]:
    total, rolled = _rolled_money(character, dice, amount)
    return *rolled, inventory_of(character).pay(character, total)


@command
def spend_money(character: C, dice: Dice, amount: Amount) -> Changes[C]:
    total, rolled = _rolled_money(character, dice, amount)
    return *rolled, inventory_of(character).pay(character, -total)


@command
def give_money(
    character: Character, context: Context, amount: Amount, to: str = ""
) -> Changes[Character]:
    inventory = inventory_of(character)
    taker = _other(character, context, to)
    total, rolled = _own_money(character, context.dice, amount)
    what = inventory.coins(total)
    got = inventory.change(taker, inventory.paid(taker, total), f"Got {what} from {character.name}")
    poorer = inventory.paid(character, -total)
    gave = inventory.change(character, poorer, f"Gave {what} to {taker.name}")
    return *rolled, _told_to_taker(got, context), gave


@command
def split_find(
    character: Character, context: Context, amount: Amount, sharers: Many[Id] = ()
) -> Step:
    """Share newly found money evenly with others. The first in line get the odd coins."""
    inventory = inventory_of(character)
    others = [_other(character, context, id) for id in dict.fromkeys(sharers) if id != character.id]
    if not others:
        raise Refused("Tick at least one character to share it with.")
    total, rolled = _rolled_money(character, context.dice, amount)
    share, odd = divmod(total, len(others) + 1)
    shares = [
        _told_to_taker(inventory.pay(one, share + (place < odd)), context)
        for place, one in enumerate(others, 1)
    ]
    own = inventory.pay(character, share + (odd > 0))
    return Step(f"Split a find of {inventory.coins(total)}", (*rolled, own, *shares))


def _place(character: Character, id: str, name: str) -> Storage:
    """The place with this name, which may be new, or else the one with this id."""
    inventory = inventory_of(character)
    places = inventory.places(character)
    if name:
        known = (one for one in places if fold(one.name) == fold(name))
        return next(known, None) or inventory.new_place(name)
    if place := by_id(places, id):
        return place
    raise Refused("Say where: a mule, a cart, a hireling or a hiding place.")


@command
def stash(
    character: C,
    item_id: str,
    place_id: str = "",
    name: Name = "",
    quantity: Quantity | None = None,
) -> Change[C]:
    inventory = inventory_of(character)
    place = _place(character, place_id, name)
    after, item = inventory.without(character, item_id, quantity)
    after = inventory.with_item_at(after, place, item)
    return inventory.change(character, after, f"Left {inventory.title(item)} with {place.name}")


@command
def fetch(character: C, item_id: str, quantity: Quantity | None = None) -> Change[C]:
    """Take along what is kept elsewhere."""
    inventory = inventory_of(character)
    place = next((one for one in inventory.places(character) if by_id(one.items, item_id)), None)
    after, item = inventory.without(character, item_id, quantity)
    if place is None:
        raise Refused(f"{character.name} is carrying {item.name}.")
    after = inventory.with_items(after, [item])
    return inventory.change(character, after, f"Took {inventory.title(item)} from {place.name}")


@command
def stash_money(
    character: C, dice: Dice, amount: Amount, place_id: str = "", name: Name = ""
) -> Changes[C]:
    inventory = inventory_of(character)
    place = _place(character, place_id, name)
    total, rolled = _own_money(character, dice, amount)
    after = inventory.with_money_at(inventory.paid(character, -total), place, place.money + total)
    line = f"Left {inventory.coins(total)} with {place.name}"
    return *rolled, inventory.change(character, after, line)


@command
def fetch_money(character: C, dice: Dice, amount: Amount, place_id: str) -> Changes[C]:
    inventory = inventory_of(character)
    place = _place(character, place_id, "")
    total, rolled = _some_money(character, dice, amount)
    if total > place.money:
        raise Refused(f"{place.name} has only {inventory.coins(place.money)}.")
    after = inventory.with_money_at(inventory.paid(character, total), place, place.money - total)
    line = f"Took {inventory.coins(total)} from {place.name}"
    return *rolled, inventory.change(character, after, line)
