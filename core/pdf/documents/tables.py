"""Tables. Cells wrap, and a long row may be split between columns like any other text."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.engine.drawing import TINT, Drawing, stacked
from bedroll.core.pdf.engine.rows import grouped_lines, side_by_side
from bedroll.core.pdf.engine.typeset import HINT, STRONG, TEXT, Span, Style, label, lines
from bedroll.core.sheet import Table

_GAP = 6.0
_PAD = 2.0
_KEPT_WHOLE = 140.0
_NARROWEST = 4.0
"""In ems, for a column that wraps."""
_LONGEST_TITLE = 120

_Places = tuple[tuple[float, float], ...]
"""Where each column starts, and its width."""


def table_strips(
    table: Table, width: float, design: Design, size: float = TEXT.size
) -> list[Drawing]:
    """With too many columns for its width, each cell gets a line of its own."""
    places = _places(table, width, design, size)
    found: list[Drawing] = []
    rows = table.rows if places else table.rows or (("",) * len(table.head),)
    for number, (first, *rest) in enumerate(rows):
        marked = number == table.marked
        style = (STRONG if marked else TEXT).sized(size)
        spans = [(first, STRONG.sized(size)), *((cell, style) for cell in rest)]
        drawn = _row(spans, places) if places else list(_listed(table.head, spans, width))
        for part in grouped_lines(drawn) or [Drawing(width, size + 2)]:
            strip = Drawing(width)
            if marked:
                strip.box(0, 0, width, part.height + 1, 0.6, TINT, 2)
            strip.place(part, 0, 0.5)
            found.append(strip)
        last = found[-1]
        last.height += 0.5
        if not marked and number < len(rows) - 1:
            last.line(0, last.height, width, last.height, 0.3, 0.8)
    found[:1] = [stacked([table_head(table, width, design, size), *found[:1]])]
    return [stacked(found)] if sum(strip.height for strip in found) < _KEPT_WHOLE else found


def table_head(table: Table, width: float, design: Design, size: float = TEXT.size) -> Drawing:
    places = _places(table, width, design, size)
    if not (places and any(table.head)):
        return Drawing(width)
    head = stacked(_row(((title, _title_style(design, size)) for title in table.head), places))
    head.line(0, head.height, width, head.height)
    head.height += 0.5
    return head


def _title_style(design: Design, size: float) -> Style:
    return design.caption.sized(design.caption.size * size / TEXT.size)


def _row(cells: Iterable[Span], places: _Places) -> list[Drawing]:
    columns = []
    for (text, style), (x, wide) in zip(cells, places, strict=True):
        wrapped = [line for one in text.splitlines() for line in lines([(one, style)], wide)]
        columns.append((x, wrapped))
    return side_by_side(*columns)


def _listed(head: Iterable[str], cells: Iterable[Span], width: float) -> Iterator[Drawing]:
    for title, (text, style) in zip(head, cells, strict=True):
        yield from lines([(title, HINT.sized(style.size)), (text, style)], width, hang=_GAP)


@lru_cache(maxsize=32)
def _places(table: Table, width: float, design: Design, size: float) -> _Places:
    """Narrow columns get what they need, and wide ones share the rest. Empty if they can't fit."""
    if any(len(title) > _LONGEST_TITLE for title in table.head):
        return ()
    strong = STRONG.sized(size)
    measured = [[label(cell[:200], strong).width for cell in row] for row in table.rows]
    if table.head:
        measured.append([label(title, _title_style(design, size)).width for title in table.head])
    needs = [max(column) + 0.1 for column in zip(*measured, strict=True)]
    whole = left = width - 2 * _PAD - _GAP * (len(needs) - 1)
    if table.head and sum(min(need, _NARROWEST * size) for need in needs) > whole:
        return ()
    widths = needs[:]
    for done, place in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[place] = min(needs[place], left / (len(needs) - done))
        left -= widths[place]
    widths = [round(wide * whole / (whole - left), 2) for wide in widths]
    return tuple((_PAD + sum(widths[:n]) + _GAP * n, wide) for n, wide in enumerate(widths))
