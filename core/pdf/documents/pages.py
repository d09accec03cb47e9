"""Pages in a game's design: the border, the running head, the columns and the foot."""

from collections import deque
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from bedroll.core.base.dates import long_date
from bedroll.core.base.games import GAMES, game
from bedroll.core.pdf.documents.columns import Column, PendingSection
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.marks import PENCIL
from bedroll.core.pdf.engine.typeset import HINT, STRONG, TEXT, fitted, label
from bedroll.core.pdf.printout import PAPERS
from bedroll.core.sheet import ROOM_FOR_NOTES

EDGE = 23.0
"""Where the border starts, about 8 mm from the edge of the paper."""
MARGIN = 37.0
GUTTER = 14.0

_FOOT = 12.0
_SMALL = 7.5


class PageTemplate(NamedTuple):
    """Paper of one size in one game's design."""

    design: Design
    game_title: str
    page_width: float
    page_height: float

    @classmethod
    def of(cls, game_id: str, paper: str, *, landscape: bool = False) -> "PageTemplate":
        size = sorted(PAPERS[paper], reverse=landscape)
        return cls(game(game_id).printing().design, GAMES[game_id].title, *size)

    @property
    def width(self) -> float:
        """Inside the margins."""
        return self.page_width - 2 * MARGIN

    @property
    def height(self) -> float:
        return self.page_height - 2 * MARGIN - _FOOT + 3

    def column_width(self, count: int) -> float:
        return round((self.width - GUTTER * (count - 1)) / count, 2)

    def columns(self, head: Drawing, count: int) -> list[Column]:
        """Empty columns for the rest of a page under `head`."""
        width, height = self.column_width(count), self.height - head.height
        return [Column(width, height, self.design) for _ in range(count)]

    def page(self, head: Drawing, columns: Iterable[Drawing] = ()) -> Drawing:
        page = Drawing(self.page_width, self.page_height)
        page.place(_border(self), EDGE, EDGE)
        page.place(head, MARGIN, MARGIN)
        for place, column in enumerate(columns):
            x = MARGIN + place * (column.width + GUTTER)
            page.place(column, x, MARGIN + head.height)
        return page

    def running_head(self, name: str, title: str) -> Drawing:
        """Whose page this is, and what kind of page."""
        head = Drawing(self.width)
        kind = label(title, self.design.title.sized(15))
        who = fitted(name, self.design.name.sized(15), self.width - kind.width - 20, 9, 70)
        baseline = max(kind.baseline, who.baseline) - 3
        head.place(who, 0, baseline - who.baseline)
        head.place(kind, self.width - kind.width, baseline - kind.baseline)
        head.add(self.design.divider(self.width))
        head.height += 4
        return head

    def pages(
        self, head: Drawing, queue: deque[PendingSection], count: int, *, ruled: bool = False
    ) -> list[Drawing]:
        """As many pages of `count` columns as `queue` needs, each under `head`.

        With `ruled`, the rest of the last one is room for notes.
        """
        pages = []
        while queue:
            columns = self.columns(head, count)
            for column in columns:
                column.fill(queue)
            if columns[0].empty:
                raise ValueError(f"A strip of {queue[0].section.id} is taller than a page.")
            for column in columns:
                if ruled and not queue and column.room > 4 * PENCIL and not column.ends_in_lines:
                    column.take(PendingSection(ROOM_FOR_NOTES, deque()))
            pages.append(self.page(head, map(Column.drawn, columns)))
        return pages

    def add_footer(self, page: Drawing, number: int, count: int, note: str = "") -> None:
        """`note` stands out, before the page number."""
        y = self.page_height - MARGIN - _FOOT + 9
        credit = f"{self.game_title} · printed by Bedroll · {long_date(date.today())}"
        page.place(label(credit, HINT.sized(_SMALL)), MARGIN + 5, y)
        x = self.page_width - MARGIN - 5
        for text, style in (f"Page {number} of {count}", TEXT), (note, STRONG):
            words = label(text, style.sized(_SMALL))
            page.place(words, x - words.width, y)
            x -= words.width + 10


@lru_cache(maxsize=16)
def _border(paper: PageTemplate) -> Drawing:
    return paper.design.border(paper.page_width - 2 * EDGE, paper.page_height - 2 * EDGE)
