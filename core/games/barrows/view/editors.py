"""Editing by hand what is seldom changed: class and attributes, bargains and the mishap table."""

from functools import partial

from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.games.barrows.actions import advancing, health, magic
from bedroll.core.games.barrows.content import MAX_LEVEL
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.rules.checks import problems
from bedroll.core.games.barrows.state import ADJUSTMENT_NAMES, ATTRIBUTE_NAMES, Hero
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question, in_pairs
from bedroll.core.views.offers import Offer, as_icon
from bedroll.core.views.parts import Panel

TRUE_NAME = "If someone calls you by it, your Last Breath has advantage."
IDENTITY = (
    Question("race", "Race", "line", hint="Human, elf, orc…"),
    Question("perk", "Perk", "line", hint="Darkvision or a language, if the GM agrees"),
    Question(
        "true_name",
        "True Name",
        "line",
        hint="Optional, and kept secret",
        masked=True,
        tooltip=TRUE_NAME,
    ),
    Question("level", "Level", "number", least=1, most=MAX_LEVEL),
)
"""What a hero and a draft are both asked."""


def details_form(hero: Hero, _: Asking) -> Form:
    own = [
        one._replace(
            value=getattr(hero, one.argument),
            saves=partial(Command.of, set_field, hero, one.label, one.argument),
        )
        for one in (Question("class_name", "Class", "line"), *IDENTITY)
    ]
    attributes = in_pairs(
        Question(
            name,
            label,
            "number",
            least=-9,
            most=9,
            value=hero.attributes[name],
            saves=partial(Command.of, advancing.set_attribute, hero, name),
        )
        for name, label in ATTRIBUTE_NAMES.items()
    )
    adjustments = in_pairs(
        Question(
            name,
            label,
            "number",
            least=-20,
            most=20,
            value=getattr(hero.adjustments, name),
            saves=partial(Command.of, advancing.set_adjustment, hero, name),
        )
        for name, label in ADJUSTMENT_NAMES.items()
    )
    attributes[0] = attributes[0]._replace(heading="Attributes")
    adjustments[0] = adjustments[0]._replace(heading="Bonuses and penalties from the GM")
    questions = [*own, *attributes, *adjustments]
    return Form("Class, level and attributes", None, questions, "Done", warnings=problems(hero))


def bargains_form(hero: Hero, _: Asking) -> Form:
    questions = []
    for bargain in hero.bargains:
        edit = partial(Command.of, health.edit_bargain, hero, bargain.id)
        remove = Command.of(health.remove_bargain, hero, bargain.id)
        questions += [
            Question(
                f"terms_{bargain.id}",
                "Terms",
                "text",
                hint="What does Death ask?",
                value=bargain.terms,
                saves=partial(edit, "terms"),
            ),
            Question(
                f"settled_{bargain.id}",
                "Paid",
                "tick",
                value=bargain.settled,
                saves=partial(edit, "settled"),
                beside=True,
                offers=[as_icon(Offer("Remove this bargain", remove, icon="trash-2"))],
            ),
        ]
    return Form(
        "Bargains with Death",
        None,
        questions,
        "Done",
        "What was promised, and what is paid.",
        preview=[] if questions else [Panel("none", "", "", text="None, so far.")],
        footer=[Offer("Add one", Command.of(health.add_bargain, hero), style="plain")],
    )


def mishaps_form(hero: Hero, _: Asking) -> Form:
    questions = []
    for face, mishap in enumerate(derived.mishaps(hero), 1):
        line = (
            Question("name", f"Mishap {face}", "line", least=1),
            Question("text", f"Details of mishap {face}", "text", hint="Details", beside=True),
            Question(
                "condition", f"Tag of mishap {face}", "line", hint="Leaves no tag", beside=True
            ),
            Question("hurts", "Hurts", "tick", hint="For d6 + level damage.", beside=True),
        )
        questions += [
            one._replace(
                argument=f"{one.argument}_{face}",
                value=getattr(mishap, one.argument),
                saves=partial(Command.of, magic.edit_mishap, hero, face, one.argument),
            )
            for one in line
        ]
    reset = Offer("Use the book’s", Command.of(magic.reset_mishaps, hero), style="plain")
    intro = "The book’s table is only an example, so write your own."
    return Form("Mishap table", None, questions, "Done", intro, footer=[reset])
