"""The pictures that a record refers to: its own, those in its text and those of its entries."""

from collections.abc import Callable

from bedroll.core.base import nested
from bedroll.core.base.embedded_pictures import keys_in, with_keys
from bedroll.core.base.model import Model
from bedroll.core.base.record import Record


def picture_keys(record: Record) -> list[str]:
    holders = (record, *nested.entries(record))
    own = [key for one in holders if (key := vars(one).get("portrait"))]
    return own + [key for one in holders for text in _texts(one).values() for key in keys_in(text)]


def _texts(model: Model) -> dict[str, str]:
    """Those that may have pictures in them, by field."""
    fields = vars(model).items()
    return {name: text for name, text in fields if isinstance(text, str) and "![[" in text}


def with_picture_keys(record: Record, new_key: Callable[[str], str | None]) -> Record:
    def changed(model: nested.M) -> nested.M:
        fields: dict[str, str | None] = {
            name: with_keys(text, new_key) for name, text in _texts(model).items()
        }
        if key := vars(model).get("portrait"):
            fields["portrait"] = new_key(key)
        return model.but(**fields) if fields else model

    return changed(nested.rebuilt(record, lambda some: tuple(map(changed, some))))
