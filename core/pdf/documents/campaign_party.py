"""The pages of the GM's party sheet."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from bedroll.core.audience import gm_or_table, without_secrets
from bedroll.core.base.games import game
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.pdf.documents.blocks import strips
from bedroll.core.pdf.documents.columns import Column, pending_sections
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.documents.pages import GUTTER, PageTemplate
from bedroll.core.pdf.engine.drawing import HAIR, RULE, Drawing, divided, stacked
from bedroll.core.pdf.engine.marks import PENCIL, squeezed
from bedroll.core.pdf.engine.typeset import HINT, STRONG, TEXT, Style, lines, paragraph
from bedroll.core.sheet import ROOM_FOR_NOTES, Cell, Detail, Overview, PrintedNumber, text_detail

_PAD = 4.0
_MOST_SPARE = 26.0
"""The most room for a pencil that a row is given."""
_GAP = 6.0

Row = list[list[Drawing]]
"""The lines of each cell."""


def party_pages(reader: CampaignReader, paper: PageTemplate, secrets: bool) -> list[Drawing]:
    """One landscape page. A party too large for that runs on, so that no one is left out."""
    audience = gm_or_table(secrets)
    campaign = without_secrets(audience, reader.campaign)
    party = [without_secrets(audience, member) for member in reader.party()]
    overview = game(campaign.game).printing().overview(campaign.rules, party, secrets)
    treasure = reader.rules.items.coins(campaign.purse) if campaign.purse else ""
    facts = (Detail("Day", f"{campaign.day:,}"), text_detail("Treasure", treasure), *overview.facts)
    head = Drawing(paper.width)
    head.add(paper.running_head(campaign.name, "The Party"))
    head.add(stacked(lines([span for fact in facts for span in _fact(fact)], paper.width)), -2)
    return _laid_out(overview, paper, head)


def _fact(fact: Detail) -> tuple[tuple[str, Style], ...]:
    return ((fact.label, STRONG), (f"{fact.text}\xa0\xa0\xa0" if fact.text else "", TEXT))


def _laid_out(overview: Overview, paper: PageTemplate, head: Drawing) -> list[Drawing]:
    widths = [wide for _, wide in divided(paper.width, [n for _, n in overview.columns], 0)]
    titles = [
        [paragraph(title, paper.design.caption, width - 2, "left")]
        for (title, _), width in zip(overview.columns, widths, strict=True)
    ]
    top = Drawing(paper.width)
    top.add(head)
    top.add(_strip(titles, widths, 0, 0.9), 2)
    room, margin = paper.height - top.height, _margin(overview, paper)

    pages: list[list[Row]] = [[]]
    left = room
    for cells in overview.rows:
        for row in _parts(_set(cells, widths, paper.design), room):
            if _height(row) > left:
                pages.append([])
                left = room
            pages[-1].append(row)
            left -= _height(row)
    if left < margin.height + _GAP:
        pages.append([])

    drawn = []
    for rows in pages:
        last = rows is pages[-1]
        page = Drawing(paper.width)
        page.add(top if rows else head)
        spare = room - sum(map(_height, rows)) - (margin.height + _GAP if last else 0)
        for row in rows:
            page.add(_strip(row, widths, min(_MOST_SPARE, spare / len(rows))))
        if last:
            page.add(_margin(overview, paper, paper.height - page.height - _GAP), _GAP)
        drawn.append(paper.page(page))
    return drawn


def _set(cells: Sequence[Cell], widths: Sequence[float], design: Design) -> Row:
    row: Row = []
    for cell, outer in zip(cells, widths, strict=True):
        width = outer - 2 * _PAD
        if isinstance(cell, PrintedNumber):
            number = squeezed(cell.value, design.number.sized(15), width)
            row.append([number, *lines([(cell.note, HINT)], width)])
            continue
        found: list[Drawing] = []
        for detail in cell:
            strong = STRONG if row or found else design.name.sized(11.5)
            found += lines([(detail.label, strong), (detail.text, TEXT)], width)
        row.append(found)
    return row


def _height(row: Row) -> float:
    return max(sum(line.height for line in cell) for cell in row) + _PAD


def _parts(row: Row, room: float) -> Iterator[Row]:
    """A row taller than a page is cut between lines."""
    while _height(row) > room:
        counts = [
            sum(used + _PAD <= room for used in accumulate(line.height for line in cell[:200]))
            for cell in row
        ]
        yield [cell[:count] for cell, count in zip(row, counts, strict=True)]
        row = [cell[count:] for cell, count in zip(row, counts, strict=True)]
    yield row


def _strip(row: Row, widths: Sequence[float], spare: float, weight: float = 0.5) -> Drawing:
    strip, x = Drawing(sum(widths), _height(row) + spare), 0.0
    for cell, width in zip(row, widths, strict=True):
        strip.place(stacked(cell), x + _PAD, _PAD / 2)
        if x:
            strip.line(x, 0, x, strip.height, HAIR, RULE)
        x += width
    strip.line(0, strip.height, x, strip.height, weight)
    return strip


def _margin(overview: Overview, paper: PageTemplate, height: float | None = None) -> Drawing:
    """The reminders side by side. Given a `height`, what they leave of it is ruled for notes."""
    design, shares = paper.design, [share for _, share in overview.margin]
    margin, places = Drawing(paper.width), divided(paper.width, shares, GUTTER)
    for (section, _), (x, width) in zip(overview.margin, places, strict=True):
        blocks = (strip for block in section.blocks for strip in strips(block, width, design))
        margin.place(stacked([design.heading(section.title, section.aside, width), *blocks], 2), x)
    if height and height - margin.height > 3 * PENCIL:
        notes = Column(paper.width, height - margin.height - _GAP, design)
        notes.fill(pending_sections([ROOM_FOR_NOTES], paper.width, design))
        margin.add(notes.drawn(), _GAP)
    return margin
