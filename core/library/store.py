"""The library, as the rest of Bedroll sees it. Listing it loads no models."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from bedroll.core.errors import Refused
from bedroll.core.library import journal, listing, search, steps, versions
from bedroll.core.library.database import Database
from bedroll.core.library.home import LIBRARY_FILE, home
from bedroll.core.library.journal import Line
from bedroll.core.library.listing import ANY, Campaign, Which
from bedroll.core.library.steps import Arrivals, Done
from bedroll.core.library.versions import LISTED, Listed
from bedroll.core.text import loose

if TYPE_CHECKING:
    from bedroll.core.record import Record, Step

__all__ = ["ANY", "Done", "Found", "Library", "Line", "Listed"]


class Found(NamedTuple):
    records: list[Listed]
    lines: list[Line]


class Library:
    """Use it from the thread that opened it. Every failure is a `Refused`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home()
        self.database = Database(self.folder / LIBRARY_FILE)
        self._parsed: dict[str, tuple[bytes, Record]] = {}
        self._last_edit: tuple[object, tuple[str, ...]] | None = None
        self._seen = self.database.row("PRAGMA data_version")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def reopen(self) -> None:
        """After `close`, and whatever was then done to the file."""
        self.database = Database(self.database.path)
        self._seen = self.database.row("PRAGMA data_version")

    def get(self, id: str) -> "Record":
        """The record as it is now, in the bin or not. It is parsed only when it has changed."""
        if (found := steps.stored(self.database, id)) is None:
            raise Refused("That is no longer in the library.")
        body, record = self._parsed.get(id, (None, None))
        if record is None or body != found.body:
            record = versions.parse(found.entry, found.body)
            self._parsed[id] = found.body, record
        return record

    def entry(self, id: str, *, binned: bool = False) -> Listed | None:
        """None if the record is absent or in the bin; with `binned`, unless it is in the bin."""
        sql = f"SELECT {LISTED} FROM records WHERE id = ? AND binned = ?"
        row = self.database.row(sql, id, binned)
        return row and Listed(*row)

    def listed(
        self,
        kind: str | None,
        *,
        campaign: Campaign = ANY,
        binned: bool = False,
        game: str | None = None,
        status: str | None = None,
        limit: int | None = None,
        latest: bool = False,
    ) -> list[Listed]:
        """Records of a kind, or of all, by name.

        `latest` is for game sessions, whose status is their time: it puts the newest first.
        """
        which = Which(kind, campaign, binned, game, status)
        return listing.read(self.database, which, limit, latest)

    def count(
        self,
        kind: str | None,
        *,
        campaign: Campaign = ANY,
        game: str | None = None,
        status: str | None = None,
    ) -> int:
        return listing.count(self.database, Which(kind, campaign, False, game, status))

    def named(self, kind: str, name: str, *, binned: bool = False) -> list[Listed]:
        """The records that have this name, whatever its letter case and accents."""
        sql = f"SELECT {LISTED} FROM records WHERE kind = ? AND binned = ? AND key = ? ORDER BY id"
        return [Listed(*row) for row in self.database.run(sql, kind, binned, loose(name))]

    def commit(self, job: "Callable[[], Step]", arrivals: Arrivals | None = None) -> Done | None:
        """Save the step that `job` gives, for good. None if it changes nothing.

        The job runs inside the transaction, so what it reads can't change under it.
        """
        with self.database.writing():
            step = job()
            replaced = self._take_back_typing(step)
            done, saved = steps.write(self.database, step, arrivals or Arrivals())
            top = steps.next_step(self.database, undo=True)
        self._parsed |= saved
        if done:
            only_edits = not step.binned and all(one.kind == "edit" for one in step.changes)
            self._last_edit = (top, done.ids) if only_edits else None
        return done or replaced

    def _take_back_typing(self, step: "Step") -> Done | None:
        """Remove the last step, if it is our own edit of the records that `step` continues."""
        if not step.continues:
            return None
        ids = tuple(change.state.id for change in step.changes)
        if self._last_edit != (steps.next_step(self.database, undo=True), ids):
            return None
        undone = steps.travel(self.database, undo=True)
        steps.forget_undone(self.database)
        return undone

    def undo(self) -> Done | None:
        self._last_edit = None
        with self.database.writing():
            return steps.travel(self.database, undo=True)

    def redo(self) -> Done | None:
        with self.database.writing():
            return steps.travel(self.database, undo=False)

    def undo_label(self) -> str | None:
        step = steps.next_step(self.database, undo=True)
        return step[1] if step else None

    def redo_label(self) -> str | None:
        step = steps.next_step(self.database, undo=False)
        return step[1] if step else None

    def journal(
        self,
        *,
        record: str | None = None,
        campaign: str | None = None,
        kinds: Collection[str] | None = None,
        since: float | None = None,
        until: float | None = None,
        before: int | None = None,
        secrets: bool = True,
        limit: int | None = 50,
    ) -> list[Line]:
        """Lines, newest first, but for undone ones.

        `since <= at < until`. `before` is a line's id, to page on from it.
        """
        filters = {"record": record, "campaign": campaign, "secret": None if secrets else 0}
        return journal.read(self.database, filters, kinds, since, until, before, limit)

    def search(self, campaign: str, typed: str, limit: int = 50) -> Found:
        """A campaign's records and lines, newest first, in which each typed word starts a word."""
        if (query := search.query(campaign, typed)) is None:
            return Found([], [])
        rows = self.database.run(
            f"SELECT {LISTED} FROM record_words CROSS JOIN records ON number = record_words.rowid "
            "WHERE record_words MATCH ? ORDER BY record_words.rowid DESC LIMIT ?",
            query,
            limit,
        )
        return Found([Listed(*row) for row in rows], journal.find(self.database, query, limit))

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked."""
        seen, self._seen = self._seen, self.database.row("PRAGMA data_version")
        return bool(seen != self._seen)

    def add_portrait(self, data: bytes) -> str:
        """Keep a picture, and give the key for a character's `portrait`."""
        key = portrait_key(data)
        with self.database.writing():
            self.database.run("INSERT OR IGNORE INTO portraits VALUES (?, ?)", key, data)
        return key

    def portrait(self, key: str) -> bytes | None:
        row = self.database.row("SELECT data FROM portraits WHERE key = ?", key)
        return row[0] if row else None


def portrait_key(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()[:32]
