"""The blocks of a sheet, each set as strips. A column may end between any two strips."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from bedroll.core.pdf.design import Design
from bedroll.core.pdf.drawing import HAIR, RULE, TINT, Drawing, stacked
from bedroll.core.pdf.marks import BOX, PENCIL, blank, dice, one_line, space, tick_box, tick_boxes
from bedroll.core.pdf.typeset import HINT, STRONG, TEXT, Span, label, lines, paragraph
from bedroll.core.sheet import (
    Block,
    Checklist,
    Detail,
    Entry,
    Form,
    Key,
    Slot,
    Slots,
    Stat,
    Stats,
    Table,
    Text,
)

_KEPT_WHOLE = 72.0  # Anything taller may be split, though never one line from an end.
_MOST_SLOT_LINES = 6
_LONGEST_CACHED = 1_000
_PLAQUE = 34.0
_SLOT = 14.5
_INDENT = 8.0
_SET = HINT._replace(grey=0)
_NUMBERS = STRONG.sized(9.5)
_BREAK = Drawing(0, 5)

Column = tuple[float, Sequence[Drawing]]
"""Lines of text, and how far from the left they start."""


def strips(block: Block, width: float, design: Design) -> Sequence[Drawing]:
    if isinstance(block, Text) and len(block.text) > _LONGEST_CACHED:
        return _strips.__wrapped__(block, width, design)
    return _strips(block, width, design)


@lru_cache(maxsize=1000, typed=True)
def _strips(block: Block, width: float, design: Design) -> Sequence[Drawing]:
    match block:
        case Text():
            return _text(block, width)
        case Entry():
            return _entry(block, width, design)
        case Stats([Stat(live=True) as purse]):
            return [_purse(purse, width, design)]
        case Stats():
            return [_stats(block.stats, width, design)]
        case Checklist():
            return list(_checklist(block, width))
        case Slots():
            return list(_slots(block, width))
        case Table():
            return _table(block, width, design)
        case Form():
            return [_form(block, width, design)]
        case Key():
            return [_key(block, width)]


def beside(*columns: Column) -> list[Drawing]:
    """Columns of text joined line by line, on common baselines."""
    joined = []
    for level in zip_longest(*(column for _, column in columns)):
        row = Drawing(0, baseline=max(line.baseline for line in level if line))
        for (x, _), line in zip(columns, level, strict=True):
            if line:
                row.place(line, x, row.baseline - line.baseline)
        joined.append(row)
    return joined


def together(rows: Sequence[Drawing]) -> list[Drawing]:
    """Lines as strips, with no line left alone at the end of a column."""
    if len(rows) < 4 or sum(row.height for row in rows) <= _KEPT_WHOLE:
        return [stacked(rows)] if len(rows) > 1 else list(rows)
    return [stacked(rows[:2]), *rows[2:-2], stacked(rows[-2:])]


def _paragraphs(
    text: str, lead: Sequence[Span], width: float, x: float = 0, hang: float = 0
) -> list[Drawing]:
    """Each line of `text` starts a paragraph, and an empty one leaves a gap."""
    first, *rest = text.splitlines() or [""]
    rows = list(lines([*lead, (first, TEXT)], width - x, "start", hang))
    if x:
        rows = beside((x, rows))
    for line in rest:
        later = lines([(line, TEXT)], width - x - hang, "start") if line.strip() else [_BREAK]
        rows += beside((x + hang, later)) if x + hang else later
    return rows


def _text(block: Text, width: float) -> list[Drawing]:
    return together(_paragraphs(block.text, [(block.label, STRONG)], width))


def _entry(entry: Entry, width: float, design: Design) -> list[Drawing]:
    """The name with its numbers opposite, and the rest below. With no numbers, the text runs on."""
    name = (entry.name, design.name.sized(11))
    boxes = tick_boxes(entry.boxes, entry.name)
    if entry.name and not (entry.boxes or entry.details) and (entry.run_in or not entry.value):
        aside = (f"({entry.value})" if entry.value else "–" * bool(entry.text), HINT)
        return together(_paragraphs(entry.text, [name, aside], width, hang=_INDENT))

    in_head = bool(entry.name) and not entry.text and boxes.width < 0.5 * width
    by_text = bool(entry.name and entry.text) and boxes.width < 0.3 * width
    narrow = width - boxes.width - (6 if boxes.width else 0)
    head = _head(name, entry.value, narrow if in_head else width)
    indent = _INDENT if entry.name else 0
    if entry.run_in:
        spans = [(entry.text, TEXT)]
        for detail in entry.details:
            spans += (f"{detail.label}: ".replace(" ", "\xa0"), _SET), (detail.text, TEXT)
        body = beside((indent, lines(spans, width - indent)))
    else:
        body = _paragraphs(entry.text, [], narrow if by_text else width, indent)
        body += (row for detail in entry.details for row in _detail(detail, width))
    if not boxes.width:
        return together([*head, *body])
    opposite = (width - boxes.width, [boxes])
    if in_head:
        return together([*beside((0, head), opposite), *body])
    if by_text:
        return together([*head, *beside((0, body), opposite)])
    return together([*head, *body, *beside((indent, [boxes]))])


def _head(name: Span, value: str, width: float) -> Sequence[Drawing]:
    numbers = label(value, _NUMBERS)
    if label(*name).width + numbers.width + 8 > width:
        return lines([name, (value, _NUMBERS)], width, hang=_INDENT)
    return beside((0, lines([name], width)), (width - numbers.width, [numbers] if value else []))


def _detail(detail: Detail, width: float) -> list[Drawing]:
    spans = [(detail.label, STRONG), ("–" * bool(detail.text), HINT), (detail.text, TEXT)]
    rows = beside((_INDENT, lines(spans, width - _INDENT)))
    if rows:
        rows[0].path("M0 -1.8 L1.8 0 0 1.8 -1.8 0 Z", 3, rows[0].baseline - 2.6, 0, 0.35)
    return rows


def _stats(stats: Sequence[Stat], width: float, design: Design) -> Drawing:
    """Numbers on plaques. One that changes in play is wider, with its value at one side."""
    gap = 6
    shares = [1.7 if stat.live else 1 for stat in stats]
    unit = (width - gap * (len(stats) - 1)) / sum(shares)
    row, x = Drawing(width), 0.0
    for stat, share in zip(stats, shares, strict=True):
        row.place(_stat(stat, round(unit * share, 2), design), x)
        x += unit * share + gap
    return row


def _purse(stat: Stat, width: float, design: Design) -> Drawing:
    """One number on a line of its own, with the rest of the line for its changes."""
    caption, number = label(stat.label, design.caption.sized(10.5)), design.number.sized(13)
    x = caption.width + 6
    room = max(40, label(stat.value, number).width + 8)
    line = Drawing(width, PENCIL + 2)
    line.place(caption, 0, PENCIL - 2 - caption.baseline)
    line.place(space(stat.label, room, PENCIL, stat.value, number), x, 1.5)
    line.line(x, line.height, x + room, line.height, 0.8)
    line.place(blank(stat.label, width - x - room, line.height), x + room)
    return line


def _stat(stat: Stat, width: float, design: Design) -> Drawing:
    cell = Drawing(width)
    cell.place(design.plaque(stat, width, _PLAQUE), 0, 1)
    number = design.number.sized(19)
    if stat.live or not stat.value:
        room = min(width - 12, max(30, label(stat.value, number).width + 4))
        value = space(
            stat.label, room if stat.value else width - 12, _PLAQUE - 8, stat.value, number
        )
        cell.place(value, 6, 5)
    else:
        cell.centre(one_line(stat.value, number, width - 12), width / 2, _PLAQUE / 2 + 0.5)
    cell.add(paragraph(stat.label, design.caption, width + 4, "centre"), 1.5, -2)
    if stat.note:
        cell.add(paragraph(stat.note, HINT, width + 4, "centre"), -0.5, -2)
    return cell


def _checklist(block: Checklist, width: float) -> Iterator[Drawing]:
    cells = [
        [(choice.name, STRONG if choice.taken else TEXT), (choice.note, HINT)]
        for choice in block.choices
    ]
    widest = max((sum(label(*span).width for span in cell) for cell in cells[:9]), default=0)
    across = max(1, min(3, int(width // (widest + BOX + 6))))
    each = width / across
    for start in range(0, len(cells), across):
        texts = [lines(cell, each - BOX - 3) for cell in cells[start : start + across]]
        rows = beside(*((place * each + BOX + 3, text) for place, text in enumerate(texts)))
        for place, choice in enumerate(block.choices[start : start + across]):
            rows[0].place(
                tick_box(choice.name, choice.taken, BOX / 2), place * each, rows[0].baseline - 7
            )
        rows[-1].height += 1.5
        yield from together(rows)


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
        first.place(blank(f"Slot {numbers[0]}", width - edge, _SLOT), edge)
        return [first]
    boxes = tick_boxes(slot.boxes, slot.name)
    text = lines([(slot.name, TEXT.sized(10)), (slot.note, HINT)], width - edge - boxes.width - 6)
    body, *more = together(beside((edge + 2, text), (width - boxes.width, [boxes])))
    first.place(body, 0, max(2, (first.height - body.height) / 2 + 1))
    if len(numbers) > 1:
        first.path(
            f"M2 0 L0 0 0 {first.height - 7:.1f} 2 {first.height - 7:.1f}", edge - 3, 4.5, 0.6
        )
    last = (first, *more)[-1]
    last.line(edge, last.height, width, last.height, HAIR, RULE)
    return [first, *more]


def _table(table: Table, width: float, design: Design) -> list[Drawing]:
    gap, pad = 6, 2
    widths = _column_widths(table, width - 2 * pad - gap * (len(table.rows[0]) - 1), design)
    starts = [pad + sum(widths[:place]) + gap * place for place in range(len(widths))]
    found: list[Drawing] = []
    for number, cells in enumerate(table.rows):
        marked = number == table.marked
        styles = [STRONG, *[STRONG if marked else TEXT] * len(cells)]
        parts = zip(cells, styles, widths, strict=False)
        texts = (lines([(cell, style)], wide) for cell, style, wide in parts)
        for part in together(beside(*zip(starts, texts, strict=True))):
            strip = Drawing(width)
            if marked:
                strip.box(0, 0, width, part.height + 1, 0.6, TINT, 2)
            strip.place(part, 0, 0.5)
            found.append(strip)
        found[-1].height += 0.5
        if not marked and number < len(table.rows) - 1:
            found[-1].line(0, found[-1].height, width, found[-1].height, 0.3, 0.8)
    if table.head:
        titles = (
            lines([(one, design.caption)], wide)
            for one, wide in zip(table.head, widths, strict=True)
        )
        head = stacked(beside(*zip(starts, titles, strict=True)))
        head.line(0, head.height, width, head.height)
        found[0] = stacked([head, found[0]], 0.5)
    return [stacked(found)] if sum(strip.height for strip in found) < 140 else found


def _column_widths(table: Table, width: float, design: Design) -> list[float]:
    """Narrow columns get what they need, and wide ones share the rest."""
    needs = [
        max(label(cell[:200], STRONG).width for cell in column) + 0.1
        for column in zip(*table.rows, strict=True)
    ]
    for place, title in enumerate(table.head):
        needs[place] = max(needs[place], label(title, design.caption).width + 0.1)
    widths, left = needs[:], width
    for done, place in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[place] = min(needs[place], left / (len(needs) - done))
        left -= widths[place]
    return [round(wide + left * wide / (width - left), 2) for wide in widths]


def _form(form: Form, width: float, design: Design) -> Drawing:
    gap = 6
    unit = (width + gap) / sum(share for _, share in form.columns)
    whole, x = Drawing(width), 0.0
    for title, share in form.columns:
        wide = unit * share - gap
        rows = [blank(title, wide, PENCIL - 1)] * form.rows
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
