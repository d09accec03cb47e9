"""The fields of a wizard that take dice rolled by hand."""

from collections.abc import Callable, Collection

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.base.dice import Faces, RolledDice, write_throw
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dice import DiceRow
from bedroll.gui.widgets.field import ENTER, Field
from bedroll.gui.widgets.focus import tab_stops
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.widgets.throw_reading import ThrowReading


class RollField(Field):
    """One of several rolls to type. Enter goes on to the next, unless `error` has a complaint."""

    def __init__(self, name: str, error: Label | None = None, hint: str = "") -> None:
        super().__init__(name, hint)
        self._error = error

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER and self._error is not None:
            if self._error.text():
                self.selectAll()
            else:
                self.focus_next_roll()

    def focus_next_roll(self) -> None:
        rolls = [stop for stop in tab_stops(self.window()) if isinstance(stop, RollField)]
        if self in rolls[:-1]:
            self.setFocus()
            self.focusNextChild()  # as Tab does it, so that the page scrolls along


class DiceEntry(QWidget):
    """One roll in a wizard: a Roll button, and beside it a field for dice rolled by hand.

    With `total_only`, `on_faces` may be given the total as its one number, as `TypedDice` takes it.
    """

    def __init__(
        self,
        why: str,
        count: int,
        sides: int,
        on_faces: Callable[[Faces], object],
        *,
        total_only: bool = False,
    ) -> None:
        super().__init__()
        self._why, self._on_faces = why, on_faces
        self._shown: Faces = ()
        self.button = Button("", self._roll, "dices")
        self.field = RollField(f"Dice for {why}")
        self.field.setMinimumWidth(px(72))
        self.field.setMaximumWidth(px(124))
        self.dice = DiceRow()
        preview = Label("", "small_strong", "accent")
        self._reading = ThrowReading(self.field, count, sides, total_only, on_faces, preview)
        line = row(self.button, (self.field, 99), preview, self.dice, STRETCH)
        self.setLayout(column(line, self._reading, gap=2))
        self._reading.clear()
        self._autosave = Autosave(self, self._read, timed=False)
        self.field.textEdited.connect(self._autosave.typed)
        self.field.textEdited.connect(self.dice.hide)
        self.field.editingFinished.connect(self._autosave.finish)
        self.field.returnPressed.connect(self._enter)
        self.set_dice(count, sides)

    def set_dice(self, count: int, sides: int = 6) -> None:
        self._reading.count, self._reading.sides = count, sides
        self.button.set_label(f"Roll {count}d{sides}")
        self.button.setAccessibleName(f"Roll {self._why}")
        self.field.setPlaceholderText(f"or type {count}d{sides}")

    def _roll(self) -> None:
        reading = self._reading
        reading.clear()
        faces = RolledDice().roll(reading.count, reading.sides, why=self._why)
        self.field.setText(write_throw(faces))
        self._on_faces(faces)

    def _read(self) -> None:
        self.dice.show()
        if self.field.text().strip():
            self._reading.submit()

    def _enter(self) -> None:
        self._autosave.finish()
        if self._reading.isHidden():
            self.field.focus_next_roll()
        else:
            self._reading.focus_problem()

    def show_state(self, faces: Faces, dropped: Collection[int] = ()) -> None:
        """With `total_only`, one number for several dice is their total, and no dice are drawn."""
        if faces != self._shown:
            self._shown = faces
            self.field.setText(write_throw(faces))
            self._reading.clear()
        is_total = self._reading.total_only and len(faces) < self._reading.count
        self.dice.show_state(() if is_total else faces, dropped)
