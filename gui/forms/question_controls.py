"""The control for each look that a question can have."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple, get_origin

from PySide6.QtWidgets import QLineEdit, QWidget

from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import normalize_for_search
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.open_form import TYPED_KINDS
from bedroll.gui.forms.controls import OnChange, make_control
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.choices import Check, DropDown, Option, Segmented
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Grid, boxed, column, row
from bedroll.gui.widgets.lists import ListItem, Picker
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text import set_shown
from bedroll.gui.widgets.text_fields import NotesField, TextField

Look = Literal["typed", "saved", "tick", "segments", "drop-down", "ticks", "cards", "list"]
_MOST_IN_VIEW = 12
_MOST_SEGMENTS = 4
_LONGEST_SEGMENT = 24


class QuestionControl(NamedTuple):
    widget: QWidget
    show: Callable[[Question], object]


def look_of(question: Question, form: Form) -> Look:
    options = question.options
    is_explained = any(one.detail or one.aside for one in options)
    if question.kind in TYPED_KINDS:
        return "saved" if question.saves else "typed"
    if question.kind == "tick":
        return "tick"
    if question.kind == "several":
        return "cards" if is_explained or len(options) > _MOST_IN_VIEW else "ticks"
    if question.searched or len(options) > _MOST_IN_VIEW:
        return "list"
    if is_explained:
        return "cards"
    parameter = form.command.type.parameters.get(question.argument) if form.command else None
    is_fixed = parameter is None or get_origin(parameter.annotation) is Literal
    is_short = all(len(one.label) <= _LONGEST_SEGMENT for one in options)
    few = 0 < len(options) <= _MOST_SEGMENTS
    return "segments" if few and is_fixed and is_short else "drop-down"


def _toggled(question: Question, value: Any) -> list[Any]:
    others = [one for one in question.value if one != value]
    return others if value in question.value else [*others, value]


class _Cards(QWidget):
    """Choices with room for their texts. Many of them get a search."""

    def __init__(self, question: Question, on_answer: OnChange) -> None:
        super().__init__()
        self.setAccessibleName(question.label)
        self._question = question
        self._on_answer = on_answer
        self._cards = [
            Option(one.label, one.detail, partial(self._pick, one.value), one.aside)
            for one in question.options
        ]
        across = 2 if len(self._cards) in (2, 4) else 3
        self._grid = Grid(self._cards, width=196, most=across, gap=6)
        self._search = Field(f"Search: {question.label}", "Search")
        self._search.textChanged.connect(self._filter)
        self.setLayout(column(self._search, self._grid, gap=6))
        set_shown(self._search, len(self._cards) > _MOST_IN_VIEW)

    def _pick(self, value: Any) -> None:
        question = self._question
        self._on_answer(value if question.kind == "one" else _toggled(question, value))

    def _filter(self) -> None:
        words = normalize_for_search(self._search.text()).split()
        self._grid.hide_cells(
            card
            for card, one in zip(self._cards, self._question.options, strict=True)
            if not all(
                word in normalize_for_search(f"{one.label} {one.detail} {one.keywords}")
                for word in words
            )
        )

    def show_state(self, question: Question) -> None:
        self._question = question
        picked = [question.value] if question.kind == "one" else question.value
        for card, one in zip(self._cards, question.options, strict=True):
            card.title.setText(one.label)
            card.aside.setText(one.aside)
            card.detail.say(one.detail)
            card.setChecked(one.value in picked)


class _Ticks(QWidget):
    def __init__(self, question: Question, on_answer: OnChange) -> None:
        super().__init__()
        self.setAccessibleName(question.label)
        self._question = question
        self._on_answer = on_answer
        self._ticks = [
            Check(one.label, partial(self._toggle, one.value), about=question.hint)
            for one in question.options
        ]
        self.setLayout(Flow(*self._ticks, gap=10))

    def _toggle(self, value: Any, _: bool) -> None:
        self._on_answer(_toggled(self._question, value))

    def show_state(self, question: Question) -> None:
        self._question = question
        for tick, one in zip(self._ticks, question.options, strict=True):
            tick.set_label(one.label)
            tick.setChecked(one.value in question.value)


def _long_list(
    question: Question, on_answer: OnChange, submit: Callable[[], object]
) -> QuestionControl:
    values = [one.value for one in question.options]
    picker: Picker[int] = Picker(
        question.label, lambda place: on_answer(values[place]), lambda _: submit()
    )
    picker.setMinimumHeight(px(280))

    def item(place: int, one: FormChoice) -> ListItem[int]:
        return ListItem(place, one.label, one.detail, one.aside, one.icon, one.keywords)

    def show(now: Question) -> None:
        picker.show_state([item(place, one) for place, one in enumerate(now.options)])
        picker.list.select(values.index(now.value) if now.value in values else None)

    def searched() -> None:
        if not picker.list.items:  # Or the button would act on a choice that is out of sight.
            on_answer(-1)

    picker.search.textChanged.connect(searched)
    return QuestionControl(picker, show)


def _typed(question: Question, on_answer: OnChange, steppers: bool) -> QuestionControl:
    """Its `show` is called only while nothing has been typed in it."""
    label = question.label
    running = question.runs_from is not None
    field: Field | NotesField
    widget: QWidget
    if question.kind == "text":
        widget = field = notes = NotesField(label, lambda _: None, question.hint)
        notes.textChanged.connect(lambda: on_answer(notes.text()))
    else:
        if question.kind == "line":
            widget = field = Field(label, question.hint)
            field.setMaxLength(MAX_NAME)
        elif question.kind == "number" and steppers and question.value is not None:
            stepper = Stepper(label, least=question.least, most=question.most, running=running)
            field = stepper.field
            widget = boxed(row(stepper, STRETCH))
        else:
            field = NumberField(
                label,
                least=question.least,
                most=question.most,
                digits=5,
                hint=question.hint,
                running=running,
                dice=question.kind == "amount",
            )
            widget = boxed(row(field, STRETCH))
        field.textChanged.connect(on_answer)

    def show(now: Question) -> None:
        text = "" if now.value is None else str(now.value)
        if isinstance(field, NumberField) and now.runs_from is not None:
            field.show_state(now.runs_from)
        elif text != field.text() and isinstance(field, NotesField):
            field.setPlainText(text)
        elif text != field.text() and isinstance(field, Field):
            field.setText(text)
            field.setCursorPosition(0)

    return QuestionControl(widget, show)


def _masked(field: TextField, label: str) -> QWidget:
    def reveal(shown: bool) -> None:
        field.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    reveal(False)
    show = Check("Show", reveal)
    show.setAccessibleName(f"Show {label}")
    return boxed(row((field, 1), show))


def _saved(
    question: Question, on_answer: OnChange, submit: Callable[[], object]
) -> QuestionControl:
    """Enter in a thing's name, which is the line that is required, presses the main button."""
    made = make_control(question, on_answer)
    widget = made.widget
    if isinstance(widget, TextField) and question.least:
        widget.returnPressed.connect(submit)
    if isinstance(widget, TextField) and question.masked:
        widget = _masked(widget, question.label)
    return QuestionControl(widget, lambda now: made.show(now.value))


def control_for(
    question: Question, form: Form, on_answer: OnChange, submit: Callable[[], object]
) -> QuestionControl:
    look = look_of(question, form)
    match look:
        case "typed":
            control = _typed(question, on_answer, steppers=len(form.questions) > 1)
            fields: list[Field] = list(control.widget.findChildren(Field))
            for field in [control.widget] if isinstance(control.widget, Field) else fields:
                field.returnPressed.connect(submit)
            return control
        case "saved" | "tick":
            return _saved(question, on_answer, submit)
        case "segments" | "drop-down":
            one = (Segmented if look == "segments" else DropDown)(
                question.label, question.pairs, on_answer
            )
            return QuestionControl(one, lambda now: one.show_state(now.value))
        case "ticks":
            ticks = _Ticks(question, on_answer)
            return QuestionControl(ticks, ticks.show_state)
        case "cards":
            cards = _Cards(question, on_answer)
            return QuestionControl(cards, cards.show_state)
        case "list":
            return _long_list(question, on_answer, submit)
