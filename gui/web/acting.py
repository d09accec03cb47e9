"""Carrying out one request of a phone's, once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count

from bedroll.core.base.amounts import read_hp_change
from bedroll.core.base.dice import NeedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import sentences
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.commands.creating import create
from bedroll.core.table.arrivals import Arrival
from bedroll.core.table.command_json import SentCommand, from_json
from bedroll.core.table.receipts import keep_receipt, receipt
from bedroll.core.table.seat_actions import Outcome, SeatActions
from bedroll.core.table.seats import Seat, Seats
from bedroll.core.table.writing import Writing, text_of
from bedroll.core.views.offers import SetAnswers
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web import requests
from bedroll.gui.web.dialogs import WIZARD, Dialogs, Remembered
from bedroll.gui.web.offer_keys import Placed, button_key, form_offers, unplaced, with_key
from bedroll.gui.web.requests import Action, Answer

_OUT_OF_DATE = "This page is out of date. Reload it."
_CANCELLED = Answer(message="That came too late, and did not count.", mood="bad")


@dataclass
class SeatMemory:
    """What the table holds for a seat from one request to the next. Losing it does no harm."""

    opened: Remembered = field(default_factory=dict)
    typing_in: Writing | None = None
    """Its last step, if that was typing."""


class Acting:
    def __init__(
        self,
        reader: CampaignReader,
        seats: Seats,
        *,
        seat: Seat | None,
        viewer: Viewer,
        memory: SeatMemory,
        action: Action,
    ) -> None:
        """`seat` is None for a newcomer."""
        self._library = reader.library
        self._seat = seat
        self._viewer = viewer
        self._memory = memory
        self._action = action
        self._arrival = Arrival(reader, seats, action.id, seat, action.player)
        self._dialogs = Dialogs(reader, viewer, seat, memory.opened, self._arrival.player)
        self.outcomes: list[Outcome] = []
        """Of what has been saved."""

    def answer(self) -> Answer:
        action = self._action
        try:
            if action.check:
                return self._receipt("") or self._receipt("0") or self._once(lambda: None)
            if action.path:
                return self._dialog()
            if action.writing:
                return self._write(action.writing)
            if action.take:
                return self._arrived(self._arrival.take(action.take))
            if action.random:
                return self._arrived(self._arrival.roll())
            return self._once(self._play)
        except NeedDice as need:
            return requests.needs(need)
        except Refused as refusal:
            return requests.refused(refusal)

    @property
    def _actions(self) -> SeatActions:
        if self._seat is None:
            raise Refused("Take a seat first.")
        return SeatActions(self._library, self._seat)

    def _receipt(self, part: str) -> Answer | None:
        kept = self._seat and receipt(self._library, f"{self._seat.id} {self._action.id} {part}")
        return Answer.model_validate_json(kept) if kept else None

    def _once(self, job: Callable[[], Outcome | None], part: str = "") -> Answer:
        """The job's step and its receipt are saved together. With no outcome, it is cancelled.

        `part` tells apart the answers of a form that are each saved before the action's own step.
        """
        if self._seat is None:
            job()
            return _CANCELLED
        with self._library.database.writing():
            if kept := self._receipt(part):
                return kept
            outcome = job()
            answer = saved(outcome, self._seat) if outcome else _CANCELLED
            request = f"{self._seat.id} {self._action.id} {part}"
            keep_receipt(self._library, request, answer.model_dump_json(exclude_defaults=True))
        self._memory.typing_in = None
        self.outcomes += filter(None, [outcome])
        return answer

    def _arrived(self, outcome: Outcome) -> Answer:
        self.outcomes.append(outcome)
        return Answer(saved=True)

    def _play(self) -> Outcome:
        action = self._action
        if action.history:
            return self._actions.undo() if action.history == "undo" else self._actions.redo()
        if action.command:
            return self._actions.send(_command(action.command, action.amount), action.throws)
        if action.switches is None:
            raise Refused(_OUT_OF_DATE)
        return self._actions.set_switches(action.switches)

    def _write(self, writing: Writing) -> Answer:
        """With nothing changed, it only reads."""
        if self._seat is None:
            raise Refused("Take a seat first.")
        answer = Answer(saved=True)
        if writing.was != writing.now:
            last = self._memory.typing_in
            continues = last is not None and last.page == writing.page
            answer = self._once(lambda: self._actions.write(writing, continues=continues))
            self._memory.typing_in = writing
        character = self._viewer.record(self._seat.id)
        text = text_of(self._library, character, writing.page)
        return answer.model_copy(update={"text": text})

    def _dialog(self) -> Answer:
        action = self._action
        if html := self._dialogs.reading(action.path[-1].key):
            return Answer(html=html)
        if action.press is not None and (kept := self._receipt("")):
            return kept  # The form may no longer be there to draw.
        levels = self._dialogs.find(action.path)
        innermost = levels[-1]
        # A menu's line can answer the form that the menu belongs to.
        while action.press is not None and levels[-1].form is None and len(levels) > 1:
            levels.pop()
        if (form := levels[-1].form) is None:
            return Answer(html=self._dialogs.html(innermost))
        answer = self._change(form)
        if action.press is not None and not answer.unread:
            menu = innermost.offer.menu
            offers = unplaced(menu()) if menu else form_offers(form.form)
            stays_open = form.form.stays_open and form.form.command is not None
            try:
                pressed = self._press(form, action.press, offers)
            except Refused as refusal:
                pressed = requests.refused(refusal)
            if pressed.saved and (pressed.then or not stays_open):
                return pressed
            answer = pressed if pressed.saved or pressed.message else answer
        html = self._dialogs.html(levels[-1])
        return answer.but(html=html, answers=form.answers, depth=len(levels))

    def _change(self, form: OpenForm) -> Answer:
        answer = Answer()
        parts = count()
        refusals: dict[str, Refused] = {}
        for argument, value in self._action.change.items():
            try:
                if (command := form.saving(argument, value)) is None:
                    form.answer({argument: value})
                else:
                    answer = self._send(command, str(next(parts)))
                    form.refresh()
            except Refused as refusal:
                refusals[argument] = refusal
        if refusals:
            return requests.refused(next(iter(refusals.values()))).but(unread=tuple(refusals))
        return answer

    def _press(self, form: OpenForm, key: str, offers: Iterable[Placed]) -> Answer:
        """New answers can turn an offer into a button, as they do a wizard's Finish."""
        button = next((one for one in form.form.buttons if button_key(one) == key), None)
        if button is None:
            offer, _ = with_key(key, offers) or (None, None)
            if offer is None or not isinstance(offer.action, SetAnswers):
                raise Refused("The form has changed. Look it over, and press again.")
            form.answer(offer.action.answers)
            return Answer()
        command = form.command(button)
        answer = self._send(command) if command else Answer(saved=True)
        if button.then:
            return answer.but(then=self._dialogs.button_for(button.then))
        if form.form.stays_open:
            form.start_afresh()
        return answer

    def _send(self, command: Command, part: str = "") -> Answer:
        if command.type.function is create and self._action.path[0].key == WIZARD:
            return self._arrived(self._arrival.make(command.value("character")))
        return self._once(lambda: self._actions.send(command, self._action.throws), part)


def _command(sent: SentCommand, amount: str | None) -> Command:
    command = from_json(dict(sent))
    if amount is not None:
        command = command.given(amount=read_hp_change(amount)[0])
    if command.arguments.keys() - command.type.parameters.keys():
        raise Refused(_OUT_OF_DATE)
    return command


def saved(outcome: Outcome, seat: Seat) -> Answer:
    """The sheet shows a roll, so the answer need not. Nor need it say whose sheet it is."""
    label = outcome.label.removeprefix(f"{seat.name}: ")
    done = "" if outcome.rolled else label
    if outcome.warnings:  # Alone, a warning reads as a refusal.
        return Answer(
            saved=True, label=label, message=sentences(done, *outcome.warnings), mood="warn"
        )
    return Answer(saved=True, label=label, message=done)
