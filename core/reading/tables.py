"""Reads a roll table, typed or pasted from Markdown, a spreadsheet, a forum or a PDF."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bedroll.core.base.amounts import MAX_SIDES, Amount, DiceTerm, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_PROSE
from bedroll.core.base.text import counted, join_with_dots, shorten
from bedroll.core.reading.dice import find_dice, short_words
from bedroll.core.reading.reading import Reading, check_length
from bedroll.core.reading.table_lines import (
    OPEN,
    Numbered,
    TableLine,
    numbered,
    side_by_side,
    table_lines,
)

_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
_REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_COLUMN_NAME = re.compile(r"(?i)(?:die |dice )?(?:roll|result|#|no\.|dice|die)(?: |$)")
_UNFINISHED = re.compile(r"(?:\b(?:DC|an?|the|of|to|for|by|and|or|than|within|[Rr]oll)|[,:-])$")
_MID_SENTENCE = re.compile(r"(?!d\d)[a-z]|\(\d")
_LONGEST_HEADING = 200
_WRAPS_FROM = 20
"""A shorter line ended because its text did."""


class Misnumbered(Refused):
    pass


class TableRow(NamedTuple):
    least: int
    most: int
    text: str

    def numbers(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


class Table(NamedTuple):
    amount: Amount
    rows: Sequence[TableRow]
    title: str = ""
    unused: tuple[str, ...] = ()
    """Headings, and any other line that is no result."""
    numbered: bool = False
    names_dice: bool = False
    """Whether a title or a heading said what to roll."""

    @property
    def dice(self) -> str:
        """Such as `d6`, `2d6` or `d66`."""
        is_plain_66 = self.amount.span() == (1, 66)
        return "a die of 66 sides" if is_plain_66 else short_words(self.amount)

    def facts(self) -> str:
        return join_with_dots(self.dice, counted(len(self.rows), "result"))

    def reading(self) -> Reading:
        rows = (f"{row.numbers()}. {row.text}" for row in self.rows)
        return Reading(tuple(rows), self.unused)


def read_table(text: str) -> Table:
    """One result a line. Numbers in front and a heading's dice, if any, say what is rolled."""
    check_length(text, MAX_PROSE, "a table")
    lines = table_lines(text)
    numbers = [numbered(line) for line in lines]
    first = _first_row(lines, numbers)
    table = _plain(lines) if first is None else _by_numbers(lines, numbers, first)
    if len(table.rows) < 2:
        raise Refused("A table needs at least two results, one on each line.")
    return table


def _first_row(lines: Sequence[TableLine], numbers: Sequence[Numbered | None]) -> int | None:
    """None for a plain list, in which `2 wolves` is a result."""
    found = [(at, one) for at, one in enumerate(numbers) if one]
    if len(found) < 2:
        return None
    # A title may start with a number too: `20 Omens`.
    if found[2:] and found[0][1].least > found[1][1].least < found[2][1].least:
        is_title = found[1][1].least == 1 and found[0][0] == 0
        found = found[is_title:]
    first, rows = found[0][0], [one for _, one in found]
    in_order = sum(later.least == row.most + 1 for row, later in pairwise(rows))
    marked = sum(one.marked for one in rows)
    is_headed = any(_heads(line) for line in lines[:first])
    if first > 3 and not is_headed and len(rows) < first:
        return None
    if (rows[0].marked and marked > 1) or (is_headed and in_order):
        return first
    starts_low = rows[0].least == 1 or len(rows) == len(lines) - first > 2
    rises = all(later.least > row.least for row, later in pairwise(rows))
    counts_up = 2 * in_order >= len(rows) or (rises and in_order > 0)
    return first if starts_low and counts_up else None


def _heads(line: TableLine) -> Amount | None:
    """The dice that a heading names: `d8 Omen`, `Omens (d8)` or `Roll 2d6 each night`."""
    for found in find_dice(line.text[:_LONGEST_HEADING]):
        before, after = line.text[: found.start].rstrip(), line.text[found.end :]
        is_set_apart = before.endswith(("(", "[", ":", "-", "–", "—")) and not after.strip("):] ")
        if not before or is_set_apart or re.search(r"(?i)\broll(?: an?)?:?$|^dice:$", before):
            return found.amount
    return None


