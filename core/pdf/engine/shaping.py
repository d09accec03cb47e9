"""Words into positioned glyphs, each in the first font that has it."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from reportlab.pdfbase.ttfonts import ShapeData

from bedroll.core.pdf.engine.fonts import Face, Font, face_for, font
from bedroll.core.pdf.engine.segments import is_plain, letters, without_invisible

_FEATURES = {"liga": False}  # Ligatures would hide letters from a search.
_LAST_COPIABLE = "\uffff"  # reportlab tells readers the wrong text for any character past this.


class Glyph(NamedTuple):
    id: int
    x: int
    rise: int


class Run(NamedTuple):
    """Glyphs of one font, from left to right. Lengths are in thousandths of the type size.

    reportlab draws a character with its usual glyph. A run that needs others, as joined and stacked
    letters do, is drawn from `outlines`, and its text lies unseen under them for search and copy.
    """

    font: Font
    text: str
    spacing: tuple[ShapeData, ...]
    """Of each character, unless the run has outlines."""
    outlines: tuple[Glyph, ...]
    width: int
    above: int
    below: int
    missing: str
    """The characters that no font has."""


@lru_cache(maxsize=30_000)
def shape(text: str, face: Face, backwards: bool = False) -> tuple[Run, ...]:
    """`text`, which reads in one direction, as runs from left to right."""
    first = font(face[0])
    if is_plain(text) and first.characters.issuperset(text):
        return (_run(text, first, backwards, measure=not text.isascii()),)
    runs = [_run(part, used, backwards, measure=True) for used, part in _by_font(text, face)]
    return tuple(reversed(runs) if backwards else runs)


def _by_font(text: str, face: Face) -> list[tuple[Font, str]]:
    """A word keeps to one font if it can, so that one rare letter doesn't stand out."""
    parts = letters(text)
    alphabetic = "".join(filter(str.isalpha, text))
    # The fallback fonts have Latin letters too, but those must match the rest of the page.
    main_fonts = tuple(file for file in face if not file.startswith(("fallback/", "scripts/")))
    word_font = _font_with(alphabetic, main_fonts)
    chosen = []
    for letter in parts:
        if (
            word_font
            and letter[0].isalpha()
            and word_font.characters.issuperset(without_invisible(letter))
        ):
            chosen.append(word_font)
        else:
            tried = face_for(without_invisible(letter)[-1:] or letter[0], face_for(letter[0], face))
            found = _font_with(without_invisible(letter), tried) or _font_with(letter[0], tried)
            chosen.append(found or font(face[0]))
    pairs = groupby(zip(chosen, parts, strict=True), key=lambda pair: pair[0])
    return [(used, "".join(letter for _, letter in group)) for used, group in pairs]


def _font_with(characters: str, face: Face) -> Font | None:
    fonts = (font(file) for file in face)
    return next((one for one in fonts if one.characters.issuperset(characters)), None)


def _run(text: str, used: Font, backwards: bool, *, measure: bool) -> Run:
    text = text.replace("\xa0", " ")
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(used.shaper, buffer, _FEATURES)
    ids = [info.codepoint for info in buffer.glyph_infos]

    glyphs: list[Glyph] = []
    spacing: list[ShapeData] = []
    width = above = below = 0
    for id, at in zip(ids, buffer.glyph_positions or (), strict=True):
        across, rise, advance, _ = at.position
        glyphs.append(Glyph(id, width + across, rise))
        spacing.append(ShapeData(0, advance, 0, across, 0, used.shaper.get_glyph_h_advance(id)))
        width += advance
        if measure and (ink := used.shaper.get_glyph_extents(id)):
            above = max(above, ink.y_bearing + rise)
            below = max(below, -(ink.y_bearing + ink.height + rise))

    shown = without_invisible(text)[:: -1 if backwards else 1]
    copiable = "".join(one for one in shown if one in used.characters and one <= _LAST_COPIABLE)
    usual = [used.shaper.get_nominal_glyph(ord(one)) for one in copiable]
    if ids == usual and not any(glyph.rise for glyph in glyphs):
        return Run(used, copiable, tuple(spacing), (), width, above, below, missing="")
    missing = "".join(set(shown) - used.characters) if 0 in ids else ""
    return Run(used, copiable, (), tuple(glyphs), width, above, below, missing)
