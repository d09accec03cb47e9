"""What only a Brigand party does: rounds, conditions on foes, and a night's rest."""

from dataclasses import replace

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Many, by_id
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import list_first_few, listed
from bedroll.core.campaign import fights, party
from bedroll.core.campaign.reader import CampaignReader, StepBuilder
from bedroll.core.commands.command import gm_command
from bedroll.core.games.brigand.actions import health, rolls
from bedroll.core.games.brigand.campaign.foes import body_of, with_body
from bedroll.core.games.brigand.campaign.scene import FightStep, NamedDice, fight_of
from bedroll.core.games.brigand.campaign.state import BrigandFight, Opponent, Side
from bedroll.core.games.brigand.content import Attribute
from bedroll.core.games.brigand.rules import harm, strike, verdicts
from bedroll.core.games.brigand.state import Brigand, D20Roll, TargetedRoll

ACTS: dict[Side, str] = {"party": "the party acts", "foes": "the foes act"}


def turn_words(fight: BrigandFight) -> str:
    """`Round 2: the foes act`, or nothing before anyone's turn."""
    who = ACTS[fight.acting]
    if fight.round:
        return f"Round {fight.round:,}: {who}"
    return f"Surprise: {who}" if fight.surprised else ""


def round_is_over(fight: BrigandFight) -> bool:
    """Whether what comes next is initiative, and not the other side's turn."""
    return not fight.round or fight.acting != fight.first


@gm_command
def new_round(reader: CampaignReader, dice: Dice, roller: str) -> Step:
    """The character nearest the action tests dex, and the side that wins starts its turn."""
    builder = StepBuilder(reader)
    builder.add(rolls.initiative(builder.character(roller), dice))
    return _round(builder, roller)


@gm_command
def new_round_as_rolled(reader: CampaignReader, roller: str) -> Step:
    """By the initiative that a player has rolled on their own sheet."""
    if not round_is_over(fight_of(reader)):
        raise Refused("This round has begun already.")
    return _round(StepBuilder(reader), roller)


def won_initiative(hero: Brigand) -> Side | None:
    """Who acts first, if this character's latest roll was for initiative."""
    if not (isinstance(hero.tray, D20Roll) and hero.tray.kind == "initiative"):
        return None
    return "party" if verdicts.passed(hero.tray) else "foes"


def _round(builder: StepBuilder, roller: str) -> Step:
    reader = builder.reader
    fight = fight_of(reader)
    if (first := won_initiative(builder.character(roller))) is None:
        raise Refused("That roll for initiative is no longer in the tray.")
    unlanded = list_first_few(foe.name for foe in fight.foes if foe.standing and not _is_done(foe))
    foes = [foe.but(tray=None, waiting=()) for foe in fight.foes]
    fight = fights.begun(reader).but(round=fight.round + 1, first=first, roller=roller, foes=foes)
    warnings = (f"The last round’s hit by {unlanded} never landed, and is dropped.",)
    builder.add(Change(fight, "", "edit", warnings=warnings if unlanded else ()))
    return _turn(builder, fight, first)


@gm_command
def surprise(reader: CampaignReader, side: Side) -> Step:
    """This side has a turn of its own before initiative is rolled."""
    fight = fight_of(reader)
    if fight.round or fight.surprised:
        raise Refused("The fight is under way, so no one can be surprised.")
    return _turn(StepBuilder(reader), fights.begun(reader).but(surprised=True), side)


@gm_command
def test_everyone(reader: CampaignReader, dice: Dice, attribute: Attribute = "dex") -> Step:
    changes = [
        rolls.roll_test(hero, NamedDice(dice, hero.name), attribute)
        for hero in party.chosen(reader.party())
    ]
    failed = [
        one.state.name
        for one in changes
        if isinstance(one.state.tray, D20Roll) and not verdicts.passed(one.state.tray)
    ]
    outcome = (
        f"{listed(failed)} {'fail' if len(failed) > 1 else 'fails'}" if failed else "all succeed"
    )
    return Step(f"Everyone tests {attribute}: {outcome}", tuple(changes))


@gm_command
def mark_acted(reader: CampaignReader, id: Id, acted: bool) -> Step:
    scene = FightStep(reader)
    scene.add(Change(scene.fighter(id).but(acted=acted), "", "edit"))
    return scene.step(f"{scene.name(id)} has {'' if acted else 'not '}acted")


@gm_command
def other_side(reader: CampaignReader) -> Step:
    fight = fight_of(reader)
    if round_is_over(fight):
        raise Refused("Both sides have acted. Roll initiative for the next round.")
    builder = StepBuilder(reader)
    for hero in filter(won_initiative, reader.party()):  # It must not start the next round too.
        builder.add(Change(hero.but(tray=None), "", "edit"))
    return _turn(builder, fight, "foes" if fight.acting == "party" else "party")


def _turn(builder: StepBuilder, fight: BrigandFight, side: Side) -> Step:
    """One side's turn ends, and the next one's starts. Its conditions tick as it does."""
    # Only what has been through a turn can lapse, so it does no harm to end both sides' turns.
    foes = [
        foe.but(
            conditions=harm.lapse(foe.conditions), wounds=harm.accepted(foe.wounds), acted=False
        )
        for foe in fight.foes
    ]
    if side == "foes":
        foes = [foe.but(tray=None) if _is_done(foe) else foe for foe in foes]
    fight = fight.but(acting=side, foes=foes)
    line = turn_words(fight)
    builder.add(Change(fight, line))
    for hero in builder.reader.party():
        builder.add_if_changed(_heros_turn(builder.character(hero.id), side))
    ailing = [foe.id for foe in foes if foe.standing and foe.conditions]
    if side == "foes" and ailing:
        builder.add(*fights.to_each(fight, ailing, _ticked).changes)
    return builder.step(line)


def _heros_turn(hero: Brigand, side: Side) -> Change[Brigand]:
    """It has a line only if a condition has struck or ended."""
    ready = hero.but(acted=False, began_turn=False)
    if side == "foes":
        change = health.turn_ended(ready)
    elif hero.began_turn:
        change = Change(ready, "")
    else:
        change = health.next_turn(ready)
    return replace(change, line="", kind="edit") if change.state == ready else change


def _is_done(foe: Opponent) -> bool:
    """Whether none of its rolls is still to be applied."""
    roll = foe.tray
    return not foe.waiting and not (
        isinstance(roll, TargetedRoll) and strike.is_pending(roll, has_foes=True)
    )


def _ticked(foe: Opponent) -> tuple[Opponent, str]:
    body, causes = harm.start_turn(body_of(foe))
    return with_body(foe, body), causes or ", ".join(one.name for one in body.conditions)


@gm_command
def break_piece(reader: CampaignReader, id: str, piece_id: str) -> Step:
    def broken(foe: Opponent) -> tuple[Opponent, str]:
        body = body_of(foe)
        if (piece := by_id(body.whole, piece_id)) is None:
            raise Refused(f"{foe.name} has no such piece of armor.")
        body = body._replace(broken=body.broken | {piece.id})
        return with_body(foe, body), f"{piece.name} breaks"

    return fights.to_each(reader.fight, [id], broken)


@gm_command
def rest(reader: CampaignReader, dice: Dice, ids: Many[str], given: Amount | None = None) -> Step:
    """A night's sleep for these characters, each with the HP that the GM gives, and a new day."""
    builder = StepBuilder(reader)
    for id in party.chosen(ids):
        builder.add(health.rest(builder.character(id), dice, given))
    party.add_new_day(reader, builder)
    return builder.step(f"Rest until day {builder.campaign.day:,}")
