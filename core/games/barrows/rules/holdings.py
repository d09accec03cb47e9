"""The places besides a hero's own slots where their things and coins can be."""

from typing import NamedTuple

from bedroll.core.base.text import counted
from bedroll.core.content.packs import builtin_table
from bedroll.core.games.barrows.content import GAME_ID, coins, named
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.rules import kit, load
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.inventory.inventory import Storage


class Holding(NamedTuple):
    """A mount, a cart, a companion, or somewhere that has been named."""

    id: str
    name: str
    items: kit.Items
    silver: int
    capacity: int = 0
    """In slots, or 0 for no limit."""
    bearer: Item | Companion | None = None

    @property
    def storage(self) -> Storage:
        return Storage(self.id, self.name, self.items, self.silver)

    @property
    def used(self) -> int:
        return load.weight(self.items, self.silver)

    @property
    def travels(self) -> bool:
        """Whether it goes where the hero goes, as a house does not."""
        return isinstance(self.bearer, Companion) or self.capacity > 0

    @property
    def overloaded(self) -> bool:
        return 0 < self.capacity < self.used

    @property
    def load_words(self) -> str:
        """`5 of 20 slots`."""
        return (
            f"{self.used:,} of {self.capacity:,} slots"
            if self.capacity
            else counted(self.used, "slot")
        )

    @property
    def contents(self) -> str:
        """`Tent, Rope ×2, 500s`."""
        purse = [coins(self.silver)] if self.silver else []
        return ", ".join((*map(kit.title, self.items), *purse))


def _carries(mount: Item) -> int:
    """One with no number, as those of earlier versions have, goes by the book's of its name."""
    entry = None if mount.holds else named(builtin_table(GAME_ID, Gear, "gear"), mount.name)
    return entry.holds if entry else mount.holds


def stashes(hero: Hero) -> list[Holding]:
    """Each mount and piece of property, then each named place. A lost mount's load stays as one."""
    mounts = {item.id: item for item in hero.items if item.kind == "property"}
    kept = {stash.id: stash for stash in hero.stashes}
    found = []
    for id in mounts | kept:
        mount, stash = mounts.get(id), kept.get(id)
        items = tuple(one for one in hero.items if one.place == "stored" and one.stash == id)
        name, capacity = (
            (mount.name, _carries(mount) * mount.quantity) if mount else (kept[id].name, 0)
        )
        found.append(Holding(id, name, items, stash.silver if stash else 0, capacity, mount))
    return found


def of_companion(one: Companion) -> Holding:
    return Holding(one.id, one.name, one.items, one.silver, one.slots, one)


def holdings(hero: Hero) -> list[Holding]:
    return [*stashes(hero), *map(of_companion, hero.companions)]
