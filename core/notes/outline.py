"""A note's headings, and the part of it that a link to one means."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt

from bedroll.core.base.comments import FRONT_MATTER, passage, without_comments
from bedroll.core.base.text import normalize_for_search

_TABLE_ROW = re.compile(r"(?m)^\|.*")
"""It holds no heading, and is slow to parse."""
_BLOCK_NAME = re.compile(r"(?m)(?:^| )\^[A-Za-z0-9-]{1,40}[ \t]*(?=\n?\Z|\n[ \t]*[-*+#\d\n])")


class Heading(NamedTuple):
    level: int
    title: str
    """As it is typed, with its marks and links, and without comments."""
    line: int
    """Counted from 0 in the stored text."""
    end: int
    """The line after its section: that of the next heading of its level or above."""


@cache
def _block_parser() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
    )


def without_front_matter(text: str) -> str:
    """Every other line keeps its number."""
    return FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)


def without_block_names(text: str) -> str:
    """Obsidian ends a paragraph or follows a table with `^name`, for links to it."""
    return _BLOCK_NAME.sub("", text) if "^" in text else text


@lru_cache(maxsize=16)
def outline(text: str) -> tuple[Heading, ...]:
    """Those inside comments are there too. For players, give it a text without comments."""
    tokens = _block_parser().parse(_TABLE_ROW.sub("", without_front_matter(text)))
    headings: list[Heading] = []
    open_sections: list[int] = []
    last = text.count("\n") + 1
    for place, token in enumerate(tokens):
        if token.type == "heading_open" and token.map and not token.level:
            level = int(token.tag[1])
            while open_sections and headings[open_sections[-1]].level >= level:
                ended = open_sections.pop()
                headings[ended] = headings[ended]._replace(end=token.map[0])
            open_sections.append(len(headings))
            title = without_comments(tokens[place + 1].content).strip()
            headings.append(Heading(level, title, token.map[0], last))
    return tuple(headings)


def _letters(title: str) -> str:
    """Equal for a heading and for the ways in which links spell it, such as `8-the-throne`."""
    return re.sub(r"[\W_]", "", normalize_for_search(unquote(title))) or title


def find_heading(headings: Iterable[Heading], wanted: str) -> Heading | None:
    """`wanted` is a link's heading. In `Crypt#Traps`, the second is looked for after the first."""
    rest = iter(headings)
    found = None
    for part in map(_letters, filter(None, wanted.split("#"))):
        found = next((one for one in rest if _letters(one.title) == part), None)
    return found


def section(text: str, wanted: str, *, comments: bool = True) -> str:
    """A heading with all that is under it, or for `^name` the paragraph that ends so."""
    if wanted.startswith("^"):
        paragraphs = (text if comments else without_comments(text)).split("\n\n")
        for above, paragraph in pairwise(("", *paragraphs)):
            if wanted in paragraph.split():
                return above if paragraph.strip() == wanted else paragraph
        return ""
    if (heading := find_heading(outline(text), wanted)) is None:
        return ""
    if not comments:
        return passage(text, heading.line, heading.end)
    return "\n".join(text.split("\n")[heading.line : heading.end])
