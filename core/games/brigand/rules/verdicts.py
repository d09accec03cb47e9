"""A roll's verdict in words, for the tray and the journal."""

from typing import NamedTuple

from bedroll.core.base.text import counted
from bedroll.core.games.brigand.content import Combo, Fumbles, Special
from bedroll.core.games.brigand.rules import tray
from bedroll.core.games.brigand.rules.derived import dice_words, succeeds_on
from bedroll.core.games.brigand.rules.odds import highest_success
from bedroll.core.games.brigand.rules.pool import count_faces, judge_skill
from bedroll.core.games.brigand.state import (
    AttackRoll,
    D20Roll,
    HarmRoll,
    Roll,
    SkillRoll,
    SpellRoll,
)

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


class Verdict(NamedTuple):
    result: str
    """The judge's own word: "double", "failure"."""
    headline: str
    reason: str


def verdict(roll: Roll) -> Verdict:
    if isinstance(roll, AttackRoll):
        return _attack(roll)
    if isinstance(roll, SpellRoll):
        return _spell(roll)
    if isinstance(roll, HarmRoll):
        return Verdict("hit", f"{roll.damage} damage", f"{roll.sums}, less armor.")
    return _skill(roll) if isinstance(roll, SkillRoll) else _d20(roll)


def rulings(roll: Roll) -> tuple[str, ...]:
    """The ids of the house rules that this result rests on, the most telling first."""
    if isinstance(roll, D20Roll):
        return ("roll_under",)
    if isinstance(roll, HarmRoll):
        return ()
    rests_on = {}
    faces = roll.faces + (roll.added if isinstance(roll, AttackRoll) else ())
    fumbles = 6 in faces and 1 not in faces
    if isinstance(roll, AttackRoll):
        rests_on["exploding"] = bool(roll.spent) or tray.can_explode(roll)
        rests_on["specials"] = not roll.extra and 1 not in faces
    if isinstance(roll, SpellRoll):
        rests_on["spell_fumbles"] = fumbles and tray.spell_reached(roll)
        rests_on["lost_spells"] = not tray.spell_reached(roll)
        rests_on["combo_ones"] = 1 in faces and tray.spell_works(roll)
        rests_on["spell_armor"] = bool(roll.spell.damage) and tray.spell_works(roll)
    rests_on["fumbles"] = fumbles
    return tuple(id for id, rests in rests_on.items() if rests)


def passed(roll: D20Roll) -> bool:
    return roll.face <= highest_success(roll.score, roll.rules)


def offers_healing(roll: SkillRoll) -> bool:
    return roll.skill.heals and verdict(roll).result == "success"


def _d20(roll: D20Roll) -> Verdict:
    won = passed(roll)
    headline = "Success" if won else "Failure"
    if roll.kind == "initiative":
        headline = "The party acts first" if won else "The foes act first"
    reason = f"The d20 shows {roll.face}; it succeeds on {succeeds_on(roll.score, roll.rules)}."
    return Verdict("success" if won else "failure", headline, reason)


def _ones(count: int) -> str:
    if count >= len(_NUMBERS):
        return f"{count} ones"
    return f"{_NUMBERS[count]} {'1s' if count > 1 else '1'}"


def _fumble(fumbles: Fumbles) -> str:
    return "Two 6s and no 1" if fumbles == "two_sixes" else "A 6 and no 1"


def _skill(roll: SkillRoll) -> Verdict:
    result = judge_skill(count_faces(roll.faces), roll.rules.fumbles)
    if result == "fumble":
        reason = f"{_fumble(roll.rules.fumbles)}. There is no second try."
        return Verdict(result, "Fumble", reason)
    if result == "failure":
        return Verdict(result, "Failure", "No 1. Time passes, and you may try again.")
    return Verdict(
        result, "Success", f"{_ones(roll.faces.count(1))} among {dice_words(len(roll.faces))}."
    )


def _attack(roll: AttackRoll) -> Verdict:
    result, damage = tray.attack_verdict(roll), tray.attack_damage(roll)
    ones = _ones((roll.faces + roll.added).count(1))
    among = f"among {dice_words(len(roll.faces + roll.added))}"
    if result == "fumble":
        reason = _fumble(roll.rules.fumbles)
        if tray.can_explode(roll):
            return Verdict(result, "Fumble, unless it explodes", f"{reason}, so far.")
        return Verdict(result, "Fumble", f"{reason}. The GM says what goes wrong.")
    if result == "miss":
        return Verdict(result, "Miss", f"{ones} {among}.")
    if result == "kill":
        return Verdict(result, "Kill", f"{ones} kill through any armor.")
    if result == "double":
        return Verdict(result, f"Double: {damage} damage", f"{ones} {among}: twice {roll.damage}.")
    return Verdict(result, f"Hit: {damage} damage", f"{ones} {among}.")


def _spell(roll: SpellRoll) -> Verdict:
    result, reached = tray.spell_verdict(roll), tray.spell_reached(roll)
    total = f"{sum(roll.faces)} {'reaches' if reached else 'falls short of'} {roll.spell.target}"
    if result == "cast":
        return Verdict(result, "Cast", f"{total}.")
    if result == "failure":
        return Verdict(result, "Failed: the spell is lost", f"{total}.")
    fumble = _fumble(roll.rules.fumbles).lower()
    if not reached:
        return Verdict(result, "Fumble: the spell is lost", f"{total}, with {fumble}.")
    headline = "Cast, with a fumble" if tray.spell_works(roll) else "Fumble: it goes awry"
    return Verdict(result, headline, f"{total}, but with {fumble}. Not lost.")


def bolts(roll: SpellRoll) -> int:
    return 1 + sum(one.amount for one in tray.chosen(roll) if one.effect == "extra_bolts")


def effects(roll: Roll) -> list[str]:
    """What the roll does with the specials now chosen, its numbers worked out."""
    if isinstance(roll, AttackRoll):
        prose = (text for item in roll.weapons for text in (item.weapon.text, item.note))
        return [*filter(None, dict.fromkeys((*map(_described, tray.chosen(roll)), *prose)))]
    if not isinstance(roll, SpellRoll) or not tray.spell_works(roll):
        return []
    spell, combos = roll.spell, tray.chosen(roll)
    lines = [spell.text]
    if spell.damage:
        many = f"{bolts(roll)} bolts of " if bolts(roll) > 1 else ""
        armor = "less armor" if roll.rules.spell_armor == "applies" else "through any armor"
        lines.append(f"{many}{spell.damage} damage{' each' if many else ''}, {armor}.")
    if spell.minutes:
        times = max((one.amount for one in combos if one.effect == "longer"), default=1)
        lines.append(f"It lasts {counted(spell.minutes * len(roll.faces) * times, 'minute')}.")
    if outcome := tray.outcome(roll):
        lines.append(f"This time: {outcome}.")
    for combo in combos:
        if combo.effect == "crowd":
            lines.append(f"It affects up to {counted(sum(roll.faces), 'person', 'people')}.")
        elif combo.effect not in ("extra_bolts", "longer", "choose"):
            lines.append(_described(combo))
    return [*filter(None, dict.fromkeys(lines))]


def _described(special: Special | Combo) -> str:
    return special.full_text or f"{special.name}."
