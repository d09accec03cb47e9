"""An open table's state: its pages, and what it holds for each seat between requests."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from bedroll.core.audience import TABLE
from bedroll.core.base.errors import Refused
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.table.seat_actions import Outcome
from bedroll.core.table.seats import SCREEN, Code, Seat, Seats
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web import sections
from bedroll.gui.web.acting import Acting, SeatMemory
from bedroll.gui.web.drawn import Drawn
from bedroll.gui.web.fight_sections import FightSections
from bedroll.gui.web.requests import Action, Answer
from bedroll.gui.web.sections import Sections
from bedroll.gui.web.streams import Streams


def path_of(link: Seat | Code) -> str:
    return f"/t/{link.token}/" if isinstance(link, Seat) else f"/join/{link.token}/"


class OpenTable:
    """Use it from the thread that opened its library. A `seat` of None is a newcomer's."""

    def __init__(
        self,
        reader: CampaignReader,
        streams: Streams,
        on_saved: Callable[[Outcome], object],
        link: Callable[[Code], str],
    ) -> None:
        self.reader = reader
        self.library = reader.library
        self.streams = streams
        self.seats = Seats(reader.library, reader.id)
        self._on_saved = on_saved
        self._link = link
        self._memories: dict[str, SeatMemory] = defaultdict(SeatMemory)
        self._drawn: dict[str, Drawn] = defaultdict(Drawn)
        self._sheets: dict[Seat, Sections] = {}
        """They outlast another's step that changes only that one's own sheet."""
        # These last until anything at all changes.
        self._pages: dict[Seat | None, Sections] = {}
        self._shared = Sections()
        self._fight = FightSections(self.reader)
        self._onlookers: set[str] = set()

    def viewer(self, seat: Seat | None) -> Viewer:
        if seat is None:
            return Viewer(self.library, TABLE)
        return Viewer(self.library, seat.audience).of(seat.id)

    def sections(self, seat: Seat | None) -> Sections:
        if seat not in self._pages:
            self._pages[seat] = self._draw(seat)
        return self._pages[seat]

    def first_news(self, seat: Seat | None) -> Sections:
        """What an onlooker sees of another's tap. Their own sheet is slow to draw, and can wait."""
        if seat is None or seat.id not in self._onlookers or seat in self._pages:
            return Sections()
        return self._fight.of(seat) | self._shared_sections()

    def _shared_sections(self) -> Sections:
        self._shared = self._shared or sections.shared_sections(self.reader)
        return self._shared

    def _draw(self, seat: Seat | None) -> Sections:
        reader = self.reader
        if seat is None:
            return sections.join_sections(reader, self.seats)
        if seat.id == SCREEN:
            code = self.seats.code()
            link = self._link(code) if code.is_open and code.on_screen else ""
            return sections.screen_sections(reader, link)
        viewer = self.viewer(seat)
        drawn = self._drawn[seat.id]
        if seat not in self._sheets:
            self._sheets[seat] = sections.sheet_sections(reader, viewer, seat, drawn)
        return (
            self._sheets[seat]
            | sections.seat_sections(reader, self.seats, seat)
            | self._fight.of(seat)
            | self._shared_sections()
        )

    def catch_up(self) -> None:
        """Look for what the window or another program has changed."""
        with suppress(Refused, OSError):  # As while a backup is being restored.
            if self.library.changed_elsewhere() | self.seats.changed():
                self._changed()

    def _changed(self) -> None:
        self._sheets = {}
        self._pages = {}
        self._shared = Sections()
        self._fight = FightSections(self.reader)
        self._onlookers = set()
        self.streams.wake()

    def act(self, seat: Seat | None, action: Action) -> Answer:
        if taken := self.seats.taken_by(action.id):
            return Answer(saved=True, go=path_of(taken))
        memory = self._memories[seat.id] if seat else SeatMemory()
        acting = Acting(
            self.reader,
            self.seats,
            seat=seat,
            viewer=self.viewer(seat),
            memory=memory,
            action=action,
        )
        answer = acting.answer()
        for outcome in acting.outcomes:
            self.announce(seat, outcome)
            if outcome.arrived and (taken := self.seats.seat(outcome.arrived)):
                return Answer(saved=True, go=path_of(taken))
        return answer

    def announce(self, seat: Seat | None, outcome: Outcome) -> None:
        """Tell the pages and the window."""
        up_to_date = {one.id for one in self._pages if one and one != seat}
        sheets = self._sheets
        self._changed()
        if seat and set(outcome.ids) == {seat.id} and self.seats.seat(seat.id) == seat:
            self._sheets = {one: sheet for one, sheet in sheets.items() if one.id != seat.id}
        self._onlookers = up_to_date - {SCREEN, *outcome.ids}
        # After the phones are written to: the window's thread would slow this one as it paints.
        asyncio.get_running_loop().call_soon(self._on_saved, outcome)
