"""Making the journal agree with the way that conflicts were settled.

Both sides' lines stay, since both did what they say. A further line tells which change stands, in
the recap too if it tells of the other. An event that both sides recorded is told once.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.base.merge import Conflict
from bedroll.core.base.record import Change, LineKind, Record
from bedroll.core.base.text import shorten
from bedroll.core.exchange.bundle import ImportBundle
from bedroll.core.exchange.differences import outcome
from bedroll.core.exchange.holdings import WHO_HAS
from bedroll.core.exchange.review import Choices, ImportCandidate
from bedroll.core.storage.library import Library, Line

_KINDS: dict[str, LineKind] = {
    **dict.fromkeys(("items", WHO_HAS), "loot"),
    **dict.fromkeys(("level", "levels_earned", "deeds", "max_hp"), "advance"),
    **dict.fromkeys(("status", "breath"), "death"),
    "bargains": "bargain",
}
"""The fields whose changes a recap tells of, beside money."""


class Settled(NamedTuple):
    told: list[Change[Record]]
    doubled: set[tuple[str, float]]
    """The record and time of each of the file's lines that repeats one here."""


def settle_journal(
    library: Library, bundle: ImportBundle, candidates: Sequence[ImportCandidate], choices: Choices
) -> Settled:
    settled = Settled([], set())
    arriving = defaultdict(list)
    for line in (line for file in bundle.contents for line in file.lines):
        arriving[line.record].append(line)
    for candidate in (one for one in candidates if one.conflicts):
        record = candidate.record
        mine = library.journal(record=record.id, secrets=False, limit=None)
        only_mine = _unshared(mine, arriving[record.id])
        only_theirs = _unshared(arriving[record.id], mine)
        kinds = {line.kind for line in (*only_mine, *only_theirs)}
        for conflict in candidate.conflicts:
            side = choices.side(conflict) or "mine"
            kind = _kind(record, conflict)
            if kind is None or (side == "combined" and conflict.combined is not None):
                continue
            if conflict.mine == conflict.theirs and (twins := _twins(only_mine, only_theirs, kind)):
                settled.doubled.update((line.record, line.at) for line in twins)
                continue
            text = f"Settled between two copies. {conflict.label}: {outcome(conflict, side)}"
            settled.told.append(
                Change(record, shorten(text, 300), kind if kind in kinds else "play")
            )
    return settled


def _kind(record: Record, conflict: Conflict) -> LineKind | None:
    """None for text and details, which no line tells of and which may be secret."""
    if len(conflict.path) > 2 and conflict.mine != conflict.theirs:
        return None
    fields = conflict.path[0].split("+") if conflict.path else []
    kinds: dict[str, LineKind] = dict.fromkeys(record.totals, "play")
    kinds |= {**_KINDS, record.money_field: "loot"}
    return next((kinds[name] for name in reversed(fields) if name in kinds), None)


def _unshared(lines: Sequence[Line], others: Sequence[Line]) -> list[Line]:
    shared = {line.at for line in others}
    return [line for line in lines if line.at not in shared]


def _twins(mine: Sequence[Line], theirs: Sequence[Line], kind: LineKind) -> list[Line]:
    unmatched = Counter(line.text for line in mine if line.kind in (kind, "play"))
    twins = []
    for line in theirs:
        if unmatched[line.text]:
            unmatched[line.text] -= 1
            twins.append(line)
    return twins
