"""Dice drawn as dice, and the field that takes dice rolled by hand."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.dice import Faces, RolledDice, read_faces
from bedroll.core.errors import Refused
from bedroll.gui.theme import paint
from bedroll.gui.theme.type import px
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.fields import Field
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.text import Label


class DiceRow(QWidget):
    """A few dice in a line. Those that were not kept are faded and struck through."""

    def __init__(self, size: int = 28) -> None:
        super().__init__()
        self._side, self._step = px(size), px(size * 1.14)
        self.faces: Faces = ()
        self._dropped: Collection[int] = ()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_state(self, faces: Faces, dropped: Collection[int] = ()) -> None:
        """`dropped` holds places in `faces`."""
        self.faces, self._dropped = faces, dropped
        self.setAccessibleName(f"Dice: {', '.join(map(str, faces))}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._step * len(self.faces), self._side)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._step * min(len(self.faces), 4), self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(self._step, self.width() // max(1, len(self.faces)))
        side = step * self._side // self._step
        with paint.Painter(self) as painter:
            for place, face in enumerate(self.faces):
                square = QRect(place * step, (self.height() - side) // 2, side, side)
                if place in self._dropped:
                    paint.die(painter, square, face, "edge", "sunken", "line")
                    paint.icon(painter, square, "slash", "muted", side * 80 // px(100))
                else:
                    paint.die(painter, square, face)


class DiceEntry(QWidget):
    """One roll in a wizard: a Roll button, and beside it a field for dice rolled by hand."""

    def __init__(
        self, why: str, count: int, sides: int, on_faces: Callable[[Faces], object]
    ) -> None:
        super().__init__()
        self._why, self._on_faces = why, on_faces
        self.button = Button("", self._roll, "dices")
        self.field = Field(f"Dice for {why}")
        self.field.setFixedWidth(px(124))
        self.dice = DiceRow()
        self.error = Label("", "small_strong", "bad", wrap=True)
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
