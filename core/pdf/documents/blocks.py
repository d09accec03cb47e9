"""The blocks of a sheet, each set as strips. A column may end between any two strips."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bedroll.core.pdf.documents.design import Design
from bedroll.core.pdf.documents.entries import entry_strips, text_strips
from bedroll.core.pdf.documents.tables import table_strips
from bedroll.core.pdf.engine.drawing import HAIR, RULE, Drawing, Picture, divided, stacked
from bedroll.core.pdf.engine.marks import (
    BOX,
    PENCIL,
    dice,
    fitted_picture,
    space,
    squeezed,
    text_field,
    tick_box,
    tick_boxes,
    writing_line,
)
from bedroll.core.pdf.engine.rows import grouped_lines, side_by_side
from bedroll.core.pdf.engine.typeset import HINT, STRONG, TEXT, label, lines, paragraph
from bedroll.core.pictures import in_grey
from bedroll.core.sheet import (
    BlankRows,
    Block,
    Checklist,
    Entry,
    Illustration,
    Key,
    Slot,
    Slots,
    Stat,
    Stats,
    Table,
    Text,
)

_MOST_SLOT_LINES = 6
_MEASURED_CHOICES = 9
"""A checklist's columns fit its first choices. A longer one after those wraps."""
_LONGEST_CACHED = 1_000
_TALLEST_PICTURE = 330.0
_PIXELS_A_POINT = 360 / 72
_PLAQUE = 34.0
_SLOT = 14.5


def strips(block: Block, width: float, design: Design) -> Sequence[Drawing]:
    is_long = isinstance(block, Text) and len(block.text) > _LONGEST_CACHED
    if is_long or isinstance(block, Illustration):
        return _strips.__wrapped__(block, width, design)
    return _strips(block, width, design)


@lru_cache(maxsize=1000, typed=True)
def _strips(block: Block, width: float, design: Design) -> Sequence[Drawing]:
    match block:
        case Text():
            return text_strips(block, width)
        case Illustration():
            return illustration_strips(block, width, _TALLEST_PICTURE)
        case Entry():
            return entry_strips(block, width, design)
        case Stats([Stat(live=True) as purse]):
            return [_purse(purse, width, design)]
        case Stats():
            return [_stats(block.stats, width, design)]
        case Checklist():
            return list(_checklist(block, width))
        case Slots():
            return list(_slots(block, width))
        case Table():
            return table_strips(block, width, design)
        case BlankRows():
            return [_form(block, width)]
        case Key():
            return [_key(block, width)]


def illustration_strips(block: Illustration, width: float, height: float) -> list[Drawing]:
    """Nothing, for a picture that the library lacks."""
    if not (data := block.read()):
        return []
    picture = Picture(*in_grey(data, round(max(width, height) * _PIXELS_A_POINT)))
    drawn = fitted_picture(picture, width, height)
    strip = Drawing(width, 3)
    strip.add(drawn, 0, (width - drawn.width) / 2)
    if block.caption:
        strip.add(paragraph(block.caption, HINT, width, "centre"), 2)
    strip.height += 4
    return [strip]


def _stats(stats: Sequence[Stat], width: float, design: Design) -> Drawing:
    """Numbers on plaques. One that changes in play is wider, with its value at one side."""
    row, shares = Drawing(width), [1.7 if stat.live else 1 for stat in stats]
    for stat, (x, wide) in zip(stats, divided(width, shares, 6), strict=True):
        row.place(_stat(stat, wide, design), x)
    return row


def _purse(stat: Stat, width: float, design: Design) -> Drawing:
    """One number on a line of its own, with the rest of the line for its changes."""
    caption, number = label(stat.label, design.caption.sized(10.5)), design.number.sized(13)
    x = caption.width + 6
    line = Drawing(width, PENCIL + 2)
    line.place(caption, 0, PENCIL - 2 - caption.baseline)
    field = text_field(stat.label, width - x, PENCIL, stat.value, number, centred=False)
    line.place(space(field), x, 1.5)
    line.line(x, line.height, width, line.height, HAIR, RULE)
    return line


@lru_cache(maxsize=200)
def _stat(stat: Stat, width: float, design: Design) -> Drawing:
    cell = Drawing(width)
    cell.place(design.plaque(stat, width, _PLAQUE), 0, 1)
    number = design.number.sized(19)
    centred = not (stat.live and stat.value)
    field = text_field(stat.label, width - 16, _PLAQUE - 8, stat.value, number, centred=centred)
    if stat.for_pencil and stat.value:
        corner = Drawing(field.look.width, field.look.height)
        corner.place(squeezed(stat.value, TEXT, corner.width), 1, -1)
        field = field._replace(look=corner)
    cell.place(space(field), 8, 4.5)
    cell.add(paragraph(stat.label, design.caption, width + 4, "centre"), 1.5, -2)
    if stat.note:
        cell.add(paragraph(stat.note, HINT, width + 4, "centre"), -0.5, -2)
    return cell


