"""What tells a library that its copy of a campaign, or of a lone character, is a player's."""

from typing import TYPE_CHECKING, Literal, cast

from bedroll.core.audience import GM, TABLE, Audience, player
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.storage.kinds import campaign_of

if TYPE_CHECKING:
    from bedroll.core.campaign.records import PlayersCopy
    from bedroll.core.storage.library import Library

PLAYERS_COPY = "players_copy"
"""The kind of the record that marks one."""


def _id(copied: str) -> str:
    return f"players-copy-{copied[-100:]}"


def new_players_copy(copied: Record, character: str | None) -> "PlayersCopy":
    from bedroll.core.campaign.records import PlayersCopy  # Every sheet loads this module.

    campaign = campaign_of(copied)
    return PlayersCopy(id=_id(copied.id), game=copied.game, campaign=campaign, character=character)


def is_players_copy(library: "Library", id: str) -> bool:
    """Of a campaign, or of a character who is in none."""
    return library.entry(_id(id)) is not None


def copied_whole(library: "Library", record: Record) -> str | None:
    """The id of the record's campaign, or else its own, if that is a player's copy here."""
    id = campaign_of(record) or record.id
    return id if is_players_copy(library, id) else None


class SenderRoles:
    """What a file says of who sent each record. Someone who took over never saw its secrets."""

    def __init__(self, library: "Library") -> None:
        self._library = library
        self._held, self._taken_over = (
            {marker.id: marker.campaign for marker in library.listed(PLAYERS_COPY, binned=binned)}
            for binned in (False, True)
        )

    def of(self, record: Record) -> Literal["player", "former player"] | None:
        marker = _id(campaign_of(record) or record.id)
        if marker in self._held:
            return "player"
        if marker in self._taken_over:
            return "former player"
        # The line that tells of leaving a campaign stays in its journal.
        if record.kind == "character" and any(
            self._library.journal(record=record.id, campaign=campaign, limit=1)
            for campaign in filter(None, (self._held | self._taken_over).values())
        ):
            return "former player" if record.campaign else "player"
        return None


def viewer(library: "Library", record: Record) -> Audience:
    """Who sits at this computer, as far as this record goes."""
    if (id := copied_whole(library, record)) is None:
        return GM
    own = _marker(library, id).character
    return player(own) if own else TABLE


def _marker(library: "Library", id: str) -> "PlayersCopy":
    if not is_players_copy(library, id):
        raise Refused("This is the GM’s copy already.")
    return cast("PlayersCopy", library.get(_id(id)))


def play_as(library: "Library", campaign: str, character: str) -> Step:
    marker = _marker(library, campaign).but(character=character)
    return Step(f"Play as {library.get(character).name}", (Change(marker, "", "edit"),))


def take_over(library: "Library", id: str) -> Step:
    return Step("Take over as GM", binned=(_marker(library, id).id,))
