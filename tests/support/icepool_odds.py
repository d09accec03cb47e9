"""Brigand's odds under the default house rules, worked out by icepool."""

from collections import Counter
from fractions import Fraction

import icepool

from bedroll.core.games.brigand.content import SHAPES

from support.brigand import CONTENT


class Reader(icepool.MultisetEvaluator):
    """1s, any 6, the sum up to 10, the largest set and the longest run."""

    def __init__(self, ones_in_sets):
        self.ones_in_sets = ones_in_sets

    def initial_state(self, order, outcomes, *sizes):
        return 0, False, 0, 0, 0, 0

    def next_state(self, state, order, face, count):
        ones, six, total, most, run, longest = state
        usable = count if face > 1 or self.ones_in_sets else 0
        run = run + 1 if usable else 0
        return (
            min(3, count) if face == 1 else ones,
            six or (face == 6 and count > 0),
            min(10, total + face * count),
            min(4, max(most, usable)),
            min(3, run),
            min(3, max(longest, run)),
        )


def _rolls(count, ones_in_sets):
    die = Reader(ones_in_sets).evaluate(icepool.d6.pool(count))
    for (ones, six, total, most, _, longest), ways in die.items():
        held = {
            kind for kind, (_, run, alike) in SHAPES.items() if most >= alike and longest >= run
        }
        yield ones, six and not ones, total, held, Fraction(ways, die.denominator())


def weapon_odds(count):
    rolls = list(_rolls(count, ones_in_sets=False))
    found = {}
    for weapon in CONTENT.weapons:
        chances = Counter(dict.fromkeys(("fumble", "miss", "hit", "double", "kill"), 0))
        for ones, fumble, _, held, chance in rolls:
            chances["fumble" if fumble else ("miss", "hit", "double", "kill")[ones]] += chance
            for one in weapon.specials:
                usable = ones or one.effect == "explode" or not (fumble or one.needs_hit)
                chances[one.needs] += chance if usable and one.needs in held else 0
        found[weapon.name] = dict(chances)
    return found


def spell_odds(count):
    rolls = list(_rolls(count, ones_in_sets=True))
    found = {}
    for spell in CONTENT.spells:
        chances = Counter(cast=0, failure=0, fumble=0)
        for _, fumble, total, held, chance in rolls:
            result = "fumble" if fumble else "cast" if total >= spell.target else "failure"
            chances[result] += chance
            for one in spell.combos:
                chances[one.needs] += chance if result == "cast" and one.needs in held else 0
        found[spell.name] = dict(chances)
    return found
