"""Takes a stat block's text apart: into lines, and a stat line into its pieces."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bedroll.core.reading.forum_tags import as_markdown
from bedroll.core.reading.stat_labels import (
    SECTION,
    VITAL,
    label_at,
    label_patterns,
    stat_at,
    stat_patterns,
)
from bedroll.core.reading.words import cells, outside_brackets, unbulleted, unmarked, visible

_LONGEST_HEAD = 400
_MAY_START_STAT = re.compile(
    r"(?i)(?<![\w/-])(?<!\d\.)(?:[\d½¼#]|h[pdi]|a[acrt]|dac|init|d\d|n[oua])"
)
_LEADS_STATS = re.compile(r"(?i:init|att|atk|#at)\b|(?i:no\.?|number) (?i:app|enc)|NA\b")
_BREAK = re.compile(
    r"[;\t·•]|,(?!\d{3})(?! ?ignor| \d+ (?:damage|dmg)| damage \d| keep"
    r"|(?<= \+\d,) \d?d\d)|\. |(?<= )"
)
_STARTS_VALUE = re.compile(r"(?i)[-+−½¼(]? ?d?\d")
_NAMED_TRAIT = re.compile(r"(?m)^ *- name:(.*)\n *desc:(.*)")
"""As Obsidian's plugin for stat blocks writes one."""
_RUN_TOGETHER = re.compile(r"(?:(?<=\.)|(?<=Actions)) (?=[A-Z][^.:]{1,40}\. (?:Melee|Ranged) )")


class Line(NamedTuple):
    text: str
    """Without Markdown's marks, and with tabs between any cells."""
    bulleted: bool = False


def block_lines(text: str) -> list[Line]:
    text = _NAMED_TRAIT.sub(_as_sentence, as_markdown(visible(text)))
    lines = map(tidy, text.splitlines())
    return _paired(_unwrapped([one for one in lines if one.text]))


def _as_sentence(trait: re.Match[str]) -> str:
    return ". ".join(part.strip(" \r\"'") for part in trait.groups())


def tidy(raw: str) -> Line:
    parts = cells(raw.strip().lstrip("> "))
    parts[0], bulleted = unbulleted(parts[0])
    text = "\t".join(filter(None, map(unmarked, parts)))
    return Line(text if text.strip("-:=_ \t") else "", bulleted)


def first_stat(line: str) -> int | None:
    """Where the numbers start, if this is a stat line."""
    start = None
    for word in _MAY_START_STAT.finditer(line, 0, _LONGEST_HEAD):
        at = word.start()
        if any(stat_patterns()[kind].match(line, at) for kind in VITAL):
            return _scores_before(line, at) if start is None else start
        if start is None and _LEADS_STATS.match(line, at):
            start = at
    return None


def _scores_before(line: str, at: int) -> int:
    """Into the Odd writes `STR 14, DEX 8, WIL 6, 5hp`."""
    starts = (word.start() for word in re.finditer(r"\b\w", line[:at]))
    return next((start for start in starts if stat_patterns()["score"].match(line, start)), at)


def starts_with_label(line: Line) -> bool:
    """`Move 12` does, and `Move without a sound` does not."""
    if stat_at(line.text):
        return True
    if not (label := label_at(line.text)):
        return False
    kind, found = label
    words = found[0].strip()
    is_marked = found[0].rstrip(" ").endswith((":", "\t")) or words.isupper()
    is_plain = " " in words or words in ("Senses", "Languages", "Skills", "Speed", "Alignment")
    is_attack = kind == "attacks" and len(line.text) < 60 and "(" in line.text and not line.bulleted
    return is_marked or is_plain or is_attack or bool(_STARTS_VALUE.match(line.text, found.end()))


def _is_label(text: str) -> bool:
    awaits_number = stat_at(f"{text} 1") and not stat_at(text) and not text[-1].isdigit()
    return bool(awaits_number) or any(
        pattern.fullmatch(text) for pattern in label_patterns().values()
    )


def _paired(lines: Sequence[Line]) -> list[Line]:
    """A line of nothing but labels takes its values from the line below."""
    paired: list[Line] = []
    for line in lines:
        labels = paired[-1].text.split("\t") if paired else []
        values = line.text.split("\t")
        fits = len(labels) == len(values) and all(map(_is_label, labels))
        if fits and not (
            _is_label(values[0]) or SECTION.fullmatch(labels[0]) or stat_at(line.text)
        ):
            pairs = zip(labels, values, strict=True)
            paired[-1] = Line("; ".join(f"{label.rstrip(':')}: {value}" for label, value in pairs))
        else:
            paired.append(line)
    return paired


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """With the lines that a PDF or an editor broke put together again."""
    joined: list[list[Line]] = []
    for line in lines:
        if joined and not line.bulleted and _runs_on(joined[-1][-1].text, line.text):
            joined[-1].append(line)
        else:
            joined.append([line])
    return [
        Line(part, group[0].bulleted)
        for group in joined
        for part in _RUN_TOGETHER.split(" ".join(line.text for line in group))
    ]


def _runs_on(before: str, line: str) -> bool:
    is_open = before.count("(") > before.count(")") or (before[-1] == "+" and not line[0].isupper())
    if is_open or before.endswith((",", ";", "×", " +", " or", "Hit:")):
        return True
    lost_its_label = ") " in before and before[-1].isdigit() and line.startswith(("HP", "Armor"))
    if lost_its_label or line.startswith(("(", "or ", "Hit:")):
        return True
    has_ended = before.endswith(".") or (before.endswith(")") and "Hit:" not in before)
    if has_ended or len(before) <= 30 or "\t" in before:
        return False
    is_mid_sentence = line[0].islower() or (line[0].isdigit() and before[-1].isalpha())
    return is_mid_sentence and first_stat(before) is None and first_stat(line) != 0


def pieces(text: str) -> Iterator[tuple[str, str]]:
    """A stat line's parts, each with the mark that ends it. A label needs no mark before it."""
    start = 0
    for mark in outside_brackets(text, _BREAK):
        opening = text[start : min(mark.start(), start + 40)].strip()
        is_inside = mark[0] in ("\t", ". ") and opening and _is_label(opening + mark[0].strip())
        if is_inside or (mark[0] == ". " and opening.lower() in ("no", "ft")):
            continue
        if mark[0] or (opening and _starts_piece(text, start, mark.start())):
            yield text[start : mark.start()].strip(), mark[0]
            start = mark.end()
    yield text[start:].strip(), ""


def _starts_piece(text: str, start: int, at: int) -> bool:
    """Whether a stat or a label starts here, in a line that has no commas between them."""
    stat, label = stat_at(text, at), label_at(text, at)
    if not (stat or label):
        return False
    start += text[start] == " "
    opening = stat_at(text, start) or label_at(text, start)
    if opening and opening[1].end() >= at:
        return False
    before = text[max(start, at - 40) : at].strip()
    ends_value = before[-1:].isdigit() or before.endswith((")", "]", "'", "’", '"', "."))
    if stat:
        return ends_value or text.startswith(("AC", "HD", "HP"), at)
    is_clear = label and (label[1][0].strip().isupper() or (ends_value and text[at].isupper()))
    return bool(is_clear) and not re.search(r"(?i)\b(?:DC \d+|no\.)$", before)
