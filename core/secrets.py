"""Putting back the secrets that a copy made for players lacks."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bedroll.core.audience import TABLE, can_have_secrets, hidden_fields
from bedroll.core.base import nested
from bedroll.core.base.comments import players_text, with_comments
from bedroll.core.base.model import Model, ids_split_from
from bedroll.core.base.record import R, Record

SecretEntries = Mapping[str, Any]
"""Entries that can have secrets, by id."""


def secrets_of(model: Any) -> frozenset[str]:
    return hidden_fields(TABLE, model)


def entries_with_secrets(records: Iterable[Record]) -> dict[str, Any]:
    inside = (entry for record in records for entry in nested.entries(record))
    return {entry.id: entry for entry in inside if can_have_secrets(entry)}


def find_original(held: SecretEntries, entry: Any) -> Model | None:
    """The entry itself, or the stack that it was split from."""
    found = (held.get(id) for id in ids_split_from(nested.own_id(entry) or ""))
    return next((one for one in found if type(one) is type(entry)), None)


def holds_secret(entry: Model) -> bool:
    return any(getattr(entry, name) for name in secrets_of(entry))


def with_entry_secrets(record: R, held: SecretEntries, *, overrule: bool = False) -> R:
    """`record`, with its entries' secrets as they are held here.

    An entry that arrives without its secret can't reveal it. With `overrule`, nor can one that
    arrives with a secret of its own.
    """

    def guard(entry: Any, original: Model) -> Any:
        blank = not any(getattr(entry, name) for name in secrets_of(original))
        if holds_secret(original) and (overrule or blank):
            names = secrets_of(original) | original.gm_fields
            return entry.but(**{name: getattr(original, name) for name in names})
        return _filled(entry, original)

    return _with_each(record, held, guard)


def with_secrets(record: R, other: R) -> R:
    """`record`, with the secrets of another copy of it wherever its own are blank."""
    return with_comments_of(
        _filled(_with_each(record, entries_with_secrets([other]), _filled), other), other
    )


def as_sent(record: R) -> R:
    """`record`, with its text as a players' file has it."""
    texts = {name: players_text(getattr(record, name)) for name in record.commented}
    return record.model_copy(update=texts) if texts else record


def with_comments_of(record: R, other: R) -> R:
    """`record`, with the comments of another copy of it back in its text."""
    names = record.commented & other.commented
    texts = {name: with_comments(getattr(record, name), getattr(other, name)) for name in names}
    return record.model_copy(update=texts) if texts else record


def _with_each(record: R, held: SecretEntries, change: Callable[[Any, Model], Any]) -> R:
    def changed(entry: Any) -> Any:
        original = find_original(held, entry) if can_have_secrets(entry) else None
        return change(entry, original) if original and original != entry else entry

    return nested.rebuilt(record, lambda some: tuple(map(changed, some))) if held else record


def _filled(model: nested.M, other: Model) -> nested.M:
    blank = (name for name in secrets_of(model) | secrets_of(other) if not getattr(model, name))
    known = {name: getattr(other, name) for name in blank if getattr(other, name)}
    return model.but(**known) if known else model
