"""What the table screen shows."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.sessions import BREAK
from bedroll.core.campaign.view.public_fight import Member, PublicFight, members, public_fight
from bedroll.core.storage.library import Line
from bedroll.core.storage.past_steps import step_of_line
from bedroll.core.table.view import ShownHandout, shown_handouts

_MOST_FALLEN = 3


class Fallen(NamedTuple):
    name: str
    cause: str


class ScreenView(NamedTuple):
    name: str
    day: int
    party: Sequence[Member]
    fallen: Sequence[Fallen]
    """Those who have died this evening."""
    fight: PublicFight | None
    roll: Line | None
    blow: Line | None
    """The latest blow that a character has taken, if it came after that roll."""
    handout: ShownHandout | None


def screen_view(reader: CampaignReader) -> ScreenView:
    reader = CampaignReader(reader.library, reader.id, cached=True)
    since = _last_lull(reader)
    roll = _latest(reader, "roll", since)
    blow = _latest(reader, "harm", since)
    return ScreenView(
        name=reader.campaign.name,
        day=reader.campaign.day,
        party=members(reader),
        fallen=_fallen(reader),
        fight=public_fight(reader),
        roll=roll,
        blow=blow if blow and not (roll and roll.at > blow.at) else None,
        handout=next((one for one in shown_handouts(reader) if one.on_screen), None),
    )


def _fallen(reader: CampaignReader) -> list[Fallen]:
    deaths = reader.library.journal(
        campaign=reader.id, kinds=("death",), since=time.time() - BREAK, limit=_MOST_FALLEN
    )
    ids = dict.fromkeys(line.record for line in deaths)
    dead = reader.readable(reader.member(id, "dead") for id in ids)
    return [Fallen(one.name, one.cause_of_death) for one in dead]


def _last_lull(reader: CampaignReader) -> float:
    """What came before this evening, or before the end of a fight, is no longer news."""
    ends = reader.library.journal(record=reader.id, kinds=("fight",), limit=1)
    return max([time.time() - BREAK, *(line.at for line in ends)])


def _latest(reader: CampaignReader, kind: str, since: float) -> Line | None:
    """One that has been taken back is passed over."""
    library = reader.library
    lines = visible_lines(TABLE, library, campaign=reader.id, kinds=(kind,), since=since, limit=5)
    for line in lines:
        if not ((step := step_of_line(library, line.id)) and (step.reversed_by or step.reverses)):
            return line._replace(name="The GM") if line.record == reader.id else line
    return None
