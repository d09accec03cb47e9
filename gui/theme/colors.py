"""The two color schemes. Widgets name a tone and look it up when they paint."""

from functools import cache
from typing import Literal

from PySide6.QtGui import QColor, QPalette, QPen

Tone = Literal[
    "page", "card", "sunken", "line", "edge", "ink", "muted",
    "accent", "accent_soft", "on_accent",
    "good", "good_soft", "warn", "warn_soft", "bad", "bad_soft",
    "side", "side_raised", "side_ink", "side_muted", "brass", "moss", "wine",
]  # fmt: skip

# Each tone in the light scheme, then in the dark one.
TONES: dict[Tone, tuple[str, str]] = {
    "page": ("#f1eadb", "#1a1816"),
    "card": ("#fffcf5", "#262320"),
    "sunken": ("#f4eee1", "#1f1c1a"),
    "line": ("#ddd2bc", "#3d3832"),
    "edge": ("#8f836c", "#81786b"),
    "ink": ("#2a231b", "#efe7d8"),
    "muted": ("#675c4b", "#b0a693"),
    "accent": ("#1d5c68", "#7cc4cf"),
    "accent_soft": ("#dfecea", "#21383c"),
    "on_accent": ("#fffcf5", "#14201f"),
    "good": ("#2f6a31", "#93ca88"),
    "good_soft": ("#e3efd8", "#263522"),
    "warn": ("#84560a", "#e6b85c"),
    "warn_soft": ("#f9ebc7", "#3b3019"),
    "bad": ("#a32c24", "#f29488"),
    "bad_soft": ("#f8e1da", "#412522"),
    # The sidebar and the games' banners are dark in both schemes.
    "side": ("#29231e", "#121110"),
    "side_raised": ("#443a30", "#302b26"),
    "side_ink": ("#f7efdf", "#f2eadb"),
    "side_muted": ("#d3c7b1", "#c6bba6"),
    "brass": ("#e2bd72", "#dcb76c"),
    "moss": ("#33492f", "#283a26"),
    "wine": ("#612523", "#4c201f"),
}

SOFT: dict[Tone, Tone] = {
    "accent": "accent_soft",
    "good": "good_soft",
    "warn": "warn_soft",
    "bad": "bad_soft",
}
"""The background that goes behind each colored text."""

_dark = False


def set_dark(dark: bool) -> None:
    global _dark
    _dark = dark
    for cached in (color, pen, text_palette):
        cached.cache_clear()


@cache
def color(tone: Tone, opacity: float = 1.0) -> QColor:
    found = QColor(TONES[tone][_dark])
    found.setAlphaF(opacity)
    return found


@cache
def pen(tone: Tone, width: float) -> QPen:
    return QPen(color(tone), width)


@cache
def text_palette(ink: Tone, hint: Tone = "muted") -> QPalette:
    """For a label or a field, whose text Qt draws on a ground that we paint."""
    palette, role = QPalette(), QPalette.ColorRole
    palette.setColor(role.WindowText, color(ink))
    palette.setColor(role.Text, color(ink))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Text, color(hint))
    palette.setColor(role.PlaceholderText, color(hint))
    palette.setColor(role.Base, color(ink, 0))
    return palette
