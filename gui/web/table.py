"""An open table's state: the seats' recent requests, and their pages."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bedroll.core.base.dice import NeedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import new_id
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.table.seat_actions import Outcome, SeatActions
from bedroll.core.table.seats import SCREEN, Seat, Seats
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web import requests
from bedroll.gui.web.requests import Action, Answer
from bedroll.gui.web.sections import OwnSections, Sections, screen_sections, shared_sections
from bedroll.gui.web.streams import Streams

_REMEMBERED_REQUESTS = 200


@dataclass
class _SeatState:
    sections: OwnSections = field(default_factory=OwnSections)
    answers: dict[str, Answer] = field(default_factory=dict)
    typing: bool = False
    """Whether its last step was typing in the notes."""


class OpenTable:
    """Use it from the thread that opened its library."""

    def __init__(
        self, reader: CampaignReader, streams: Streams, on_saved: Callable[[Outcome], object]
    ) -> None:
        self.reader, self.library, self.streams = reader, reader.library, streams
        self.seats, self.run = Seats(reader.library, reader.id), new_id()
        self._on_saved = on_saved
        self._states: dict[str, _SeatState] = defaultdict(_SeatState)
        self._shared, self._screen = Sections(), Sections()

    def viewer(self, seat: Seat) -> Viewer:
        return Viewer(self.library, seat.audience).of(seat.id)

    def sections(self, seat: Seat) -> Sections:
        if seat.id == SCREEN:
            self._screen = self._screen or screen_sections(self.reader)
            return self._screen
        self._shared = self._shared or shared_sections(self.reader)
        return self._states[seat.id].sections.current(seat, self.viewer(seat)) | self._shared

    def catch_up(self) -> None:
        """Look for what the window or another program has changed."""
        with suppress(Refused, OSError):  # As while a backup is being restored.
            if self.library.changed_elsewhere() or self.seats.changed():
                self._changed()

    def _changed(self) -> None:
        self._shared, self._screen = Sections(), Sections()
        self.streams.wake()

    def act(self, seat: Seat, action: Action) -> Answer:
        answers = self._states[seat.id].answers
        if action.id not in answers:
            answers[action.id] = self._answer(seat, action)
            if len(answers) > _REMEMBERED_REQUESTS:
                del answers[next(iter(answers))]
        return answers[action.id]

    def _answer(self, seat: Seat, action: Action) -> Answer:
        state, answer = self._states[seat.id], Answer(saved=True)
        try:
            # An earlier run may have saved it just before it stopped. Notes can be merged twice.
            if action.run != self.run and not action.notes:
                raise Refused("The table was reopened. Look at the log, and try again if need be.")
            if action.command is not None or action.notes or action.undo:
                actions = SeatActions(self.library, seat)
                outcome = requests.perform(actions, action, still_typing=state.typing)
                answer = self.announce(seat, outcome)
            elif action.switches is not None:
                outcome = SeatActions(self.library, seat).set_switches(action.switches)
                answer = self.announce(seat, outcome)
        except NeedDice as need:
            return requests.needs(need)
        except Refused as refusal:
            return requests.refused(refusal)
        if action.notes:
            state.typing = True
            character: Any = self.library.get(seat.id)
            if character.notes != action.notes.text:
                return answer.but(notes=character.notes)
        return answer

    def announce(self, seat: Seat, outcome: Outcome) -> Answer:
        self._states[seat.id].typing = False
        self._changed()
        # After the phones are written to: the window's thread would slow this one as it paints.
        asyncio.get_running_loop().call_soon(self._on_saved, outcome)
        return requests.saved(outcome)
