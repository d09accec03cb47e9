"""The pictures on a Beasts & Barrows sheet: a wolf, a barrow, standing stones and knots."""

from functools import cache
from math import cos, pi, sin

from bedroll.core.pdf.engine.drawing import TINT, WHITE, Drawing

# Each picture stands on y = 0.
_WOLF = (
    "M-9 0 C-16 .5 -24 0 -29 -4 C-31 -6 -32 -9 -31 -12 C-28 -7 -22 -5 -16 -6 "
    "C-17 -14 -13 -21 -7 -27 C-4 -30 -3 -33 -3 -36 L-5.5 -35.5 -2.5 -40 -4.5 -40 -1.5 -43.5 "
    "-7 -45.5 -.5 -48 -2.5 -50.5 3.5 -50.5 C5 -52 7 -52.5 8.5 -53.5 L14 -60 15.8 -58.4 "
    "13.2 -52.6 17.6 -55.6 18 -54 C16 -51 14.5 -49 14 -46 C14 -43 15.5 -40 15.5 -36 "
    "L14.2 -37 C15.2 -34 15 -31 14 -28 L13.2 -29.5 C13 -26 12 -24 11.2 -22 L11 -4 "
    "C13.5 -3.5 14.5 -2 14.5 0 L7.4 0 5.6 -17 C4 -15 2 -13.5 .5 -13 C1.5 -9 0 -5.5 -2 -3.6 "
    "C2 -3.8 4 -2.4 4 0 Z"
)
_PINE = (
    "M-.8 0 L-.8 -3 -7 -2.5 -3 -8 -5.6 -7.6 -2 -13 -4 -12.6 -1.2 -17.4 -2.4 -17.2 0 -23 "
    "2.4 -17.2 1.2 -17.4 4 -12.6 2 -13 5.6 -7.6 3 -8 7 -2.5 .8 -3 .8 0 Z"
)
_MOUND = "M-52 0 C-36 -3 -28 -30 0 -30 C28 -30 36 -3 52 0"
_MOUND_SHADE = (
    "M14 -25 C19 -22 22 -19 25 -15 M19 -17 C22 -14 24 -11 27 -8 M25 -19 C30 -13 34 -7 40 -4 "
    "M19 -9 L23 -4 M29 -5 L32 -2.5 M-22 -14 L-23.5 -17 M-20.5 -14 L-20.5 -18 M-19 -14 "
    "L-17.5 -17 M-31 -4 L-32.5 -7 M-29.5 -4 L-29.5 -8 M-28 -4 L-26.5 -7"
)
_DOORWAY = "M-6 0 L-5 -15 5 -15 6 0 Z"
_DOOR_POST = "M5 0 L4.4 -14.5 9.4 -14.5 C10.6 -10 11.4 -5 11.2 0 Z"
_CAPSTONE = "M-13 -14.4 C-14 -17 -12.5 -19.6 -9 -20.4 C-2 -22 6 -21.6 11.6 -19.6 L13.4 -14.6 Z"
_MENHIR = "M-4 0 C-4.8 -6 -4.2 -12 -2.4 -16.4 L1.2 -18 C3.6 -13 4.6 -7 4.2 0 Z"
_MENHIR_SHADE = "M1.6 -13 C2.4 -9 2.6 -6 2.4 -2.5 M.4 -7 L.6 -2.5"
_CRESCENT = "M2 -7 C-8 -8 -10 6 0 7 C3 7.2 5.4 5.8 6.6 3.8 C-1 6 -4.5 -3 2 -7 Z"
_STAR = "M0 -3 C.3 -.8 .8 -.3 3 0 C.8 .3 .3 .8 0 3 C-.3 .8 -.8 .3 -3 0 C-.8 -.3 -.3 -.8 0 -3 Z"
_CROW = (
    "M-5 -1 C-3 -2.6 -1.4 -2 0 0 C1.4 -2.6 3.4 -3.2 5.4 -2.2 "
    "C3 -2 1.4 -.8 0 1.2 C-1.4 -.6 -3 -1.4 -5 -1 Z"
)

STONE = (
    "M-25 0 C-27 -12 -26 -26 -22 -35 C-19 -42 -10 -45.5 1 -45.5 C11 -45.5 19 -42 22.5 -34 "
    "C26 -24 27 -12 25.5 0 Z"
)
STONE_SHADE = (
    "M19.5 -31 C22.4 -22 23 -12 22.2 -3.5 M19.4 -17 C19.8 -12 19.8 -8 19.4 -3.5 M-22.4 -9 L-22 -3.5"
)
GRASS = "M-2 0 L-4 -3.6 M0 0 L-.2 -5 M2 0 L3.6 -3.2"
LEAF = "M0 0 C2 -2.6 6 -2.6 9 0 C6 2.6 2 2.6 0 0 Z"


