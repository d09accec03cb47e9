"""The JSON in an export file, or else what kind of file it is."""

import json
from collections import Counter
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import shorten
from bedroll.core.exchange.exporting import MAX_LINES, MAX_RECORDS
from bedroll.core.files.file_types import refuse_unimportable, type_of
from bedroll.core.files.user_files import MEGABYTE
from bedroll.core.files.validation import too_deep

MAX_VALUES = 15_000_000
"""In a whole file. Parsed, a value takes some twenty times the room that it does as text."""

_COUNTED = {
    "records": ((b'"data":',), MAX_RECORDS),
    "journal lines": ((b'"at":',), MAX_LINES),
    "values": ((b",", b"[", b"{"), MAX_VALUES),
}
"""Limits that can be seen to be passed without parsing, by counting what marks each thing."""


def parse_json(data: bytes, name: str) -> Any:
    refuse_unimportable(type_of(data), name)
    for what, (marks, limit) in _COUNTED.items():
        if sum(_count(data, mark) for mark in marks) > limit:
            raise Refused(f"{name} holds too much: the limit is {limit:,} {what}.")

    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
            raise Refused(f"{name}: “{shorten(twice, 40)}” is given twice in one place.")
        return found

    try:
        return json.loads(data, object_pairs_hook=table, strict=False)
    except RecursionError as error:
        raise too_deep(name) from error
    except json.JSONDecodeError as error:
        raise Refused(_why_not_json(error, name)) from error
    except UnicodeDecodeError as error:
        if not data.lstrip().startswith(b"{"):
            raise Refused(f"{name} is not a Bedroll file.") from error
        raise Refused(f"{name} is cut off, or was not saved as UTF-8 text.") from error
    except ValueError as error:
        raise Refused(f"{name} holds a number that is too long.") from error


def _count(data: bytes, mark: bytes) -> int:
    """A megabyte at a time, since the window waits for each call."""
    reach = MEGABYTE + len(mark) - 1
    return sum(data.count(mark, start, start + reach) for start in range(0, len(data), MEGABYTE))


def _why_not_json(error: json.JSONDecodeError, name: str) -> str:
    text = error.doc.strip()
    if not text:
        return f"{name} is empty."
    if not text.startswith("{"):
        if '"bedroll":' in text[:1000]:
            return f"{name} has stray text before its first “{{”. Remove it."
        return f"{name} is not a Bedroll file. Import takes exports, PDF sheets and TOML packs."
    if not error.doc[error.pos :].strip() or not text.endswith("}"):
        return f"{name} is cut off, or has stray text at its end (line {error.lineno})."
    problem = error.msg.removesuffix(" at").lower()
    return f"{name}, line {error.lineno}, column {error.colno}: not valid JSON ({problem})."
