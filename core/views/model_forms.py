"""Forms that edit a model, such as an item. Kinds, limits and choices come from its fields."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic.fields import FieldInfo

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, MAX_NUMBER, Model, field_limit, removed, replaced
from bedroll.core.base.record import Record
from bedroll.core.base.text import capital
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.content.effects import KIND_NAMES, ROLL_NAMES, Effect
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Offer, SetAnswers
from bedroll.core.views.open_form import read_answer
from bedroll.core.views.parts import Panel, Row

M = TypeVar("M", bound=Model)
_SIDES = (4, 6, 8, 10, 12, 20)


def title_of(name: str, field: FieldInfo) -> str:
    return field.title or name.replace("_", " ").capitalize()


def question_for(name: str, field: FieldInfo) -> Question:
    """A list of free texts is `several` with no choices."""
    title = title_of(name, field)
    kind = field.annotation
    if kind is bool:
        return Question(name, title, "tick")
    if kind is int:
        least = field_limit(field, "ge") or 0
        most = field_limit(field, "le") or MAX_NUMBER
        return Question(name, title, "number", least=least, most=most)
    if kind is str:
        is_long = (field_limit(field, "max_length") or 0) > MAX_NAME
        least = field_limit(field, "min_length") or 0
        return Question(name, title, "text" if is_long else "line", least=least)
    several = get_origin(kind) is tuple
    choices = [(one, _words(one)) for one in _values(get_args(kind)[0] if several else kind)]
    return Question(name, title, "several" if several else "one", choices)


def _values(kind: object) -> list[str | None]:
    """The values of a `Literal`, with None first if it is optional."""
    members = get_args(kind)
    if get_origin(kind) is Literal:
        return list(members)
    return [None, *_values(members[0])] if type(None) in members else []


def _words(value: str | None) -> str:
    """`ignore_all` as Ignore all, and `run3` as Run of 3."""
    return re.sub(r"(?<=[a-z])(?=\d)", " of ", (value or "none").replace("_", " ")).capitalize()


def record_question(record: Record, name: str, label: str, hint: str = "") -> Question:
    """One of the record's own plain fields, saved as it is typed over."""
    question = question_for(name, type(record).model_fields[name])
    saves = partial(Command.of, set_field, record, label, name)
    return question._replace(label=label, hint=hint, value=getattr(record, name), saves=saves)


def with_field(model: M, name: str, new: Any) -> M:
    return model.but(**{name: new})


@dataclass(frozen=True)
class Editor(Generic[M]):
    """A model, and the command that would store a changed one."""

    value: M
    store: Callable[[M], Command | SetAnswers]
    amend: Callable[[M, str, Any], M] = with_field
    """Sets one field, and whatever follows from it."""

    def saving(self, name: str, new: Any) -> Command | SetAnswers:
        return self.store(self.amend(self.value, name, new))

    def inner(self, name: str) -> "Editor[Any]":
        """For the model that one field holds."""
        return Editor(getattr(self.value, name), partial(self.saving, name))

    def question(self, name: str, **changes: Any) -> Question:
        """It saves at once. The field's description is its note, unless `changes` say otherwise."""
        field = type(self.value).model_fields[name]
        question = question_for(name, field)._replace(
            value=getattr(self.value, name),
            note=(field.description or "").replace("_", " "),
            saves=partial(self.saving, name),
        )
        if "choices" in changes:
            question = question._replace(kind="one")
        elif question.kind == "several" and not question.choices:
            question = question._replace(
                kind="text",
                hint="One on each line",
                value="\n".join(question.value),
                saves=lambda text: self.saving(name, [*filter(str.strip, text.splitlines())]),
            )
        return question._replace(**changes)

    def field(self, name: str, label: str, **changes: Any) -> Question:
        """As `question`, for a crowded form: the description is only a tooltip."""
        question = self.question(name, label=label, **changes)
        return question._replace(note="", tooltip=question.note)


Questions = Callable[[Editor[Any]], Sequence[Question]]


def adding_form(title: str, editor: Editor[M], asking: Asking, questions: Questions) -> Form:
    """The same questions for something new, which is saved only by the Add button."""
    problems: dict[str, str] = {}
    unread = dict(asking.answers)
    # An answer can change which questions follow it, so they are listed again after each.
    while asked := next((one for one in questions(editor) if one.argument in unread), None):
        try:
            new = read_answer(asked, unread.pop(asked.argument))
            editor = replace(editor, value=editor.amend(editor.value, asked.argument, new))
        except Refused as refusal:
            problems[asked.argument] = "" if asked.kind == "one" else str(refusal)
    shown = [
        one._replace(saves=None, problem=problems.get(one.argument, ""))
        for one in questions(editor)
    ]
    command = editor.store(editor.value)
    assert isinstance(command, Command)
    return Form(title, command, shown, "Add")


