"""The party's night of rest, as a form."""

from collections.abc import Sequence

from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Campaign
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.campaign import actions
from bedroll.core.games.brigand.content import GAME_ID
from bedroll.core.games.brigand.state import MAX_HP
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.house_rules import switching
from bedroll.core.views.offers import Offer, SetAnswers

_INTRO = "A new day begins, and lost spells come back. How a night heals is your table’s rule."
_MOST_LISTED = 60


def party_rest_form(campaign: Campaign, asking: Asking, ids: Sequence[str]) -> Form:
    """It starts with these characters ticked, or else everyone."""
    reader = CampaignReader(asking.viewer.library, campaign.id)
    ruling = rulebook(GAME_ID).ruling("healing")
    questions = [switching(campaign.id, ruling, campaign.rules)._replace(note="")]
    if ruling.reading(campaign.rules).id == "gm":
        questions.append(Question("given", "HP that each regains", "amount", hint="0", most=MAX_HP))
    names = reader.names()
    party = sorted(reader.party_ids(), key=lambda id: id not in ids)
    listed = party[:_MOST_LISTED]
    ticked = asking.several("ids", listed, [id for id in listed if id in ids or not ids])
    unlisted = [id for id in party[_MOST_LISTED:] if id in ids or not ids]
    choices = [(id, names[id]) for id in listed]
    note = f"And {len(unlisted):,} more." if unlisted else ""
    is_everyone = len(ticked) == len(listed)
    others = SetAnswers({"ids": [] if is_everyone else listed})
    toggle = Offer("Tick none" if is_everyone else "Tick all", others, style="link")
    who = Question("ids", "Who rests", "several", choices, value=ticked, note=note, offers=[toggle])
    questions.append(who)
    command = Command.of(actions.rest, campaign, (*ticked, *unlisted))
    return Form("Rest the party", command, questions, "Rest", _INTRO)
