"""The pages of a campaign's chronicle, and of a run sheet."""

from collections import deque

from bedroll.core.base.text import shorten
from bedroll.core.pdf.documents.columns import PendingSection, pending_sections
from bedroll.core.pdf.documents.pages import PageTemplate
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.typeset import HINT, fitted, label, paragraph
from bedroll.core.pdf.printout import Progress
from bedroll.core.sheet import Block, Detail, Entry, Section, Sheet, Table

_HEADING = 26.0
"""About the height of a section's heading, with the gap above it."""
_ORNAMENT = 45.0
"""The width that a heading needs beside its words."""


def chronicle_pages(
    story: Sheet,
    paper: PageTemplate,
    progress: Progress | None,
    kind: str,
    about: str,
    *,
    level: bool = True,
) -> list[Drawing]:
    """`kind` heads each later page, and `about` goes under the title.

    With `level`, the last page's two columns end about level, over an emblem. Without, the last
    section keeps to the right.
    """
    queue: deque[PendingSection] = deque()
    for done, section in enumerate(story.sections, 1):
        queue += pending_sections(
            [_with_short_title(_bulleted(section), paper)], paper.column_width(2), paper.design
        )
        if progress:
            progress(done, len(story.sections))
    pages = [_page(paper, _title(story, paper, about), queue, level)]
    head = paper.running_head(story.name, kind)
    while queue:
        pages.append(_page(paper, head, queue, level))
    return pages


def _title(story: Sheet, paper: PageTemplate, about: str) -> Drawing:
    design = paper.design
    title, emblem = Drawing(paper.width), design.emblem()
    title.add(emblem, 4, (paper.width - emblem.width) / 2)
    title.add(fitted(story.name, design.name.sized(28), paper.width, 14, 120, "centre"), 4)
    title.add(paragraph(about, HINT.sized(11), paper.width, "centre"))
    title.add(design.divider(paper.width), 6)
    title.height += 8
    return title


def _bulleted(section: Section) -> Section:
    """A recap, which has no head, reads better as a list in so narrow a column."""
    blocks: list[Block] = []
    for block in section.blocks:
        if isinstance(block, Table) and not block.head:
            blocks += (Entry("", details=(Detail(*row),)) for row in block.rows)
        else:
            blocks.append(block)
    return section._replace(blocks=tuple(blocks))


def _with_short_title(section: Section, paper: PageTemplate) -> Section:
    """A heading is one line, so a game session's name goes under it if it is too long for that."""
    if label(section.title, paper.design.title).width <= paper.column_width(2) - _ORNAMENT:
        return section
    short, rest = section.title_parts or (shorten(section.title, 24), section.title)
    return section._replace(title=short, blocks=(Entry(rest), *section.blocks))


def _page(paper: PageTemplate, head: Drawing, queue: deque[PendingSection], level: bool) -> Drawing:
    left, right = paper.columns(head, 2)
    rest = 0.0
    for one in queue:
        rest += _HEADING + sum(strip.gap + strip.drawing.height for strip in one.strips)
        if rest > 2 * left.height:
            break
    left.emblem_place = right.emblem_place = None
    if level:
        left.height = min(left.height, rest / 2 + 2 * _HEADING)
        right.emblem_place = 1 - paper.width / 2 / right.width  # the middle of the page
    last = [] if level or len(queue) == 1 else [queue.pop()]
    left.fill(queue)
    queue += last
    right.fill(queue)
    assert not (queue and left.empty and right.empty), "a strip is taller than a page"
    return paper.page(head, [left.drawn(), right.drawn()])
