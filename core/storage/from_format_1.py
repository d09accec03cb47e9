"""Converting a library of format 1, with all of its history."""

import zlib
from contextlib import suppress

from bedroll.core.base.progress import tracked
from bedroll.core.storage import bodies, saving, search, version_vectors
from bedroll.core.storage.database import Database
from bedroll.core.storage.kinds import is_part
from bedroll.core.storage.listing import ACTIVE, Listed
from bedroll.core.storage.schema import STATEMENTS
from bedroll.core.storage.versions import Stored

_TABLES = ("records", "steps", "versions", "lines")

_STEPS = """
INSERT INTO steps (id, at, label, undone, imported)
SELECT id, at, label, undone, label GLOB 'Import *' FROM old_steps
"""
_LINES = """
INSERT INTO lines (id, step, at, record, name, campaign, kind, text, dice, secret, undone,
    about, found)
SELECT id, step, at, record, name, campaign, kind, text, dice, secret, undone,
    CASE WHEN kind = 'advance' THEN (
        SELECT record FROM versions JOIN steps ON steps.id = step
        WHERE step = old_lines.step AND kind = 'goal' AND NOT imported
    ) END,
    CASE WHEN kind = 'loot' AND text GLOB 'Found *' THEN substr(text, 7) ELSE '' END
FROM old_lines
"""
_RETRACTIONS = """
INSERT INTO retractions (record, at, turns)
SELECT DISTINCT record, lines.at, 1 FROM lines JOIN steps ON steps.id = step
WHERE steps.undone AND lines.at = steps.at
"""


def convert(database: Database) -> None:
    """Every step, version and line keeps its number. Runs inside a transaction."""
    for (index,) in database.run("SELECT name FROM sqlite_master WHERE sql GLOB 'CREATE INDEX *'"):
        database.run(f'DROP INDEX "{index}"')
    database.run("DROP TABLE line_words")
    database.run("DROP TABLE record_words")
    for table in _TABLES:
        database.run(f"ALTER TABLE {table} RENAME TO old_{table}")
    for statement in STATEMENTS:
        database.run(statement)
    database.run(_STEPS)
    _convert_versions(database)
    _convert_records(database)
    database.run(_LINES)
    database.run(_RETRACTIONS)
    for line in database.run("SELECT id, campaign, name, text FROM lines WHERE campaign != ''"):
        search.index_line(database, *line)
    for table in _TABLES:
        database.run(f"DROP TABLE old_{table}")


def _convert_versions(database: Database) -> None:
    """A record at a time, so that the version before is most often the one just read."""
    columns = ("id", "step", "previous", "record", "kind", "game", "binned", "mark", "source")
    body = b""
    rows = database.run(f"SELECT {', '.join(columns)} FROM old_versions ORDER BY record, id")
    for row in tracked(rows, "Converting the history"):
        values = dict(zip(columns, row, strict=True))
        known, body = body, _old_body(database, values["id"]) or _present_body(database, values)
        packed = bodies.pack(database, body, values["previous"], known)
        mark, values["source"] = values.pop("mark"), values["source"].removesuffix("+").strip()
        database.insert("versions", **values, **packed._asdict())
        version_vectors.add_mark(database, values["record"], values["id"], mark)
        if values["source"]:
            lineage = version_vectors.VersionVector.of(values["source"].split())
            version_vectors.keep_copy(database, values["record"], lineage, body)


def _old_body(database: Database, version: int) -> bytes:
    """It was zlib, with the JSON of the version `base` as a preset dictionary. Empty if damaged."""
    packed, base = database.row(
        "SELECT CAST(own.packed AS BLOB), CAST(base.packed AS BLOB) FROM old_versions AS own "
        "LEFT JOIN old_versions AS base ON base.id = own.base WHERE own.id = ?",
        version,
    )
    with suppress(zlib.error):
        unpacker = zlib.decompressobj(zdict=zlib.decompress(base) if base else b"")
        body = unpacker.decompress(packed)
        return body if unpacker.eof else b""
    return b""


def _present_body(database: Database, version: dict[str, object]) -> bytes:
    """What mends a damaged version, if it is the one that its record has now."""
    sql = "SELECT CAST(body AS BLOB) FROM old_records WHERE id = ? AND version = ?"
    row = database.row(sql, version["record"], version["id"])
    return row[0] if row else b""


def _convert_records(database: Database) -> None:
    rows = database.run(
        "SELECT number, version, binned, id, kind, game, name, summary, status, campaign "
        "FROM old_records"
    )
    for number, version, binned, *listed in tracked(rows, "Converting the records"):
        body = _present_body(database, {"record": listed[0], "id": version})
        kept = Stored(_split_status(Listed(*listed)), bool(binned), body, version, number)
        saving.reinstate(database, kept)
        if (
            version_vectors.own_marks(database, listed[0])[0][1] != version
        ):  # Later ones were undone.
            version_vectors.add_mark(database, listed[0], version)


def _split_status(old: Listed) -> Listed:
    """The entry for a record that can't be read. If it may be the GM's alone, it is taken to be."""
    return old._replace(
        status=old.status if old.kind == "character" else "",
        topic=old.status if old.kind == "note" else "",
        began=float(old.status) if old.kind == "session" else 0,
        active=old.status in ACTIVE,
        gm_only=is_part(old.kind) and old.kind != "session",
    )
