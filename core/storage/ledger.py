"""The ledger: what each change did to a record's things, money and awards.

A posting counts wherever its mark is in the record's version vector. What writes here runs inside
a transaction.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from bedroll.core.balance.events import HANDED, Posting, less
from bedroll.core.balance.holdings import Account, count_holdings, difference
from bedroll.core.base.record import Record
from bedroll.core.storage import version_vectors
from bedroll.core.storage.database import Database

_MOST_READ = 5_000
"""For each record. A merge pieces together what older postings would have told it."""

_FIRST_REVERSED = """
WITH RECURSIVE chain AS (
    SELECT id, at, reverses FROM steps WHERE id = ?
    UNION ALL
    SELECT steps.id, steps.at, steps.reverses FROM chain JOIN steps ON steps.id = chain.reverses
) SELECT at FROM chain ORDER BY id LIMIT 1
"""


def add(database: Database, id: str, postings: Iterable[Posting], step: int | None = None) -> None:
    """`step` is the one here that made them, if any did."""
    database.connection.executemany(
        "INSERT OR IGNORE INTO postings (record, mark, at, place, kind, amount, step) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(id, one.mark, one.at, *one.account, one.amount, step) for one in postings],
    )


def post_change(database: Database, step: int, mark: str, before: Record, after: Record) -> None:
    if changes := difference(count_holdings(after), count_holdings(before)):
        (at,) = database.row(_FIRST_REVERSED, step)
        add(database, after.id, (Posting(mark, at, *change) for change in changes.items()), step)


def post_again(
    database: Database, id: str, mark: str, earlier: int, *, sign: int, step: int | None = None
) -> None:
    """Post what an earlier step did to a record once more or, with a `sign` of −1, backwards."""
    rows = _select(database, "WHERE step = ? AND +record = ?", earlier, id)
    add(database, id, (one._replace(mark=mark, amount=one.amount * sign) for one in rows), step)


def read(database: Database, id: str) -> list[Posting]:
    """Oldest first."""
    return _select(database, "WHERE record = ? ORDER BY id DESC LIMIT ?", id, _MOST_READ)[::-1]


def with_hand_overs(database: Database, postings: Iterable[Posting]) -> list[Posting]:
    """One record's, with a posting of nothing after each whose other half is in another record."""
    sql = (
        "SELECT sum(amount) = 0 AND count(DISTINCT record) > 1 FROM postings "
        "WHERE at = ? AND kind = ?"
    )
    found = []
    for one in postings:
        found.append(one)
        if database.row(sql, one.at, one.account.kind)[0]:
            found.append(one._replace(account=Account(HANDED, one.account.kind), amount=0))
    return list(dict.fromkeys(found))


def of_step(database: Database, step: int) -> dict[str, list[Posting]]:
    ids = database.run("SELECT DISTINCT record FROM postings WHERE step = ?", step)
    return {id: _select(database, "WHERE step = ? AND +record = ?", step, id) for (id,) in ids}


def is_overruled(database: Database, step: int, *, is_reversal: bool) -> bool:
    """Whether an import has since cut or cancelled what this step posted."""
    for id, own in of_step(database, step).items():
        every = _select(database, "WHERE at = ? AND +record = ?", own[0].at, id)
        if len(every) == len(own):
            continue
        lineage = version_vectors.read(database, id)
        standing = _net(one for one in every if one.mark in lineage)
        if standing != _net(own) and (standing or not is_reversal):
            return True
    return False


def _net(postings: Iterable[Posting]) -> dict[Account, int]:
    return difference(Counter(), less(Counter(), postings))


def records_posted_at(database: Database, times: Collection[float]) -> list[str]:
    sql = "SELECT DISTINCT record FROM postings WHERE at = ?"
    return sorted({id for at in times for (id,) in database.run(sql, at)})


def _select(database: Database, which: str, *values: object) -> list[Posting]:
    rows = database.run(f"SELECT mark, at, place, kind, amount FROM postings {which}", *values)
    return [Posting(mark, at, Account(place, kind), n) for mark, at, place, kind, n in rows]
