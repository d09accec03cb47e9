"""Laying out a form's questions, and keeping them up to date as the answers change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from bedroll.core.views.answers import Answers
from bedroll.core.views.forms import Form, Question
from bedroll.gui.forms.preview import FormOffers, Take
from bedroll.gui.forms.question_controls import QuestionControl, control_for, look_of
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import STRETCH, Piece, boxed, column, row
from bedroll.gui.widgets.text import Label, set_shown, tip

_COLUMNS = 4
"""A label and a control, twice over."""
_TOP = Qt.AlignmentFlag.AlignTop


class _QuestionView:
    def __init__(
        self, question: Question, form: Form, control: QuestionControl, take: Take
    ) -> None:
        self.question = question
        self.look = look_of(question, form)
        self.control = control
        self.is_wide = self.look in ("cards", "list")
        self.stretches = question.kind in ("line", "text") or self.look == "ticks"
        self.heading = Label("", "heading")
        self.label = Label(question.label, tone="muted")
        self.label.setMinimumHeight(px(28))
        self._title = Label("", "heading")
        self._note = Label("", "small", "muted", wrap=True)
        self._aside = Label("", "strong")
        self._offers = FormOffers(take, wrap=False)
        tip(control.widget, question.tooltip)
        tip(self.label, question.tooltip)
        if self.is_wide:
            self._note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            head = row(self._title, STRETCH, (self._note, 99), self._aside, self._offers)
            self.body = boxed(column(head, (control.widget, 1), gap=4))
        else:
            first: Sequence[Piece] = [(control.widget, 1)]
            if not self.stretches:
                first = [control.widget, STRETCH]
            line = row(*first, self._aside, self._offers, gap=4)
            if self.look == "tick":
                line.addStrut(px(28))
            self.body = boxed(column(line, self._note, gap=3))

    def show_words(self, question: Question, form: Form) -> None:
        self.question = question
        is_in_title = self.look == "list" or question.label.lower() in form.title.lower()
        is_needless = len(form.questions) == 1 and is_in_title
        self._title.say(question.label if self.is_wide and not is_needless else "")
        self._note.say(question.note)
        self._aside.say(question.aside, question.mood or "ink")
        self._offers.show_offers(question.offers)


class Questions(QWidget):
    """A control lasts as long as its question does, so that typing in it is not disturbed."""

    def __init__(
        self, answer: Callable[[str, Any], object], submit: Callable[[], object], take: Take
    ) -> None:
        super().__init__()
        self._answer = answer
        self._submit = submit
        self._take = take
        self._views: dict[object, _QuestionView] = {}
        self._shape: list[object] = []
        self._shared_lines: list[QLayout] = []
        self._is_showing = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(px(8))
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnStretch(3, 1)

    def _heard(self, argument: str, answer: Any) -> None:
        if not self._is_showing:
            self._answer(argument, answer)

    def show_state(self, form: Form, answers: Answers) -> None:
        self._is_showing = True
        questions = {_identity(one, form): one for one in form.questions}
        shape: list[object] = [(key, one.heading, one.beside) for key, one in questions.items()]
        if shape != self._shape:
            self._shape = shape
            self._arrange(questions, form)
        for identity, question in questions.items():
            view = self._views[identity]
            view.show_words(question, form)
            if view.look != "typed" or question.argument not in answers:
                view.control.show(question)
        self._is_showing = False
        set_shown(self, bool(questions))

    def _arrange(self, questions: dict[object, Question], form: Form) -> None:
        for shared in self._shared_lines:
            self._grid.removeItem(shared)
            while shared.count():
                shared.takeAt(0)
            shared.deleteLater()
        self._shared_lines = []
        for place in range(self._grid.rowCount()):
            self._grid.setRowStretch(place, 0)
        old = self._views
        for identity, view in old.items():
            for widget in view.heading, view.label, view.body:
                self._grid.removeWidget(widget)
                if identity not in questions:
                    widget.hide()
                    widget.deleteLater()
        self._views = {}
        lines: list[list[_QuestionView]] = []
        for identity, question in questions.items():
            view = self._views[identity] = old.get(identity) or self._view(question, form)
            view.question = question
            if question.beside and lines:
                lines[-1].append(view)
            else:
                lines.append([view])
        has_labels = any(one.kind != "tick" and one.label for one in questions.values())
        self._grid.setHorizontalSpacing(px(12) if has_labels else 0)
        for place, line in enumerate(lines):
            self._place(line, 2 * place, is_alone=len(questions) == 1)
        has_list = any(view.look == "list" for view in self._views.values())
        self._grid.setRowStretch(2 * len(lines), int(not has_list))

    def _view(self, question: Question, form: Form) -> _QuestionView:
        on_answer = partial(self._heard, question.argument)
        control = control_for(question, form, on_answer, self._submit)
        view = _QuestionView(question, form, control, self._take)
        for widget in view.heading, view.label, view.body:
            widget.setParent(self)
        return view

    def _place(self, line: Sequence[_QuestionView], top: int, is_alone: bool) -> None:
        """Each line has two rows of the grid, the first for any heading."""
        grid = self._grid
        first, *others = line
        for view in line:
            view.heading.say(view.question.heading if view is first else "")
            is_labelled = view is first or view.question.kind == "number"
            is_bare = view.is_wide or view.look == "tick" or is_alone
            set_shown(view.label, is_labelled and not is_bare)
            set_shown(view.body, True)
        grid.addWidget(first.heading, top, 0, 1, _COLUMNS)
        at = top + 1
        if first.is_wide or is_alone:
            grid.addWidget(first.body, at, 0, 1, _COLUMNS)
            grid.setRowStretch(at, int(first.look == "list"))
            return
        grid.addWidget(first.label, at, 0, _TOP)
        if len(others) == 1 and first.question.kind == "number":
            grid.addWidget(first.body, at, 1, _TOP)
            grid.addWidget(others[0].label, at, 2, _TOP)
            start = 3 if others[0].question.kind == "number" else 2
            grid.addWidget(others[0].body, at, start, 1, _COLUMNS - start, _TOP)
        elif others:
            shared = row(gap=10)
            for view in line:
                if view is not first:
                    shared.addWidget(view.label, 0, _TOP)
                shared.addWidget(view.body, _width_share(view), _TOP)
            if not any(view.stretches for view in line):
                shared.addStretch(1)
            grid.addLayout(shared, at, 1, 1, _COLUMNS - 1)
            self._shared_lines.append(shared)
        else:
            grid.addWidget(first.body, at, 1, 1, _COLUMNS - 1)


def _width_share(view: _QuestionView) -> int:
    return 5 if view.question.kind == "text" else 3 if view.stretches else 0


def _identity(question: Question, form: Form) -> object:
    """What a control is built from. When it changes, the question gets a new one."""
    look = look_of(question, form)
    width = 2 if look in ("segments", "drop-down") else 1
    choices: Sequence[object] = [one[:width] for one in question.choices]
    limits = question.least, question.most, question.masked
    return question.argument, question.label, question.kind, look, repr(choices), limits
