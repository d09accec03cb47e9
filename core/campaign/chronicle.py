"""The story of a campaign so far, said as a sheet so that paper and Markdown both can set it."""

from collections.abc import Iterator

from bedroll.core import sheet_text
from bedroll.core.campaign import sessions
from bedroll.core.campaign.camp import Camp
from bedroll.core.campaign.records import GM_ONLY, TOPICS, Goal, Note, Session, Written
from bedroll.core.campaign.treasure import wares
from bedroll.core.character import Character
from bedroll.core.dates import long_date
from bedroll.core.library.store import Library
from bedroll.core.sheet import Block, Entry, Section, Sheet, Stat, Table, Text, prose
from bedroll.core.text import dotted, listed

_HEADINGS = {
    "person": "People",
    "place": "Places",
    "employer": "Employers",
    "ruling": "Table Rulings",
    "other": "Other Notes",
}


def chronicle(library: Library, id: str, secrets: bool = False) -> Sheet:
    """Without `secrets` it holds nothing that is for the GM alone."""
    camp = Camp(library, id)
    campaign = camp.campaign
    sections = (
        Section("about", "The Tale", _written(campaign, secrets)),
        Section("party", "The Party", _people(camp, "alive")),
        *_sessions(camp, secrets),
        Section("goals", "Goals", tuple(_goals(camp, secrets))),
        *_notes(camp, secrets),
        Section("treasure", "Treasure", _treasure(camp)),
        Section("retired", "Retired", _people(camp, "retired")),
        Section("graveyard", "The Graveyard", _people(camp, "dead")),
    )
    facts = (Stat("Day", f"{campaign.day:,}"), *([Stat("Copy", "the GM’s")] if secrets else []))
    return Sheet(campaign.game, campaign.name, facts, tuple(one for one in sections if one.blocks))


def markdown(story: Sheet) -> str:
    titled = (one._replace(title=sheet_text.escaped(one.title)) for one in story.sections)
    return sheet_text.markdown(story._replace(sections=tuple(titled))) + "\n"


def _written(record: Written, secrets: bool) -> tuple[Text, ...]:
    return prose(record.notes) + (prose(record.gm_notes, f"{GM_ONLY}:") if secrets else ())


def _people(camp: Camp, status: str) -> tuple[Entry, ...]:
    def entry(one: Character) -> Entry:
        cause = one.cause_of_death and f"Died: {one.cause_of_death}"
        who = dotted(one.summary(), one.player and f"played by {one.player}", cause)
        return Entry(one.name, text=who)

    return tuple(map(entry, camp.readable(camp.members(status))))


def _events(camp: Camp, span: sessions.Span) -> tuple[Table, ...]:
    rows = tuple((event.who, event.text) for event in sessions.recap(camp, span))
    return (Table((), rows),) if rows else ()


def _sessions(camp: Camp, secrets: bool) -> Iterator[Section]:
    spans = {one.session.id: one.span for one in sessions.latest(camp)}
    played: list[Session] = camp.readable(camp.sessions())
    if not played:
        yield Section("session", "So Far", _events(camp, sessions.Span()))
    for number, session in zip(sessions.numbers(played), played, strict=True):
        present = listed(one.name for one in session.attendance)
        blocks: tuple[Block, ...] = (
            Text(present and f"With {present}.", f"{long_date(session.played)}."),
            *_written(session, secrets),
            *_events(camp, spans[session.id]),
        )
        numbered = sessions.NUMBERED.match(session.name)
        yield Section(
            "session", session.name if numbered else f"Session {number}: {session.name}", blocks
        )


def _goals(camp: Camp, secrets: bool) -> Iterator[Block]:
    goals: list[Goal] = camp.readable(camp.listed("goal"))
    names = {entry.id: entry.name for entry in camp.listed("character")}
    for goal in sorted(goals, key=lambda goal: goal.status == "done"):
        if secrets or not goal.gm_only:
            whose = listed(names[id] for id in goal.holders if id in names)
            yield Entry(goal.name, text=dotted(goal.summary(), whose))
            yield from _written(goal, secrets)


def _notes(camp: Camp, secrets: bool) -> Iterator[Section]:
    notes: list[Note] = camp.readable(camp.listed("note"))
    for topic in TOPICS:
        blocks: list[Block] = []
        for note in notes:
            if note.topic == topic and (secrets or not note.gm_only):
                name = f"{note.name} ({GM_ONLY})" if note.gm_only else note.name
                blocks += prose(note.notes, f"{name}:") or (Text("", name),)
                blocks += prose(note.gm_notes, f"{GM_ONLY}:") if secrets else ()
        yield Section("notes", _HEADINGS[topic], tuple(blocks))


def _treasure(camp: Camp) -> tuple[Text, ...]:
    purse = camp.campaign.purse
    money = [camp.table.goods.coins(purse)] if purse else []
    return prose(listed([*money, *(ware.title for ware in wares(camp, camp.id))]))
