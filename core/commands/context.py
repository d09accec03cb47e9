"""What a command may reach beyond its own record."""

from random import Random
from typing import Any, NamedTuple

from bedroll.core.audience import GM, Audience
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import R, Record
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.kinds import campaign_of
from bedroll.core.storage.library import Library


def running_fight(library: Library, record: Record) -> Any:
    """The fight that is on in the record's campaign, or None. It holds the GM's secrets."""
    if (campaign := campaign_of(record)) is None:
        return None
    entries = library.listed("fight", campaign=campaign, game=record.game, active=True)
    return library.get(entries[0].id) if entries else None


class Context(NamedTuple):
    library: Library
    dice: Dice
    actor: Audience
    """Who sent the command."""
    random: Random
    """For choices that are no roll, such as a random character's."""

    def record(self, id: str, model: type[R]) -> R:
        """A record that is not in the bin. A player reaches only their own campaign's party."""
        if self.library.entry(id) is None or not self._within_reach(id):
            raise Refused("That is no longer in the library.")
        record = self.library.get(id)
        if not isinstance(record, model):
            raise Refused(f"That can't be done with {record.name}.")
        return record

    def _within_reach(self, id: str) -> bool:
        if self.actor == GM or id == self.actor.character:
            return True
        own, other = self.library.entry(self.actor.character or ""), self.library.entry(id)
        if own is None or other is None or own.campaign is None:
            return False
        return other.kind == "character" and other.campaign == own.campaign

    def content(self, game: str) -> Any:
        """The game's tables, with the homebrew that the actor may browse."""
        return content(self.library, game, self.actor)
