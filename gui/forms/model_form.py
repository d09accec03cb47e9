"""A form made from a model's fields, so that a game's new field needs no code here."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model, removed, replaced
from bedroll.core.content.effects import Effect
from bedroll.core.content.packs import Pack, PackEntry
from bedroll.core.homebrew.editing import blank, noun
from bedroll.gui.forms.effects import EffectsEditor
from bedroll.gui.forms.model_fields import ModelFields, question_for, title_of
from bedroll.gui.forms.name_list import NameList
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
)
from bedroll.gui.widgets.text import Elided, Label
from bedroll.gui.widgets.text_fields import TextField

Edit = Callable[[Callable[[Any], Any]], object]
"""Takes a function from the stored value to its next one, and saves what that gives."""

Size = Literal["first", "wide", "small", "tick", "list", "last"]
"""Controls of one size are laid out together."""

_ROOM_UNDER_A_SMALL_ONE = 110
_CELL_WIDTHS: dict[Size, int] = {"small": 165, "tick": 165, "list": 240}


class ModelForm(QWidget):
    """An entry's kind comes first. Its idle fields are hidden, and its rare ones folded away."""

    def __init__(
        self,
        kind: type[Model],
        edit: Edit,
        names: Sequence[str] = (),
        content: Callable[[], Pack] | None = None,
    ) -> None:
        """With `names`, only those fields. `content` gives the game's tables, to pick from."""
        super().__init__()
        self._kind, self._edit, self._content = kind, edit, content
        self._fields = ModelFields(kind, self._put, steppers=False)
        self._cells: dict[str, QWidget] = {}
        self._lists: dict[str, _Parts | NameList | EffectsEditor] = {}
        self._entry: PackEntry | None = None
        self._unfolded: set[str] = set()
        self._refused_lines: dict[str, dict[str, tuple[str, ...]]] = {}
        """By the entry's id and the field's name."""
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
        self._more = Button("More fields", self._unfold, "chevron-down", "link")
        top, bottom = (*groups["first"], *groups["wide"]), groups["last"]
        self.setLayout(column(*top, *self._grids, *bottom, self._more, gap=12))
        self._more.hide()

    def _make_cell(self, name: str) -> tuple[Size, QWidget]:
        field = self._kind.model_fields[name]
        title, part = title_of(name, field), _part_type(field)
        table = self._kind.names_from.get(name) if issubclass(self._kind, PackEntry) else None
        put, size = partial(self._put, title, name), _size(name, field)
        if part is Effect and self._content:
            self._lists[name] = EffectsEditor(self._content().attributes, put)
        elif part:
            self._lists[name] = _Parts(name, field, part, partial(self._change, name))
            return size, self._lists[name]
        elif table and self._content:
            self._lists[name] = NameList(title, partial(self._entries, table), put)
        control = self._lists.get(name) or self._fields.control(title, name)
        return size, _cell(title, field, size, control)

    def _entries(self, table: str) -> Sequence[PackEntry]:
        return getattr(self._content(), table) if self._content else ()

    def show_state(self, model: Model) -> None:
        refused = self._refused_lines.get(model.id) if isinstance(model, PackEntry) else None
        self._fields.show_state(model.model_copy(update=refused))
        for name, control in self._lists.items():
            control.show_state(getattr(model, name))
        if isinstance(model, PackEntry):
            if self._entry is None or self._entry.id != model.id:
                self._unfolded = set()
            self._entry = model
            self._hide_fields(model)

    def _hide_fields(self, entry: PackEntry) -> None:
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

    def _put(self, label: str, name: str, value: Any) -> None:
        """Lines that are refused, as of a half-written roll table, stay on show to be mended."""
        question = (
            question_for(name, self._kind.model_fields[name]) if name not in self._lists else None
        )
        if self._entry and question and question.kind == "several" and not question.choices:
            refused = self._refused_lines.setdefault(self._entry.id, {})
            refused[name] = value
            with suppress(Refused):
                self._entry.but(**refused)
                refused.clear()
        self._change(name, lambda _: value)

    def _change(self, name: str, change: Callable[[Any], Any]) -> None:
        self._edit(lambda model: model.but(**{name: change(getattr(model, name))}))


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
    if name == "kind":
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


def _reveal(form: ModelForm) -> None:
    """Scroll until the form's top is near the top of the view."""
    if scroll := scroll_around(form):
        top = int(form.mapTo(scroll.widget(), QPoint()).y())
        scroll.verticalScrollBar().setValue(top - px(48))


class _Parts(QWidget):
    """A list of models inside another: a weapon's specials."""

    def __init__(self, name: str, field: FieldInfo, kind: type[Model], edit: Edit) -> None:
        super().__init__()
        self._kind, self._edit, self._count = kind, edit, 0
        more = Button(f"Add {noun(kind)}", self._add, "plus", small=True)
        self._rows = Rows(lambda: _Part(kind, edit), column(gap=8))
        self.setLayout(column(Label(title_of(name, field), "heading"), self._rows, more, gap=6))

    def _add(self) -> None:
        before = self._count
        self._edit(lambda parts: (*parts, blank(self._kind)))
        if self._count > before:
            forms: list[ModelForm] = list(self.findChildren(ModelForm))
            forms[before].start_typing()
            QTimer.singleShot(0, self, partial(_reveal, forms[before]))

    def show_state(self, parts: Sequence[Model]) -> None:
        self._count = len(parts)
        # A fresh object makes each row show its state again, which takes back a refused edit.
        self._rows.show_state([(place, part, object()) for place, part in enumerate(parts)])


class _Part(Surface):
    def __init__(self, kind: type[Model], edit: Edit) -> None:
        self._place, self._noun, self._edit = 0, noun(kind), edit
        self._title = Elided("", "strong")
        self._remove = icon_button("trash-2", f"Remove {self._noun}", self._drop)
        self._form = ModelForm(kind, self._change)
        head = row((self._title, 1), self._remove)
        super().__init__(column(head, self._form, gap=4, margins=(12, 8, 12, 12)))

    def show_state(self, state: tuple[int, Model, object]) -> None:
        self._place, part, _ = state
        title = f"{self._noun} {self._place + 1}"
        self.setAccessibleName(title.capitalize())
        self._title.setText(title.capitalize())
        self._remove.setAccessibleName(f"Remove {title}")
        self._form.show_state(part)

    def _change(self, change: Callable[[Model], Model]) -> None:
        place = self._place
        self._edit(lambda parts: replaced(parts, place, change(parts[place])))

    def _drop(self) -> None:
        place = self._place
        self._edit(lambda parts: removed(parts, place))
