"""Reading a model from a file as people really save it, or saying what is wrong and where."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import counted, fold, whole_number
from bedroll.core.files.field_types import FieldType, field_type_of, fields_of
from bedroll.core.files.problems import fault_in, place_of
from bedroll.core.files.spelling import field, key_of, title

MAX_DEPTH = 32
MAX_VALUES = 200_000
"""In one character, pack or other record. Its text is bounded only by the file's size."""
MAX_PROBLEMS = 20
_MOST_FAULTS = 20_000
"""To see any of pydantic's faults is to have all of them built, at about a kilobyte each."""

M = TypeVar("M", bound=BaseModel)


class BadFile(Refused):
    """The message is the first problem. `problems` has them all, each one line."""

    def __init__(self, problems: Sequence[str]) -> None:
        more = f" ({counted(len(problems) - 1, 'more problem')})" if problems[1:] else ""
        super().__init__(problems[0] + more)
        self.problems = tuple(problems)


def too_deep(name: str) -> BadFile:
    return BadFile([f"{name} is nested too deeply: the limit is {MAX_DEPTH} levels."])


def too_many_values(name: str) -> BadFile:
    return BadFile([f"{name} holds too much: the limit is {MAX_VALUES:,} values."])


def text_of(data: bytes, name: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile(
            [f"{name}, line {line}: this is not UTF-8 text. Save the file as UTF-8."]
        ) from error


def read_model(model: type[M], raw: Any, name: str) -> M:
    """Validate what a JSON or TOML parser gave. `name` starts each problem: the file's name."""
    tidier = _Tidier(name)
    tidy = tidier.tidy(field_type_of(model), raw, 0)
    try:
        return model.model_validate(tidy)
    except ValidationError as error:
        if (count := error.error_count()) > _MOST_FAULTS:
            raise BadFile([f"{name} has {count:,} faults, too many to list."]) from error
        found = error.errors(include_url=False)
        # A misspelt field is also a missing one, and its spelling is the more useful news.
        found.sort(key=lambda problem: problem["type"] != "extra_forbidden")
        # pydantic counts a list without its bad entries, and may then call it too short.
        found = [one for one in found if one["type"] != "too_short" or not one["input"]] or found
        problems = (
            f"{name}{place_of(tidy, problem['loc'])}: {fault_in(problem, tidier.choices)}"
            for problem in found[:MAX_PROBLEMS]
        )
        raise BadFile(list(dict.fromkeys(problems))) from error


class _Tidier:
    """Rewrites values into the form that a type takes. What it can't, pydantic then reports."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.values = 0
        self.choices: dict[str, Sequence[str]] = {}
        """For each word that was not understood, those that could have stood there."""

    def tidy(self, field_type: FieldType, value: Any, depth: int) -> Any:
        kind = field_type.kind
        if kind == "union":
            if value is None and field_type.optional:
                return None
            return self.tidy(_closest_member(field_type.members, value), value, depth)
        self._count(1, depth)
        if value is None:
            return "" if field_type.type is str else None
        if kind == "word":
            return self._word(value, field_type.members)
        if kind == "list":
            return self._list(
                field_type.members[0], value if isinstance(value, list) else [value], depth
            )
        if isinstance(value, dict):
            self._count(len(value), depth)
            if kind == "model":
                return self._model(field_type.type, value, depth)
        return _scalar(field_type, value)

    def _count(self, values: int, depth: int) -> None:
        self.values += values
        if depth > MAX_DEPTH:
            raise too_deep(self.name)
        if self.values > 2 * MAX_VALUES:  # Each is counted with its table or list, and alone.
            raise too_many_values(self.name)

    def _word(self, value: Any, words: Sequence[Any]) -> Any:
        if isinstance(value, dict | list) or value in words:
            return value
        for word in words:
            if key_of(str(word)) == key_of(str(value)):
                return word
        self.choices[str(value)] = [str(word) for word in words]
        return value

    def _list(self, field_type: FieldType, values: list[Any], depth: int) -> list[Any]:
        self._count(len(values), depth)
        return [self.tidy(field_type, value, depth + 1) for value in values]

    def _model(self, model: type[BaseModel], table: dict[str, Any], depth: int) -> dict[str, Any]:
        fields, tidy = fields_of(model), {}
        for typed, value in table.items():
            key = typed if typed in fields else self._word(typed, list(fields))
            if key in tidy:
                raise BadFile([f"{self.name}{title(table)}: “{key}” is given twice."])
            tidy[key] = self.tidy(fields[key], value, depth + 1) if key in fields else value
        return tidy


def _closest_member(field_types: Sequence[FieldType], value: Any) -> FieldType:
    """The member of a union that `value` is most like."""
    return (
        max(field_types, key=lambda field_type: _likeness(field_type, value))
        if field_types[1:]
        else field_types[0]
    )


def _likeness(field_type: FieldType, value: Any) -> float:
    if field_type.kind == "word" and not isinstance(value, dict | list):
        return 100 * any(key_of(str(word)) == key_of(str(value)) for word in field_type.members)
    if field_type.kind == "model" and isinstance(value, dict):
        given = ((part, field(value, name)) for name, part in fields_of(field_type.type).items())
        return sum(1 + _likeness(part, one) for part, one in given if one is not None)
    if isinstance(value, list):
        return field_type.kind == "list"
    return 1 if type(value) is field_type.type else 0.5 * (field_type.type is int)


def _scalar(field_type: FieldType, value: Any) -> Any:
    wanted = field_type.type
    if wanted is int and isinstance(value, bool):
        return str(value).lower()  # pydantic would take it for 0 or 1.
    if wanted is str and type(value) is int:
        return str(value)
    if not isinstance(value, str):
        return value
    if wanted is int:
        with suppress(Refused):
            return whole_number(value[:MAX_NAME])
    if wanted is bool:
        return fold(value[:MAX_NAME])
    return value.strip() if wanted is float or field_type.short else value


def count_values(plain: object) -> int:
    """In what a parser gives: itself, and all that it holds."""
    inside = plain.values() if isinstance(plain, dict) else plain if isinstance(plain, list) else ()
    return 1 + sum(map(count_values, inside))
