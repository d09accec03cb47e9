"""A bare PySide6 window of Bedroll's size, with one pydantic model."""

from pydantic import BaseModel
from PySide6.QtWidgets import QApplication, QLabel


class Character(BaseModel):
    name: str
    hp: int


app = QApplication([])
window = QLabel(Character(name="Wren", hp=4).name)
window.resize(1280, 720)
window.show()
app.exec()
