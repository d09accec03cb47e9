"""Commands for a record of any kind."""

from dataclasses import replace

from bedroll.core.audience import hidden_fields
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Name
from bedroll.core.base.record import Change, Record, Step, edit
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context


@command
def set_field(
    record: Record, context: Context, label: Name, field: str, value: bool | int | str | None
) -> Change[Record]:
    """Type over one plain field. `label` is what the journal calls it."""
    if field not in record.typed_over:
        raise Refused(f"{label} can't be edited.")
    if field in hidden_fields(context.actor, record):
        raise Refused("Only the GM can do that.")
    is_writing = record.kind == "character" and field in ("notes", "gm_notes")
    return replace(edit(record, label, **{field: value}), is_writing=is_writing)


@gm_command
def delete(record: Record) -> Step:
    """Put a character or a pack in the bin."""
    if record.kind not in ("character", "pack"):
        raise Refused("A campaign and its parts are deleted from the campaign’s own page.")
    return Step.delete(record.id, record.name)
