"""Finds the stat blocks in a longer text, such as an adventure."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bedroll.core.reading.attacks import is_fifth_edition
from bedroll.core.reading.stat_blocks import MAX_BLOCK, StatBlock, read_stat_block
from bedroll.core.reading.stat_labels import KIND_OF_CREATURE, SECTION, stat_at, stat_patterns
from bedroll.core.reading.stat_lines import Line, first_stat, starts_with_label, tidy
from bedroll.core.reading.words import visible

_MOST_LINES = 120
_LEADS_TO_NUMBER = re.compile(r"(?i)\b(?:to|at|of|for|by|(?:heal|lose|gain|regain|recover)s?)$")
_HEADING = re.compile(r"[> ]*#{1,6}\s")


class FoundBlock(NamedTuple):
    line: int
    """The one on which its numbers start, counted from 0."""
    end: int
    """The line after its last."""
    text: str
    """With its name, ready for any box or command that takes a foe."""
    block: StatBlock


def is_stat_block(text: str) -> bool:
    """Whether this line or paragraph holds one. `It heals 2 HP` does not."""
    return next(find_stat_blocks(text), None) is not None


def find_stat_blocks(text: str) -> Iterator[FoundBlock]:
    """Each has HP and at least one other number. With no name on its line, it takes one above."""
    raw = visible(text).replace("\r\n", "\n").split("\n")
    lines = [tidy(line) if len(line) < MAX_BLOCK // 4 else Line("") for line in raw]
    at = floor = 0
    heading = ""
    while at < len(lines):
        if starts_block(lines[at]):
            end = _end(raw, lines, at)
            above = _above(raw, lines, at, floor, heading)
            written = "\n".join([*above, *raw[at:end]]).strip()[:MAX_BLOCK]
            if is_whole(block := read_stat_block(written)):
                yield FoundBlock(at, end, written, block)
            at = floor = end
            continue
        if _HEADING.match(raw[at]) and not SECTION.fullmatch(lines[at].text):
            heading = lines[at].text
        at += 1


def starts_block(line: Line) -> bool:
    """Before the numbers comes nothing, a name, or a sentence that ends in a bracket or colon."""
    if (start := first_stat(line.text)) is None:
        return False
    head, body = line.text[:start].rstrip(), line.text[start:]
    stats = sum(bool(stat_at(body, word.start())) for word in re.finditer(r"\b\w", body[:200]))
    has_more = stats > 1 or bool(re.search(r"\(\d?d\d|^\d+ ?\w+, [\w ]{0,20}d\d", body[:200]))
    is_sentence = len(head.split()) > 8 or _LEADS_TO_NUMBER.search(head)
    is_named = not is_sentence or head.endswith(("(", ":"))
    return not head or (has_more and is_named)


def is_whole(block: StatBlock) -> bool:
    has_armor = block.armor is not None or block.armor_class is not None
    return block.has_hp and bool(has_armor or block.strikes or block.is_foreign or block.scores)


def _gives_hp(line: str) -> bool:
    return any(stat_patterns()[kind].search(line) for kind in ("hp", "hit_dice"))


def _end(raw: Sequence[str], lines: Sequence[Line], first: int) -> int:
    """It takes in the lines and bullets below it, and in 5th edition the paragraphs too."""
    end = first + 1
    has_hp = _gives_hp(lines[first].text)
    is_fifth = False
    for at in range(first + 1, min(len(lines), first + _MOST_LINES)):
        line = lines[at]
        if re.fullmatch(r"[> ]*([-*_] ?){3,}", raw[at]) and has_hp and not is_fifth:
            break
        if not line.text:
            continue
        is_section = bool(SECTION.fullmatch(line.text))
        if _HEADING.match(raw[at]) and not is_section:
            break
        if starts_block(line):
            more = read_stat_block(line.text)
            if has_hp and is_whole(more):
                break
            if has_hp and is_fifth and more.armor_class is not None and stat_at(line.text):
                break
            has_hp |= more.has_hp
        is_fifth |= line.text.startswith(("Challenge", "CR ", "STR\tDEX"))
        is_trait = is_fifth and re.match(r"[^.]{1,50}\. ", line.text)
        belongs = line.bulleted or is_section or is_trait or is_fifth_edition(line.text)
        follows = raw[at - 1].strip("> ") and not (lines[first].bulleted and not line.bulleted)
        if not (follows or belongs or starts_with_label(line)):
            break
        end = at + 1
    return end


def _above(
    raw: Sequence[str], lines: Sequence[Line], first: int, floor: int, heading: str
) -> list[str]:
    """Its name, and any lines between that and the numbers."""
    head = lines[first].text[: first_stat(lines[first].text)]
    if head.strip() and "damage" not in head:
        return []
    between: list[str] = []
    for at in range(first - 1, max(floor, first - 12) - 1, -1):
        line = lines[at]
        if line.text and (KIND_OF_CREATURE.match(line.text) or starts_with_label(line)):
            between.insert(0, raw[at])
        elif line.text:
            is_name = len(line.text.split("\t")[0]) <= 60 and line.text[-1] != "."
            is_name &= not line.bulleted or lines[first].bulleted or raw[first][0] in " \t"
            return [line.text if is_name or _HEADING.match(raw[at]) else heading, *between]
    return [heading, *between]
