"""Applying the roll of a character or a foe to the other side of the fight.

A roll lands once on each of its targets. If it changes afterwards, so does what it did to them.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Many
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import counted, fold, some
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import gm_command
from bedroll.core.games.brigand.actions import rolls
from bedroll.core.games.brigand.campaign.scene import Scene
from bedroll.core.games.brigand.rules import harm, strike, verdicts
from bedroll.core.games.brigand.rules.harm import Body
from bedroll.core.games.brigand.state import Aim, Brigand, Hit, SpellRoll, TargetedRoll

_MOST_BOLTS = 20
_MOST_MIXED = 3


class Way(NamedTuple):
    """One way to apply a roll to a target."""

    aim: Aim
    words: str
    hp: int
    conditions: tuple[str, ...]
    """The names of those that it would add."""


def aims_taken(scene: Scene, roll: TargetedRoll) -> dict[str, Aim]:
    """How the roll has been applied, by the target's id, wherever that can still be changed."""
    hits = {id: harm.hit_from(scene.body(id), roll.id) for id in roll.targets if scene.has(id)}
    return {id: hit.aim for id, hit in hits.items() if hit}


def _hit(roll: TargetedRoll, aims: Mapping[str, Aim], foe: str) -> Hit:
    elsewhere = sum(aim.bolts or 1 for id, aim in aims.items() if id != foe)
    is_first = foe == (*roll.targets, *aims)[0]
    return strike.hit_of(roll, aims[foe], elsewhere, is_first=is_first)


def _shared(roll: TargetedRoll, aims: Mapping[str, Aim], foe: str, aim: Aim) -> Aim:
    """One target takes the bolts that are left over, so a further one takes a single bolt."""
    rest_is_taken = any(one.bolts is None for id, one in aims.items() if id != foe)
    if isinstance(roll, SpellRoll) and rest_is_taken and aim.bolts is None:
        return aim.but(bolts=1)
    return aim


def _circumstances(body: Body) -> list[tuple[str, ...]]:
    """Each mix of the "when…"s that the body's armor bonuses have, none of them first."""
    whens = [*dict.fromkeys(fold(piece.when) for piece in body.pieces if piece.when)]
    most = len(whens) if len(whens) <= _MOST_MIXED else 1
    return [met for count in range(most + 1) for met in combinations(whens, count)]


def ways(roll: TargetedRoll, target: str, body: Body, taken: Mapping[str, Aim]) -> list[Way]:
    """Each way to apply the roll that ends differently, the usual one first."""
    if isinstance(roll, SpellRoll):
        most = min(verdicts.bolts(roll), _MOST_BOLTS)
        choices = [_shared(roll, taken, target, Aim())]
        choices += [Aim(bolts=count) for count in range(most, 0, -1) if most > 1]
    else:
        usual = strike.hit_of(roll)
        pieces = (*body.pieces, *body.worn) if usual.effects or usual.stuck else ()
        choices = [Aim(), *(Aim(piece=piece.id) for piece in pieces)]
        choices += [aim.but(waive=True) for aim in choices if usual.conditions]
    choices = [aim.but(met=met) for met in _circumstances(body) for aim in choices]
    found: dict[str, Way] = {}
    for aim in choices:
        after, words = harm.take(body, _hit(roll, {**taken, target: aim}, target))
        added = tuple(one.name for one in after.conditions if one not in body.conditions)
        found.setdefault(words, Way(aim, words, after.hp, added))
    return list(found.values())


def updated(roll: TargetedRoll, target: str, body: Body, taken: Mapping[str, Aim]) -> Body:
    """A target's body under the roll as it now stands."""
    return harm.take(body, _hit(roll, taken, target))[0]


