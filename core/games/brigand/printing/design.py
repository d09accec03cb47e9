"""How a Brigand sheet looks: a notice in black letter, with coins and blades."""

from functools import lru_cache

from bedroll.core.games.brigand.printing import ornament
from bedroll.core.pdf.documents.blocks import strips
from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.documents.identity import beside_portrait, identity
from bedroll.core.pdf.engine.drawing import HAIR, WHITE, Drawing, Picture, spread, stacked
from bedroll.core.pdf.engine.fonts import bold_face
from bedroll.core.pdf.engine.marks import value_or_space
from bedroll.core.pdf.engine.typeset import HINT, TEXT, Style, label, paragraph
from bedroll.core.sheet import Section, Sheet, Stat

_BLACK_LETTER = bold_face("print/GrenzeGotisch-SemiBold.ttf")
_ROMAN = bold_face("print/Grenze-Bold.ttf", "Alegreya-Bold.ttf")
_COIN = 21.0


class BrigandDesign(Design):
    title = Style(_BLACK_LETTER, 14.5, leading=1.05)
    name = Style(_ROMAN, leading=1.15)
    number = Style(_ROMAN, leading=1.1)
    caption = Style(_ROMAN, 10.5, leading=1.1)

    on_top = ("attributes", "key")
    on_the_right = ("vitals", "armor", "skills", "pack", "conditions")
    back_columns = (("weapons",), ("armor", "spells", "house_rules"))

    def top(self, sheet: Sheet, portrait: Picture | None, width: float) -> Drawing:
        logo = _logo(sheet.game_title)
        who = beside_portrait(
            lambda wide: identity(sheet, wide, self), width - logo.width - 16, portrait, (104, 92)
        )
        top = Drawing(width)
        top.place(logo, 0, max(0, who.height - logo.height) / 2)
        top.place(who, logo.width + 16, max(0, logo.height - who.height - 4))
        top.add(self.divider(width), 2)
        top.add(spread(sheet.section("attributes").stats, width, _coin), 2)
        top.add(_key(sheet.section("key"), width), 6)
        top.height += 6
        return top

    def border(self, width: float, height: float) -> Drawing:
        border = Drawing(width, height)
        border.path(ornament.notched(width - 4, height - 4, 9), 2, 2, 2)
        border.path(ornament.notched(width - 10, height - 10, 8.6), 5, 5, HAIR)
        for x in (3.6, width - 3.6):
            for y in (3.6, height - 3.6):
                border.circle(x, y, 2.7, 0, 0)
                border.circle(x - 0.7, y - 0.7, 0.7, 0, WHITE)
        return border

    def heading(self, title: str, aside: str, width: float) -> Drawing:
        """The title, then a sword that reaches to the aside."""
        words, note = label(title, self.title), label(aside, HINT)
        heading = Drawing(width, baseline=words.baseline)
        heading.place(words)
        start, y = words.width + 5, words.baseline - 3.6
        beside = start + 40 + note.width <= width
        reach = width - start - (note.width + 5 if aside and beside else 0)
        blade = f"M11 -1.3 L{reach - 9:.1f} -1.1 {reach:.1f} 0 {reach - 9:.1f} 1.1 11 1.3 Z"
        heading.path(blade, start, y, 0.5, WHITE)
        heading.path(ornament.HILT, start, y, 0, 0)
        if beside:
            heading.place(note, width - note.width, words.baseline - note.baseline)
        else:
            heading.add(paragraph(aside, HINT, width))
        return heading

    def divider(self, width: float) -> Drawing:
        rule = Drawing(width, 9)
        middle = width / 2
        taper = f"M10 -.9 L{middle:.1f} -.2 {middle:.1f} .2 10 .9 Z"
        for mirror in (False, True):
            rule.path(taper, middle, 4.5, 0, 0, mirror=mirror)
        for x, size in (-6, 0.6), (0, 1.1), (6, 0.6):
            rule.path(ornament.LOZENGE, middle + x, 4.5, 0, 0, scale=size)
        return rule

    def plaque(self, stat: Stat, width: float, height: float) -> Drawing:
        plaque = Drawing(width, height)
        if stat.protects:
            plaque.path(ornament.shield(min(width, 38), height + 1), width / 2, -1, 1.3)
        else:
            plaque.path(ornament.notched(width - 1, height - 1, 4.5), 0.5, 0.5, 1.3)
        return plaque

    def emblem(self) -> Drawing:
        return ornament.crossed_sabres(0.6)


DESIGN = BrigandDesign()


@lru_cache(maxsize=1)
def _logo(title: str) -> Drawing:
    arms, word = ornament.crossed_sabres(1.1), label(title, DESIGN.title.sized(42))
    logo = Drawing(arms.width + word.width + 4)
    logo.place(arms, 0, -1)
    logo.place(word, arms.width + 4, 6)
    return logo


@lru_cache(maxsize=200)
def _coin(stat: Stat, width: float) -> Drawing:
    """An attribute on a coin, with its test beside it."""
    cell = Drawing(width)
    cell.place(ornament.coin(_COIN))
    cell.centre(value_or_space(stat, DESIGN.number.sized(24), 27), _COIN, _COIN - 0.5)
    x = 2 * _COIN + 5
    words = stacked(
        [
            label(stat.label, DESIGN.title),
            paragraph(stat.note, TEXT, width - x - 2),
            label("test with a d20", HINT),
        ]
    )
    cell.place(words, x, max(0, _COIN - words.height / 2))
    return cell


@lru_cache(maxsize=16)
def _key(key: Section, width: float) -> Drawing:
    """How to read a pool, in a panel across the page."""
    inner = width - 16
    body = stacked((stacked(strips(block, inner, DESIGN)) for block in key.blocks), 2)
    panel = Drawing(width, body.height + 9)
    panel.path(ornament.notched(width, panel.height, 4.5), 0, 0, 0.7, 0.96)
    panel.place(body, 8, 4.5)
    return panel
