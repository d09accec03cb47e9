"""Searching a list by names and summaries, a key at a time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bedroll.core.base.text import normalize_for_search
from bedroll.core.storage.listing import Listed

_loose_word = lru_cache(maxsize=8192)(normalize_for_search)


def _loose(text: str) -> str:
    """A library's names and summaries are made of far fewer words than they hold."""
    return " ".join(map(_loose_word, text.split()))


class _Row(NamedTuple):
    name: str
    words: str
    entry: Listed


class Finder:
    """Make a new one when the list changes."""

    def __init__(self, entries: Iterable[Listed]) -> None:
        self._rows = [
            _Row(name := _loose(entry.name), f"{name} {_loose(entry.summary)}", entry)
            for entry in entries
        ]
        self._wanted, self._found = "", self._rows

    def find(self, typed: str) -> list[Listed]:
        """The entries that hold every typed word, in the list's order."""
        self._narrow(typed)
        return [row.entry for row in self._found]

    def best(self, typed: str, most: int) -> list[Listed]:
        """First those whose name starts so, then those whose name holds it all."""
        self._narrow(typed)
        starting = [row for row in self._found if row.name.startswith(self._wanted)]
        named = self._found
        for word in self._wanted.split():
            named = [row for row in named if word in row.name]
        ranked = dict.fromkeys([*starting[:most], *named[:most], *self._found[:most]])
        return [row.entry for row in ranked][:most]

    def _narrow(self, typed: str) -> None:
        wanted = normalize_for_search(typed)
        found = self._found if wanted.startswith(self._wanted) else self._rows
        for word in wanted.split():
            found = [row for row in found if word in row.words]
        self._wanted, self._found = wanted, found
