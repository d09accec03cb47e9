"""The changes that the editor makes to a pack."""

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar, get_args

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Model, new_id, removed, replaced
from bedroll.core.base.record import Change
from bedroll.core.base.text import fold
from bedroll.core.content.packs import Pack, PackEntry

M = TypeVar("M", bound=Model)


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
    pack: Pack, table: str, id: str, change: Callable[[PackEntry], PackEntry]
) -> Change[Pack]:
    entries, place = getattr(pack, table), _place(pack, table, id)
    entry = change(entries[place])
    after = pack.but(**{table: replaced(entries, place, entry)})
    return Change(after, f"Edited {entry.name}", "edit")


def remove_entry(pack: Pack, table: str, id: str) -> Change[Pack]:
    entries, place = getattr(pack, table), _place(pack, table, id)
    after = pack.but(**{table: removed(entries, place)})
    return Change(after, f"Removed {entries[place].name}", "edit")


def _place(pack: Pack, table: str, id: str) -> int:
    for place, entry in enumerate(getattr(pack, table)):
        if entry.id == id:
            return place
    raise Refused(f"That is no longer in {pack.name}.")
