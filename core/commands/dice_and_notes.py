"""Rolling any dice, and adding to a character's notes."""

from dataclasses import replace

from bedroll.core.base.amounts import Amount, log_roll
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Prose
from bedroll.core.base.record import Change, Record
from bedroll.core.character import Character
from bedroll.core.commands.command import command, gm_command


@command
def roll_dice(record: Record, dice: Dice, amount: Amount) -> Change[Record]:
    """It changes nothing but the journal."""
    return _rolled(record, dice, amount, "Dice")


@gm_command
def roll_in_secret(record: Record, dice: Dice, amount: Amount) -> Change[Record]:
    return replace(_rolled(record, dice, amount, "In secret"), secret=True)


def _rolled(record: Record, dice: Dice, amount: Amount, why: str) -> Change[Record]:
    if not amount.dice:
        raise Refused("Name the dice to roll, such as 2d6+1.")
    return log_roll(record, amount, amount.roll(dice, why=why), why)


@command
def add_note(character: Character, text: Prose) -> Change[Character]:
    """Add a line at the end of the notes."""
    if not (line := text.strip()):
        raise Refused("Type the note's text.")
    before = character.notes
    gap = "\n" if before and not before.endswith("\n") else ""
    return Change(character.but(notes=before + gap + line), "Added to the notes", "edit")
