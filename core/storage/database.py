"""The connection to the library file: opening, transactions, and SQLite's errors in plain words."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator, Sized
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from bedroll.core.base.errors import Refused
from bedroll.core.files.home import BACKUPS_FOLDER
from bedroll.core.files.user_files import draft_beside, reason, sync_folder
from bedroll.core.storage.errors import Damaged, DiskFull, Unavailable
from bedroll.core.storage.schema import APPLICATION_ID, FORMAT, STATEMENTS

if TYPE_CHECKING:
    from bedroll.core.base.record import Record

PATIENCE = 4.0
"""Seconds to wait for another process to finish writing."""

MAX_LOG = 4_000_000
"""Bytes in the write-ahead log, past which it is copied into the library."""

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "another program has the library locked. Close it and try again",
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "the library or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the library or its folder is read-only or off limits",
    sqlite3.SQLITE_PERM: "the library or its folder is read-only or off limits",
    sqlite3.SQLITE_IOERR: "the disk is full, unplugged or failing",
}


def uri_of(path: PurePath) -> str:
    """For an absolute path. SQLite refuses the host that `as_uri` makes of a network share."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{uri_of(path.absolute())}?{options}"
    connection = sqlite3.connect(uri, uri=True, timeout=PATIENCE, isolation_level=None)
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, plain fsync stops at the disk's cache.
    connection.execute("PRAGMA wal_autocheckpoint = 0")  # See `Database.checkpoint`.
    return connection


def explained(error: sqlite3.Error, path: Path, failure: str) -> Exception:
    """The refusal that tells a user of `error`, or `error` itself if the fault is Bedroll's."""
    code = getattr(error, "sqlite_errorcode", None)
    if code is not None and (trouble := _TROUBLES.get(code & 0xFF)):
        is_full = code & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        return (DiskFull if is_full else Unavailable)(f"{failure}: {trouble}. ({path})")
    if code is None:  # Python's own complaint, which for a read means text that is not UTF-8.
        is_damage = isinstance(error, sqlite3.OperationalError)
    else:
        is_damage = code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return damaged(path) if is_damage else error


