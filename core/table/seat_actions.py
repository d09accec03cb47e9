"""What a seat can do to the library. Each step is saved under the seat's name, for its undo."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Step, edit
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.notes.notebook import set_page_picture
from bedroll.core.storage import portraits
from bedroll.core.storage.library import Library
from bedroll.core.table import undo
from bedroll.core.table.seats import SCREEN, Seat
from bedroll.core.table.writing import Writing, written

READ_ONLY = "The GM has made this seat read-only."


class Outcome(NamedTuple):
    label: str
    ids: tuple[str, ...] = ()
    """The records that changed."""
    warnings: tuple[str, ...] = ()
    rolled: bool = False
    arrived: str = ""
    """The id of a character that has just found a player."""


class SeatActions:
    """The dead and the retired can still write and undo, but no longer play."""

    def __init__(self, library: Library, seat: Seat) -> None:
        if seat.read_only or seat.id == SCREEN:
            raise Refused(READ_ONLY)
        self._library = library
        self._seat = seat

    def send(self, command: Command, throws: Sequence[str] | None) -> Outcome:
        """`throws` are the dice typed so far, or None to have them rolled."""
        self._check_in_play()
        dice = RolledDice() if throws is None else TypedDice(*throws)
        with self._library.database.writing():
            return self._save(step_for(self._library, command, dice, self._seat.audience))

    def set_switches(self, switches: frozenset[str]) -> Outcome:
        self._check_in_play()
        self._library.set_switches(self._seat.id, switches)
        return Outcome("", ids=(self._seat.id,))

    def undo(self) -> Outcome:
        if (done := undo.undo(self._library, self._seat.id)) is None:
            raise Refused("Nothing to undo.")
        return Outcome(f"Took back “{done.label}”", ids=done.ids)

    def redo(self) -> Outcome:
        if (done := undo.redo(self._library, self._seat.id)) is None:
            raise Refused("Nothing to redo.")
        return Outcome(f"Redid “{done.label}”", ids=done.ids)

    def write(self, writing: Writing, *, continues: bool) -> Outcome:
        """With `continues`, it joins the last step if that was typing here too."""
        if writing.character != self._seat.id:
            raise Refused("This page is out of date. Reload it.")
        with self._library.database.writing():
            character: Any = self._library.get(self._seat.id)
            step = Step.of(written(self._library, character, writing))
            return self._save(replace(step, continues=continues))

    def set_picture(self, picture: portraits.Kept, page: str | None) -> Outcome:
        """A notebook page's, or else the portrait."""
        with self._library.database.writing():
            key = portraits.keep(self._library.database, picture)
            if page:
                return self.send(Command.of(set_page_picture, self._seat.id, page, key), None)
            change = edit(self._library.get(self._seat.id), "Portrait", portrait=key)
            return self._save(Step.of(replace(change, line="New portrait")))

    def _check_in_play(self) -> None:
        if self._seat.status != "alive":
            raise Refused(f"{self._seat.name} is {self._seat.status}, and out of play.")

    def _save(self, step: Step) -> Outcome:
        done = self._library.commit(lambda: step, actor=self._seat.id)
        warnings = dict.fromkeys(one for change in step.changes for one in change.warnings)
        return Outcome(
            step.label,
            ids=done.ids if done else (),
            warnings=tuple(warnings),
            rolled=any(change.kind == "roll" for change in step.changes),
        )
