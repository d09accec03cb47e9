"""The changes that the editor makes to a pack."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count
from typing import Any, TypeVar, get_args

from bedroll.core.base import nested
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Model, new_id, removed, replaced
from bedroll.core.base.record import Change
from bedroll.core.base.text import fold
from bedroll.core.content.packs import Editable, Pack, PackEntry, builtin

M = TypeVar("M", bound=Model)


Mention = tuple[str | int, ...]
"""The fields and places in lists that lead from a pack to a name that stands for another entry."""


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
    return [mention for mention, named in _named_in(pack, table) if fold(named) == name]


def _named_in(model: Model, table: str, start: Mention = ()) -> Iterator[tuple[Mention, str]]:
    sources = model.names_from if isinstance(model, Editable) else {}
    for field in (field for field, source in sources.items() if source == table):
        names = getattr(model, field)
        if isinstance(names, str):
            yield (*start, field), names
        else:
            yield from (((*start, field, place), name) for place, name in enumerate(names))
    for field, parts in nested.lists(model):
        for place, part in enumerate(parts):
            yield from _named_in(part, table, (*start, field, place))


def _renamed(value: Any, mention: Mention, old: str, new: str) -> Any:
    """As it is, if the mention no longer leads to the old name."""
    if not mention:
        return new if fold(value) == fold(old) else value
    step, rest = mention[0], mention[1:]
    if isinstance(step, str):
        return value.but(**{step: _renamed(getattr(value, step), rest, old, new)})
    return replaced(value, step, _renamed(value[step], rest, old, new)) if value[step:] else value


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
