"""Drawings onto reportlab's canvas."""

import re
from functools import lru_cache
from io import BytesIO
from itertools import count, groupby
from weakref import WeakKeyDictionary

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import ShapedStr
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.pdfgen.textobject import PDFTextObject

from bedroll.core.pdf.engine.drawing import Drawing, Image, Rule, Shape, TextLine
from bedroll.core.pdf.engine.fonts import Font
from bedroll.core.pdf.engine.shaping import Run

# In the units of `Drawing.cost`.
_COST_OF_A_FORM = 300
_LEAST_SHARED = 40

_FORM_BOUNDS = (-4000, -4000, 4000, 4000)  # A drawing may paint outside its own size.
_ROUND = 1
_FILLED = 0
_UNSEEN = 3


class Painter:
    """What a file repeats is painted once, as a form XObject that its pages share."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._uses: WeakKeyDictionary[Drawing, int] = WeakKeyDictionary()
        self._forms: WeakKeyDictionary[Drawing, str] = WeakKeyDictionary()
        self._form_numbers = count()
        self.missing: set[str] = set()
        """The characters painted so far that no font has."""

    def paint(self, drawing: Drawing, left: float, top: float) -> None:
        """The corner is in the canvas's own terms, where y goes up."""
        for part, across, down in drawing.parts:
            x = round(left + across, 2)
            y = round(top - down, 2)
            match part:
                case Drawing() if form := self._shared_form(part):
                    self._place_form(form, x, y)
                case Drawing():
                    self.paint(part, left + across, top - down)
                case TextLine():
                    self._text(part, x, y)
                case Rule():
                    self._rule(part, x, y)
                case Shape():
                    self._shape(part, x, y)
                case Image(picture, width, height):
                    image = ImageReader(BytesIO(picture.jpeg))
                    self._canvas.drawImage(image, x, y - height, width, height)

    def _shared_form(self, drawing: Drawing) -> str | None:
        """A drawing gets a form once painting it again has cost as much as a form does."""
        if drawing.cost < _LEAST_SHARED:
            return None
        if form := self._forms.get(drawing):
            return form
        uses = self._uses.get(drawing, 0)
        if uses * drawing.cost < _COST_OF_A_FORM:
            self._uses[drawing] = uses + 1
            return None
        form = self._forms[drawing] = str(next(self._form_numbers))
        self._canvas.beginForm(form, *_FORM_BOUNDS)
        self.paint(drawing, 0, 0)
        self._canvas.endForm()
        return form

    def _place_form(self, form: str, x: float, y: float, scale: float = 1) -> None:
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, x, y)
        self._canvas.doForm(form)
        self._canvas.restoreState()

    def _rule(self, rule: Rule, x: float, y: float) -> None:
        canvas = self._canvas
        canvas.setLineWidth(rule.weight)
        canvas.setStrokeGray(rule.grey)
        if rule.dash:
            canvas.setDash(rule.dash)
        canvas.line(x, y, round(x + rule.across, 2), round(y - rule.down, 2))
        if rule.dash:
            canvas.setDash()

    def _shape(self, shape: Shape, x: float, y: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(*shape.matrix, x, y)
        if shape.weight:
            canvas.setLineWidth(round(shape.weight, 2))
            canvas.setStrokeGray(shape.grey)
            canvas.setLineJoin(_ROUND)
            canvas.setLineCap(_ROUND)
        if shape.fill is not None:
            canvas.setFillGray(shape.fill)
        canvas.drawPath(_path(shape.outline), stroke=shape.weight > 0, fill=shape.fill is not None)
        canvas.restoreState()

    def _text(self, line: TextLine, x: float, y: float) -> None:
        text = self._canvas.beginText(x, y)
        for (font, size, grey, outlined), alike in groupby(line.runs, _look):
            runs = [run for run, _, _ in alike]
            text.setFont(font.registered, size)
            text.setFillGray(grey)
            if not outlined:
                spacing = [letter for run in runs for letter in run.spacing]
                text.textOut(ShapedStr("".join(run.text for run in runs), spacing))
                x += sum(run.width for run in runs) * size / 1000
                continue
            self._canvas.setFillGray(grey)
            for run in runs:
                self._outlines(run, x, y, size)
                self._unseen_text(run, text)
                x += run.width * size / 1000
                text.setTextOrigin(round(x, 2), y)
        self._canvas.drawText(text)

    def _outlines(self, run: Run, x: float, y: float, size: float) -> None:
        self.missing.update(run.missing)
        scale = size / 1000
        for glyph in run.outlines:
            form = f"{run.font.name}-{glyph.id}"
            if not self._canvas.hasForm(form):
                pen = _GlyphPen()
                run.font.shaper.draw_glyph_with_pen(glyph.id, pen)
                self._canvas.beginForm(form, *_FORM_BOUNDS)
                self._canvas.drawPath(pen.path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
                self._canvas.endForm()
            self._place_form(form, x + glyph.x * scale, y + glyph.rise * scale, scale)

    def _unseen_text(self, run: Run, text: PDFTextObject) -> None:
        """The run's characters, stretched to its width."""
        natural = self._canvas.stringWidth(run.text, run.font.registered, 1000)
        if natural and run.width:
            text.setTextRenderMode(_UNSEEN)
            text.setHorizScale(100 * run.width / natural)
            text.textOut(run.text)
            text.setHorizScale(100)
            text.setTextRenderMode(_FILLED)


def _look(styled: tuple[Run, float, float]) -> tuple[Font, float, float, bool]:
    run, size, grey = styled
    return run.font, size, grey, bool(run.outlines)


@lru_cache(maxsize=2000)
def _path(outline: str) -> PDFPathObject:
    path = PDFPathObject()
    for command, arguments in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
        numbers = [float(number) for number in arguments.split()]
        if command == "Z":
            path.close()
        elif command == "M":
            path.moveTo(*numbers)
        elif command == "L":
            for start in range(0, len(numbers), 2):
                path.lineTo(*numbers[start : start + 2])
        else:
            for start in range(0, len(numbers), 6):
                path.curveTo(*numbers[start : start + 6])
    return path


_Point = tuple[float, float]


class _GlyphPen:
    """Takes a TrueType outline from HarfBuzz, which names these methods."""

    def __init__(self) -> None:
        self.path = PDFPathObject()
        self._at: _Point = (0, 0)

    def moveTo(self, point: _Point) -> None:
        self.path.moveTo(*point)
        self._at = point

    def lineTo(self, point: _Point) -> None:
        self.path.lineTo(*point)
        self._at = point

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:
        self.path.curveTo(*map(round, (*first, *second, *end)))
        self._at = end

    def qCurveTo(self, handle: _Point, end: _Point) -> None:
        """A PDF has only cubic curves."""
        first, second = (
            ((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, end)
        )
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.path.close()
