"""Controls for a model's fields. Their kinds, limits and choices come from the model."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import Model
from bedroll.core.views.model_forms import question_for
from bedroll.gui.forms.controls import Control, LinesField, OnChange, make_control
from bedroll.gui.widgets.layout import Shows
from bedroll.gui.widgets.text import tip

M = TypeVar("M", bound=Model)
W = TypeVar("W", bound=Shows[Any])

OnEdit = Callable[[str, Any], object]
"""Hears the name of a field and its new value."""


class ModelFields(Generic[M]):
    def __init__(self, model: type[M], change: OnEdit, *, steppers: bool = True) -> None:
        self._model, self._change, self._steppers = model, change, steppers
        self._shows: list[tuple[str, Callable[[Any], object]]] = []

    def control(
        self, label: str, name: str, hint: str = "", choices: Sequence[tuple[Any, str]] = ()
    ) -> QWidget:
        """The field's description is its tooltip. `choices` replace the model's own."""
        field, save = self._model.model_fields[name], partial(self._change, name)
        question = question_for(name, field)._replace(label=label, hint=hint)
        if choices:
            question = question._replace(kind="one", choices=choices)
        if question.kind == "several" and not question.choices:
            lines = LinesField(label, save, 12 if field.is_required() else 4)
            made = Control(lines, lines.show_names)
        else:
            is_needed = question.kind == "line" and field.is_required()
            question = question._replace(least=1) if is_needed else question
            made = make_control(question, save, steppers=self._steppers)
        tip(made.widget, field.description or "")
        self._shows.append((name, made.show))
        return made.widget

    def custom(self, name: str, make: Callable[[OnChange], W]) -> W:
        """A control of the caller's own making, which is given the way to save its field."""
        made = make(partial(self._change, name))
        self._shows.append((name, made.show_state))
        return made

    def show_state(self, model: M) -> None:
        for name, show in self._shows:
            show(getattr(model, name))
