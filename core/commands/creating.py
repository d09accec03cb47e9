"""Putting a new character in the library."""

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Step
from bedroll.core.character import Character
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context


@gm_command
def create(context: Context, character: Character) -> Step:
    if context.library.entry(character.id):
        raise Refused(f"{character.name} is in the library already.")
    return Step.create(character)