def _checklist(block: Checklist, width: float) -> Iterator[Drawing]:
    cells = [
        [(choice.name, STRONG if choice.taken else TEXT), (choice.note, HINT)]
        for choice in block.choices
    ]
    measured = cells[:_MEASURED_CHOICES]
    widest = max((sum(label(*span).width for span in cell) for cell in measured), default=0)
    across = max(1, min(3, int(width // (widest + BOX + 6))))
    each = width / across
    for start in range(0, len(cells), across):
        texts = [lines(cell, each - BOX - 3) for cell in cells[start : start + across]]
        rows = side_by_side(*((place * each + BOX + 3, text) for place, text in enumerate(texts)))
        for place, choice in enumerate(block.choices[start : start + across]):
            key = choice.key or f"choice/{choice.name}"
            rows[0].place(
                tick_box(choice.name, key, choice.taken, BOX / 2),
                place * each,
                rows[0].baseline - 7,
            )
        rows[-1].height += 1.5
        yield from grouped_lines(rows)


def _slots(block: Slots, width: float) -> Iterator[Drawing]:
    used = 0
    for slot in block.filled:
        numbers = [
            str(number) if number <= block.capacity else "+"
            for number in range(used + 1, used + min(slot.size, _MOST_SLOT_LINES) + 1)
        ]
        if slot.size > _MOST_SLOT_LINES:  # One line stands for all the rest of a very large load.
            numbers[-2:] = [
                "…",
                str(used + slot.size) if used + slot.size <= block.capacity else "+",
            ]
        yield from _slot(slot, tuple(numbers) or ("–",), width)
        used += slot.size
    for number in range(used + 1, block.capacity + 1):
        yield from _slot(None, (str(number),), width)


@lru_cache(maxsize=500)
def _slot(slot: Slot | None, numbers: tuple[str, ...], width: float) -> list[Drawing]:
    edge = 17
    first = Drawing(width, _SLOT * len(numbers))
    for place, number in enumerate(numbers):
        first.centre(label(number, HINT), 6, (place + 0.5) * _SLOT + 1)
    if slot is None:
        first.place(writing_line(f"Slot {numbers[0]}", width - edge, _SLOT, key="slot"), edge)
        return [first]
    boxes = tick_boxes(slot.boxes, slot.name)
    spans = [(slot.name, TEXT.sized(10)), (slot.note, HINT)]
    opposite = (width - boxes.width, [boxes])
    if boxes.width > 0.45 * width:
        rows = side_by_side((edge + 2, lines(spans, width - edge - 2))) + side_by_side(opposite)
    else:
        rows = side_by_side((edge + 2, lines(spans, width - edge - boxes.width - 6)), opposite)
    body, *more = grouped_lines(rows)
    first.place(body, 0, max(2, (first.height - body.height) / 2 + 1))
    if len(numbers) > 1:
        first.path(
            f"M2 0 L0 0 0 {first.height - 7:.1f} 2 {first.height - 7:.1f}", edge - 3, 4.5, 0.6
        )
    last = (first, *more)[-1]
    last.line(edge, last.height, width, last.height, HAIR, RULE)
    return [first, *more]


def _form(form: BlankRows, width: float) -> Drawing:
    gap = 6
    unit = (width + gap) / sum(share for _, share in form.columns)
    whole, x = Drawing(width), 0.0
    for title, share in form.columns:
        wide = unit * share - gap
        rows = [writing_line(title, wide, PENCIL - 1, key=f"row/{title}", unit="row")] * form.rows
        whole.place(stacked([label(title, HINT), *rows]), x)
        x += wide + gap
    return whole


def _key(key: Key, width: float) -> Drawing:
    """Examples in a row, each as wide as its label or its dice, plus an equal share."""
    pictures = [dice(example.faces, 11) for example in key.examples]
    needs = [
        max(picture.width, label(example.label, STRONG).width)
        for example, picture in zip(key.examples, pictures, strict=True)
    ]
    spare = (width - sum(needs)) / len(needs)
    row, x = Drawing(width), 0.0
    for example, picture, need in zip(key.examples, pictures, needs, strict=True):
        wide = need + spare
        cell = Drawing(wide)
        cell.place(picture, (wide - picture.width) / 2, 1.5)
        cell.add(paragraph(example.label, STRONG, wide, "centre"), 1.5)
        row.place(cell, x)
        x += wide
    return row
