"""The lists inside a record, at any depth: its items, a hireling's items and so on."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from bedroll.core.base.model import MAX_NAME, Model, field_limit, new_id

M = TypeVar("M", bound=Model)
Entries = tuple[Any, ...]


@cache
def _tuple_fields(model: type[Model]) -> tuple[str, ...]:
    def has_tuple(kind: Any) -> bool:
        return get_origin(kind) is tuple or any(map(has_tuple, get_args(kind)))

    return tuple(name for name, info in model.model_fields.items() if has_tuple(info.annotation))


def lists(model: Model) -> list[tuple[str, Entries]]:
    """Each field of `model` itself that lists models."""
    values = vars(model)
    return [
        (name, some)
        for name in _tuple_fields(type(model))
        if (some := values[name]) and isinstance(some[0], Model)
    ]


def entries(model: Model) -> Iterator[Any]:
    for _, some in lists(model):
        for entry in some:
            yield entry
            yield from entries(entry)


def typed_texts(value: object) -> Iterator[str]:
    """Every name and every text inside a model, or a list of them, at any depth."""
    if isinstance(value, tuple):
        for entry in value:
            yield from typed_texts(entry)
    elif isinstance(value, Model):
        for name, info in type(value).model_fields.items():
            held = getattr(value, name)
            if not isinstance(held, str):
                yield from typed_texts(held)
            elif held and (field_limit(info, "max_length") or 0) >= MAX_NAME:
                yield held


def rebuilt(model: M, change: Callable[[Entries], Entries]) -> M:
    """`model` with `change` made to every list. It is the same object if nothing changes."""
    changed = {
        name: new
        for name, old in lists(model)
        if (new := change(tuple(rebuilt(entry, change) for entry in old))) != old
    }
    return model.model_copy(update=changed) if changed else model


def own_id(entry: Any) -> str | None:
    """The id that is this one thing's alone. A skill's or a spell's is that of its table's row."""
    field = type(entry).__pydantic_fields__.get("id")
    return entry.id if field and field.default_factory is new_id else None


def dedupe_ids(some: Entries) -> Entries:
    """An entry that was copied and pasted, id and all, gets an id of its own."""
    seen: set[str | None] = set()
    found = []
    for place, entry in enumerate(some):
        id = own_id(entry)
        found.append(entry.but(id=f"{id[:100]}~{place}") if id and id in seen else entry)
        seen.add(id)
    return tuple(found)
