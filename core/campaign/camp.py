"""Reading a campaign out of the library, no more of it than is asked for."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast

from bedroll.core.campaign.kinds import model_of
from bedroll.core.campaign.records import Bestiary, Campaign, Fight
from bedroll.core.campaign.table import Table, table
from bedroll.core.character import Character
from bedroll.core.errors import Refused
from bedroll.core.homebrew.shelf import content
from bedroll.core.library.errors import Unreadable
from bedroll.core.library.store import Library, Listed
from bedroll.core.record import Change, Record, Step


class Camp:
    """A campaign's actions take one of these, and give one step of undo."""

    def __init__(self, library: Library, id: str) -> None:
        self.library, self.id = library, id

    @property
    def campaign(self) -> Campaign:
        return cast(Campaign, self.library.get(self.id))

    @property
    def table(self) -> Table:
        return table(self.campaign.game)

    @property
    def content(self) -> Any:
        """The game's tables, with any homebrew."""
        return content(self.library, self.campaign.game)

    def listed(self, kind: str) -> list[Listed]:
        """An imported file can claim that a record of another game belongs here."""
        own = self.library.entry(self.id)
        entries = self.library.listed(kind, campaign=self.id)
        return [entry for entry in entries if own and entry.game == own.game]

    def members(self, status: str = "alive") -> list[Listed]:
        return [entry for entry in self.listed("character") if entry.status == status]

    def party_ids(self) -> list[str]:
        """Those in play: neither dead nor retired."""
        return [entry.id for entry in self.members()]

    def party(self) -> list[Character]:
        return self.readable(self.members())

    def readable(self, entries: Iterable[Listed]) -> list[Any]:
        """The records, but for any that is damaged: one such must not stop the table."""
        found = []
        for entry in entries:
            with suppress(Unreadable):
                found.append(self.library.get(entry.id))
        return found

    def character(self, id: str) -> Character:
        entry = self.library.entry(id)
        if entry is None or entry.kind != "character" or entry.campaign != self.id:
            raise Refused("That character is no longer in this campaign.")
        return cast(Character, self.library.get(id))

    def sessions(self) -> list[Listed]:
        """Oldest first."""
        return sorted(self.listed("session"), key=lambda entry: float(entry.status))

    @property
    def fight(self) -> Fight:
        return cast(Fight, self._only("fight"))

    @property
    def bestiary(self) -> Bestiary:
        return cast(Bestiary, self._only("bestiary"))

    def fighting(self) -> bool:
        return any(entry.status == "on" for entry in self.listed("fight"))

    def _only(self, kind: str) -> Record:
        """The stored one, or else a new one: a players' copy comes without."""
        entries = sorted(self.listed(kind), key=lambda entry: entry.status != "on")
        found: list[Record] = self.readable(entries) or [self.new(kind)]
        return found[0]

    def new(self, kind: str, **fields: Any) -> Any:
        """A part of this campaign that is not stored yet."""
        return new_record(kind, self.campaign.game, campaign=self.id, **fields)


def new_record(kind: str, game: str, **fields: Any) -> Any:
    model = model_of(kind, game)
    assert model is not None
    return model.model_construct(game=game, **fields).but()


class Batch:
    """Gathers the changes of one step, so that each starts from what the last one left."""

    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._changes: list[Change[Record]] = []
        self._latest: dict[str, Any] = {}

    @property
    def campaign(self) -> Campaign:
        return self._latest.get(self._camp.id) or self._camp.campaign

    def character(self, id: str) -> Character:
        return self._latest.get(id) or self._camp.character(id)

    def add(self, *changes: Change[Record]) -> None:
        for change in changes:
            self._changes.append(change)
            self._latest[change.state.id] = change.state

    def add_if_changed(self, change: Change[Character]) -> None:
        """For what is done to everyone, and worth a line only where it makes a difference."""
        if change.state != self.character(change.state.id):
            self.add(change)

    def step(self, label: str) -> Step:
        return Step(label, tuple(self._changes))


def quietly(record: Record) -> Change[Record]:
    """A change with no journal line."""
    return Change(record, "", "edit")
