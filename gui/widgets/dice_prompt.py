"""Asks for the dice that a player has rolled by hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bedroll.core.dice import Faces, RolledDice, read_faces
from bedroll.core.errors import Refused
from bedroll.gui.theme.type import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.fields import Field
from bedroll.gui.widgets.layout import STRETCH, column
from bedroll.gui.widgets.text import Label


def _example(count: int, sides: int) -> str:
    faces = [str(min(face, sides)) for face in (3, 5, 2, 6)[:count]]
    return f"such as {' '.join(faces)}{' …' if count > 4 else ''}"


class DicePrompt(Dialog):
    """Asks for dice that an action needs. Closing it changes nothing."""

    def __init__(
        self,
        parent: QWidget | None,
        why: str,
        count: int,
        sides: int,
        on_faces: Callable[[Faces], object],
    ) -> None:
        super().__init__(parent, why, f"Roll {count}d{sides} and type what you see.", width=380)
        self._count, self._sides, self._on_faces = count, sides, on_faces
        self.field = Field("Your dice", _example(count, sides), role="figure")
        self.error = Label("", "small_strong", "bad", wrap=True)
        self.error.setMinimumHeight(px(18))
        self.add(column(self.field, self.error, STRETCH, gap=2))
        roll = Button("Roll for me", lambda: self._answer(RolledDice().roll(count, sides, why=why)))
        self.footer.insertWidget(0, roll)
        self.add_button("Cancel")
        self.add_button("Use these", self._read, primary=True)
        self.field.returnPressed.connect(self._read)
        self.field.textEdited.connect(self.error.clear)

    def _read(self) -> None:
        try:
            faces = read_faces(self.field.text(), self._count, self._sides)
        except Refused as refusal:
            self.error.setText(str(refusal))
            self.field.selectAll()
        else:
            self._answer(faces)

    def _answer(self, faces: Faces) -> None:
        self.accept()
        self._on_faces(faces)
