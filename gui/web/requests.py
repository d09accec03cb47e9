"""What a phone sends, and what comes of it."""

from typing import Annotated, Literal

from pydantic import Field

from bedroll.core.base.amounts import read_amount, read_number
from bedroll.core.base.dice import NeedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Model, Name, Prose
from bedroll.core.commands.command import Command
from bedroll.core.storage.errors import Damaged, Unavailable
from bedroll.core.table.command_json import SentCommand, from_json
from bedroll.core.table.seat_actions import Outcome, SeatActions

_Few = Field(max_length=40)


class Typed(Model):
    """An argument as a person typed it."""

    kind: Literal["amount", "number"]
    text: Name


class Notes(Model):
    was: Prose
    text: Prose


class Action(Model):
    """One of `command`, `notes` and `undo`, or else only `switches`."""

    id: Id
    """Made up by the phone. The same id again gets the same answer, and does nothing."""
    run: Id
    """The run of the server that the phone last heard from."""
    command: SentCommand | None = None
    typed: dict[str, Typed] = Field(default_factory=dict, max_length=40)
    throws: Annotated[tuple[Name, ...], _Few] | None = None
    switches: Annotated[frozenset[Name], _Few] | None = None
    notes: Notes | None = None
    undo: bool = False


class Answer(Model):
    saved: bool = False
    message: str = ""
    mood: Literal["muted", "warn", "bad"] = "muted"
    need: dict[str, int | str | bool] | None = None
    """Dice to ask for. The phone then sends the command again, with one more throw."""
    notes: str | None = None
    """The notes as they were saved, with what others wrote meanwhile."""


def perform(actions: SeatActions, action: Action, *, still_typing: bool) -> Outcome:
    if action.command is not None:
        return actions.send(_command(action.command, action.typed), action.throws)
    if action.notes:
        return actions.write_notes(action.notes.was, action.notes.text, continues=still_typing)
    return actions.undo()


def _command(sent: SentCommand, typed: dict[str, Typed]) -> Command:
    command = from_json(dict(sent))
    if (sent.arguments.keys() | typed.keys()) - command.type.parameters.keys():
        raise Refused("This page is out of date. Reload it.")
    answers = {
        argument: read_amount(one.text) if one.kind == "amount" else read_number(one.text)
        for argument, one in typed.items()
    }
    return command.given(**answers)


def saved(outcome: Outcome) -> Answer:
    """The sheet shows a roll, so the answer need not."""
    if outcome.warnings:
        return Answer(saved=True, message=" ".join(outcome.warnings), mood="warn")
    return Answer(saved=True, message="" if outcome.rolled else outcome.label)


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
