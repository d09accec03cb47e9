"""Fonts, icons and sizes. All sizes follow the text-size setting through `px`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic_core import from_json
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QStaticText
from PySide6.QtWidgets import QApplication

from bedroll import resources

Role = Literal[
    "body", "strong", "small", "small_strong", "caption", "heading", "subtitle", "title",
    "display", "figure", "number", "huge",
]  # fmt: skip
"""The last three are for numbers: the serif's 1 is too like an I."""

_SANS, _SERIF, _CAPS = "Source Sans 3", "Alegreya", "Alegreya SC"
_FILES = ("SourceSans3-Regular", "SourceSans3-SemiBold", "Alegreya-Bold", "AlegreyaSC-Bold")
_ROLES: dict[Role, tuple[str, int, int]] = {
    "body": (_SANS, 14, 400),
    "strong": (_SANS, 14, 600),
    "small": (_SANS, 12, 400),
    "small_strong": (_SANS, 12, 600),
    "caption": (_SANS, 11, 600),
    "heading": (_CAPS, 16, 700),
    "subtitle": (_SERIF, 20, 700),
    "title": (_SERIF, 27, 700),
    "display": (_SERIF, 38, 700),
    "figure": (_SANS, 19, 600),
    "number": (_SANS, 24, 600),
    "huge": (_SANS, 36, 600),
}

_scale = 1.0
_remembered = lru_cache(maxsize=4096)


def set_scale(scale: float) -> None:
    global _scale
    _scale = scale
    measures = text_width, text_height, _whole_line, shaped_line, shaped_icon
    for cached in (px, font, metrics, icon_font, *measures):
        cached.cache_clear()


@lru_cache(maxsize=1024)
def px(size: float) -> int:
    return round(size * _scale)


@cache
def font(role: Role) -> QFont:
    family, size, weight = _ROLES[role]
    made = QFont(family)
    made.setPixelSize(px(size))
    made.setWeight(QFont.Weight(weight))
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if role == "caption":
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.7)
    return made


@cache
def metrics(role: Role) -> QFontMetrics:
    return QFontMetrics(font(role))


@_remembered
def text_width(words: str, role: Role = "body") -> int:
    return round(_whole_line(words, role).width) + 1 if words else 0


@_remembered
def text_height(words: str, width: int, role: Role = "body") -> int:
    """The height of `words` when wrapped."""
    load_fallback_fonts(words)
    return metrics(role).boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, words).height()


class ShapedText(NamedTuple):
    """Text that is shaped once, which then draws three times as fast."""

    glyphs: QStaticText
    width: float
    height: float


def _shaped(words: str, face: QFont) -> ShapedText:
    glyphs = QStaticText(words)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.prepare(font=face)
    size = glyphs.size()
    return ShapedText(glyphs, size.width(), size.height())


@_remembered
def _whole_line(words: str, role: Role) -> ShapedText:
    load_fallback_fonts(words)
    return _shaped(words[:500].replace("\n", " "), font(role))


@_remembered
def shaped_line(words: str, width: int, role: Role) -> ShapedText:
    """`words` on one line, cut with an ellipsis if they are wider than `width`."""
    line = _whole_line(words, role)
    if line.width <= width:
        return line
    cut = metrics(role).elidedText(line.glyphs.text(), Qt.TextElideMode.ElideRight, width)
    return _shaped(cut, font(role))


@cache
def shaped_icon(name: str, size: int) -> ShapedText:
    return _shaped(glyph(name), icon_font(size))._replace(height=px(size))


@cache
def icon_font(size: int) -> QFont:
    made = QFont("lucide")
    made.setWeight(QFont.Weight.Normal)  # or a bold widget would embolden its icons
    made.setPixelSize(px(size))
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def glyph(icon: str) -> str:
    """The character that draws a Lucide icon in `icon_font`."""
    return chr(_codepoints()[icon])


@cache
def _codepoints() -> dict[str, int]:
    found: dict[str, int] = from_json((resources.FOLDER / "icons" / "lucide.json").read_bytes())
    return found


@cache
def load_fonts() -> None:
    for name in _FILES:
        _load(resources.FOLDER / "fonts" / f"{name}.ttf")
    _load(resources.FOLDER / "icons" / "lucide.ttf")


def load_fallback_fonts(text: str) -> None:
    """Load the fonts for other scripts, which are large, once some text needs them."""
    # The main fonts have Latin, Greek, Cyrillic, and the punctuation and signs up to U+2600.
    if not text.isascii() and any("\u0530" <= c < "\u1e00" or c >= "\u2600" for c in set(text)):
        _load_other_scripts()


@cache
def _load_other_scripts() -> None:
    """All at once: Qt refreshes a `QFont` that is in use only the first time fonts are added."""
    for folder in "fallback", "scripts":
        for path in sorted((resources.FOLDER / "fonts" / folder).glob("*.tt[fc]")):
            _load(path)
    # Word's bullets belong to no script, so another private-use font could be tried first.
    for family in _SANS, _SERIF, _CAPS:
        QFont.insertSubstitution(family, "Bedroll Bullets")
    # Text that was laid out a moment ago refers to glyphs of whatever font stood in.
    for widget in QApplication.allWidgets():
        QApplication.sendEvent(widget, QEvent(QEvent.Type.FontChange))


def _load(path: Path) -> None:
    QFontDatabase.addApplicationFont(str(path))
