"""The exact odds of an attack whose wielder explodes it whenever the dice allow.

More dice never take a 1 away, so the wielder spends the set that adds the most.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import add
from typing import get_args

from bedroll.core.games.brigand.content import Counts, Exploding, Fumbles, SetKind, Special
from bedroll.core.games.brigand.rules.counting import count_rolls
from bedroll.core.games.brigand.rules.odds import Chances, attack_ways
from bedroll.core.games.brigand.rules.pool import (
    SIXES_TO_FUMBLE,
    AttackVerdict,
    dice_added,
    judge_attack,
    sets,
    spendable,
)
from bedroll.core.games.brigand.state import BrigandRules


def exploding_sets(specials: Sequence[Special]) -> tuple[SetKind, ...]:
    return tuple(dict.fromkeys(one.needs for one in specials if one.effect == "explode"))


def final_odds(dice: int, kinds: tuple[SetKind, ...], rules: BrigandRules) -> Chances:
    """The five verdicts once a set of these kinds, if there is one, has exploded."""
    plain, burst = attack_ways(dice, rules.fumbles, kinds), exploded_odds(dice, kinds, rules)
    return {
        name: Fraction(plain.get(name, 0), 6**dice) + burst.get(name, 0)
        for name in get_args(AttackVerdict)
    }


def exploded_odds(
    dice: int, kinds: tuple[SetKind, ...], rules: BrigandRules
) -> Mapping[AttackVerdict, Fraction]:
    """The chance that the pool explodes, and then ends in each verdict."""
    return _exploded(dice, kinds, rules.fumbles, rules.exploding) if kinds else {}


@lru_cache(maxsize=256)
def _exploded(
    dice: int, kinds: tuple[SetKind, ...], fumbles: Fumbles, rule: Exploding
) -> Mapping[AttackVerdict, Fraction]:
    def read(counts: Counts) -> tuple[Counts, int]:
        """The dice that bear on the verdict, and how many more are to come."""
        held = (one for kind in kinds for one in sets(spendable(counts, ones=False), kind))
        more = max((dice_added(one, rule) for one in held), default=0)
        return (counts[0], 0, 0, 0, 0, counts[5]), more

    sixes = SIXES_TO_FUMBLE[fumbles]
    chances: defaultdict[AttackVerdict, Fraction] = defaultdict(Fraction)
    for (first, more), ways in count_rolls(dice, read, ones=3, sixes=sixes, seeing=kinds).items():
        if more:
            for added, times in count_rolls(more, tuple[int, ...], ones=3, sixes=sixes).items():
                verdict = judge_attack(tuple(map(add, first, added)), fumbles)
                chances[verdict] += Fraction(ways * times, 6 ** (dice + more))
    return dict(chances)
