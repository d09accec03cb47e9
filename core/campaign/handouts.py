"""Handouts: a note, or only its picture, revealed to the phones and the table screen."""

from typing import Literal, NamedTuple

from bedroll.core.audience import TABLE
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id
from bedroll.core.base.names import natural_key
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Note
from bedroll.core.commands.command import gm_command
from bedroll.core.notes.links import UNKNOWN, Links

Part = Literal["note", "picture"]


class Handout(NamedTuple):
    """It holds only what players may see. A picture alone has no title and no text."""

    id: str
    title: str
    text: str
    """Markdown, to be shown with `links`."""
    links: Links
    picture: str | None
    on_screen: bool


def handout_of(reader: CampaignReader, note: Note, part: Part) -> Handout:
    """What revealing this part of a note would show."""
    title, text = (note.name, note.notes) if part == "note" else ("", "")
    links = Links(reader.library, reader.id, TABLE)
    return Handout(note.id, title, text, links, note.portrait, note.on_screen)


def _handed_out(reader: CampaignReader) -> list[Note]:
    return reader.readable(reader.listed("note", active=True))


def handouts(reader: CampaignReader) -> list[Handout]:
    """All that are revealed: any on the table screen first, and then by title."""
    found = [
        handout_of(reader, note, note.handout)
        for note in _handed_out(reader)
        if (note.handout == "picture" and note.portrait) or (note.handout and not note.gm_only)
    ]
    return sorted(
        found, key=lambda one: (not one.on_screen, not one.title, natural_key(one.title or one.id))
    )


def _off_screen(reader: CampaignReader) -> list[Change[Record]]:
    return [quietly(one.but(on_screen=False)) for one in _handed_out(reader)]


@gm_command
def reveal(reader: CampaignReader, note_id: Id, part: Part = "note") -> Step:
    """It takes the table screen. Revealing the picture of a hidden note leaves the note hidden."""
    note = reader.part(note_id, Note)
    if part == "picture" and not note.portrait:
        raise Refused("That note has no picture.")
    hidden = _taken_back(note).gm_only
    shown = note.but(
        handout=part,
        on_screen=True,
        gm_only=hidden and part == "picture",
        was_hidden=hidden and part == "note",
    )
    told = quietly(shown)
    if part == "note":
        links = Links(reader.library, reader.id, TABLE).inside(note.notes)
        masked = any(link.words == UNKNOWN for link in links)
        warning = f"Revealed. It links to something hidden, which players read as “{UNKNOWN}”."
        told = Change(shown, "Revealed as a handout", "play", warnings=(warning,) * masked)
    return Step(f"Reveal a {part}", (*_off_screen(reader), told))


@gm_command
def clear_screen(reader: CampaignReader) -> Step:
    """The phones keep their handouts."""
    if not any(note.on_screen for note in _handed_out(reader)):
        raise Refused("No handout is on the table screen.")
    return Step("Take the handout off the table screen", tuple(_off_screen(reader)))


@gm_command
def take_back(reader: CampaignReader, note_id: Id) -> Step:
    note = reader.part(note_id, Note)
    if not note.handout:
        raise Refused("That is not handed out.")
    return Step("Take a handout back", (quietly(_taken_back(note)),))


def _taken_back(note: Note) -> Note:
    """As hidden as it was before it was handed out."""
    hidden = note.gm_only or (note.handout == "note" and note.was_hidden)
    return note.but(handout="", on_screen=False, gm_only=hidden, was_hidden=False)
