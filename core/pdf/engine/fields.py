"""A fillable sheet's fields, each with a name and a tooltip of its own."""

from collections import Counter
from typing import Any

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from bedroll.core.pdf.engine.drawing import FormField
from bedroll.core.written.field_names import FieldName, tooltip_name


class SheetFields:
    """Adds the fields of one sheet. `owner` is as in `FieldName`."""

    def __init__(self, canvas: Canvas, game: str, owner: str, name: str) -> None:
        self._canvas = canvas
        self._game = game
        self._owner = owner
        self._tooltip_start = f"{tooltip_name(name)}: " if name else ""
        self._names: Counter[FieldName] = Counter()
        self._tooltips: Counter[str] = Counter()

    def add(self, field: FormField, left: float, top: float) -> None:
        name, tooltip = self._unique(field)
        common: dict[str, Any] = {
            "name": str(name),
            "tooltip": self._tooltip_start + tooltip,
            "x": round(left, 2),
            "y": round(top - field.look.height, 2),
            "textColor": black,
            "fillColor": None,
            "borderColor": None,
            "borderWidth": 0,
            "fieldFlags": "",
        }
        if isinstance(field.value, bool):
            self._canvas.acroForm.checkbox(
                checked=field.value, buttonStyle="cross", size=field.look.width, **common
            )
        else:
            self._canvas.acroForm.textfield(
                value=field.value.replace("−", "-"),
                width=round(field.look.width, 2),
                height=round(field.look.height, 2),
                fontSize=0,  # What is typed shrinks until it fits.
                maxlen=0,
                **common,
            )

    def _unique(self, field: FormField) -> tuple[FieldName, str]:
        key, _, subject = (field.key or field.label).partition("/")
        name = FieldName(self._game, self._owner, field.section, key, subject)
        self._names[name] += 1
        number = self._names[name]
        tooltip = f"{field.label}, {field.unit} {number}" if field.unit else field.label
        if key == "row":
            tooltip = f"{field.section_title}: {tooltip}"
        self._tooltips[tooltip] += 1
        if (times := self._tooltips[tooltip]) > 1:
            tooltip += f" ({times})"
        return name._replace(number=number) if field.key or number > 1 else name, tooltip
