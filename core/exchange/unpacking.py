"""The JSON in an export file, or else what kind of file it is."""

import json
from collections import Counter
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import shorten
from bedroll.core.exchange.limits import limit_passed
from bedroll.core.files.file_types import refuse_unimportable, type_of
from bedroll.core.files.validation import too_deep


def parse_json(data: bytes, name: str) -> Any:
    refuse_unimportable(type_of(data), name)
    if limit := limit_passed(data):
        raise Refused(f"{name} holds too much: the limit is {limit}.")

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
