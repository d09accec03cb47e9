"""Whom an export can be made for, and what its file is called."""

from collections.abc import Sequence
from contextlib import suppress

from bedroll.core.audience import GM, TABLE, Audience, holds_secrets, player, without_secrets
from bedroll.core.exchange.exporting import everything, leaves_out, marked_name
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library, Listed


def audiences(library: Library, entry: Listed | None) -> list[Audience]:
    """The widest first. A character's player is one if they know what the table does not."""
    if entry and entry.kind == "character":
        own = player(entry.id)
        with suppress(Unreadable):
            if holds_secrets(TABLE, without_secrets(own, library.get(entry.id))):
                return [TABLE, own, GM]
    return [TABLE, GM]


def exported_ids(library: Library, entry: Listed | None) -> Sequence[str]:
    return [entry.id] if entry else everything(library)


def export_name(library: Library, entry: Listed | None, audience: Audience, journal: bool) -> str:
    """It is marked for the widest audience that may read all that the file will hold."""
    name = entry.name if entry else "Bedroll library"
    if entry and entry.kind == "campaign":
        if own := library.entry(audience.character or ""):
            return f"For {own.name} only - {name}"
        return marked_name(name, GM) if audience == GM else f"For players - {name}"
    ids = exported_ids(library, entry)
    widest = next(
        one
        for one in audiences(library, entry)
        if one == audience or not leaves_out(library, ids, one, journal=journal)
    )
    if widest.character and not getattr(library.get(widest.character), "true_name", ""):
        return f"With notebook - {name}"
    return marked_name(name, widest)