@cache
def spiral(radius: float) -> str:
    """A coil like those carved on passage graves. It leaves to the left from its lowest point."""
    steps = 54
    turns = [(step / steps, pi / 2 - 4.5 * pi * step / steps) for step in range(steps + 1)]
    points = (
        f"{radius * (1 - 0.92 * part) * cos(angle):.2f} "
        f"{radius * ((1 - 0.92 * part) * sin(angle) - 1):.2f}"
        for part, angle in turns
    )
    return f"M0 0 L{' '.join(points)}"


@cache
def knot() -> Drawing:
    """Two links woven through each other, about their middle."""
    link = "M-6 -2.6 L6 -2.6 C9.6 -2.6 9.6 2.6 6 2.6 L-6 2.6 C-9.6 2.6 -9.6 -2.6 -6 -2.6 Z"
    crossings = "M-4.4 -2.6 L-.8 -2.6 M.8 2.6 L4.4 2.6"
    woven = Drawing(0)
    woven.circle(0, 0, 8.5, 0, WHITE)
    for outline, turn in (link, 45), (link, 135):
        woven.path(outline, weight=2.9, turn=turn, scale=0.85, grey=WHITE)
        woven.path(outline, weight=1.3, turn=turn, scale=0.85)
    woven.path(
        "M-2.9 -2.6 L-2.3 -2.6 M2.3 2.6 L2.9 2.6", weight=2.9, turn=45, scale=0.85, grey=WHITE
    )
    woven.path(crossings, weight=1.3, turn=45, scale=0.85)
    return woven


def _barrow(picture: Drawing, x: float, y: float, scale: float = 1) -> None:
    picture.path(_MOUND, x, y, 0.9, TINT, scale=scale)
    picture.path(_MOUND_SHADE, x, y, 0.45, scale=scale)
    picture.path(_DOORWAY, x, y, 0, 0, scale=scale)
    for mirror in (False, True):
        picture.path(_DOOR_POST, x, y, 0.7, WHITE, scale=scale, mirror=mirror)
    picture.path(_CAPSTONE, x, y, 0.7, WHITE, scale=scale)


def _menhir(picture: Drawing, x: float, y: float, scale: float, turn: float = 0) -> None:
    picture.path(_MENHIR, x, y, 0.7, WHITE, scale=scale, turn=turn)
    picture.path(_MENHIR_SHADE, x, y, 0.4, scale=scale, turn=turn)


@cache
def lone_barrow() -> Drawing:
    scene = Drawing(104, 24)
    _barrow(scene, 52, 23, 0.7)
    _menhir(scene, 14, 23, 0.75, -3)
    _menhir(scene, 91, 23, 0.6, 4)
    scene.line(0, 23, 104, 23, 0.8)
    return scene


@cache
def moor(width: float) -> Drawing:
    """Beasts on the left and barrows on the right, with room for the title between them."""
    ground = 40.0
    scene = Drawing(width, ground)
    scene.circle(78, ground - 24, 16.5, 0.6, WHITE)
    scene.path("M-48 0 C-30 -1 -24 -6 -10 -6 L12 -6 C24 -6 28 -1 46 0 Z", 72, ground, 0, 0)
    scene.path(_WOLF, 75, ground - 5.5, 0, 0, scale=0.53)
    for x, size in (8.0, 1.15), (21, 1.55), (34, 0.95), (116, 0.95), (127, 0.65):
        scene.path(_PINE, x, ground, 0, 0, scale=size)
    _barrow(scene, width - 70, ground)
    for x, size, turn in (128, 0.7, -4), (115, 1.05, 2), (22, 1.25, -2), (8, 0.85, 5):
        _menhir(scene, width - x, ground, size, turn)
    scene.path(_CRESCENT, width - 34, 7, 0, 0, scale=0.8)
    for x, y, size in (44, 8, 0.9), (106, 6, 0.7), (width - 14, 7, 0.8), (width - 50, 3, 0.55):
        scene.path(_STAR, x, y, 0, 0, scale=size)
    for x, y, size in (width - 104, 8, 0.9), (width - 117, 13, 0.65):
        scene.path(_CROW, x, y, 0, 0, scale=size)
    scene.line(0, ground, width, ground, 1.1)
    return scene
