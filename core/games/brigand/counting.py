"""Counting rolls exactly without listing them.

A judge only asks whether a face shows at least so many times. So all rolls fall into a few
classes, however large the pool: the judge sees one member of each, and `_ways` gives its size.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from math import comb
from typing import TypeVar

from bedroll.core.games.brigand.pool import SHAPES, Counts, SetKind, spendable, starts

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
    ones_in_sets: bool = False,
) -> dict[Result, int]:
    """How many of the 6**dice rolls get each result, of those that hold no set in `without`.

    `judge` may tell apart up to `ones` 1s, and whether there are `sixes` 6s, and nothing else.
    """
    depths = {SHAPES[kind].depth for kind in without}
    classes: list[tuple[tuple[int, ...], tuple[_Span, ...]]] = [((), ())]
    for face in range(6, 0, -1):
        in_sets = face > 1 or ones_in_sets
        cuts = {0, *(depths if in_sets else ())}
        cuts.update(range(ones + 1) if face == 1 else (sixes or 0,) if face == 6 else ())
        lows = sorted(cuts)
        classes = [
            ((low, *counts), (*spans, (low, high)))
            for counts, spans in classes
            for low, high in zip(lows, [*lows[1:], 0], strict=True)
            if low + sum(counts) <= dice
            and not (low and in_sets and _holds((0,) * (face - 1) + (low, *counts), without))
        ]
    totals: dict[Result, int] = {}
    for counts, spans in classes:
        result = judge(counts)
        totals[result] = totals.get(result, 0) + _ways(dice, tuple(sorted(spans)), 0)
    return totals


def rolls_under(
    dice: int, total: int, *, without: Sequence[SetKind] = (), ones_in_sets: bool = False
) -> Iterator[tuple[Counts, int]]:
    """Each pool that adds up to less than `total`, with the number of rolls that give it."""
    for counts, ways in _under(dice, total, 6):
        if not _holds(spendable(counts, ones_in_sets), without):
            yield counts, ways


def _under(dice: int, total: int, top: int) -> Iterator[tuple[tuple[int, ...], int]]:
    if dice >= total:
        return
    if top == 1:
        yield (dice,), 1
        return
    for count in range(min(dice, (total - dice - 1) // (top - 1)) + 1):
        for counts, ways in _under(dice - count, total - count * top, top - 1):
            yield (*counts, count), ways * comb(dice, count)


def _holds(counts: Counts, kinds: Sequence[SetKind]) -> bool:
    return any(starts(counts, kind) for kind in kinds)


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
