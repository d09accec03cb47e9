"""Rolling on a table from a pack, or on one of the GM's own."""

from bedroll.core.audience import GM
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, by_id
from bedroll.core.base.record import Change, Record
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.content.roll_tables import CampaignTable, RollTable, roll_on


@command
def roll_on_table(
    record: Record, context: Context, table: Id, secret: bool = False
) -> Change[Record]:
    """It changes nothing but the journal. An open roll never names one of the GM's own tables."""
    if secret and context.actor != GM:
        raise Refused("Only the GM can roll in secret.")
    found: RollTable | CampaignTable = by_id(
        context.content(record.game).roll_tables, table
    ) or context.record(table, CampaignTable)
    if context.actor != GM and (not isinstance(found, RollTable) or found.offered_on == "request"):
        raise Refused("Only the GM can roll on that table.")
    results = found.read()
    name = found.name if secret or isinstance(found, RollTable) else "A table"
    rolled = roll_on(results, context.dice, name)
    line = f"{name}, {rolled.number} on {results.dice}: {rolled.text}"
    return Change(record, line, "roll", rolled.faces, secret=secret)
