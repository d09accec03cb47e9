"""Pictures, each kept once under a hash of its bytes."""

from bedroll.core.storage.database import Database


def portrait_key(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()[:32]


def has_picture(json: bytes) -> bool:
    """Whether a record's compact JSON refers to any, at any depth."""
    return b'"portrait":"' in json


def add(database: Database, data: bytes) -> str:
    """Adding a picture again mends a damaged copy of it."""
    key = portrait_key(data)
    if read(database, key) != data:
        with database.writing():
            database.run("INSERT OR REPLACE INTO portraits VALUES (?, ?)", key, data)
    return key


def read(database: Database, key: str) -> bytes | None:
    row = database.row("SELECT data FROM portraits WHERE key = ?", key)
    return row[0] if row else None
