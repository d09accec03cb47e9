"""A form made from a model's fields, so that a game's new field needs no code here."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import Model, removed, replaced
from bedroll.core.content.effects import Effect
from bedroll.core.content.packs import Editable, Pack, PackEntry
from bedroll.core.homebrew.editing import blank, noun
from bedroll.core.views.model_forms import question_for, title_of
from bedroll.gui.forms.controls import OnChange
from bedroll.gui.homebrew.effects import EffectsEditor
from bedroll.gui.homebrew.model_fields import ModelFields, OnEdit
from bedroll.gui.homebrew.name_list import NameList
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.layout import (
    STRETCH,
    Grid,
    Rows,
    Surface,
    boxed,
    column,
    row,
    scroll_around,
    settle_layouts,
)
from bedroll.gui.widgets.text import Elided, Label
from bedroll.gui.widgets.text_fields import TextField

Size = Literal["first", "wide", "small", "tick", "list", "last"]
"""Controls of one size are laid out together."""

_ROOM_UNDER_A_SMALL_ONE = 110
_CELL_WIDTHS: dict[Size, int] = {"small": 165, "tick": 165, "list": 240}


class ModelForm(QWidget):
    """An entry's kind, or a special's dice, comes first. Idle fields hide, and rare ones fold."""

    def __init__(
        self,
        kind: type[Model],
        change: OnEdit,
        names: Sequence[str] = (),
        content: Callable[[], Pack] | None = None,
    ) -> None:
        """With `names`, only those fields. `content` gives the game's tables, to pick from."""
        super().__init__()
        self._kind, self._content = kind, content
        self._fields = ModelFields(kind, change, steppers=False)
        self._cells: dict[str, QWidget] = {}
        self._entry: Editable | None = None
        self._unfolded: set[str] = set()
        groups: dict[Size, list[QWidget]] = {size: [] for size in get_args(Size)}
        for name in names or _editable(kind):
            size, self._cells[name] = self._make_cell(name)
            groups[size].append(self._cells[name])
        self._grids = [
            Grid(groups[size], width=width, most=3, gap=12)
            for size, width in _CELL_WIDTHS.items()
            if groups[size]
        ]
        self._rows = [*groups["first"], *groups["wide"], *groups["last"]]
        more = "More fields" if issubclass(kind, PackEntry) else f"More for this {noun(kind)}"
        self._more = Button(more, self._unfold, "chevron-down", "link")
        top, bottom = (*groups["first"], *groups["wide"]), groups["last"]
        self.setLayout(column(*top, *self._grids, *bottom, self._more, gap=12))
        self._more.hide()

    def _make_cell(self, name: str) -> tuple[Size, QWidget]:
        field = self._kind.model_fields[name]
        title, part = title_of(name, field), _part_type(field)
        table = self._kind.names_from.get(name) if issubclass(self._kind, PackEntry) else None
        size, custom = _size(name, field), self._fields.custom
        control: QWidget
        if part is Effect and self._content:
            control = custom(name, partial(EffectsEditor, self._content().attributes))
        elif part:
            return size, custom(name, partial(_Parts, title, part))
        elif table:
            control = custom(name, partial(NameList, title, partial(self._entries, table)))
        else:
            control = self._fields.control(title, name)
        return size, _cell(title, field, size, control)

    def _entries(self, table: str) -> Sequence[PackEntry]:
        return getattr(self._content(), table) if self._content else ()

    def show_state(self, model: Model) -> None:
        self._fields.show_state(model)
        if isinstance(model, Editable):
            if getattr(self._entry, "id", None) != getattr(model, "id", None):
                self._unfolded = set()
            self._entry = model
            self._hide_fields(model)

    def _hide_fields(self, entry: Editable) -> None:
        """A rare field shows once it has a value, and stays while this entry does."""
        fields, idle = self._kind.model_fields, entry.idle_fields()
        rare = (entry.rare_fields() - idle) & self._cells.keys()
        self._unfolded |= {name for name in rare if getattr(entry, name) != fields[name].default}
        folded = rare - self._unfolded
        hidden = [cell for name, cell in self._cells.items() if name in idle or name in folded]
        for grid in self._grids:
            grid.hide_cells(hidden)
        for one in self._rows:
            one.setVisible(one not in hidden)
        self._more.setVisible(bool(folded))

    def _unfold(self) -> None:
        if self._entry:
            self._unfolded = set(self._cells)
            self._hide_fields(self._entry)

    def start_typing(self) -> None:
        """Put the cursor in the name of what has just been made."""
        name: TextField = next(iter(self.findChildren(TextField)))
        name.setFocus()
        name.selectAll()


