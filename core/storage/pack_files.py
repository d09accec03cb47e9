"""The files in the packs folder: which of them players may browse, and taking them in a backup."""

import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from bedroll.core.files.home import PACKS_FOLDER
from bedroll.core.files.user_files import MEGABYTE, write_file
from bedroll.core.storage.database import Database

MAX_BYTES = MEGABYTE
"""In one pack file."""

_CARRIED = "SELECT name, data FROM carried_pack_files ORDER BY name"
"""Only a backup has this table."""


def paths(home: Path) -> list[Path]:
    """Every file that may be a pack. `home` is the library's folder."""
    try:
        found = sorted((home / PACKS_FOLDER).iterdir())
    except FileNotFoundError:
        return []
    return [one for one in found if _may_be_pack(one.name)]


def paths_if_readable(home: Path) -> list[Path]:
    with suppress(OSError):
        return paths(home)
    return []


def _may_be_pack(name: str) -> bool:
    return name.lower().endswith((".toml", ".txt")) and not name.startswith(".")


def _key(path: Path) -> str:
    """A file's name need not be text."""
    return path.name.encode(errors="replace").decode()


def is_shown(database: Database, path: Path) -> bool:
    return bool(database.row("SELECT 1 FROM shown_pack_files WHERE name = ?", _key(path)))


def show(database: Database, path: Path, shown: bool) -> None:
    sql = "REPLACE INTO shown_pack_files VALUES (?)"
    with database.writing():
        database.run(sql if shown else "DELETE FROM shown_pack_files WHERE name = ?", _key(path))


def contents(home: Path) -> list[tuple[str, bytes]]:
    """By name. A file that can't be read, or is too large to be a pack, is not in use either."""
    found = {}
    for path in paths_if_readable(home):
        with suppress(OSError):
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                found[_key(path)] = path.read_bytes()
    return sorted(found.items())


def carried(backup: sqlite3.Connection) -> list[tuple[str, bytes]]:
    has_any = backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'carried_pack_files'")
    return backup.execute(_CARRIED).fetchall() if has_any.fetchall() else []


def put_into(backup: sqlite3.Connection, home: Path) -> None:
    if files := contents(home):
        backup.execute("BEGIN")
        backup.execute("DROP TABLE IF EXISTS carried_pack_files")
        backup.execute("CREATE TABLE carried_pack_files (name TEXT NOT NULL, data BLOB NOT NULL)")
        backup.executemany("INSERT INTO carried_pack_files VALUES (?, ?)", files)
        backup.execute("COMMIT")


def take_out(backup: sqlite3.Connection, home: Path) -> None:
    """Put a backup's files in the packs folder, and overwrite none that is there.

    Where the folder has another text under one name, that stays in use, and the backup's is put
    beside it with `.restored` at its end.
    """
    folder = home / PACKS_FOLDER
    for name, data in carried(backup):
        if _may_be_pack(name) and Path(name).name == name:
            folder.mkdir(exist_ok=True)
            names = (f"{name}.{number}.restored" if number else name for number in count())
            places = (folder / one for one in names)
            place = next(one for one in places if not one.exists() or one.read_bytes() == data)
            if not place.exists():
                write_file(place, data)
    backup.execute("DROP TABLE IF EXISTS carried_pack_files")
