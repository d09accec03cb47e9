"""All that a GM has prepared, as one tree: plans and their encounters, notes, and tables."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, cast

from bedroll.core.base.names import natural_key
from bedroll.core.base.text import join_with_dots
from bedroll.core.campaign import plans
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Plan
from bedroll.core.campaign.view.lists import TOPIC_ICONS
from bedroll.core.campaign.view.plans import encounter_icon
from bedroll.core.notes.links import Links
from bedroll.core.notes.matches import best_line, excerpt, matching_lines
from bedroll.core.storage.library import Listed

KINDS = ("note", "plan", "table")

_EARLIER = "earlier plans"
_PACKED = "packs’ tables"
_NOTES = "notes"
_ALL_IN_VIEW = 30
"""With no more notes than this, every folder starts open."""

Kind = Literal["folder", "note", "plan", "encounter", "table"]
IsOpen = Callable[[str, bool], bool]
"""Takes a folder's id, and whether it is open until the GM says otherwise."""


class PrepKey(NamedTuple):
    kind: Kind
    id: str
    encounter: str = ""
    """With this, `id` is its plan's."""


class PrepRow(NamedTuple):
    key: PrepKey
    title: str
    icon: str
    depth: int = 0
    aside: str = ""
    detail: str = ""


def folders_above(reader: CampaignReader, key: PrepKey) -> list[str]:
    """The ids of those that must be open for it to be listed."""
    entry = reader.library.entry(key.id)
    if entry is None:
        return [_PACKED]
    if entry.kind == "plan":
        return [] if _is_current(entry) else [_EARLIER]
    path = _path(entry)
    return ["/".join((_NOTES, *path[: depth + 1])) for depth in range(len(path))]


def _is_current(plan: Listed) -> bool:
    return plan.active or plans.is_running(plan)


def _path(note: Listed) -> list[str]:
    return [name.strip() for name in note.folder.split("/") if name.strip()]


def _folder(id: str, title: str, count: int, is_open: bool, depth: int = 0) -> PrepRow:
    icon = "folder-open" if is_open else "folder"
    return PrepRow(PrepKey("folder", id), title, icon, depth, "" if is_open else f"{count:,}")


def prep_rows(reader: CampaignReader, is_open: IsOpen, shown: str = "") -> Iterator[PrepRow]:
    """An earlier plan lists its encounters only while it is the one that is `shown`."""
    entries = plans.in_order(reader)
    for entry in filter(_is_current, entries):
        yield from _plan_rows(reader, entry, 0, with_encounters=True)
    if earlier := [one for one in entries if not _is_current(one)]:
        yield _folder(_EARLIER, "Earlier plans", len(earlier), is_open(_EARLIER, False))
        for entry in earlier if is_open(_EARLIER, False) else ():
            yield from _plan_rows(reader, entry, 1, with_encounters=entry.id == shown)
    notes = [(_path(one), one) for one in reader.listed("note")]
    starts_open = len(notes) <= _ALL_IN_VIEW
    yield from _note_rows(notes, _NOTES, set(reader.progress.seen), is_open, starts_open)
    yield from (
        PrepRow(PrepKey("table", one.id), one.name, "dices") for one in reader.listed("table")
    )
    packed = reader.content.roll_tables
    yield _folder(_PACKED, "The packs’ tables", len(packed), is_open(_PACKED, False))
    for table in packed if is_open(_PACKED, False) else ():
        yield PrepRow(PrepKey("table", table.id), table.name, "dices", 1)


def _plan_rows(
    reader: CampaignReader, entry: Listed, depth: int, *, with_encounters: bool
) -> Iterator[PrepRow]:
    aside = "tonight" if plans.is_running(entry) else ""
    yield PrepRow(PrepKey("plan", entry.id), entry.name, "notebook-pen", depth, aside)
    plan: Plan | None = reader.record(entry.id) if with_encounters else None
    for one in plan.encounters if plan else ():
        left = f"{len(one.survivors)} left" if one.survivors else ""
        key = PrepKey("encounter", entry.id, one.id)
        yield PrepRow(key, one.name, encounter_icon(one), depth + 1, left)


def _note_rows(
    notes: Sequence[tuple[list[str], Listed]],
    above: str,
    seen: set[str],
    is_open: IsOpen,
    starts_open: bool,
) -> Iterator[PrepRow]:
    """A note with its folder's name comes first, as the overview. Folders come last."""
    depth = above.count("/")
    within: dict[str, list[tuple[list[str], Listed]]] = {}
    for path, note in sorted(notes, key=lambda pair: pair[0][-1:] != [pair[1].name]):
        if len(path) > depth:
            within.setdefault(path[depth], []).append((path, note))
        else:
            icon = "circle-check" if note.id in seen else TOPIC_ICONS.get(note.topic, "sticky-note")
            aside = "shown" if note.active else "" if note.gm_only else "shared"
            yield PrepRow(PrepKey("note", note.id), note.name, icon, depth, aside)
    for name in sorted(within, key=natural_key):
        id = f"{above}/{name}"
        yield _folder(id, name, len(within[name]), is_open(id, starts_open), depth)
        if is_open(id, starts_open):
            yield from _note_rows(within[name], id, seen, is_open, starts_open)


def found_rows(reader: CampaignReader, entries: Sequence[Listed], typed: str) -> Iterator[PrepRow]:
    """Those of a search's entries that are prep, each with the words round its match.

    A plan stands aside for its encounters where the match is in them.
    """
    links = Links(reader.library, reader.id)

    def row(key: PrepKey, title: str, icon: str, text: str, otherwise: str) -> PrepRow:
        line = links.plain(best_line(text, typed))
        return PrepRow(key, title, icon, detail=excerpt(line, typed) or otherwise)

    by_title = sorted(entries, key=lambda one: not matching_lines(one.name, typed))
    for record in reader.readable(one for one in by_title if one.kind in KINDS):
        key = PrepKey(cast(Kind, record.kind), record.id)
        if not isinstance(record, Plan):
            icon = (
                "dices" if record.kind == "table" else TOPIC_ICONS.get(record.topic, "sticky-note")
            )
            where = join_with_dots(getattr(record, "folder", ""), record.summary())
            yield row(key, record.name, icon, record.search_text(), where)
            continue
        inside = [one for one in record.encounters if matching_lines(one.search_text(), typed)]
        if not inside or matching_lines(f"{record.name}\n{record.notes}", typed):
            yield row(key, record.name, "notebook-pen", record.notes, record.summary())
        for one in inside:
            text = one.search_text().partition("\n")[2]
            encounter = PrepKey("encounter", record.id, one.id)
            yield row(encounter, one.name, encounter_icon(one), text, record.name)
