"""Finds the tables and lists in a note that are meant to be rolled on."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse
from typing import NamedTuple

from markdown_it.token import Token

from bedroll.core.base.comments import passage
from bedroll.core.base.errors import Refused
from bedroll.core.notes.links import Links
from bedroll.core.notes.outline import without_block_names
from bedroll.core.notes.page_parts import Part
from bedroll.core.reading.dice import find_dice
from bedroll.core.reading.stat_block_search import is_stat_block
from bedroll.core.reading.tables import Table, read_table
from bedroll.core.reading.words import unmarked

_BLOCKS = ("table_open", "ordered_list_open", "bullet_list_open", "paragraph_open")
_FOR_ROLLING = re.compile(r"(?i)\b(?:tables?|roll|random|encounters|rumou?rs|wandering)\b")
_ROLLS_ELSEWHERE = re.compile(
    r"(?i)\broll (?:\w+ )?on (?:the )?\[\[[^\[\]]*\]\](?: table)?|`dice: \[.*"
)
_COUNTS_OTHER_THINGS = re.compile(r"(?i)\W*(?:day|hour|week|round|turn|level|room|floor)s?\W*\|")
_STARTS_A_ROW = re.compile(r"(?m)^[>\s*]*\d")
_QUOTED = re.compile(r"(?m)^[ >]*")
_LONGEST_LEAD = 200


class PageTable(NamedTuple):
    token: int
    """The place of its first token."""
    title: str
    text: str
    """What `read_table` takes."""
    read: Table
    has_secrets: bool
    """Whether it holds a comment, lies in one, or links to something hidden."""


def page_tables(
    part: Part, tokens: Sequence[Token], links: Links, players_links: Links
) -> Iterator[PageTable]:
    """A grid needs numbers or dice. A list needs dice above it, or numbers and a word like `roll`.

    `tokens` are those of the part's text, as the GM reads it.
    """
    text = part.text + part.rest
    lines = text.split("\n")
    last_line = part.text.rstrip().count("\n")
    heading = ""
    lead = ""
    done = tokens[0].map[1] if part.goes_on and tokens[0].map else 0
    for at, token in enumerate(tokens):
        if not token.map:
            continue
        line, end = token.map
        if token.type == "inline":
            last = _ROLLS_ELSEWHERE.sub("", token.content.rpartition("\n")[2])
            lead = links.plain(last)[-_LONGEST_LEAD:]
            heading = lead if tokens[at - 1].type == "heading_open" else heading
        elif token.type in _BLOCKS and line >= done:
            if part.rest and end > last_line and not token.level:
                end = len(lines)
            written = "\n".join(lines[line:end])
            if found := _read(token, written, (lead, heading), links):
                done = end
                public = players_links.plain(passage(text, line, end))
                has_secrets = public != links.plain(written).strip("\n")
                title = found[1].title or unmarked(heading)
                yield PageTable(at, title, *found, has_secrets)


def _read(
    token: Token, written: str, leads: Sequence[str], links: Links
) -> tuple[str, Table] | None:
    if token.type == "paragraph_open" and len(_STARTS_A_ROW.findall(written)) < 2:
        return None
    body = _QUOTED.sub("", without_block_names(links.plain(written)).replace("%%", ""))
    is_called_so = bool(_FOR_ROLLING.search(" ".join(leads)))
    is_grid = token.type == "table_open" and not _COUNTS_OTHER_THINGS.match(body)
    titles = list(filterfalse(is_stat_block, leads))
    names_dice = next(find_dice(body.partition("\n")[0]), None)
    for lead in dict.fromkeys((*titles, "")):
        if lead and not (names_dice or next(find_dice(lead), None)):
            continue
        text = f"# {lead}\n{body}" if lead else body
        with suppress(Refused):
            table = read_table(text)
            has_ranges = any(row.least != row.most for row in table.rows)
            is_meant = is_grid or is_called_so or has_ranges
            if table.names_dice or (table.numbered and is_meant and not lead):
                return text, table
    return None
