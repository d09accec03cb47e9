"""Merging files' journals into the library's, so that it tells of what is so and nothing twice."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, partial

from bedroll.core.exchange.bundle import ImportBundle
from bedroll.core.exchange.candidates import ImportCandidate
from bedroll.core.storage import retractions
from bedroll.core.storage.library import Library, Line
from bedroll.core.storage.retractions import Retraction

_Held = Counter[tuple[float, str]]


def merged_journal(
    library: Library,
    bundle: ImportBundle,
    candidates: Sequence[ImportCandidate],
    refused: Collection[str],
    fresh: Mapping[str, str],
) -> tuple[list[Line], list[Retraction]]:
    """The lines and the retractions that the library lacks.

    The new lines of a `refused` record are retracted, so that its sender drops them too. So are
    the lines of whatever else does not stand.
    `fresh` has the new id of each record that is kept as a second copy.
    """
    undo_counts = cache(partial(retractions.of_record, library.database))
    retracted = []

    def raise_count(record: str, at: float, count: int) -> None:
        if count > undo_counts(record).get(at, 0):
            undo_counts(record)[at] = count
            retracted.append(Retraction(record, at, count))

    for file in bundle.contents:
        for retraction in file.retractions:
            if retraction.record not in refused and retraction.record not in fresh:
                raise_count(*retraction)
    new = list(_new_lines(library, bundle, fresh))
    fallen = [line for line in new if line.record in refused]
    for line in (*fallen, *_overruled(library, bundle, candidates, new)):
        raise_count(line.record, line.at, undo_counts(line.record).get(line.at, 0) | 1)
    return [line for line in new if undo_counts(line.record).get(line.at, 0) % 2 == 0], retracted


def _overruled(
    library: Library, bundle: ImportBundle, candidates: Sequence[ImportCandidate], new: list[Line]
) -> Iterator[Line]:
    dropped = {at for candidate in candidates for at in candidate.dropped_times()}
    yield from (line for line in new if line.at in dropped)
    yield from (line for at in dropped for line in library.lines_at(at))
    arriving = defaultdict(list)
    for line in new:
        arriving[line.record].append(line)
    sent = {(line.record, line.at) for file in bundle.contents for line in file.lines}
    for candidate in (one for one in candidates if one.overruled or one.has_doubles):
        id = candidate.record.id
        here = library.journal(record=id, secrets=False, limit=None) if arriving[id] else []
        mine = [line for line in here if (id, line.at) not in sent]
        for kind, side in candidate.overruled:
            yield from (
                one for one in (mine if side == "mine" else arriving[id]) if one.kind == kind
            )
        # What the ledger knows of has been dealt with above.
        posted = {one.at for one in candidate.ancestry.postings()}
        unmatched = Counter(line.text for line in mine if line.kind != "roll")
        for line in arriving[id] if candidate.has_doubles else ():
            if unmatched[line.text] and line.at not in posted:
                unmatched[line.text] -= 1
                yield line


def _new_lines(library: Library, bundle: ImportBundle, fresh: Mapping[str, str]) -> Iterator[Line]:
    held = cache(partial(_held, library))
    for file in bundle.contents:
        seen: Counter[tuple[str, float, str]] = Counter()
        for line in file.lines:
            if line.record in fresh or line.campaign in fresh:
                record = fresh.get(line.record) or f"{fresh[line.campaign or '']}-{line.record}"
                line = line._replace(
                    record=record[:130],
                    campaign=fresh.get(line.campaign or ""),
                    about=fresh.get(line.about or "", line.about),
                )
            seen[line.record, line.at, line.text] += 1
            if seen[line.record, line.at, line.text] > held(line.record)[line.at, line.text]:
                held(line.record)[line.at, line.text] += 1
                yield line


def _held(library: Library, record: str) -> _Held:
    """A line that is retracted is still held, and shows again if that is taken back."""
    sql = "SELECT lines.at, text FROM lines JOIN steps ON steps.id = step"
    standing = "record = ? AND NOT (steps.undone OR withdrawn)"
    return Counter(library.database.run(f"{sql} WHERE {standing}", record))
