"""What only a Beasts & Barrows party does: its rest, the spotlight and the die of fate."""

from collections.abc import Mapping

from bedroll.core.campaign import party
from bedroll.core.campaign.camp import Batch, Camp, quietly
from bedroll.core.dice import Dice, show_faces
from bedroll.core.games.barrows.actions import resting
from bedroll.core.games.barrows.actions.rolls import fortune
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.table_state import BarrowsFight
from bedroll.core.record import Change, Step


def fight_of(camp: Camp) -> BarrowsFight:
    fight = camp.fight
    assert isinstance(fight, BarrowsFight)
    return fight


def rest(camp: Camp, dice: Dice, choices: Mapping[str, resting.Rest], new_day: bool) -> Step:
    """Each of these heroes rests as their player chose."""
    batch = Batch(camp)
    for id in party.chosen(list(choices)):
        hero = camp.character(id)
        assert isinstance(hero, Hero)
        batch.add(resting.rest(hero, dice, choices[id]))
    if new_day:
        party.dawn(camp, batch)
    return batch.step(f"Rest until day {batch.campaign.day:,}" if new_day else "Rest the party")


def roll_fate(camp: Camp, dice: Dice) -> Step:
    faces = dice.roll(1, why="Die of fate")
    line = f"Die of fate: {fortune(faces[0])}, {show_faces(faces)}"
    return Step(line, (Change(fight_of(camp).but(fate=faces[0]), line, "roll", faces),))


def toggle_spotlight(camp: Camp, id: str) -> Step:
    """Once the last of the party has had it, everyone is waiting again."""
    fight, name = fight_of(camp), camp.character(id).name
    spotlit = set(fight.spotlit) ^ {id}
    label = f"{name} has had the spotlight" if id in spotlit else f"{name} waits for the spotlight"
    everyone = camp.party_ids()
    if spotlit.issuperset(everyone):
        spotlit, label = set(), "Everyone has had the spotlight, so it goes round again"
    return Step(
        label, (quietly(fight.but(spotlit=tuple(one for one in everyone if one in spotlit))),)
    )
