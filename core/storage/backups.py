"""Copies of the library file: making them, thinning them out and going back to one.

Everything here opens a connection of its own, so it can run on any thread.
"""

import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import counted, list_first_few
from bedroll.core.files.home import BACKUPS_FOLDER, LIBRARY_FILE
from bedroll.core.files.user_files import MEGABYTE, check_folder, sync_folder
from bedroll.core.storage import pack_files, shared_pictures, version_vectors
from bedroll.core.storage.database import Database, connect, create, damaged, explaining, format_of
from bedroll.core.storage.errors import Damaged, Unreadable
from bedroll.core.storage.scratch import scratch_beside
from bedroll.core.storage.soundness import damaged_records, pages_are_sound
from bedroll.core.storage.upgrade import upgrade

if TYPE_CHECKING:
    from bedroll.core.storage.library import Library

Opened: TypeAlias = "Library | None"
"""This process's own library, which must let go of a file that is replaced."""

Reason = Literal["automatic", "partial", "manual", "before-upgrade", "before-restore", "damaged"]
"""A partial backup is an automatic one that holds a damaged record."""

HOUR = 3600
SMALL = 25 * MEGABYTE
"""A library under this size is copied too quickly to notice."""

KEEP = {"%Y-%m-%d %H:%M:%S.%f": 5, "%Y-%m-%d": 7, "%G-%V": 4, "%Y-%m": 6}
"""Automatic backups to keep: the last five, and the last of so many days, weeks and months."""

_STAMP = "%Y-%m-%d_%H-%M-%S.%f"
_NAME = re.compile(r"([\d_.-]+)_(automatic|partial|manual|before-upgrade|before-restore)\.sqlite")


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
    """Copy the library and its pack files, even in use. One with damaged pages is refused.

    Only a manual backup holds its large pictures. The others share them.
    If only some records are damaged, the copy is kept for the sake of the others. That is then
    raised as `Unreadable`, unless it would stop an upgrade or a restore.
    """
    library = folder / LIBRARY_FILE
    with explaining(library, "No backup was made"):
        (folder / BACKUPS_FOLDER).mkdir(exist_ok=True)
        with _sound_copy(library, _new_name(folder, reason), "DELETE") as draft:
            with closing(connect(draft)) as copy:
                names = damaged_records(copy)
                pack_files.put_into(copy, folder)
                if reason != "manual":
                    shared_pictures.move_out(copy, _pictures_of(folder))
            reason = "partial" if names and reason == "automatic" else reason
            made = _new_name(folder, reason)
            _rename(draft, made)
    if reason in ("automatic", "partial"):
        _thin_out(folder, reason, made)
        _thin_out_pictures(folder)
    if names and reason in ("manual", "partial"):
        raise Unreadable(
            f"The saved data of {list_first_few(names)} is damaged, "
            "so the new backup is partial, and the "
            "sound ones are kept. Go back to an earlier point in the history, or restore a backup."
        )
    return made


def back_up_before_upgrade(folder: Path) -> None:
    """An upgrade that failed has left the library as its backup has it, so a retry makes none."""
    earlier = (one.path for one in backups(folder) if one.reason == "before-upgrade")
    newest = next(earlier, None)
    if not (newest and _is_backed_up(folder, newest)):
        back_up(folder, "before-upgrade")


def _is_backed_up(folder: Path, backup: Path) -> bool:
    with suppress(sqlite3.Error, Refused, OSError), _reading(backup) as copy:
        if pack_files.carried(copy) != pack_files.contents(folder):
            return False
    position = _position(folder / LIBRARY_FILE)
    return position is not None and position == _position(backup)


def _rename(draft: Path, path: Path) -> None:
    draft.rename(path)
    sync_folder(path.parent)


def back_up_if_due(folder: Path, *, closing_up: bool = False) -> Path | None:
    """Back up a changed library once an hour, and a small one whenever Bedroll is `closing_up`."""
    library = folder / LIBRARY_FILE
    newest = next(iter(backups(folder)), None)
    with explaining(library, "No backup was made"):
        recent = newest and 0 <= time.time() - newest.made.timestamp() < HOUR
        if recent and (not closing_up or library.stat().st_size > SMALL):
            return None
        if newest and _is_backed_up(folder, newest.path):
            return None
        position = _position(library)
        if position and position.last_step is None and not (newest or pack_files.contents(folder)):
            return None
    return back_up(folder, "automatic")


class _Position(NamedTuple):
    """Any change to a library moves one of these."""

    format: int
    last_step: int | None
    at: float | None
    """Of the last step. After a restore, its number is used a second time."""
    undone: int


def _position(path: Path) -> _Position | None:
    with suppress(sqlite3.Error, Refused, OSError), _reading(path) as connection:
        last = connection.execute("SELECT max(id), at FROM steps").fetchone()
        (undone,) = connection.execute("SELECT count(*) FROM steps WHERE undone = 1").fetchone()
        return _Position(format_of(connection, path), last[0], last[1], undone)
    return None


def _thin_out(folder: Path, reason: Reason, made: Path) -> None:
    """A backup only pushes out others of its own reason, so a partial one spares the sound ones.

    A file that another program holds open is left for next time.
    """
    alike = [backup for backup in backups(folder) if backup.reason == reason]
    kept = {made}  # Even if the clock has gone back.
    for period, count in KEEP.items():
        last = {backup.made.strftime(period): backup.path for backup in reversed(alike)}
        kept.update(list(last.values())[-count:])
    for backup in alike:
        if backup.path not in kept:
            with suppress(OSError):
                backup.path.unlink()


def _pictures_of(folder: Path) -> Path:
    return folder / BACKUPS_FOLDER / shared_pictures.FOLDER


