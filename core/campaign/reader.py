"""Reading a campaign out of the library, no more of it than is asked for."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar, cast

from bedroll.core.base.amounts import Amount, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.names import distinct_names
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.base.text import shorten
from bedroll.core.campaign.game_rules import CampaignRules, PartyRow, campaign_rules
from bedroll.core.campaign.records import Bestiary, Campaign, Fight, Plan, Progress
from bedroll.core.character import Character
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library, Listed

P = TypeVar("P", bound=Record)
T = TypeVar("T")

_ROWS: dict[str, tuple[Character, tuple[PartyRow, ...]]] = {}
"""By id: the state that a character's rows were last made from, and those rows."""


class CampaignReader:
    """A campaign's actions take one of these, and give one step of undo."""

    def __init__(self, library: Library, id: str, *, cached: bool = False) -> None:
        """A `cached` one asks the library each thing once, so it is good until the next change."""
        self.library, self.id = library, id
        self._answers: dict[object, Any] | None = {} if cached else None

    def _ask(self, read: Callable[..., T], about: str, **filters: Any) -> T:
        if self._answers is None:
            return read(about, **filters)
        if (key := (read, about, *filters.items())) not in self._answers:
            self._answers[key] = read(about, **filters)
        answer: T = self._answers[key]
        return answer

    @property
    def campaign(self) -> Campaign:
        return cast(Campaign, self._ask(self.library.get, self.id))

    @property
    def rules(self) -> CampaignRules:
        return campaign_rules(self.campaign.game)

    @property
    def content(self) -> Any:
        """The game's tables, with any homebrew."""
        return content(self.library, self.campaign.game)

    def listed(self, kind: str, **filters: Any) -> list[Listed]:
        """With the filters of `Library.listed`."""
        return [*self._ask(self.library.listed, kind, campaign=self.id, game=self._game, **filters)]

    def count(self, kind: str, status: str | None = None) -> int:
        return self._ask(self.library.count, kind, campaign=self.id, game=self._game, status=status)

    @property
    def _game(self) -> str:
        """An imported file can claim that a record of another game belongs here."""
        own = self._ask(self.library.entry, self.id)
        return own.game if own else ""

    def members(self, status: str = "alive", limit: int | None = None) -> list[Listed]:
        return self.listed("character", status=status, limit=limit)

    def names(self, longest: int = MAX_NAME) -> dict[str, str]:
        """Each character's name by id, the dead and retired too, with namesakes told apart.

        Names are shortened first, so that what tells two apart is never cut off.
        """
        entries = self.listed("character")
        return distinct_names(one._replace(name=shorten(one.name, longest)) for one in entries)

    def party_size(self) -> int:
        return self.count("character", "alive")

    def member(self, id: str, status: str = "alive") -> Listed | None:
        """The character with this id, if they are here and of this status."""
        entry = self._ask(self.library.entry, id)
        wanted = "character", self.id, self._game, status
        found = entry and (entry.kind, entry.campaign, entry.game, entry.status) == wanted
        return entry if found else None

    def living(self, id: str) -> Any:
        """The character with this id if they are in the party and can be read, or else None."""
        return self.record(id) if self.member(id) else None

    def record(self, id: str) -> Any:
        """None if it is gone or damaged."""
        return next(iter(self.readable([self._ask(self.library.entry, id)])), None)

    def rows(self, character: Character) -> tuple[PartyRow, ...]:
        """Theirs, then their companions'. A fight asks often, so they are kept until a change."""
        kept = _ROWS.get(character.id)
        if kept is None or kept[0] is not character:
            kept = _ROWS[character.id] = character, self.rules.characters.rows(character)
        return kept[1]

    def party_ids(self) -> list[str]:
        """Those in play: neither dead nor retired."""
        return [entry.id for entry in self.members()]

    def party(self, limit: int | None = None) -> list[Any]:
        return self.readable(self.members(limit=limit))

    def readable(self, entries: Iterable[Listed | None]) -> list[Any]:
        """The records, but for any that is damaged: one such must not stop the table."""
        found = []
        for entry in filter(None, entries):
            with suppress(Unreadable):
                found.append(self._ask(self.library.get, entry.id))
        return found

    def character(self, id: str) -> Character:
        entry = self._ask(self.library.entry, id)
        if entry is None or entry.kind != "character" or entry.campaign != self.id:
            raise Refused("That character is no longer in this campaign.")
        return cast(Character, self._ask(self.library.get, id))

    def in_play(self, id: str) -> Any:
        """As `character`, for what is not done to the dead or the retired."""
        character = self.character(id)
        if character.status != "alive":
            raise Refused(f"{character.name} is {character.status}.")
        return character

    def part(self, id: str, model: type[P]) -> P:
        """One of the campaign's own records, such as a goal."""
        entry = self._ask(self.library.entry, id)
        if entry is None or entry.campaign != self.id:
            raise Refused("That is no longer in this campaign.")
        if not isinstance(record := self._ask(self.library.get, id), model):
            raise Refused(f"That is not a {'session’s plan' if model is Plan else model.kind}.")
        return record

    def open_goals(self, limit: int | None = None) -> list[Listed]:
        return self.listed("goal", active=True, limit=limit)

    def sessions(self) -> list[Listed]:
        """Oldest first."""
        return self.listed("session", latest=True)[::-1]

    @property
    def fight(self) -> Fight:
        return cast(Fight, self._ask(self._only, "fight"))

    @property
    def bestiary(self) -> Bestiary:
        return cast(Bestiary, self._only("bestiary"))

    @property
    def progress(self) -> Progress:
        return cast(Progress, self._only("progress"))

    def fighting(self) -> bool:
        return any(entry.active for entry in self.listed("fight"))

    def _only(self, kind: str) -> Any:
        """The stored one, or else a new one: a players' copy comes without.

        Every laptop gives it the same id, so that an import updates it and makes no second one.
        """
        entries = sorted(self.listed(kind), key=lambda entry: not entry.active)
        found = self.readable(entries)
        return found[0] if found else self.new(kind, id=f"{kind}-{self.id[-100:]}")

    def new(self, kind: str, **fields: Any) -> Any:
        """A part of this campaign that is not stored yet."""
        return new_record(kind, self.campaign.game, campaign=self.id, **fields)


