from types import SimpleNamespace
from typing import Literal

import pytest

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.record import Record
from bedroll.core.commands.command import Command, command
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.offers import Ask, Offer, SetAnswers
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.viewer import Viewer
from bedroll.gui.forms.dialog import open_form

from support.window import settle

QUESTIONS = [
    Question("name", "Name", "line"),
    Question("amount", "Price", "amount"),
    Question("count", "How many", "number", least=1, most=5),
    Question("size", "Size", "one", [("s", "Small"), ("l", "Large")]),
    Question("to", "To", "one", [("a", "Ash"), ("b", "Bram")]),
    Question("seen", "Seen by", "several", [("a", "Ada"), ("b", "Bo")]),
    Question("magic", "Magic", "tick"),
    Question("note", "Note", "text"),
]


@command
def order(
    record: Record,
    name: str,
    amount: Amount,
    count: int = 1,
    size: Literal["s", "l"] = "l",
    to: str = "b",
    seen: tuple[str, ...] = ("a",),
    magic: bool = False,
    note: str = "",
):
    """Only its signature is used."""


@pytest.fixture
def ask(player, monkeypatch):
    """Opens a form, and gives the arguments of each command that it then sends."""
    commands, document = [], player.window.document

    def send(command, then=None):
        commands.append(command.arguments)
        if then:
            then()

    def opened(asked):
        monkeypatch.setattr(document, "send", send)
        host = SimpleNamespace(document=document, viewer=Viewer(document.library))
        open_form(player.window, OpenForm(asked, host.viewer), host)
        settle()
        return commands

    return opened


@pytest.fixture
def sent(ask):
    return ask(Ask.fixed(Form, "Order", Command.of(order, "id", "", Amount()), QUESTIONS, "Send"))


def test_questions_start_from_the_commands_arguments(player, sent):
    player.type("Price", "d6+1")
    assert sent == [
        {"name": "", "amount": read_amount("d6+1"), "count": 1, "size": "l", "to": "b"}
        | {"seen": ("a",), "magic": False, "note": ""}
    ]
    assert player.front is player.window


def test_each_answer_replaces_its_argument(player, sent):
    player.type("Price", "3x4", enter=False)
    player.type("Name", " Rope ", enter=False)
    player.type("Note", "Long", enter=False)
    player.pick("To", "Ash")
    for name in ("Raise How many", "Small", "Ada", "Bo", "Magic", "Send"):
        player.click(name)
    assert sent == [
        {"name": "Rope", "amount": Amount(number=12), "count": 2, "size": "s", "to": "a"}
        | {"seen": ("b",), "magic": True, "note": "Long"}
    ]


def test_a_bad_answer_keeps_the_form_open(player, sent):
    player.click("Send")
    assert "Type a number" in player.text()
    player.type("Price", "1", enter=False)
    player.type("How many", "9")
    assert "at most 5" in player.text()
    assert not sent


def market(asking):
    shelf = asking.one("shelf", ("few", "many"), "few")
    names = ["Ash", "Bram"] if shelf == "few" else [f"Ware {n}" for n in range(30)]
    count = asking.number("count", 1)
    questions = [
        Question("name", "Ware", "one", [FormChoice(one, one, "Fine", "3s") for one in names]),
        Question("count", "How many", "number", least=1),
    ]
    return Form(
        "Market",
        Command.of(order, "id", "", Amount()),
        questions,
        "Buy",
        preview=[Panel("cost", "Cost", "", [Row("In all", f"{3 * count}s")])],
        warnings=["That is a lot."] if count > 5 else [],
        steps=[Offer("Many", SetAnswers({"shelf": "many", "name": None}), on=shelf == "many")],
        other_buttons=[FormButton("Conjure", {"magic": True})],
        stays_open=True,
    )


def test_the_preview_and_warnings_follow_the_answers_and_the_form_stays_open(player, ask):
    sent = ask(Ask.new(market))
    player.click("Bram")
    player.type("How many", "7", enter=False)
    assert "21s" in player.text()
    assert "That is a lot." in player.text()
    player.click("Conjure")
    assert [(one["name"], one["count"], one["magic"]) for one in sent] == [("Bram", 7, True)]
    assert player.find("How many").text() == "1"
    assert "That is a lot." not in player.text()


def test_nothing_that_is_out_of_sight_is_chosen_from_a_long_list(player, ask):
    sent = ask(Ask.new(market))
    player.click("Many")
    player.click("Buy")
    assert "choose one" in player.text()
    player.type("Search ware", "ware 17", enter=False)
    player.click("Buy")
    player.type("Search ware", "nothing like it", enter=False)
    player.click("Buy")
    assert [one["name"] for one in sent] == ["Ware 17"]