def _editable(kind: type[Model]) -> list[str]:
    """All but the id. Fields that are mixed in, as a condition's are in a spell, come last."""
    mixins = [base for base in kind.__bases__[:-1] if issubclass(base, Model)]
    names = (name for name in kind.model_fields if name != "id")
    return sorted(names, key=lambda name: any(name in base.model_fields for base in mixins))


def _part_type(field: FieldInfo) -> type[Model] | None:
    """The model of which this field is a list, if it is one."""
    member = get_args(field.annotation)[0] if get_origin(field.annotation) is tuple else None
    return member if isinstance(member, type) and issubclass(member, Model) else None


def _size(name: str, field: FieldInfo) -> Size:
    if _part_type(field):
        return "last"
    question = question_for(name, field)
    if name in ("kind", "needs"):
        return "first"
    if question.kind == "several":
        return "wide" if question.choices or field.is_required() else "list"
    wordy = question.kind == "one" and len(field.description or "") > _ROOM_UNDER_A_SMALL_ONE
    if wordy or question.kind == "text" or name in ("name", "text"):
        return "wide"
    return "tick" if question.kind == "tick" else "small"


def _cell(title: str, field: FieldInfo, size: Size, control: QWidget) -> QWidget:
    """A control under its title and over its explanation."""
    about = (field.description or "").replace("_", " ")
    control.setAccessibleDescription(about)
    control.setToolTip("")
    above = [] if size == "tick" else [Label(title, "small_strong")]
    below = [Label(about, "small", "muted", wrap=True)] if about else []
    return boxed(column(*above, control, *below, STRETCH, gap=2))


class _Parts(QWidget):
    """A list of models inside another: a weapon's specials."""

    def __init__(self, title: str, kind: type[Model], on_change: OnChange) -> None:
        super().__init__()
        self._kind, self._on_change = kind, on_change
        self._parts: tuple[Any, ...] = ()
        more = Button(f"Add {noun(kind)}", self._add, "plus", small=True)
        self._rows = Rows(partial(_Part, kind, self._put, self._remove), column(gap=8))
        self.setLayout(column(Label(title, "heading"), self._rows, more, gap=6))

    def _put(self, place: int, name: str, value: object) -> None:
        """The part goes on as plain fields, for its owner to validate."""
        self._on_change(replaced(self._parts, place, dict(self._parts[place]) | {name: value}))

    def _remove(self, place: int) -> None:
        self._on_change(removed(self._parts, place))

    def _add(self) -> None:
        before = len(self._parts)
        self._on_change((*self._parts, blank(self._kind)))
        if len(self._parts) > before:
            forms: list[ModelForm] = list(self.findChildren(ModelForm))
            forms[before].start_typing()
            QTimer.singleShot(0, self, partial(_reveal, forms[before]))

    def show_state(self, parts: tuple[Model, ...]) -> None:
        self._parts = parts
        # A fresh object makes each row show its state again, which takes back a refused edit.
        self._rows.show_state([(place, part, object()) for place, part in enumerate(parts)])


class _Part(Surface):
    def __init__(
        self, kind: type[Model], put: Callable[[int, str, Any], None], remove: Callable[[int], None]
    ) -> None:
        self._place, self._noun, self._title = 0, noun(kind), Elided("", "strong")
        self._remove = icon_button("trash-2", f"Remove {self._noun}", lambda: remove(self._place))
        self._form = ModelForm(kind, lambda name, value: put(self._place, name, value))
        head = row((self._title, 1), self._remove)
        super().__init__(column(head, self._form, gap=4, margins=(12, 8, 12, 12)))

    def show_state(self, state: tuple[int, Model, object]) -> None:
        self._place, part, _ = state
        title = f"{self._noun} {self._place + 1}"
        self.setAccessibleName(title.capitalize())
        self._title.setText(title.capitalize())
        self._remove.setAccessibleName(f"Remove {title}")
        self._form.show_state(part)


def _reveal(form: ModelForm) -> None:
    """Scroll until the form's top is near the top of the view."""
    settle_layouts()
    if scroll := scroll_around(form):
        top = int(form.mapTo(scroll.widget(), QPoint()).y())
        scroll.verticalScrollBar().setValue(top - px(48))
