"""The keys and words of a parsed file, however they are spelt."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import normalize_for_search, shorten


@lru_cache(maxsize=4096)
def key_of(word: str) -> str:
    """Equal for `Max HP`, `max-hp` and `max_hp`."""
    return re.sub(r"[\s_-]", "", normalize_for_search(word[:MAX_NAME]))


def field(raw: Any, name: str) -> Any:
    """One value of a table, however its key is spelt. None if there is none."""
    if not isinstance(raw, dict):
        return None
    if name in raw:
        return raw[name]
    return next((value for key, value in raw.items() if key_of(key) == key_of(name)), None)


def without(raw: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """A table less some keys, however they are spelt."""
    keys = {key_of(name) for name in names}
    return {key: value for key, value in raw.items() if key_of(key) not in keys}


def meant(typed: str, words: Iterable[str]) -> str:
    """` Did you mean “armor”?`, or nothing if no word is close."""
    by_key = {key_of(word): word for word in words}
    close = get_close_matches(key_of(typed), by_key, n=1)
    return f" Did you mean “{by_key[close[0]]}”?" if close else ""


def title(entry: Any) -> str:
    """` “Flail”`, to follow an entry's number, or nothing if it has no name."""
    name = field(entry, "name") or field(entry, "id")
    return f" “{shorten(name[:MAX_NAME], 40)}”" if isinstance(name, str) else ""
