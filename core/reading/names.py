"""Finds a table's entries by the names that people call them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from bedroll.core.base.text import normalize_for_search
from bedroll.core.reading.words import singular

T = TypeVar("T")

_CONTAINER = re.compile(
    r"(?i)(?:an? )?(?:\d+ ?(?:ft|feet|foot|m|['’]|days?['’]?)\.?(?: of)?"
    r"|(?:vial|flask|pouch|bag|set|pair|suit|coil|dose|bottle|bundle)s? of) "
)
_BONUSES = (
    r"(?i)(?:an? )?(?P<bonus>\+\d) (?P<name>[\w' -]+)",
    r"(?i)(?:an? )?(?:magic(?:al)? )?(?P<name>[\w' -]+),? \(?(?P<bonus>[-+−]\d)\)?(?: of [\w ]+)?",
)


class Named(NamedTuple, Generic[T]):
    name: str
    """As the table spells it."""
    entry: T
    is_other_name: bool = False
    """It was called something else, as a bow is `longbow`. `Chain mail` is just chain."""
    bonus: int = 0
    """That of `+1 sword`, which the entry has been given."""


class Names(Generic[T]):
    """Letter case, spacing, accents, plurals and `armour` make no difference."""

    def __init__(
        self,
        named: Iterable[tuple[str, T]],
        other_names: Mapping[str, Sequence[str]] | None = None,
        with_bonus: Callable[[T, int], T | None] = lambda _entry, _bonus: None,
    ) -> None:
        """`other_names` are under a name of the table, whose own names always come first.

        `with_bonus` makes a `+1 sword` of a sword, and gives None for what takes no bonus.
        """
        self._with_bonus = with_bonus
        self._entries: dict[str, Named[T]] = {}
        for name, entry in named:
            self._entries.setdefault(_key(name), Named(name, entry))
        for name, others in (other_names or {}).items():
            if found := self._entries.get(_key(name)):
                for key in map(_key, others):
                    is_other = not (key.startswith(_key(name)) or _key(name).startswith(key))
                    self._entries.setdefault(key, found._replace(is_other_name=is_other))

    def find(self, name: str) -> Named[T] | None:
        """`20 ft rope` and `vial of holy water` are found too."""
        found = self._entries.get(_key(name))
        if not found and (container := _CONTAINER.match(name)):
            found = self._entries.get(_key(name[container.end() :]))
            return found._replace(is_other_name=name[0].isdigit()) if found else None
        return found or self._magic(name)

    def _magic(self, typed: str) -> Named[T] | None:
        """`sword +1`, `mace (+2)`, or with a word more, `+1 flaming sword of doom`."""
        written = re.fullmatch(_BONUSES[0], typed) or re.fullmatch(_BONUSES[1], typed)
        if not written or re.search(r"(?i) (?:and|with) ", typed):
            return None
        name = written["name"].partition(" of ")[0]
        found = self._entries.get(_key(name))
        if not found and written.start("bonus") < written.start("name"):
            found = self._entries.get(_key(name.partition(" ")[2]))
        bonus = int(written["bonus"].replace("−", "-"))
        if found and (entry := self._with_bonus(found.entry, bonus)):
            return Named(found.name, entry, is_other_name=True, bonus=bonus)
        return None


@lru_cache(maxsize=8192)
def _key(name: str) -> str:
    plain = re.sub(
        " ?[&/] ?", " and ", normalize_for_search(singular(name)).replace("armour", "armor")
    )
    words = re.findall(r"[^\s'.,_-]+", plain)
    if words[1:] and words[0] in ("a", "an", "the"):
        del words[0]
    return re.sub("e?s?$", "", "".join(words))
