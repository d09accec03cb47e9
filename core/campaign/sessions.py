"""Game sessions, and the recap that the journal's lines give of each."""

import re
import time
from collections.abc import Callable, Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from bedroll.core.audience import GM, TABLE, Audience, visible_lines
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.record import RECAP_KINDS, Change, Record, Step
from bedroll.core.base.text import listed, shorten
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Attendee, Session
from bedroll.core.character import Character
from bedroll.core.commands.command import gm_command
from bedroll.core.storage.library import Line, Listed

NUMBERED = re.compile(r"Session (\d{1,6})(: |$)")
BREAK = 6 * 3600
"""Seconds with nothing in the journal, after which the table has surely gone home."""

_LONGEST_EVENING = 5_000
"""In lines."""
_RECENT = 3


class Event(NamedTuple):
    kind: str
    who: str
    text: str


_CUT = Event("", "Earlier", "More happened than fits here. The chronicle has all of it.")


class Span(NamedTuple):
    """The times of a session's lines. The first has no start, and the latest no end."""

    since: float | None = None
    until: float | None = None
    session: str = ""


class SessionSpan(NamedTuple):
    session: Listed
    span: Span


def _began(session: Listed) -> float:
    return session.began or 0


def latest(reader: CampaignReader, count: int | None = None) -> list[SessionSpan]:
    """The last sessions or all, newest first. Each line falls in one, even after a deletion."""
    entries = reader.listed("session", limit=count and count + 1, latest=True)
    edges = [None, *(entry.began for entry in entries[:-1]), None]
    return [
        SessionSpan(entry, Span(edges[place + 1], edges[place], entry.id))
        for place, entry in enumerate(entries[:count])
    ]


def _find(reader: CampaignReader, test: Callable[[SessionSpan], bool]) -> SessionSpan | None:
    """The newest that passes. It is most often a recent one, which spares listing them all."""
    return next(filter(test, latest(reader, _RECENT)), None) or next(
        filter(test, latest(reader)), None
    )


def span_of(reader: CampaignReader, id: str) -> Span:
    found = _find(reader, lambda one: one.session.id == id)
    return found.span if found else Span(0, 0)


def last_time(reader: CampaignReader) -> SessionSpan | None:
    """The latest session or, while tonight's has nothing to tell yet, the one before."""
    evenings = latest(reader, 2)
    if evenings[1:] and is_tonight(evenings[0].session) and not recap(reader, evenings[0].span, 1):
        return evenings[1]
    return evenings[0] if evenings else None


def recap(
    reader: CampaignReader, span: Span, limit: int | None = None, audience: Audience = TABLE
) -> list[Event]:
    """What mattered, oldest first. Past `limit` lines, it starts by saying that there is more."""
    lines = visible_lines(
        TABLE,
        reader.library,
        campaign=reader.id,
        kinds=RECAP_KINDS,
        since=span.since,
        until=span.until,
        limit=limit and limit + 1,
    )
    if audience == GM:
        lines = _with_fights_in_full(reader, span, lines)
    events = [_CUT] if limit and len(lines) > limit else []
    # What one step did alike to several is told once, and so is one haul of loot.
    finder = None
    for (_, kind, text), group in groupby(
        reversed(lines[:limit]), lambda one: (one.at, one.kind, one.text)
    ):
        same = list(group)
        who = listed("The party" if one.record == reader.id else one.name for one in same)
        if len(same) > 2 and {one.record for one in same} >= _present(reader, span, same[0].at):
            who = "Everyone"
        if (found := same[0].found) and finder == same[0].record:
            text = f"{events.pop().text}, {found}"
        finder = same[0].record if found else None
        events.append(Event(kind, who, text))
    return events


def _with_fights_in_full(reader: CampaignReader, span: Span, lines: list[Line]) -> list[Line]:
    """The step that ends a fight also writes the GM's own account of it."""
    accounts = reader.library.journal(
        campaign=reader.id, kinds=("fight",), since=span.since, until=span.until, limit=None
    )
    in_full = {line.at: line.text for line in accounts if line.secret}
    return [
        line._replace(text=in_full.get(line.at, line.text)) if line.kind == "fight" else line
        for line in lines
    ]


def _present(reader: CampaignReader, span: Span, moment: float) -> set[str]:
    """Who attended the session, less any who had died by this moment."""
    session = reader.record(span.session)
    ids = {one.id for one in session.attendance} if session else set()
    ids = ids or set(reader.party_ids())
    deaths = reader.library.journal(
        campaign=reader.id, kinds=("death",), since=span.since, until=moment, limit=None
    )
    return ids - {line.record for line in deaths if reader.member(line.record, "dead")}


def _evening_began(reader: CampaignReader, last: Listed, now: float) -> float | None:
    """When the present stretch of play began, or None if `last` is a part of it."""
    began, start = _began(last), now
    for line in reader.library.journal(campaign=reader.id, since=began, limit=_LONGEST_EVENING):
        if start - line.at > BREAK:
            return start
        start = line.at
    return start if start - began > BREAK else None


def holding(reader: CampaignReader, moment: float) -> str | None:
    """The id of the session that a line of this time falls in."""
    found = _find(reader, lambda one: (one.span.since or 0) <= moment)
    return found.session.id if found else None


def is_tonight(session: Listed) -> bool:
    return time.time() - _began(session) < 2 * BREAK


def under_way(reader: CampaignReader) -> Listed | None:
    """The latest session, if it began this evening."""
    return next(filter(is_tonight, reader.listed("session", limit=1, latest=True)), None)


def numbers(sessions: Iterable[Listed | Session]) -> list[int]:
    """Of sessions, oldest first: the number in the title, or else one more than the last."""
    found = [0]
    for session in sessions:
        found.append(int(match[1]) if (match := NUMBERED.match(session.name)) else found[-1] + 1)
    return found[1:]


@gm_command
def start(reader: CampaignReader, title: str = "") -> Step:
    """A GM who remembers this an hour into the evening still gets that hour in the recap."""
    earlier, began = reader.sessions(), reader.library.now()
    if earlier:
        began = max(_evening_began(reader, earlier[-1], began) or began, _began(earlier[-1]))
    name = f"Session {max([0, *numbers(earlier)]) + 1}"
    if title:
        name = title if NUMBERED.match(title) else shorten(f"{name}: {title}", MAX_NAME)
    session: Session = reader.new(
        "session",
        name=name,
        began=began,
        played=date.fromtimestamp(began),
        attendance=_attendees(reader.members()),
    )
    return Step(f"Start {session.name}", (quietly(session),))


def _attendees(people: Iterable[Listed | Character]) -> tuple[Attendee, ...]:
    return tuple(Attendee(id=one.id, name=one.name) for one in people)


def arrivals(reader: CampaignReader, characters: Iterable[Character]) -> list[Change[Record]]:
    """Those who join the party during a session attend it."""
    for session in reader.readable([under_way(reader)]):
        present = {one.id: one for one in (*session.attendance, *_attendees(characters))}
        return [quietly(session.but(attendance=tuple(present.values())))]
    return []