@gm_command
def apply_roll(
    reader: CampaignReader, attacker: Id, targets: Many[Id], aim: Aim | None = None
) -> Step:
    """Apply the roll in the tray. For a target that has had it, this only changes the aim."""
    scene = Scene(reader)
    fighter, roll = _attacker(scene, attacker)
    aims = aims_taken(scene, roll)
    if not targets:
        raise Refused("Pick a target.")
    for id in targets:
        if id in roll.targets and id not in aims:
            raise Refused(f"{scene.name(id)} has taken {roll.label} already.")
        aims[id] = _shared(roll, aims, id, aim or Aim())
    unsure = not roll.id and any(foe.struck_by for id in targets if (foe := scene.foe(id)))
    roll = rolls.with_id(roll).but(targets=tuple(dict.fromkeys((*roll.targets, *aims))))
    scene.add(Change(fighter.but(tray=roll), "", "edit"))
    _land(scene, attacker, roll, aims, targets)
    scene.warn("An earlier Bedroll may have applied this roll already." if unsure else "")
    return scene.step()


@gm_command
def take_back(reader: CampaignReader, attacker: Id, target: Id) -> Step:
    """Take the roll in the tray off a target that it was applied to by mistake."""
    scene = Scene(reader)
    fighter, roll = _attacker(scene, attacker)
    if target not in aims_taken(scene, roll):
        raise Refused(f"{roll.label} has not been applied to {scene.name(target)}.")
    roll = roll.but(targets=[id for id in roll.targets if id != target])
    scene.add(Change(fighter.but(tray=roll), "", "edit"))
    body = harm.take_back(scene.body(target), roll.id)
    scene.set_body(target, body, f"{_whose(scene, attacker, roll)} is taken back")
    land_again(scene, attacker)
    return scene.step()


def with_targets(reader: CampaignReader, change: Change[Brigand]) -> Step:
    """A change to the roll in the tray, together with what follows for those it has hit."""
    scene = Scene(reader)
    if not scene.has(change.state.id):
        return Step.of(change)
    scene.add(change)
    land_again(scene, change.state.id)
    return scene.step()


def land_again(scene: Scene, attacker: str) -> None:
    if isinstance(roll := scene.fighter(attacker).tray, TargetedRoll):
        aims = aims_taken(scene, roll)
        _land(scene, attacker, roll, aims)
        if past := [scene.name(id) for id in roll.targets if scene.has(id) and id not in aims]:
            scene.warn(f"The hit on {some(past)} is too far back to work out again.")


def _attacker(scene: Scene, id: str) -> tuple[Brigand, TargetedRoll]:
    fighter = scene.fighter(id)
    if not isinstance(fighter.tray, TargetedRoll):
        raise Refused(f"{fighter.name} has no attack or spell in the tray.")
    return fighter, fighter.tray


def _whose(scene: Scene, attacker: str, roll: TargetedRoll) -> str:
    """Players read their characters' lines, so those name a foe only once it is revealed."""
    foe = scene.foe(attacker)
    return (
        "A foe’s attack" if foe and not foe.revealed else f"{scene.name(attacker)}’s {roll.label}"
    )


def _land(
    scene: Scene,
    attacker: str,
    roll: TargetedRoll,
    aims: Mapping[str, Aim],
    asked: Sequence[str] = (),
) -> None:
    """On each target in `asked`, and on each other whose hit is now different."""
    has_landed = False
    for id in aims:
        before = scene.body(id)
        body, words = harm.take(before, _hit(roll, aims, id))
        if body != before or id in asked:
            again = "now " if harm.hit_from(before, roll.id) else ""
            scene.set_body(id, body, f"{_whose(scene, attacker, roll)}, {again}{words}")
            has_landed = True
    if has_landed:
        scene.warn(_too_many(scene, roll, aims))


def _too_many(scene: Scene, roll: TargetedRoll, aims: Mapping[str, Aim]) -> str:
    most = strike.most_targets(roll)
    if most is None:
        return ""
    if len(roll.targets) > most:
        names = some(scene.name(id) for id in roll.targets if scene.has(id))
        return f"{roll.label} reaches only {counted(most, 'target')}, and is applied to {names}."
    if sum(aim.bolts or 1 for aim in aims.values()) > most:
        return f"{roll.label} has only {counted(most, 'bolt')}, and more are applied."
    return ""