def new_record(kind: str, game_id: str, **fields: Any) -> Any:
    return game(game_id).campaign_records()[kind].checked(game=game_id, **fields)


class StepBuilder:
    """Gathers the changes of one step, so that each starts from what the last one left."""

    def __init__(self, reader: CampaignReader) -> None:
        self.reader = reader
        self._changes: list[Change[Record]] = []
        self._latest: dict[str, Any] = {}
        self._rolled = ""

    @property
    def campaign(self) -> Campaign:
        return self._latest.get(self.reader.id) or self.reader.campaign

    @property
    def fight(self) -> Any:
        return self._latest.get(self.reader.fight.id) or self.reader.fight

    def character(self, id: str) -> Any:
        return self._latest.get(id) or self.reader.character(id)

    def add(self, *changes: Change[Record]) -> None:
        for change in changes:
            self._changes.append(change)
            self._latest[change.state.id] = change.state

    def add_if_changed(self, change: Change[Character]) -> None:
        """For what is done to everyone, and worth a line only where it makes a difference."""
        if change.state != self.character(change.state.id):
            self.add(change)

    def roll(self, dice: Dice, amount: Amount, why: str) -> int:
        """The total. Any dice are told of in the campaign's journal, and in the step's label."""
        total, lines = roll_amount(self.campaign, dice, amount, why)
        self.add(*lines)
        self._rolled += "".join(f". {one.line}" for one in lines)
        return total

    def step(self, label: str) -> Step:
        return Step(label + self._rolled, tuple(self._changes))


def quietly(record: Record) -> Change[Record]:
    """A change with no journal line."""
    return Change(record, "", "edit")
