"""Three-way merge of text, paragraph by paragraph. A paragraph is a line."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from operator import itemgetter
from typing import NamedTuple

_LONGEST_STRETCH = 400
"""In paragraphs. A longer one with nothing to go by counts as rewritten whole."""

Paragraphs = list[str]
Settle = Callable[[int, Paragraphs, Paragraphs, Paragraphs], Paragraphs]
"""Given where a collision starts in the base, and the base's, my and their paragraphs there."""


class _Edit(NamedTuple):
    """The base's paragraphs from `start` up to `end` became `new`."""

    start: int
    end: int
    new: Paragraphs
    mine: bool


def paragraphs(text: str) -> Paragraphs:
    return text.split("\n") if text else []


def merge_text(base: str, mine: str, theirs: str, settle: Settle) -> str:
    """Edits to different paragraphs all stay, and so do two additions at one place."""
    old = paragraphs(base)
    edits = [*_edits(old, paragraphs(mine), True), *_edits(old, paragraphs(theirs), False)]
    merged: Paragraphs = []
    done = 0
    for group in _overlapping(sorted(edits)):
        start, end = group[0].start, max(edit.end for edit in group)
        was = old[start:end]
        ours, others = (
            _applied(old, start, end, [edit for edit in group if edit.mine == side])
            for side in (True, False)
        )
        if was in (ours, others) or ours == others:
            new = others if ours == was else ours
        else:
            new = settle(start, was, ours, others) if was else _both_added(ours, others)
        merged += old[done:start] + new
        done = end
    return "\n".join(merged + old[done:])


def without_repeats(merged: str, mine: str, theirs: str) -> str:
    """For paragraphs that both copies got from one place.

    A base that is too old lacks them, and a collision may hold one that the other has elsewhere.
    """
    allowed = Counter(paragraphs(mine)) | Counter(paragraphs(theirs))
    kept = []
    for paragraph in paragraphs(merged):
        allowed[paragraph] -= 1
        if allowed[paragraph] >= 0 or not paragraph:
            kept.append(paragraph)
    return "\n".join(kept)


def _edits(old: Paragraphs, new: Paragraphs, mine: bool) -> Iterator[_Edit]:
    """Paragraphs that each text has just once are matched first, as in a patience diff.

    `SequenceMatcher` takes up to cubic time, so it gets only the short stretches between those.
    """
    start = new_start = 0
    for end, new_end in (*_anchors(old, new), (len(old), len(new))):
        while start < end and new_start < new_end and old[start] == new[new_start]:
            start += 1
            new_start += 1
        was = old[start:end]
        now = new[new_start:new_end]
        while was and now and was[-1] == now[-1]:
            was.pop()
            now.pop()
        if was and now and len(was) + len(now) <= _LONGEST_STRETCH:
            for tag, first, last, *added in SequenceMatcher(None, was, now).get_opcodes():
                if tag != "equal":
                    yield _Edit(start + first, start + last, now[slice(*added)], mine)
        elif was or now:
            yield _Edit(start, start + len(was), now, mine)
        start = end + 1
        new_start = new_end + 1


def _anchors(old: Paragraphs, new: Paragraphs) -> list[tuple[int, int]]:
    """The places in each text of the longest run, in one order, of paragraphs that occur once."""
    counts = Counter(old), Counter(new)
    places = {one: place for place, one in enumerate(new) if counts[0][one] == counts[1][one] == 1}
    pairs = [(place, places[one]) for place, one in enumerate(old) if one in places]
    piles: list[tuple[int, int]] = []
    before = {}
    for pair in pairs:
        pile = bisect(piles, pair[1], key=itemgetter(1))
        before[pair] = piles[pile - 1] if pile else None
        piles[pile : pile + 1] = [pair]
    run = []
    last = piles[-1] if piles else None
    while last:
        run.append(last)
        last = before[last]
    return run[::-1]


def _overlapping(edits: Sequence[_Edit]) -> list[list[_Edit]]:
    groups: list[list[_Edit]] = []
    end = 0
    for edit in edits:
        if groups and (edit.start < end or edit[:2] == groups[-1][-1][:2]):
            groups[-1].append(edit)
        else:
            groups.append([edit])
        end = max(end, edit.end)
    return groups


def _applied(old: Paragraphs, start: int, end: int, edits: Sequence[_Edit]) -> Paragraphs:
    result: Paragraphs = []
    for edit in edits:
        result += old[start : edit.start] + edit.new
        start = edit.end
    return result + old[start:end]


def _both_added(mine: Paragraphs, theirs: Paragraphs) -> Paragraphs:
    """In an order that is the same whichever side merges, and with no paragraph doubled."""
    first, second = sorted((mine, theirs))
    written = set(filter(None, first))
    rest = [paragraph for paragraph in second if paragraph not in written]
    return first + rest if any(rest) else first