def _thin_out_pictures(folder: Path) -> None:
    """All stay while any backup can't be read."""
    if not _pictures_of(folder).is_dir():
        return
    needed: set[str] = set()
    with suppress(sqlite3.Error, Refused, OSError):
        for backup in backups(folder):
            with _reading(backup.path) as connection:
                needed.update(*shared_pictures.lacking(connection))
        shared_pictures.delete_all_but(_pictures_of(folder), needed)


def _put_pictures_back(draft: Path, folder: Path, backup: Path) -> int:
    """Gives how many were not found."""
    with closing(connect(draft)) as copy:
        places = backup.with_name(shared_pictures.FOLDER), _pictures_of(folder)
        shared_pictures.put_back(copy, places)
        return len(shared_pictures.lacking(copy))


def save_copy(folder: Path, path: Path) -> None:
    """The library as it is now, with its pictures and pack files, as one file to keep elsewhere."""
    check_folder(path)
    library = folder / LIBRARY_FILE
    with explaining(path, "No copy was saved"), _sound_copy(library, path, "DELETE") as draft:
        with closing(connect(draft)) as copy:
            pack_files.put_into(copy, folder)
        draft.replace(path)
        sync_folder(path.parent)


def missing_pictures(folder: Path) -> str:
    """What to tell after a restore, if the backup had been parted from its pictures."""
    count = 0
    with suppress(sqlite3.Error, Refused, OSError), _reading(folder / LIBRARY_FILE) as connection:
        count = len(shared_pictures.lacking(connection))
    if not count:
        return ""
    return (
        f"It lacks {counted(count, 'picture')}. Put the “{shared_pictures.FOLDER}” folder that "
        "was beside the backup beside it again, and restore it once more."
    )


def characters_in(backup: Path) -> int | None:
    """None if the backup can't be read."""
    with suppress(sqlite3.Error, Refused, OSError), _reading(backup) as connection:
        sql = "SELECT count(*) FROM records WHERE kind = 'character' AND binned = 0"
        return int(connection.execute(sql).fetchone()[0])
    return None


def latest_sound(folder: Path) -> Path:
    """The newest backup in which every page and every record can be read."""
    for backup in backups(folder):
        with suppress(sqlite3.Error, Refused, OSError), _reading(backup.path) as connection:
            if pages_are_sound(connection) and not damaged_records(connection):
                return backup.path
    raise Refused(f"There is no sound backup in {folder / BACKUPS_FOLDER}.")


def restore(folder: Path, backup: Path, opened: Opened = None) -> Path | None:
    """Make `backup` the library. Gives where the file that it replaces is kept, if any."""
    return begin_restore(folder, backup)(opened)


def begin_restore(folder: Path, backup: Path) -> Callable[[Opened], Path | None]:
    """The long part of `restore`, for any thread. It gives the rest, for the library's own."""
    library = folder / LIBRARY_FILE
    if not backup.is_file():
        raise Refused(f"Can't restore {backup}: there is no such file.")
    if characters_in(backup) is None:
        raise Refused(f"{backup} is damaged, is from a newer Bedroll, or is not a backup.")
    with explaining(backup, "Nothing was restored"), ExitStack() as drafting:
        folder.mkdir(parents=True, exist_ok=True)
        draft = drafting.enter_context(_sound_copy(backup, library, "WAL"))
        # An open window must never meet an older format.
        with closing(Database(draft, upgrade)) as upgraded, upgraded.transaction():
            version_vectors.keep_forks(upgraded)
        kept = None
        with suppress(Damaged):
            kept = back_up(folder, "before-restore")
        _put_pictures_back(draft, folder, backup)
        with closing(connect(draft)) as copy:
            pack_files.take_out(copy, folder)
        if kept is None:
            return partial(_swap_in, draft, drafting.pop_all())
        # Writing through SQLite, unlike swapping files, is safe for another process.
        with closing(connect(draft)) as source, closing(connect(library)) as target:
            source.backup(target, progress=_stop_if_locked)
    # Or the window would wait for it as it closes the library.
    with suppress(sqlite3.Error, Refused), closing(Database(library, upgrade)) as restored:
        restored.checkpoint()

    def reopen(opened: Opened) -> Path | None:
        with _let_go(opened):
            return kept

    return reopen


def _swap_in(draft: Path, drafting: ExitStack, opened: Opened) -> Path | None:
    with explaining(draft.parent, "Nothing was restored"), drafting, _let_go(opened):
        aside = _set_aside(draft.parent)
        _rename(draft, draft.with_name(LIBRARY_FILE))
    return aside


def start_again(folder: Path, opened: Opened = None) -> Path | None:
    """Put an empty library in place of a damaged one. Gives where that one is kept."""
    with explaining(folder / LIBRARY_FILE, "Can't start a new library"), _let_go(opened):
        aside = _set_aside(folder)
        create(folder / LIBRARY_FILE)
    return aside


@contextmanager
def _let_go(library: Opened) -> Iterator[None]:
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
    """Its time is one that no other backup has, however coarse the clock."""
    when, place = datetime.now(), folder / BACKUPS_FOLDER
    while any(place.glob(f"{when:{_STAMP}}_*")):
        when += timedelta(microseconds=1)
    return place / f"{when:{_STAMP}}_{reason}.sqlite"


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
    with scratch_beside(beside) as draft:
        with _reading(path) as source, closing(connect(draft, "mode=rwc")) as copy:
            source.backup(copy, progress=_stop_if_locked)
            copy.execute(f"PRAGMA journal_mode = {journal_mode}")
            if not pages_are_sound(copy):
                raise damaged(path)
        yield draft


def _stop_if_locked(status: int, _remaining: int, _total: int) -> None:
    """Left alone, Python's `backup` waits on a lock for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise error
