"""The answer to each request that counted. It is saved with the step, so it outlasts a crash."""

from bedroll.core.storage.library import Library

_KEPT = 2_000


def receipt(library: Library, request: str) -> str | None:
    row = library.database.row("SELECT answer FROM receipts WHERE request = ?", request)
    return row and str(row[0])


def keep_receipt(library: Library, request: str, answer: str) -> None:
    """Call it inside the transaction of the request's step."""
    number = library.database.insert("receipts", request=request, answer=answer)
    library.database.run("DELETE FROM receipts WHERE number <= ?", number - _KEPT)