@contextmanager
def explaining(path: Path, failure: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise explained(error, path, failure) from error
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        kind = DiskFull if is_full else Unavailable
        raise kind(f"{failure}: {reason(error)}. ({path})") from error


def damaged(path: Path) -> Damaged:
    return Damaged(f"{path} is damaged. It has been left as it is.")


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """A library's format. Refuses any other file, and a library from a newer Bedroll."""
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if owner != APPLICATION_ID or found < 1:
        raise damaged(path)
    if found > FORMAT:
        raise Refused(
            f"{path} is from a newer Bedroll (format {found}; this one reads up to "
            f"{FORMAT}). Update Bedroll to open it. It has been left as it is."
        )
    return int(found)


class Database:
    def __init__(self, path: Path, upgrade: "Callable[[Database], None]") -> None:
        """`upgrade` is called for a library of an older format."""
        self.path, self._upgrade = path, upgrade
        self.origin = os.urandom(5).hex()
        """Starts the lineage mark of each change made through this connection."""
        self.last_marks: dict[str, tuple[int, str]] = {}
        """By id, the position and the mark that this connection last gave a record."""
        self.parsed: dict[str, tuple[bytes, Record]] = {}
        """By id, the JSON that was last read or written, with its record."""
        self.sound_versions: set[int] = set()
        """Those that this connection has written, since any other last wrote."""
        self._others_writes = None
        self._log = Path(f"{path}-wal")
        with explaining(self.path, "Can't open the library"):
            if not path.exists():
                if any((path.parent / BACKUPS_FOLDER).glob("*.sqlite")):
                    raise Damaged(f"{path} is missing, though its backups are there.")
                create(path)
            self._open()

    def _open(self) -> None:
        stat = self.path.stat()
        if stat.st_size == 0:  # SQLite would take it for a new database, and delete its log.
            raise damaged(self.path)
        self._file = stat
        self.is_disk_full = False
        """Whether that is why it is read-only."""
        try:
            with explaining(self.path, "Can't open the library"):
                self._connect(read_only=not self._may_write())
        except DiskFull:
            self.is_disk_full = True
            self._connect(read_only=True)

    def _connect(self, *, read_only: bool) -> None:
        self.read_only = read_only
        has_log = self._log.exists() and self._log.stat().st_size > 0
        if self.is_disk_full and has_log:
            # Reading a log takes an index on the disk, except for a connection that is alone.
            self.connection = connect(self.path)
            self.connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            self.move_to_memory()
        elif read_only:
            # With no log to read, SQLite would have to make one unless told that nothing changes.
            is_shared = self._log.exists() and not self.is_disk_full
            self.connection = connect(self.path, "mode=ro" if is_shared else "immutable=1")
        else:
            self.connection = connect(self.path)
        try:
            found = format_of(self.connection, self.path)
            self.connection.execute("PRAGMA synchronous = FULL")
            self.connection.execute(f"PRAGMA journal_size_limit = {MAX_LOG}")
            if found < FORMAT:
                self._upgrade(self)
            self.connection.execute(f"PRAGMA query_only = {self.read_only}")
        except BaseException:
            self.connection.close()
            raise

    def _reopen(self) -> None:
        """If that fails, the connection that it had still serves."""
        before = dict(vars(self))
        try:
            self._open()
        except BaseException:
            vars(self).update(before)
            raise
        before["connection"].close()
        self.sound_versions = set()

    def follow_replacement(self) -> bool:
        """Open the new file, if another process has restored a backup in place of a damaged one."""
        try:
            stat = self.path.stat()
        except OSError:
            return False
        # A read-only connection may have been told that its file never changes.
        is_stale = self.read_only and stat.st_mtime_ns != self._file.st_mtime_ns
        if is_replaced := is_stale or not os.path.samestat(stat, self._file):
            with explaining(self.path, "Can't open the library"):
                self._reopen()
        return is_replaced

    def move_to_memory(self) -> None:
        """Work on a copy from here on, and leave the file alone."""
        copy = sqlite3.connect(":memory:", isolation_level=None)
        with closing(self.connection):
            self.connection.backup(copy)
        self.connection = copy

    def _may_write(self) -> bool:
        return all(os.access(path, os.W_OK) for path in (self.path, self.path.parent))

    def run(self, sql: str, *values: Any) -> list[Any]:
        """Run one statement and give all of its rows."""
        try:
            return self.connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            failure = "Not saved" if self.connection.in_transaction else "Can't read the library"
            raise explained(error, self.path, failure) from error

    def row(self, sql: str, *values: Any) -> Any:
        """The first row, or None."""
        rows = self.run(sql, *values)
        return rows[0] if rows else None

    def insert(self, table: str, **values: Any) -> int:
        """Add a row inside a transaction, and give its number."""
        sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({slots(values)})"
        return self.connection.execute(sql, tuple(values.values())).lastrowid or 0

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One durable transaction, or a part of the one that is under way."""
        if self.connection.in_transaction:
            yield
            return
        with explaining(self.path, "Not saved"):
            if not self.follow_replacement() and self.read_only and self._may_write():
                self._reopen()
            if self.is_disk_full:
                raise OSError(errno.ENOSPC, "")
            with self.transaction():
                yield
        with suppress(OSError, sqlite3.Error):  # The step is saved, and the next one tries again.
            if self._log.stat().st_size > MAX_LOG:
                self.checkpoint()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.connection.execute("BEGIN IMMEDIATE")
        try:
            if (writes := self.row("PRAGMA data_version")) != self._others_writes:
                self._others_writes, self.sound_versions = writes, set()
            yield
            self.connection.execute("COMMIT")
        finally:
            self.connection.rollback()

    def checkpoint(self) -> None:
        """Copy the log into the library, while a second connection keeps all writers out.

        Before 3.51.3, SQLite can lose a commit that another process makes during a checkpoint
        (its "WAL-reset bug"), so it is never left to start one by itself.
        """
        with closing(connect(self.path)) as guard:
            guard.execute("PRAGMA busy_timeout = 0")
            guard.execute("BEGIN IMMEDIATE")
            self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def close(self) -> None:
        self.connection.close()


def needs_upgrade(path: Path) -> bool:
    """Whether opening the library would convert its file. Any fault is left for the opening."""
    with suppress(sqlite3.Error, Refused):
        if os.access(path, os.W_OK) and path.stat().st_size:
            with closing(connect(path)) as connection:
                return format_of(connection, path) < FORMAT
    return False


def slots(values: Sized) -> str:
    """`?, ?, ?`, one for each value."""
    return ", ".join("?" * len(values))


def create(path: Path) -> None:
    """Build a library under another name, so that a file of this name is never half made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_beside(path) as draft:
        with closing(connect(draft, "mode=rwc")) as connection:
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute("BEGIN")
            for statement in (*STATEMENTS, f"PRAGMA user_version = {FORMAT}", "COMMIT"):
                connection.execute(statement)
            connection.execute("PRAGMA journal_mode = WAL")
        try:
            os.link(draft, path)  # Unlike a rename, this spares one that another process just made.
        except OSError:
            if not path.exists():
                draft.rename(path)
    sync_folder(path.parent)
