"""What differs between two copies of a record, in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from bedroll.core.balance.questions import TITLES, Answer, Question
from bedroll.core.base.fingerprints import is_fingerprint
from bedroll.core.base.merge import UNKNOWN, Conflict, Side
from bedroll.core.base.model import field_words
from bedroll.core.base.record import Record
from bedroll.core.base.text import capital, join_with_dots, list_first_few, listed, shorten
from bedroll.core.secrets import secrets_of

_LONGEST_VALUE = 50
_LONGEST_PARAGRAPH = 200
_MOST_NAMES = 8


def differences(old: Record, new: Record) -> list[str]:
    """One line for each change from `old` to `new`. Secrets are named, never shown."""
    return list(dict.fromkeys(_fields(old, new, "")))


def as_question(conflict: Conflict, key: str) -> Question:
    """With what each way of settling it would leave, in full."""
    if conflict.mine == conflict.theirs:
        change = f"{conflict.label} went {conflict.base:,} → {conflict.mine:,}"
        totals: dict[Side, Answer] = {
            "mine": Answer("One event", f"{conflict.label}: {conflict.mine:,}"),
            "combined": Answer("Two events", f"{conflict.label}: {conflict.combined:,}"),
        }
        return Question(key, f"One event, or two? In both copies, {change}", totals)
    answers = {
        side: Answer(title, _in_full(conflict.value(side), conflict.base))
        for side, title in TITLES.items()
        if side != "combined" or conflict.combined is not None
    }
    return Question(key, conflict.label or "All of it", answers)


def _in_full(value: Any, base: Any) -> str:
    if value is None or value == []:
        return "Removed" if base is not UNKNOWN and base else "None"
    if isinstance(value, list):
        return "\n".join(value)
    if isinstance(value, dict):
        return join_with_dots(
            *(f"{field_words(n)}: {_in_full(one, None)}" for n, one in value.items() if one != "")
        )
    if isinstance(value, BaseModel) and type(base) is type(value):
        return "\n".join(_fields(base, value, "")) or "Kept"
    if isinstance(value, BaseModel):
        return _shown(value) or "Kept"
    if isinstance(value, tuple):
        return listed(_in_full(entry, None) for entry in value) or "None"
    return value if isinstance(value, str) and value else _shown(value) or str(value)


def _fields(old: BaseModel, new: BaseModel, within: str) -> Iterator[str]:
    unshown = secrets_of(old) | secrets_of(new)
    for name, info in type(old).model_fields.items():
        before, after = getattr(old, name), getattr(new, name)
        if before != after and name != "id":
            words = info.title or field_words(name)
            label = f"{within}, {words}" if within else capital(words)
            # What is optional is an id or the last roll, and its details would tell nothing.
            if name in unshown or (info.default is None and not isinstance(before or after, int)):
                yield _vaguely(label, before, after)
            else:
                yield from _values(label, before, after)


def _values(label: str, old: Any, new: Any) -> Iterator[str]:
    if isinstance(old, BaseModel) and type(old) is type(new):
        yield from _fields(old, new, label)
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _lists(label, old, new)
    elif (before := _shown(old)) and (after := _shown(new)) and before != after:
        yield f"{label}: {before} → {after}"
    elif isinstance(old, str) and isinstance(new, str):
        yield from _texts(label, old, new)
    else:
        yield _vaguely(label, old, new)


def _texts(label: str, old: str, new: str) -> Iterator[str]:
    before, after = ([line for line in text.split("\n") if line.strip()] for text in (old, new))
    gained = _beyond(after, before)
    lost = [line for line in _beyond(before, after) if not is_fingerprint(line)]
    yield from (f"{label}: gains “{shorten(line, _LONGEST_PARAGRAPH)}”" for line in gained)
    yield from (f"{label}: loses “{shorten(line, _LONGEST_PARAGRAPH)}”" for line in lost)
    if not (gained or lost):
        yield f"{label}: changed"


def _vaguely(label: str, old: Any, new: Any) -> str:
    return f"{label}: {'changed' if old and new else 'added' if new else 'removed'}"


def _shown(value: Any) -> str | None:
    """A value in a few words, or None if it takes more."""
    if isinstance(value, BaseModel):
        texts = (getattr(value, name, "") for name in ("name", "text", "terms"))
        return shorten(next(filter(None, texts), ""), _LONGEST_VALUE) or None
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, str) and is_fingerprint(value):
        return None
    if value is None or value == "":
        return "none"
    if isinstance(value, tuple) or len(str(value)) > _LONGEST_VALUE or "\n" in str(value):
        return None
    return shorten(str(value), _LONGEST_VALUE)


def _lists(label: str, old: Sequence[Any], new: Sequence[Any]) -> Iterator[str]:
    """Entries are paired by name, so that a changed one is not told as lost and gained."""
    lost, gained = _beyond(old, new), _beyond(new, old)
    waiting: dict[str | None, list[Any]] = {}
    for entry in lost:
        waiting.setdefault(_shown(entry), []).append(entry)
    added: list[str | None] = []
    changed: list[str] = []
    for entry in gained:
        if (name := _shown(entry)) and waiting.get(name):
            changed += _values(f"{label}, {name}", waiting[name].pop(0), entry)
        else:
            added.append(name)
    removed = [name for name, entries in waiting.items() for _ in entries]
    if None in added + removed or not (lost or gained):
        yield f"{label}: changed" if lost or gained else f"{label}: in another order"
    else:
        for verb, names in (("gains", added), ("loses", removed)):
            if names:
                yield f"{label}: {verb} {list_first_few(map(str, names), _MOST_NAMES)}"
    yield from changed


def _beyond(entries: Sequence[Any], others: Sequence[Any]) -> list[Any]:
    spare = Counter(map(repr, others))
    found = []
    for entry in entries:
        spare[key := repr(entry)] -= 1
        if spare[key] < 0:
            found.append(entry)
    return found
