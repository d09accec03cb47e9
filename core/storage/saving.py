"""Keeping a version of a record, and making one current. This runs inside a transaction."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bedroll.core.base.names import natural_key
from bedroll.core.storage import bodies, imports, search, version_vectors, versions
from bedroll.core.storage.database import Database
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.listing import Listed
from bedroll.core.storage.versions import Stored

if TYPE_CHECKING:
    from bedroll.core.base.record import Record


def save(
    database: Database,
    step: int,
    old: Stored | None,
    new: Stored,
    record: "Record | None" = None,
    source: Sequence[str] = (),
) -> str:
    """Keep a new version, make it current in place of `old`, and give its mark.

    For an import, `source` is the marks that it adds to the record's lineage.
    """
    entry, previous = new.entry, old.version if old else None
    # Reading the previous version back, to see that it is sound, takes long in a long history.
    known = old.body if old and previous in database.sound_versions else b""
    version = database.insert(
        "versions",
        step=step,
        previous=previous,
        record=entry.id,
        kind=entry.kind,
        game=entry.game,
        binned=new.binned,
        source=" ".join(source),
        **bodies.pack(database, new.body, previous, known)._asdict(),
    )
    database.sound_versions.add(version)
    _make_current(database, old, new._replace(version=version), record)
    if new.binned and source and imports.was_never_imported(database, version):
        remove(database, entry.id)
    return version_vectors.add_mark(database, entry.id, version, imported=bool(source))


def remove(database: Database, id: str) -> None:
    """Leave the record as if it had not been made yet. Its versions stay."""
    (number,) = database.row("SELECT number FROM records WHERE id = ?", id)
    search.index_record(database, number, None)
    database.run("DELETE FROM records WHERE number = ?", number)


def reinstate(database: Database, kept: Stored) -> None:
    """Make a saved version current, listed as its body says if that can be read."""
    _make_current(database, versions.current(database, kept.entry.id), *relisted(kept))
    if kept.binned and imports.was_never_imported(database, kept.version):
        remove(database, kept.entry.id)


def relisted(kept: Stored) -> "tuple[Stored, Record | None]":
    """The version with the entry that its body gives, and its record; as it is if unreadable."""
    try:
        record = versions.parse(kept.entry, kept.body)
    except Unreadable:
        return kept, None
    return kept._replace(entry=Listed.of(record)), record


def _make_current(
    database: Database, old: Stored | None, new: Stored, record: "Record | None"
) -> None:
    number, body = (old or new).number, new.body.decode(errors="replace")
    if old and number and (old.entry, old.binned) == (new.entry, new.binned):
        # Most changes alter nothing that lists show, and so need not rewrite their indexes.
        sql = "UPDATE records SET version = ?, body = ? WHERE number = ?"
        database.run(sql, new.version, body, number)
    else:
        if old:
            database.run("DELETE FROM records WHERE number = ?", number)
        number = database.insert(
            "records",
            number=number,
            **new.entry._asdict(),
            binned=new.binned,
            key=natural_key(new.entry.name),
            version=new.version,
            body=body,
        )
    search.index_record(database, number, None if new.binned else record)
    if record:
        database.parsed[record.id] = new.body, record
