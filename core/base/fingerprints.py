"""A record with each paragraph of its text replaced by a short hash.

A merge only compares its base with the two copies, so this form serves as one. It is small, and
can go in a file without giving away text that has since been deleted.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from hashlib import blake2s
from typing import Any, Literal, get_origin

from bedroll.core.base.model import MAX_NAME, Model, field_limit
from bedroll.core.base.record import R, Record

_SIGN = "\ue000"
"""A private-use character, which starts each hash."""
_LENGTH = 13


def is_fingerprint(text: str) -> bool:
    return len(text) == _LENGTH and text[0] == _SIGN


@lru_cache(maxsize=4096)
def fingerprint(paragraph: str) -> str:
    if not paragraph or is_fingerprint(paragraph):
        return paragraph
    return _SIGN + blake2s(paragraph.encode(errors="replace"), digest_size=6).hexdigest()


def fingerprinted(record: R) -> R:
    hashed: R = _rewritten(record, fingerprint)
    return hashed


def restorer(sources: Iterable[Record]) -> Callable[[R], R]:
    """A function that puts back each paragraph that `sources` have, and hashes the rest."""
    known: dict[str, str] = {}
    for source in {id(one): one for one in sources}.values():
        _rewritten(source, lambda paragraph: known.setdefault(fingerprint(paragraph), paragraph))

    def restore(record: R) -> R:
        restored: R = _rewritten(record, lambda one: known.get(key := fingerprint(one), key))
        return restored

    return restore


@cache
def _fields(model: type[Model]) -> tuple[list[str], list[str]]:
    """Those that hold text, and those that may hold other models."""
    texts, others = [], []
    for name, info in model.model_fields.items():
        if info.annotation is str and (field_limit(info, "max_length") or 0) >= MAX_NAME:
            texts.append(name)
        elif info.annotation not in (str, int, bool) and get_origin(info.annotation) is not Literal:
            others.append(name)
    return texts, others


def _rewritten(value: Any, change: Callable[[str], str]) -> Any:
    if type(value) is tuple:
        return tuple([_rewritten(entry, change) for entry in value])
    if not isinstance(value, Model):
        return value
    old, (texts, others) = value.__dict__, _fields(type(value))
    new = {name: "\n".join(map(change, old[name].split("\n"))) for name in texts if old[name]}
    new |= {name: _rewritten(old[name], change) for name in others if old[name]}
    return value if new.items() <= old.items() else value.model_copy(update=new)
