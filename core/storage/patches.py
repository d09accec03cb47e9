"""A patch turns one string of bytes into another, and is about as long as what differs.

It is a zlib stream of pieces. Each is three numbers (a count of new bytes, then the start and
length of a run to copy from the old string), followed by the new bytes. The copy comes last.
"""

import zlib
from collections.abc import Iterator
from struct import Struct

_PIECE = Struct("<III")
_SHORTEST_RUN = 24


def make(old: bytes, new: bytes) -> bytes:
    pieces, done = [], 0
    for at, start, length in (*_shared_runs(old, new), (len(new), 0, 0)):
        pieces += [_PIECE.pack(at - done, start, length), new[done:at]]
        done = at + length
    return zlib.compress(b"".join(pieces), 6 if old else 1)  # An import keeps many whole.


def apply(old: bytes, patch: bytes) -> bytes:
    """Raises `zlib.error` if the patch is damaged."""
    data, parts, at = zlib.decompress(patch), [], 0
    while at < len(data):
        added, start, length = _PIECE.unpack_from(data, at)
        at += _PIECE.size + added
        parts += [data[at - added : at], old[start : start + length]]
    return b"".join(parts)


def _shared_runs(old: bytes, new: bytes) -> Iterator[tuple[int, int, int]]:
    """Each run's place in `new`, its place in `old` and its length, from first to last.

    Each miss lengthens the stride, so that two unrelated texts are soon given up on.
    """
    at = done = expected = misses = 0
    while old and len(sample := new[at : at + _SHORTEST_RUN]) == _SHORTEST_RUN:
        start = old.find(sample, expected)
        if start < 0:
            start = old.find(sample, 0, expected + _SHORTEST_RUN)
        if start < 0:
            misses += 1
            at += misses
            continue
        behind = _shared_length(old[max(0, start - at + done) : start][::-1], new[done:at][::-1])
        ahead = _shared_length(old[start:], new[at:])
        yield at - behind, start - behind, behind + ahead
        at = done = at + ahead
        expected = start + ahead


def _shared_length(first: bytes, second: bytes) -> int:
    """How many bytes both start with."""
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        if first[low:middle] == second[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low
