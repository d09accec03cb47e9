"""The parts of a note's Markdown that are the GM's alone: comments, secret callouts, front matter.

One function finds them for every screen and file, so no two can disagree on what is hidden.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import accumulate

Span = tuple[int, int]

GM_PART = "%% GM only, from here to the end %%"
"""In a Markdown file, this line comes before the text of the GM only box."""

FRONT_MATTER = re.compile(
    r"\A---[ \t]*\n(?P<yaml>(?:[ \t]*(?:#[^\n]*)?\n)*+"
    r"(?:(?:[\w\"'][^\n:]{0,80}:(?:[ \t][^\n]*)?\n)(?:[^\n]*\n)*?)??)"
    r"(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
CODE = (
    r"^[ \t>]{0,20}(?P<fence>`{3,}+|~{3,}+)[^`\n]*\n(?:[^\n]*\n){0,500}?[ \t>]*(?P=fence)"
    r"|(?<!`)(?P<ticks>`{1,3}+)(?!`)[^\n]{1,300}?(?<!`)(?P=ticks)(?!`)"
)
CODE_OR_COMMENT = re.compile(
    rf"(?P<code>{CODE})|{GM_PART}.*|%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.M | re.S
)
"""A comment that is never closed runs to the end, as it does in Obsidian. In code it is text."""
_CLOSED_COMMENT = re.compile(r"%%.*?%%|<!--(?:(?!<!--).)*?-->", re.S)
"""This is hidden even in code, which two stray backticks can make of any text."""
SECRET_KINDS = ("secret", "secrets", "gm", "dm", "hidden", "private", "spoiler", "spoilers")
_SECRET_CALLOUT = (
    r"(?im)^[ \t]{0,20}(?:(?:[-*+]|\d{1,9}[.)]) +)?>[ \t>]{0,20}"
    rf"\[!(?:{'|'.join(SECRET_KINDS)})(?![^\W_])[^\[\]\n]{{0,120}}\].*"
    r"(?:\n(?!#{1,6} |[-*+] |\d{1,9}[.)] )[ \t]*+\S.*)*"
)
"""It runs to a blank line, a heading or a list, since later lines may leave out the `>`."""
_LINKED_HEADING = re.compile(r"\[\[#[^\[\]|#\n]{1,130}(#[^\[\]|\n]{0,450}?)(?=\\?\||\]\])")
_MOST_COMPARED = 2_000


def comment_spans(text: str) -> list[Span]:
    """Each comment with its marks, in order. Front matter and secret callouts count too."""
    front = FRONT_MATTER.match(text)
    spans = [front.span()] if front else []
    if "%%" in text or "<!--" in text:
        for found in CODE_OR_COMMENT.finditer(text, front.end() if front else 0):
            whole = _CLOSED_COMMENT.finditer(text, *found.span()) if found["code"] else [found]
            spans += (one.span() for one in whole)
    if "[!" in text:
        spans += (one.span() for one in re.finditer(_SECRET_CALLOUT, text))
    return _joined(spans)


def _joined(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that overlap as one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _hidden_spans(text: str) -> list[Span]:
    """A comment that has its lines to itself takes its line break along."""
    spans = []
    for start, end in comment_spans(text):
        has_lines = text[start - 1 : start] in ("", "\n") and text[end - 1] != "\n"
        spans.append((start, end + 1 if has_lines and text.startswith("\n", end) else end))
    return spans


def _without(text: str, spans: Iterable[Span]) -> str:
    kept = []
    place = 0
    for start, end in spans:
        kept.append(text[place:start])
        place = max(place, end)
    return "".join(kept) + text[place:]


def without_comments(text: str) -> str:
    return _without(text, _hidden_spans(text))


def passage(text: str, line: int, end: int) -> str:
    """These lines without their comments, even one that began above them."""
    starts = [0, *accumulate(len(one) + 1 for one in text.split("\n"))]
    first = starts[min(line, len(starts) - 1)]
    last = starts[min(end, len(starts) - 1)]
    inside = (
        (max(start, first) - first, stop - first)
        for start, stop in _hidden_spans(text)
        if stop > first and start < last
    )
    return _without(text[first:last], inside).strip("\n")


def _secret_spans(text: str) -> list[Span]:
    """A link's heading is one too, since it may be that of a hidden note."""
    headings = (one.span(1) for one in _LINKED_HEADING.finditer(text))
    return _joined((*_hidden_spans(text), *headings))


def players_text(text: str) -> str:
    """What a players' file holds of a text."""
    return _without(text, _secret_spans(text))


def with_comments(text: str, source: str) -> str:
    """An edited `players_text` of `source`, with what that left out back where it stood."""
    spans = _secret_spans(source)
    bare = _without(source, spans)
    if text == bare:
        return source
    if not spans or text == source:
        return text
    places = _Places(bare, text)
    own = {text[start:end] for start, end in _secret_spans(text)}
    parts = []
    lacking = []
    taken = 0
    removed = 0
    for start, end in spans:
        old_place = start - removed
        removed += end - start
        secret = source[start:end]
        is_heading = secret.startswith("#")
        if secret in own or (is_heading and not places.is_kept(old_place)):
            continue
        place = 0 if start == 0 else max(taken, places.moved(old_place))
        parts += [text[taken:place], secret]
        taken = place
        if not is_heading:
            lacking.append(secret)
    restored = "".join(parts) + text[taken:]
    if players_text(restored) == players_text(text):
        return restored
    # The edit would make one visible, as inside code. Nothing can do that at the top.
    closed = (one.replace(GM_PART, "").replace("%%", "").strip() for one in lacking)
    front = FRONT_MATTER.match(text)
    top = front.end() if front else 0
    return text[:top] + "".join(f"%% {one} %%\n" for one in closed) + text[top:]


class _Places:
    """Where each place in a text has gone in an edit of it."""

    def __init__(self, old: str, new: str) -> None:
        pieces = [re.findall(r"\s+|\S+", one) for one in (old, new)]
        if max(map(len, pieces)) > _MOST_COMPARED:
            pieces = [one.splitlines(keepends=True) for one in (old, new)]
        old_starts, new_starts = ([0, *accumulate(map(len, some))] for some in pieces)
        self._changes = [
            (old_starts[a], old_starts[b], new_starts[c], tag == "equal")
            for tag, a, b, c, _ in SequenceMatcher(None, pieces[0], pieces[1]).get_opcodes()
        ]

    def _change_at(self, place: int) -> tuple[int, int, int, bool]:
        after = bisect_right(self._changes, place, key=lambda change: change[0])
        return self._changes[after - 1] if after else (0, 0, 0, False)

    def is_kept(self, place: int) -> bool:
        return self._change_at(place)[3]

    def moved(self, place: int) -> int:
        start, _, new_start, is_kept = self._change_at(place)
        return new_start + place - start if is_kept else new_start
