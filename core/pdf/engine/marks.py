"""Small things that every sheet draws: boxes to tick, lines to write on, dice."""

from functools import cache, lru_cache

from bedroll.core.base.dice import Faces
from bedroll.core.pdf.engine.drawing import HAIR, RULE, WHITE, Drawing, FormField, Picture
from bedroll.core.pdf.engine.typeset import HINT, TEXT, Style, fitted, label
from bedroll.core.sheet import Boxes, Stat

PENCIL = 16.0
"""The height of a line to write on."""
BOX = 8.0

_MOST_BOXES = 16
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


@cache
def tick(size: float) -> Drawing:
    mark = Drawing(size, size)
    mark.path("M.24 .24 L.76 .76 M.76 .24 L.24 .76", weight=1, scale=size)
    return mark


@lru_cache(maxsize=200)
def tick_box(name: str, key: str, ticked: bool, radius: float = 1, unit: str = "") -> Drawing:
    box = Drawing(BOX, BOX)
    box.box(0, 0, BOX, BOX, 0.6, WHITE, radius)
    look = tick(BOX) if ticked else Drawing(BOX, BOX)
    box.fields.append((FormField(name, ticked, look, key=key, unit=unit), 0, 0))
    return box


@lru_cache(maxsize=500)
def tick_boxes(groups: tuple[Boxes, ...], owner: str) -> Drawing:
    """Boxes on a line of text, each group before its label. Too many to tick become a blank."""
    model = label("x", TEXT)
    row = Drawing(0, model.height, model.baseline)
    for group in groups:
        row.width += 6 if row.width else 0
        name, words = f"{owner} {group.label}".strip(), group.label
        key, unit = group.key or f"ticks/{name}", "box" if group.total > 1 else ""
        if group.total > _MOST_BOXES:
            row.place(writing_line(name, 26, model.height, str(group.ticked or ""), key), row.width)
            row.width += 28
            words = f"of {group.total:,} {group.label or 'used'}"
        else:
            for place in range(group.total):
                box = tick_box(name, key, place < group.ticked, unit=unit)
                row.place(box, row.width, model.baseline - 7)
                row.width += BOX + 2
        if words:
            row.place(label(words, HINT), row.width + 0.5)
            row.width += label(words, HINT).width + 0.5
    return row


def space(field: FormField) -> Drawing:
    """Unmarked room for a pencil, of the size of the field's look."""
    room = Drawing(field.look.width, field.look.height)
    room.fields.append((field, 0, 0))
    return room


def text_field(
    name: str, width: float, height: float, value: str, style: Style, *, centred: bool = True
) -> FormField:
    """A field with its value in the middle or at the start."""
    look = Drawing(width, height)
    words = squeezed(value, style, width - 4)
    look.centre(words, width / 2 if centred else 2 + words.width / 2, height / 2)
    look.height = height
    return FormField(name, value, look, centred)


@lru_cache(maxsize=500)
def writing_line(
    name: str, width: float, height: float = PENCIL, value: str = "", key: str = "", unit: str = ""
) -> Drawing:
    """A line to write on."""
    field = text_field(name, width, height, value, TEXT.sized(10), centred=False)
    line = space(field._replace(key=key, unit=unit))
    line.line(0, height, width, height, HAIR, RULE)
    return line


def value_or_space(stat: Stat, style: Style, width: float) -> Drawing:
    """A number that stays as it is in play, or else room to write it."""
    if stat.value and not stat.live:
        return squeezed(stat.value, style, width)
    return space(text_field(stat.label, width - 2, 22, stat.value, style))


def squeezed(text: str, style: Style, width: float) -> Drawing:
    """A number or a few words, made smaller if they must be."""
    natural = label(text, style)
    if natural.width <= width:
        return natural
    return fitted(text, style, width, 1, natural.height, "centre")


def fitted_picture(picture: Picture, width: float, height: float) -> Drawing:
    """The whole picture, as large as this room allows."""
    scale = min(width / picture.width, height / picture.height)
    drawing = Drawing(picture.width * scale, picture.height * scale)
    drawing.picture(picture, 0, 0, drawing.width, drawing.height)
    return drawing


@cache
def die(face: int, size: float, solid: bool = False) -> Drawing:
    drawing = Drawing(size, size)
    drawing.box(0, 0, size, size, size / 16, 0 if solid else WHITE, size / 5)
    pip = size * (0.14 if face == 1 else 0.092)
    for across, down in _PIPS[face]:
        x, y = size * (0.5 + across * 0.245), size * (0.5 + down * 0.245)
        drawing.circle(x, y, pip, 0, WHITE if solid else 0)
    return drawing


@cache
def dice(faces: Faces, size: float) -> Drawing:
    row = Drawing(len(faces) * (size + 2) - 2)
    for place, face in enumerate(faces):
        row.place(die(face, size), place * (size + 2))
    return row
