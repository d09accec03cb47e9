"""Converting a library of format 2. All of this runs inside a transaction."""

from bedroll.core.storage.database import Database

_TABLES: tuple[str, ...] = (
    "ALTER TABLE steps ADD COLUMN role TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE steps ADD COLUMN redo_order INTEGER",
    "CREATE INDEX steps_to_redo ON steps (actor, redo_order) WHERE redo_order IS NOT NULL",
    "CREATE TABLE receipts "
    "(number INTEGER PRIMARY KEY, request TEXT NOT NULL UNIQUE, answer TEXT NOT NULL)",
    "CREATE TABLE switches (record TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (record, name))",
)
"""What turns the tables of format 2 into those of `schema.py`. New columns go last in both."""

_ROWS: tuple[str, ...] = (
    "UPDATE steps SET role = 'undo' WHERE reverses IS NOT NULL AND actor != ''",
    "UPDATE steps SET actor = '' WHERE actor = 'the GM''s undo'",
    "UPDATE steps SET redo_order = -id WHERE undone AND role = ''",
)
"""What gives old rows their meaning in format 3."""


def convert_tables(database: Database) -> None:
    for statement in _TABLES:
        database.run(statement)


def convert_rows(database: Database) -> None:
    """Also for format 1, whose conversion makes today's tables and fills them as format 2 did."""
    for statement in _ROWS:
        database.run(statement)
