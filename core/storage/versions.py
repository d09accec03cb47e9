"""Reading the state that a record has now, and those that it has had."""

from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.storage import bodies
from bedroll.core.storage.database import Database
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.kinds import model_of
from bedroll.core.storage.listing import LISTED, Listed

if TYPE_CHECKING:
    from bedroll.core.base.record import Record

_CURRENT = f"SELECT {LISTED}, binned, CAST(body AS BLOB), version, number FROM records WHERE id = ?"


class Stored(NamedTuple):
    """One version of a record, unparsed."""

    entry: Listed
    binned: bool
    body: bytes
    version: int = 0
    """0 until it is saved."""
    number: int | None = None
    """Of the record's row, which is also its row in the search index."""


def current(database: Database, id: str) -> Stored | None:
    row = database.row(_CURRENT, id)
    return row and Stored(Listed.from_row(row[:-4]), bool(row[-4]), *row[-3:])


def get(database: Database, id: str) -> "Record":
    sql = "SELECT CAST(body AS BLOB), kind, game, name FROM records WHERE id = ?"
    if (row := database.row(sql, id)) is None:
        raise Refused("That is no longer in the library.")
    body, record = database.parsed.get(id, (None, None))
    if record is None or body != row[0]:
        record = parse(Listed(id, *row[1:]), row[0])
        database.parsed[id] = row[0], record
    return record


def parse(entry: Listed, body: bytes) -> "Record":
    model = model_of(entry.kind, entry.game)
    if model is None:
        raise Unreadable(f"{entry.name} can't be read: it needs a newer Bedroll.")
    try:
        return model.model_validate_json(body)
    except ValueError as error:
        raise Unreadable(
            f"{entry.name} can't be read: the saved data is damaged. "
            "Go back to an earlier point in the history, or restore a backup."
        ) from error


def load(database: Database, version: int) -> Stored:
    """A version whose body is empty if damaged. Its entry is the record's present one, if any."""
    row = database.row("SELECT record, kind, game, binned FROM versions WHERE id = ?", version)
    if row is None:
        raise Refused("That version is no longer in the library.")
    id, kind, game, binned = row
    now = current(database, id)
    entry = now.entry if now else Listed(id, kind, game, f"Unnamed {kind}")
    return Stored(entry, bool(binned), bodies.read(database, version), version)
