"""Coming to a character: as a newcomer by the table's code, or as a player whose last one fell."""

from random import Random

from bedroll.core.audience import TABLE
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import by_id
from bedroll.core.base.record import Step, edit
from bedroll.core.campaign import party
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.character import Character
from bedroll.core.table.seat_actions import READ_ONLY, Outcome
from bedroll.core.table.seats import Seat, Seats
from bedroll.core.views.viewer import Viewer

MOST_MADE = 12
"""Characters that the code, or one seat, can make each time that the table is opened."""
ACTOR = "the table's code"
"""Takes the step that adds a character, so that nobody's Undo takes it away."""


class Arrival:
    """One request for a character. `fallen` is the seat that asks, or None for a newcomer."""

    def __init__(
        self, reader: CampaignReader, seats: Seats, request: str, fallen: Seat | None, player: str
    ) -> None:
        self._reader = reader
        self._seats = seats
        self._request = request
        self._fallen = fallen
        self._player = player

    @property
    def player(self) -> str:
        """The name on the fallen character's sheet, or else the one that they have given."""
        known = self._reader.character(self._fallen.id).player if self._fallen else ""
        return known or self._player

    def take(self, id: str) -> Outcome:
        """Take a character that the GM has offered."""
        with self._reader.library.database.writing():
            self._check_allowed()
            if (seat := by_id(offered(self._reader, self._seats, self._fallen), id)) is None:
                raise Refused("That character is not on offer. Someone may have been quicker.")
            character = self._reader.character(id)
            if self.player and not character.player:
                change = edit(character, "Player", player=self.player)
                self._reader.library.commit(lambda: Step.of(change), actor=ACTOR)
            self._seats.give(id, self._request, mover=self._fallen, is_made=False)
        return Outcome(f"{seat.name} has a player", ids=(id,), arrived=id)

    def roll(self) -> Outcome:
        """Make a random character of the party's level."""
        campaign = self._reader.campaign
        tables = Viewer(self._reader.library, TABLE).content(campaign.game)
        level = party.party_level(self._reader)
        made = game(campaign.game).random(tables, Random(), level, campaign.rules)
        return self.make(made)

    def make(self, character: Character) -> Outcome:
        self._check_allowed()
        if (self._fallen or self._seats.code()).made >= MOST_MADE:
            raise Refused(
                f"This link has made {MOST_MADE} characters, which is its limit. "
                "Ask the GM for a new one."
            )
        library = self._reader.library
        made = character.but(player=character.player or self.player, gm_notes="")
        done = library.commit(lambda: party.welcome(self._reader, [made]), actor=ACTOR)
        self._seats.give(made.id, self._request, mover=self._fallen, is_made=True)
        return Outcome(f"{made.name} has joined", ids=done.ids if done else (), arrived=made.id)

    def _check_allowed(self) -> None:
        if self._fallen is None:
            if not self._seats.code().is_open:
                raise Refused("The GM has closed this code.")
        elif self._fallen.read_only:
            raise Refused(READ_ONLY)
        elif self._fallen.status == "alive":
            raise Refused(f"You are playing {self._fallen.name}.")


def offered(reader: CampaignReader, seats: Seats, fallen: Seat | None) -> list[Seat]:
    """What the GM offers to anyone and, to a fallen character's player, their replacement."""
    own = party.replacements(reader, fallen.id) if fallen else set()
    living = (seat for seat in seats.listed()[1:] if seat.status == "alive")
    return [seat for seat in living if seat.offered or seat.id in own]
