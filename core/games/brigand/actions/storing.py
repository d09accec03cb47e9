"""The purse, and keeping things somewhere else: on a mule, with a hireling, under a floorboard.

The game has no money: coins are for a table that uses them. A place is known by its name, and lasts
while something is there.
"""

from typing import Annotated

from pydantic import Field

from bedroll.core.base.amounts import Amount, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Name, by_id, find, put, without
from bedroll.core.base.record import Change
from bedroll.core.base.text import counted, fold
from bedroll.core.commands.command import command
from bedroll.core.games.brigand.actions import gear
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.rules.derived import item_words
from bedroll.core.games.brigand.state import Brigand, Stash

Quantity = Annotated[int, Field(ge=1)]


@command
def move_coins(
    hero: Brigand, dice: Dice, amount: Amount, spend: bool = False
) -> tuple[Change[Brigand], ...]:
    total, roll = roll_amount(hero, dice, amount, "Coins")
    return *roll, add_coins(hero, -total if spend else total)


def add_coins(hero: Brigand, amount: int) -> Change[Brigand]:
    """A negative amount is spent."""
    if hero.coins + amount < 0:
        raise Refused(f"{hero.name} has only {counted(hero.coins, 'coin')}.")
    after = hero.but(coins=hero.coins + amount)
    line = f"{'Gained' if amount >= 0 else 'Spent'} {counted(abs(amount), 'coin')}"
    return Change(after, f"{line}, and has {after.coins:,}", "loot" if amount > 0 else "play")


def _known_as(hero: Brigand, place: str) -> str:
    """The place's name as it was first spelled."""
    if not place:
        raise Refused("Say where: a mule, a cart, a hireling or a hiding place.")
    return next((name for name in hero.places if fold(name) == fold(place)), place)


def _moved(hero: Brigand, id: str, place: str, quantity: int | None) -> tuple[Brigand, Item]:
    left, item = gear.taken(hero.items, id, quantity)
    item = item.but(place=place)
    if not place and not isinstance(item, Gear):
        return gear.add_item(hero.but(items=left), item).state, item
    return hero.but(items=gear.stacked(left, item)), item


@command
def put_away(
    hero: Brigand, id: Id, place: Name = "", quantity: Quantity | None = None
) -> Change[Brigand]:
    place = _known_as(hero, place)
    after, item = _moved(hero, id, place, quantity)
    return Change(after, f"Left {item_words(item)} with {place}")


@command
def take_along(hero: Brigand, id: Id, quantity: Quantity | None = None) -> Change[Brigand]:
    kept = find(hero.items, id)
    if not kept.place:
        raise Refused(f"{hero.name} is carrying {kept.name}.")
    after, item = _moved(hero, id, "", quantity)
    return Change(after, f"Took {item_words(item)} from {kept.place}")


@command
def stash_coins(
    hero: Brigand, dice: Dice, amount: Amount, place: Name = "", take: bool = False
) -> Change[Brigand]:
    place, coins = _known_as(hero, place), amount.roll(dice, why="Coins").total
    stash = by_id(hero.stashes, key := fold(place)[:120]) or Stash(id=key, name=place)
    holder, held = (place, stash.coins) if take else (hero.name, hero.coins)
    if coins < 1:
        raise Refused("The amount should be at least 1.")
    if coins > held:
        raise Refused(f"{holder} has only {counted(held, 'coin')}.")
    moved = -coins if take else coins
    stash = stash.but(coins=stash.coins + moved)
    stashes = put(hero.stashes, stash) if stash.coins else without(hero.stashes, key)
    line = (
        f"Took {counted(coins, 'coin')} from {place}"
        if take
        else f"Left {counted(coins, 'coin')} with {place}"
    )
    return Change(hero.but(coins=hero.coins - moved, stashes=stashes), line)
