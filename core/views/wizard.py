"""Making a character of any game: steps over one draft, each of which is a form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

from bedroll.core.base.dice import Dice, RolledDice, TypedDice, write_throw
from bedroll.core.base.model import new_id
from bedroll.core.base.text import join_with_dots, sentences
from bedroll.core.character import Character, HouseRules
from bedroll.core.commands.command import Command
from bedroll.core.commands.creating import create
from bedroll.core.views.answers import Asking
from bedroll.core.views.drafting import D, Drafting
from bedroll.core.views.forms import AskedDice, Form, Question
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.parts import Panel, Row

Pair = tuple[str, str]

STEP = "step"
"""The answer that holds the key of the open step."""
_SENT_BACK = "sent_back"
_CAUGHT_UP = "You start as far advanced as the party."


class DraftSummary(NamedTuple):
    """A draft in words. Give "–" for a number that is not known yet."""

    name: str
    subtitle: str
    attributes: tuple[Pair, ...]
    numbers: tuple[Pair, ...]
    """HP, armor and the like."""
    lists: tuple[Pair, ...] = ()
    """A heading and its text. Those with no text are left out."""
    warnings: tuple[str, ...] = ()

    def panel(self) -> Panel:
        figures = (self.attributes, self.numbers)
        rows = [
            Row(join_with_dots(*(f"{name} {value}" for name, value in some))) for some in figures
        ]
        rows += [Row(heading, detail=text) for heading, text in self.lists if text]
        return Panel("summary", self.name or "Nameless", "user", rows, text=self.subtitle)


class Making(Drafting[D]):
    """What a step's page is made from."""

    def __init__(self, asking: Asking, game_id: str, blank: D, rules: HouseRules | None) -> None:
        super().__init__(asking, blank)
        self.content = asking.viewer.content(game_id)
        self.may_choose_rules = rules is None
        if rules is not None:
            self.draft = self.draft.but(rules=rules)

    def dice(self, question: Question, roll: Callable[[D, Dice], D]) -> Question:
        """Gives a question that has `dice` a Roll offer, and takes a throw that is typed in it."""
        asked = question.dice or AskedDice(1)
        pool = f"{asked.number}d{asked.sides}"

        def typed(draft: D, text: str) -> D:
            return roll(draft, TypedDice(text)) if text else draft

        rolling = Offer(
            f"Roll {pool}",
            self.change(lambda draft: roll(draft, RolledDice())),
            icon="dices",
            style="plain",
            accessible_name=f"Roll {question.label.lower()}",
        )
        return question._replace(
            hint=f"Your {pool}",
            value=write_throw(asked.faces),
            saves=self.saves(typed),
            offers=(rolling, *question.offers),
        )


class StepPage(NamedTuple):
    """Those parts of a `Form` that a step gives."""

    questions: Sequence[Question]
    offers: Sequence[Offer] = ()
    preview: Sequence[Panel] = ()


@dataclass(frozen=True)
class WizardStep(Generic[D]):
    key: str
    title: str
    intro: str
    page: Callable[[Making[D]], StepPage]
    choose: Callable[[D, Any, Random], D]
    """“Choose for me”, given the game's tables. It works whatever other steps have left undone."""
    missing: Callable[[D], str] = lambda _: ""
    """What must still be done here before there can be a character at all."""
    applies: Callable[[D], bool] = lambda _: True


@dataclass(frozen=True)
class Wizard(Generic[D]):
    game: str
    blank: Callable[[], D]
    """A draft has `rules`, `level` and `player`. It is stored, so give its new fields defaults."""
    steps: Sequence[WizardStep[D]]
    summarize: Callable[[D], DraftSummary]
    """Describes a draft, however unfinished."""
    finish: Callable[[D], Character]


def wizard_form(
    asking: Asking,
    wizard: Wizard[D],
    rules: HouseRules | None = None,
    *,
    level: int = 1,
    player: str = "",
) -> Form:
    """The open step. It has a button only once it is the last, and nothing is missing.

    Its `footer` is Choose for me, Back, and then Next if there is no button. `rules` are those of
    a campaign that the character is made for, and `level` is its party's.
    """
    making = Making(asking, wizard.game, wizard.blank().but(level=level, player=player), rules)
    draft = making.draft
    step = next((one for one in wizard.steps if one.key == asking.text(STEP)), wizard.steps[0])
    route = [one for one in wizard.steps if one is step or one.applies(draft)]
    place = route.index(step)
    page = step.page(making)
    summary = wizard.summarize(draft)
    choose = making.change(lambda draft: step.choose(draft, making.content, Random()))
    footer = [
        Offer("Choose for me", choose, icon="wand-sparkles", style="plain"),
        Offer("Back", _turn_to(route[place - 1]) if place else None, style="plain"),
    ]
    warnings = [step.missing(draft)] if asking.tick(_SENT_BACK) else []
    command = None
    if step is not route[-1]:
        footer.append(Offer("Next", _turn_to(route[place + 1]), style="primary"))
    elif unfinished := next((one for one in route if one.missing(draft)), None):
        back = SetAnswers({STEP: unfinished.key, _SENT_BACK: True})
        footer.append(Offer("Finish", back, style="primary"))
    else:
        # A crash can leave a finished draft behind, which must not replace its character.
        command = Command.of(create, "", wizard.finish(draft).but(id=new_id()))
    return Form(
        step.title,
        command,
        page.questions,
        button="Finish" if command else "",
        intro=sentences(step.intro, _CAUGHT_UP if level > 1 and not place else ""),
        preview=[*page.preview, summary.panel()],
        warnings=[*warnings, *summary.warnings],
        offers=page.offers,
        steps=[_step_offer(one, is_open=one is step) for one in route],
        footer=footer,
    )


def _turn_to(step: WizardStep[D]) -> SetAnswers:
    return SetAnswers({STEP: step.key, _SENT_BACK: None})


def _step_offer(step: WizardStep[D], is_open: bool) -> Offer:
    return Offer(step.title, _turn_to(step), accessible_name=f"Step: {step.title}", on=is_open)
