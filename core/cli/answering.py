"""Filling in a form from `--answer` and `--press`. It never prompts."""

from collections.abc import Iterator, Sequence
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, join_with_dots, listed, shorten
from bedroll.core.cli.output import print_table
from bedroll.core.cli.parser import Misused
from bedroll.core.commands.command import Command
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.typed_words import only_one_called

_TICKS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_MOST_SHOWN = 12


def commands(opened: OpenForm, answers: Sequence[str], press: str | None) -> Iterator[Command]:
    """Run each before asking for the next: in an editor, each answer is a command of its own."""
    opened.answer(opened.form.unasked)
    for typed in answers:
        question, answer = _read(opened.form, typed)
        if saving := opened.saving(question.argument, answer):
            yield saving
            opened.refresh()
        else:
            opened.answer({question.argument: answer})
    form = opened.form
    buttons = [(one.label, one) for one in form.buttons]
    button = only_one_called(press, buttons, f"button of “{form.title}”") if press else None
    unanswered = next((one for one in form.questions if one.problem), None)
    if unanswered and unanswered.argument not in opened.answers:
        raise Refused(f"{form.title} needs --answer “{unanswered.label}=…”. See --questions.")
    if command := opened.command(button):
        yield command
    elif not answers:
        raise Refused(f"{form.title} needs an --answer or --press. See --questions.")


def _read(form: Form, typed: str) -> tuple[Question, Any]:
    name, equals, text = typed.partition("=")
    if not equals:
        raise Misused(f"--answer takes QUESTION=ANSWER, not “{shorten(typed, 40)}”.")
    names = [(words, one) for one in form.questions for words in (one.label, one.argument)]
    question = only_one_called(name, names, f"question of “{form.title}”")
    choices = [(one.label, one.value) for one in question.options]
    what = f"choice for “{question.label}”"
    match question.kind:
        case "tick" if fold(text) not in _TICKS:
            raise Refused(f"{question.label} takes yes or no.")
        case "tick":
            return question, _TICKS[fold(text)]
        case "one":
            return question, only_one_called(text, choices, what)
        case "several":
            parts = filter(str.strip, text.split(","))
            return question, [only_one_called(one, choices, what) for one in parts]
        case _:
            return question, text


def print_questions(opened: OpenForm) -> None:
    opened.answer(opened.form.unasked)
    form = opened.form
    print(join_with_dots(form.title, form.intro))
    rows = [(one.label, _present(one), _takes(one)) for one in form.questions]
    print_table(
        [*rows, ("--press", form.button, listed((one.label for one in form.buttons), "or"))]
    )


def _present(question: Question) -> str:
    if question.kind in ("one", "several"):
        picked = [question.value] if question.kind == "one" else question.value
        return ", ".join(one.label for one in question.options if one.value in picked)
    if question.kind == "tick":
        return "yes" if question.value else "no"
    return "" if question.value is None or question.masked else shorten(str(question.value), 30)


def _takes(question: Question) -> str:
    labels = [one.label for one in question.options]
    some = ", ".join(labels[:_MOST_SHOWN]) + ("…" if len(labels) > _MOST_SHOWN else "")
    return {
        "one": f"one of: {some}",
        "several": f"any of: {some}",
        "tick": "yes or no",
        "number": "a number",
        "amount": "a number or dice",
    }.get(question.kind, "text")
