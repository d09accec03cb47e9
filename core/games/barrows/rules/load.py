"""Inventory slots: how many a hero has, and what fills them."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from bedroll.core.base.latest import cache_latest
from bedroll.core.base.tally import Part, Tally
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import bonuses
from bedroll.core.games.barrows.rules.kit import title
from bedroll.core.games.barrows.state import Hero

BASE_SLOTS = 12
COINS_PER_SLOT = 250


class Burden(NamedTuple):
    """One thing in the slots. `item` is None for coins. It takes 0 if it shares another's slot."""

    label: str
    slots: int
    item: Item | None


def _sizes(items: Iterable[Item]) -> Iterator[tuple[Item, int]]:
    """Each item with the slots that it adds. Small things of a kind fill slots together."""
    small: dict[tuple[str, int], int] = {}
    for item in items:
        bundles = item.quantity
        if item.per_slot > 1:
            size = item.kind, item.per_slot
            before = small.get(size, 0)
            small[size] = before + item.quantity
            bundles = ceil(small[size] / item.per_slot) - ceil(before / item.per_slot)
        worn = item.place == "worn" and item.kind in ("armor", "clothes")
        yield item, bundles * (min(item.slots, 1) if worn else item.slots)


def _coin_slots(silver: int) -> int:
    return max(silver, 0) // COINS_PER_SLOT


def weight(items: Iterable[Item], silver: int) -> int:
    """The slots that these things and coins fill."""
    return sum(size for _, size in _sizes(items)) + _coin_slots(silver)


def burdens(hero: Hero) -> tuple[Burden, ...]:
    """All that the hero carries, in order."""
    found = [
        Burden(title(item), size, item) for item, size in _sizes(filter(is_carried, hero.items))
    ]
    if purse := _coin_slots(hero.silver):
        found.append(Burden(f"{hero.silver:,} coins", purse, None))
    return tuple(found)


def is_carried(item: Item) -> bool:
    return item.place != "stored" and item.kind not in ("property", "service")


def belongings(hero: Hero) -> tuple[Item, ...]:
    """Mounts, property and what is left behind in no named place. None of it takes a slot."""
    named = {stash.id for stash in hero.stashes}
    away = (item for item in hero.items if not is_carried(item))
    return tuple(item for item in away if item.place != "stored" or item.stash not in named)


@cache_latest
def slots(hero: Hero) -> Tally:
    """12 + con, and whatever the house rule makes of a backpack."""
    parts = [Part("Base", BASE_SLOTS), Part("con", bonuses.attribute(hero, "con"))]
    notes = []
    packs = [item for item in hero.items if item.holds and is_carried(item)]
    pack = max(packs, key=lambda item: item.holds, default=None)
    if pack and hero.rules.backpack == "adds_slots":
        parts.append(Part(pack.name, pack.holds))
    elif pack:
        notes.append(f"{pack.name} adds no slots")
    elif hero.rules.backpack == "required":
        ready = sum(size for item, size in _sizes(filter(is_carried, hero.items)) if item.ready)
        parts.append(Part("No backpack", min(ready - Tally(tuple(parts)).total, 0)))
    if hero.adjustments.slots:
        floor = -Tally(tuple(parts)).total
        parts.append(Part("Adjustment", max(hero.adjustments.slots, floor)))
    return Tally(tuple(parts), tuple(notes))


@cache_latest
def slots_used(hero: Hero) -> int:
    return weight(filter(is_carried, hero.items), hero.silver)


def encumbered(hero: Hero) -> bool:
    return slots_used(hero) > slots(hero).total
