"""A form while it is filled in. The window, the phones and `bedroll do` all work through this."""

from collections.abc import Callable
from inspect import Parameter
from typing import Any

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.dice import NeedDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import figure, one_line
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import dead_warning, step_for
from bedroll.core.views.answers import Answers, Asking, chosen
from bedroll.core.views.forms import FROM_COMMAND, Form, FormButton, Question
from bedroll.core.views.offers import Ask, SetAnswers
from bedroll.core.views.viewer import Viewer

TYPED_KINDS = ("amount", "number", "line", "text")
_MOST_WITH_A_DEFAULT = 12
"""A longer list may hide its first choice, so nothing in it is picked unasked."""


class OpenForm:
    """In `form`, each question has its `value` and any `problem`, and the command has the answers.

    Making or changing one is `Refused` if what it is about has gone.
    """

    def __init__(self, ask: Ask, viewer: Viewer, answers: Answers | None = None) -> None:
        self.ask = ask
        self.viewer = viewer
        self.answers: dict[str, Any] = dict(answers or {})
        self.refresh()

    def refresh(self) -> None:
        form = self._filled(self.answers)
        warnings = dict.fromkeys((*form.warnings, *self._warnings_of(form)))
        self.form = form._replace(warnings=list(filter(None, warnings)))

    def answer(self, answers: Answers | Callable[[], Answers]) -> None:
        """None takes an answer away, unless it is one of the question's choices.

        An answer that goes into a draft may be `Refused`, and then nothing changes.
        """
        before = dict(self.answers)
        try:
            for key, answer in _worked_out(answers).items():
                self._take(key, answer)
            self.refresh()
        except Refused:
            self.answers = before
            raise

    def _take(self, key: str, answer: object) -> None:
        question = self.form.question(key)
        if answer is None and not (question and None in _values(question)):
            self.answers.pop(key, None)
        elif isinstance(saved := self._saved(key, answer), SetAnswers):
            merged = {**self.answers, **(changes := _worked_out(saved.answers))}
            gone = {name for name, value in changes.items() if value is None}
            self.answers = {name: value for name, value in merged.items() if name not in gone}
            self.form = self._filled(self.answers)  # the next answer goes into the new draft
        else:
            self.answers[key] = answer

    def saving(self, argument: str, answer: object) -> Command | None:
        """The command that saves this answer at once. If there is none, give it to `answer`."""
        saved = self._saved(argument, answer)
        return saved if isinstance(saved, Command) else None

    def _saved(self, argument: str, answer: object) -> Command | SetAnswers | None:
        question = self.form.question(argument)
        if question is None or question.saves is None:
            return None
        value = read_answer(question, answer)
        if value is None and question.kind in TYPED_KINDS:
            raise Refused("Type a number.")
        return question.saves(value)

    def command(self, button: FormButton | None = None) -> Command | None:
        """What a button sends, or the main one. It is `Refused` while an answer will not do."""
        button = button or FormButton("")
        form = self._filled({**self.answers, **button.answers}) if button.answers else self.form
        if problem := next((one.problem for one in form.questions if one.problem), ""):
            raise Refused(problem)
        command = form.command
        if button.command:
            own = next((one for one in form.buttons if one.label == button.label), button)
            command = own.command or button.command
            shared = form.command.arguments if form.command else {}
            asked = {one.argument for one in form.questions} & command.type.parameters.keys()
            command = command.given(**{key: shared[key] for key in asked & shared.keys()})
        if command is None:
            return None
        unasked = (key for key in button.answers if not form.question(key))
        taken = {key: button.answers[key] for key in unasked if key in command.type.parameters}
        return command.given(**taken)

    def start_afresh(self) -> None:
        """For a form that stays open, once its command is saved."""
        typed = (one for one in self.form.questions if one.kind in (*TYPED_KINDS, "tick"))
        self.answer(dict.fromkeys(one.argument for one in typed))

    def _filled(self, answers: Answers) -> Form:
        form = self.ask.make(Asking(self.viewer, answers))
        command = form.command
        questions = [_answered(one, form, answers) for one in form.questions]
        if command:
            given = {
                now.argument: _or_default(now, command)
                for first, now in zip(form.questions, questions, strict=True)
                if _is_argument(first, command) and not now.problem
            }
            command = command.given(**given)
        return form._replace(command=command, questions=questions)

    def _warnings_of(self, form: Form) -> list[str]:
        """Found by a trial that saves nothing. What is refused is told when a button is pressed."""
        if form.command and not any(one.problem for one in form.questions):
            viewer = self.viewer
            try:
                step = step_for(viewer.library, form.command, TypedDice(), viewer.audience)
            except NeedDice:
                roller = viewer.library.entry(form.command.record)
                return [dead_warning(roller.name)] if roller and roller.status == "dead" else []
            except Refused:
                return []
            return [warning for change in step.changes for warning in change.warnings]
        return []


