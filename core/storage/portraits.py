"""Pictures, each kept once under a hash of its bytes. A large one has a small copy too."""

from hashlib import sha256
from typing import NamedTuple

from bedroll.core.storage.database import Database


class Kept(NamedTuple):
    """A picture that is ready for the library. Making one is slow, and needs no library."""

    key: str
    data: bytes
    small: bytes | None

    @classmethod
    def of(cls, data: bytes) -> "Kept":
        from bedroll.core.pictures import small_copy

        return cls(portrait_key(data), data, small_copy(data))


def portrait_key(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def has_picture(json: bytes) -> bool:
    """Whether a record's compact JSON may refer to any, at any depth or in its text."""
    return b'"portrait":"' in json or b"![[" in json


def add(database: Database, data: bytes) -> str:
    key = portrait_key(data)
    return key if whole(database, key) == data else keep(database, Kept.of(data))


def keep(database: Database, picture: Kept) -> str:
    """Keeping a picture again mends a damaged copy of it."""
    small = picture.small or picture.data
    if read(database, picture.key) != small or whole(database, picture.key) != picture.data:
        with database.writing():
            small_key = portrait_key(small)
            database.run("INSERT OR REPLACE INTO portraits VALUES (?, ?)", small_key, small)
            if picture.small:
                sql = "INSERT OR REPLACE INTO large_pictures VALUES (?, ?, ?)"
                database.run(sql, picture.key, small_key, picture.data)
    return picture.key


def read(database: Database, key: str) -> bytes | None:
    """A JPEG that is no larger than a portrait: the picture, or its small copy."""
    (small,) = database.row("SELECT small FROM large_pictures WHERE key = ?", key) or (key,)
    row = database.row("SELECT data FROM portraits WHERE key = ?", small)
    return row[0] if row else None


def whole(database: Database, key: str) -> bytes | None:
    """A JPEG or a PNG. It is the small copy if a restore found only that."""
    row = database.row("SELECT data FROM large_pictures WHERE key = ?", key)
    return row[0] if row and row[0] else read(database, key)


def type_of_picture(data: bytes) -> str:
    """`png` or `jpeg`, for a stored one."""
    return "png" if data.startswith(b"\x89PNG") else "jpeg"
