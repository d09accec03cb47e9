"""A piece of a page: measured, drawn once, and placed anywhere any number of times.

Lengths are points from the top left corner. Greys run from 0, black, to 1, white.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple, TypeVar

from bedroll.core.pdf.engine.shaping import Run

T = TypeVar("T")

HAIR = 0.4
RULE = 0.6
"""The grey of lines to write on."""
TINT = 0.92
WHITE = 1.0

_ARC = 0.5523  # How far a cubic's handles reach to make a quarter circle.
_SHAPE_COST = 8


class FormField(NamedTuple):
    """Something that changes in play: a form field on a fillable sheet, and `look` on any other."""

    label: str
    value: str | bool
    look: "Drawing"
    centred: bool = False
    key: str = ""
    """What one of a series is read back as, then `/` and any subject. Others go by their label."""
    unit: str = ""
    """What the tooltip counts it as: a line, a box or a row."""
    section: str = ""
    section_title: str = ""


class Picture(NamedTuple):
    """A JPEG, and its size in pixels."""

    jpeg: bytes
    width: int
    height: int


class Image(NamedTuple):
    """A picture at a size in points."""

    picture: Picture
    width: float
    height: float


class Rule(NamedTuple):
    """A straight line, by how far it goes."""

    across: float
    down: float
    weight: float
    grey: float
    dash: tuple[float, ...]


class Shape(NamedTuple):
    outline: str
    """An SVG path of M, L, C and Z."""
    matrix: tuple[float, float, float, float]
    """From the outline's own axes to the page's, where y goes up."""
    weight: float
    grey: float
    fill: float | None


class TextLine(NamedTuple):
    """Text from the start of its baseline."""

    runs: tuple[tuple[Run, float, float], ...]
    """Each with its size and its grey."""


class Drawing:
    """Once it is placed in another, a drawing must not change."""

    def __init__(self, width: float, height: float = 0, baseline: float = 0) -> None:
        self.width = width
        self.height = height
        self.baseline = baseline
        self.parts: list[tuple[Drawing | TextLine | Rule | Shape | Image, float, float]] = []
        """In the order in which they are painted, each with its place."""
        self.fields: list[tuple[FormField, float, float]] = []
        """Each with the place of its corner."""
        self.cost = 0
        """About how much work it is to paint, where a letter is 1."""

    def place(self, other: "Drawing", x: float = 0, y: float = 0) -> None:
        """Draw `other` with its corner here, and grow down to hold it."""
        self.height = max(self.height, y + other.height)
        if other.parts:
            self.parts.append((other, x, y))
            self.cost += other.cost
        if other.fields:
            self.fields += [(field, left + x, top + y) for field, left, top in other.fields]

    def in_section(self, section: str, title: str) -> None:
        """Name this drawing's fields as being in a section."""
        self.fields = [
            (field._replace(section=section, section_title=title), x, y)
            for field, x, y in self.fields
        ]

    def flatten_fields(self) -> None:
        """Draw each field as it looks, in place of the field."""
        fields, self.fields = self.fields, []
        for field, x, y in fields:
            self.place(field.look, x, y)

    def centre(self, other: "Drawing", x: float, y: float) -> None:
        """Draw `other` with its middle here."""
        self.place(other, x - other.width / 2, y - other.height / 2)

    def add(self, other: "Drawing", gap: float = 0, x: float = 0) -> None:
        """Draw `other` below all that is here."""
        self.place(other, x, self.height + gap)

    def text(self, line: TextLine, x: float, baseline: float) -> None:
        self.parts.append((line, x, baseline))
        self.cost += _SHAPE_COST + sum(len(run.text) for run, _, _ in line.runs)

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        weight: float = HAIR,
        grey: float = 0,
        dash: tuple[float, ...] = (),
    ) -> None:
        self.parts.append((Rule(x2 - x1, y2 - y1, weight, grey, dash), x1, y1))
        self.cost += _SHAPE_COST

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        weight: float = HAIR,
        fill: float | None = None,
        radius: float = 0,
        grey: float = 0,
    ) -> None:
        self.path(_rounded(width, height, radius), x, y, weight, fill, grey=grey)

    def circle(
        self, x: float, y: float, radius: float, weight: float = HAIR, fill: float | None = None
    ) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, weight, fill, radius)

    def path(
        self,
        outline: str,
        x: float = 0,
        y: float = 0,
        weight: float = HAIR,
        fill: float | None = None,
        *,
        scale: float = 1,
        turn: float = 0,
        mirror: bool = False,
        grey: float = 0,
    ) -> None:
        """Draw an SVG path of M, L, C and Z, turned clockwise in degrees about its own origin."""
        along, across = scale * cos(radians(turn)), scale * sin(radians(turn))
        flip = -1 if mirror else 1
        matrix = (along * flip, -across, -across * flip, -along)
        self.parts.append((Shape(outline, matrix, weight / scale, grey, fill), x, y))
        self.cost += _SHAPE_COST + len(outline) // 20

    def picture(self, picture: Picture, x: float, y: float, width: float, height: float) -> None:
        self.parts.append((Image(picture, width, height), x, y))


def stacked(parts: Iterable[Drawing], gap: float = 0) -> Drawing:
    """The parts one below the other, with the baseline of the first."""
    whole = Drawing(0)
    for place, part in enumerate(parts):
        whole.width = max(whole.width, part.width)
        whole.baseline = whole.baseline if place else part.baseline
        whole.add(part, gap if place else 0)
    return whole


def divided(width: float, shares: Sequence[float], gap: float) -> Iterator[tuple[float, float]]:
    """Where each share of a width starts, and how wide it is."""
    unit, x = (width - gap * (len(shares) - 1)) / sum(shares), 0.0
    for share in shares:
        yield x, round(unit * share, 2)
        x += unit * share + gap


def spread(items: Sequence[T], width: float, draw: Callable[[T, float], Drawing]) -> Drawing:
    """The items side by side, each drawn in an equal share of the width."""
    row, each = Drawing(width), round(width / len(items), 2)
    for place, item in enumerate(items):
        row.place(draw(item, each), place * each)
    return row


@lru_cache(maxsize=200)
def _rounded(width: float, height: float, radius: float) -> str:
    if not radius:
        return f"M0 0 L{width:.2f} 0 {width:.2f} {height:.2f} 0 {height:.2f} Z"
    w, h, r, k = width, height, radius, radius * (1 - _ARC)
    corners = (
        (w - r, 0, w - k, 0, w, k, w, r),
        (w, h - r, w, h - k, w - k, h, w - r, h),
        (r, h, k, h, 0, h - k, 0, h - r),
        (0, r, 0, k, k, 0, r, 0),
    )
    return cornered(r, corners)


def cornered(start: float, corners: Iterable[Sequence[float]]) -> str:
    """An outline from `start` on its top edge. Each corner is a side's end, then a cubic curve."""
    side = "L{:.2f} {:.2f} C{:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f}"
    return f"M{start:.2f} 0 {' '.join(side.format(*corner) for corner in corners)} Z"
