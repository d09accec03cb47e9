"""The exact odds of the two gambles that are not moves: rerolling HP and overcasting."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from bedroll.core.base.dice import MAX_POOL
from bedroll.core.base.odds import percent
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero


@cache
def kept_totals(count: int, keep: int) -> Mapping[int, Fraction]:
    """The chance of each total when the highest `keep` of `count` d6 are added."""
    ways = Counter({(0, 0): 1})
    for face in range(6, 0, -1):
        following: Counter[tuple[int, int]] = Counter()
        for (placed, total), number in ways.items():
            rest = count - placed
            for showing in range(rest + 1) if face > 1 else (rest,):
                kept = min(showing, max(keep - placed, 0))
                following[placed + showing, total + kept * face] += number * comb(rest, showing)
        ways = following
    return {total: Fraction(number, 6**count) for (_, total), number in sorted(ways.items())}


class Gamble(NamedTuple):
    """Rerolling HP at a rest, against the HP that the hero has by not rerolling."""

    kept: int
    results: Mapping[int, Fraction]

    @property
    def better(self) -> Fraction:
        return sum((odds for hp, odds in self.results.items() if hp > self.kept), Fraction(0))

    @property
    def worse(self) -> Fraction:
        return sum((odds for hp, odds in self.results.items() if hp < self.kept), Fraction(0))

    @property
    def is_worth_it(self) -> bool:
        return self.better > self.worse

    @property
    def average(self) -> float:
        return float(sum(hp * odds for hp, odds in self.results.items()))

    def __str__(self) -> str:
        odds = f"{percent(self.better)} better, {percent(self.worse)} worse"
        return f"{odds}, {self.average:.1f} HP on average"


def hp_if_kept(hero: Hero) -> int:
    return max(hero.hp, derived.max_hp(hero).total) if hero.rules.rest == "heals" else hero.hp


def rolled_hp_after(hero: Hero, total: int) -> int:
    """The rolled HP that stands once a rest's kept dice come to `total`."""
    return max(total, hero.rolled_hp) if hero.rules.rest == "better" else total


def rest_gamble(hero: Hero, extra_dice: int = 0) -> Gamble:
    results: dict[int, Fraction] = {}
    bonus = derived.hp_bonus(hero).total
    for total, odds in kept_totals(derived.hit_dice(hero).total + extra_dice, hero.level).items():
        hp = max(rolled_hp_after(hero, total) + bonus, 1)
        results[hp] = results.get(hp, Fraction(0)) + odds
    return Gamble(hp_if_kept(hero), results)


def missing_casts(hero: Hero, cost: int = 1) -> int:
    return max(cost - derived.casts_left(hero), 0)


def drop_chance(hero: Hero, cost: int = 1) -> Fraction:
    """The chance that a cast of this many slots takes the hero to 0 HP."""
    missing = min(missing_casts(hero, cost), MAX_POOL)
    if not missing:
        return Fraction(0)
    needed = hero.hp - missing * hero.level
    totals = kept_totals(missing, missing)
    return sum((odds for total, odds in totals.items() if total >= needed), Fraction(0))


def overcast_warning(hero: Hero, cost: int = 1) -> str:
    """`No slots: costs 1d6+1, 67% to drop you`, or nothing if the cast is safe."""
    missing = missing_casts(hero, cost)
    if not missing:
        return ""
    lack = "No slots" if missing == cost else "Too few slots"
    price = derived.overcast_cost(hero, missing)
    return f"{lack}: costs {price}, {percent(drop_chance(hero, cost))} to drop you"
