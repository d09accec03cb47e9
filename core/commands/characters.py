"""The commands of a character of any game."""

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Id, Name, by_id, new_id
from bedroll.core.base.record import Change
from bedroll.core.character import C, remembered
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context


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
def choose_house_rule(character: C, context: Context, ruling: Id, reading: Id) -> Change[C]:
    """For a character in no campaign. Both are ids in the game's rulebook."""
    from bedroll.core.content.rulebook import rulebook, set_house_rule

    if campaign := context.library.entry(character.campaign or ""):
        raise Refused(f"House rules are chosen for all of {campaign.name}.")
    switch = by_id(rulebook(character.game).switches, ruling)
    if switch is None or (choice := by_id(switch.readings, reading)) is None:
        raise Refused("This game has no such house rule.")
    return set_house_rule(character, switch, choice)
