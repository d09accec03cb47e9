"""What all readers do with words: drop Markdown's marks, mind brackets, and find singulars."""

import re
import unicodedata
from collections.abc import Iterator

BULLET = re.compile(r"(?:[-*+–—] |[•◦▪‣●■·\uf020-\uf0ff] ?)+")

_LINK = re.compile(
    r"!?\[([^\[\]]{0,300})\]\([^()\s]{0,500}\)|\[\[(?:[^\[\]|]{0,300}\|)?([^\[\]]*)]]"
)
_TAG = re.compile(r"(?i)</?(?:br|b|i|em|strong|u|p|span)\b[^<>]{0,100}>|&nbsp;")
_EMPHASIS = re.compile(r"\\(?=[-*_|.+#\[\]()])|(?<!\d)\*|\*(?!\d)|(?<![^\W_])_|_(?![^\W_])|`")
_MARKS = re.compile(r"(?:>(?![\d=]) ?)*(?:#{1,6} )?")
_JOINERS = {"\u200c", "\u200d"}
_STRAY_JOINER = re.compile(r"(?<![^\x00-\x7f])[\u200c\u200d]+")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBER_WORDS, 1)}
NUMBER_WORDS |= {"twelve": 12, "a dozen": 12, "half a dozen": 6, "twenty": 20}

_ENDINGS = (
    (r"(zomb|pix|nix|brown|faer|gen|kelp|selk|cook|magp|\bp)ies", r"\1ie"),
    (r"(wol|el|dwar|thie|loa|cal|hal|hoo|lea)ves", r"\1f"),
    (r"(kni|wi)ves", r"\1fe"),
    (r"([^aeiou])ies", r"\1y"),
    (r"(ch|sh|ss|[oiy]x|\bher(?=o)o)es", r"\1"),
    (r"(?<!speci)(m)en", r"\1an"),
    (r"\b(m)ice", r"\1ouse"),
    (r"\b(ox)en", r"\1"),
    (r"(child)ren", r"\1"),
    (r"(?<!cyclop)(?<![sui'’ ])s", ""),
)


def visible(text: str) -> str:
    """Without the invisible marks that come with pasted text. Tabs and line ends stay.

    So do the joiners inside an emoji or a Persian word.
    """
    text = unicodedata.normalize("NFC", text)
    hidden = {
        ord(char): None for char in set(text) - _JOINERS if unicodedata.category(char) == "Cf"
    }
    return _STRAY_JOINER.sub("", text.translate(hidden))


def unmarked(text: str) -> str:
    """One line or cell, without Markdown's emphasis, links, quoting or heading marks."""
    text = " ".join(_TAG.sub(" ", text).split())
    marks = _MARKS.match(text)
    text = _LINK.sub(lambda link: link[1] or link[2] or "", text[marks.end() if marks else 0 :])
    return " ".join(_EMPHASIS.sub("", text).split())


def unbulleted(line: str) -> tuple[str, bool]:
    """The line without its bullet, and whether it had one."""
    bullet = BULLET.match(line := " ".join(line.split()))
    return (line[bullet.end() :], True) if bullet else (line, False)


def cells(line: str) -> list[str]:
    """Of a row from Markdown or a spreadsheet. Any other line is one cell."""
    if "|" in line:
        line = _LINK.sub(lambda link: link[1] or link[2] or "", line).strip()
        return re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
    return line.split("\t")


def outside_brackets(text: str, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    """The matches that no brackets enclose. A bracket that is never closed encloses nothing."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for mark in re.finditer(r"[()\[\]]", text):
        if mark[0] in "([":
            opened.append(mark.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.start()))
    spans.reverse()
    for found in pattern.finditer(text):
        while spans and spans[-1][1] < found.start():
            spans.pop()
        if not spans or found.start() <= spans[-1][0]:
            yield found


def split_outside_brackets(text: str, pattern: re.Pattern[str]) -> list[str]:
    """The parts that are not empty."""
    parts, start = [], 0
    for found in outside_brackets(text, pattern):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def singular(name: str) -> str:
    """`Wolf` for `Wolves`, and `Hound of Hell` for `Hounds of Hell`. English only."""
    noun = re.split(r"(?i)(?= of |-at-| \(|, )", name, maxsplit=1)[0]
    for ending, instead in _ENDINGS:
        changed, count = re.subn(f"(?i){ending}$", instead, noun)
        if count and changed:
            return changed + name[len(noun) :]
    return name
