"""Writing the export file: versioned JSON that holds records, portraits and journal lines."""

from base64 import b64encode
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from operator import call
from typing import Any, NamedTuple
from zlib import crc32

from pydantic_core import from_json, to_json

from bedroll import __version__
from bedroll.core.audience import (
    GM,
    TABLE,
    Audience,
    excluded,
    holds_secrets,
    sees,
    sees_id,
    visible_lines,
    without_secrets,
)
from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record
from bedroll.core.exchange.limits import MAX_BYTES, MAX_POSTINGS, MAX_RELAYED, limit_passed
from bedroll.core.exchange.notebooks import lineages
from bedroll.core.exchange.past_copies import relayed_text
from bedroll.core.exchange.pictures import picture_keys
from bedroll.core.exchange.players_copy import PLAYERS_COPY, SenderRoles, viewer
from bedroll.core.files.validation import MAX_VALUES, count_values
from bedroll.core.homebrew.installed_packs import installed
from bedroll.core.storage import history, imports, ledger, retractions
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.kinds import campaign_of, is_part
from bedroll.core.storage.library import Library, Line
from bedroll.core.storage.portraits import has_picture, whole
from bedroll.core.storage.version_vectors import VersionVector

FORMAT = 3
SUFFIX = ".bedroll"
ATTACHMENT = "bedroll.json"
"""What the export is called inside a PDF."""

_HIDEABLE = ("note", "goal")
_MARKS = {"gm": "GM only - ", "player": "With True Name - ", "table": ""}


def marked_name(name: str, audience: Audience) -> str:
    """The name for a file that holds this audience's secrets.

    The mark comes first, so that a long name never crowds it out.
    """
    return _MARKS[audience.role] + name


def everything(library: Library) -> list[str]:
    """The ids that export a whole library, with the packs that it keeps as files."""
    stored = [entry.id for entry in library.listed(None) if not is_part(entry.kind)]
    return [*stored, *_packs_in_files(library)]


def _packs_in_files(library: Library) -> dict[str, Record]:
    """But for those that are stored too."""
    packs = (one.pack for one in installed(library).packs if one.path)
    return {pack.id: pack for pack in packs if not library.entry(pack.id)}


def export(
    library: Library,
    ids: Sequence[str],
    audience: Audience,
    *,
    journal: bool = False,
    problems: list[str] | None = None,
) -> bytes:
    """Records of any kind. A campaign brings its party, its parts and its journal.

    `journal` adds the lines of the other records.
    Given a list of `problems`, a record that can't be read is told of there and left out.
    """
    campaigns = _campaigns(library, ids)
    wanted = _with_members(library, ids)
    in_files = _packs_in_files(library)
    records = []
    for id in tracked(wanted, "Reading"):
        try:
            records.append(in_files.get(id) or library.get(id))
        except Unreadable as error:
            if problems is None or list(ids) == [id]:
                raise
            problems.append(str(error))
    # What goes to and fro, a campaign's records or one character, passes on the copies received.
    relayed = {one.id for one in records if campaign_of(one) or not ids[1:]}
    entries = _entries(library, records, audience, relayed, campaigns)
    lines = _lines(library, ids, audience, journal)
    hidden = {id for id in wanted if campaigns and not sees_id(audience, library, id)}
    gone = _former_members(library, campaigns, lines) - set(wanted)
    # A player who was sent a note before it was hidden must lose it.
    gone |= {id for id in hidden if (found := library.entry(id)) and found.kind in _HIDEABLE}
    told = [id for id in wanted if id not in hidden and (journal or campaigns)]
    told += sorted(gone - hidden)
    refused = imports.refusals(library.database, relayed | gone)
    refused = [one for one in refused if sees_id(audience, library, one.record)]
    sender = viewer(library, records[0]).character if records and not ids[1:] else None
    about = {"sender": sender, "refused": [one._asdict() for one in refused]}
    return _file(library, audience, entries, lines, told, sorted(gone), about, indent=1)


def attachments(
    library: Library, ids: Sequence[str], audience: Audience, *, journal: bool = False
) -> tuple[bytes, dict[str, bytes]]:
    """For a PDF of characters: an export of them all, and by id one of each without secrets.

    They are kept small, since no one edits them or merges through them.
    """
    records = [library.get(id) for id in dict.fromkeys(ids)]
    entries = _entries(library, records, audience)
    lines = _lines(library, ids, audience, journal)
    told = [record.id for record in records if journal]
    public = entries if audience == TABLE else _entries(library, records, TABLE)
    each = {entry.id: _file(library, TABLE, [entry]) for entry in public}
    return _file(library, audience, entries, lines, told), each


def leaves_out(
    library: Library,
    ids: Sequence[str],
    audience: Audience,
    *,
    journal: bool = False,
    counting_notebooks: bool = True,
) -> bool:
    """Whether an export for this audience would lack a secret that the GM's would hold."""
    in_files = _packs_in_files(library)
    for id in tracked(_with_members(library, ids), "Looking for secrets"):
        with suppress(Unreadable):
            record = in_files.get(id) or library.get(id)
            if record.kind == "character" and not counting_notebooks:
                record = record.model_copy(update={"notebook": ()})
            if holds_secrets(audience, record):
                return True
    return len(_lines(library, ids, audience, journal)) < len(_lines(library, ids, GM, journal))


def _campaigns(library: Library, ids: Sequence[str]) -> list[str]:
    every = {entry.id for entry in library.listed("campaign")}
    return [id for id in ids if id in every]


def _with_members(library: Library, ids: Sequence[str]) -> list[str]:
    entries = (one for id in _campaigns(library, ids) for one in library.listed(None, campaign=id))
    return list(dict.fromkeys([*ids, *(one.id for one in entries if one.kind != PLAYERS_COPY)]))


