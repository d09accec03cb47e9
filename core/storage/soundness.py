"""Checking a library file of any format: its pages, and what its records hold."""

import json
import sqlite3

from bedroll.core.base.embedded_pictures import keys_in
from bedroll.core.base.progress import tracked
from bedroll.core.storage.bodies import checksum
from bedroll.core.storage.portraits import has_picture, portrait_key

_PORTRAITS = "SELECT key, CAST(data AS BLOB) FROM portraits WHERE key = :key"
_PICTURES = (
    f"{_PORTRAITS} OR key = (SELECT small FROM large_pictures WHERE key = :key) UNION ALL "
    "SELECT key, CAST(data AS BLOB) FROM large_pictures WHERE key = :key AND length(data)"
)


def pages_are_sound(connection: sqlite3.Connection) -> bool:
    """SQLite's own check. It does not look inside a row, so it misses the end of a long one."""
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def damaged_records(connection: sqlite3.Connection) -> list[str]:
    """The names of the records whose JSON, or a picture, is no longer what was saved."""
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    saved = "(SELECT checksum FROM versions WHERE id = version)" if found > 1 else "NULL"
    rows = connection.execute(f"SELECT name, CAST(body AS BLOB), {saved} FROM records ORDER BY key")
    return [
        name
        for name, body, expected in tracked(rows.fetchall(), "Checking")
        if not _is_whole(connection, body, expected, found)
    ]


def _is_whole(
    connection: sqlite3.Connection, body: bytes, expected: int | None, format: int
) -> bool:
    """`expected` is its checksum, which format 1 lacks."""
    if expected not in (None, checksum(body)):
        return False
    if expected and not has_picture(body):
        return True
    try:
        record = json.loads(body)
        keys = [one.get("portrait") for one in (record, *record.get("notebook", ()))]
        keys += keys_in(body.decode())
    except (ValueError, AttributeError, TypeError):
        return False
    sql = _PICTURES if format >= 3 else _PORTRAITS
    rows = (row for key in set(keys) for row in connection.execute(sql, {"key": key}))
    return all(portrait_key(data) == key for key, data in rows)
