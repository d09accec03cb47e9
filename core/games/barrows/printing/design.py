"""How a Beasts & Barrows sheet looks: a moor at night, standing stones and carved coils."""

from functools import lru_cache

from bedroll.core.games.barrows.printing import ornament
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.documents.identity import beside_portrait, identity
from bedroll.core.pdf.engine.drawing import HAIR, TINT, WHITE, Drawing, Picture, spread, stacked
from bedroll.core.pdf.engine.fonts import BOLD, bold_face
from bedroll.core.pdf.engine.marks import dice, value_or_space
from bedroll.core.pdf.engine.typeset import HINT, STRONG, TEXT, Style, label, lines, paragraph
from bedroll.core.sheet import Section, Sheet, Stat, Table, Text

_CAPITALS = bold_face("AlegreyaSC-Bold.ttf")
_ROMAN = bold_face("Alegreya-Bold.ttf")


class BarrowsDesign(Design):
    title = Style(_CAPITALS, 12)
    name = Style(_ROMAN, leading=1.15)
    number = Style(BOLD, leading=1.1)
    caption = Style(_CAPITALS, 9)

    on_top = ("attributes", "results")
    on_the_right = ("skills", "gear", "company", "bargains")
    back_columns = (
        ("playing", "fighting", "resting"),
        ("magic", "load", "levels", "house_rules"),
        ("prices", "hirelings"),
    )

    def top(self, sheet: Sheet, portrait: Picture | None, width: float) -> Drawing:
        def who(width: float) -> Drawing:
            stones = spread(sheet.section("attributes").stats, width, _stone)
            return stacked([identity(sheet, width, self), stones], 7)

        top = Drawing(width)
        top.place(ornament.moor(width), 0, -2)
        top.centre(label(sheet.game_title, self.title.sized(27)), width / 2, 20)
        top.add(beside_portrait(who, width, portrait, (106, 128)), 4)
        top.add(_results(sheet.section("results"), width), 4)
        top.height += 5
        return top

    def border(self, width: float, height: float) -> Drawing:
        border = Drawing(width, height)
        border.box(3.5, 3.5, width - 7, height - 7, 1.3)
        border.box(6, 6, width - 12, height - 12, HAIR)
        for x in (6.5, width - 6.5):
            for y in (6.5, height - 6.5):
                border.place(ornament.knot(), x, y)
        return border

    def heading(self, title: str, aside: str, width: float) -> Drawing:
        words, note = label(title, self.title), label(aside, HINT)
        heading = Drawing(width, baseline=words.baseline)
        heading.place(words)
        y = words.baseline + 2.6
        heading.line(0, y, width - 4.5, y, 0.8)
        heading.path(ornament.spiral(5), width - 4.5, y, 0.7)
        if words.width + note.width + 20 <= width:
            heading.place(note, width - note.width - 13, words.baseline - note.baseline)
        else:
            heading.add(paragraph(aside, HINT, width), 1)
        return heading

    def divider(self, width: float) -> Drawing:
        rule = Drawing(width, 8)
        middle = width / 2
        rule.line(0, 4, middle - 15, 4, 0.8)
        rule.line(middle + 15, 4, width, 4, 0.8)
        rule.circle(middle, 4, 1.7, 0, 0)
        for mirror in (False, True):
            rule.path(ornament.LEAF, middle + (-3.5 if mirror else 3.5), 4, 0, 0, mirror=mirror)
        return rule

    def plaque(self, stat: Stat, width: float, height: float) -> Drawing:
        plaque = Drawing(width, height)
        plaque.box(0.5, 0.5, width - 1, height - 1, 1, radius=9)
        plaque.box(2.6, 2.6, width - 5.2, height - 5.2, 0.3, radius=7)
        return plaque

    def emblem(self) -> Drawing:
        return ornament.lone_barrow()


DESIGN = BarrowsDesign()


@lru_cache(maxsize=200)
def _stone(stat: Stat, width: float) -> Drawing:
    """An attribute on a standing stone, with its uses underneath."""
    ground, middle, scale = 42.0, width / 2, 0.92
    stone = Drawing(width, ground)
    stone.path(ornament.STONE, middle, ground, 1.1, scale=scale)
    stone.path(ornament.STONE_SHADE, middle, ground, HAIR, scale=scale)
    stone.line(0, ground, width, ground, 0.8)
    for x in (middle - 28, middle + 29):
        stone.path(ornament.GRASS, x, ground, 0.5)
    stone.centre(label(stat.label.lower(), DESIGN.caption.sized(11)), middle, 9.5)
    stone.centre(value_or_space(stat, DESIGN.number.sized(20), 34), middle - 0.5, 28.5)
    stone.add(paragraph(stat.note, HINT._replace(leading=1.1), width - 4, "centre"), 2, 2)
    return stone


@lru_cache(maxsize=16)
def _results(results: Section, width: float) -> Drawing:
    """The five results of a roll in one band, and the rules that go with them."""
    band = Drawing(width)
    for block in results.blocks:
        if isinstance(block, Table):
            band.add(_bands(block, width))
        elif isinstance(block, Text):
            spans = [(block.label, STRONG), (block.text, TEXT)]
            for line in lines(spans, width, "centre"):
                band.add(line, 1.5)
    return band


def _bands(table: Table, width: float) -> Drawing:
    each = width / len(table.rows)
    text = Drawing(width)
    for place, (total, name, meaning) in enumerate(table.rows):
        cell = Drawing(each)
        # A result that the dice alone decide is written as its faces: "1 1".
        faces = tuple(map(int, total.split())) if " " in total else ()
        sign = dice(faces, 9) if faces else label(total, DESIGN.number.sized(10.5))
        words = label(name, DESIGN.caption.sized(9.5))
        x = (each - sign.width - words.width - 3) / 2
        cell.place(words, x + sign.width + 3, 1)
        cell.place(sign, x, 1 + words.baseline - (7.5 if faces else sign.baseline))
        cell.add(paragraph(meaning, TEXT, each - 6, "centre"), -0.5, 3)
        text.place(cell, place * each, 2.5)
    band = Drawing(width, text.height + 2.5)
    band.box(0, 0, width, band.height, 0.8, TINT + 0.03, 6)
    for place in range(1, len(table.rows)):
        band.line(place * each, 0, place * each, band.height)
        band.path("M0 -3 L3 0 0 3 -3 0 Z", place * each, band.height / 2, 0.5, WHITE, scale=0.7)
    band.place(text)
    return band
