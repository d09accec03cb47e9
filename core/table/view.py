"""What everyone at the table sees: the shared log, and the handouts."""

from typing import NamedTuple

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.campaign.handouts import handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.notes.markdown import html
from bedroll.core.storage.library import Line

_LOGGED = ("roll", "play", "harm", "loot", "advance", "bargain", "death")


class ShownHandout(NamedTuple):
    """It has no id, which may be a hidden note's."""

    title: str
    html: str
    """The note's text is escaped in it."""
    picture: str | None
    on_screen: bool


def shared_log(reader: CampaignReader, limit: int = 20) -> list[Line]:
    """Newest first."""
    return visible_lines(TABLE, reader.library, campaign=reader.id, kinds=_LOGGED, limit=limit)


def shown_handouts(reader: CampaignReader) -> list[ShownHandout]:
    return [
        ShownHandout(one.title, html(one.text, one.links), one.picture, one.on_screen)
        for one in handouts(reader)
    ]


def shown_pictures(reader: CampaignReader) -> set[str | None]:
    """The keys of the pictures that anyone at the table may see."""
    party = reader.readable(reader.listed("character"))
    return {one.portrait for one in party} | {one.picture for one in handouts(reader)}