def _worked_out(answers: Answers | Callable[[], Answers]) -> Answers:
    return answers() if callable(answers) else answers


def read_answer(question: Question, answer: object) -> Any:
    """The value that an answer stands for. A number that is left blank is None."""
    match question.kind:
        case "tick":
            return bool(answer)
        case "line":
            return one_line(str(answer))
        case "text":
            return str(answer)
        case "several":
            return tuple(chosen(_values(question), answer))
        case "one":
            if found := chosen(_values(question), [answer]):
                return found[0]
            raise Refused(f"{question.label}: choose one from the list.")
        case "amount" | "number":
            return _read_figure(question, str(answer)) if str(answer).strip() else None


def _read_figure(question: Question, text: str) -> Amount | int:
    amount = read_amount(text)
    if amount.dice and question.kind == "number":
        raise Refused(f"{question.label} takes a number or a sum, not dice.")
    amount = amount.starting_from(question.runs_from or 0)
    _, most = amount.span()
    if most < question.least:
        raise Refused(f"{question.label} should be at least {figure(question.least)}.")
    if most > question.most:
        raise Refused(f"{question.label} should be at most {figure(question.most)}.")
    return amount if question.kind == "amount" else amount.number


def _values(question: Question) -> list[Any]:
    return [one[0] for one in question.choices]


def _is_argument(question: Question, command: Command | None) -> bool:
    own = question.value is not FROM_COMMAND or question.saves
    return bool(command and not own and question.argument in command.type.parameters)


def _or_default(question: Question, command: Command) -> Any:
    default = command.type.parameters[question.argument].default
    is_blank = question.value is None and None not in _values(question)
    return default if is_blank else question.value


def _answered(question: Question, form: Form, answers: Answers) -> Question:
    command = form.command if _is_argument(question, form.command) else None
    value = question.value
    problem = question.problem
    if value is FROM_COMMAND:
        start = command.value(question.argument) if command else None
        value = _first_value(question, start, alone=len(form.questions) == 1)
        if command and question.kind == "number" and question.least >= 0:
            question = question._replace(runs_from=value)
    if question.argument in answers and not question.saves:
        try:
            read = read_answer(question, answers[question.argument])
        except Refused as refusal:
            # A choice can leave the list as other answers change.
            is_stale = question.kind == "one" and question.value is not FROM_COMMAND
            problem = problem or ("" if is_stale else str(refusal))
        else:
            value = read if question.value is FROM_COMMAND else value
    if command and value is None and None not in _values(question):
        has_default = command.type.parameters[question.argument].default is not Parameter.empty
        if question.kind == "one" and (question.choices or not has_default):
            problem = problem or f"{question.label}: choose one from the list."
        elif not has_default:
            problem = problem or "Type a number."
    return question._replace(value=value, problem=problem)


def _first_value(question: Question, start: Any, alone: bool) -> Any:
    """A number with no value yet starts blank."""
    match question.kind:
        case "one":
            values = _values(question)
            if start in values:
                return start
            return values[0] if 0 < len(values) <= _MOST_WITH_A_DEFAULT else None
        case "several":
            return tuple(start or ())
        case "tick":
            return bool(start)
        case "line" | "text":
            return start or ""
        case "amount":
            return None if start == Amount() else start
        case "number":
            unset = start is None or start < question.least or (alone and not start)
            return None if unset else start
