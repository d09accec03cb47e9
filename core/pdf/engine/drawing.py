"""A piece of a page: measured, drawn once, and placed anywhere any number of times.

Lengths are points from the top left corner. Greys run from 0, black, to 1, white.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import cos, radians, sin
from typing import NamedTuple, TypeVar

from bedroll.core.pdf.engine.fonts import Glyph

T = TypeVar("T")

HAIR = 0.4
RULE = 0.6
"""The grey of lines to write on."""
TINT = 0.92
WHITE = 1.0

_ARC = 0.5523  # How far a cubic's handles reach to make a quarter circle.
_OPERATORS = {"M": ("m", 2), "L": ("l", 2), "C": ("c", 6)}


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
    """A grey JPEG, and its size in pixels."""

    name: str
    jpeg: bytes
    width: int
    height: int


class _Shared(str):
    """Operators that many pages repeat."""


class Drawing:
    def __init__(self, width: float, height: float = 0, baseline: float = 0) -> None:
        self.width, self.height, self.baseline = width, height, baseline
        self.operators: list[str] = []
        self.glyphs: list[frozenset[Glyph]] = []
        """Those of each line of text."""
        self.fields: list[tuple[FormField, float, float]] = []
        """Each with the place of its corner."""
        self.pictures: list[Picture] = []

    def place(self, other: "Drawing", x: float = 0, y: float = 0) -> None:
        """Draw `other` with its corner here, and grow down to hold it."""
        self.height = max(self.height, y + other.height)
        if other.operators and (x or y):
            self.operators += (_moved(x, y), *other.operators, "Q")
        else:
            self.operators += other.operators
        self.glyphs += other.glyphs
        self.pictures += other.pictures
        if other.fields:
            self.fields += [(field, left + x, top + y) for field, left, top in other.fields]

    def shared(self) -> "Drawing":
        """This drawing, which a file will hold only once however many pages show it."""
        self.operators = [_Shared("\n".join(self.operators))]
        return self

    def streams(self) -> Iterator[tuple[str, ...]]:
        """The operators in order, with those that pages share set apart from the rest."""
        return (tuple(some) for _, some in groupby(self.operators, type))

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

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        weight: float = HAIR,
        grey: float = 0,
        dash: str = "",
    ) -> None:
        self.operators.append(
            f"q {weight:.2f} w {grey} G [{dash}] 0 d {x1:.2f} {-y1:.2f} m {x2:.2f} {-y2:.2f} l S Q"
        )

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
        paint = "S" if fill is None else f"{'B' if weight else 'f'}*"
        self.operators.append(
            f"q {along * flip:.4f} {-across:.4f} {-across * flip:.4f} {-along:.4f} "
            f"{x:.2f} {-y:.2f} cm {weight / scale:.2f} w {grey} G {fill or 0} g 1 j 1 J "
            f"{_path_operators(outline)} {paint} Q"
        )

    def picture(self, picture: Picture, x: float, y: float, width: float, height: float) -> None:
        self.pictures.append(picture)
        self.operators.append(
            f"q {width:.2f} 0 0 {height:.2f} {x:.2f} {-y - height:.2f} cm /{picture.name} Do Q"
        )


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


@lru_cache(maxsize=4000)
def _moved(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.2f} {-y:.2f} cm"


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


@lru_cache(maxsize=2000)
def _path_operators(outline: str) -> str:
    operators = []
    for command, arguments in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
        if command == "Z":
            operators.append("h")
            continue
        operator, count = _OPERATORS[command]
        numbers = arguments.split()
        for start in range(0, len(numbers), count):
            operators += (*numbers[start : start + count], operator)
    return " ".join(operators)
