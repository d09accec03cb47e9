"""The pictures that a record refers to: its own, and those of its entries, such as pages."""

from collections.abc import Callable

from bedroll.core.base import nested
from bedroll.core.base.record import Record


def picture_keys(record: Record) -> list[str]:
    holders = (record, *nested.entries(record))
    return [key for one in holders if (key := vars(one).get("portrait"))]


def with_picture_keys(record: Record, new_key: Callable[[str], str | None]) -> Record:
    def changed(model: nested.M) -> nested.M:
        key = vars(model).get("portrait")
        return model.but(portrait=new_key(key)) if key else model

    return changed(nested.rebuilt(record, lambda some: tuple(map(changed, some))))
