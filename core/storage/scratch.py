"""Half-made copies of a library. One that a crash leaves is deleted at the next chance."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bedroll.core.files.home import BACKUPS_FOLDER
from bedroll.core.files.user_files import draft_beside

_ENDINGS = ("", "-wal", "-shm", "-journal", "-lock")
_OLD = 3600
"""Seconds after which a draft that has no lock is taken to be left over."""


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """As `draft_beside`, with a lock that the system lets go of if this process is killed."""
    with draft_beside(path) as draft:
        try:
            with _locked(draft):
                yield draft
        finally:
            _delete(draft)


@contextmanager
def _locked(draft: Path) -> Iterator[None]:
    """SQLite's lock on an empty file, which is the same on every system and takes no space."""
    lock = sqlite3.connect(f"{draft}-lock", timeout=0, check_same_thread=False)
    with closing(lock):
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _delete(draft: Path) -> None:
    for ending in _ENDINGS:
        with suppress(OSError):
            Path(f"{draft}{ending}").unlink()


def delete_left_over(folder: Path) -> None:
    """`folder` is the library's."""
    for place in (folder, folder / BACKUPS_FOLDER):
        with suppress(OSError):
            for draft in list(place.glob(".bedroll-*.part")):
                if _is_left_over(draft):
                    _delete(draft)


def _is_left_over(draft: Path) -> bool:
    with suppress(OSError, sqlite3.Error):
        if not Path(f"{draft}-lock").exists():
            return time.time() - draft.stat().st_mtime > _OLD
        with _locked(draft):
            return True
    return False
