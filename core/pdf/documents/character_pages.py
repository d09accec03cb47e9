"""One character's pages: the front, the rules on its back, and what ran over."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from bedroll.core.pdf.documents.columns import Column, PendingSection, pending_sections
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.documents.identity import with_short_facts
from bedroll.core.pdf.documents.pages import PageTemplate
from bedroll.core.pdf.engine.drawing import Drawing, Picture
from bedroll.core.pdf.printout import Options
from bedroll.core.sheet import ROOM_FOR_NOTES, Section, Sheet

_ANYWHERE = ("details", "gm_notes", "notes")
"""Sections that take whichever column has more room once the others are placed."""
_LEAST_ROOM_TO_START = 60.0


def character_pages(
    sheet: Sheet,
    options: Options,
    portrait: Picture | None = None,
    reference: Sequence[Section] = (),
    appendix: Iterable[Section] = (),
) -> list[Drawing]:
    paper = PageTemplate.of(sheet.game, options.paper)
    name = sheet.name or sheet.game_title
    front, over = _front(with_short_facts(sheet), portrait, paper)
    over += pending_sections(appendix, paper.column_width(2), paper.design)
    pages = [front]
    if reference:
        pages += _back(
            reference, paper.running_head(name, "Rules at a Glance"), paper, options.fillable
        )
    note = f"Continued on page {len(pages) + 1}" if over else ""
    if over:
        pages += paper.pages(paper.running_head(name, "Continued"), over, 2, ruled=True)
    for number, page in enumerate(pages, 1):
        paper.add_footer(page, number, len(pages), note if page is front else "")
    return pages


def _back(
    sections: Sequence[Section], head: Drawing, paper: PageTemplate, fillable: bool
) -> list[Drawing]:
    """The rules in the design's columns or, if they don't fit those, flowing on."""
    by_id = {section.id: section for section in sections}
    layout = [tuple(by_id[id] for id in ids) for ids in paper.design.back_columns]
    if fillable:
        layout = [_with_lines_for_notes(some) for some in layout]
    width, height = paper.column_width(len(layout)), paper.height - head.height
    columns = [_whole_column(some, width, height, paper.design) for some in layout]
    if all(columns):
        return [paper.page(head, filter(None, columns))]
    return paper.pages(head, pending_sections(chain(*layout), width, paper.design), len(layout))


def _with_lines_for_notes(sections: tuple[Section, ...]) -> tuple[Section, ...]:
    """What is typed under a heading of the rules could only go into the notes."""
    if not any(section.room[1] for section in sections):
        return sections
    return (*(section._replace(room=(0, 0)) for section in sections), ROOM_FOR_NOTES)


@lru_cache(maxsize=200)
def _whole_column(
    sections: tuple[Section, ...], width: float, height: float, design: Design
) -> Drawing | None:
    """None if the sections don't fit. Most columns of rules are the same for many characters."""
    column, queue = Column(width, height, design), pending_sections(sections, width, design)
    column.fill(queue)
    return None if any(one.strips for one in queue) else column.drawn()


def _front(
    sheet: Sheet, portrait: Picture | None, paper: PageTemplate
) -> tuple[Drawing, deque[PendingSection]]:
    """The front page, and what there was no room for on it."""
    design = paper.design
    top = design.top(sheet, portrait, paper.width)
    columns = left, right = paper.columns(top, 2)
    sections = [section for section in sheet.sections if section.id not in design.on_top]
    queue = pending_sections(sections, left.width, design)

    def home(one: PendingSection) -> Column:
        if one.section.id in _ANYWHERE:
            return max(columns, key=lambda column: column.room)
        return right if one.section.id in design.on_the_right else left

    # Sections that fit their own column whole come first, and mere room for a pencil comes last.
    empty = [one for one in queue if not one.strips]
    later, full = [], set()
    for one in (one for one in queue if one.strips):
        if one.section.id in _ANYWHERE:
            later.append(one)
        elif home(one) not in full and home(one).holds(one):
            home(one).take(one)
        else:
            later.append(one)
            full.add(home(one))
    for one in later:
        fitting = [column for column in (home(one), *columns) if column.holds(one)]
        for column in fitting[:1] or (c for c in columns if c.room >= _LEAST_ROOM_TO_START):
            if column.take(one):
                break
    for one in empty:
        next((column for column in (home(one), *columns) if column.holds(one)), home(one)).take(one)
    for column in columns:
        column.sort([section.id for section in sections])
    return paper.page(top, map(Column.drawn, columns)), deque(one for one in later if one.strips)
