"""The library, as the rest of Bedroll sees it. Listing it loads no models."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from math import inf, nextafter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self, Unpack

from bedroll.core.base.names import natural_key
from bedroll.core.base.text import normalize_for_search
from bedroll.core.files.home import LIBRARY_FILE, home
from bedroll.core.storage import journal, pack_files, portraits, scratch, search, switches, versions
from bedroll.core.storage.database import Database
from bedroll.core.storage.journal import Line, LineFilter
from bedroll.core.storage.listing import ANY, LISTED, Listed, ListFilter, select
from bedroll.core.storage.past_steps import Done, PastStep, next_step, next_time

if TYPE_CHECKING:
    from bedroll.core.base.record import Record, Step
    from bedroll.core.storage.steps import ImportedHistory, Role

__all__ = ["ANY", "Done", "Found", "Library", "Line", "Listed"]


class Found(NamedTuple):
    records: list[Listed]
    lines: list[Line]


def _back_up_and_upgrade(database: Database) -> None:
    from bedroll.core.storage.backups import back_up_before_upgrade
    from bedroll.core.storage.upgrade import upgrade

    if not database.read_only:
        back_up_before_upgrade(database.path.parent)
    upgrade(database, pack_files.paths_if_readable(database.path.parent))


class Library:
    """Use it from the thread that opened it. Every failure is a `Refused`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home()
        self._unsaved: Mapping[str, Record] = {}
        scratch.delete_left_over(self.folder)
        self.reopen()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def reopen(self) -> None:
        """After `close`, and whatever was then done to the file."""
        self.database = Database(self.folder / LIBRARY_FILE, _back_up_and_upgrade)
        self._last_edit: object = None
        self._seen = self.database.row("PRAGMA data_version")

    def get(self, id: str) -> "Record":
        """The record as it is now, in the bin or not. It is parsed only when it has changed."""
        if id in self._unsaved:
            return self._unsaved[id]
        return versions.get(self.database, id)

    @contextmanager
    def with_unsaved(self, records: "Mapping[str, Record]") -> Iterator[None]:
        """Meanwhile `get` gives these in place of the stored ones. For reading only."""
        self._unsaved = records
        try:
            yield
        finally:
            self._unsaved = {}

    def entry(self, id: str, *, binned: bool = False) -> Listed | None:
        """None if the record is absent or in the bin; with `binned`, unless it is in the bin."""
        sql = f"SELECT {LISTED} FROM records WHERE id = ? AND binned = ?"
        row = self.database.row(sql, id, binned)
        return row and Listed.from_row(row)

    def listed(
        self,
        kind: str | None,
        *,
        limit: int | None = None,
        latest: bool = False,
        **which: Unpack[ListFilter],
    ) -> list[Listed]:
        """Records of a kind, or of all, by name; `latest` puts the newest session first."""
        order = "began DESC, key DESC, id DESC" if latest else "key, id"
        rest = f"ORDER BY {order} LIMIT {-1 if limit is None else limit:d}"
        return list(map(Listed.from_row, select(self.database, LISTED, kind, which, rest)))

    def count(self, kind: str | None, **which: Unpack[ListFilter]) -> int:
        return int(select(self.database, "count(*)", kind, which)[0][0])

    def named(self, kind: str, name: str, *, binned: bool = False) -> list[Listed]:
        """The records that have this name, whatever its letter case and accents."""
        sql = f"SELECT {LISTED} FROM records WHERE kind = ? AND binned = ? AND key = ? ORDER BY id"
        entries = map(Listed.from_row, self.database.run(sql, kind, binned, natural_key(name)))
        return [
            entry
            for entry in entries
            if normalize_for_search(entry.name) == normalize_for_search(name)
        ]

    def commit(
        self,
        job: "Callable[[], Step]",
        arrivals: "ImportedHistory | None" = None,
        actor: str = "",
        *,
        role: "Role" = "",
    ) -> Done | None:
        """Save the step that `job` gives, for good. None if it changes nothing.

        The job runs inside the transaction, so what it reads can't change under it.
        `actor` says who takes the step, and is empty for whoever is at this computer.
        """
        from bedroll.core.storage import steps  # Launch and `list` need none of it.

        with self.database.writing():
            step = job()
            ids = tuple(change.state.id for change in step.changes)
            continues = step.continues and self._last_edit == self._edit_of(ids, actor)
            replaced = steps.erase_last(self.database) if continues else None
            done = steps.write(self.database, step, arrivals, actor, role)
            for id, names in step.used_switches:
                switches.clear(self.database, id, names)
            only_edits = not step.binned and all(one.kind == "edit" for one in step.changes)
            edit = self._edit_of(done.ids, actor) if done and only_edits else None
        if done:
            self._last_edit = edit
        return done or replaced

    def _edit_of(self, ids: tuple[str, ...], actor: str) -> object:
        """Equal for as long as one actor edits the same records, and no other step is taken."""
        return self.next_undo(), ids, actor

    def end_typing(self) -> None:
        """Keep the last step as it is, even if the next one continues it."""
        self._last_edit = None

    def now(self) -> float:
        """A Unix time that is after every step so far, and not after the next."""
        return next_time(self.database)

    def undo(self) -> Done | None:
        """Whoever took the newest step. For what a user's Undo does, see `core/table/undo.py`."""
        self.end_typing()
        return self._undo_or_redo(undo=True)

    def redo(self) -> Done | None:
        return self._undo_or_redo(undo=False)

    def _undo_or_redo(self, *, undo: bool) -> Done | None:
        from bedroll.core.storage import steps

        with self.database.writing():
            return steps.undo_or_redo(self.database, undo=undo)

    def next_undo(self) -> PastStep | None:
        return next_step(self.database, undo=True)

    def next_redo(self) -> PastStep | None:
        return next_step(self.database, undo=False)

    def undo_label(self) -> str | None:
        return step.label if (step := self.next_undo()) else None

    def journal(
        self, *, secrets: bool = True, limit: int | None = 50, **which: Unpack[LineFilter]
    ) -> list[Line]:
        """Lines, newest first, but for undone ones.

        Without `secrets`, a line is also left out while a record that it tells of is GM only.
        """
        return journal.read(self.database, which, limit, secrets)

    def lines_at(self, at: float) -> list[Line]:
        """Those of the step that was taken at this time, here or in another copy."""
        return self.journal(since=at, until=nextafter(at, inf), limit=None)

    def search(self, campaign: str, typed: str, limit: int = 50) -> Found:
        """A campaign's records and lines, newest first, in which each typed word starts a word."""
        lines = self.search_lines(campaign, typed, limit)
        return Found(self.search_records(campaign, typed, limit), lines)

    def search_lines(
        self, campaign: str, typed: str, limit: int = 50, *, secrets: bool = True
    ) -> list[Line]:
        query = search.query(campaign, typed)
        return journal.find(self.database, query, limit, secrets) if query else []

    def search_records(self, campaign: str, typed: str, limit: int = 50) -> list[Listed]:
        if (query := search.query(campaign, typed)) is None:
            return []
        rows = self.database.run(
            f"SELECT {LISTED} FROM record_words CROSS JOIN records ON number = record_words.rowid "
            "WHERE record_words MATCH ? ORDER BY record_words.rowid DESC LIMIT ?",
            query,
            limit,
        )
        return [Listed.from_row(row) for row in rows]

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked."""
        is_replaced = self.database.follow_replacement()
        seen, self._seen = self._seen, self.database.row("PRAGMA data_version")
        return is_replaced or bool(seen != self._seen)

    def switches(self, id: str) -> frozenset[str]:
        """What is set for this record's next roll. A step clears those that it uses."""
        return switches.read(self.database, id)

    def set_switches(self, id: str, names: frozenset[str]) -> None:
        switches.write(self.database, id, names)

    def add_portrait(self, data: bytes) -> str:
        """Keep a picture, and give the key for a character's `portrait`."""
        return portraits.add(self.database, data)

    def portrait(self, key: str) -> bytes | None:
        return portraits.read(self.database, key)
