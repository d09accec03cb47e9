"""A note's Markdown, with Obsidian's additions, as HTML for screens and as blocks for paper.

HTML, web links and pictures that are not in the library stay as they were typed, so showing a note
never fetches anything. Comments and front matter are parsed only for the GM.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from bedroll.core.base.comments import FRONT_MATTER, GM_PART, comment_spans, without_comments
from bedroll.core.base.embedded_pictures import PICTURE, caption_of
from bedroll.core.base.model import MAX_PROSE
from bedroll.core.base.text import capital
from bedroll.core.notes.front_matter import readable_properties
from bedroll.core.notes.links import LINK, Link, Links
from bedroll.core.notes.outline import section, without_block_names, without_front_matter
from bedroll.core.sheet import Illustration, Table, Text

_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])[^\n]{1,500}?(?<=[^\s=])==")
_HEADING_LINK = re.compile(r"\[([^\[\]\n]{1,300})\]\((?:/[^\s()#]{0,300})?#([^\s()]{1,300})\)")
_CALLOUT = re.compile(r"\[!([^\[\]\n|]{1,40})(?:\|[^\[\]\n]{0,80})?\][+-]? *([^\n]*)\n?")
_CALLOUT_OPENING = re.compile(r"[-*+\d.) \t]*>[ \t>]*\[![^\]]*\][+-]? *")
_OPENS = "\ufdd0"
_CLOSES = "\ufdd1"
"""Noncharacters, which stand for a comment's marks while the GM's text is parsed."""
_COMMENT_MARK = re.compile(f"([{_OPENS}{_CLOSES}])")
_TICKS = {True: "☑ ", False: "☐ "}
_INDENT = "\u2003"
_GAP = Text("")
_DEEPEST_EMBED = 3
_MOST_EMBEDS = 200


class NotePicture(NamedTuple):
    key: str
    caption: str
    name: str
    """That of the file that it came from."""


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True, "tasklists": True})
    parser.enable(["table", "strikethrough"]).disable(["link", "image", "autolink", "reference"])
    parser.core.ruler.before("inline", "callouts", lambda state: _read_callouts(state.tokens))
    parser.inline.ruler.before("emphasis", "additions", _read_addition)
    return parser


def _read_addition(state: StateInline, silent: bool) -> bool:
    for pattern, push in _ADDITIONS.get(state.src[state.pos], ()):
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                push(state, found)
            state.pos = found.end()
            return True
    return False


def _push_link(state: StateInline, found: re.Match[str]) -> None:
    token = state.push("note_link", "", 0)
    token.meta = {"link": state.env["links"].read(found), "embeds": found[0].startswith("!")}


def _push_heading_link(state: StateInline, found: re.Match[str]) -> None:
    state.push("note_link", "", 0).meta["link"] = Link(found[1], heading=unquote(found[2]))


def _push_picture(state: StateInline, found: re.Match[str]) -> None:
    picture = NotePicture(found["key"], caption_of(found), found["name"])
    state.push("picture", "", 0).meta["picture"] = picture


def _push_highlight(state: StateInline, found: re.Match[str]) -> None:
    limit = state.posMax
    state.pos = found.start() + 2
    state.posMax = found.end() - 2
    state.push("strong_open", "strong", 1)
    state.md.inline.tokenize(state)
    state.push("strong_close", "strong", -1)
    state.posMax = limit


def _push_star(state: StateInline, _found: re.Match[str]) -> None:
    """A star inside a word, as in `2d6*10`, is no emphasis."""
    state.pending += "*"


_ADDITIONS: dict[
    str, list[tuple[re.Pattern[str], Callable[[StateInline, re.Match[str]], object]]]
] = {
    "!": [(PICTURE, _push_picture), (re.compile(f"!{LINK.pattern}"), _push_link)],
    "[": [(LINK, _push_link), (_HEADING_LINK, _push_heading_link)],
    "<": [(_LINE_BREAK, lambda state, _: state.push("hardbreak", "br", 0))],
    "=": [(_HIGHLIGHT, _push_highlight)],
    "*": [(_TIMES, _push_star)],
}
"""By the character that each starts with."""


def _read_callouts(tokens: Sequence[Token]) -> None:
    """markdown-it's own alerts know five kinds and no titles. A task's box becomes text, too."""
    for token, inline in zip(tokens, tokens[2:], strict=False):
        if inline.type != "inline":
            continue
        if token.type == "blockquote_open" and (found := _CALLOUT.match(inline.content)):
            token.meta["callout"] = found[1].lower()
            token.attrSet("class", "callout")
            title = found[2].replace("**", "").strip() or capital(found[1].replace("-", " "))
            inline.content = f"**{title}**\n{inline.content[found.end() :]}".rstrip()
        elif token.type == "list_item_open" and "checked" in token.meta:
            token.meta["task"] = token.meta.pop("checked")
            inline.content = _TICKS[token.meta["task"]] + inline.content


@dataclass
class _Embedding:
    """What is left of the room for embedded notes, which may embed each other."""

    characters: int = MAX_PROSE
    count: int = _MOST_EMBEDS
    within: list[tuple[str, str]] = field(default_factory=list)


def parse(text: str, links: Links) -> list[Token]:
    """markdown-it's tokens. For the GM, each block's `map` has its lines in the stored text.

    The added inline tokens are `note_link` and `picture`, with a `link` or a `picture` in their
    `meta`. What is part of a comment has `comment` there. An embedded note follows its link's
    paragraph as a quotation with `embed` in its `meta`, and nothing in it has a `map`.
    """
    return _parse(text, links, _Embedding())


def _parse(text: str, links: Links, room: _Embedding) -> list[Token]:
    if not links.is_gms:
        tokens = _parser().parse(without_block_names(without_comments(text)), {"links": links})
        return list(_with_embeds(tokens, links, room))
    marked = without_block_names(_with_marks(text))
    tokens = _parser().parse(marked, {"links": links})
    if _OPENS in marked:
        _tag_comments(tokens)
    if (front := FRONT_MATTER.match(text)) and not room.within:
        (line,) = _parser().parseInline(readable_properties(front["yaml"]), {"links": links})
        if line.children:
            tokens.insert(0, Token("front_matter", "", 0, children=line.children, block=True))
    return list(_with_embeds(tokens, links, room))


def _with_marks(text: str) -> str:
    text = without_front_matter(_COMMENT_MARK.sub("", text))
    parts = []
    place = 0
    for start, end in comment_spans(text):
        if opening := _CALLOUT_OPENING.match(text, start, end):
            start = opening.end()
        inner = re.sub(rf"\A({GM_PART}|%%|<!--) *|(%%|-->)\Z", "", text[start:end])
        parts += [text[place:start], _OPENS, inner.rstrip(" "), _CLOSES]
        place = end
    return "".join(parts) + text[place:]


def _tag_comments(tokens: Sequence[Token]) -> None:
    is_inside = False
    for token in tokens:
        pieces = []
        for one in token.children or [token]:
            for part in _COMMENT_MARK.split(one.content):
                if part in (_OPENS, _CLOSES):
                    is_inside = part == _OPENS
                    if is_inside:
                        pieces.append(Token("comment_mark", "", 0))
                else:
                    pieces.append(one.copy(content=part, meta=one.meta | {"comment": is_inside}))
        token.content = _COMMENT_MARK.sub("", token.content)
        token.meta["comment"] = all(one.meta.get("comment", True) for one in pieces)
        if token.children:
            token.children = pieces


def _with_embeds(tokens: Sequence[Token], links: Links, room: _Embedding) -> Iterator[Token]:
    for before, token in zip([None, *tokens], tokens, strict=False):
        yield token
        if before and token.type == "paragraph_close":
            for child in before.children or ():
                if child.meta.get("embeds"):
                    yield from _embedded(child.meta["link"], links, room)


def _embedded(link: Link, links: Links, room: _Embedding) -> list[Token]:
    """Nothing, for a note that the reader may not see."""
    if not link.target or (link.target.id, link.heading) in room.within:
        return []
    if len(room.within) == _DEEPEST_EMBED or room.count <= 0 or room.characters <= 0:
        return []
    text = links.text_of(link.target)
    room.count -= 1
    room.characters -= len(text)
    if link.heading:
        text = section(text, link.heading, comments=links.is_gms)
    room.within.append((link.target.id, link.heading))
    inner = _parse(text, links, room)
    room.within.pop()
    for token in inner:
        token.map = None
    opening = Token("blockquote_open", "blockquote", 1, {"class": "embed"}, meta={"embed": link})
    return [opening, *inner, Token("blockquote_close", "blockquote", -1)] if inner else []


def pictures(text: str, links: Links) -> list[NotePicture]:
    """Those that this reader is shown, in the text and in the notes that it embeds."""
    tokens = parse(text, links) if "![[" in text else ()
    children = (one for token in tokens if token.type == "inline" for one in token.children or ())
    return [one.meta["picture"] for one in children if one.type == "picture"]


def _strong(link: Link) -> str:
    return f"<strong>{escape(link.words)}</strong>"


def _caption(picture: NotePicture) -> str:
    return f"<em>{escape(picture.caption or 'A picture')}</em>"


def html(
    text: str,
    links: Links,
    draw_link: Callable[[Link], str] = _strong,
    draw_picture: Callable[[NotePicture], str] = _caption,
) -> str:
    """`draw_link` and `draw_picture` give the HTML of each."""
    return render(parse(text, links), draw_link, draw_picture)


def render(
    tokens: Sequence[Token],
    draw_link: Callable[[Link], str] = _strong,
    draw_picture: Callable[[NotePicture], str] = _caption,
) -> str:
    """It changes the tokens. The classes are `callout`, `embed`, `comment` and `properties`."""
    parser = _parser()
    for token in tokens:
        if token.tag in ("th", "td") and (style := token.attrs.pop("style", None)):
            # The phones' pages allow no inline style.
            token.attrSet("align", str(style).removeprefix("text-align:"))
        for child in token.children or ():
            if (drawn := _drawn(child, draw_link, draw_picture)) is not None:
                child.type = "html_inline"
                child.content = drawn
        if token.type == "front_matter":
            line = parser.renderer.render(token.children or (), parser.options, {})
            token.type = "html_block"
            token.content = f'<p class="properties">{line}</p>\n'
    rendered: str = parser.renderer.render(tokens, parser.options, {})
    return rendered.rstrip()


def _drawn(
    token: Token, draw_link: Callable[[Link], str], draw_picture: Callable[[NotePicture], str]
) -> str | None:
    match token.type:
        case "note_link":
            return draw_link(token.meta["link"])
        case "picture":
            return draw_picture(token.meta["picture"])
        case "comment_mark":
            return '<strong class="comment">GM only: </strong>'
        case "text" if token.meta.get("comment"):
            return f'<span class="comment">{escape(token.content)}</span>'
    return None


def text_blocks(
    text: str, links: Links, label: str = "", picture: str | None = None
) -> tuple[Text | Table | Illustration, ...]:
    """Headings become labels and lists keep their marks. `label` goes before the first block.

    `picture` is the key of the note's own, which follows its text.
    """
    blocks: list[Text | Table | Illustration] = []
    for part in _paragraphs(parse(text, links)):
        last = blocks[-1] if blocks else None
        if isinstance(part, NotePicture):
            blocks.append(Illustration(partial(links.whole_picture, part.key), part.caption))
        elif isinstance(last, Text) and isinstance(part, Text) and part.text and not part.label:
            blocks[-1] = part if last == _GAP else last._replace(text=f"{last.text}\n{part.text}")
        elif not (isinstance(last, Text) and not last.text and part == _own_heading(last)):
            blocks.append(part)
    blocks = [one for one in blocks if one != _GAP]
    if picture:
        blocks.append(Illustration(partial(links.whole_picture, picture)))
    if blocks and label:
        if isinstance(first := blocks[0], Text):
            blocks[0] = first._replace(label=f"{label} {first.label}".strip())
        else:
            blocks.insert(0, Text("", label))
    return tuple(blocks)


def _own_heading(title: Text) -> Text:
    """An embedded note or section may begin with this, which only repeats its title."""
    return Text("", title.label.rpartition(" › ")[2])


def _paragraphs(tokens: Sequence[Token]) -> Iterator[Text | Table | NotePicture]:
    """Each paragraph, list item, table and picture. Titles are labels, and boxes have gaps."""
    mark = ""
    depth = 0
    rows: list[list[str]] = []
    waiting: list[NotePicture] = []
    for at, token in enumerate(tokens):
        if token.tag == "li":
            depth += token.nesting
            mark = _item_mark(token, depth) if token.nesting > 0 else ""
        elif token.tag == "blockquote" and "embed" not in token.meta:
            yield _GAP
        elif token.type in ("fence", "code_block"):
            yield from (_GAP, Text(token.content.rstrip()), _GAP)
        elif token.type == "tr_open":
            rows.append([])
        elif token.type == "table_close":
            head, *body = map(tuple, rows)
            yield Table(head, tuple(body))
            rows = []
        elif token.type == "inline":
            words = "".join(map(plain_words, token.children or ())).strip()
            if rows:
                rows[-1].append(words)
            elif words:
                yield _text(tokens, at, mark + words)
                mark = ""
            waiting += (
                one.meta["picture"] for one in token.children or () if one.type == "picture"
            )
        if not rows:  # A table's pictures follow it.
            yield from waiting
            waiting = []


def _item_mark(item: Token, depth: int) -> str:
    bullet = "" if "task" in item.meta else "• " if depth == 1 else "– "
    return _INDENT * (depth - 1) + (f"{item.info}. " if item.info else bullet)


def _text(tokens: Sequence[Token], at: int, words: str) -> Text:
    """Of the inline token at this place."""
    is_embed = len(tokens[at].children or ()) == 1 and any(
        "embed" in one.meta for one in tokens[at + 2 : at + 3]
    )
    if is_embed or tokens[at - 1].type == "heading_open":
        return Text("", words)
    if "callout" in tokens[at - 2].meta:
        title, _, rest = words.partition("\n")
        return Text(rest, f"{title.rstrip(':')}:")
    return Text(words)


def plain_words(token: Token) -> str:
    """Those of one of an inline token's children."""
    if token.type == "note_link":
        return str(token.meta["link"].words)
    if token.type == "comment_mark":
        return "GM only: "
    if token.tag == "s":  # Or what was struck out would read as if it stood.
        return token.markup
    return "\n" if token.type.endswith("break") else token.content
