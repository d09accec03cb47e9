"""The commands of a character of any game."""

from contextlib import suppress
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Id, Name, by_id, new_id
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.character import C, remembered
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context
from bedroll.core.content.rulebook import rulebook
from bedroll.core.storage.errors import Unreadable


@command
def die(character: C, cause: Name = "") -> Change[C]:
    """Record a death that the player has confirmed."""
    if character.status == "dead":
        raise Refused(f"{character.name} is dead already.")
    after = remembered(character).but(status="dead", cause_of_death=cause)
    return Change(
        after, f"Died: {after.cause_of_death}" if after.cause_of_death else "Died", "death"
    )


@command
def retire(character: C) -> Change[C]:
    if character.status != "alive":
        raise Refused(f"{character.name} is {character.status} already.")
    return Change(remembered(character).but(status="retired"), "Retired")


@gm_command
def duplicate(character: C) -> Change[C]:
    """A separate character, in no campaign."""
    name = f"{character.name[: MAX_NAME - 7]} (copy)"
    return Change(character.but(id=new_id(), name=name, campaign=None), "Copied", "edit")


@gm_command
def revive(character: C) -> Change[C]:
    """Bring back the dead or the retired."""
    if character.status == "alive":
        raise Refused(f"{character.name} is in play already.")
    after = character.but(status="alive", cause_of_death="", remembered_as="")
    if character.status == "dead":
        return Change(after, "Came back from the dead", "death")
    return Change(after, "Came out of retirement")


@command
def remove_portrait(character: C) -> Change[C]:
    if not character.portrait:
        raise Refused(f"{character.name} has no portrait.")
    return Change(character.but(portrait=None), "Portrait removed", "edit")


@command
def choose_house_rule(record: Record, context: Context, ruling: Id, reading: Id) -> Step:
    """For a campaign and its party, or a character in none. Both are ids in the rulebook."""
    library = context.library
    if record.kind not in ("character", "campaign"):
        raise Refused(f"{record.name} has no house rules.")
    if record.kind == "character" and (campaign := library.entry(record.campaign or "")):
        raise Refused(f"House rules are chosen for all of {campaign.name}.")
    switch = by_id(rulebook(record.game).switches, ruling)
    if switch is None or (choice := by_id(switch.readings, reading)) is None:
        raise Refused("This game has no such house rule.")
    records: list[Any] = [record]
    for member in library.listed("character", campaign=record.id, game=record.game, status="alive"):
        with suppress(Unreadable):
            records.append(library.get(member.id))
    rules, line = switch.switched(records[0].rules, choice)
    changes = (Change(one.but(rules=rules), line) for one in records if one.rules != rules)
    return Step(line, tuple(changes))
