"""A note's Markdown, as HTML for screens and as blocks for paper.

HTML, pictures and web links stay as they were typed, so showing a note never fetches anything.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from bedroll.core.notes.links import LINK, Link, Links
from bedroll.core.sheet import Text

_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
    parser.enable(["table", "strikethrough"]).disable(["link", "image", "autolink", "reference"])
    parser.inline.ruler.before("emphasis", "note_link", _read_link)
    parser.inline.ruler.before("emphasis", "times", _read_times)
    return parser


def _read_link(state: StateInline, silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("note_link", "", 0).meta["link"] = state.env["links"].read(found)
    state.pos = found.end()
    return True


def _read_times(state: StateInline, silent: bool) -> bool:
    """A star inside a word, as in `2d6*10`, is no emphasis."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _strong(link: Link) -> str:
    return f"<strong>{escape(link.words)}</strong>"


def html(text: str, links: Links, draw_link: Callable[[Link], str] = _strong) -> str:
    """`draw_link` gives the HTML of each link."""
    parser = _parser()
    tokens = parser.parse(text, {"links": links})
    for child in (child for token in tokens for child in token.children or ()):
        if child.type == "note_link":
            child.type, child.content = "html_inline", draw_link(child.meta["link"])
    for cell in (token for token in tokens if token.type in ("th_open", "td_open")):
        if style := cell.attrs.pop("style", None):  # The phones' pages allow no inline style.
            cell.attrSet("align", str(style).removeprefix("text-align:"))
    rendered: str = parser.renderer.render(tokens, parser.options, {})
    return rendered.rstrip()


def text_blocks(text: str, links: Links, label: str = "") -> tuple[Text, ...]:
    """Headings become labels and lists keep their marks. `label` goes before the first block."""
    blocks: list[Text] = []
    for is_heading, words in _paragraphs(_parser().parse(text, {"links": links})):
        if is_heading:
            blocks.append(Text("", words))
        elif blocks:
            blocks[-1] = blocks[-1]._replace(text=f"{blocks[-1].text}\n{words}".lstrip("\n"))
        else:
            blocks.append(Text(words))
    if blocks and label:
        blocks[0] = blocks[0]._replace(label=f"{label} {blocks[0].label}".strip())
    return tuple(blocks)


def _paragraphs(tokens: Sequence[Token]) -> Iterator[tuple[bool, str]]:
    """Each heading, paragraph, list item and table row, and whether it is a heading."""
    mark = ""
    cells: list[str] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "list_item_open":
            mark = f"{token.info}. " if token.info else "• "
        elif token.type in ("fence", "code_block"):
            yield False, token.content.rstrip()
        elif token.type == "tr_close":
            yield False, " · ".join(cells)
            cells = []
        elif token.type == "inline" and before:
            words = "".join(map(_plain, token.children or ()))
            if before.tag in ("td", "th"):
                cells.append(words)
            else:
                yield before.type == "heading_open", mark + words
                mark = ""


def _plain(token: Token) -> str:
    if token.type == "note_link":
        return str(token.meta["link"].words)
    return "\n" if token.type.endswith("break") else token.content
