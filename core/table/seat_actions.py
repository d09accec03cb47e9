"""What a seat can do to the library. Each step is saved under the seat's name, for its undo."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.merge import merge
from bedroll.core.base.record import Step, edit
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.storage.library import Library
from bedroll.core.table import undo
from bedroll.core.table.seats import SCREEN, Seat


class Outcome(NamedTuple):
    label: str
    warnings: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    """The records that changed."""
    rolled: bool = False


class SeatActions:
    def __init__(self, library: Library, seat: Seat) -> None:
        if seat.read_only or seat.id == SCREEN:
            raise Refused("The GM has made this seat read-only.")
        self._library, self._seat = library, seat

    def send(self, command: Command, throws: Sequence[str] | None) -> Outcome:
        """`throws` are the dice typed so far, or None to have them rolled."""
        dice = RolledDice() if throws is None else TypedDice(*throws)
        with self._library.database.writing():
            return self._save(step_for(self._library, command, dice, self._seat.audience))

    def set_switches(self, switches: frozenset[str]) -> Outcome:
        """It is no step, so it has no label."""
        self._library.set_switches(self._seat.id, switches)
        return Outcome("", ids=(self._seat.id,))

    def undo(self) -> Outcome:
        if (done := undo.undo(self._library, self._seat.id)) is None:
            raise Refused("Nothing to undo.")
        return Outcome(f"Taken back on the phone: “{done.label}”", ids=done.ids)

    def write_notes(self, was: str, text: str, *, continues: bool) -> Outcome:
        """`was` is the text that the phone began from. What others wrote meanwhile is kept."""
        with self._library.database.writing():
            now: Any = self._library.get(self._seat.id)
            merged = merge(now.but(notes=was), now, now.but(notes=text), default="combined")
            step = Step.of(edit(now, "Notes", notes=merged.record.notes))
            return self._save(replace(step, continues=continues))

    def set_portrait(self, picture: bytes) -> Outcome:
        with self._library.database.writing():
            record = self._library.get(self._seat.id)
            change = edit(record, "Portrait", portrait=self._library.add_portrait(picture))
            return self._save(Step.of(replace(change, line="New portrait")))

    def _save(self, step: Step) -> Outcome:
        done = self._library.commit(lambda: step, actor=self._seat.id)
        warnings = dict.fromkeys(one for change in step.changes for one in change.warnings)
        rolled = any(change.kind == "roll" for change in step.changes)
        return Outcome(step.label, tuple(warnings), done.ids if done else (), rolled)