class PartList(NamedTuple):
    """A field that lists models, such as an item's effects. Each has a form of its own."""

    field: str
    noun: str
    blank: Model
    questions: Questions
    row: Callable[[Any], Row]
    amend: Callable[[Any, str, Any], Any] = with_field


FindEditor = Callable[[Any], Editor[Any]]
"""Finds on the record, as it is now, the model that has the list. It is `Refused` once gone."""


def parts_panel(record: Record, find: FindEditor, parts: PartList) -> Panel:
    editor = find(record)
    listed = getattr(editor.value, parts.field)
    rows = []
    for place, part in enumerate(listed):
        which = f"{parts.noun} {place + 1}"
        edit = Ask.of(_part_form, record, find, parts, place)
        remove = editor.saving(parts.field, removed(listed, place))
        offers = [
            Offer("Edit…", edit, style="link", accessible_name=f"Edit {which}"),
            Offer("Remove", remove, style="link", accessible_name=f"Remove {which}"),
        ]
        rows.append(parts.row(part)._replace(offers=offers))
    most = field_limit(type(editor.value).model_fields[parts.field], "max_length")
    footer = []
    if len(listed) != most:
        add = Ask.of(_new_part_form, record, find, parts)
        footer.append(Offer(f"Add {_with_article(parts.noun)}…", add, icon="plus", style="link"))
    return Panel(parts.field, capital(parts.field), "", rows, footer=footer)


def _with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _part_form(record: Record, _: Asking, find: FindEditor, parts: PartList, place: int) -> Form:
    owner = find(record)
    listed = getattr(owner.value, parts.field)
    if place >= len(listed):
        raise Refused(f"That {parts.noun} is no longer there.")

    def store(part: Model) -> Command | SetAnswers:
        return owner.saving(parts.field, replaced(listed, place, part))

    questions = parts.questions(Editor(listed[place], store, parts.amend))
    return Form(f"Edit the {parts.noun}", None, questions, "Done")


def _new_part_form(record: Record, asking: Asking, find: FindEditor, parts: PartList) -> Form:
    owner = find(record)

    def store(part: Model) -> Command | SetAnswers:
        return owner.saving(parts.field, (*getattr(owner.value, parts.field), part))

    editor = Editor(parts.blank, store, parts.amend)
    return adding_form(f"Add {_with_article(parts.noun)}", editor, asking, parts.questions)


def effect_list(attributes: Sequence[str]) -> PartList:
    """`attributes` are the game's, by their short names."""
    return PartList(
        "effects",
        "effect",
        blank=Effect(kind="damage", bonus=1),
        questions=partial(_effect_questions, attributes),
        row=lambda effect: Row(capital(str(effect))),
        amend=partial(amend_effect, attributes),
    )


def amend_effect(attributes: Sequence[str], effect: Effect, name: str, new: Any) -> Effect:
    """Each kind starts from numbers that do something."""
    if name != "kind":
        return with_field(effect, name, new)
    is_rolled = Effect.checked(kind=new).is_rolled
    if is_rolled != effect.is_rolled:
        effect = Effect(dice=1) if is_rolled else Effect(bonus=1)
    return effect.but(kind=new, on=attributes[0] if new == "attribute" else "")


def effect_targets(attributes: Iterable[str], effect: Effect) -> list[tuple[str, str]]:
    """What its bonus can be on."""
    targets = {name: name for name in attributes}
    if effect.kind == "roll":
        targets = {**ROLL_NAMES, **{name: f"{name} rolls" for name in targets}}
    elif effect.kind == "damage":
        targets = {"": "attacks", "spell": "spells"}
    targets.setdefault(effect.on, effect.on)
    return [(key, capital(words)) for key, words in targets.items()]


def effect_dice(effect: Effect) -> list[tuple[int, str]]:
    return [(sides, f"d{sides}") for sides in sorted({*_SIDES, effect.sides})]


def _effect_questions(attributes: Sequence[str], editor: Editor[Effect]) -> list[Question]:
    effect = editor.value
    questions = [editor.question("kind", label="Effect", choices=list(KIND_NAMES.items()))]
    if effect.kind in ("roll", "damage", "attribute"):
        targets = effect_targets(attributes, effect)
        questions.append(editor.question("on", label="Applies to", choices=targets, note=""))
    if effect.is_rolled:
        return [
            *questions,
            editor.question("dice", note=""),
            editor.question("sides", label="Die", choices=effect_dice(effect)),
            editor.question("bonus", note="Added to the dice."),
        ]
    when = editor.question("when", hint="Always, or only “against undead”…", note="")
    return [*questions, editor.question("bonus", note=""), when]
