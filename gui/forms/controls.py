"""The control that saves one answer at once, chosen by the question's kind."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.views.forms import Question
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, DropDown
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text_fields import NotesField, TextField

OnChange = Callable[[Any], object]


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]


def make_control(question: Question, on_change: OnChange, *, steppers: bool = True) -> Control:
    """Each value is saved as it is given."""
    label = question.label
    choices = [(one.value, one.label) for one in question.options]
    match question.kind:
        case "tick":
            check = Check(label, on_change, about=question.hint)
            return Control(check, check.setChecked)
        case "one":
            one = DropDown(label, choices, on_change)
            return Control(one, one.show_state)
        case "several":
            several = Several(label, choices, on_change)
            return Control(several, several.show_state)
        case "text":
            notes = NotesField(label, on_change, question.hint, lines=2)
            return Control(notes, notes.show_state)
        case "line":
            line = TextField(
                label,
                on_change,
                question.hint,
                role="figure" if question.large else "body",
                required=question.least > 0,
            )
            return Control(line, line.show_state)
        case "amount":
            dice = TextField(label, on_change, question.hint)
            return Control(dice, lambda amount: dice.show_state(str(amount or "")))
        case "number" if not steppers:
            number = NumberField(
                label,
                on_change,
                least=question.least,
                most=question.most,
                digits=5,
                hint=question.hint,
                running=False,
            )
            return Control(number, number.show_state)
        case "number":
            stepper = Stepper(label, on_change, least=question.least, most=question.most)
            return Control(stepper, stepper.show_state)


class LinesField(NotesField):
    """For a list of names, one on each line. Once it is left, it shows the list as it is kept."""

    def __init__(self, label: str, on_change: OnChange, lines: int) -> None:
        super().__init__(label, lambda _: on_change(self._read()), "One on each line", lines=lines)
        self._names: tuple[str, ...] = ()

    def _read(self) -> tuple[str, ...]:
        return tuple(line.strip() for line in self.text().splitlines() if line.strip())

    def show_names(self, names: tuple[str, ...]) -> None:
        self._names = names
        same = self._read() == names  # then a line just begun must not vanish
        self.show_state(self.text() if same else "\n".join(names))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.show_names(self._names)


class Several(QWidget):
    """Some of a few choices. They are chips, which keep and show the order of picking."""

    def __init__(
        self,
        name: str,
        choices: Sequence[tuple[Any, str]],
        on_change: OnChange,
        *,
        ranked: bool = True,
    ) -> None:
        super().__init__()
        self._is_ranked = ranked
        self.setAccessibleName(name)
        self._on_change, self._words = on_change, dict(choices)
        self._picked: tuple[Any, ...] = ()
        self._buttons = {
            key: Button(words, kind="chip", on_toggle=partial(self._toggle, key))
            for key, words in choices
        }
        self.setLayout(Flow(*self._buttons.values(), gap=4))

    def _toggle(self, key: object, on: bool) -> None:
        others = tuple(one for one in self._picked if one != key)
        self._on_change((*others, key) if on else others)

    def show_state(self, picked: Sequence[Any]) -> None:
        self._picked = tuple(picked)
        for key, button in self._buttons.items():
            ranked = self._is_ranked and key in picked and len(picked) > 1
            button.setChecked(key in picked)
            button.set_label((f"{picked.index(key) + 1}. " if ranked else "") + self._words[key])
