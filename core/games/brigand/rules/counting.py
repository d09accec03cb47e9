"""Counting rolls exactly without listing them.

A judge only asks whether a face shows at least so many times. So all rolls fall into a few
classes, however large the pool: the judge sees one member of each, and `_ways` gives its size.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from math import comb
from typing import TypeVar

from bedroll.core.games.brigand.content import SHAPES, Counts, SetKind

Result = TypeVar("Result", bound=Hashable)
_Span = tuple[int, int]
"""A face shows at least this often, and less often than that; 0 there means no upper limit."""


def count_rolls(
    dice: int,
    judge: Callable[[Counts], Result],
    *,
    ones: int,
    sixes: int | None,
    without: Sequence[SetKind] = (),
    seeing: Sequence[SetKind] = (),
    ones_in_sets: bool = False,
) -> dict[Result, int]:
    """How many of the 6**dice rolls get each result, of those that hold no set in `without`.

    `judge` may tell apart up to `ones` 1s and `sixes` 6s, and look for the sets in `seeing`.
    """
    classes: list[tuple[tuple[int, ...], tuple[_Span, ...]]] = [((), ())]
    for face in range(6, 0, -1):
        in_sets = face > 1 or ones_in_sets
        barred = [SHAPES[kind] for kind in without if in_sets]
        depths = (SHAPES[kind].depth for kind in (*without, *seeing) if in_sets)
        judged = ones if face == 1 else (sixes or 0) if face == 6 else 0
        lows = sorted({*range(judged + 1), *depths})
        classes = [
            ((span[0], *counts), (*spans, span))
            for span in zip(lows, [*lows[1:], 0], strict=True)
            for counts, spans in classes
            if span[0] + sum(counts) <= dice
        ]
        for shape in barred:
            classes = [one for one in classes if not shape.opens(one[0])]
    totals: dict[Result, int] = {}
    for counts, spans in classes:
        result = judge(counts)
        totals[result] = totals.get(result, 0) + _ways(dice, tuple(sorted(spans)), 0)
    return totals


@lru_cache(maxsize=2_048)
def rolls_under(dice: int, total: int, top: int = 6) -> list[tuple[tuple[int, ...], int]]:
    """The counts of each pool that adds up to less than `total`, and how many rolls give it."""
    if dice >= total:
        return []
    if top == 1:
        return [((dice,), 1)]
    return [
        ((*counts, count), ways * comb(dice, count))
        for count in range(min(dice, (total - dice - 1) // (top - 1)) + 1)
        for counts, ways in rolls_under(dice - count, total - count * top, top - 1)
    ]


@lru_cache(maxsize=50_000)
def _ways(dice: int, spans: tuple[_Span, ...], free: int) -> int:
    """The rolls in which one face keeps to each span, and `free` more faces show any number."""
    if not spans:
        return int(free**dice)
    (low, high), rest = spans[0], spans[1:]
    ways = 0
    for count in range(low, high) if high else range(low):
        if count <= dice:
            ways += comb(dice, count) * _ways(dice - count, rest, free)
    return ways if high else _ways(dice, rest, free + 1) - ways
