"""The large pictures that Bedroll's own backups share, as files in a folder beside them.

Such a backup keeps each picture's row, with no data, and its small copy.
"""

import sqlite3
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from bedroll.core.base.progress import tracked
from bedroll.core.files.user_files import write_file
from bedroll.core.storage.portraits import portrait_key

FOLDER = "pictures"


def _keys(connection: sqlite3.Connection, *, with_data: bool) -> list[str]:
    """An older format has no such table."""
    if not connection.execute(
        "SELECT 1 FROM sqlite_master WHERE name = 'large_pictures'"
    ).fetchone():
        return []
    sql = "SELECT key FROM large_pictures WHERE (length(data) > 0) = ?"
    return [key for (key,) in connection.execute(sql, (with_data,))]


def lacking(connection: sqlite3.Connection) -> list[str]:
    """The keys of those that this backup or library has only small copies of."""
    return _keys(connection, with_data=False)


def _read(folder: Path, key: str) -> bytes | None:
    """None if it is missing or damaged."""
    with suppress(OSError):
        if key.isalnum() and portrait_key(data := (folder / key).read_bytes()) == key:
            return data
    return None


def move_out(copy: sqlite3.Connection, folder: Path) -> None:
    """For a draft of a backup. A damaged picture stays in it, and so spares a sound shared one."""
    if not (keys := _keys(copy, with_data=True)):
        return
    folder.mkdir(exist_ok=True)
    copy.execute("PRAGMA journal_mode = OFF")
    copy.execute("PRAGMA secure_delete = OFF")
    copy.execute("BEGIN")
    for key in keys:
        sql = "SELECT CAST(data AS BLOB) FROM large_pictures WHERE key = ?"
        (data,) = copy.execute(sql, (key,)).fetchone()
        if portrait_key(data) == key:
            if _read(folder, key) is None:
                write_file(folder / key, data)
            copy.execute("UPDATE large_pictures SET data = x'' WHERE key = ?", (key,))
    copy.execute("COMMIT")
    copy.execute("VACUUM")


def put_back(copy: sqlite3.Connection, folders: Sequence[Path]) -> None:
    """Make a copy of a backup whole, with what is in any of these folders."""
    copy.execute("BEGIN")
    for key in tracked(lacking(copy), "Gathering the pictures"):
        if data := next(filter(None, (_read(folder, key) for folder in folders)), None):
            copy.execute("UPDATE large_pictures SET data = ? WHERE key = ?", (data, key))
    copy.execute("COMMIT")


def delete_all_but(folder: Path, keys: Collection[str]) -> None:
    for path in folder.glob("[0-9a-f]" * 32):
        if path.name not in keys:
            with suppress(OSError):
                path.unlink()
