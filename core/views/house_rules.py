"""Our rulings where a table may differ: the "why?" beside a result, and the list of them all."""

from collections.abc import Sequence
from functools import partial

from bedroll.core.audience import GM
from bedroll.core.base.record import Record
from bedroll.core.base.text import lines
from bedroll.core.character import Character, HouseRules
from bedroll.core.commands.characters import choose_house_rule
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import Ruling, rulebook
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.viewer import Viewer

_INTRO = "The game leaves this open, so the rulings are Bedroll’s. Past rolls never change."


def why_offer(record: Record, what: str, *rulings: str) -> Offer:
    """The "why?" beside something that rests on a character's or a campaign's rulings."""
    campaign = record.id if record.kind == "campaign" else record.campaign
    ask = Ask.new(house_rules_form, record.id, campaign, rulings)
    return Offer("why?", ask, style="link", accessible_name=f"Why {what}?")


def why_result(record: Record, rulings: Sequence[str]) -> list[Offer]:
    return [why_offer(record, "this result", *rulings)] if rulings else []


def house_rules_form(
    asking: Asking, id: str, campaign: str | None, rulings: Sequence[str] = ()
) -> Form:
    """The rulings with these ids, or else all that can be switched. A campaign's hold for all."""
    viewer = asking.viewer
    party = viewer.library.entry(campaign or "")
    record = viewer.record(party.id if party else id)
    book = rulebook(record.game)
    shown = [book.ruling(one) for one in rulings] or book.switches
    title = "Why?" if rulings else "House rules"
    if party and viewer.audience != GM:
        stated = [_stated(ruling, record.rules) for ruling in shown]
        intro = f"{_INTRO} The GM chooses for all of {party.name}."
        return Form(title, None, (), "Done", intro=intro, preview=stated)
    questions = [switching(record.id, ruling, record.rules) for ruling in shown]
    intro = f"{_INTRO} A change here is for all of {party.name}." if party else _INTRO
    if len(questions) == 1:
        title = questions[0].label
        intro = lines(questions[0].note, intro)
        questions = [questions[0]._replace(note="")]
    return Form(title, None, questions, "Done", intro=intro)


def ruling_question(ruling: Ruling, rules: HouseRules) -> Question:
    """Its answer is a reading's id."""
    choices = [
        FormChoice(one.id, one.label, one.text, "Our default" if place == 0 else "")
        for place, one in enumerate(ruling.readings)
    ]
    value = ruling.reading(rules).id
    return Question(ruling.id, ruling.title, "one", choices, value=value, note=ruling.why)


def switch_questions(character: Character, viewer: Viewer, id: str) -> list[Question]:
    """One ruling for a form of its own, or nothing if only the GM may switch it."""
    party = viewer.library.entry(character.campaign or "")
    if party and viewer.audience != GM:
        return []
    ruling = rulebook(character.game).ruling(id)
    return [switching(party.id if party else character.id, ruling, character.rules)]


def switching(record: str, ruling: Ruling, rules: HouseRules) -> Question:
    """Its answer is saved at once, for this character or campaign."""
    saves = partial(Command.of, choose_house_rule, record, ruling.id)
    return ruling_question(ruling, rules)._replace(saves=saves)


def _stated(ruling: Ruling, rules: HouseRules) -> Panel:
    row = Row(ruling.reading(rules).label, detail=ruling.stated(rules))
    return Panel(ruling.id, ruling.title, "", [row], text=ruling.why)
