"""The fields of a wizard that take dice rolled by hand."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.dice import Faces, RolledDice, read_faces
from bedroll.core.errors import Refused
from bedroll.gui.theme.type import px
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dice import DiceRow
from bedroll.gui.widgets.fields import Field
from bedroll.gui.widgets.focus import tab_stops
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.text import Label


class RollField(Field):
    """One of several rolls to type. Enter goes on to the next, unless `error` has a complaint."""

    def __init__(self, name: str, error: Label, hint: str = "") -> None:
        super().__init__(name, hint)
        self._error = error

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return
        stops = list(tab_stops(self.window()))
        rolls = [stop for stop in stops if isinstance(stop, RollField)]
        if self._error.text():
            self.selectAll()
        elif self in rolls[:-1]:
            # As Tab does it, so that the page scrolls along.
            for _ in range(stops.index(rolls[rolls.index(self) + 1]) - stops.index(self)):
                self.focusNextChild()


class DiceEntry(QWidget):
    """One roll in a wizard: a Roll button, and beside it a field for dice rolled by hand."""

    def __init__(
        self, why: str, count: int, sides: int, on_faces: Callable[[Faces], object]
    ) -> None:
        super().__init__()
        self._why, self._on_faces = why, on_faces
        self.button = Button("", self._roll, "dices")
        self.error = Label("", "small_strong", "bad", wrap=True)
        self.field = RollField(f"Dice for {why}", self.error)
        self.field.setFixedWidth(px(124))
        self.dice = DiceRow()
        self.setLayout(column(row(self.button, self.field, self.dice, STRETCH), self.error, gap=2))
        self.error.hide()
        self._autosave = Autosave(self, self._read, timed=False)
        self.field.textEdited.connect(self._autosave.typed)
        self.field.editingFinished.connect(self._autosave.finish)
        self.set_dice(count, sides)

    def set_dice(self, count: int, sides: int = 6) -> None:
        self._count, self._sides = count, sides
        self.button.set_label(f"Roll {count}d{sides}")
        self.button.setAccessibleName(f"Roll {self._why}")
        self.field.setPlaceholderText(f"or type {count}d{sides}")

    def _roll(self) -> None:
        self.error.say("")
        self._on_faces(RolledDice().roll(self._count, self._sides, why=self._why))

    def _read(self) -> None:
        try:
            if self.field.text().strip():
                self._on_faces(read_faces(self.field.text(), self._count, self._sides))
            self.error.say("")
        except Refused as refusal:
            self.error.say(str(refusal))

    def show_state(self, faces: Faces, dropped: Collection[int] = ()) -> None:
        if faces != self.dice.faces:
            self.field.setText(" ".join(map(str, faces)))
            self.error.say("")
        self.dice.show_state(faces, dropped)
