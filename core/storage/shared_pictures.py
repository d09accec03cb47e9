"""The large pictures that Bedroll's own backups share, as files in a folder beside them.

Such a backup keeps each picture's row in `large_pictures`, with no data and no small copy.
"""

import sqlite3
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from bedroll.core.base.progress import tracked
from bedroll.core.files.user_files import write_file
from bedroll.core.storage.portraits import portrait_key

FOLDER = "pictures"


def _rows(connection: sqlite3.Connection, where: str) -> list[tuple[str, str]]:
    """The keys of pictures and of their small copies. An older format has no such table."""
    if not connection.execute("PRAGMA table_info(large_pictures)").fetchall():
        return []
    return connection.execute(f"SELECT key, small FROM large_pictures WHERE {where}").fetchall()


def lacking(connection: sqlite3.Connection) -> list[tuple[str, str]]:
    """The keys of the pictures that this backup or library is without, and of their copies."""
    return _rows(connection, "NOT length(data) OR small NOT IN (SELECT key FROM portraits)")


def _read(folder: Path, key: str) -> bytes | None:
    """None if it is missing or damaged."""
    with suppress(OSError):
        if key.isalnum() and portrait_key(data := (folder / key).read_bytes()) == key:
            return data
    return None


def move_out(copy: sqlite3.Connection, folder: Path) -> None:
    """For a draft of a backup."""
    if not (rows := _rows(copy, "length(data)")):
        return
    folder.mkdir(exist_ok=True)
    copy.execute("PRAGMA journal_mode = OFF")
    copy.execute("PRAGMA secure_delete = OFF")
    copy.execute("BEGIN")
    for key, small in rows:
        if _share(copy, "large_pictures", key, folder):
            copy.execute("UPDATE large_pictures SET data = x'' WHERE key = ?", (key,))
        if _share(copy, "portraits", small, folder):
            copy.execute("DELETE FROM portraits WHERE key = ?", (small,))
    copy.execute("COMMIT")
    copy.execute("VACUUM")


def _share(copy: sqlite3.Connection, table: str, key: str, folder: Path) -> bool:
    """Whether it is in the folder now. A damaged one stays out, and so spares a sound one there."""
    row = copy.execute(f"SELECT CAST(data AS BLOB) FROM {table} WHERE key = ?", (key,)).fetchone()
    if not row or portrait_key(row[0]) != key:
        return False
    if _read(folder, key) is None:
        write_file(folder / key, row[0])
    return True


def put_back(copy: sqlite3.Connection, folders: Sequence[Path]) -> None:
    """Make a copy of a backup whole, with what is in any of these folders."""

    def found(key: str) -> bytes | None:
        return next(filter(None, (_read(folder, key) for folder in folders)), None)

    copy.execute("BEGIN")
    for key, small in tracked(lacking(copy), "Gathering the pictures"):
        if data := found(key):
            copy.execute("UPDATE large_pictures SET data = ? WHERE key = ?", (data, key))
        if data := found(small):
            copy.execute("INSERT OR REPLACE INTO portraits VALUES (?, ?)", (small, data))
    copy.execute("COMMIT")


def delete_all_but(folder: Path, keys: Collection[str]) -> None:
    for path in folder.glob("[0-9a-f]" * 32):
        if path.name not in keys:
            with suppress(OSError):
                path.unlink()
