"""The middle of the fight screen while a foe acts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bedroll.core.base.model import by_id
from bedroll.core.base.text import join_with_dots
from bedroll.core.campaign import fights
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.campaign import blows
from bedroll.core.games.barrows.campaign.actions import fight_of
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.views.house_rules import why_result
from bedroll.core.views.offers import Offer
from bedroll.core.views.parts import Die, Panel, Result, Row


class FoeView(NamedTuple):
    result: Result | None
    attacks: Panel
    moves: Sequence[str]


def foe_view(reader: CampaignReader, foe: Beast) -> FoeView:
    rows = list(_rows(reader, foe)) if foe.standing else []
    text = "" if rows else "It is out of the fight."
    attacks = Panel("attacks", "Blows and morale", "swords", rows, text=text)
    return FoeView(_result(reader, foe), attacks, foe.moves)


def morale_offer(reader: CampaignReader, foe: Beast) -> Offer:
    command = Command.of(blows.roll_morale, reader, foe.id)
    return Offer(
        "Roll morale", command, icon="dice-5", accessible_name=f"Roll morale for {foe.name}"
    )


def _rows(reader: CampaignReader, foe: Beast) -> Iterator[Row]:
    for at, attack in enumerate(foe.blows):
        least, most = attack.span()
        name = f"Roll {attack.name} for {foe.name}"
        yield Row(
            attack.name,
            attack.formula(),
            detail=join_with_dots(
                f"{least} to {most} damage" if least < most else f"{most} damage",
                "ignores armor" * attack.ignores_armor,
            ),
            icon="sword",
            offer=Offer(
                name,
                Command.of(blows.roll_blow, reader, foe.id, at),
                icon="sword",
                accessible_name=name,
            ),
        )
    holds = {0: "always breaks", 1: "holds on a 1", 6: "never breaks"}
    yield Row(
        "Morale",
        str(foe.morale),
        detail=holds.get(foe.morale, f"holds on a die of 1 to {foe.morale}"),
        icon="dice-5",
        offer=morale_offer(reader, foe),
    )


def _result(reader: CampaignReader, foe: Beast) -> Result | None:
    fight = fight_of(reader)
    roll, band = fight.last_roll, fights.band_of(fight, foe)
    if roll and roll.purpose == "blow" and roll.foe == foe.id:
        dice = [Die(face, "plain") for face in roll.faces]
        return Result(roll.label, f"{roll.total} damage", "accent", dice, detail=roll.detail)
    if not (roll and roll.purpose == "morale" and (tested := by_id(band, roll.foe))):
        return None
    dice = [Die(roll.total, "plain")]
    why = why_result(reader.campaign, ["foes"])
    if roll.total <= tested.morale:
        return Result(roll.label, "Holds", "warn", dice, detail="The fight goes on.", why=why)
    ids, several = [one.id for one in band], len(band) > 1
    flee, give_up = ("They flee", "They yield") if several else ("It flees", "It yields")
    offers = [
        Offer(flee, Command.of(fights.set_fate, reader, ids, "fled"), style="primary"),
        Offer(give_up, Command.of(fights.set_fate, reader, ids, "yielded"), style="plain"),
    ]
    return Result(roll.label, "Breaks", "good", dice, offers=offers, why=why)
