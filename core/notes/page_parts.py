"""Cuts a long note into parts that read the same alone, so that only those in view need be set."""

import re
from functools import lru_cache
from typing import NamedTuple

from bedroll.core.base.comments import CODE_OR_COMMENT, FRONT_MATTER
from bedroll.core.reading.stat_labels import SECTION

_CUTS = re.compile(
    r"(?m)^(?:(?P<heading>#{1,6} +(?P<title>.*))"
    r"|(?P<paragraph>(?<=[.!?”\"]\n\n)(?:\*\*|[^\s|\d*+-]))"
    r"|(?P<block>(?<=\n\n)[^\s|\d*+-])|(?P<bullet>[-*] ))"
)
_AFTER = {"heading": 2_000, "paragraph": 3_500, "bullet": 5_000, "block": 7_000}
"""How long a part must be before each of these starts the next."""


class Part(NamedTuple):
    line: int
    """Its first, counted from 0 in the whole text."""
    text: str


@lru_cache(maxsize=2_048)
def page_parts(text: str) -> tuple[Part, ...]:
    """No cut falls inside a comment, code, a table or a numbered list."""
    if len(text) <= _AFTER["heading"]:
        return (Part(0, text),)
    front = FRONT_MATTER.match(text)
    body = front.end() if front else 0
    uncut = (found.span() for found in CODE_OR_COMMENT.finditer(text, body))
    span = (0, body)
    parts = []
    start = 0
    line = 0
    for cut in _CUTS.finditer(text, body):
        place = cut.start()
        if place - start < _AFTER[cut.lastgroup or ""] or SECTION.fullmatch(cut["title"] or ""):
            continue
        while span[1] <= place:
            span = next(uncut, (len(text), len(text) + 1))
        if place <= span[0]:
            parts.append(Part(line, text[start:place]))
            line += text.count("\n", start, place)
            start = place
    return (*parts, Part(line, text[start:]))
