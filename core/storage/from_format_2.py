"""Converting a library of format 2. All of this runs inside a transaction."""

from bedroll.core.storage.database import Database

_TABLES: tuple[str, ...] = ()
"""What turns the tables of format 2 into those of `schema.py`. New columns go last in both."""

_ROWS: tuple[str, ...] = ()
"""What gives old rows their meaning in format 3."""


def convert_tables(database: Database) -> None:
    for statement in _TABLES:
        database.run(statement)


def convert_rows(database: Database) -> None:
    """Also for format 1, whose conversion makes today's tables and fills them as format 2 did."""
    for statement in _ROWS:
        database.run(statement)
