"""Cards to cut out, nine to a page. One with too much to say goes on to further cards."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bedroll.core.pdf.blocks import strips
from bedroll.core.pdf.design import Design
from bedroll.core.pdf.drawing import RULE, Drawing
from bedroll.core.pdf.marks import PENCIL, blank, one_line
from bedroll.core.pdf.pages import Stationery
from bedroll.core.pdf.typeset import HINT, fitted, paragraph
from bedroll.core.sheet import Card
from bedroll.core.text import shorten

_WIDTH, _HEIGHT = 178.0, 234.0
_ACROSS = 3
_INSET = 18.0
_INNER = _WIDTH - 2 * _INSET
_BOTTOM = _HEIGHT - 31


def card_pages(cards: Iterable[Card], owner: str, paper: Stationery) -> list[Drawing]:
    drawn = [face for card in cards for face in _faces(card, owner, paper.design)]
    left = (paper.page_width - _ACROSS * _WIDTH) / 2
    top = (paper.page_height - _ACROSS * _HEIGHT) / 2 - 7
    pages = []
    for start in range(0, len(drawn), _ACROSS**2):
        page = paper.empty_page()
        for place, face in enumerate(drawn[start : start + _ACROSS**2]):
            row, column = divmod(place, _ACROSS)
            page.place(face, left + column * _WIDTH, top + row * _HEIGHT)
        pages.append(page)
    return pages


def _faces(card: Card, owner: str, design: Design) -> Iterator[Drawing]:
    queue = deque(strips(card.body, _INNER, design))
    kind = card.kind
    while True:
        body = Drawing(_INNER)
        body.add(paragraph(kind, design.caption, _INNER, "centre"))
        body.add(fitted(card.name, design.name.sized(17), _INNER, 11, 70, "centre"), -1)
        body.add(design.divider(_INNER))
        if card.numbers:
            body.add(fitted(card.numbers, design.number.sized(12), _INNER, 10, 40, "centre"))
        body.height += 4
        room, head = _BOTTOM - _INSET, body.height
        while queue and (body.height == head or body.height + queue[0].height <= room):
            body.add(queue.popleft())
        emblem = design.emblem()
        for _ in range(int((room - body.height - emblem.height - 6) // PENCIL)):
            body.add(blank(card.name, _INNER))
        if body.height + emblem.height + 4 <= room:
            body.place(emblem, (_INNER - emblem.width) / 2, room - emblem.height)
        face = Drawing(_WIDTH)
        face.place(_outline(design))
        face.place(body, _INSET, _INSET - 2)
        face.centre(one_line(shorten(owner, 28), HINT, _INNER), _WIDTH / 2, _BOTTOM + 9)
        yield face
        if not queue:
            return
        kind = f"{card.kind}, continued"


@lru_cache(maxsize=8)
def _outline(design: Design) -> Drawing:
    outline = Drawing(_WIDTH, _HEIGHT)
    for x in (0, _WIDTH):
        outline.line(x, 0, x, _HEIGHT, 0.3, RULE, "3 3")
    for y in (0, _HEIGHT):
        outline.line(0, y, _WIDTH, y, 0.3, RULE, "3 3")
    outline.place(design.border(_WIDTH - 10, _HEIGHT - 10), 5, 5)
    return outline
