"""The short forms of a sheet."""

from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.games.barrows.actions import (
    gear,
    health,
    magic,
)
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Hero
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.inventory_offers import how_many


def amount_form(title: str, command: Command, button: str) -> Form:
    return Form(title, command, [Question("amount", "Amount", "amount")], button)


def line_form(hero: Hero, label: str, field: str) -> Form:
    command = Command.of(set_field, hero, label, field, getattr(hero, field))
    return Form(label, command, [Question("value", label, "line")], "Done")


def condition_form(hero: Hero, asking: Asking) -> Form:
    choices = [("", "Nothing"), ("roll", "Every roll"), ("damage", "Damage"), ("armor", "Armor")]
    questions = [
        Question("condition", "Condition", "line", hint="Poisoned, blue, hunted…"),
        Question("affects", "It changes", "one", [*choices, *ATTRIBUTE_NAMES.items()]),
    ]
    if asking.text("affects"):
        questions.append(Question("bonus", "By", "number", least=-9, most=9))
    command = Command.of(health.add_condition, hero, "")
    return Form("Add a condition", command, questions, "Add", "A tag that stays until you end it.")


def casts_form(hero: Hero) -> Form:
    question = Question("left", "Casts left", "number", most=derived.safe_casts(hero).total)
    command = Command.of(magic.set_casts_left, hero, derived.casts_left(hero))
    return Form("Safe casts", command, [question], "Done")


def sell_form(hero: Hero, item: Item) -> Form:
    new = f"It costs {coins(item.price)} new. " if item.price else ""
    command = Command.of(gear.sell, hero, item.id, 0, 1).given(price=None)
    price = Question("price", "Silver for the lot", "number")
    intro = f"{new}The GM says what it fetches."
    return Form(f"Sell {kit.title(item)}", command, [price, *how_many(item)], "Sell", intro)
