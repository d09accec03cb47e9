"""The answers to a form so far, as a screen holds them, and reading them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from pydantic_core import to_jsonable_python

from bedroll.core.base.amounts import Amount, read_amount, read_number
from bedroll.core.base.errors import Refused
from bedroll.core.views.viewer import Viewer

T = TypeVar("T")
Default = TypeVar("Default")

Answers = Mapping[str, Any]
"""By each question's `argument`: the text as typed, a tick, a choice's value or a list of them.

They may have come from a phone, and so may be anything that JSON can hold.
"""


def chosen(values: Iterable[T], answer: object) -> list[T]:
    """Those of `values` that are in `answer`, in its order. A phone gives each as JSON."""
    values = list(values)
    found: list[T] = []
    for one in answer if isinstance(answer, list | tuple) else ():
        same = [value for value in values if value == one]
        same = same or [value for value in values if to_jsonable_python(value) == one]
        if same and same[0] not in found:
            found.append(same[0])
    return found


class Asking(NamedTuple):
    """What a form is made from. An answer that is missing or can't be read gives the default."""

    viewer: Viewer
    answers: Answers

    def text(self, key: str, default: str = "") -> str:
        answer = self.answers.get(key)
        return answer if isinstance(answer, str) else default

    def tick(self, key: str, default: bool = False) -> bool:
        return bool(self.answers.get(key, default))

    def number(self, key: str, default: int = 0) -> int:
        with suppress(Refused):
            return read_number(str(self.answers.get(key, "")))
        return default

    def amount(self, key: str) -> Amount | None:
        with suppress(Refused):
            return read_amount(str(self.answers.get(key, "")))
        return None

    def one(self, key: str, values: Iterable[T], default: Default) -> T | Default:
        found = chosen(values, [self.answers[key]]) if key in self.answers else []
        return found[0] if found else default

    def several(self, key: str, values: Iterable[T], default: Iterable[T] = ()) -> list[T]:
        """In the order in which they were picked."""
        return chosen(values, self.answers[key]) if key in self.answers else list(default)
