"""Tells apart the foes of one paste."""

import re
from collections.abc import Sequence

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME
from bedroll.core.reading.counts import split_count
from bedroll.core.reading.reading import check_length
from bedroll.core.reading.stat_block_search import is_whole, starts_block
from bedroll.core.reading.stat_blocks import MAX_BLOCK, read_stat_block
from bedroll.core.reading.stat_labels import KIND_OF_CREATURE, SECTION, TAGS
from bedroll.core.reading.stat_lines import Line, block_lines, first_stat, starts_with_label
from bedroll.core.reading.words import outside_brackets

MAX_KINDS = 30

_BETWEEN = re.compile(r"[;.] |(?<=\)),? (?:and|with|&|\+) |, (?:and )?")
_NAMED = re.compile(r"[^,;:.()]{1,60}(?::| \() ?")
_TELLS = re.compile(r"[a-z]{3}\.(?: |$)|(?i:^regen|^heal(?:s|ing)?\b)")
_LONGEST_NAME = 6


def split_foes(text: str) -> list[str]:
    """A text for each kind of foe. A further one needs a name and its own HP, or else a count."""
    check_length(text, MAX_BLOCK, "a foe")
    lines = [part for line in block_lines(text) for part in _side_by_side(line)]
    if any(first_stat(line.text) is not None for line in lines):
        texts = ["\n".join(map(_written, block)) for block in _blocks(lines)]
    else:
        texts = [part for line in lines for part in re.split(r"[,;] (?:and )?| and ", line.text)]
        if not all(len(one) <= MAX_NAME and split_count(one)[0] for one in texts):
            return [text]
    if len(texts) > MAX_KINDS:
        raise Refused(f"Paste up to {MAX_KINDS} kinds of foe at a time.")
    return texts if len(texts) > 1 else [text]


def _written(line: Line) -> str:
    return f"- {line.text}" if line.bulleted else line.text


def _side_by_side(line: Line) -> list[Line]:
    """`Rat: HP 1, bite d4; Cat: HP 2, claw d4`, as two lines."""
    text = line.text
    if not starts_block(line):
        return [line]
    parts = []
    start = 0
    for mark in outside_brackets(text, _BETWEEN):
        rest = text[mark.end() : mark.end() + 200]
        named = _NAMED.match(rest)
        has_hp = named and first_stat(rest) == named.end() and _is_name(Line(named[0]))
        if has_hp and first_stat(text[start : mark.start()]) is not None:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [Line(one, line.bulleted) for one in (*parts, text[start:])]


def _is_name(line: Line) -> bool:
    text = line.text.split("\t")[0]
    is_part_of_block = starts_with_label(line) or SECTION.fullmatch(text) or TAGS.fullmatch(text)
    is_sentence = len(text.split()) > _LONGEST_NAME or _TELLS.search(text)
    return not (is_part_of_block or is_sentence)


def _blocks(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """A number that is given a second time belongs to the foe that was named last."""
    starts = [0]
    seen: set[str] = set()
    latest = 0
    named: int | None = None
    in_list = False
    for at, line in enumerate(lines):
        if not starts_block(line) and not _NAMED.fullmatch(_head(line)):
            continue
        block = read_stat_block(line.text)
        given = {key for key in ("hp", "hit_dice", "armor_class") if getattr(block, key)}
        is_brief = _head(line) and not (is_whole(block) or latest == starts[-1] == at - 1)
        if not seen:
            in_list = line.bulleted
        elif (in_list or not line.bulleted) and not is_brief:
            named = _name_line(lines, at, latest) or (named if latest == at - 1 else None)
            if named and given & seen:
                starts.append(named)
                seen = set()
                named = None
        seen |= given
        latest = at
    return [lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _head(line: Line) -> str:
    """What stands before its numbers."""
    return line.text[: first_stat(line.text) or 0]


def _name_line(lines: Sequence[Line], at: int, floor: int) -> int | None:
    """The line that names the foe whose numbers start at `at`. It is below `floor`."""
    head = _head(lines[at])
    if head.strip() and "damage" not in head:
        return at if _is_name(Line(head.split(". ")[-1] if head[0].isdigit() else head)) else None
    for above in range(at - 1, max(floor, at - 4), -1):
        line = lines[above]
        if not (KIND_OF_CREATURE.match(line.text) or starts_with_label(line)):
            return above if _is_name(line) and not line.bulleted else None
    return None
