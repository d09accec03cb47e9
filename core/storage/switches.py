"""What is set for a record's next roll, such as advantage.

It is in no record, so it is no step of undo, and no part of history, an export or a merge.
"""

from collections.abc import Iterable

from bedroll.core.storage.database import Database

WHEN = "when:"
"""Starts the name of a circumstance, such as `when:against undead`. In a fight, it stays set."""


def condition_switches(names: frozenset[str]) -> frozenset[str]:
    return frozenset(one for one in names if one.startswith(WHEN))


def read(database: Database, record: str) -> frozenset[str]:
    rows = database.run("SELECT name FROM switches WHERE record = ?", record)
    return frozenset(name for (name,) in rows)


def write(database: Database, record: str, names: frozenset[str]) -> None:
    with database.writing():
        before = read(database, record)
        clear(database, record, before - names)
        for name in names - before:
            database.insert("switches", record=record, name=name)


def clear(database: Database, record: str, names: Iterable[str]) -> None:
    """Inside a transaction."""
    for name in names:
        database.run("DELETE FROM switches WHERE record = ? AND name = ?", record, name)
