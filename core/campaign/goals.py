"""Finishing goals, opening them again, and hiding them from the players."""

from collections.abc import Sequence
from dataclasses import replace

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.base.text import list_first_few
from bedroll.core.campaign import party
from bedroll.core.campaign.entries import waiting_links
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Goal
from bedroll.core.commands.command import gm_command

UNTOLD = "known only to the GM"
"""What an award says in place of a hidden goal's title."""


def holders(reader: CampaignReader, goal: Goal) -> list[str]:
    """Who in the party stands to gain by a goal."""
    return [id for id in reader.party_ids() if id in goal.holders or not goal.holders]


def to_award(reader: CampaignReader, goal: Goal) -> list[str]:
    """The holders who have not had its award."""
    return [id for id in holders(reader, goal) if id not in goal.awarded]


@gm_command
def complete(reader: CampaignReader, goal_id: str, earners: Sequence[str] | None = None) -> Step:
    """Turn a goal into an advance, once for each of `earners`, who are by default its holders.

    A hidden one keeps its title back.
    """
    goal, rules = reader.part(goal_id, Goal), reader.rules.characters
    if goal.status == "done":
        raise Refused("That is done already.")
    ids = to_award(reader, goal)
    if earners is not None:
        ids = [id for id in party.chosen(earners) if id not in goal.awarded]
    if not ids and not goal.awarded:
        raise Refused("No one in the party holds this. Choose whose it is first.")
    done = quietly(goal.but(status="done", awarded=(*goal.awarded, *ids)))
    if not ids:
        return Step(f"Close a goal whose {rules.advance} was awarded before", (done,))
    step = party.award(reader, ids, goal.aim, UNTOLD if goal.gm_only else goal.name, goal.id)
    about = None if goal.gm_only else goal.id
    return Step(step.label, (done, *(replace(one, about=about) for one in step.changes)))


@gm_command
def reopen(reader: CampaignReader, goal_id: str) -> Step:
    """Its awards stay, as they may have been spent."""
    goal = reader.part(goal_id, Goal)
    if goal.status == "open":
        raise Refused("That goal is open already.")
    awarded = _awarded(reader, goal)
    names = list_first_few(name for id, name in reader.names().items() if id in awarded)
    kept = f"The {reader.rules.characters.advance} stays with {names}, and is not awarded twice."
    after = goal.but(status="open", awarded=awarded)
    return Step(
        "Open a goal again", (Change(after, "", "edit", warnings=(kept,) if names else ()),)
    )


def _awarded(reader: CampaignReader, goal: Goal) -> tuple[str, ...]:
    """A goal that was done in format 1 does not say who had its award, so all who hold it did."""
    if goal.awarded or goal.status == "open":
        return goal.awarded
    return goal.holders or tuple(reader.names())


@gm_command
def set_gm_only(reader: CampaignReader, goal_id: str, gm_only: bool) -> Step:
    """Hide a goal or reveal it, and with it the words of any award that it has left on a sheet."""
    goal = reader.part(goal_id, Goal)
    changes: list[Change[Record]] = [quietly(goal.but(gm_only=gm_only))]
    text = UNTOLD if gm_only else goal.name
    for character in filter(None, map(reader.record, _awarded(reader, goal))):
        after = reader.rules.characters.reword_award(character, goal.id, goal.name, text)
        changes.append(quietly(after))
    changes += waiting_links(reader.library, goal)
    return Step("Hide a goal from the players" if gm_only else "Reveal a goal", tuple(changes))
