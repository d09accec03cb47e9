"""Who a sheet is about: the name, the facts and the portrait at the head of its front."""

from collections.abc import Callable, Sequence

from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.engine.drawing import HAIR, RULE, Drawing, Picture, divided, stacked
from bedroll.core.pdf.engine.marks import fitted_picture, writing_line
from bedroll.core.pdf.engine.rows import side_by_side
from bedroll.core.pdf.engine.typeset import TEXT, fitted, label, lines
from bedroll.core.sheet import Section, Sheet, Stat, Text

_VALUE = TEXT.sized(10)
_GAP = 10.0
_LONGEST_FACT = 640.0


def with_short_facts(sheet: Sheet) -> Sheet:
    """The sheet with any fact that would crowd the head of the page moved to a section."""

    def too_long(fact: Stat) -> bool:
        line = label(fact.value[:400], _VALUE)
        return line.width > _LONGEST_FACT or line.height > 20 or len(fact.value) > 400

    moved = [fact for fact in sheet.facts if too_long(fact)]
    if not moved:
        return sheet
    details = Section("details", "Details", tuple(Text(f.value, f"{f.label}:") for f in moved))
    facts = tuple(f._replace(value="see Details") if f in moved else f for f in sheet.facts)
    return sheet._replace(facts=facts, sections=(details, *sheet.sections))


def identity(sheet: Sheet, width: float, design: Design) -> Drawing:
    return stacked([_name(sheet.name, width, design), *_facts(sheet.facts, width, design)], 3)


def beside_portrait(
    draw: Callable[[float], Drawing],
    width: float,
    portrait: Picture | None,
    most: tuple[float, float],
) -> Drawing:
    """What `draw` makes of the width that a portrait of at `most` this size leaves it."""
    if portrait is None:
        return draw(width)
    framed = _framed(portrait, *most)
    rest = draw(round(width - framed.width - 10))
    whole = Drawing(width, max(rest.height, framed.height))
    whole.place(rest, 0, whole.height - rest.height)
    whole.place(framed, width - framed.width, (whole.height - framed.height) / 2)
    return whole


def _name(name: str, width: float, design: Design) -> Drawing:
    line = Drawing(width)
    if name:
        line.place(fitted(name, design.name.sized(23), width, 13, 100))
    else:
        caption = label("Name", design.caption)
        line.place(caption, 0, 27 - caption.height)
        line.place(writing_line("Name", width - caption.width - 4, 18), caption.width + 4, 9)
    line.line(0, line.height, width, line.height, 0.8)
    return line


def _facts(facts: Sequence[Stat], width: float, design: Design) -> list[Drawing]:
    """Each fact after its caption, as many to a row as fit, with the slack shared out."""
    rows: list[list[tuple[Stat, float]]] = [[]]
    for fact in facts:
        pencil = 18 if fact.value.isdigit() or fact.short else 72
        need = label(fact.label, design.caption).width + max(
            pencil, label(fact.value, _VALUE).width
        )
        need = min(width, need + 8)
        if sum(taken + _GAP for _, taken in rows[-1]) + need > width:
            rows.append([])
        rows[-1].append((fact, need))
    drawn = []
    for row in rows:
        places = zip(row, divided(width, [need for _, need in row], _GAP), strict=True)
        drawn += side_by_side(
            *((x, [_fact(fact, wide, design)]) for (fact, _), (x, wide) in places)
        )
    return drawn


def _fact(fact: Stat, width: float, design: Design) -> Drawing:
    caption = label(fact.label, design.caption)
    x = caption.width + 4
    if fact.value and not fact.live:
        cell = stacked(side_by_side((0, [caption]), (x, lines([(fact.value, _VALUE)], width - x))))
        cell.line(x, cell.height, width, cell.height, HAIR, RULE)
    else:
        model = label("", _VALUE)
        cell = Drawing(width, baseline=model.baseline)
        cell.place(caption, 0, model.baseline - caption.baseline)
        cell.place(writing_line(fact.label, width - x, model.height, fact.value), x)
    return cell


def _framed(portrait: Picture, width: float, height: float) -> Drawing:
    """The whole picture, in a frame that follows its shape unless that is a sliver."""
    image = fitted_picture(portrait, width - 6, height - 6)
    wide = max(image.width, 40)
    high = max(image.height, 40)
    frame = Drawing(wide + 6, high + 6)
    frame.centre(image, frame.width / 2, frame.height / 2)
    frame.box(3, 3, wide, high)
    frame.box(0.5, 0.5, wide + 5, high + 5, 1.1)
    return frame
