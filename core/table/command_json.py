"""Commands as JSON, for senders outside this process."""

from functools import cache
from typing import Any

from pydantic_core import to_jsonable_python

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import Id, Many, Model, Name
from bedroll.core.base.text import shorten
from bedroll.core.campaign import founding
from bedroll.core.campaign.command_list import CAMPAIGN_COMMANDS
from bedroll.core.commands import (
    characters,
    creating,
    dice_and_notes,
    editing,
    reversing,
    table_rolls,
)
from bedroll.core.commands.command import Command, CommandType, commands_in
from bedroll.core.inventory import commands as inventory
from bedroll.core.notes import notebook


class SentCommand(Model):
    name: str
    record: Id
    arguments: dict[str, Any]
    used_switches: Many[Name] = ()


@cache
def every_command() -> dict[str, CommandType]:
    found = (
        commands_in(
            inventory,
            founding,
            creating,
            notebook,
            table_rolls,
            editing,
            reversing,
            dice_and_notes,
            characters,
        )
        | CAMPAIGN_COMMANDS
    )
    for id in GAMES:
        found |= game(id).commands()
    return found


def to_json(command: Command) -> dict[str, Any]:
    arguments = to_jsonable_python(command.arguments)
    sent = {"name": command.type.name, "record": command.record, "arguments": arguments}
    if command.used_switches:
        sent["used_switches"] = sorted(command.used_switches)
    return sent


def from_json(data: dict[str, Any]) -> Command:
    sent = SentCommand.checked(**data)
    if sent.name not in every_command():
        raise Refused(f"There is no command called “{shorten(sent.name, 60)}”.")
    return Command(every_command()[sent.name], sent.record, sent.arguments).using(
        frozenset(sent.used_switches)
    )
