"""What a model's fields take, worked out once from their types for all the values to be read."""

from collections.abc import Iterable, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel

from bedroll.core.base.model import MAX_NAME


class FieldType(NamedTuple):
    kind: Literal["union", "word", "list", "model", "plain"]
    type: Any
    members: Sequence[Any] = ()
    """The members of a union, the words to choose from, or the one form of a list's entries."""
    optional: bool = False
    short: bool = False
    """Whether text is a word or a line, in which outer spaces mean nothing."""


def field_type_of(wanted: Any, notes: Sequence[Any] = ()) -> FieldType:
    origin, members = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        return field_type_of(members[0], (*notes, *members[1:]))
    if origin in (Union, UnionType):
        field_types = [field_type_of(member, notes) for member in members if member is not NoneType]
        return FieldType("union", wanted, field_types, NoneType in members)
    if origin is Literal:
        return FieldType("word", wanted, members)
    if origin is tuple:
        return FieldType("list", wanted, [field_type_of(members[0])])
    if isinstance(wanted, type) and issubclass(wanted, BaseModel):
        return FieldType("model", wanted)
    return FieldType("plain", wanted, short=_is_short(notes))


@cache
def fields_of(model: type[BaseModel]) -> dict[str, FieldType]:
    fields = model.model_fields.items()
    return {name: field_type_of(info.annotation, [info]) for name, info in fields}


def _is_short(notes: Iterable[Any]) -> bool:
    return any(
        getattr(note, "pattern", None)
        or (getattr(note, "max_length", None) or MAX_NAME + 1) <= MAX_NAME
        or _is_short(getattr(note, "metadata", ()))
        for note in notes
    )
