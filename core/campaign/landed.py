"""The fight's list of blows that have landed, by which the GM takes one back or moves it."""

from dataclasses import replace
from typing import TypeVar

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id
from bedroll.core.base.record import Step
from bedroll.core.campaign.records import MAX_BLOWS, Blow, Fight, Foe
from bedroll.core.character import Character

F = TypeVar("F", bound=Fight)


def with_blow(fight: F, blow: Blow) -> F:
    blows = hit_again(fight, blow.target).blows
    return fight.but(blows=(*blows, blow)[-MAX_BLOWS:])


def hit_again(fight: F, target: str) -> F:
    """The fight once the target's HP has changed again."""
    blows = [one.but(hits=one.hits + 1) if one.target == target else one for one in fight.blows]
    return fight.but(blows=blows)


def revealed_foe(fight: Fight | None, id: str) -> Foe:
    """A player is told the same of a foe that is hidden as of one that is gone."""
    foe = by_id(fight.foes, id) if fight else None
    if foe is None or not foe.revealed:
        raise Refused("That foe is no longer in sight.")
    if not foe.standing:
        raise Refused(f"{foe.public_name} is out of the fight.")
    return foe


def public_line(what: str, foe: Foe) -> str:
    """What everyone is told of a blow on a foe, which is as the blow left it."""
    if not foe.revealed:
        return ""
    return f"{what} hits {foe.public_name}" + ("" if foe.hp else ", who goes down")


def taken_back_line(what: str, foe: Foe) -> str:
    return f"The GM takes {what} off {foe.public_name}" if foe.revealed else ""


def for_player(step: Step, character: Character) -> Step:
    """Its label and warnings reach a phone, so it keeps only the character's own words."""
    lines = [one.line for one in step.changes if one.line and one.state.id == character.id]
    changes = tuple(replace(one, warnings=()) for one in step.changes)
    return replace(step, label=f"{character.name}: {lines[-1]}", changes=changes)
