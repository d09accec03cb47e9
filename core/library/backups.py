"""Copies of the library file: making them, thinning them out and going back to one.

Everything here opens a connection of its own, so it can run on any thread.
"""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from bedroll.core.errors import Refused
from bedroll.core.library.database import connect, create, damaged, explaining, format_of
from bedroll.core.library.errors import Damaged
from bedroll.core.library.files import MEGABYTE, draft_beside
from bedroll.core.library.home import BACKUPS_FOLDER, LIBRARY_FILE
from bedroll.core.library.store import Library

Reason = Literal["automatic", "manual", "before-upgrade", "before-restore", "damaged"]

HOUR = 3600
SMALL = 25 * MEGABYTE
"""A library under this size is copied too quickly to notice."""

KEEP = {"%Y-%m-%d %H:%M:%S.%f": 5, "%Y-%m-%d": 7, "%G-%V": 4, "%Y-%m": 6}
"""Automatic backups to keep: the last five, and the last of so many days, weeks and months."""

_STAMP = "%Y-%m-%d_%H-%M-%S.%f"
_NAME = re.compile(r"([\d_.-]+)_(automatic|manual|before-upgrade|before-restore)\.sqlite")


class Backup(NamedTuple):
    path: Path
    made: datetime
    reason: str


def backups(folder: Path) -> list[Backup]:
    """Newest first. `folder` is the library's."""
    found = []
    for path in (folder / BACKUPS_FOLDER).glob("*.sqlite"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(path, datetime.strptime(name[1], _STAMP), name[2]))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def back_up(folder: Path, reason: Reason = "manual") -> Path:
    """Copy the library, even while it is in use. A damaged one is refused."""
    library, target = folder / LIBRARY_FILE, _new_name(folder, reason)
    with explaining(library, "No backup was made"):
        target.parent.mkdir(exist_ok=True)
        with _sound_copy(library, target, "DELETE") as draft:
            draft.rename(target)
    return target


def back_up_if_due(folder: Path, *, closing_up: bool = False) -> Path | None:
    """Back up a changed library once an hour, and a small one whenever Bedroll is `closing_up`."""
    library = folder / LIBRARY_FILE
    newest = next(iter(backups(folder)), None)
    with explaining(library, "No backup was made"):
        recent = newest and 0 <= time.time() - newest.made.timestamp() < HOUR
        if recent and (not closing_up or library.stat().st_size > SMALL):
            return None
        position = _position(library)
        if position and position == (_position(newest.path) if newest else (None, 0)):
            return None
        made = back_up(folder, "automatic")
        _thin_out(folder, made)
    return made


def _position(path: Path) -> tuple[int | None, int] | None:
    """The last step and the count of undone ones. Any change to a library moves one of them."""
    with suppress(sqlite3.Error, Refused, OSError), _reading(path) as connection:
        sql = "SELECT (SELECT max(id) FROM steps), count(*) FROM steps WHERE undone = 1"
        last, undone = connection.execute(sql).fetchone()
        return last, undone
    return None


def _thin_out(folder: Path, made: Path) -> None:
    automatic = [backup for backup in backups(folder) if backup.reason == "automatic"]
    kept = {made}  # Even if the clock has gone back.
    for period, count in KEEP.items():
        last = {backup.made.strftime(period): backup.path for backup in reversed(automatic)}
        kept.update(list(last.values())[-count:])
    for backup in automatic:
        if backup.path not in kept:
            backup.path.unlink(missing_ok=True)
    for draft in (folder / BACKUPS_FOLDER).glob(".bedroll-*"):  # Left by a crash.
        if time.time() - draft.stat().st_mtime > HOUR:
            draft.unlink(missing_ok=True)


def characters_in(backup: Path) -> int | None:
    """None if the backup can't be read."""
    with suppress(sqlite3.Error, Refused, OSError), _reading(backup) as connection:
        sql = "SELECT count(*) FROM records WHERE kind = 'character' AND binned = 0"
        return int(connection.execute(sql).fetchone()[0])
    return None


def latest_sound(folder: Path) -> Path:
    """The newest backup that passes SQLite's check of every page."""
    for backup in backups(folder):
        with suppress(sqlite3.Error, Refused, OSError), _reading(backup.path) as connection:
            if _is_sound(connection):
                return backup.path
    raise Refused(f"There is no sound backup in {folder / BACKUPS_FOLDER}.")


def _is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def restore(folder: Path, backup: Path, opened: Library | None = None) -> Path | None:
    """Make `backup` the library. Gives where the file that it replaces is kept, if there was one.

    `opened` is this process's own `Library`, if it has one.
    """
    library = folder / LIBRARY_FILE
    if not backup.is_file():
        raise Refused(f"Can't restore {backup}: there is no such file.")
    if characters_in(backup) is None:
        raise Refused(f"{backup} is damaged, is from a newer Bedroll, or is not a backup.")
    with explaining(backup, "Nothing was restored"):
        folder.mkdir(parents=True, exist_ok=True)
        with _sound_copy(backup, library, "WAL") as draft:
            try:
                kept = back_up(folder, "before-restore")
            except Damaged:
                with _let_go(opened):
                    aside = _set_aside(folder)
                    draft.rename(library)
                return aside
            # Writing through SQLite, unlike swapping files, is safe for another process.
            with closing(connect(draft)) as source, closing(connect(library)) as target:
                source.backup(target, progress=_stop_if_locked)
            with _let_go(opened):  # Opening it again upgrades a backup of an older format.
                return kept


def start_again(folder: Path, opened: Library | None = None) -> Path | None:
    """Put an empty library in place of a damaged one. Gives where that one is kept."""
    with explaining(folder / LIBRARY_FILE, "Can't start a new library"), _let_go(opened):
        aside = _set_aside(folder)
        create(folder / LIBRARY_FILE)
    return aside


@contextmanager
def _let_go(library: Library | None) -> Iterator[None]:
    if library:
        library.close()
    try:
        yield
    finally:
        if library:
            library.reopen()


def _set_aside(folder: Path) -> Path | None:
    aside = _new_name(folder, "damaged")
    aside.parent.mkdir(exist_ok=True)
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            (folder / f"{LIBRARY_FILE}{ending}").rename(f"{aside}{ending}")
    return aside if aside.exists() else None


def _new_name(folder: Path, reason: Reason) -> Path:
    return folder / BACKUPS_FOLDER / f"{datetime.now():{_STAMP}}_{reason}.sqlite"


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.exists() or not path.stat().st_size:
        raise damaged(path)
    with closing(connect(path, "mode=ro")) as connection:
        format_of(connection, path)
        yield connection


@contextmanager
def _sound_copy(path: Path, beside: Path, journal_mode: str) -> Iterator[Path]:
    """A checked copy, safely on disk. It is deleted unless the caller renames it."""
    with draft_beside(beside) as draft:
        with _reading(path) as source, closing(connect(draft, "mode=rwc")) as copy:
            source.backup(copy, progress=_stop_if_locked)
            copy.execute(f"PRAGMA journal_mode = {journal_mode}")
            if not _is_sound(copy):
                raise damaged(path)
        yield draft


def _stop_if_locked(status: int, _remaining: int, _total: int) -> None:
    """Left alone, Python's `backup` waits on a lock for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise error
