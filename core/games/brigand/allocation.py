"""Finding dice for a whole choice of specials at once, so that their order never matters."""

from collections.abc import Sequence

from bedroll.core.dice import Faces
from bedroll.core.games.brigand.pool import SHAPES, Counts, SetKind

_KINDS: tuple[SetKind, ...] = ("run3", "run2", "quad", "triple", "pair")
_SHAPES = tuple(SHAPES[kind] for kind in _KINDS)

_Numbers = tuple[int, ...]


def allocate(counts: Counts, wanted: Sequence[SetKind]) -> tuple[Faces, ...] | None:
    """The faces that each wanted set takes, with no die used twice, or None if there is no way."""
    placed = _place(tuple(counts), tuple(map(wanted.count, _KINDS)), set())
    if placed is None:
        return None
    found: dict[SetKind, list[Faces]] = {kind: [] for kind in _KINDS}
    for kind, start in placed:
        found[kind].append(SHAPES[kind].faces(start))
    return tuple(found[kind].pop() for kind in wanted)


def _place(
    counts: _Numbers, needs: _Numbers, dead: set[tuple[_Numbers, _Numbers]]
) -> list[tuple[SetKind, int]] | None:
    """Start one more set on the lowest face left, or give that face up. Highest sets come first."""
    if not any(needs):
        return []
    if (counts, needs) in dead or not _might_fit(counts, needs):
        return None
    for index, (_, width, depth) in enumerate(_SHAPES):
        if needs[index] and len(counts) >= width and min(counts[:width]) >= depth:
            left = (*(count - depth for count in counts[:width]), *counts[width:])
            rest = _place(left, (*needs[:index], needs[index] - 1, *needs[index + 1 :]), dead)
            if rest is not None:
                return [*rest, (_KINDS[index], 7 - len(counts))]
    rest = _place(counts[1:], needs, dead)
    if rest is None:
        dead.add((counts, needs))
    return rest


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
