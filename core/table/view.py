"""What everyone at the table sees: the shared log, and the handouts."""

from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote

from bedroll.core.audience import TABLE, visible_lines, without_secrets
from bedroll.core.campaign.handouts import Handout, handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.character import Character
from bedroll.core.notes.links import PAGE, Links
from bedroll.core.notes.markdown import NotePicture, html, pictures
from bedroll.core.storage.library import Library, Line

LOGGED_LINES = 20
_LOGGED = ("roll", "play", "harm", "loot", "advance", "bargain", "death")


class ShownHandout(NamedTuple):
    """It has no id, which may be a hidden note's."""

    title: str
    html: str
    """The note's text is escaped in it."""
    picture: str | None
    pictures: tuple[str, ...]
    """The keys of its own, and of those in its text."""
    words: str
    """`html` without its pictures, which the table screen sets beside it. Empty if that is all."""
    on_screen: bool


def shared_log(
    reader: CampaignReader, limit: int = LOGGED_LINES, before: int | None = None
) -> list[Line]:
    """Newest first. `before` is a line's id."""
    return visible_lines(
        TABLE, reader.library, campaign=reader.id, kinds=_LOGGED, limit=limit, before=before
    )


def shown_handouts(reader: CampaignReader) -> list[ShownHandout]:
    return list(map(_shown, handouts(reader)))


def _shown(handout: Handout) -> ShownHandout:
    shown = html(handout.text, handout.links, draw_picture=picture_tag)
    words = shown
    keys = _keys(handout.picture, handout.text, handout.links)
    if "<img" in shown:
        words = html(handout.text, handout.links, draw_picture=lambda _: "")
        words = words.replace("<p></p>", "").strip()
    return ShownHandout(handout.title, shown, handout.picture, keys, words, handout.on_screen)


def picture_tag(picture: NotePicture, of: str = "") -> str:
    """Its small copy. `of` is the id of the linked note that it is read in."""
    address = f"portrait/{picture.key}" + (f"?of={quote(of, safe='')}" if of else "")
    words = escape(picture.caption or "A picture")
    return f'<img class="picture" src="{address}" alt="{words}" tabindex="0" loading="lazy">'


def _keys(own: str | None, text: str, links: Links) -> tuple[str, ...]:
    inside = (one.key for one in pictures(text, links))
    return tuple(dict.fromkeys(filter(None, (own, *inside))))


def shown_pictures(reader: CampaignReader) -> set[str | None]:
    """The keys of the pictures that anyone at the table may see."""
    party = reader.readable(reader.listed("character"))
    shown = (key for one in handouts(reader) for key in _keys(one.picture, one.text, one.links))
    return {*(one.portrait for one in party), *shown}


def linked_record(library: Library, character: Character, id: str) -> Any:
    """What a link in this character's notebook leads to, as any player may read it, or None."""
    targets = Links.of_notebook(library, character).targets
    if any(one.id == id and one.kind != PAGE for one in targets):
        return without_secrets(TABLE, library.get(id))
    return None


def own_pictures(library: Library, character: Character, linked: str) -> set[str | None]:
    """The keys of those in a character's notebook, and of the note that it links to."""
    note = linked_record(library, character, linked) if linked else None
    keys = {page.portrait for page in character.notebook} | {getattr(note, "portrait", None)}
    links = Links.of_notebook(library, character)
    for one in (*character.notebook, *([note] if note and note.kind != "character" else [])):
        keys.update(_keys(None, one.notes, links))
    return keys
