"""What everyone at the table sees: the shared log, and the handouts."""

from typing import Any, NamedTuple

from bedroll.core.audience import TABLE, visible_lines, without_secrets
from bedroll.core.campaign.handouts import handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.character import Character
from bedroll.core.notes.links import PAGE, Links
from bedroll.core.notes.markdown import html
from bedroll.core.storage.library import Library, Line

LOGGED_LINES = 20
_LOGGED = ("roll", "play", "harm", "loot", "advance", "bargain", "death")


class ShownHandout(NamedTuple):
    """It has no id, which may be a hidden note's."""

    title: str
    html: str
    """The note's text is escaped in it."""
    picture: str | None
    on_screen: bool


def shared_log(
    reader: CampaignReader, limit: int = LOGGED_LINES, before: int | None = None
) -> list[Line]:
    """Newest first. `before` is a line's id."""
    return visible_lines(
        TABLE, reader.library, campaign=reader.id, kinds=_LOGGED, limit=limit, before=before
    )


def shown_handouts(reader: CampaignReader) -> list[ShownHandout]:
    return [
        ShownHandout(one.title, html(one.text, one.links), one.picture, one.on_screen)
        for one in handouts(reader)
    ]


def shown_pictures(reader: CampaignReader) -> set[str | None]:
    """The keys of the pictures that anyone at the table may see."""
    party = reader.readable(reader.listed("character"))
    return {one.portrait for one in party} | {one.picture for one in handouts(reader)}


def linked_record(library: Library, character: Character, id: str) -> Any:
    """What a link in this character's notebook leads to, as any player may read it, or None."""
    targets = Links.of_notebook(library, character).targets
    if any(one.id == id and one.kind != PAGE for one in targets):
        return without_secrets(TABLE, library.get(id))
    return None


def own_pictures(library: Library, character: Character, linked: str) -> set[str | None]:
    """The keys of those in a character's notebook, and of the note that it links to."""
    note = linked_record(library, character, linked) if linked else None
    return {page.portrait for page in character.notebook} | {getattr(note, "portrait", None)}
