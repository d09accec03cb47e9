"""A form: what is asked before a command is sent. Every screen draws the same description."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from bedroll.core.base.dice import Faces
from bedroll.core.base.model import MAX_NUMBER
from bedroll.core.commands.command import Command
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.parts import Bands, Mood, Panel

FROM_COMMAND: Any = object()


class FormChoice(NamedTuple):
    value: Any
    """Plain data, such as an id."""
    label: str
    detail: str = ""
    """Its text."""
    aside: str = ""
    """Its numbers: a price, odds, `+1 → +2`."""
    icon: str = ""
    bands: Bands = ()
    keywords: str = ""
    """More that a search of a long list finds it by."""
    band_labels: Sequence[str] = ()
    """What each of the `bands` stands for, where there is room for a chart."""


class AskedDice(NamedTuple):
    """A roll that may be typed, with the dice so far."""

    number: int
    sides: int = 6
    total_only: bool = False
    faces: Faces = ()
    dropped: Sequence[int] = ()
    """The places of the faces that don't count."""


class Question(NamedTuple):
    """One field of a form. It starts from the command's argument, and its answer replaces it."""

    argument: str
    """If the command has none of this name, the answer only steers the form."""
    label: str
    kind: Literal["amount", "number", "line", "text", "tick", "one", "several"]
    """An amount may be dice. `one` and `several` pick from `choices`."""
    choices: Sequence[FormChoice | tuple[Any, str]] = ()
    """A pair is a value and its label."""
    hint: str = ""
    least: int = 0
    most: int = MAX_NUMBER
    """The range of a `number` or an `amount`. A `line` whose least is 1 is never saved blank."""
    value: Any = FROM_COMMAND
    """Give it to read the answer yourself, with `Asking`. It is then not put in the command."""
    note: str = ""
    """A line that follows the answers: what is left to choose, or how typed text was read."""
    saves: Callable[[Any], Command | SetAnswers] | None = None
    """For an editor: each answer is saved at once, or put in a draft. Give the `value` too."""
    problem: str = ""
    """Why the answer will not do. The form's buttons are refused with it."""
    runs_from: int | None = None
    """For a number that is a running total, what a typed `+5` is added to."""
    heading: str = ""
    """Starts a new section of the form."""
    beside: bool = False
    """Whether it shares the line of the question before, where there is room."""
    offers: Sequence[Offer] = ()
    """Small buttons that belong to it, such as Roll or Remove."""
    aside: str = ""
    """What its answer comes to, such as `+2`."""
    tooltip: str = ""
    searched: bool = False
    """For `one`: a list with a search, however short it is."""
    masked: bool = False
    """For a `line` that others at the table should not read."""
    dice: AskedDice | None = None
    """For a `line` that takes a throw. Its first offer rolls it."""
    mood: Mood | None = None
    """How its answer stands, as a color for its aside."""
    large: bool = False
    """For the `line` that a step is mainly about."""

    @property
    def options(self) -> list[FormChoice]:
        return [FormChoice(*one) for one in self.choices]

    @property
    def pairs(self) -> list[tuple[Any, str]]:
        """Each choice's value and label."""
        return [(one[0], one[1]) for one in self.choices]


class FormButton(NamedTuple):
    label: str
    answers: Mapping[str, Any] = MappingProxyType({})
    """What pressing it answers, such as `{"reroll": True}`."""
    command: Command | None = None
    """In place of the form's. It takes those of the answers that it has arguments for."""
    then: Offer | None = None
    """What is taken once the command is saved."""


class Form(NamedTuple):
    title: str
    command: Command | None
    """None if there is nothing to send, as when each answer `saves` itself."""
    questions: Sequence[Question]
    button: str
    """The main one. With no command it only closes the form, and if blank there is none."""
    intro: str = ""
    preview: Sequence[Panel] = ()
    """What the answers come to. Its rows and panels may have offers."""
    warnings: Sequence[str] = ()
    """`OpenForm` adds those that the command itself would give."""
    offers: Sequence[Offer] = ()
    """Under the questions. The form stays open while one is taken."""
    steps: Sequence[Offer] = ()
    """Over the questions: tabs or steps, each with `SetAnswers`, and the present one `on`."""
    other_buttons: Sequence[FormButton] = ()
    then: Offer | None = None
    """What is taken once the main button's command is saved."""
    stays_open: bool = False
    """Whether it stays for the next thing, as a shop does. Typing and ticks then start afresh."""
    unasked: Mapping[str, Any] = MappingProxyType({})
    """The answers that `bedroll do` starts from, where they are not the form's own."""
    footer: Sequence[Offer] = ()
    """Beside the buttons, such as a wizard's Back and Next. One with no action is disabled."""

    @property
    def buttons(self) -> list[FormButton]:
        """The main one is last."""
        main = [FormButton(self.button, then=self.then)] if self.button else []
        return [*self.other_buttons, *main]

    def question(self, argument: str) -> Question | None:
        return next((one for one in self.questions if one.argument == argument), None)

    def asked(self, argument: str) -> Question:
        """A question that the form is known to have."""
        return {one.argument: one for one in self.questions}[argument]


def in_pairs(questions: Iterable[Question]) -> list[Question]:
    """Short questions, two to a line."""
    return [one._replace(beside=place % 2 == 1) for place, one in enumerate(questions)]
