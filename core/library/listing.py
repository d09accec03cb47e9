"""Lists of records, from what is stored beside each. No record is parsed for them."""

from enum import Enum
from typing import Any, NamedTuple

from bedroll.core.library.database import Database
from bedroll.core.library.versions import LISTED, Listed


class _Any(Enum):
    ANY = "any"


ANY = _Any.ANY
Campaign = str | _Any | None
"""A campaign's id, `None` for those in none, or `ANY`."""


class Which(NamedTuple):
    """The records to list. But for the campaign, `None` matches all."""

    kind: str | None
    campaign: Campaign = ANY
    binned: bool = False
    game: str | None = None
    status: str | None = None


def _select(database: Database, columns: str, which: Which, rest: str = "") -> list[Any]:
    tests = {name: value for name, value in which._asdict().items() if value is not None}
    tests["campaign"] = which.campaign
    if which.campaign is ANY:
        del tests["campaign"]
    where = " AND ".join(f"{name} IS ?" for name in tests)
    return database.run(f"SELECT {columns} FROM records WHERE {where} {rest}", *tests.values())


def read(
    database: Database, which: Which, limit: int | None = None, latest: bool = False
) -> list[Listed]:
    order = "CAST(status AS REAL) DESC, key DESC, id DESC" if latest else "key, id"
    rest = f"ORDER BY {order} LIMIT {-1 if limit is None else limit:d}"
    return [Listed._make(row) for row in _select(database, LISTED, which, rest)]


def count(database: Database, which: Which) -> int:
    return int(_select(database, "count(*)", which)[0][0])
