"""Putting names in order, and telling equal ones apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Protocol

from bedroll.core.base.text import join_with_dots, normalize_for_search

_DIGITS = re.compile(r"\d{1,40}")


def natural_key(name: str) -> str:
    """A sort key that ignores case and accents, and puts Guard 2 before Guard 10."""
    return _DIGITS.sub(_length_first, normalize_for_search(name))


def _length_first(digits: re.Match[str]) -> str:
    number = str(int(digits[0]))
    return f"{len(number):02}{number}"


class Named(Protocol):
    """A record, or its entry in a list."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def summary(self) -> str | Callable[[], str]: ...


def distinct_names(records: Iterable[Named]) -> dict[str, str]:
    """A label for each id, in the order given: the name, and more only where names are equal.

    Namesakes get their player, `Rook (Marta)`, or else their summary, or else a number.
    """
    labels: dict[str, str] = {}
    namesakes: dict[str, list[Named]] = defaultdict(list)
    for record in {record.id: record for record in records}.values():
        labels[record.id] = record.name
        namesakes[normalize_for_search(record.name)].append(record)
    for group in namesakes.values():
        if len(group) > 1:
            group.sort(key=lambda record: record.id)
            for record, detail in zip(group, _details(group), strict=True):
                labels[record.id] = f"{record.name} ({detail})" if detail else record.name
    return labels


def _details(namesakes: list[Named]) -> list[str]:
    players = [getattr(one, "player", "") for one in namesakes]
    summaries = [one.summary() if callable(one.summary) else one.summary for one in namesakes]
    both = list(map(join_with_dots, players, summaries))
    for details in (players, summaries, both):
        if len(set(details)) == len(details):
            return details
    uses = Counter(both)
    return [
        detail if uses[detail] == 1 else join_with_dots(detail, f"#{place}")
        for place, detail in enumerate(both, 1)
    ]
