"""Takes a pasted table apart: into lines, their cells, and the numbers in front of them."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import join_with_dots
from bedroll.core.reading.forum_tags import as_markdown
from bedroll.core.reading.words import cells, unbulleted, unmarked, visible

OPEN = 100_000
"""Stands for the missing end of `10+` or, negated, of `6-`."""
_RANGE = (
    r"(?:(?P<sign>[≤≥]|[<>]=?|up to) ?)?(?P<least>\d{1,4})"
    r"(?:(?:[-–—−‑~] ?| [-–—−‑~] | to | or |\.\.)(?P<most>\d{1,4})(?=[\s.):+,;\"]|$))?"
    r"(?:(?P<low>[-–−](?= |$|:)| or (?:less|lower|under|below|fewer)\b)"
    r"|(?P<high>\+| or (?:more|higher|over|above|greater)\b))?"
)
_NUMBERED = re.compile(
    rf"(?i)(?:[(\[#]|roll(?: of)?(?: an?)? |on an? )?{_RANGE}"
    r"(?:(?P<mark>[.):\]]+(?: |$|(?=\D))| ?[-–—=](?: |(?=[^\W\d])))| |$)"
)
_PAIR = re.compile(r"(\d{1,3})(?:/| & | and )(\d{1,3})\b")
_NUMBERED_LAST = re.compile(r"(\D.*?)[ ·:.(,;\"]+(\d{1,3}(?: ?[-–] ?\d{1,3})?)[)\"]?")
_CSV_ROW = re.compile(rf'(?i)"?{_RANGE}"?(?P<comma>[,;])(?!\d{{3}}\b)')


class TableLine(NamedTuple):
    cells: tuple[str, ...]
    """Empty ones are left out."""
    in_grid: bool = False
    bulleted: bool = False
    after_gap: bool = False
    is_heading: bool = False
    """Markdown marks it as one."""

    @property
    def text(self) -> str:
        return " · ".join(self.cells)


class Numbered(NamedTuple):
    least: int
    most: int
    text: str
    marked: bool
    """More than a space follows the number, so it is hardly a count as in `2 wolves`."""
    mark: str
    """Such as the full stop of `1.`"""


def table_lines(text: str) -> list[TableLine]:
    text = as_markdown(visible(text))
    written = text.splitlines()
    commas = [found["comma"] for line in written if (found := _CSV_ROW.match(line.strip()))]
    is_csv = len(commas) > 1 and 2 * len(commas) >= sum(bool(line.strip()) for line in written)
    lines: list[TableLine] = []
    after_gap = False
    for raw in written:
        parts = _csv_cells(raw, commas[0]) if is_csv else cells(raw.strip(" "))
        bare, bulleted = unbulleted(" ".join(parts))
        in_grid = (len(parts) > 1 or raw.lstrip().startswith("|")) and not bulleted
        filled = tuple(filter(None, map(unmarked, parts if in_grid else [bare])))
        if not "".join(filled).strip("-:=+ "):
            if lines and filled and not after_gap and lines[-1].in_grid:
                lines[-1] = lines[-1]._replace(is_heading=numbered(lines[-1]) is None)
            after_gap = not raw.strip()
            continue
        is_bold = not lines and raw.startswith("**") and text.count("**") == 2 and raw[-1] == "*"
        is_heading = is_bold or bool(re.match(r"#{1,6} ", raw))
        lines.append(TableLine(filled, in_grid, bulleted, after_gap, is_heading))
        after_gap = False
    return _one_column(_numbers_first(lines))


def _numbers_first(lines: list[TableLine]) -> list[TableLine]:
    """`Rain 1-3` and `Sun 4-6`, with their numbers in front. Each range must follow the last."""
    ends = [_NUMBERED_LAST.fullmatch(line.text) if len(line.text) < 300 else None for line in lines]
    start = max((at + 1 for at, end in enumerate(ends) if not end), default=0)
    turned = [
        TableLine((end[2], end[1].removeprefix('"')), in_grid=True) for end in ends[start:] if end
    ]
    rows = [one for one in map(numbered, turned) if one]
    follow = all(later.least == row.most + 1 for row, later in pairwise(rows))
    has_range = any(row.least < row.most for row in rows)
    if len(rows) < 2 or not (follow and has_range) or any(map(numbered, lines[:start])):
        return lines
    return [*lines[:start], *turned]


def _csv_cells(line: str, comma: str) -> list[str]:
    """The number, and the rest as one cell, since its commas may be the text's own."""
    try:
        number, *rest = next(csv.reader([line.strip()], delimiter=comma)) or [""]
    except csv.Error:
        return [line]
    return [number, f"{comma} ".join(cell.strip() for cell in rest if cell.strip())]


def numbered(line: TableLine) -> Numbered | None:
    first = re.sub(r"^(\d+), ?(\d+)$", r"\1-\2", line.cells[0]) if line.in_grid else line.cells[0]
    if (pair := _PAIR.match(first)) and int(pair[1]) + 1 == int(pair[2]):
        first = f"{pair[1]}-{first[pair.start(2) :]}"
    if not (found := _NUMBERED.match(first)):
        return None
    least, most = _number(found["least"]), _number(found["most"] or found["least"])
    sign = (found["sign"] or "").lower()
    if found["low"] or sign in ("≤", "<=", "<", "up to"):
        least, most = -OPEN, most - (sign == "<")
    elif found["high"] or sign:
        least, most = least + (sign == ">"), OPEN
    rest = first[found.end() :]
    marked = bool(found["mark"]) or least != most or (line.in_grid and not rest)
    return Numbered(
        least, most, join_with_dots(rest, *line.cells[1:]), marked, (found["mark"] or "").strip()
    )


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _one_column(lines: list[TableLine]) -> list[TableLine]:
    """A grid whose numbers go on in further columns, as one column. Two tables are refused."""
    grid = [line for line in lines if line.in_grid and numbered(line)]
    if len(grid) < 2:
        return lines
    pieces: list[tuple[int, TableLine]] = []
    starts = [0, *(at for at in range(2, len(grid[0].cells) - 1) if _counts_up(grid, at))]
    if len(starts) == 1:
        return lines
    for line in grid:
        for start, end in pairwise([*starts, len(line.cells)]):
            piece = TableLine(line.cells[start:end], in_grid=True)
            if piece.cells and (found := numbered(piece)):
                pieces.append((found.least, piece))
    if len(dict(pieces)) < len(pieces):
        raise side_by_side()
    before = lines[: lines.index(grid[0])]
    after = [line for line in lines[len(before) :] if not (line.in_grid and numbered(line))]
    return [*before, *(piece for _, piece in sorted(pieces)), *after]


def _counts_up(grid: Sequence[TableLine], at: int) -> bool:
    """Whether this column has nothing but a table's numbers, with results to their right."""
    column = [numbered(TableLine(line.cells[at : at + 1])) for line in grid[:4] if line.cells[at:]]
    found = [one for one in column if one and not one.text]
    if len(found) < max(2, len(column)) or grid[0].cells[at + 1][0].isdigit():
        return False
    steps = {later.least - one.most for one, later in pairwise(found)}
    own = [one for line in grid[:2] if (one := numbered(line))]
    return steps == {own[1].least - own[0].most}


def side_by_side() -> Refused:
    return Refused("These look like two tables or columns side by side. Paste one at a time.")
