"""Finding dice for a whole choice of specials at once, so that their order never matters."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import sub

from bedroll.core.base.dice import Faces
from bedroll.core.games.brigand.content import SHAPES, Counts, SetKind

_KINDS: tuple[SetKind, ...] = ("run3", "run2", "quad", "triple", "pair")
_SHAPES = tuple(SHAPES[kind] for kind in _KINDS)

_Numbers = tuple[int, ...]


def allocate(counts: Counts, wanted: Sequence[SetKind]) -> tuple[Faces, ...] | None:
    """The faces that each wanted set takes, with no die used twice, or None if there is no way."""
    placed = _solve(tuple(counts), tuple(map(wanted.count, _KINDS)))
    if placed is None:
        return None
    found: dict[SetKind, list[Faces]] = {kind: [] for kind in _KINDS}
    for kind, start in placed:
        found[kind].append(SHAPES[kind].faces(start))
    return tuple(found[kind].pop() for kind in wanted)


@lru_cache(maxsize=256)
def _solve(counts: _Numbers, needs: _Numbers) -> list[tuple[SetKind, int]] | None:
    """Remembered, since one click in the tray asks the same question several times."""
    return _place(counts, needs, set())


def _place(
    counts: _Numbers, needs: _Numbers, dead: set[tuple[_Numbers, _Numbers]]
) -> list[tuple[SetKind, int]] | None:
    """Try each way to start sets on the lowest face left, and go on to the next face."""
    if not any(needs):
        return []
    if (counts, needs) in dead:
        return None
    dead.add((counts, needs))
    if not _might_fit(counts, needs):
        return None
    spare = sum(counts) - sum(need * shape.size for need, shape in zip(needs, _SHAPES, strict=True))
    for started, left in _openings(counts, needs, spare):
        rest = _place(left[1:], tuple(map(sub, needs, started)), dead)
        if rest is not None:
            numbers = zip(_KINDS, started, strict=True)
            return rest + [(kind, 7 - len(counts)) for kind, n in numbers for _ in range(n)]
    return None


def _openings(counts: _Numbers, needs: _Numbers, spare: int) -> Iterator[tuple[_Numbers, _Numbers]]:
    """How many sets of each kind might start on the first face, with the dice then left.

    No more than `spare` of that face's dice may go unused.
    """
    if not any(needs):
        if counts[0] <= spare:
            yield needs, counts
        return
    shape, *later = _SHAPES[-len(needs) :]
    most = min(needs[0], min(counts[: shape.width]) // shape.depth) if shape.opens(counts) else 0
    room = spare + sum(need * one.depth for need, one in zip(needs[1:], later, strict=True))
    # Pairs come last, and nothing is gained by leaving dice that could be one.
    for number in range(most, -1, -1) if later else (most,):
        if counts[0] - number * shape.depth > room:
            return
        taken = (count - number * shape.depth for count in counts[: shape.width])
        for started, left in _openings((*taken, *counts[shape.width :]), needs[1:], spare):
            yield (number, *started), left


def _might_fit(counts: _Numbers, needs: _Numbers) -> bool:
    """Quick tests that any solution passes. They keep the search short in very large pools."""
    run3, run2, quads, triples, pairs = needs
    return (
        sum(counts) >= 4 * quads + 3 * (run3 + triples) + 2 * (run2 + pairs)
        and sum(count // 2 for count in counts) >= 2 * quads + triples + pairs
        and sum(count // 3 for count in counts) >= quads + triples
        and sum(count // 4 for count in counts) >= quads
        and _most_runs(counts, 3) >= run3
        and _most_runs(counts, 2) >= run3 + run2
    )


def _most_runs(counts: _Numbers, width: int) -> int:
    left, runs = list(counts), 0
    for at in range(len(left) - width + 1):
        most = min(left[at : at + width])
        runs += most
        for face in range(at, at + width):
            left[face] -= most
    return runs
