"""Working something out once for a record, however often one view asks for it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from bedroll.core.base.record import R

T = TypeVar("T")


def cache_latest(function: Callable[[R], T]) -> Callable[[R], T]:
    """Keep the result for the record last given. `lru_cache` would hash all of it at each call."""
    latest: tuple[R, T] | None = None

    @wraps(function)
    def cached(record: R) -> T:
        nonlocal latest
        known = latest  # Read once, since the phones' server has a thread of its own.
        if known is None or known[0] is not record:
            known = latest = record, function(record)
        return known[1]

    return cached
