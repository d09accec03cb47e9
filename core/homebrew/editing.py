"""The changes that the editor makes to a pack."""

from collections.abc import Iterable
from itertools import count

from bedroll.core.content import Entry, P, Pack
from bedroll.core.games import game
from bedroll.core.model import MAX_NAME, Model, new_id, removed, replaced
from bedroll.core.record import Change
from bedroll.core.text import fold


def noun(kind: type[Model]) -> str:
    """`weapon`: what one of these is called, which is the last word of its type's name."""
    name = kind.__name__
    return name[max(place for place, letter in enumerate(name) if letter.isupper()) :].lower()


def open_tables(pack: type[Pack]) -> dict[str, type[Entry]]:
    """The tables that homebrew may add to."""
    return {name: kind for name, kind in pack.tables().items() if name not in pack.fixed_tables}


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`Knife`, or else `Knife 2`, `Knife 3` and so on."""
    keys = set(map(fold, taken))
    numbered = (f"{name[: MAX_NAME - 6]} {number}" for number in count(2))
    return name if fold(name) not in keys else next(n for n in numbered if fold(n) not in keys)


def new_pack(game_id: str, name: str) -> Change[Pack]:
    return Change(game(game_id).pack(name=name), "Pack made", "edit")


def add_entry(pack: P, table: str, entry: Entry) -> Change[P]:
    """Add a copy of any entry, with an id of its own, at the end of a table."""
    entries = (*getattr(pack, table), entry.but(id=new_id()))
    return Change(pack.but(**{table: entries}), f"Added {entry.name}", "edit")


def put_entry(pack: P, table: str, place: int, entry: Entry) -> Change[P]:
    entries = replaced(getattr(pack, table), place, entry)
    return Change(pack.but(**{table: entries}), f"Edited {entry.name}", "edit")


def remove_entry(pack: P, table: str, place: int) -> Change[P]:
    entries = getattr(pack, table)
    after = pack.but(**{table: removed(entries, place)})
    return Change(after, f"Removed {entries[place].name}", "edit")
