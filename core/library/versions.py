"""Every state that a record has had, and the one that it has now."""

import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.errors import Refused
from bedroll.core.library import search
from bedroll.core.library.database import Database
from bedroll.core.library.errors import Unreadable
from bedroll.core.library.kinds import model_of
from bedroll.core.text import loose

if TYPE_CHECKING:
    from bedroll.core.record import Record


class Listed(NamedTuple):
    """What lists show of a record. It is stored beside the record, which need not be parsed."""

    id: str
    kind: str
    game: str
    name: str
    summary: str
    status: str
    campaign: str | None

    @classmethod
    def of(cls, record: "Record") -> "Listed":
        status = getattr(record, "status", "")
        return cls(
            record.id,
            record.kind,
            record.game,
            record.name,
            record.summary(),
            status,
            record.campaign,
        )


LISTED = ", ".join(Listed._fields)
_DETAILS = Listed._fields[1:]


def parse(entry: Listed, body: bytes) -> "Record":
    model = model_of(entry.kind, entry.game)
    if model is None:
        raise Unreadable(f"{entry.name} can't be read: it needs a newer Bedroll.")
    try:
        return model.model_validate_json(body)
    except ValueError as error:
        raise Unreadable(
            f"{entry.name} can't be read: the saved data is damaged. "
            "Go back to an earlier point in the history, or restore a backup."
        ) from error


def check(record: "Record", body: bytes) -> None:
    """Refuse to save what could not be read again."""
    from pydantic import ValidationError

    from bedroll.core.model import first_problem

    try:
        record.model_validate_json(body)
    except ValidationError as error:
        raise Refused(first_problem(error)) from error


def save(
    database: Database,
    step: int,
    entry: Listed,
    body: bytes,
    record: "Record | None",
    *,
    binned: bool = False,
    source: Sequence[str] = (),
) -> None:
    """Keep a new version and make it the current one. `source` is an imported file's lineage."""
    (previous,) = database.row("SELECT version FROM records WHERE id = ?", entry.id) or (None,)
    base, packed = _pack(database, previous, body)
    version = database.insert(
        "versions",
        step=step,
        previous=previous,
        record=entry.id,
        **dict(zip(_DETAILS, entry[1:], strict=True)),
        binned=binned,
        mark=os.urandom(5).hex(),
        source=" ".join(source),
        base=base,
        packed=packed,
    )
    _make_current(database, version, entry, binned, body, record)


def load(database: Database, version: int) -> tuple[Listed, bool, bytes]:
    """A version's entry, whether it was in the bin, and its JSON, which is empty if damaged."""
    sql = f"SELECT record, {', '.join(_DETAILS)}, binned, base, packed FROM versions WHERE id = ?"
    if (row := database.row(sql, version)) is None:
        raise Refused("That version is no longer in the library.")
    *entry, binned, base, packed = row
    body = b""
    with suppress(zlib.error):
        dictionary = zlib.decompress(_packed(database, base)) if base else b""
        body = zlib.decompressobj(zdict=dictionary).decompress(packed)
    return Listed(*entry), bool(binned), body


def switch(database: Database, id: str, version: int | None) -> None:
    """Make a kept version the current one; with None, the record has not been made yet."""
    if version is None:
        (number,) = database.row("SELECT number FROM records WHERE id = ?", id)
        search.index_record(database, number, None)
        database.run("DELETE FROM records WHERE number = ?", number)
        return
    entry, binned, body = load(database, version)
    record = None
    with suppress(Unreadable):
        record = parse(entry, body)
    _make_current(database, version, entry, binned, body, record)


def _make_current(
    database: Database,
    version: int,
    entry: Listed,
    binned: bool,
    body: bytes,
    record: "Record | None",
) -> None:
    (number,) = database.row("SELECT number FROM records WHERE id = ?", entry.id) or (None,)
    database.run("DELETE FROM records WHERE number = ?", number)
    number = database.insert(
        "records",
        number=number,
        **entry._asdict(),
        binned=binned,
        key=loose(entry.name),
        version=version,
        body=body.decode(errors="replace"),
    )
    search.index_record(database, number, None if binned else record)


def _pack(database: Database, previous: int | None, body: bytes) -> tuple[int | None, bytes]:
    """Compress against the last version that was kept whole, while that saves two thirds."""
    if previous is not None:
        (base,) = database.row("SELECT coalesce(base, id) FROM versions WHERE id = ?", previous)
        whole = _packed(database, base)
        with suppress(zlib.error):
            if len(body) < 1 << zlib.MAX_WBITS:  # zlib looks no further back than this.
                packer = zlib.compressobj(zdict=zlib.decompress(whole))
                packed = packer.compress(body) + packer.flush()
                if len(packed) * 3 < len(whole):
                    return base, packed
    return None, zlib.compress(body, 1)


def _packed(database: Database, version: int) -> bytes:
    packed: bytes = database.row("SELECT packed FROM versions WHERE id = ?", version)[0]
    return packed
