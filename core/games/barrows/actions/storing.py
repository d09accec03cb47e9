"""Putting things and coins on a mount, with a companion or in a named place."""

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Count, Name, by_id, put
from bedroll.core.base.record import Change
from bedroll.core.base.text import fold
from bedroll.core.commands.command import command
from bedroll.core.games.barrows.actions.gear import gear_change
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.items import Quantity
from bedroll.core.games.barrows.rules import holdings, kit
from bedroll.core.games.barrows.state import Companion, Hero, Stash


def _stash(hero: Hero, id: str, name: str) -> Stash:
    """The place with this name, which may be new, or else the one with this id."""
    places = holdings.stashes(hero)
    found = (
        next((one for one in places if fold(one.name) == fold(name)), None)
        if name
        else by_id(places, id)
    )
    if found:
        return by_id(hero.stashes, found.id) or Stash(id=found.id, name=found.name)
    if not name:
        raise Refused("Choose a place, or name one.")
    return Stash(name=name)


@command
def store_item(
    hero: Hero, item_id: str, stash_id: str = "", name: Name = "", quantity: Quantity | None = None
) -> Change[Hero]:
    stash, (items, item) = _stash(hero, stash_id, name), kit.taken(hero.items, item_id, quantity)
    if "stored" not in kit.places_for(item):
        raise Refused(f"{item.name} can't be left anywhere.")
    items = kit.stacked(items, item.but(place="stored", stash=stash.id))
    after = hero.but(items=items, stashes=put(hero.stashes, stash))
    return gear_change(hero, after, f"Moved {kit.title(item)} to {stash.name}")


def _with_coins(hero: Hero, place_id: str, name: str, silver: int) -> tuple[Hero, str]:
    """The hero with this many coins moved from the purse to a place, and that place's name."""
    place = (None if name else by_id(hero.companions, place_id)) or _stash(hero, place_id, name)
    if place.silver + silver < 0:
        raise Refused(f"{place.name} has only {coins(place.silver)}.")
    hero, place = hero.but(silver=hero.silver - silver), place.but(silver=place.silver + silver)
    if isinstance(place, Companion):
        return hero.but(companions=put(hero.companions, place)), place.name
    return hero.but(stashes=put(hero.stashes, place)), place.name


@command
def store_silver(hero: Hero, amount: Count, place_id: str = "", name: Name = "") -> Change[Hero]:
    if amount > hero.silver:
        raise Refused(f"The purse holds only {coins(max(hero.silver, 0))}.")
    after, where = _with_coins(hero, place_id, name, amount)
    return gear_change(hero, after, f"Moved {coins(amount)} to {where}")


@command
def fetch_silver(hero: Hero, amount: Count, place_id: str) -> Change[Hero]:
    after, where = _with_coins(hero, place_id, "", -amount)
    return gear_change(hero, after, f"Took {coins(amount)} from {where}")
