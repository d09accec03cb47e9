"""Looking back: a record's earlier versions, the bin, and where a copy came from."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from math import inf, nextafter
from typing import TYPE_CHECKING, NamedTuple, cast

from bedroll.core.base.dates import long_date
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import RECAP_KINDS, Change, LineKind, Record, Step
from bedroll.core.storage import versions
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.going_back import with_what_stays
from bedroll.core.storage.kinds import is_part
from bedroll.core.storage.library import Library
from bedroll.core.storage.listing import LISTED, Listed

if TYPE_CHECKING:
    from bedroll.core.campaign.records import Campaign

_KEPT = "FROM versions JOIN steps ON steps.id = step WHERE record = ? AND NOT undone"
"""The versions that led to a record's present one."""


class Moment(NamedTuple):
    version: int
    at: float
    label: str
    """The step that made this version."""


class Binned(NamedTuple):
    entry: Listed
    at: float
    step: int


def date_and_time(at: float) -> str:
    """`3 Jan 2027, 19:05`, in local time."""
    when = datetime.fromtimestamp(at)
    return f"{long_date(when)}, {when:%H:%M}"


def moments(library: Library, id: str, before: int | None = None, limit: int = 200) -> list[Moment]:
    """A record's versions, newest first. `before` is a version, to page on from it."""
    rows = library.database.run(
        f"SELECT versions.id, at, label {_KEPT} AND NOT binned AND versions.id < ? "
        "ORDER BY versions.id DESC LIMIT ?",
        id,
        before or 1 << 62,
        limit,
    )
    return [Moment(*row) for row in rows]


def as_it_was(library: Library, version: int) -> Record:
    kept = versions.load(library.database, version)
    return versions.parse(kept.entry, kept.body)


def go_back(library: Library, moment: Moment) -> Step:
    """Make an earlier version the newest. The record stays in the campaign that it is in now."""
    then = as_it_was(library, moment.version)
    now = library.entry(then.id)
    with suppress(Unreadable):
        then = with_what_stays(library, then, moment.version, library.get(then.id))
    then = _in_campaign(library, then, now.campaign if now else None)
    # If this takes back what a recap tells of, the recap must tell of this too.
    undone = library.journal(
        record=then.id, kinds=RECAP_KINDS, since=nextafter(moment.at, inf), limit=1
    )
    kind = cast(LineKind, undone[0].kind) if undone else "edit"
    return Step.of(Change(then, f"Taken back to {date_and_time(moment.at)}", kind))


def _in_campaign(library: Library, record: Record, campaign: str | None) -> Record:
    """The record in a campaign that is here, under its house rules of today, or else in none."""
    if not campaign or not library.entry(campaign):
        return record.but(campaign=None)
    record = record.but(campaign=campaign)
    if record.kind == "character":
        with suppress(Unreadable):
            return record.but(rules=cast("Campaign", library.get(campaign)).rules)
    return record


def binned(library: Library) -> list[Binned]:
    """The bin, newest first. The parts of a binned campaign come back with it, and are left out."""
    return [
        one
        for one in _all_binned(library)
        if not is_part(one.entry.kind) or library.entry(one.entry.campaign or "")
    ]


def _all_binned(library: Library) -> list[Binned]:
    rows = library.database.run(
        f"SELECT {LISTED}, at, step FROM records JOIN versions ON versions.id = version "
        "JOIN steps ON steps.id = step WHERE records.binned ORDER BY step DESC, key"
    )
    return [Binned(Listed.from_row(row[:-2]), *row[-2:]) for row in rows]


def bring_back(library: Library, ids: Collection[str]) -> Step:
    """Take records out of the bin, each campaign with whatever was binned along with it."""
    waiting = _all_binned(library)
    chosen = [one for one in waiting if one.entry.id in ids]
    if not chosen:
        raise Refused("That is no longer in the bin.")
    groups = {(one.entry.id, one.step) for one in chosen}
    members = [one for one in waiting if (one.entry.campaign, one.step) in groups]
    changes = []
    for entry in dict.fromkeys(one.entry for one in chosen + members):
        record = _last_readable(library, entry.id)
        if entry.campaign and entry.campaign not in ids:
            record = _in_campaign(library, record, entry.campaign)
        changes.append(Change(record, "Brought back from the bin", "edit"))
    first = chosen[0].entry
    # The label is shown on every screen, and a note's title may be a secret.
    name = f"a {first.kind}" if is_part(first.kind) else first.name
    whom = name if len(chosen) == 1 else f"{len(chosen):,}"
    return Step(f"Bring {whom} back from the bin", tuple(changes))


def _last_readable(library: Library, id: str) -> Record:
    """A binned record has no History to mend it from, so damage falls back on its last version."""
    try:
        return library.get(id)
    except Unreadable:
        for moment in moments(library, id, limit=1):
            return as_it_was(library, moment.version)
        raise


def import_times(library: Library) -> set[float]:
    return {at for (at,) in library.database.run("SELECT at FROM steps WHERE imported")}


def was_imported(library: Library, id: str) -> bool:
    """Whether the record first came here in a file."""
    row = library.database.row(f"SELECT imported {_KEPT} ORDER BY versions.id LIMIT 1", id)
    return bool(row and row[0])