def _plain(lines: Sequence[TableLine]) -> Table:
    """Titles and headings are told from results by their marks, or by dice that fit the rest."""
    start = 0
    while start < len(lines) and _is_title(lines, start):
        start += 1
    named = next(filter(None, map(_heads, reversed(lines[:start]))), None)
    results = _unwrapped(lines[start:], 0)
    for at, line in enumerate(lines[start : start + 3], start + 1):
        if named or line.bulleted or not (dice := _heads(line)):
            continue
        rest = _unwrapped(lines[at:], len(_outcomes(dice)))
        is_result = re.fullmatch(r"\S+ (?:[a-z].*|.*s\.?)", line.text) and not line.in_grid
        if not is_result or (len(rest) == len(_outcomes(dice)) and line.text != line.text.lower()):
            named, start = dice, at
    if named:
        results = _unwrapped(lines[start:], len(_outcomes(named)))
    _check_unnumbered(results)
    if len(results) > MAX_SIDES:
        raise Refused(f"A table can have at most {MAX_SIDES:,} results.")
    amount = named or Amount(dice=(DiceTerm(count=1, sides=max(2, len(results))),))
    outcomes = _outcomes(amount)
    if named and len(outcomes) != len(results):
        raise Refused(
            f"The heading says {short_words(named)}, which takes {len(outcomes):,} results, and "
            f"there are {len(results):,}. Number them, or take the heading off."
        )
    rows = [TableRow(n, n, text) for n, text in zip(outcomes, results, strict=False)]
    return _table(amount, rows, lines[:start], [])._replace(names_dice=bool(named))


def _check_unnumbered(results: Sequence[str]) -> None:
    """Numbers that were meant to set the odds must not be taken for words."""
    if len(results) > 1 and all(re.match(r"\d+ ?%|.*\d ?%\)?$", one[:300]) for one in results):
        shares = (re.findall(r"(\d{1,3}) ?%", one) for one in results)
        if sum(int(found[0]) for found in shares if found) == 100:
            raise Refused("Write its chances as ranges of a d100, such as 01-50.")
    inline = [one for text in results for one in re.findall(r"(?:^|[,;] )(\d+)[.:)]? ", text)]
    if len(inline) > len(results) and inline == [str(n + 1) for n in range(len(inline))]:
        raise Refused("Put each result on a line of its own.")


def _is_title(lines: Sequence[TableLine], at: int) -> bool:
    line, near = lines[at], lines[at + 1 : at + 4]
    if line.bulleted or not near:
        return False
    if line.is_heading or line.text.endswith(":") or any(one.is_heading for one in near[:1]):
        return True
    gaps = [one.after_gap for one in lines[1:]] if at == 0 else []
    if len(gaps) > 3 and gaps[0] and not any(gaps[1:]):
        return True
    bullets_follow = any(one.bulleted for one in near) and 2 * sum(
        one.bulleted for one in lines[:20]
    ) >= min(len(lines), 10)
    return at < 3 and bullets_follow


def _unwrapped(lines: Sequence[TableLine], wanted: int) -> list[str]:
    """Each result, with the lines that it wrapped onto. `wanted` is how many a heading asks for."""
    by_bullets = bool(lines) and lines[0].bulleted
    capitals = sum(line.text[0].isupper() for line in lines[:1]) and len(lines) != wanted
    results: list[list[str]] = []
    for line in lines:
        last = results[-1][-1] if results else ""
        runs_on = capitals and line.text[0].islower() and _may_wrap(last) and not line.in_grid
        if last and not line.bulleted and (by_bullets or (runs_on and not line.after_gap)):
            results[-1].append(line.text)
        else:
            results.append([line.text])
    return [" ".join(parts) for parts in results]


def _may_wrap(line: str) -> bool:
    return len(line) >= _WRAPS_FROM and not _ends_sentence(line)


def _ends_sentence(line: str) -> bool:
    return line.rstrip("\"”’')").endswith((".", "!", "?"))


