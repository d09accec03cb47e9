"""Sections into columns. What doesn't fit in one waits for the next, so nothing is cut off."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bedroll.core.pdf.documents.blocks import strips
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.documents.tables import table_head
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.marks import PENCIL, writing_line
from bedroll.core.sheet import Block, Entry, Section, Table, Text

_SECTION_GAP = 7.0
_BLOCK_GAP = 2.5
_MOST_STRETCH = 12.0


class _Strip(NamedTuple):
    drawing: Drawing
    gap: float
    head: Drawing | None
    """The head of its table, to repeat if it comes first in a column."""


@dataclass
class PendingSection:
    """What is still to be placed of a section."""

    section: Section
    strips: deque[_Strip]
    begun: bool = False


@dataclass
class _Placed:
    section: Section
    drawing: Drawing
    ended: bool
    spare_lines: int = 0


def pending_sections(
    sections: Iterable[Section], width: float, design: Design
) -> deque[PendingSection]:
    queue: deque[PendingSection] = deque()
    for section in sections:
        found: deque[_Strip] = deque()
        for before, block in zip((None, *section.blocks), section.blocks, strict=False):
            head = table_head(block, width, design) if isinstance(block, Table) else None
            for place, strip in enumerate(strips(block, width, design)):
                if place:
                    found.append(_Strip(strip, 0, head))
                elif found and _heads(before, block):
                    found.append(_kept_with(found.pop(), strip))
                else:
                    found.append(_Strip(strip, _BLOCK_GAP, None))
        if found or section.room[1]:
            queue.append(PendingSection(section, found))
    return queue


def _heads(before: Block | None, block: Block) -> bool:
    is_titled = isinstance(before, Entry) and not before.details and isinstance(block, Text)
    return (is_titled or _is_heading(before)) and not _is_heading(block)


def _is_heading(block: Block | None) -> bool:
    return isinstance(block, Text) and not block.text


def _kept_with(heading: _Strip, first: Drawing) -> _Strip:
    both = Drawing(first.width)
    both.add(heading.drawing)
    both.add(first, _BLOCK_GAP)
    return heading._replace(drawing=both)


@dataclass(eq=False)
class Column:
    width: float
    height: float
    design: Design
    _placed: list[_Placed] = field(default_factory=list)
    _used: float = 0
    emblem_place: float | None = 0.5
    """How far across the column an emblem goes if there is room to spare, or None for no emblem."""

    @property
    def room(self) -> float:
        """The height that one more section could have."""
        return self.height - self._used - (_SECTION_GAP if self._placed else 0)

    @property
    def empty(self) -> bool:
        return not self._placed

    @property
    def ends_in_lines(self) -> bool:
        return bool(self._placed) and self._placed[-1].section.room[1] > 0

    def sort(self, ids: Sequence[str]) -> None:
        """Put the sections in this order, whatever order they were taken in."""
        self._placed.sort(key=lambda placed: ids.index(placed.section.id))

    def fill(self, queue: deque[PendingSection]) -> None:
        """Take from the front of the queue until something doesn't fit."""
        while queue and self.take(queue[0]):
            queue.popleft()

    def holds(self, one: PendingSection) -> bool:
        """Whether all that is left of a section would fit."""
        needed = self._heading(one).height + one.section.room[0] * PENCIL
        for strip in one.strips:
            needed += strip.gap + strip.drawing.height
            if needed > self.room:
                break
        return needed <= self.room

    def take(self, one: PendingSection) -> bool:
        """Place as much of a section as fits, and say whether that was all of it."""
        part, room = Drawing(self.width), self.room
        part.add(self._heading(one))
        if one.strips and not one.strips[0].gap:
            part.add(one.strips[0].head or Drawing(0), _BLOCK_GAP)

        def next_fits() -> bool:
            return part.height + one.strips[0].gap + one.strips[0].drawing.height <= room

        if not (next_fits() if one.strips else part.height + PENCIL <= room):
            return False
        while one.strips and next_fits():
            strip = one.strips.popleft()
            part.add(strip.drawing, strip.gap)
        fewest = 0 if one.strips else max(one.section.room[0], 0 if one.section.blocks else 1)
        placed = _Placed(one.section, part, ended=not one.strips)
        placed.spare_lines = min(fewest, int((room - part.height) // PENCIL))
        self._used = self.height - room + part.height + placed.spare_lines * PENCIL
        self._placed.append(placed)
        one.begun = True
        return placed.ended

    def drawn(self) -> Drawing:
        """Ends the column, with what is left of it given to lines to write on, or to an emblem."""
        left = self.height - self._used
        open_ended = [placed for placed in self._placed if placed.ended and placed.section.room[1]]
        while left >= PENCIL and open_ended:
            wanting = [one for one in open_ended if one.spare_lines < one.section.room[1]]
            min(wanting or open_ended, key=lambda one: one.spare_lines).spare_lines += 1
            left -= PENCIL
        stretch = min(_MOST_STRETCH, left / max(1, len(self._placed) - 1))
        column = Drawing(self.width)
        for place, placed in enumerate(self._placed):
            part = placed.drawing
            for _ in range(placed.spare_lines):
                part.add(writing_line(placed.section.title, self.width, key="line", unit="line"))
            part.in_section(placed.section.id, placed.section.title)
            column.add(part, _SECTION_GAP + stretch if place else 0)
        emblem = self.design.emblem()
        roomy = self._placed and self.height - column.height > 3 * emblem.height
        if roomy and self.emblem_place is not None:
            x = self.emblem_place * self.width - emblem.width / 2
            column.place(emblem, x, self.height - emblem.height)
        return column

    def _heading(self, one: PendingSection) -> Drawing:
        aside = "continued" if one.begun else one.section.aside
        return _heading(self.design, one.section.title, aside, self.width)


@lru_cache(maxsize=400)
def _heading(design: Design, title: str, aside: str, width: float) -> Drawing:
    return design.heading(title, aside, width)
