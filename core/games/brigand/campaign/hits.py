"""Applying the roll of a character or a foe to the other side of the fight.

A roll lands once on each of its targets. If it changes afterwards, so does what it did to them.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Id, Many, Name, by_id, put, without
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import counted, fold, list_first_few, shorten
from bedroll.core.campaign import landed
from bedroll.core.campaign.fights import hp_change
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Blow
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context, running_fight
from bedroll.core.games.brigand.actions import rolls
from bedroll.core.games.brigand.campaign.scene import FightStep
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


class _Source(NamedTuple):
    """Who deals a hit, and with what."""

    attacker: str
    label: str


def aims_taken(scene: FightStep, roll: TargetedRoll) -> dict[str, Aim]:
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
    conditions = [*dict.fromkeys(fold(piece.when) for piece in body.pieces if piece.when)]
    most = len(conditions) if len(conditions) <= _MOST_MIXED else 1
    return [met for count in range(most + 1) for met in combinations(conditions, count)]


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


@gm_command
def apply_roll(
    reader: CampaignReader,
    attacker: Id,
    targets: Many[Id],
    aim: Aim | None = None,
    first: bool = False,
) -> Step:
    """Apply the roll in the tray. For a target that has had it, this only changes the aim.

    With `first`, it is refused if a phone has landed it meanwhile.
    """
    scene = FightStep(reader)
    fighter, roll = _attacker(scene, attacker)
    if first and roll.targets:
        raise Refused(f"{fighter.name}’s {roll.label} has landed already.")
    apply(scene, attacker, targets, aim or Aim())
    return scene.step()


def apply(scene: FightStep, attacker: str, targets: Sequence[str], aim: Aim) -> None:
    fighter, roll = _attacker(scene, attacker)
    aims = aims_taken(scene, roll)
    if not targets:
        raise Refused("Pick a target.")
    for id in targets:
        if id in roll.targets and id not in aims:
            raise Refused(f"{scene.name(id)} has taken {roll.label} already.")
        if id not in roll.targets:
            _forget(scene, id, roll.id)
        aims[id] = _shared(roll, aims, id, aim)
    unsure = not roll.id and any(foe.struck_by for id in targets if (foe := scene.foe(id)))
    roll = rolls.with_id(roll).but(targets=tuple(dict.fromkeys((*roll.targets, *aims))))
    scene.add(Change(fighter.but(tray=roll), "", "edit"))
    _land(scene, attacker, roll, aims, targets)
    scene.warn("An earlier Bedroll may have applied this roll already." if unsure else "")


def _forget(scene: FightStep, target: str, roll: str) -> None:
    """An undo under later play gives a character their HP back, but leaves the wound listed."""
    fighter = scene.fighter(target)
    wounds = tuple(one for one in fighter.wounds if not roll or one.id != roll)
    if wounds != fighter.wounds:
        scene.add(Change(fighter.but(wounds=wounds), "", "edit"))


def can_reach_another(roll: TargetedRoll) -> bool:
    most = strike.most_targets(roll)
    return strike.has_effect(roll) and (most is None or len(roll.targets) < most)


@gm_command
def take_back(
    reader: CampaignReader, attacker: Id, target: Id, roll: Name = "", to: Name = ""
) -> Step:
    """Take a roll off a target and, with `to`, land it there instead.

    It is the roll with this id or, with none, the one in the tray.
    """
    scene = FightStep(reader)
    roll = roll or _attacker(scene, attacker)[1].id
    if (hit := harm.hit_from(scene.body(target), roll)) is None:
        raise Refused(f"That blow is no longer on {scene.name(target)}.")
    if to and _blow(scene, roll, to):
        raise Refused(f"{scene.name(to)} has taken that blow already.")
    label = _retarget(scene, attacker, roll, target, to)
    blow = _blow(scene, roll, target)
    if blow:
        scene.fight = scene.fight.but(blows=without(scene.fight.blows, blow.id))
    source = _Source(attacker, blow.label if blow else label)
    _set_body(scene, source, target, harm.take_back(scene.body(target), roll), " is taken back")
    if foe := scene.foe(target):
        _tell_table(scene, attacker, landed.taken_back_line(source.label, foe))
    if to:
        _forget(scene, to, roll)
        _take(scene, source, to, hit.but(aim=hit.aim.but(piece="", met=()), blocked=False))
    if scene.has(attacker):
        land_again(scene, attacker)
    return scene.step()


def _retarget(scene: FightStep, attacker: str, roll_id: str, old: str, new: str) -> str:
    """Change a roll's targets, if its attacker still has it. Gives its label."""
    fighter = scene.fighter(attacker) if scene.has(attacker) else None
    if fighter is None:
        return "attack"
    roll = fighter.tray if isinstance(fighter.tray, TargetedRoll) else None
    if (roll := by_id([*filter(None, [roll]), *fighter.waiting], roll_id)) is None:
        return "attack"
    targets = [new if id == old else id for id in roll.targets]
    changed = roll.but(targets=[id for id in targets if id])
    if roll is fighter.tray:
        scene.add(Change(fighter.but(tray=changed), "", "edit"))
    else:
        scene.add(Change(fighter.but(waiting=put(fighter.waiting, changed)), "", "edit"))
    return roll.label


