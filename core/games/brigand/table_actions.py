"""What only a Brigand party does: rounds, blows from the tray, and a night's rest."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from bedroll.core.campaign import fights, party
from bedroll.core.campaign.camp import Batch, Camp
from bedroll.core.character import condition_name
from bedroll.core.dice import Dice
from bedroll.core.errors import Refused
from bedroll.core.games.brigand import health, rolls, verdicts
from bedroll.core.games.brigand.state import AttackRoll, Brigand, D20Roll, SpellRoll
from bedroll.core.games.brigand.strike import strike
from bedroll.core.games.brigand.table import condition_called
from bedroll.core.games.brigand.table_foes import worn
from bedroll.core.games.brigand.table_state import BrigandFight, Opponent, Side
from bedroll.core.model import MAX_NUMBER, replaced
from bedroll.core.record import Change, Step

TURNS: dict[Side, str] = {"party": "The party acts", "foes": "The foes act"}

_MOST_BOLTS = 20


class Aim(NamedTuple):
    """What the attacker chooses about a blow."""

    piece: str = ""
    """The name of the piece to break or ignore, where there is a choice."""
    bolts: int | None = None
    """How many of a spell's bolts go to each target; by default, all."""
    waive: bool = False
    """Whether to go without an optional condition, as a shove that only pushes does."""


def fight_of(camp: Camp) -> BrigandFight:
    fight = camp.fight
    assert isinstance(fight, BrigandFight)
    return fight


def _brigand(batch: Batch, id: str) -> Brigand:
    hero = batch.character(id)
    assert isinstance(hero, Brigand)
    return hero


def round_is_over(fight: BrigandFight) -> bool:
    """Whether what comes next is initiative, and not the other side's turn."""
    return not fight.round or fight.acting != fight.first


def new_round(camp: Camp, dice: Dice, roller: str) -> Step:
    """The character nearest the action tests dex, and the side that wins starts its turn."""
    batch, fight = Batch(camp), fight_of(camp)
    rolled = rolls.initiative(_brigand(batch, roller), dice)
    assert isinstance(rolled.state.tray, D20Roll)
    batch.add(rolled)
    first: Side = "party" if verdicts.passed(rolled.state.tray) else "foes"
    fight = fight.but(status="on", round=fight.round + 1, first=first, roller=roller)
    return _turn(camp, batch, fight, first)


def other_side(camp: Camp) -> Step:
    fight = fight_of(camp)
    if round_is_over(fight):
        raise Refused("Both sides have acted. Roll initiative for the next round.")
    return _turn(camp, Batch(camp), fight, "foes" if fight.acting == "party" else "party")


def _turn(camp: Camp, batch: Batch, fight: BrigandFight, side: Side) -> Step:
    """One side's turn ends, and the next one's starts. Its conditions tick as it does."""
    line = f"Round {fight.round:,}: {TURNS[side].lower()}"
    # Only what has been through a turn can lapse, so it does no harm to end both sides' turns.
    foes = tuple(foe.but(conditions=health.lapse(foe.conditions)) for foe in fight.foes)
    fight = fight.but(acting=side, foes=foes)
    batch.add(Change(fight, line))
    turn = health.next_turn if side == "party" else health.end_turn
    for hero in camp.party():
        batch.add_if_changed(turn(_brigand(batch, hero.id)))
    ailing = [foe.id for foe in foes if foe.hp and foe.conditions]
    if side == "foes" and ailing:
        batch.add(*fights.to_each(fight, ailing, _ticked).changes)
    return batch.step(line)


def _ticked(foe: Opponent) -> tuple[Opponent, str]:
    conditions, taken = health.tick(foe.conditions)
    names = ", ".join(one.name for one in conditions)
    return foe.but(conditions=conditions, hp=max(0, foe.hp - taken)), names


