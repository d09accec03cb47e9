"""Playing by commands alone, as a sender outside the process does."""

import json

from bedroll.core.audience import GM
from bedroll.core.base.dice import TypedDice
from bedroll.core.commands.running import run
from bedroll.core.table.command_json import from_json, to_json


def send(library, command, *throws, actor=GM):
    """Pass the command through JSON, run it with these typed dice, and give its step."""
    arrived = from_json(json.loads(json.dumps(to_json(command))))
    return run(library, arrived, TypedDice(*throws), actor)


def warnings(step):
    return [warning for change in step.changes for warning in change.warnings]
