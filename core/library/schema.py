"""The library's tables, and the steps that bring an older file up to date."""

APPLICATION_ID = 0x4264526C  # "BdRl"

# FTS5 stops at the newest matches only for a length of prefix that it indexes.
_FIRST = """
CREATE TABLE records (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL, summary TEXT NOT NULL,
    status TEXT NOT NULL, campaign TEXT, binned INTEGER NOT NULL, key TEXT NOT NULL,
    version INTEGER NOT NULL, body TEXT NOT NULL
);
CREATE INDEX records_listed
    ON records (kind, binned, key, id, game, name, summary, status, campaign);
CREATE INDEX records_by_campaign
    ON records (campaign, kind, binned, key, id, game, name, summary, status);
CREATE INDEX records_by_time ON records (campaign, kind, binned, CAST(status AS REAL), key, id);

CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL, label TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX steps_by_state ON steps (undone);

CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, previous INTEGER,
    record TEXT NOT NULL,
    kind TEXT NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL, summary TEXT NOT NULL,
    status TEXT NOT NULL, campaign TEXT, binned INTEGER NOT NULL,
    mark TEXT NOT NULL, source TEXT NOT NULL, base INTEGER, packed BLOB NOT NULL
);
CREATE INDEX versions_by_step ON versions (step);
CREATE INDEX versions_by_record ON versions (record);

CREATE TABLE lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, at REAL NOT NULL,
    record TEXT NOT NULL, name TEXT NOT NULL, campaign TEXT,
    kind TEXT NOT NULL, text TEXT NOT NULL, dice TEXT NOT NULL, secret INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX lines_by_step ON lines (step);
CREATE INDEX lines_by_time ON lines (at);
CREATE INDEX lines_by_record ON lines (record, at);
CREATE INDEX lines_by_campaign ON lines (campaign, at);
CREATE INDEX lines_by_kind ON lines (campaign, kind, at);

CREATE VIRTUAL TABLE line_words USING fts5 (scope, words, prefix = '1 2 3 4 5 6 7 8 9 10');
CREATE VIRTUAL TABLE record_words
    USING fts5 (scope, words, digest UNINDEXED, prefix = '1 2 3 4 5 6 7 8 9 10');

CREATE TABLE portraits (key TEXT PRIMARY KEY, data BLOB NOT NULL);
"""

MIGRATIONS = [_FIRST]
"""Script N takes a library from format N to N + 1. Add to the end; never edit a released one."""
