"""Cards to cut out, nine to a page. One with too much to say goes on to further cards."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from bedroll.core.base.text import shorten
from bedroll.core.pdf.documents.blocks import strips
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.engine.drawing import RULE, Drawing, stacked
from bedroll.core.pdf.engine.marks import PENCIL, squeezed, writing_line
from bedroll.core.pdf.engine.typeset import HINT, fitted, paragraph
from bedroll.core.sheet import CutOutCard

_WIDTH, _HEIGHT = 178.0, 234.0
_ACROSS = 3
_INSET = 18.0
_INNER = _WIDTH - 2 * _INSET
_FOOT = 18.0
_ROOM = _HEIGHT - _INSET - _FOOT - 13


def card_faces(cards: Iterable[CutOutCard], owner: str, design: Design) -> list[Drawing]:
    return [face for card in cards for face in _faces(card, owner, design)]


def card_pages(drawn: Sequence[Drawing], size: tuple[float, float]) -> list[Drawing]:
    """Pages of this size in points. Several characters' cards may share one, so none has fields."""
    left = (size[0] - _ACROSS * _WIDTH) / 2
    top = (size[1] - _ACROSS * _HEIGHT) / 2 - 7
    pages = []
    for start in range(0, len(drawn), _ACROSS**2):
        page = Drawing(*size)
        for place, face in enumerate(drawn[start : start + _ACROSS**2]):
            row, column = divmod(place, _ACROSS)
            page.place(face, left + column * _WIDTH, top + row * _HEIGHT)
        page.flatten_fields()
        pages.append(page)
    return pages


def _faces(card: CutOutCard, owner: str, design: Design) -> Iterator[Drawing]:
    queue = deque(strips(card.body, _INNER, design))
    head = _head(card, card.kind, design)
    needed = sum(strip.height for strip in queue)
    if head.height + needed > _ROOM:
        # Rather than take a second card for a few lines, do without the kind and the owner.
        bare = _head(card, "", design)
        if bare.height + needed <= _ROOM + _FOOT:
            yield _face(stacked([bare, *queue]), "", design)
            return
    while True:
        body = stacked([head])
        while queue and (body.height == head.height or body.height + queue[0].height <= _ROOM):
            body.add(queue.popleft())
        emblem = design.emblem()
        for _ in range(int((_ROOM - body.height - emblem.height - 6) // PENCIL)):
            body.add(writing_line(card.name, _INNER))
        if body.height + emblem.height + 4 <= _ROOM:
            body.place(emblem, (_INNER - emblem.width) / 2, _ROOM - emblem.height)
        yield _face(body, owner, design)
        if not queue:
            return
        head = _head(card, f"{card.kind}, continued", design)


def _head(card: CutOutCard, kind: str, design: Design) -> Drawing:
    head = paragraph(kind, design.caption, _INNER, "centre")
    head.add(fitted(card.name, design.name.sized(17), _INNER, 11, 70, "centre"), -1)
    head.add(design.divider(_INNER))
    if card.numbers:
        head.add(fitted(card.numbers, design.number.sized(12), _INNER, 10, 40, "centre"))
    head.height += 4
    return head


def _face(body: Drawing, owner: str, design: Design) -> Drawing:
    face = stacked([_outline(design)])
    face.place(body, _INSET, _INSET - 2)
    face.centre(squeezed(shorten(owner, 28), HINT, _INNER), _WIDTH / 2, _INSET + _ROOM + 9)
    return face


@lru_cache(maxsize=8)
def _outline(design: Design) -> Drawing:
    outline = Drawing(_WIDTH, _HEIGHT)
    for x in (0, _WIDTH):
        outline.line(x, 0, x, _HEIGHT, 0.3, RULE, dash=(3, 3))
    for y in (0, _HEIGHT):
        outline.line(0, y, _WIDTH, y, 0.3, RULE, dash=(3, 3))
    outline.place(design.border(_WIDTH - 10, _HEIGHT - 10), 5, 5)
    return outline
