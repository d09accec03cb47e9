"""The library's tables. A change to them is a new format, with a step in `upgrade.py`."""

APPLICATION_ID = 0x4264526C  # "BdRl"
FORMAT = 3

LIST_COLUMNS = "key, id, game, name, summary, status, player, topic, began, folder, active, gm_only"

# FTS5 stops at the newest matches only for a length of prefix that it indexes.
# Its first column takes the least room.
_SCRIPT = f"""
CREATE TABLE records (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL, summary TEXT NOT NULL,
    status TEXT NOT NULL, campaign TEXT, player TEXT NOT NULL, topic TEXT NOT NULL,
    began REAL NOT NULL, active INTEGER NOT NULL, gm_only INTEGER NOT NULL,
    binned INTEGER NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL,
    folder TEXT NOT NULL DEFAULT ''
);
CREATE INDEX records_listed ON records (kind, binned, {LIST_COLUMNS}, campaign);
CREATE INDEX records_by_campaign ON records (campaign, kind, binned, {LIST_COLUMNS});
CREATE INDEX records_by_time ON records (campaign, kind, binned, began, key, id);

CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL, label TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    actor TEXT NOT NULL DEFAULT '', reverses INTEGER,
    imported INTEGER NOT NULL DEFAULT 0, undoable INTEGER NOT NULL DEFAULT 1,
    role TEXT NOT NULL DEFAULT '', redo_order INTEGER, withdrawn INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX steps_to_redo ON steps (actor, redo_order) WHERE redo_order IS NOT NULL;
CREATE INDEX steps_by_state ON steps (undone);
CREATE INDEX steps_by_actor ON steps (actor);
CREATE INDEX steps_by_reversed ON steps (reverses) WHERE reverses IS NOT NULL;

CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, previous INTEGER,
    record TEXT NOT NULL, kind TEXT NOT NULL, game TEXT NOT NULL, binned INTEGER NOT NULL,
    source TEXT NOT NULL, checksum INTEGER NOT NULL,
    base INTEGER, position INTEGER NOT NULL, patch BLOB NOT NULL
);
CREATE INDEX versions_by_step ON versions (step);
CREATE INDEX versions_by_record ON versions (record);

CREATE TABLE marks (
    record TEXT NOT NULL, position INTEGER NOT NULL, mark TEXT NOT NULL, version INTEGER NOT NULL,
    PRIMARY KEY (record, position)
) WITHOUT ROWID;
CREATE TABLE copies (
    id INTEGER PRIMARY KEY, record TEXT NOT NULL, head TEXT NOT NULL, lineage TEXT NOT NULL,
    body BLOB NOT NULL, UNIQUE (record, head)
);
CREATE TABLE retractions (
    record TEXT NOT NULL, at REAL NOT NULL, turns INTEGER NOT NULL, step INTEGER
);
CREATE INDEX retractions_by_record ON retractions (record, at);
CREATE INDEX retractions_by_step ON retractions (step);

CREATE TABLE postings (
    id INTEGER PRIMARY KEY, record TEXT NOT NULL, mark TEXT NOT NULL, at REAL NOT NULL,
    place TEXT NOT NULL, kind TEXT NOT NULL, amount INTEGER NOT NULL, step INTEGER,
    UNIQUE (record, mark, at, place, kind)
);
CREATE INDEX postings_by_time ON postings (at);
CREATE INDEX postings_by_step ON postings (step);
CREATE TABLE refusals (
    record TEXT NOT NULL, mark TEXT NOT NULL, head TEXT NOT NULL, text TEXT NOT NULL,
    step INTEGER NOT NULL
);
CREATE TABLE mail (
    id INTEGER PRIMARY KEY, record TEXT NOT NULL, at REAL NOT NULL, digest TEXT, step INTEGER
);

CREATE TABLE lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, at REAL NOT NULL,
    record TEXT NOT NULL, name TEXT NOT NULL, campaign TEXT,
    kind TEXT NOT NULL, text TEXT NOT NULL, dice TEXT NOT NULL, secret INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0, about TEXT, found TEXT NOT NULL DEFAULT ''
);
CREATE INDEX lines_by_step ON lines (step);
CREATE INDEX lines_by_time ON lines (at);
CREATE INDEX lines_by_record ON lines (record, at);
CREATE INDEX lines_by_campaign ON lines (campaign, at);
CREATE INDEX lines_by_kind ON lines (campaign, kind, at);

CREATE TABLE receipts (
    number INTEGER PRIMARY KEY, request TEXT NOT NULL UNIQUE, answer TEXT NOT NULL
);

CREATE TABLE shown_pack_files (name TEXT PRIMARY KEY);

CREATE VIRTUAL TABLE line_words USING fts5 (
    words, scope, content = '', columnsize = 0, tokenize = ascii, prefix = '1 2 3 4 5 6 7 8 9 10'
);
CREATE VIRTUAL TABLE record_words
    USING fts5 (words, scope, digest UNINDEXED, tokenize = ascii, prefix = '1 2');

CREATE TABLE switches (record TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (record, name));

CREATE TABLE large_pictures (key TEXT PRIMARY KEY, small TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS portraits (key TEXT PRIMARY KEY, data BLOB NOT NULL)
"""

STATEMENTS = _SCRIPT.split(";\n")
"""To run one by one: `executescript` would commit first, and so let go of the lock."""
