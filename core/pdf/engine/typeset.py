"""Text into lines. All text comes through here, and none of it is ever read as markup."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from bedroll.core.pdf.engine.bidi_levels import directions
from bedroll.core.pdf.engine.drawing import Drawing, TextLine, stacked
from bedroll.core.pdf.engine.fonts import BOLD, ITALIC, REGULAR, Face
from bedroll.core.pdf.engine.segments import is_plain, letters, printable, words
from bedroll.core.pdf.engine.shaping import Run, shape

Align = Literal["left", "centre", "right", "start"]
"""`start` is left, or right for a paragraph that reads from the right."""

_LONGEST_SHAPED = 400  # Characters: more than any line holds.


class Style(NamedTuple):
    face: Face
    size: float = 9
    grey: float = 0
    leading: float = 1.22

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


TEXT = Style(REGULAR)
STRONG = Style(BOLD)
HINT = Style(ITALIC, grey=0.25)

Span = tuple[str, Style]


class _Piece(NamedTuple):
    """Text of one span that reads in one direction."""

    text: str
    runs: tuple[Run, ...]
    width: float
    style: Style
    span: int
    level: int


class _Word(NamedTuple):
    pieces: tuple[_Piece, ...]
    width: float
    space: _Piece | None


def lines(
    spans: Sequence[Span], width: float, align: Align = "left", hang: float = 0
) -> tuple[Drawing, ...]:
    """One paragraph, with the lines after the first indented by `hang`.

    Spans are set a space apart, each with its own direction, so that a name in Hebrew leaves the
    numbers beside it in their places. One that ends in a no-break space is tied to the next.
    """
    kept = tuple(span for span in spans if span[0])
    long = sum(len(text) for text, _ in kept) > _LONGEST_SHAPED
    return (_lines if long else _cached_lines)(kept, width, align, hang)


def paragraph(text: str, style: Style, width: float, align: Align = "left") -> Drawing:
    return stacked(lines([(text, style)], width, align))


@lru_cache(maxsize=4000)
def label(text: str, style: Style) -> Drawing:
    """A single line, as wide as it needs."""
    pieces = _joined(_words(((text, style),))[0])
    return _line(pieces, sum(piece.width for piece in pieces), 0, style)


def fitted(
    text: str, style: Style, width: float, smallest: float, height: float, align: Align = "left"
) -> Drawing:
    """`text` shrunk to fit one line, or else wrapped at `smallest`. It never passes `height`."""
    natural = label(text, style).width
    size = style.size if natural <= width else max(smallest, style.size * width / natural - 0.05)
    while True:
        block = paragraph(text, style.sized(round(size, 2)), width, align)
        if block.height <= height:
            return block
        size *= 0.92


def _lines(spans: tuple[Span, ...], width: float, align: Align, hang: float) -> tuple[Drawing, ...]:
    found, backwards = _words(spans)
    if align == "start":
        align = "right" if backwards else "left"
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    drawn: list[Drawing] = []
    for row in _broken(found, width, width - hang):
        pieces, indent = _joined(row), hang if drawn else 0
        slack = width - indent - sum(piece.width for piece in pieces)
        drawn.append(_line(pieces, width, indent + slack * share, spans[0][1]))
    return tuple(drawn)


_cached_lines = lru_cache(maxsize=4000)(_lines)


def _words(spans: tuple[Span, ...]) -> tuple[list[_Word], bool]:
    """The words of all the spans, and whether the whole reads from the right."""
    found: list[_Word] = []
    base, after_tie = 0, False
    for number, (typed, style) in enumerate(spans):
        tied = typed.endswith("\xa0")
        text = printable(typed) + ("" if tied or number == len(spans) - 1 else " ")
        base, levels = directions(text) or (0, [])
        start = 0
        for word in words(text):
            end = start + len(word)
            found.append(_word(word, style, number, tuple(levels[start:end])))
            if after_tie and not start:
                before, after = found[-2:]
                pieces = before.pieces + after.pieces
                found[-2:] = [_Word(pieces, before.width + after.width, after.space)]
            start = end
        after_tie = tied
    return found, base == 1 and len(spans) == 1


@lru_cache(maxsize=20_000)
def _word(text: str, style: Style, span: int, levels: tuple[int, ...]) -> _Word:
    body = text.rstrip(" ")
    pieces, start = [], 0
    for level, same in groupby(levels[: len(body)] or [0] * len(body)):
        end = start + len(list(same))
        for cut in _shapeable(body[start:end]):
            pieces.append(_piece(cut, style, span, level))
        start = end
    spaces = text[len(body) :][:_LONGEST_SHAPED]
    if body and not is_plain(body[-1]) and body[-1].isalpha():
        # A space in the font of its word is as wide as that script expects, and readers keep it.
        style = style._replace(face=(pieces[-1].runs[-1].font.file, *style.face))
    space = _piece(spaces, style, span, levels[-1] if levels else 0) if spaces else None
    return _Word(tuple(pieces), sum(piece.width for piece in pieces), space)


def _shapeable(text: str) -> list[str]:
    if len(text) <= _LONGEST_SHAPED:
        return [text]
    parts = letters(text)
    starts = range(0, len(parts), _LONGEST_SHAPED)
    return ["".join(parts[start : start + _LONGEST_SHAPED]) for start in starts]


def _piece(text: str, style: Style, span: int, level: int) -> _Piece:
    runs = shape(text, style.face, level % 2 == 1)
    width = sum(run.width for run in runs) * style.size / 1000
    return _Piece(text, runs, width, style, span, level)


def _broken(found: list[_Word], first: float, later: float) -> Iterator[list[_Word]]:
    """Rows of words. A word too long for any line starts where it falls and is cut to fit."""
    row: list[_Word] = []
    room = first + 0.01
    for whole in found:
        for word in _cut(whole, room, later) if whole.width > later + 0.01 else (whole,):
            if row and word.width > room:
                yield row
                row, room = [], later + 0.01
            row.append(word)
            room -= word.width + (word.space.width if word.space else 0)
    if row:
        yield row


def _cut(word: _Word, room: float, width: float) -> Iterator[_Word]:
    """Parts of a word that fill `room`, then lines of `width`."""
    for place, piece in enumerate(word.pieces, 1):
        parts = letters(piece.text)
        start = 0
        while start < len(parts):
            part, count = _most_that_fits(piece, parts[start : start + _LONGEST_SHAPED], room)
            if part.width > room and room < width:
                room = width
                continue
            start += count
            room -= part.width
            last = place == len(word.pieces) and start == len(parts)
            yield _Word((part,), part.width, word.space if last else None)


def _most_that_fits(piece: _Piece, parts: list[str], room: float) -> tuple[_Piece, int]:
    """At least one letter. Letters change width beside each other, so each try is shaped whole."""

    def first(count: int) -> _Piece:
        return _piece("".join(parts[:count]), piece.style, piece.span, piece.level)

    count, used = 0, 0.0
    while count < len(parts) and used <= room:
        used += _piece(parts[count], piece.style, piece.span, piece.level).width
        count += 1
    count = max(1, count - (used > room))
    while count < len(parts) and first(count + 1).width <= room:
        count += 1
    while count > 1 and first(count).width > room:
        count -= 1
    return first(count), count


def _joined(row: list[_Word]) -> list[_Piece]:
    """A row's pieces from left to right, without the space at its end."""
    pieces: list[_Piece] = []
    for place, word in enumerate(row, 1):
        pieces += word.pieces
        if word.space and place < len(row):
            pieces.append(word.space)
    if not any(piece.level for piece in pieces):
        return pieces
    spans = (list(span) for _, span in groupby(pieces, key=lambda piece: piece.span))
    return [piece for span in spans for piece in _reordered(span)]


def _reordered(pieces: list[_Piece]) -> list[_Piece]:
    """Rule L2 of the bidirectional algorithm. The space before the next span stays at the end."""
    gap = [pieces.pop()] if pieces[-1].text.isspace() else []
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        stretches = groupby(pieces, key=lambda piece: piece.level >= level)
        pieces = [piece for turn, some in stretches for piece in list(some)[:: -1 if turn else 1]]
    return pieces + gap


def _line(pieces: list[_Piece], width: float, x: float, first: Style) -> Drawing:
    """Tall letters and deep marks make their own room, so that lines never touch."""
    above = below = 0.0
    runs = tuple(
        (run, piece.style.size, piece.style.grey) for piece in pieces for run in piece.runs
    )
    for run, size, _ in runs:
        if run.above or run.below:
            above = max(above, run.above * size / 1000 + 0.3)
            below = max(below, run.below * size / 1000 + 0.3)
    for style in {piece.style for piece in pieces} or {first}:
        above = max(above, style.size * (style.leading / 2 + 0.3))
        below = max(below, style.size * (style.leading / 2 - 0.3))
    line = Drawing(width, above + below, baseline=above)
    if runs:
        line.text(TextLine(runs), x, above)
    return line
