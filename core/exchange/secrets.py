"""Which secrets an import may change, and finding those of things that have changed hands."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from bedroll.core.audience import hidden_fields, player
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model, ids_split_from
from bedroll.core.base.record import R, Record
from bedroll.core.secrets import SecretEntries, entries_with_secrets, find_original, holds_secret
from bedroll.core.storage import history
from bedroll.core.storage.library import Library

_UNLIKE_EITHER = "\ue000"
"""A base that makes two different secrets a conflict."""
_VERSIONS_SEARCHED = 500


def find_entries_with_secrets(
    library: Library, arriving: Iterable[Record], held: SecretEntries
) -> dict[str, Model]:
    """`held`, with the entries that arrive without their secrets and were last seen elsewhere.

    One may be in a record that the file lacks, or in one that an earlier import took it out of.
    """
    found = dict(held)
    blank = (entry for entry in entries_with_secrets(arriving).values() if entry.lacks_secret)
    missing = [entry for entry in blank if find_original(found, entry) is None]
    for record in _past_holders(library, missing) if missing else ():
        found = {
            id: one for id, one in entries_with_secrets([record]).items() if holds_secret(one)
        } | found
        if all(find_original(found, entry) for entry in missing):
            break
    return found


def _past_holders(library: Library, entries: Iterable[Any]) -> Iterator[Record]:
    roots = {ids_split_from(entry.id)[-1] for entry in entries}
    sql = "SELECT version FROM records WHERE instr(body, ?)"
    rows = [row for root in sorted(roots) for row in library.database.run(sql, root)]
    rows += library.database.run(
        "SELECT previous FROM steps JOIN versions ON steps.id = step "
        "WHERE imported AND previous IS NOT NULL ORDER BY steps.id DESC LIMIT ?",
        _VERSIONS_SEARCHED,
    )
    for (version,) in rows:
        with suppress(Refused):
            yield history.as_it_was(library, version)


def _secret_texts(record: Record) -> frozenset[str]:
    """A notebook is merged as `notebooks.py` says."""
    return record.secrets - {"notebook"}


def secrets_kept_here(mine: Record, theirs: Record, *, from_player: bool) -> set[str]:
    """The record's secrets, or a pack's secrecy, in which the file has no say."""
    if mine.kind == "pack":
        return {"gm_only"}
    blank = {name for name in _secret_texts(mine) if not getattr(theirs, name)}
    return blank | hidden_fields(player(mine.id), mine) if from_player else blank


def base_with_secret_conflicts(base: R, mine: R, theirs: R, *, sender_saw_them: bool) -> R:
    """The base, altered so that a secret which was written blind over one here is a conflict."""
    blind = (
        name
        for name in _secret_texts(mine)
        if getattr(mine, name)
        and getattr(theirs, name) not in (getattr(mine, name), getattr(base, name))
        and not (sender_saw_them and getattr(base, name))
    )
    return base.model_copy(update=dict.fromkeys(blind, _UNLIKE_EITHER))
