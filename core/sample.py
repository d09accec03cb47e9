"""The sample: a small party and its campaign, for each game. Fixed ids let one click remove it."""

from itertools import chain

from bedroll.core.base.games import GAMES
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Step
from bedroll.core.storage import portraits
from bedroll.core.storage.library import Library

_PARTY_SIZE = 4


def _character_ids(id: str) -> list[str]:
    return [f"sample-{id}-{place}" for place in range(_PARTY_SIZE)]


_CAMPAIGNS = {id: f"sample-{id}" for id in GAMES}
IDS = (*(one for id in GAMES for one in _character_ids(id)), *_CAMPAIGNS.values())


def is_present(library: Library) -> bool:
    return any(map(library.entry, IDS))


def add(library: Library | None = None) -> Step:
    """It puts the maps in `library`. One that has had the sample before gets no more lines."""
    from bedroll.core.adventures.sample_campaign import sample_adventure, sample_campaign

    for game in tracked(GAMES, "Reading the adventures"):
        for picture in sample_adventure(game).pictures.values():
            if library:
                portraits.keep(library.database, picture)
    made = (
        sample_campaign(
            id,
            campaign,
            _character_ids(id),
            past=not (library and library.journal(campaign=campaign, limit=1)),
        )
        for id, campaign in tracked(_CAMPAIGNS.items(), "Rolling the characters")
    )
    return Step("Add the sample party", tuple(chain.from_iterable(made)))


def remove(library: Library) -> Step:
    """Characters of the user's own stay, even if they joined a sample campaign."""
    parts = (one for id in _CAMPAIGNS.values() for one in library.listed(None, campaign=id))
    ids = (*filter(library.entry, IDS), *(one.id for one in parts if one.kind != "character"))
    return Step("Remove the sample party", binned=ids)
