"""Cuts a long note into parts that read the same alone, so that only those in view need be set."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bedroll.core.base.comments import CODE_OR_COMMENT, FRONT_MATTER
from bedroll.core.reading.stat_labels import SECTION

_LIST = r"{0} .*(?:\n[^\n#>].*|\n\n+(?:[ \t]|{0} ).*)*"
_ITEMS = "|".join(_LIST.format(mark) for mark in (r"\d+[.)]", "[-*]"))
_CUTS = re.compile(
    r"(?m)^(?:(?P<heading>#{1,6} +(?P<title>.*))"
    rf"|(?P<rows>(?P<head>\|.*\n\|[-|: ]+\n)(?:\|.*\n?)*|{_ITEMS})"
    r"|(?P<paragraph>(?<=[.!?”\"]\n\n)(?:\*\*|[^\s|\d*+-]))"
    r"|(?P<block>(?<=\n\n)[^\s|\d*+-]))"
)
_ROW = re.compile(r"\n(?=\||(?!1[.)])\d+[.)] |[-*] )")
"""A list that has `1.` on every line would start again."""
_AFTER = {"heading": 2_000, "paragraph": 3_500, "row": 3_500, "block": 7_000, "rows": 9_000}
"""How long a part must be before each of these starts the next."""
_LAST_ROWS = 1_000
"""Fewer characters than this are not worth a part."""


class Part(NamedTuple):
    line: int
    """Its first, counted from 0 in the whole text."""
    text: str
    rest: str = ""
    """Of a long table or list that starts in it, the rows that later parts have."""
    goes_on: bool = False
    """It starts among such rows. A table's head is repeated in place of the two lines above."""


class _Cut(NamedTuple):
    place: int
    kind: str
    head: str = ""
    rows: tuple[int, int] = (0, 0)
    """Where the table or list that it is in starts and ends."""


@lru_cache(maxsize=2_048)
def page_parts(text: str) -> tuple[Part, ...]:
    """No cut falls inside a comment or code."""
    if len(text) <= _AFTER["heading"]:
        return (Part(0, text),)
    front = FRONT_MATTER.match(text)
    body = front.end() if front else 0
    uncut = (found.span() for found in CODE_OR_COMMENT.finditer(text, body))
    span = (0, body)
    parts = []
    last = _Cut(0, "")
    line = 0
    for cut in _cuts(text, body):
        if cut.place - last.place < _AFTER[cut.kind]:
            continue
        while span[1] <= cut.place:
            span = next(uncut, (len(text), len(text) + 1))
        if cut.place <= span[0]:
            parts.append(_part(text, line, last, cut))
            line += text.count("\n", last.place, cut.place)
            last = cut
    return (*parts, _part(text, line, last, _Cut(len(text), "")))


def _cuts(text: str, start: int) -> Iterator[_Cut]:
    for found in _CUTS.finditer(text, start):
        if not SECTION.fullmatch(found["title"] or ""):
            yield _Cut(found.start(), found.lastgroup or "")
        if found["rows"]:
            first = found.start() + _AFTER["row"]
            for row in _ROW.finditer(text, first, max(0, found.end() - _LAST_ROWS)):
                yield _Cut(row.end(), "row", found["head"] or "", found.span())


def _part(text: str, line: int, start: _Cut, end: _Cut) -> Part:
    return Part(
        line=line - start.head.count("\n"),
        text=start.head + text[start.place : end.place],
        rest=text[end.place : end.rows[1]] if end.rows[0] >= start.place else "",
        goes_on=start.kind == "row",
    )
