"""Reading the roll in the tray: its verdict, and what its dice can still buy."""

from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.base.dice import Faces
from bedroll.core.games.brigand.content import SHAPES, Combo, SetKind, Special
from bedroll.core.games.brigand.rules.allocation import allocate
from bedroll.core.games.brigand.rules.derived import specials_of
from bedroll.core.games.brigand.rules.pool import (
    AttackVerdict,
    SpellVerdict,
    allows_special,
    count_faces,
    dice_added,
    judge_attack,
    judge_spell,
    sets,
    spendable,
)
from bedroll.core.games.brigand.state import AttackRoll, PoolRoll, SpellRoll


class SpecialChoice(NamedTuple):
    """One of a roll's specials or combos, as the player finds it now."""

    place: int
    special: Special | Combo
    taken: tuple[Faces, ...]
    """The dice that pay for it, once for each time that it is chosen."""
    closed: str
    """Why it can't be chosen (again), or nothing if it can."""
    is_held: bool
    """Whether the dice hold its set at all."""


class Burst(NamedTuple):
    """One way for an attack to explode."""

    spent: Faces
    adds: int
    needs: SetKind


class TrayChoices(NamedTuple):
    offers: tuple[SpecialChoice, ...] = ()
    bursts: tuple[Burst, ...] = ()


def attack_verdict(roll: AttackRoll) -> AttackVerdict:
    return judge_attack(count_faces(roll.faces + roll.added), roll.rules.fumbles)


def attack_damage(roll: AttackRoll) -> int:
    """Before armor. A kill counts as a double, for tables that let something survive one."""
    return roll.damage * min(2, (roll.faces + roll.added).count(1))


def spell_reached(roll: SpellRoll) -> bool:
    return sum(roll.faces) >= roll.spell.target


def spell_verdict(roll: SpellRoll) -> SpellVerdict:
    counts, rules = count_faces(roll.faces), roll.rules
    return judge_spell(counts, spell_reached(roll), rules.fumbles, rules.spell_fumbles)


def spell_works(roll: SpellRoll) -> bool:
    """Whether it does what the caster meant, cleanly or along with a fumble."""
    both = spell_reached(roll) and roll.rules.spell_fumbles == "both"
    return both or spell_verdict(roll) == "cast"


def on_offer(roll: PoolRoll) -> Sequence[Special | Combo]:
    """All that this weapon or spell has. `picks` are places in this list."""
    if isinstance(roll, SpellRoll):
        return roll.spell.combos
    return [] if roll.extra else [special for special, _ in specials_of(roll.weapons)]


def standing_picks(roll: PoolRoll) -> tuple[int, ...]:
    """The picks that the dice bear out. An explosion can turn the verdict against earlier ones."""
    specials = on_offer(roll)
    picks = tuple(i for i in roll.picks if i < len(specials) and not _barred(roll, specials[i]))
    fits = allocate(_free_dice(roll), [specials[i].needs for i in picks]) is not None
    return picks if fits else ()


def chosen(roll: PoolRoll) -> list[Special | Combo]:
    """What the picks buy. Of the combos on one ladder, only the largest is left."""
    specials = on_offer(roll)
    picked = [specials[index] for index in standing_picks(roll)]
    # Between sets of one size, the combo listed later is the higher rung.
    rungs = sorted(
        (one for one in specials if isinstance(one, Combo) and one.ladder and one in picked),
        key=lambda one: SHAPES[one.needs].size,
    )
    top = {one.ladder: one for one in rungs}
    return [*(one for one in picked if one not in rungs), *top.values()]


def may_choose(roll: SpellRoll) -> bool:
    return any(combo.effect == "choose" for combo in chosen(roll))


def outcome(roll: SpellRoll) -> str:
    return roll.choice if roll.choice and may_choose(roll) else roll.outcome


def can_explode(roll: AttackRoll) -> bool:
    kinds = (one.needs for one in on_offer(roll) if one.effect == "explode")
    return not roll.spent and any(sets(_all_dice(roll), kind) for kind in kinds)


def has_fumbled(roll: AttackRoll) -> bool:
    """Whether it is a fumble that no explosion can still turn."""
    return attack_verdict(roll) == "fumble" and not can_explode(roll)


def extra_attacks(roll: AttackRoll) -> int:
    """How many more attacks are still to be rolled."""
    bought = sum(one.amount for one in chosen(roll) if one.effect == "extra_attacks")
    return max(0, roll.owed + bought - roll.passed_on)


def choices(roll: PoolRoll) -> TrayChoices:
    specials, picks, free = on_offer(roll), standing_picks(roll), _free_dice(roll)
    wanted = [specials[index].needs for index in picks]
    paid = allocate(free, wanted) or ()
    kinds = {special.needs for special in specials}
    fits = {kind: allocate(free, [*wanted, kind]) is not None for kind in kinds}
    offers, bursts = [], []
    for index, special in enumerate(specials):
        taken = tuple(dice for pick, dice in zip(picks, paid, strict=True) if pick == index)
        closed, held = _barred(roll, special), sets(_all_dice(roll), special.needs)
        if special.effect == "explode" and isinstance(roll, AttackRoll):
            found = _bursts(roll, special.needs, wanted)
            bursts += found
            taken = (roll.spent,) if roll.spent in held else ()
            closed = "once an attack" if roll.spent else "" if found else "dice in use"
        elif not closed and not fits[special.needs]:
            closed = "dice in use"
        if not taken and not held:
            closed = f"no {SHAPES[special.needs].name}"
        offers.append(SpecialChoice(index, special, taken, closed, bool(held)))
    return TrayChoices(tuple(offers), tuple(dict.fromkeys(bursts)))


def _barred(roll: PoolRoll, special: Special | Combo) -> str:
    """Why the verdict rules this out, or nothing."""
    if isinstance(roll, SpellRoll):
        return "" if spell_verdict(roll) == "cast" else "needs a clean cast"
    verdict = attack_verdict(roll)
    needs_hit = isinstance(special, Special) and special.needs_hit
    if allows_special(verdict, needs_hit, roll.rules.specials):
        return ""
    return "fumbled" if verdict == "fumble" else "needs a hit"


def _all_dice(roll: PoolRoll) -> list[int]:
    if isinstance(roll, SpellRoll):
        return spendable(count_faces(roll.faces), roll.rules.combo_ones == "allowed")
    return spendable(count_faces(roll.faces + roll.added), ones=False)


def _free_dice(roll: PoolRoll) -> list[int]:
    return _less(_all_dice(roll), roll.spent if isinstance(roll, AttackRoll) else ())


def _less(counts: Sequence[int], faces: Faces) -> list[int]:
    return [max(0, count - faces.count(at + 1)) for at, count in enumerate(counts)]


def _bursts(roll: AttackRoll, kind: SetKind, wanted: Sequence[SetKind]) -> list[Burst]:
    if roll.spent:
        return []
    return [
        Burst(dice, dice_added(dice, roll.rules.exploding), kind)
        for dice in sets(_all_dice(roll), kind)
        if allocate(_less(_all_dice(roll), dice), wanted) is not None
    ]
