"""The exact odds of Brigand's rolls, counted over the functions that judge real ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import get_args

from bedroll.core.base.dice import check_pool
from bedroll.core.games.brigand.content import Fumbles, SetKind, Special, Spell, SpellFumbles
from bedroll.core.games.brigand.rules.counting import count_rolls, rolls_under
from bedroll.core.games.brigand.rules.pool import (
    SIXES_TO_FUMBLE,
    AttackVerdict,
    SkillVerdict,
    SpellVerdict,
    allows_special,
    judge_attack,
    judge_skill,
    judge_spell,
    sets,
    spendable,
)
from bedroll.core.games.brigand.state import BrigandRules

Chances = dict[str, Fraction]
TEST_BONUS = 8
_remembered = lru_cache(maxsize=4_096)


def highest_success(score: int, rules: BrigandRules) -> int:
    """The highest face of the d20 that passes a test."""
    target = score + TEST_BONUS
    return max(0, min(20, target - 1 if rules.roll_under == "under" else target))


def d20_chance(score: int, rules: BrigandRules) -> Fraction:
    return Fraction(highest_success(score, rules), 20)


def skill_odds(dice: int, rules: BrigandRules) -> Chances:
    check_pool(dice)
    judge = partial(judge_skill, fumbles=rules.fumbles)
    ways = count_rolls(dice, judge, ones=1, sixes=SIXES_TO_FUMBLE[rules.fumbles])
    return {name: Fraction(ways.get(name, 0), 6**dice) for name in get_args(SkillVerdict)}


def attack_odds(dice: int, specials: Sequence[Special], rules: BrigandRules) -> Chances:
    """The five verdicts before any explosion, then each set that it can use."""
    ways = attack_ways(dice, rules.fumbles)
    odds = {name: Fraction(ways.get(name, 0), 6**dice) for name in get_args(AttackVerdict)}
    for special in specials:
        chance = special_chance(dice, special, rules)
        odds[special.needs] = max(chance, odds.get(special.needs, chance))
    return odds


def hit_chance(odds: Chances) -> Fraction:
    """Doubles and kills included."""
    return odds["hit"] + odds["double"] + odds["kill"]


def special_chance(dice: int, special: Special, rules: BrigandRules) -> Fraction:
    """The chance that the pool holds the special's set, on a verdict that lets it be bought."""
    lacking = attack_ways(dice, rules.fumbles, (special.needs,), ones=1)
    usable = sum(
        ways - lacking.get(verdict, 0)
        for verdict, ways in attack_ways(dice, rules.fumbles, ones=1).items()
        if special.effect == "explode" or allows_special(verdict, special.needs_hit, rules.specials)
    )
    return Fraction(usable, 6**dice)


@_remembered
def attack_ways(
    dice: int, fumbles: Fumbles, without: tuple[SetKind, ...] = (), ones: int = 3
) -> Mapping[AttackVerdict, int]:
    """The rolls of each verdict that hold none of these sets. `ones=1` lumps all hits together."""
    check_pool(dice)
    judge = partial(judge_attack, fumbles=fumbles)
    return count_rolls(dice, judge, ones=ones, sixes=SIXES_TO_FUMBLE[fumbles], without=without)


def spell_odds(dice: int, spell: Spell, rules: BrigandRules) -> Chances:
    """The three verdicts, then each combo's set on a clean cast.

    "cast" is the chance that the spell works, so where both can happen it overlaps "fumble".
    """
    ways = partial(_spell_ways, dice, spell.target, rules.fumbles, rules.spell_fumbles)
    every = ways()
    odds = {name: Fraction(every[name], 6**dice) for name in get_args(SpellVerdict)}
    if rules.spell_fumbles == "both":
        short = sum(number for _, number in rolls_under(dice, spell.target))
        odds["cast"] = 1 - Fraction(short, 6**dice)
    for combo in spell.combos:
        lacking = ways((combo.needs,), rules.combo_ones == "allowed")
        odds[combo.needs] = Fraction(every["cast"] - lacking["cast"], 6**dice)
    return odds


@_remembered
def _spell_ways(
    dice: int,
    target: int,
    fumbles: Fumbles,
    rule: SpellFumbles,
    without: tuple[SetKind, ...] = (),
    ones: bool = False,
) -> Counter[SpellVerdict]:
    """Count as if every sum reached the target, then judge again the few that fall short."""
    check_pool(dice)
    judge = partial(judge_spell, reached=True, fumbles=fumbles, rule=rule)
    sixes = SIXES_TO_FUMBLE[fumbles]
    ways = Counter(
        count_rolls(dice, judge, ones=1, sixes=sixes, without=without, ones_in_sets=ones)
    )
    for counts, number in rolls_under(dice, target):
        if not any(sets(spendable(counts, ones), kind) for kind in without):
            ways[judge(counts)] -= number
            ways[judge(counts, reached=False)] += number
    return ways