@gm_command
def hit_ally(reader: CampaignReader, attacker: Id, ally: Id) -> Step:
    """One way for the attack in the tray to fumble."""
    scene = FightStep(reader)
    roll = rolls.fumbled_attack(scene.fighter(attacker))
    hit = harm.typed_hit(roll.damage, roll.rules).but(roll=f"fumble {roll.id}")
    if _blow(scene, hit.roll, ally):
        raise Refused(f"{scene.name(ally)} has taken that fumble already.")
    _forget(scene, ally, hit.roll)
    _take(scene, _Source(attacker, shorten(f"fumbled {roll.label}", MAX_NAME)), ally, hit)
    return scene.step()


def with_targets(reader: CampaignReader, change: Change[Brigand]) -> Step:
    """A change to the roll in the tray, together with what follows for those it has hit."""
    scene = FightStep(reader)
    if not scene.has(change.state.id):
        return Step.of(change)
    scene.add(change)
    land_again(scene, change.state.id)
    return scene.step()


def land_again(scene: FightStep, attacker: str) -> None:
    if isinstance(roll := scene.fighter(attacker).tray, TargetedRoll):
        aims = aims_taken(scene, roll)
        _land(scene, attacker, roll, aims)
        if past := [scene.name(id) for id in roll.targets if scene.has(id) and id not in aims]:
            scene.warn(f"The hit on {list_first_few(past)} is too far back to work out again.")


def _attacker(scene: FightStep, id: str) -> tuple[Brigand, TargetedRoll]:
    fighter = scene.fighter(id)
    if not isinstance(fighter.tray, TargetedRoll):
        raise Refused(f"{fighter.name} has no attack or spell in the tray.")
    return fighter, fighter.tray


def _land(
    scene: FightStep,
    attacker: str,
    roll: TargetedRoll,
    aims: Mapping[str, Aim],
    asked: Sequence[str] = (),
) -> None:
    """On each target in `asked`, and on each other whose hit is now different."""
    has_landed = False
    for id in aims:
        hit = _hit(roll, aims, id)
        if id in asked or harm.take(scene.body(id), hit)[0] != scene.body(id):
            _take(scene, _Source(attacker, roll.label), id, hit)
            has_landed = True
    if has_landed:
        scene.warn(_too_many(scene, roll, aims))


def _blow(scene: FightStep, roll: str, target: str) -> Blow | None:
    return next(
        (one for one in scene.fight.blows if (one.roll, one.target) == (roll, target)), None
    )


def _take(scene: FightStep, source: _Source, target: str, hit: Hit) -> None:
    """Land a hit, or work it out again, and keep it in the fight's list of blows."""
    before = scene.body(target)
    body, words = harm.take(before, hit)
    is_new = harm.hit_from(before, hit.roll) is None
    if blow := _blow(scene, hit.roll, target):
        scene.fight = scene.fight.but(blows=put(scene.fight.blows, blow.but(result=words)))
    else:
        blow = Blow(
            name=shorten(_whose(scene, source), MAX_NAME),
            label=source.label,
            roll=hit.roll,
            attacker=source.attacker,
            target=target,
            result=words,
        )
        scene.fight = landed.with_blow(scene.fight, blow)
    _set_body(scene, source, target, body, f", {words}" if is_new else f", now {words}")
    if (foe := scene.foe(target)) and (is_new or (before.hp and not body.hp)):
        _tell_table(scene, source.attacker, landed.public_line(source.label, foe))


def _whose(scene: FightStep, source: _Source) -> str:
    owner = scene.name(source.attacker) if scene.has(source.attacker) else "Someone"
    return f"{owner}’s {source.label}"


def _set_body(scene: FightStep, source: _Source, target: str, body: Body, words: str) -> None:
    """Players read their characters' lines, so those name a foe only as they know it."""
    line = _whose(scene, source) + words
    if scene.foe(target):
        scene.set_body(target, body, line)
        return
    scene.tell_gm(f"{scene.name(target)}: {line}{hp_change(scene.body(target).hp, body.hp)}")
    foe = scene.foe(source.attacker)
    if foe and foe.revealed:
        line = f"{foe.public_name}’s {'attack' if foe.alias else source.label}{words}"
    elif not scene.reader.member(source.attacker):
        line = f"A foe’s attack{words}"
    scene.set_body(target, body, line)


def _tell_table(scene: FightStep, attacker: str, line: str) -> None:
    if line and scene.reader.member(attacker):
        scene.add(Change(scene.fighter(attacker), line))


def _too_many(scene: FightStep, roll: TargetedRoll, aims: Mapping[str, Aim]) -> str:
    most = strike.most_targets(roll)
    if most is None:
        return ""
    if len(roll.targets) > most:
        names = list_first_few(scene.name(id) for id in roll.targets if scene.has(id))
        return f"{roll.label} reaches only {counted(most, 'target')}, and is applied to {names}."
    if sum(aim.bolts or 1 for aim in aims.values()) > most:
        return f"{roll.label} has only {counted(most, 'bolt')}, and more are applied."
    return ""


@command
def land(hero: Brigand, context: Context, roll: Name, foe: Id, waive: bool = False) -> Step:
    """A player's own `apply_roll`, for the roll with this id and a foe that they can see.

    Which piece of armor it meets, and all that is the foe's to choose, is left to the GM.
    """
    fight = running_fight(context.library, hero)
    seen = landed.revealed_foe(fight, foe)
    made = hero.tray
    if hero.status != "alive" or not (isinstance(made, TargetedRoll) and made.id == roll):
        raise Refused("That roll is no longer in the tray.")
    if foe in made.targets or not can_reach_another(made):
        raise Refused(f"{made.label} has landed already.")
    scene = FightStep(CampaignReader(context.library, fight.campaign, cached=True))
    apply(scene, hero.id, [seen.id], Aim(waive=waive))
    return landed.for_player(scene.step(), hero)