def struck(roll: AttackRoll | SpellRoll, foe: Opponent, aim: Aim) -> tuple[Opponent, str]:
    """The foe after a roll with its chosen specials, and the arithmetic."""
    pieces = worn(foe)
    wanted = [piece.id for piece in pieces if piece.name == aim.piece]
    blow = strike(roll, pieces, foe.hp, aim=wanted, hits=aim.bolts, waive=aim.waive)
    left, conditions = foe.pieces, foe.conditions
    for place in (int(piece.id) for piece in blow.broken):
        left = replaced(left, place, left[place].but(broken=True))
    for condition in blow.conditions:
        conditions = health.with_condition(conditions, condition)
    return foe.but(hp=blow.hp, pieces=left, conditions=conditions), blow.words


def lands(roll: AttackRoll | SpellRoll, foe: Opponent) -> bool:
    """Whether there is anything to apply: a hit, even one that armor stops, or an effect."""
    bare = foe.but(pieces=())
    return struck(roll, foe, Aim())[0] != foe or struck(roll, bare, Aim())[0] != bare


def aims(roll: AttackRoll | SpellRoll, foe: Opponent) -> list[tuple[str, Aim]]:
    """Each way to apply a roll that ends differently, in words. The attacker picks."""
    if isinstance(roll, SpellRoll):
        most = min(verdicts.bolts(roll), _MOST_BOLTS)
        ways = [Aim(), *(Aim(bolts=count) for count in range(most - 1, 0, -1))]
    else:
        ways = [Aim(), *(Aim(piece.name) for piece in worn(foe))]
        ways += [way._replace(waive=True) for way in ways]
    return list({struck(roll, foe, aim)[1]: aim for aim in ways}.items())


def roll_number(camp: Camp, id: str) -> int:
    """What tells a character's latest roll from another of the same faces, on any laptop."""
    lines = camp.library.journal(record=id, kinds=("roll",), limit=1)
    return crc32(repr([(line.at, line.text) for line in lines]).encode()) % MAX_NUMBER


def apply_tray(camp: Camp, attacker: str, foes: Sequence[str], aim: Aim) -> Step:
    hero = _brigand(Batch(camp), attacker)
    roll = hero.tray
    if not isinstance(roll, AttackRoll | SpellRoll):
        raise Refused(f"{hero.name} has no attack or spell in the tray.")

    def hit(foe: Opponent) -> tuple[Opponent, str]:
        after, words = struck(roll, foe, aim)
        after = after.but(struck_by=roll_number(camp, attacker))
        return after, f"{hero.name}’s {roll.label}, {words}"

    return fights.to_each(camp.fight, foes, hit)


def afflict_foe(camp: Camp, id: str, name: str) -> Step:
    new = condition_called(condition_name(name), camp.content)

    def afflicted(foe: Opponent) -> tuple[Opponent, str]:
        return foe.but(conditions=health.with_condition(foe.conditions, new)), new.name

    return fights.to_each(camp.fight, [id], afflicted)


def relieve_foe(camp: Camp, id: str, name: str) -> Step:
    def relieved(foe: Opponent) -> tuple[Opponent, str]:
        left = tuple(one for one in foe.conditions if one.name != name)
        return foe.but(conditions=left), f"{name} ends"

    return fights.to_each(camp.fight, [id], relieved)


def break_piece(camp: Camp, id: str, place: int) -> Step:
    """As when a foe gives up a shield to take nothing from a hit."""

    def broken(foe: Opponent) -> tuple[Opponent, str]:
        piece = foe.pieces[place].but(broken=True)
        return foe.but(pieces=replaced(foe.pieces, place, piece)), f"{piece.name} breaks"

    return fights.to_each(camp.fight, [id], broken)


def rest(camp: Camp, dice: Dice, amounts: Mapping[str, int]) -> Step:
    """A night's sleep for these characters, each with the HP that the GM gives, and a new day."""
    batch = Batch(camp)
    for id in party.chosen(list(amounts)):
        batch.add(health.rest(_brigand(batch, id), dice, amounts[id]))
    party.dawn(camp, batch)
    return batch.step(f"Rest until day {batch.campaign.day:,}")
