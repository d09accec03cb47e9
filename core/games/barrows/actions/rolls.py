"""Making a move, turning a miss with luck, and the die of fate."""

from dataclasses import replace
from typing import Any

from bedroll.core.base.dice import Dice, Faces, show_faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, find, new_id
from bedroll.core.base.record import Change, edit
from bedroll.core.base.tally import Part
from bedroll.core.base.text import listed, shorten
from bedroll.core.character import Character
from bedroll.core.commands.command import command
from bedroll.core.games.barrows.content import Attribute
from bedroll.core.games.barrows.rules import derived, load, moves
from bedroll.core.games.barrows.rules.derived import PLAIN, Stance
from bedroll.core.games.barrows.rules.moves import USUAL, Move, Situation
from bedroll.core.games.barrows.state import Band, Hero, Purpose, Roll

Changes = tuple[Change[Character], ...]

_BREATH: dict[Band, str] = {
    "miss": "Death comes",
    "partial": "Bargain with Death",
    "success": "Alive",
}


def show_sum(faces: Faces, *parts: Part) -> str:
    """`rolled [3, 4] + 1 dex + 2 Slay`."""
    added = (
        f" {'+' if value > 0 else '−'} {abs(value)} {label}" for label, value in parts if value
    )
    return f"rolled {show_faces(faces) if faces else 'no dice'}{''.join(added)}"


def roll(
    hero: Hero,
    dice: Dice,
    move: Move,
    purpose: Purpose = "move",
    rulings: tuple[str, ...] = (),
    stance: Stance = PLAIN,
    **links: Any,
) -> Change[Hero]:
    """Roll and judge a move. `links` are fields of `Roll` that later actions follow."""
    title = move.label if move.edge == "normal" else f"{move.label}, with {move.edge}"
    if move.edge == "normal":
        # Only two 1s make 2 and only two 6s make 12, so the total settles criticals too.
        throw = dice.total(2, why=title)
        faces, kept = throw.faces, throw.parts
    else:
        faces = dice.roll(3, why=title)
        kept = moves.keep(faces, move.edge)
    modifier = move.modifier.total
    band = moves.judge(kept, modifier, move.criticals)
    readings = {moves.judge(kept, modifier, "dice"), moves.judge(kept, modifier, "total")}
    if purpose != "breath":
        if any(one.startswith("critical") for one in readings):
            rulings += ("criticals",)
        if move.attribute in ("str", "dex", "con") and load.encumbered(hero):
            rulings += ("encumbrance",)
    result = Roll(
        id=new_id(),
        purpose=purpose,
        label=shorten(move.label, MAX_NAME),
        faces=faces,
        kept=moves.keep(faces, move.edge),
        modifier=modifier,
        total=sum(kept) + modifier,
        band=band,
        outcome=_outcome(purpose, band),
        detail=move.why(),
        owed=purpose != "breath" and band not in ("success", "critical_success"),
        rulings=rulings,
        thrown=stance.thrown,
        concealed=stance.concealed,
        moving=stance.moving,
        circumstances=stance.now,
        **links,
    )
    after = hero if result.companion else hero.but(pain="none")
    sums = f"{show_sum(kept, *move.modifier.parts)} = {result.total}"
    if len(faces) > len(kept):
        sums += f", dropping a {sum(faces) - sum(kept)}"
    return _settled(Change(after, f"{title}: {result.outcome} ({sums})", "roll", faces), result)


@command
def roll_attribute(
    hero: Hero, dice: Dice, attribute: Attribute, situation: Situation = USUAL
) -> Change[Hero]:
    return roll(hero, dice, moves.attribute_move(hero, attribute, situation))


@command
def roll_skill(
    hero: Hero, dice: Dice, skill_id: str, attribute: Attribute, situation: Situation = USUAL
) -> Change[Hero]:
    skill = find(hero.skills, skill_id)
    change = roll(hero, dice, moves.skill_move(hero, skill, attribute, situation))
    if attribute in skill.attributes:
        return change
    return replace(change, warnings=(f"{skill.name} rolls {listed(skill.attributes, 'or')}.",))


def _outcome(purpose: Purpose, band: Band) -> str:
    return _BREATH[band] if purpose == "breath" else moves.BAND_NAMES[band]


def _settled(change: Change[Hero], result: Roll) -> Change[Hero]:
    """Keep a result, and do what follows from it with no further choice."""
    hero, line = change.state.but(last_roll=result), change.line
    if result.purpose == "revert" and result.hit:
        hero, line = hero.but(form=""), f"{line}. Back in own shape"
    elif result.purpose == "breath" and result.band == "success":
        hero, line = hero.but(hp=max(hero.hp, 1), breath="none"), f"{line}. Up with 1 HP"
    elif result.purpose == "breath":
        hero = hero.but(breath="bargaining" if result.hit else "failed")
    return replace(change, state=hero, line=line)


def luck_offered(hero: Hero) -> bool:
    """Luck turns the hero's own ordinary miss, and never a critical failure."""
    last = hero.last_roll
    if last is None or last.band != "miss" or last.companion or not derived.luck_left(hero):
        return False
    return last.purpose != "breath" or (hero.breath == "failed" and hero.status != "dead")


@command
def use_luck(hero: Hero) -> Change[Hero]:
    if hero.last_roll is None or not luck_offered(hero):
        raise Refused("Luck needs a fresh miss, and a use left today.")
    outcome = _outcome(hero.last_roll.purpose, "partial")
    result = hero.last_roll.but(band="partial", outcome=outcome, detail="Luck turned the miss.")
    after = hero.but(luck_used=hero.luck_used + 1)
    return _settled(Change(after, f"{result.label}: {outcome}, by luck"), result)


@command
def mark_luck(hero: Hero) -> Change[Hero]:
    """Cross off a use of luck by hand or, with none left, bring them all back."""
    if not derived.luck(hero):
        raise Refused(f"{hero.name} has no luck to use.")
    return edit(hero, "Luck used", luck_used=hero.luck_used + 1 if derived.luck_left(hero) else 0)


def plain_roll(label: str, faces: Faces, outcome: str, **fields: Any) -> Roll:
    """A result that has no bands: all of its dice are added up."""
    total = max(sum(faces) + fields.get("modifier", 0), 0)
    fields = {"id": new_id(), "purpose": "other", "kept": faces, "total": total} | fields
    return Roll(label=shorten(label, MAX_NAME), faces=faces, outcome=outcome, **fields)


def fortune(face: int) -> str:
    """How the die of fate reads."""
    return "Good fortune" if face >= 4 else "Ill fortune"


@command
def die_of_fate(hero: Hero, dice: Dice) -> Change[Hero]:
    faces = dice.roll(1, why="Die of fate")
    result = plain_roll("Die of fate", faces, fortune(faces[0]))
    line = f"Die of fate: {result.outcome} ({show_sum(faces)})"
    return Change(hero.but(last_roll=result), line, "roll", faces)