def _by_numbers(
    lines: Sequence[TableLine], numbers: Sequence[Numbered | None], first: int
) -> Table:
    above = lines[:first]
    rows, unused = _rows(lines[first:], numbers[first:], {line.text for line in above})
    if len({(row.least, row.most) for row in rows}) == 1:  # Markdown takes `1.` on every line.
        rows = [TableRow(n, n, row.text) for n, row in enumerate(rows, 1)]
    if len(rows) > 1 and rows[1].least == -OPEN:  # `1- Crows`, where the dash is only a mark.
        rows = [row._replace(least=row.most) if row.least == -OPEN else row for row in rows]
    if rows[-1].most == 0 and rows[0].least == 1:  # A d10 shows 0 for 10.
        rows[-1] = TableRow(rows[-1].least or 10, 10, rows[-1].text)
    if not lines[first].in_grid and _holds_another(rows):
        raise side_by_side()
    if empty := next((row for row in rows if not row.text), None):
        raise Refused(f"There is no result for {_written(empty)}.")
    if max(row.least for row in rows) > MAX_SIDES or MAX_SIDES < rows[-1].most < OPEN:
        raise Refused(f"A table can have at most {MAX_SIDES:,} results.")
    mentioned = [one.amount for line in reversed(above) for one in find_dice(line.text)]
    fitting = (one for one in mentioned if one.span() == (rows[0].least, rows[-1].most))
    named = next(fitting, None) or next(filter(None, map(_heads, reversed(above))), None)
    _check_order(rows)
    amount = named or _dice_for(rows)
    table = _table(amount, _within(rows, amount), above, unused)
    return table._replace(numbered=True, names_dice=bool(named))


def _rows(
    lines: Sequence[TableLine], numbers: Sequence[Numbered | None], headings: set[str]
) -> tuple[list[TableRow], list[str]]:
    """The rows, and the lines that belong to none."""
    found = [(at, one) for at, one in enumerate(numbers) if one]
    mark = found[0][1].mark
    sharing_it = sum(one.mark == mark for _, one in found)
    has_one_mark = sharing_it > 1 if mark else 2 * sharing_it > len(found)
    capitals = 2 * sum(not one.text[:1].islower() for _, one in found) > len(found)
    last_with = {
        one.least: at
        for at, one in found
        if not (capitals and _MID_SENTENCE.match(one.text))
        and (one.mark == mark or not has_one_mark)
    }
    last_row = max(last_with.values(), default=0)
    wraps = None in numbers or (has_one_mark and bool(mark))
    stops = 2 * sum(_ends_sentence(lines[at - 1].text) for at, _ in found[1:]) >= len(found)

    def starts_row(at: int, one: Numbered, latest: Numbered) -> bool:
        """A wrapped line can start with a number too: `…within` and `10 feet of it.`"""
        before, following = lines[at - 1].text, _after(latest.most)
        if lines[at].in_grid or (len(before) < _WRAPS_FROM and one.least <= latest.most + 9):
            return True
        is_odd = (capitals and bool(_MID_SENTENCE.match(one.text))) or (
            has_one_mark and one.mark != mark
        )
        is_odd |= stops and not _ends_sentence(before) and before not in headings
        is_odd |= bool(_UNFINISHED.search(before[-12:]))
        comes_later = any(last_with.get(number, 0) > at for number in following)
        if one.least in following:
            is_last = at >= last_row and _may_wrap(before) and not one.text[:1].isupper()
            return not (is_odd and (comes_later or (is_last and (stops or wraps))))
        if one.text[:1].isupper() and one.least in (latest.least, latest.most + 2):
            return not (is_odd and comes_later)
        return not (is_odd or (comes_later and not (one.marked and one.text)))

    rows: list[tuple[Numbered, list[str]]] = []
    unused: list[str] = []
    for at, (line, one) in enumerate(zip(lines, numbers, strict=True)):
        awaits_text = bool(rows) and not any(rows[-1][1]) and not lines[at - 1].in_grid
        if (
            one
            and not (awaits_text and one.text and not one.marked)
            and (not rows or starts_row(at, one, rows[-1][0]))
        ):
            rows.append((one, [one.text]))
        elif awaits_text:
            rows[-1][1].append(line.text)
        elif line.text in headings or line.is_heading or _is_below(lines, at, found[-1][0], unused):
            unused.append(line.text)
        else:
            rows[-1][1].append(line.text)
    joined = [TableRow(one.least, one.most, " ".join(texts).strip()) for one, texts in rows]
    return joined, unused