def _lines(library: Library, ids: Sequence[str], audience: Audience, journal: bool) -> list[Line]:
    """In the order in which they were written here."""
    scopes = [{"campaign": id} for id in _campaigns(library, ids)]
    scopes += [{"record": id} for id in ids if journal]
    # What an import says of itself is for here alone.
    imports = history.import_times(library) if scopes else set()
    lines = {
        line.id: line
        for scope in tracked(scopes, "Reading the journal")
        for line in visible_lines(audience, library, limit=None, **scope)
        if line.kind != "edit" or line.at not in imports
    }
    return [lines[id] for id in sorted(lines)]


def _former_members(library: Library, campaigns: Sequence[str], lines: Iterable[Line]) -> set[str]:
    """All that are in the bin, or that the campaigns' journals tell of."""
    binned = (library.listed(None, campaign=id, binned=True) for id in campaigns)
    told = {line.record for line in lines if line.campaign in campaigns}
    return told | {one.id for entries in binned for one in entries if one.kind != PLAYERS_COPY}


class _Entry(NamedTuple):
    """One record as it goes into a file."""

    id: str
    pictures: list[str]
    fields: dict[str, object]


def _entries(
    library: Library,
    records: Iterable[Record],
    audience: Audience,
    relayed: Collection[str] = (),
    campaigns: Collection[str] = (),
) -> list[_Entry]:
    roles, entries = SenderRoles(library), []
    for record in tracked([one for one in records if sees(audience, one)], "Writing"):
        hidden = excluded(audience, record)
        seen = without_secrets(audience, record)
        data = seen.model_dump(mode="json", exclude=hidden) if hidden else seen
        json = to_json(data)
        if len(json) > MAX_VALUES and count_values(from_json(json)) > MAX_VALUES:
            raise Refused(f"{record.name} is too large for a file. Move it by a backup instead.")
        lineage, of_notebook = lineages(library, record.id)
        fields: dict[str, object] = {
            "kind": record.kind,
            "data": data,
            "checksum": crc32(json),
            "lineage": str(lineage),
        }
        if record.kind == "character" and "notebook" not in hidden and lineage.beyond(of_notebook):
            fields["notebook_lineage"] = str(of_notebook)
        if role := roles.of(record):
            fields["by"] = role
        earlier = relayed_text(library, record, audience) if record.id in relayed else ""
        if 0 < len(earlier) <= MAX_RELAYED:
            fields["earlier"] = earlier
        is_alone = campaign_of(record) not in campaigns
        if record.id in relayed and (rows := _ledger(library, record.id, lineage, is_alone)):
            fields["ledger"] = rows
        entries.append(_Entry(record.id, picture_keys(seen) if has_picture(json) else [], fields))
    return entries


def _ledger(
    library: Library, id: str, lineage: VersionVector, is_alone: bool
) -> list[tuple[object, ...]]:
    """The latest events that fit whole. Without its campaign, it says which are hand-overs."""
    known = ledger.read(library.database, id)
    if is_alone:
        known = ledger.with_hand_overs(library.database, known)
    postings = [one for one in known if one.mark in lineage]
    cut = {one.at for one in postings[:-MAX_POSTINGS]}
    return [(one.mark, one.at, *one.account, one.amount) for one in postings if one.at not in cut]


def _file(
    library: Library,
    audience: Audience,
    entries: Sequence[_Entry],
    lines: Sequence[Line] = (),
    told: Sequence[str] = (),
    gone: Sequence[str] = (),
    about: Mapping[str, object] = {},
    indent: int | None = None,
) -> bytes:
    """`told` has the ids whose journals it holds, and `gone` those that have left a campaign."""
    if not entries:
        raise Refused("There is nothing to export.")
    pictures = _pictures(library, entries)
    contents = {
        "bedroll": "export",
        "format": FORMAT,
        "version": __version__,
        "audience": audience.role,
        **{key: value for key, value in about.items() if value},
        "records": [partial(_fields, entry) for entry in entries],
        "removed": [{"id": id, "lineage": str(lineages(library, id)[0])} for id in gone],
        "portraits": {key: partial(_as_text, data) for key, data in pictures.items()},
        "journal": [partial(_line, line) for line in lines],
        "retracted": [
            {"record": id, "at": at, "turns": undo_count}
            for id in told
            for at, undo_count in retractions.of_record(library.database, id).items()
        ],
    }
    # Python is called for each record and line, and so the window's thread gets its turns.
    data = to_json(contents, indent=indent, fallback=call) + b"\n"
    if len(data) > MAX_BYTES or limit_passed(data):
        raise Refused("That is more than one file can hold. Export it in several parts.")
    return data


def _pictures(library: Library, entries: Sequence[_Entry]) -> dict[str, bytes]:
    pictures = {}
    size = 0
    for key in tracked({key for entry in entries for key in entry.pictures}, "Reading pictures"):
        if data := whole(library.database, key):
            pictures[key] = data
            size += len(data) * 4 // 3
        if size > MAX_BYTES:
            raise Refused(
                f"Its pictures are more than one file can hold, which is {MAX_BYTES // 10**6} MB. "
                "Save its notes as a folder, or move it by a backup."
            )
    return dict(sorted(pictures.items()))


def _as_text(picture: bytes) -> str:
    return b64encode(picture).decode()


def _fields(entry: _Entry) -> dict[str, object]:
    return entry.fields


def _line(line: Line) -> dict[str, Any]:
    return {
        name: value
        for name, value in line._asdict().items()
        if name != "id" and (value or name in ("at", "text"))
    }
