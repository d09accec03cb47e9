"""A handout on pages of its own, in type that is large enough to pass round."""

from collections.abc import Iterator

from bedroll.core.base.errors import Refused
from bedroll.core.campaign.handouts import Handout
from bedroll.core.notes.markdown import text_blocks
from bedroll.core.pdf.documents.blocks import illustration_strips
from bedroll.core.pdf.documents.pages import PageTemplate
from bedroll.core.pdf.documents.tables import table_head, table_strips
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.typeset import STRONG, TEXT, fitted, lines
from bedroll.core.sheet import Illustration, Table, Text

_INDENT = 36.0
_GAP = 8.0
_TABLE_TYPE = 12.0


def handout_pages(handout: Handout, paper: PageTemplate) -> list[Drawing]:
    bodies = [Drawing(paper.width, _INDENT / 2)]
    for strip, head in _strips(handout, paper, paper.width - 2 * _INDENT):
        if bodies[-1].height + strip.height > paper.height - _GAP:
            bodies.append(Drawing(paper.width, _INDENT / 2))
            if head:
                bodies[-1].add(head, 0, _INDENT)
        bodies[-1].add(strip, 0, (paper.width - strip.width) / 2)
    return [paper.page(body) for body in bodies]


def _strips(
    handout: Handout, paper: PageTemplate, width: float
) -> Iterator[tuple[Drawing, Drawing | None]]:
    """Each with the head of its table, to repeat if it comes first on a page."""
    blocks = [
        *text_blocks("", handout.links, picture=handout.picture),
        *text_blocks(handout.text, handout.links),
    ]
    if not (handout.title or blocks):
        raise Refused("That note has no picture.")
    if handout.title:
        yield fitted(handout.title, paper.design.name.sized(28), width, 14, 120, "centre"), None
        yield Drawing(width, _GAP), None
        yield paper.design.divider(width), None
        yield Drawing(width, 2 * _GAP), None
    has_words = not all(isinstance(block, Illustration) for block in blocks)
    tallest = paper.height * (0.5 if has_words else 0.75 if handout.title else 0.92)
    for block in blocks:
        head = None
        match block:
            case Illustration():
                strips = illustration_strips(block, width if has_words else paper.width, tallest)
            case Table():
                strips = table_strips(block, width, paper.design, _TABLE_TYPE)
                head = table_head(block, width, paper.design, _TABLE_TYPE)
            case Text():
                strips = list(_text_strips(block, width))
        yield from ((strip, head if place else None) for place, strip in enumerate(strips))
        yield Drawing(width, _GAP if has_words else 0), None


def _text_strips(block: Text, width: float) -> Iterator[Drawing]:
    if block.label:
        yield from lines([(block.label, STRONG.sized(16))], width)
    for paragraph in block.text.lstrip("\n").splitlines():
        hang = 10 if paragraph.startswith("• ") else 0
        yield from lines([(paragraph, TEXT.sized(13))], width, hang=hang)
        yield Drawing(width, _GAP / 2)
