"""The changes that the editor makes to a pack."""

import re
from collections.abc import Callable, Collection, Iterable
from itertools import count
from typing import NamedTuple, TypeVar, get_args

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Model, by_id, new_id, put, removed, replaced
from bedroll.core.base.record import Change
from bedroll.core.base.text import fold
from bedroll.core.content.packs import Pack, PackEntry, builtin

M = TypeVar("M", bound=Model)


class Mention(NamedTuple):
    """A place in one entry's list of other entries' names."""

    table: str
    id: str
    field: str
    place: int


def noun(kind: type[Model]) -> str:
    """What one of these is called: the last word of its type's name, so `class` for HeroClass."""
    return str(re.findall("[A-Z][a-z]*", kind.__name__)[-1]).lower()


def open_tables(pack: type[Pack]) -> dict[str, type[PackEntry]]:
    """The tables that homebrew may add to."""
    return {name: kind for name, kind in pack.tables().items() if name not in pack.fixed_tables}


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`Knife`, or else `Knife 2`, `Knife 3` and so on."""
    keys = set(map(fold, taken))
    numbered = (f"{name[: MAX_NAME - 6]} {number}" for number in count(2))
    return name if fold(name) not in keys else next(n for n in numbered if fold(n) not in keys)


def blank(kind: type[M]) -> M:
    """A new entry or special. A choice that has no default starts as its first."""
    texts = {"id": new_id(), "name": f"New {noun(kind)}"}
    return kind.model_validate(
        {
            name: texts.get(name) or get_args(field.annotation)[0]
            for name, field in kind.model_fields.items()
            if field.is_required()
        }
        | dict(kind.starts_with if issubclass(kind, PackEntry) else {})
    )


def add_entry(pack: Pack, table: str, entry: PackEntry) -> Change[Pack]:
    after = pack.but(**{table: (*getattr(pack, table), entry)})
    return Change(after, f"Added {entry.name}", "edit")


def change_entry(
    pack: Pack,
    table: str,
    id: str,
    change: Callable[[PackEntry], PackEntry],
    mentions: Collection[Mention] | None = None,
) -> Change[Pack]:
    """The pack's other entries follow a change of its name.

    A name that is being typed may pass through another entry's, so give the `mentions` that it had
    before the first key.
    """
    entries, place = getattr(pack, table), _place(pack, table, id)
    old, entry = entries[place], change(entries[place])
    after = pack.but(**{table: replaced(entries, place, entry)})
    if entry.name != old.name:
        for mention in mentions_of(pack, table, id) if mentions is None else mentions:
            after = _renamed(after, mention, old.name, entry.name)
    return Change(after, f"Edited {entry.name}", "edit")


def mentions_of(pack: Pack, table: str, id: str) -> list[Mention]:
    """Where the pack's entries name this one. A name that the game uses too means the game's."""
    name = fold(getattr(pack, table)[_place(pack, table, id)].name)
    if any(fold(one.name) == name for one in getattr(builtin(type(pack)), table)):
        return []
    return [
        Mention(other, entry.id, field, place)
        for other in pack.tables()
        for entry in getattr(pack, other)
        for field, source in entry.names_from.items()
        for place, named in enumerate(getattr(entry, field))
        if source == table and fold(named) == name
    ]


def _renamed(pack: Pack, mention: Mention, old: str, new: str) -> Pack:
    entries = getattr(pack, mention.table)
    entry = by_id(entries, mention.id)
    names = getattr(entry, mention.field, ())
    if entry is None or mention.place >= len(names) or fold(names[mention.place]) != fold(old):
        return pack
    entry = entry.but(**{mention.field: replaced(names, mention.place, new)})
    return pack.but(**{mention.table: put(entries, entry)})


def let_players_browse(pack: Pack, browsable: bool) -> Change[Pack]:
    line = "Players can browse it" if browsable else "Hidden from players"
    return Change(pack.but(gm_only=not browsable), line, "edit")


def remove_entry(pack: Pack, table: str, id: str) -> Change[Pack]:
    entries, place = getattr(pack, table), _place(pack, table, id)
    after = pack.but(**{table: removed(entries, place)})
    return Change(after, f"Removed {entries[place].name}", "edit")


def _place(pack: Pack, table: str, id: str) -> int:
    for place, entry in enumerate(getattr(pack, table)):
        if entry.id == id:
            return place
    raise Refused(f"That is no longer in {pack.name}.")
