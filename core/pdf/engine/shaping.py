"""Words into positioned glyphs, each in the first font that has it."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from bedroll.core.pdf.engine.fonts import STAND_INS, Face, Font, Glyph, face_for, font
from bedroll.core.pdf.engine.segments import is_plain, letters, without_invisible

# Lining figures sit level in boxes and tables. Ligatures would hide letters from a search.
_FEATURES = {"lnum": True, "liga": False}
_STAND_INS = str.maketrans(STAND_INS)
_NO_TEXT = "\u200b"


class Run(NamedTuple):
    """Glyphs of one font, from left to right. Lengths are in thousandths of the type size."""

    font: Font
    shown: tuple[tuple[int, str], ...]
    """The contents of PDF `TJ` arrays, each with its rise above the baseline."""
    width: int
    above: int
    below: int
    glyphs: frozenset[Glyph]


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
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text.translate(_STAND_INS))])
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(used.shaper, buffer, _FEATURES)
    infos = buffer.glyph_infos
    texts = _texts(text, [info.cluster for info in infos], backwards)
    glyphs = [*map(used.glyph, [info.codepoint for info in infos], texts)]

    shown: list[tuple[int, str]] = []
    codes = ""
    width = lag = rise = above = below = 0
    for glyph, at in zip(glyphs, buffer.glyph_positions or (), strict=True):
        across, up, advance, _ = at.position
        if codes and up != rise:
            shown.append((rise, codes))
            codes = ""
        codes += f"{-lag - across}{glyph.shown}" if lag + across else glyph.shown
        rise, lag = up, advance - across - glyph.width
        width += advance
        if measure and (ink := used.shaper.get_glyph_extents(glyph.id)):
            above = max(above, ink.y_bearing + rise)
            below = max(below, -(ink.y_bearing + ink.height + rise))
    if codes:
        shown.append((rise, f"{codes}{-lag} " if lag else codes))
    return Run(used, tuple(shown), width, above, below, frozenset(glyphs))


def _texts(text: str, clusters: list[int], backwards: bool) -> list[str]:
    """What each glyph stands for. The first glyph of a cluster takes all of its text."""
    if clusters == list(range(len(text))):
        return list(text)
    starts = sorted(set(clusters))
    ends = [*starts[1:], len(text)]
    unclaimed = {start: text[start:end] for start, end in zip(starts, ends, strict=False)}
    order = -1 if backwards else 1
    return [unclaimed.pop(cluster, _NO_TEXT) for cluster in clusters[::order]][::order]


def unprintable(glyphs: set[Glyph]) -> str:
    """The characters among these that no font has, in order."""
    lacking = {
        character for glyph in glyphs if not glyph.id for character in without_invisible(glyph.text)
    }
    return "".join(sorted(lacking))
