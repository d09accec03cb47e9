"""What only a Beasts & Barrows party does: its rest, the spotlight and its shared rolls."""

from collections.abc import Mapping, Sequence

from bedroll.core.base.dice import Dice, show_faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_ENTRIES, by_id
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import shorten
from bedroll.core.campaign import party
from bedroll.core.campaign.reader import CampaignReader, StepBuilder, quietly
from bedroll.core.commands.command import gm_command
from bedroll.core.games.barrows.actions import health, resting, rolls
from bedroll.core.games.barrows.actions.rolls import fortune
from bedroll.core.games.barrows.campaign.state import BarrowsFight, Side
from bedroll.core.games.barrows.content import Attribute
from bedroll.core.games.barrows.rules import derived, moves
from bedroll.core.games.barrows.state import Hero

SURPRISES: dict[Side, str] = {
    "party": "The party is surprised",
    "foes": "The foes are surprised",
    "": "No one is surprised",
}


def fight_of(reader: CampaignReader) -> BarrowsFight:
    fight = reader.fight
    assert isinstance(fight, BarrowsFight)
    return fight


@gm_command
def rest(
    reader: CampaignReader, dice: Dice, choices: Mapping[str, resting.Rest], new_day: bool
) -> Step:
    """Each of these heroes who is in the party rests as their player chose."""
    builder = StepBuilder(reader)
    heroes: list[Hero] = [hero for hero in reader.party() if hero.id in choices]
    for hero in party.chosen(heroes):
        health.check_breath(hero, "Go on with the rest")
    for hero in heroes:
        builder.add(resting.rested(hero, dice, choices[hero.id]))
    if new_day:
        party.add_new_day(reader, builder)
    return builder.step(f"Rest until day {builder.campaign.day:,}" if new_day else "Rest the party")


@gm_command
def roll_fate(reader: CampaignReader, dice: Dice) -> Step:
    faces = dice.roll(1, why="Die of fate")
    line = f"Die of fate: {fortune(faces[0])}, {show_faces(faces)}"
    return Step(line, (Change(fight_of(reader).but(fate=faces[0]), line, "roll", faces),))


def is_surprised(reader: CampaignReader, fight: BarrowsFight, id: str) -> bool:
    if fight.surprised != "party":
        return fight.surprised == "foes" and by_id(fight.foes, id) is not None
    hero: Hero | None = reader.living(id)
    return hero is not None and not derived.never_surprised(hero)


def with_spotlight(reader: CampaignReader, fight: BarrowsFight, id: str) -> BarrowsFight:
    """Once the last of the party has had it, everyone is waiting again, and no one is surprised."""
    heroes, foes, spotlit = reader.party_ids(), [foe.id for foe in fight.foes], {*fight.spotlit, id}
    if id in heroes and spotlit.issuperset(heroes):
        return fight.but(spotlit=(), surprised="")
    return fight.but(
        spotlit=[one for one in (*heroes, *foes) if one in spotlit][:MAX_ENTRIES],
        surprised="" if is_surprised(reader, fight, id) else fight.surprised,
    )


@gm_command
def toggle_spotlight(reader: CampaignReader, id: str) -> Step:
    """Mark that a hero or a foe has had their moment, or that they have not."""
    fight = fight_of(reader)
    foe = by_id(fight.foes, id)
    name = (foe or reader.character(id)).name
    if not (foe or reader.member(id)):
        raise Refused(f"{name} is not in the party.")
    if id in fight.spotlit:
        after = fight.but(spotlit=[one for one in fight.spotlit if one != id])
        return Step(f"{name} waits for the spotlight", (quietly(after),))
    after = with_spotlight(reader, fight, id)
    again = "Everyone has had the spotlight, so it goes round again"
    return Step(f"{name} has had the spotlight" if after.spotlit else again, (quietly(after),))


def _surprised(reader: CampaignReader, side: Side) -> BarrowsFight:
    if not reader.fighting():
        raise Refused("No fight is on.")
    return fight_of(reader).but(surprised=side)


@gm_command
def surprise(reader: CampaignReader, side: Side) -> Step:
    """A side is marked as surprised until one of them acts."""
    return Step(SURPRISES[side], (Change(_surprised(reader, side), SURPRISES[side]),))


@gm_command
def roll_surprise(reader: CampaignReader, dice: Dice) -> Step:
    fight = _surprised(reader, "")
    faces = dice.roll(1, why="Die of fate, for surprise")
    side: Side = "party" if faces[0] <= 2 else "foes" if faces[0] >= 5 else ""
    line = f"{SURPRISES[side]}, by the die of fate: {show_faces(faces)}"
    return Step(line, (Change(fight.but(surprised=side), line, "roll", faces),))


@gm_command
def roll_together(
    reader: CampaignReader, dice: Dice, ids: Sequence[str], attribute: Attribute
) -> Step:
    """Each of these heroes makes their own move, as when the floor gives way."""
    heroes = party.chosen([hero for hero in reader.party() if hero.id in ids])
    names, changes, outcomes = reader.names(), [], []
    for hero in heroes:
        move = moves.attribute_move(hero, attribute)
        change = rolls.roll(hero, dice, move._replace(label=f"{names[hero.id]}’s {attribute}"))
        changes.append(change)
        if rolled := change.state.last_roll:
            outcomes.append(f"{names[hero.id]}: {rolled.outcome.lower()}")
    line = f"Test {attribute}. {shorten('; '.join(outcomes), 300)}"
    return Step(line, (*changes, Change(reader.campaign, line)))
