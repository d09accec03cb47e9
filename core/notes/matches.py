"""Where in a text a search has found its words."""

import re
from collections.abc import Iterator

from bedroll.core.base.text import normalize_for_search, shorten
from bedroll.core.reading.words import unbulleted, unmarked

_WORD = re.compile(r"[^\W_]+")
_LONGEST_EXCERPT = 80
_BEFORE = 14
"""How many characters an excerpt shows before the match."""


def _terms(typed: str) -> list[str]:
    return _WORD.findall(normalize_for_search(typed[:500])) or typed.split()


def spans(text: str, typed: str) -> Iterator[tuple[int, int]]:
    """Each word that a typed one starts. In a script without spaces, it need only hold it."""
    terms = _terms(typed)
    for word in _WORD.finditer(text) if terms else ():
        plain = normalize_for_search(word[0])
        if any(plain.startswith(one) or (not one.isascii() and one in plain) for one in terms):
            yield word.span()


def matching_lines(text: str, typed: str) -> dict[int, int]:
    """By the number of each line that holds any of the typed words: how many of them it holds."""
    patterns = {
        one: re.compile(rf"(?<![^\W_]){re.escape(one)}" if one.isascii() else re.escape(one))
        for one in _terms(typed)
    }
    lines = (
        one.lower() if one.isascii() else normalize_for_search(one) for one in text.split("\n")
    )
    counts = (
        sum(bool(term in line and pattern.search(line)) for term, pattern in patterns.items())
        for line in lines
    )
    return {number: count for number, count in enumerate(counts) if count}


def best_line(text: str, typed: str) -> str:
    """The first of those that hold the most of the typed words."""
    found = matching_lines(text, typed)
    return text.split("\n")[max(found, key=found.__getitem__)] if found else ""


def excerpt(line: str, typed: str) -> str:
    """From a little before the first match, without Markdown's marks."""
    plain = unbulleted(unmarked(line))[0]
    start = next(spans(plain, typed), (0, 0))[0]
    if start > _BEFORE:
        plain = "…" + plain[plain.rfind(" ", 0, start - _BEFORE // 2) + 1 :]
    return shorten(plain, _LONGEST_EXCERPT)
