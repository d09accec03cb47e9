"""A judged roll, with its chosen specials, as a hit on a target."""

from collections.abc import Iterable

from bedroll.core.games.brigand.content import BREAKING, IGNORING, Inflicts, Special
from bedroll.core.games.brigand.rules import tray
from bedroll.core.games.brigand.rules.conditions import left_by
from bedroll.core.games.brigand.rules.verdicts import bolts
from bedroll.core.games.brigand.state import (
    Aim,
    AttackRoll,
    Condition,
    HarmRoll,
    Hit,
    SpellRoll,
    TargetedRoll,
)


def hit_of(
    roll: TargetedRoll, aim: Aim | None = None, bolts_elsewhere: int = 0, *, is_first: bool = True
) -> Hit:
    """Unless `aim` gives their number, the target takes all of a spell's bolts that are left.

    The first target is the one aimed at. The rest of an arc or a blast take only its damage.
    """
    aim = aim or Aim()
    if isinstance(roll, HarmRoll):
        return Hit(roll=roll.id, damage=roll.damage, aim=aim, stacking=roll.rules.armor_stacking)
    specials = tray.chosen(roll)
    spreading = [one for one in specials if one.spreads]
    is_bystander = bool(spreading) and not is_first and not _covers_an_area(roll)
    if is_bystander:
        specials = spreading
    waived = [one for one in specials if aim.waive and isinstance(one, Special) and one.optional]
    waived = [one for one in waived if one.condition]
    sources: list[Inflicts] = [
        one for one in specials if one.effect not in ("hold", "lodge") and one not in waived
    ]
    effects = [one.effect for one in specials if one.effect in (*BREAKING, *IGNORING)]
    if isinstance(roll, AttackRoll):
        damage, times = tray.attack_damage(roll), 1
        kills = tray.attack_verdict(roll) == "kill" or any(s.effect == "kill" for s in specials)
        kills = kills and not is_bystander
    else:
        works, kills = tray.spell_works(roll), False
        damage = roll.spell.damage if works else 0
        times = min(aim.bolts or max(1, bolts(roll) - bolts_elsewhere), bolts(roll))
        if works and not is_bystander:
            sources.insert(0, roll.spell)
        effects += ["ignore_all"] if roll.rules.spell_armor == "ignored" else []
    stuck = _conditions(one for one in specials if one.effect == "lodge")
    return Hit(
        roll=roll.id,
        damage=damage,
        times=times,
        kills=kills,
        effects=tuple(effects),
        conditions=_conditions(sources),
        stuck=stuck[0] if stuck else None,
        waived=tuple(dict.fromkeys(f"{one.name}, not {one.condition}" for one in waived)),
        aim=aim,
        stacking=roll.rules.armor_stacking,
    )


def _covers_an_area(roll: TargetedRoll) -> bool:
    return isinstance(roll, SpellRoll) and roll.spell.area


def _conditions(sources: Iterable[Inflicts]) -> tuple[Condition, ...]:
    return tuple({one.name: one for one in filter(None, map(left_by, sources))}.values())


def has_effect(roll: TargetedRoll) -> bool:
    """Whether there is anything to apply: damage, even if armor would stop it, or a special."""
    hit = hit_of(roll)
    breaks = any(effect in BREAKING for effect in hit.effects)
    return bool(hit.damage or hit.kills or hit.conditions or hit.stuck or breaks)


def most_targets(roll: TargetedRoll) -> int | None:
    """How many the roll can reach, or None where the GM says who is in its area."""
    if isinstance(roll, HarmRoll):
        return None
    specials = tray.chosen(roll)
    if _covers_an_area(roll) or any(one.spreads for one in specials):
        return None
    if isinstance(roll, AttackRoll):
        return 1
    if any(one.effect == "crowd" for one in roll.spell.combos):
        return sum(roll.faces) if any(one.effect == "crowd" for one in specials) else 1
    return bolts(roll) if roll.spell.damage else None


def is_pending(roll: TargetedRoll, *, has_foes: bool) -> bool:
    """Whether the roll still has a target to be applied to, or an extra attack to be rolled."""
    owed = isinstance(roll, AttackRoll) and tray.extra_attacks(roll) > 0
    return owed or (has_foes and not roll.targets and has_effect(roll))
