"""A player's command can neither read nor change what is the GM's.

It runs on records without their secrets, so no line, warning or refusal can quote one. The secrets
are then put back as they were, whatever the command made of them.
"""

from dataclasses import replace

from bedroll.core.audience import hidden_fields, without_secrets
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, R, Record, Step
from bedroll.core.commands.context import Context
from bedroll.core.secrets import entries_with_secrets, with_entry_secrets

_GMS_FIELDS = ("campaign", "rules")


class PlayerContext(Context):
    def record(self, id: str, model: type[R]) -> R:
        return without_secrets(self.actor, super().record(id, model))

    def with_secrets(self, step: Step) -> Step:
        """The step as it is to be saved. Only the GM makes, deletes or moves a record.

        A command that lands a blow changes the fight too, and keeps its secrets by itself.
        """
        stored = {
            change.state.id: Context.record(self, change.state.id, Record)
            for change in step.changes
            if change.state.kind != "fight"
        }
        if step.binned or any(
            getattr(change.state, name, None) != getattr(stored[change.state.id], name, None)
            for change in step.changes
            if change.state.id in stored
            for name in _GMS_FIELDS
        ):
            raise Refused("Only the GM can do that.")
        held = entries_with_secrets(stored.values())

        def restored(change: Change[Record]) -> Change[Record]:
            if (before := stored.get(change.state.id)) is None:
                return change
            hidden = {name: getattr(before, name) for name in hidden_fields(self.actor, before)}
            state = with_entry_secrets(change.state, held, overrule=True).but(**hidden)
            return replace(change, state=state)

        return replace(step, changes=tuple(map(restored, step.changes)))
