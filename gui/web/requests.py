"""What a phone sends, and what it is answered."""

from typing import Annotated, Any, Literal

from pydantic import Field

from bedroll.core.base.dice import NeedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Model, Name
from bedroll.core.storage.errors import Damaged, Unavailable
from bedroll.core.table.command_json import SentCommand
from bedroll.core.table.writing import Text, Writing

_Answers = Annotated[dict[str, Any], Field(max_length=400)]


class Level(Model):
    """One menu or form that is open."""

    key: Name
    """That of the offer that opened it."""
    answers: _Answers = Field(default_factory=dict)


class Action(Model):
    """It asks for one of the things between the blank lines."""

    id: Annotated[str, Field(min_length=16, max_length=64)]
    """Made up by the phone, and unguessable. The same id again does nothing more."""
    throws: Annotated[tuple[Name, ...], Field(max_length=40)] | None = None
    """The dice rolled by hand so far, or None to have them rolled."""

    command: SentCommand | None = None
    amount: Name | None = None
    """The command's argument of that name, as it was typed."""

    switches: Annotated[frozenset[Name], Field(max_length=40)] | None = None

    path: Annotated[tuple[Level, ...], Field(max_length=8)] = ()
    """What is open, outermost first. The innermost is drawn, after any of the following."""
    change: _Answers = Field(default_factory=dict)
    """New answers to the form's questions."""
    press: Name | None = None
    """The key of one of the form's buttons, or of an offer that gives answers."""

    writing: Writing | None = None

    history: Literal["undo", "redo"] | None = None

    take: Id | None = None
    """A character that is on offer."""

    random: bool = False
    player: Name = ""

    check: bool = False
    """Whether the request of this id counted. If it has not, it never will."""


class Answer(Model):
    saved: bool = False
    label: str = ""
    """Of what was saved."""
    message: str = ""
    mood: Literal["muted", "warn", "bad"] = "muted"
    need: dict[str, int | str | bool] | None = None
    """Dice to ask for. The phone then sends the action again, with one more throw."""
    text: Text | None = None
    """What was written, as it is now."""
    go: str = ""
    """The address of the seat that this has led to."""
    html: str = ""
    """The menu or form to show."""
    answers: dict[str, Any] | None = None
    """All of the form's so far."""
    depth: int = 0
    """How many levels of the path lead to that form."""
    unread: tuple[str, ...] = ()
    """Those of the new answers that were refused."""
    then: str = ""
    """A button for the phone to press next."""


def refusal_words(refusal: Refused) -> str:
    """Trouble with the GM's disk is told without its details, which name the GM's folders."""
    if isinstance(refusal, Unavailable | Damaged):
        return "The GM’s computer can’t read or save the library just now. Tell the GM."
    return str(refusal)


def refused(refusal: Refused) -> Answer:
    return Answer(message=refusal_words(refusal), mood="bad")


def needs(dice: NeedDice) -> Answer:
    return Answer(
        need={"count": dice.count, "sides": dice.sides, "why": dice.why, "total": dice.total_only}
    )
