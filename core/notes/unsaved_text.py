"""What steps that could not be saved would have written, as plain text to keep elsewhere."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bedroll.core.base import nested
from bedroll.core.base.dice import Dice, RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Record, Step
from bedroll.core.notes.links import Links
from bedroll.core.storage.kinds import campaign_of
from bedroll.core.storage.library import Library


def unsaved_text(library: Library, jobs: Iterable[Callable[[Dice], Step]]) -> str:
    """The steps' labels, then each new text under its record's name."""
    ahead: dict[str, Record] = {}
    labels = []
    with library.with_unsaved(ahead):
        for job in jobs:
            with suppress(Refused):
                step = job(RolledDice())
                ahead |= {change.state.id: change.state for change in step.changes}
                labels.append(step.label)
    parts = ["\n".join(dict.fromkeys(labels))]
    for record in ahead.values():
        saved: set[str] = set()
        with suppress(Refused):
            saved.update(nested.typed_texts(library.get(record.id)))
        links = Links(library, campaign_of(record), pages=getattr(record, "notebook", ()))
        if new := [links.editable(one) for one in nested.typed_texts(record) if one not in saved]:
            parts.append("\n\n".join((f"## {record.name}", *new)))
    return "\n\n".join(parts) + "\n"
