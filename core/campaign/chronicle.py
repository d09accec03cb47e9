"""The story of a campaign so far, said as a sheet so that paper and Markdown both can set it."""

from collections.abc import Iterator
from typing import Any

from bedroll.core import sheet_text
from bedroll.core.audience import Audience, gm_or_table, sees, without_secrets
from bedroll.core.base.dates import long_date
from bedroll.core.base.text import join_with_dots, listed
from bedroll.core.campaign import sessions
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import GM_ONLY, TOPICS, Goal, Note, Session, Written
from bedroll.core.campaign.treasure import loot_words
from bedroll.core.character import Character
from bedroll.core.notes.links import Links
from bedroll.core.notes.markdown import text_blocks
from bedroll.core.sheet import Block, Entry, Section, Sheet, Stat, Table, Text, prose
from bedroll.core.storage.library import Library, Listed

_HEADINGS = {
    "person": "People",
    "place": "Places",
    "employer": "Employers",
    "ruling": "Table Rulings",
    "other": "Other Notes",
}


def chronicle(library: Library, id: str, secrets: bool = False) -> Sheet:
    """Without `secrets` it holds nothing that is for the GM alone."""
    reader, audience = CampaignReader(library, id, cached=True), gm_or_table(secrets)
    campaign = without_secrets(audience, reader.campaign)
    links = Links(library, id, audience)
    sections = (
        Section("about", "The Tale", _written(campaign, links)),
        Section("party", "The Party", _people(reader, "alive")),
        *_sessions(reader, audience, links),
        Section("goals", "Goals", tuple(_goals(reader, audience, links))),
        *_notes(reader, audience, links),
        Section("treasure", "Treasure", prose(loot_words(reader, campaign))),
        Section("retired", "Retired", _people(reader, "retired")),
        Section("graveyard", "The Graveyard", _people(reader, "dead")),
    )
    facts = (Stat("Day", f"{campaign.day:,}"), *([Stat("Copy", "the GM’s")] if secrets else []))
    return Sheet(campaign.game, campaign.name, facts, tuple(one for one in sections if one.blocks))


def markdown(story: Sheet) -> str:
    titled = (one._replace(title=sheet_text.escaped(one.title)) for one in story.sections)
    return sheet_text.markdown(story._replace(sections=tuple(titled))) + "\n"


def _seen(reader: CampaignReader, audience: Audience, entries: list[Listed]) -> list[Any]:
    """The records that the audience sees, as it sees them."""
    return [
        without_secrets(audience, one) for one in reader.readable(entries) if sees(audience, one)
    ]


def _written(record: Written, links: Links, label: str = "") -> tuple[Block, ...]:
    picture = record.portrait if isinstance(record, Note) else None
    notes: tuple[Block, ...] = text_blocks(record.notes, links, label and f"{label}:", picture)
    if label and not notes:
        notes = (Text("", label),)
    return notes + text_blocks(record.gm_notes, links, f"{GM_ONLY}:")


def _people(reader: CampaignReader, status: str) -> tuple[Entry, ...]:
    def entry(one: Character) -> Entry:
        cause = one.cause_of_death and f"Died: {one.cause_of_death}"
        who = join_with_dots(one.summary(), one.player and f"played by {one.player}", cause)
        return Entry(one.name, text=who)

    return tuple(map(entry, reader.readable(reader.members(status))))


def _events(reader: CampaignReader, span: sessions.Span, audience: Audience) -> tuple[Table, ...]:
    events = sessions.recap(reader, span, audience=audience)
    rows = tuple((event.who, event.text) for event in events)
    return (Table((), rows),) if rows else ()


def _sessions(reader: CampaignReader, audience: Audience, links: Links) -> Iterator[Section]:
    spans = {one.session.id: one.span for one in sessions.latest(reader)}
    played: list[Session] = _seen(reader, audience, reader.sessions())
    if not played:
        yield Section("session", "So Far", _events(reader, sessions.Span(), audience))
    for number, session in zip(sessions.numbers(played), played, strict=True):
        present = listed(one.name for one in session.attendance)
        blocks: tuple[Block, ...] = (
            Text(present and f"With {present}.", f"{long_date(session.played)}."),
            *_written(session, links),
            *_events(reader, spans[session.id], audience),
        )
        numbered = sessions.NUMBERED.match(session.name)
        name = session.name[numbered.end() :] if numbered else session.name
        parts = (f"Session {number}", name) if name else None
        yield Section("session", ": ".join(parts or [session.name]), blocks, title_parts=parts)


def _goals(reader: CampaignReader, audience: Audience, links: Links) -> Iterator[Block]:
    goals: list[Goal] = _seen(reader, audience, reader.listed("goal"))
    names = reader.names()
    for goal in sorted(goals, key=lambda goal: goal.status == "done"):
        whose = listed(names[id] for id in goal.holders if id in names)
        yield Entry(goal.name, text=join_with_dots(goal.summary(), whose))
        yield from _written(goal, links)


def _notes(reader: CampaignReader, audience: Audience, links: Links) -> Iterator[Section]:
    notes: list[Note] = _seen(reader, audience, reader.listed("note"))
    for topic in TOPICS:
        blocks: list[Block] = []
        for note in notes:
            if note.topic == topic:
                name = f"{note.name} ({GM_ONLY})" if note.gm_only else note.name
                blocks += _written(note, links, name)
        yield Section("notes", _HEADINGS[topic], tuple(blocks))
