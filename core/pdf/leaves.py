"""One character's pages: the front, the rules on its back, what ran over, and cards."""

from collections import deque
from collections.abc import Sequence

from bedroll.core.pdf.cards import card_pages
from bedroll.core.pdf.design import design_of
from bedroll.core.pdf.drawing import Drawing, Picture
from bedroll.core.pdf.flow import Waiting, waiting
from bedroll.core.pdf.identity import with_short_facts
from bedroll.core.pdf.pages import Stationery
from bedroll.core.pdf.printout import Options
from bedroll.core.sheet import Card, Section, Sheet

_LAST = ("details", "gm_notes", "notes")
"""Sections that take whichever column has more room once the others are placed."""
_WORTH_STARTING = 60.0


def leaves(
    sheet: Sheet,
    options: Options,
    portrait: Picture | None = None,
    reference: Sequence[Section] = (),
    cards: Sequence[Card] = (),
    appendix: Sequence[Section] = (),
) -> list[list[Drawing]]:
    """The pages in runs, each of which starts a fresh leaf when printed on both sides."""
    design = design_of(sheet.game)
    paper = Stationery.of(design, options.paper)
    name = sheet.name or sheet.game_title
    front, over = _front(with_short_facts(sheet), portrait, paper)
    over += waiting(appendix, paper.column_width(2), design)
    pages = [front]
    if reference:
        pages += _back(reference, paper.running_head(name, "Rules at a Glance"), paper)
    note = f"Continued on page {len(pages) + 1}" if over else ""
    if over:
        pages += paper.drained(paper.running_head(name, "Continued"), over, 2, ruled=True)

    credit = f"{sheet.game_title} · printed by Bedroll"
    numbered = [
        paper.footed(page, credit, number, len(pages), note if page is front else "")
        for number, page in enumerate(pages, 1)
    ]
    # Cutting out cards must not cut up another page, so each page of them has its own leaf.
    return [numbered, *([page] for page in card_pages(cards, sheet.name, paper))]


def _back(sections: Sequence[Section], head: Drawing, paper: Stationery) -> list[Drawing]:
    """The rules in the design's columns or, if they don't fit those, flowing on."""
    layout, by_id = paper.design.back_columns, {section.id: section for section in sections}
    columns = paper.columns(head, len(layout))
    for ids, column in zip(layout, columns, strict=True):
        queue = waiting((by_id[id] for id in ids), column.width, paper.design)
        column.fill(queue)
        if any(one.strips for one in queue):
            return paper.flowed(head, (by_id[id] for ids in layout for id in ids), len(layout))
    return [paper.page(head, columns)]


def _front(
    sheet: Sheet, portrait: Picture | None, paper: Stationery
) -> tuple[Drawing, deque[Waiting]]:
    """The front page, and what there was no room for on it."""
    design = paper.design
    top = design.top(sheet, portrait, paper.width)
    columns = left, right = paper.columns(top, 2)
    sections = [section for section in sheet.sections if section.id not in design.on_top]
    queue = waiting(sections, left.width, design)

    # Sections keep to their own column while they fit whole. The rest share what room is left.
    later: list[Waiting] = []
    full = []
    for one in queue:
        column = right if one.section.id in design.on_the_right else left
        if one.section.id in _LAST:
            continue
        if column not in full and column.holds(one):
            column.take(one)
        else:
            later.append(one)
            full.append(column)
    later += (one for id in _LAST for one in queue if one.section.id == id)

    over: deque[Waiting] = deque()
    for one in later:
        column = max(columns, key=lambda column: column.room)
        placed = (column.holds(one) or column.room >= _WORTH_STARTING) and column.take(one)
        if not placed and one.strips:
            over.append(one)
    return paper.page(top, columns), over
