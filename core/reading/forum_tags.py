"""Turns the BBCode of a forum's post, or the same tags in HTML, into Markdown."""

import html
import re
from collections.abc import Iterator
from itertools import count, repeat

_NAMES = (
    r"table|t[rdh]|thead|tbody|o?list|[ou]l|li|\*|h[1-6r]|[biup]|strong|em|span|div|br|size|colou?r"
    r"|font|center|left|right|indent|url|quote|spoiler|sblock|code|pre"
)
_TAG = rf"(?i)[\[<](/?(?:{_NAMES}))((?:[= ][^\[\]<>]{{0,200}})?)/?[\]>]"
_HAS_TAGS = rf"(?i)[\[<]/(?:{_NAMES})[\]>]|\[\*]"
_INLINE = ("i", "u", "em", "span", "size", "color", "colour", "font", "url")


def as_markdown(text: str) -> str:
    """A text in which no tag is closed stays as it is, since `[b]` may be just words."""
    if not re.search(_HAS_TAGS, text):
        return text
    first, *rest = re.split(_TAG, text)
    lines = _Lines()
    lines.write(first)
    for name, value, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        lines.take(name.lower(), value)
        lines.write(words)
    return html.unescape("".join(lines.parts))


class _Lines:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._marks: Iterator[str] = repeat("- ")
        self._is_in_row = False
        self._line = ""
        """The start of the one being written."""

    def write(self, words: str) -> None:
        """A row stays on one line, and a line break after a tag that made one is no gap."""
        if self._is_in_row:
            words = re.sub(r"\s+", " ", words).replace("|", "\\|")
        elif not self._line:
            words = re.sub(r"\A[ \t\r]*\n?", "", words)
        self._add(words)

    def take(self, name: str, value: str) -> None:
        if name in ("b", "/b", "strong", "/strong"):
            self._add("**")
        elif name in ("tr", "/tr", "/table"):
            self._is_in_row = name == "tr"
            self._new_line("\n" if name == "/table" else "")
        elif self._is_in_row and name in ("td", "th"):
            self._add("|")
        elif name.removeprefix("/") in _INLINE:
            return
        elif self._is_in_row or (name == "br" and "|" in self._line):
            self._add(" ")
        elif name in ("list", "olist", "ol", "ul"):
            is_numbered = name.startswith("o") or "1" in value
            self._marks = (f"{number}. " for number in count(1)) if is_numbered else repeat("- ")
        elif name in ("*", "li"):
            self._new_line(next(self._marks))
        elif name in ("spoiler", "sblock") and value:
            self._new_line("# " + value.strip('= "') + "\n")
        else:
            self._new_line("# " if re.fullmatch(r"h\d", name) else "")

    def _new_line(self, start: str) -> None:
        self._add(f"\n{start}" if self._line else start)

    def _add(self, text: str) -> None:
        self.parts.append(text)
        self._line = (self._line + text).rpartition("\n")[2][:200]
