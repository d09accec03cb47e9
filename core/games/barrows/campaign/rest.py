"""The party's rest, as a form: one healer, one place, and each player's own gamble."""

from collections.abc import Iterator, Sequence

from bedroll.core.base.text import list_first_few, shorten
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Campaign
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import health, resting
from bedroll.core.games.barrows.campaign import actions
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.rules import derived, risks
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.rest import COMPANY_RULING, resting_companions
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.house_rules import why_offer
from bedroll.core.views.offers import Offer, SetAnswers

_INTRO = "Casts come back. Each player keeps their HP or rerolls it, before any dice show."
_EXTRA_DIE = "One more hit die."
_FIRST_SHOWN = 10
_FURTHER = 30


def party_rest_form(campaign: Campaign, asking: Asking, ids: Sequence[str]) -> Form:
    """It starts with these heroes ticked, or else everyone. Their questions are `ID WHAT`.

    A very large party shows a page at a time. Those out of sight keep their HP.
    """
    reader = CampaignReader(asking.viewer.library, campaign.id)
    party: list[Hero] = sorted(reader.party(), key=lambda hero: hero.id not in ids)
    shown = asking.number("shown", _FIRST_SHOWN)
    healers = list_first_few(shorten(hero.name, 20) for hero in party if resting.can_attend(hero))
    usual = resting.Rest(
        healer=asking.tick("healer", bool(healers)),
        holy_place=asking.tick("holy"),
        eat=asking.tick("eat"),
        end_blessings=asking.tick("end_blessings"),
    )
    attends = f"A healer attends: {healers}" if healers else "A healer attends"
    questions = [
        Question("healer", attends, "tick", hint=_EXTRA_DIE, value=usual.healer),
        Question("holy", "A holy place", "tick", hint=_EXTRA_DIE, beside=True),
    ]
    names = reader.names()
    choices = {}
    for place, hero in enumerate(party):
        rests = asking.tick(f"{hero.id} rests", hero.id in ids or not ids)
        choice = usual._replace(companions=resting.usual_company(hero))
        if place < shown:
            choice = _chosen(hero, asking, choice)
            questions += _sleeper(hero, names.get(hero.id, hero.name), rests, choice)
        if rests:
            choices[hero.id] = choice
    more = []
    if party[shown:]:
        label = f"Show more of the other {len(party) - shown:,}"
        longer = SetAnswers({"shown": shown + max(_FURTHER, shown)})
        more.append(Offer(label, longer, icon="chevrons-down", style="link"))
    return Form(
        "Rest the party",
        Command.of(actions.rest, campaign, choices, new_day=False),
        [*questions, *_afterwards(party)],
        "Rest",
        _INTRO,
        offers=more,
        footer=[why_offer(campaign, "does a rest work this way", "rest")],
    )


def _chosen(hero: Hero, asking: Asking, usual: resting.Rest) -> resting.Rest:
    """It starts on a reroll if that is more likely to be better than worse."""
    is_worth_it = risks.rest_gamble(hero, usual.extra_dice).is_worth_it
    company = [id for id, _ in resting_companions(hero)]
    return usual._replace(
        reroll=asking.tick(f"{hero.id} rerolls", is_worth_it),
        companions=tuple(asking.several(f"{hero.id} company", company, usual.companions)),
    )


def _sleeper(hero: Hero, name: str, rests: bool, choice: resting.Rest) -> Iterator[Question]:
    gamble = risks.rest_gamble(hero, choice.extra_dice)
    odds = f"Keep {gamble.kept}, or {derived.hp_recipe(hero, choice.extra_dice)}: {gamble}"
    open_breath = health.unsettled(hero)
    hp = f"{hero.hp} / {derived.max_hp(hero).total} HP"
    yield Question(f"{hero.id} rests", f"{name} rests", "tick", value=rests, heading=name, aside=hp)
    yield Question(
        f"{hero.id} rerolls",
        f"{name}’s choice",
        "one",
        [(False, "Keep"), (True, "Reroll")],
        value=choice.reroll,
        note=open_breath or odds,
        mood="bad" if open_breath else None,
    )
    if company := resting_companions(hero):
        key = f"{hero.id} company"
        yield Question(key, "", "several", company, hint=COMPANY_RULING, value=choice.companions)


def _afterwards(party: Sequence[Hero]) -> Iterator[Question]:
    due = sum(map(resting.wages_due, party))
    wages = f", paying {coins(due)} in wages" if due else ""
    yield Question("new_day", f"Start a new day{wages}", "tick")
    yield Question("eat", "Eat rations", "tick", beside=True)
    if any(map(resting.blessed, party)):
        yield Question("end_blessings", "End blessings", "tick", beside=True)
