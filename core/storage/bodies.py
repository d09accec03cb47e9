"""How the JSON of each version is kept: as a patch on an earlier version's.

A patch is on the version before, but every 64th is on the 64th before, and every 4,096th is on
nothing. So a change is stored twice, and reading any version applies at most 127 patches.
"""

import zlib
from typing import NamedTuple

from bedroll.core.storage import patches
from bedroll.core.storage.database import Database

_RUN = 64

_CHAIN = """
WITH RECURSIVE chain AS (
    SELECT id, base, checksum, patch FROM versions WHERE id = ?
    UNION ALL
    SELECT older.id, older.base, older.checksum, older.patch
    FROM chain JOIN versions AS older ON older.id = chain.base AND older.id < chain.id
) SELECT checksum, CAST(patch AS BLOB) FROM chain ORDER BY id
"""


class Packed(NamedTuple):
    """The columns of `versions` that hold its JSON."""

    checksum: int
    base: int | None
    position: int
    """How many versions came between the last whole one and this."""
    patch: bytes


def checksum(body: bytes) -> int:
    return zlib.crc32(body)


def pack(database: Database, body: bytes, previous: int | None, known: bytes) -> Packed:
    """A version is kept whole if its base is damaged.

    `known` is what the previous version is thought to hold, which saves reading it.
    """
    sql = "SELECT position + 1, checksum FROM versions WHERE id = ?"
    if previous and (row := database.row(sql, previous)) and row[0] < _RUN * _RUN:
        position, base = row[0], previous
        if position % _RUN == 0:
            base = _start_of_run(database, previous)
        old = known if base == previous and checksum(known) == row[1] else read(database, base)
        if old:
            return Packed(checksum(body), base, position, patches.make(old, body))
    return Packed(checksum(body), None, 0, patches.make(b"", body))


def _start_of_run(database: Database, version: int) -> int:
    sql = f"SELECT base FROM versions WHERE id = ? AND base < id AND position % {_RUN}"
    while row := database.row(sql, version):
        (version,) = row
    return version


def read(database: Database, version: int) -> bytes:
    """A version's JSON, which is empty if it is damaged."""
    body, chain = b"", database.run(_CHAIN, version)
    try:
        for _, patch in chain:
            body = patches.apply(body, patch)
    except zlib.error:
        return b""
    return body if chain and checksum(body) == chain[-1][0] else b""
