"""Drawing a form's questions, and keeping them up to date as the answers change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, get_origin

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import loose
from bedroll.core.views.answers import Answers
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.open_form import TYPED_KINDS
from bedroll.gui.forms.controls import OnChange, make_control
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.choices import Check, Choice, Option, Segmented
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Grid, boxed, column, row
from bedroll.gui.widgets.lists import Item, Picker
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text import Label, set_shown
from bedroll.gui.widgets.text_fields import NotesField

Look = Literal["typed", "saved", "tick", "segments", "drop-down", "ticks", "cards", "list"]
_MOST_IN_VIEW = 12
_MOST_SEGMENTS = 4
_LONGEST_SEGMENT = 24


class _Control(NamedTuple):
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
    if len(options) > _MOST_IN_VIEW:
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
        self._grid = Grid(self._cards, width=220, most=3, gap=6)
        self._search = Field(f"Search: {question.label}", "Search")
        self._search.textChanged.connect(self._filter)
        self.setLayout(column(self._search, self._grid, gap=6))
        set_shown(self._search, len(self._cards) > _MOST_IN_VIEW)

    def _pick(self, value: Any) -> None:
        question = self._question
        self._on_answer(value if question.kind == "one" else _toggled(question, value))

    def _filter(self) -> None:
        words = loose(self._search.text()).split()
        self._grid.hide_cells(
            card
            for card, one in zip(self._cards, self._question.options, strict=True)
            if not all(word in loose(f"{one.label} {one.detail} {one.keywords}") for word in words)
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


def _long_list(question: Question, on_answer: OnChange, submit: Callable[[], object]) -> _Control:
    values = [one.value for one in question.options]
    picker: Picker[int] = Picker(
        question.label, lambda place: on_answer(values[place]), lambda _: submit()
    )
    picker.setMinimumHeight(px(280))

    def item(place: int, one: FormChoice) -> Item[int]:
        return Item(place, one.label, one.detail, one.aside, one.icon, one.keywords)

    def show(now: Question) -> None:
        picker.show_state([item(place, one) for place, one in enumerate(now.options)])
        picker.list.select(values.index(now.value) if now.value in values else None)

    def searched() -> None:
        if not picker.list.items:  # Or the button would act on a choice that is out of sight.
            on_answer(-1)

    picker.search.textChanged.connect(searched)
    return _Control(picker, show)


def _typed(question: Question, on_answer: OnChange, steppers: bool) -> _Control:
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
        elif text != field.text():
            field.setPlainText(text) if isinstance(field, NotesField) else field.setText(text)

    return _Control(widget, show)


class _QuestionView(NamedTuple):
    label: Label
    body: QWidget
    note: Label
    control: _Control
    look: Look


class Questions(QWidget):
    """A control lasts as long as its question does, so that typing in it is not disturbed."""

    def __init__(self, answer: Callable[[str, Any], object], submit: Callable[[], object]) -> None:
        super().__init__()
        self._answer = answer
        self._submit = submit
        self._views: dict[object, _QuestionView] = {}
        self._is_showing = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(px(12))
        self._grid.setVerticalSpacing(px(8))
        self._grid.setColumnStretch(1, 1)

    def _heard(self, argument: str, answer: Any) -> None:
        if not self._is_showing:
            self._answer(argument, answer)

    def show_state(self, form: Form, answers: Answers) -> None:
        self._is_showing = True
        questions = {_identity(one, form): one for one in form.questions}
        if list(questions) != list(self._views):
            self._arrange(questions, form)
        for identity, question in questions.items():
            view = self._views[identity]
            view.note.say(question.note)
            if view.look != "typed" or question.argument not in answers:
                view.control.show(question)
        self._is_showing = False
        set_shown(self, bool(questions))

    def _arrange(self, questions: dict[object, Question], form: Form) -> None:
        old = self._views
        for identity, view in old.items():
            for widget in view.label, view.body:
                self._grid.removeWidget(widget)
                if identity not in questions:
                    widget.hide()
                    widget.deleteLater()
        self._views = {
            identity: old.get(identity) or self._view(question, form)
            for identity, question in questions.items()
        }
        is_alone = len(questions) == 1
        line = 0
        for view in self._views.values():
            if view.look in ("cards", "list"):
                self._grid.addWidget(view.label, line, 0, 1, 2)
                line += 1
                self._grid.addWidget(view.body, line, 0, 1, 2)
            else:
                self._grid.addWidget(view.label, line, 0, Qt.AlignmentFlag.AlignTop)
                self._grid.addWidget(view.body, line, 1)
            self._grid.setRowStretch(line, int(view.look == "list"))
            set_shown(view.label, view.look != "tick" and not is_alone)
            line += 1

    def _view(self, question: Question, form: Form) -> _QuestionView:
        look = look_of(question, form)
        control = self._control(question, look, steppers=len(form.questions) > 1)
        if look == "typed":
            fields: list[Field] = list(control.widget.findChildren(Field))
            for field in [control.widget] if isinstance(control.widget, Field) else fields:
                field.returnPressed.connect(self._submit)
        note = Label("", "small", "muted", wrap=True)
        if look in ("cards", "list"):
            body = column(note, (control.widget, 1), gap=3)
            return _QuestionView(Label(question.label, "heading"), boxed(body), note, control, look)
        label = Label(question.label, tone="muted")
        label.setMinimumHeight(px(28))
        is_small = isinstance(control.widget, NumberField | Stepper)
        body = column(row(control.widget, STRETCH) if is_small else control.widget, note, gap=3)
        return _QuestionView(label, boxed(body), note, control, look)

    def _control(self, question: Question, look: Look, steppers: bool) -> _Control:
        on_answer = partial(self._heard, question.argument)
        pairs = [(one.value, one.label) for one in question.options]
        match look:
            case "typed":
                return _typed(question, on_answer, steppers)
            case "saved" | "tick":
                made = make_control(question, on_answer)
                return _Control(made.widget, lambda now: made.show(now.value))
            case "segments" | "drop-down":
                one = (Segmented if look == "segments" else Choice)(
                    question.label, pairs, on_answer
                )
                return _Control(one, lambda now: one.show_state(now.value))
            case "ticks":
                ticks = _Ticks(question, on_answer)
                return _Control(ticks, ticks.show_state)
            case "cards":
                cards = _Cards(question, on_answer)
                return _Control(cards, cards.show_state)
            case "list":
                return _long_list(question, on_answer, self._submit)


def _identity(question: Question, form: Form) -> object:
    """What a control is built from. When it changes, the question gets a new one."""
    look = look_of(question, form)
    width = 2 if look in ("segments", "drop-down") else 1
    choices: Sequence[object] = [one[:width] for one in question.choices]
    return question.argument, question.label, look, repr(choices), question.least, question.most
