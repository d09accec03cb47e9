"""The frozen base of all stored data, and the field types that set its limits."""

import os
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import capital, one_line

MAX_NAME = 300
MAX_PROSE = 200_000
MAX_NUMBER = 999_999_999
MAX_ENTRIES = 2_000

T = TypeVar("T")

Id = Annotated[str, Field(min_length=1, max_length=130)]


_short_line = lru_cache(maxsize=4096)(one_line)


def _tidy(value: object) -> object:
    """Tidying comes before the length checks, since it can empty a text or lengthen it."""
    if not isinstance(value, str) or len(value) > MAX_PROSE:
        return value
    return _short_line(value) if len(value) <= MAX_NAME else one_line(value)


Name = Annotated[str, Field(max_length=MAX_NAME), BeforeValidator(_tidy)]
"""One line of a user's text."""
Prose = Annotated[str, Field(max_length=MAX_PROSE)]
"""Any number of lines of a user's text, kept as typed."""
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Many = Annotated[tuple[T, ...], Field(max_length=MAX_ENTRIES)]
"""A list in a model: `Many[Item]`. It is a tuple, since `frozen` is shallow."""


def new_id() -> str:
    return os.urandom(8).hex()


def split_id(id: str) -> str:
    """An id for a part of a stack, by which the stack that it came from can be found again."""
    stem = id if len(id) <= 120 else id.partition("~")[0][:120]
    return f"{stem}~{os.urandom(4).hex()}"


def ids_split_from(id: str) -> list[str]:
    """`id`, then those of the stacks that it was split from, nearest first."""
    parts = id.split("~")
    return ["~".join(parts[:length]) for length in range(len(parts), 0, -1)]


class Model(BaseModel):
    """Frozen and strict about field names. Validators are built on first use, to start fast."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, protected_namespaces=()
    )

    totals: ClassVar[frozenset[str]] = frozenset()
    """Running totals, such as money. A merge adds up both copies' changes to them."""
    linked: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """Groups of fields that make sense only together. A merge takes each from one copy."""
    transient: ClassVar[frozenset[str]] = frozenset()
    """Fields, such as the latest roll, that are not worth a question when copies differ."""
    commented: ClassVar[frozenset[str]] = frozenset()
    """Fields of Markdown that players may read, but for the comments in it."""
    gm_fields: ClassVar[frozenset[str]] = frozenset()
    """Fields that would reveal this entry's secret, and so are the GM's to change."""
    money_field: ClassVar[str] = ""
    """The field that holds money: a character's own, a hireling's or a hiding place's."""
    count_field: ClassVar[str] = ""
    """The field that says how many things are in a stack."""
    awards_field: ClassVar[str] = ""
    """The field that counts or lists the levels or advances that were earned."""
    things_field: ClassVar[str] = "items"
    """The list of what it carries, in a model that has such a field."""

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return self._validated(self.__dict__ | changes)

    @classmethod
    def checked(cls, **fields: Any) -> Self:
        """A new one from what a user typed. As with `but`, a bad value is `Refused`."""
        return cls._validated(fields)

    @classmethod
    def _validated(cls, fields: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refused(first_problem(error)) from error


def first_problem(error: ValidationError) -> str:
    """The first thing wrong, as a sentence that names its field."""
    problem = error.errors(include_url=False, include_input=False)[0]
    names = [part for part in problem["loc"] if isinstance(part, str)]
    field = capital(field_words(names[-1])) if names else "That"
    subject, _, rest = problem["msg"].partition(" should ")
    if not rest:
        reason = subject.removeprefix("Value error, ")
        return f"{field}: {reason}" if names else reason
    rest = rest.replace("greater than or equal to", "at least")
    return f"{field} should {rest.replace('less than or equal to', 'at most')}."


def field_limit(field: FieldInfo, name: str) -> int | None:
    """A field's `ge`, `le` or `max_length`, if it has one."""
    return next((getattr(one, name) for one in field.metadata if hasattr(one, name)), None)


def field_words(name: str) -> str:
    """`max HP` for `max_hp`."""
    words = name.strip("_").split("_")
    return " ".join(word.upper() if word in ("hp", "gm") else word for word in words)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def removed(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Thing = TypeVar("Thing", bound=HasId)


def by_id(things: Iterable[Thing], id: str | None) -> Thing | None:
    return next((thing for thing in things if thing.id == id), None)


def find(things: Iterable[Thing], id: str | None) -> Thing:
    """As `by_id`, for an action: an undo may have taken the thing away since it was offered."""
    found = by_id(things, id)
    if found is None:
        raise Refused("That is no longer on the sheet.")
    return found


def put(things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    """`things` with `thing` in place of the one with its id, or else at the end."""
    if by_id(things, thing.id) is None:
        return (*things, thing)
    return tuple(thing if one.id == thing.id else one for one in things)


def without(things: tuple[Thing, ...], id: str) -> tuple[Thing, ...]:
    return tuple(thing for thing in things if thing.id != id)


def free_id(things: Iterable[HasId], id: str) -> str:
    """`id` or, if one of `things` has it, a new one."""
    return split_id(id) if by_id(things, id) else id
