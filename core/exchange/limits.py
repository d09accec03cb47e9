"""How much one file may hold. Export keeps to these too, so what Bedroll writes, it reads."""

from bedroll.core.files.user_files import MEGABYTE

MAX_BYTES = 250 * MEGABYTE
MAX_RECORDS = 50_000
MAX_LINES = 1_000_000
MAX_VALUES = 15_000_000
"""In a whole file. Parsed, a value takes some twenty times the room that it does as text."""
MAX_RELAYED = 2_000_000
"""Characters in the earlier copies that go with one record."""
MAX_POSTINGS = 500
"""Of each record's ledger. The latest go along."""


def limit_passed(data: bytes) -> str | None:
    """One that can be seen to be passed without parsing, by counting what marks each thing."""
    counted = {
        "records": ((b'"data":',), MAX_RECORDS),
        "journal lines": ((b'"at":',), MAX_LINES),
        "values": ((b",", b"[", b"{"), MAX_VALUES),
    }
    for what, (marks, limit) in counted.items():
        if sum(_count(data, mark) for mark in marks) > limit:
            return f"{limit:,} {what}"
    return None


def _count(data: bytes, mark: bytes) -> int:
    """A megabyte at a time, since the window waits for each call."""
    reach = MEGABYTE + len(mark) - 1
    return sum(data.count(mark, start, start + reach) for start in range(0, len(data), MEGABYTE))
