"""The pictures on a Brigand sheet: blades, coins and shields."""

from functools import cache
from math import cos, sin, tau

from bedroll.core.pdf.engine.drawing import WHITE, Drawing, cornered
from bedroll.core.pdf.engine.marks import die

# The sabre points right from its guard, which is at the origin.
_BLADE = "M0 -2.3 C20 -2 42 -3 58 -8.6 L66 -12 C63 -6.6 58 -3.4 52 -1.6 C36 2.6 18 2.6 0 2.3 Z"
_FULLER = "M4 -.5 C20 -.3 38 -1 52 -4.8"
_GUARD = "M-1.4 -7 C-1.4 -9 1.8 -9.4 1.6 -7 L1.2 6 C1 9 -1.2 9 -1.4 6 Z"
_KNUCKLE_BOW = "M0 7 C-4 10.6 -13 9.4 -15.6 2.6"
_GRIP = "M-1.4 -1.9 L-13 -1.5 C-17.6 -2.4 -18.4 3.6 -14.4 3.4 L-12.6 1.9 -1.4 1.9 Z"
_BINDING = "M-4 -1.4 L-5 1.4 M-7 -1.3 L-8 1.4 M-10 -1.2 L-11 1.4"

HILT = (
    "M0 0 C0 -2.4 3.4 -2.4 3.6 -.9 L9.4 -.9 9.4 -3.4 C9 -5 11.6 -5 11.2 -3.4 L11.2 3.4 "
    "C11.6 5 9 5 9.4 3.4 L9.4 .9 3.6 .9 C3.4 2.4 0 2.4 0 0 Z"
)
LOZENGE = "M0 -3 L3 0 0 3 -3 0 Z"


def _sabre(picture: Drawing, x: float, y: float, scale: float, *, mirror: bool) -> None:
    def draw(outline: str, weight: float, fill: float | None = None, grey: float = 0) -> None:
        picture.path(outline, x, y, weight, fill, scale=scale, turn=-27, mirror=mirror, grey=grey)

    draw(_BLADE, 0.8, WHITE)
    draw(_FULLER, 0.4)
    draw(_KNUCKLE_BOW, 1.2 * scale)
    draw(_GRIP, 0.3, 0)
    draw(_BINDING, 0.45, grey=WHITE)
    draw(_GUARD, 0.3, 0)


@cache
def crossed_sabres(scale: float) -> Drawing:
    """Two sabres behind a die that shows the 1 that every brigand hopes for."""
    arms = Drawing(76 * scale, 55 * scale)
    for mirror in (False, True):
        _sabre(arms, (38 + (21 if mirror else -21)) * scale, 41 * scale, scale, mirror=mirror)
    size = 17 * scale
    arms.box(
        arms.width / 2 - size / 2 - 1.2,
        27 * scale - size / 2 - 1.2,
        size + 2.4,
        size + 2.4,
        0,
        WHITE,
        size / 4,
    )
    arms.centre(die(1, size, solid=True), arms.width / 2, 27 * scale)
    return arms


@cache
def coin(radius: float) -> Drawing:
    """A coin of the Gold Road, with a milled edge."""
    face = Drawing(2 * radius, 2 * radius)
    face.circle(radius, radius, radius - 0.5, 1.1)
    face.circle(radius, radius, radius - 4.2, 0.5)
    angles = (tau * notch / 48 for notch in range(48))
    milling = " ".join(
        f"M{(radius - 1) * cos(a):.2f} {(radius - 1) * sin(a):.2f} "
        f"L{(radius - 2.9) * cos(a):.2f} {(radius - 2.9) * sin(a):.2f}"
        for a in angles
    )
    face.path(milling, radius, radius, 0.5)
    return face


def shield(width: float, height: float) -> str:
    """An outline whose top middle is at the origin."""
    w, h = width / 2, height
    return (
        f"M0 0 C{w * 0.3:.2f} 3 {w * 0.7:.2f} 3.4 {w:.2f} 2.4 L{w:.2f} {h * 0.48:.2f} "
        f"C{w:.2f} {h * 0.76:.2f} {w * 0.5:.2f} {h * 0.9:.2f} 0 {h:.2f} "
        f"C{-w * 0.5:.2f} {h * 0.9:.2f} {-w:.2f} {h * 0.76:.2f} {-w:.2f} {h * 0.48:.2f} "
        f"L{-w:.2f} 2.4 C{-w * 0.7:.2f} 3.4 {-w * 0.3:.2f} 3 0 0 Z"
    )


def notched(width: float, height: float, notch: float) -> str:
    """A rectangle with a bite out of each corner, like a notice nailed to a post."""
    w, h, n, k = round(width, 2), round(height, 2), notch, round(notch * 0.55, 2)
    corners = (
        (w - n, 0, w - n, k, w - k, n, w, n),
        (w, h - n, w - k, h - n, w - n, h - k, w - n, h),
        (n, h, n, h - k, k, h - n, 0, h - n),
        (0, n, k, n, n, k, n, 0),
    )
    return cornered(n, corners)