def _is_below(lines: Sequence[TableLine], at: int, last_row: int, unused: Sequence[str]) -> bool:
    """Whether this line comes after the table's end."""
    left_grid = lines[last_row].in_grid and not lines[at].in_grid and lines[at].text[0].isupper()
    has_ended = lines[at].after_gap or left_grid or lines[at - 1].text in unused[-1:]
    return at > last_row and has_ended


def _after(number: int) -> tuple[int, ...]:
    """What the next row can start with. On a d66, 21 follows 16."""
    return (number + 1, number + 5) if number in _D66[5:-1:6] else (number + 1,)


def _holds_another(rows: Sequence[TableRow]) -> bool:
    """Whether a second run of numbers goes down the results: `1 Crows 1 Rain`, `2 Fog 2 Hail`."""
    inner = re.compile(r"(?<=\S) (\d{1,3})(?:[-–](\d{1,3}))?[.):]? (?=[^\W\d_a-z][a-z ])")
    second = [inner.search(row.text) for row in rows[:4]]
    runs = [
        (int(one[1]), int(one[2] or one[1]), one.string[: one.start()]) for one in second if one
    ]
    if len(runs) < len(second) or len({before for _, _, before in runs}) < 2:
        return False
    step = rows[1].least - rows[0].most
    starts = runs[0][0] in (1, 2, 3, rows[-1].most + 1)
    return starts and all(later[0] - one[1] == step for one, later in pairwise(runs))


def _check_order(rows: Sequence[TableRow]) -> None:
    is_d66 = (rows[0].least, rows[-1].most) == (11, 66)
    for before, row in pairwise(rows):
        following = _after(before.most) if is_d66 else (before.most + 1,)
        if row.least not in following or row.most < row.least or before.most < before.least:
            raise Misnumbered(
                f"The numbers skip or repeat at “{_written(row)} {shorten(row.text, 30)}”. "
                "Mend them, or take them all off."
            )


def _written(row: TableRow) -> str:
    return f"{row.most} or less" if row.least == -OPEN else str(row.least)


def _dice_for(rows: Sequence[TableRow]) -> Amount:
    least, most = rows[0].least, rows[-1].most
    if least == -OPEN or most == OPEN:
        low, high = rows[0].most, rows[-1].least
        if least in (-OPEN, 2) and low >= 2 and 9 <= high <= 12:
            return read_amount("2d6")
        if least in (-OPEN, 3) and low >= 3 and high == 18:
            return read_amount("3d6")
        raise Refused("Its first or last range is open. Write its dice above it, such as 2d6.")
    if (least, most) == (11, 66):
        return read_amount("d66")
    if not 1 <= least <= 10 or most % least or most < 2 * least:
        raise Refused(f"No dice roll from {least} to {most}. Number the results from 1.")
    if least > 1 and most // least not in _REAL_DICE:
        raise Refused(f"It goes from {least} to {most}. Write its dice above it, such as d4+d6.")
    return Amount(dice=(DiceTerm(count=least, sides=most // least),))


def _outcomes(amount: Amount) -> Sequence[int]:
    least, most = amount.span()
    return _D66 if (least, most) == (11, 66) else range(least, most + 1)


def _within(rows: Sequence[TableRow], amount: Amount) -> list[TableRow]:
    """An open range ends where the dice do. Any other must end there too."""
    least, most = amount.span()
    first, last = rows[0], rows[-1]
    if first.least not in (least, -OPEN) or last.most not in (most, OPEN):
        raise Refused(
            f"The heading says {short_words(amount)}, which rolls {least:,} to {most:,}, "
            f"but the results go from {_written(first)} to {min(last.most, last.least + 99):,}."
        )
    if first.least == -OPEN:
        first = first._replace(least=min(least, first.most))
    if last.most == OPEN:
        last = last._replace(most=max(most, last.least))
    return [first, *rows[1:-1], last][: len(rows)]


def _table(
    amount: Amount, rows: list[TableRow], above: Sequence[TableLine], unused: list[str]
) -> Table:
    titles = [line for line in above if not (line.in_grid or _COLUMN_NAME.match(line.text))]
    title = titles[0].text.rstrip(":") if titles else ""
    return Table(amount, rows, title, (*(line.text for line in above), *unused))
