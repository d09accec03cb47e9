"""Writing the export file: versioned JSON that holds records, portraits and journal lines."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import to_json

from bedroll import __version__
from bedroll.core.errors import Refused
from bedroll.core.library import history
from bedroll.core.library.errors import Unreadable
from bedroll.core.library.files import MEGABYTE
from bedroll.core.library.kinds import gm_only, is_part
from bedroll.core.library.secrets import left_out
from bedroll.core.library.store import Library, Line
from bedroll.core.record import Record

FORMAT = 1
SUFFIX = ".bedroll"
ATTACHMENT = "bedroll.json"
"""What the export is called inside a PDF."""

MAX_BYTES = 250 * MEGABYTE
MAX_RECORDS = 50_000
MAX_LINES = 1_000_000


def everything(library: Library) -> list[str]:
    """The ids that export a whole library."""
    return [entry.id for entry in library.listed(None) if not is_part(entry.kind)]


def export(
    library: Library,
    ids: Sequence[str],
    *,
    secrets: bool,
    journal: bool = False,
    problems: list[str] | None = None,
) -> bytes:
    """Records of any kind. A campaign brings its party, its parts and its journal.

    `journal` adds the lines of the other records. Without `secrets` this is a players' copy.
    Given a list of `problems`, a record that can't be read is told of there and left out.
    """
    campaigns = [id for id in ids if (entry := library.entry(id)) and entry.kind == "campaign"]
    members = [entry.id for id in campaigns for entry in library.listed(None, campaign=id)]
    records = []
    for id in dict.fromkeys([*ids, *members]):
        try:
            records.append(library.get(id))
        except Unreadable as error:
            if problems is None or list(ids) == [id]:
                raise
            problems.append(str(error))
    records = [record for record in records if secrets or not gm_only(record)]
    if not records:
        raise Refused("There is nothing to export.")
    hidden = set() if secrets else _gm_only(library, campaigns)

    scopes: list[dict[str, Any]] = [{"campaign": id} for id in campaigns]
    scopes += [{"record": id} for id in ids if journal]
    lines = {
        line.id: line
        for scope in scopes
        for line in library.journal(**scope, secrets=secrets, limit=None)
        if line.record not in hidden
    }
    present = {*ids, *members}
    portraits = {key: library.portrait(key) for key in filter(None, map(_portrait, records))}
    contents = {
        "bedroll": "export",
        "format": FORMAT,
        "version": __version__,
        "records": [_entry(library, record, secrets) for record in records],
        "removed": [
            {"id": id, "lineage": " ".join(history.lineage(library, id))}
            for id in sorted(_former_members(library, campaigns, lines.values()) - present - hidden)
        ],
        "portraits": {key: b64encode(data).decode() for key, data in portraits.items() if data},
        "journal": [_line(lines[id]) for id in sorted(lines)],
    }
    data = to_json(contents, indent=1) + b"\n"
    if len(data) > MAX_BYTES or len(records) > MAX_RECORDS or len(lines) > MAX_LINES:
        raise Refused("That is more than one file can hold. Export it in several parts.")
    return data


def _former_members(library: Library, campaigns: Sequence[str], lines: Iterable[Line]) -> set[str]:
    """All that are in the bin, or that the campaigns' journals tell of."""
    binned = (library.listed(None, campaign=id, binned=True) for id in campaigns)
    told = {line.record for line in lines if line.campaign in campaigns}
    return told | {entry.id for entries in binned for entry in entries}


def _gm_only(library: Library, campaigns: Iterable[str]) -> set[str]:
    """Records that are secret now, whose lines may date from before they were."""
    return {
        entry.id
        for id in campaigns
        for binned in (False, True)
        for entry in library.listed(None, campaign=id, binned=binned)
        if is_part(entry.kind) and _may_be_secret(library, entry.id)
    }


def _may_be_secret(library: Library, id: str) -> bool:
    try:
        return gm_only(library.get(id))
    except Unreadable:
        return True


def _portrait(record: Record) -> str | None:
    return getattr(record, "portrait", None)


def _entry(library: Library, record: Record, secrets: bool) -> dict[str, Any]:
    return {
        "kind": record.kind,
        "data": record.model_dump(mode="json", exclude=None if secrets else left_out(record)),
        "lineage": " ".join(history.lineage(library, record.id)),
    }


def _line(line: Line) -> dict[str, Any]:
    return {
        name: value
        for name, value in line._asdict().items()
        if name != "id" and (value or name in ("at", "text"))
    }
