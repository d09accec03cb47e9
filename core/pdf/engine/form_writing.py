"""A fillable sheet's fields as PDF objects."""

from collections import Counter

from bedroll.core.pdf.engine.drawing import Drawing, FormField
from bedroll.core.pdf.engine.fonts import Glyph
from bedroll.core.pdf.engine.marks import tick
from bedroll.core.pdf.engine.objects import Objects, array, dictionary, string
from bedroll.core.written.field_names import FieldName, tooltip_name

_STANDARD_FONTS = (
    "<< /Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>"
    " /ZaDb << /Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats >> >>"
)


class FormWriter:
    def __init__(self, objects: Objects, fonts: str) -> None:
        self._objects, self._fonts = objects, fonts
        self._widgets: list[str] = []
        self._appearances: dict[tuple[str, str], str] = {}
        self.glyphs: set[frozenset[Glyph]] = set()
        self.start_sheet("", "", "")

    def start_sheet(self, game: str, owner: str, name: str) -> None:
        self._game, self._owner = game, owner
        self._tooltip_start = f"{tooltip_name(name)}: " if name else ""
        self._names: Counter[FieldName] = Counter()
        self._tooltips: Counter[str] = Counter()

    def finish(self) -> str | None:
        """A reference to the form, if it has any fields."""
        form = dictionary(Fields=array(self._widgets), DR=dictionary(Font=_STANDARD_FONTS))
        return self._objects.add(form) if self._widgets else None

    def add(self, field: FormField, x: float, y: float, page: str) -> str:
        """The printed value is also the default, which tells what has been changed since."""
        look, top = field.look, -y
        own: dict[str, str]
        if isinstance(field.value, bool):
            value = "/Yes" if field.value else "/Off"
            ticked = self._appearance(tick(look.width))
            looks = dictionary(Yes=ticked, Off=self._appearance(Drawing(look.width, look.height)))
            own = {"FT": "/Btn", "AS": value, "AP": dictionary(N=looks)}
            own |= {"DA": "(/ZaDb 0 Tf 0 g)", "MK": "<< /CA (8) >>"}
        else:
            value = string(field.value.replace("−", "-"))
            own = {
                "FT": "/Tx",
                "DA": "(/Helv 0 Tf 0 g)",  # Size 0 shrinks what is typed until it fits.
                "Q": "1" if field.centred else "0",
                "AP": dictionary(N=self._appearance(look)),
            }
        name, tooltip = self._unique(field)
        widget = dictionary(
            Type="/Annot",
            Subtype="/Widget",
            F=4,
            P=page,
            Rect=f"[{x:.2f} {top - look.height:.2f} {x + look.width:.2f} {top:.2f}]",
            T=string(str(name)),
            TU=string(self._tooltip_start + tooltip),
            V=value,
            DV=value,
            **own,
        )
        self._widgets.append(self._objects.add(widget))
        return self._widgets[-1]

    def _unique(self, field: FormField) -> tuple[FieldName, str]:
        """A name and a tooltip that no other field of this sheet has."""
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

    def _appearance(self, look: Drawing) -> str:
        """What a field shows until it is edited. Fields that look the same share one."""
        box, content = f"[0 {-look.height:.2f} {look.width:.2f} 0]", "\n".join(look.operators)
        if (box, content) not in self._appearances:
            self.glyphs.update(look.glyphs)
            self._appearances[box, content] = self._objects.add_stream(
                content.encode(), Subtype="/Form", BBox=box, Resources=dictionary(Font=self._fonts)
            )
        return self._appearances[box, content]
