"""Converting a library of format 2. All of this runs inside a transaction."""

from bedroll.core.storage.database import Database
from bedroll.core.storage.journal import quotes_writing
from bedroll.core.storage.schema import LIST_COLUMNS

_TABLES: tuple[str, ...] = (
    "ALTER TABLE steps ADD COLUMN role TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE steps ADD COLUMN redo_order INTEGER",
    "CREATE INDEX steps_to_redo ON steps (actor, redo_order) WHERE redo_order IS NOT NULL",
    "CREATE TABLE receipts "
    "(number INTEGER PRIMARY KEY, request TEXT NOT NULL UNIQUE, answer TEXT NOT NULL)",
    "ALTER TABLE steps ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0",
    "CREATE TABLE postings (id INTEGER PRIMARY KEY, record TEXT NOT NULL, mark TEXT NOT NULL, "
    "at REAL NOT NULL, place TEXT NOT NULL, kind TEXT NOT NULL, amount INTEGER NOT NULL, "
    "step INTEGER, UNIQUE (record, mark, at, place, kind))",
    "CREATE INDEX postings_by_time ON postings (at)",
    "CREATE INDEX postings_by_step ON postings (step)",
    "CREATE TABLE refusals (record TEXT NOT NULL, mark TEXT NOT NULL, head TEXT NOT NULL, "
    "text TEXT NOT NULL, step INTEGER NOT NULL)",
    "CREATE TABLE mail "
    "(id INTEGER PRIMARY KEY, record TEXT NOT NULL, at REAL NOT NULL, digest TEXT, step INTEGER)",
    "CREATE TABLE switches (record TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (record, name))",
    "CREATE TABLE shown_pack_files (name TEXT PRIMARY KEY)",
    "ALTER TABLE records ADD COLUMN folder TEXT NOT NULL DEFAULT ''",
    "DROP INDEX records_listed",
    "DROP INDEX records_by_campaign",
    f"CREATE INDEX records_listed ON records (kind, binned, {LIST_COLUMNS}, campaign)",
    f"CREATE INDEX records_by_campaign ON records (campaign, kind, binned, {LIST_COLUMNS})",
    "CREATE TABLE large_pictures (key TEXT PRIMARY KEY, small TEXT NOT NULL, data BLOB NOT NULL)",
)
"""What turns the tables of format 2 into those of `schema.py`. New columns go last in both."""

_ROWS: tuple[str, ...] = (
    "UPDATE steps SET role = 'undo' WHERE reverses IS NOT NULL AND actor != ''",
    "UPDATE steps SET actor = '' WHERE actor = 'the GM''s undo'",
    "UPDATE steps SET redo_order = -id WHERE undone AND role = ''",
    # Every file held its characters' notebooks.
    "UPDATE versions SET source = source || ' n:' || replace(source, ' ', ' n:') "
    "WHERE kind = 'character' AND source != ''",
    "UPDATE lines SET secret = 1 WHERE quotes_writing(kind, text)",
)
"""What gives old rows their meaning in format 3."""


def convert_tables(database: Database) -> None:
    for statement in _TABLES:
        database.run(statement)


def convert_rows(database: Database) -> None:
    """Also for format 1, whose conversion makes today's tables and fills them as format 2 did."""
    database.connection.create_function("quotes_writing", 2, quotes_writing)
    for statement in _ROWS:
        database.run(statement)
