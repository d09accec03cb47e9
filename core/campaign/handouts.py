"""Handouts: a note, its picture or a passage of it, shown on the phones and the table screen."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bedroll.core.audience import TABLE
from bedroll.core.base.comments import without_comments
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Prose
from bedroll.core.base.names import natural_key
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Note, Passage, Written
from bedroll.core.commands.command import gm_command
from bedroll.core.notes.links import UNKNOWN, Links

Part = Literal["note", "picture"]

_MOST_PASSAGES = 100
"""The oldest leaves the phones to make room."""


class Handout(NamedTuple):
    """It holds only what players may see. A passage has no title, nor a picture alone any text."""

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


def _passages(reader: CampaignReader) -> list[Passage]:
    """Deleting a note takes its passages back."""
    return [one for one in reader.progress.passages if reader.library.entry(one.source)]


def handouts(reader: CampaignReader) -> list[Handout]:
    """Any on the table screen, then the notes by title, then the passages from the latest back."""
    found = [
        handout_of(reader, note, note.handout)
        for note in _handed_out(reader)
        if (note.handout == "picture" and note.portrait) or (note.handout and not note.gm_only)
    ]
    found.sort(key=lambda one: (not one.title, natural_key(one.title or one.id)))
    links = Links(reader.library, reader.id, TABLE)
    found += (
        Handout(one.id, "", one.text, links, one.picture, one.on_screen)
        for one in _passages(reader)
    )
    return sorted(found, key=lambda one: not one.on_screen)


def _off_screen(reader: CampaignReader) -> list[Change[Record]]:
    changes = [quietly(one.but(on_screen=False)) for one in _handed_out(reader) if one.on_screen]
    progress = reader.progress
    if any(one.on_screen for one in progress.passages):
        passages = [one.but(on_screen=False) for one in progress.passages]
        changes.append(quietly(progress.but(passages=passages)))
    return changes


def _masking(reader: CampaignReader, text: str, done: str) -> tuple[str, ...]:
    links = Links(reader.library, reader.id, TABLE).inside(text)
    warning = f"{done}. It links to something hidden, which players read as “{UNKNOWN}”."
    return (warning,) if any(link.words == UNKNOWN for link in links) else ()


@gm_command
def show_passage(
    reader: CampaignReader, source: Id, text: Prose = "", picture: Id | None = None
) -> Step:
    """It takes the table screen. Its note, and any that it embeds, stay as hidden as they are."""
    reader.part(source, Written)
    shown = Passage(source=source, text=without_comments(text), picture=picture, on_screen=True)
    if not (shown.text.strip() or picture):
        raise Refused("There is nothing there that players may read.")
    others = [
        one.but(on_screen=False)
        for one in _passages(reader)
        if (one.text, one.picture) != (shown.text, picture)
    ]
    after = reader.progress.but(passages=(shown, *others)[:_MOST_PASSAGES])
    told = Change(after, "", "edit", warnings=_masking(reader, shown.text, "Shown"))
    return Step(f"Show a {'picture' if picture else 'passage'}", (*_off_screen(reader), told))


@gm_command
def take_passages_back(reader: CampaignReader, ids: Sequence[Id]) -> Step:
    progress = reader.progress
    left = tuple(one for one in progress.passages if one.id not in ids)
    if left == progress.passages:
        raise Refused("That is not being shown.")
    return Step("Take back what was shown", (quietly(progress.but(passages=left)),))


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
        warnings = _masking(reader, note.notes, "Revealed")
        told = Change(shown, "Revealed as a handout", "play", warnings=warnings)
    return Step(f"Reveal a {part}", (*_off_screen(reader), told))


@gm_command
def clear_screen(reader: CampaignReader) -> Step:
    """The phones keep their handouts."""
    if not (changes := _off_screen(reader)):
        raise Refused("No handout is on the table screen.")
    return Step("Take the handout off the table screen", tuple(changes))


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
