"""What the libraries cost for a window of a sheet's size, with no rules, data or code of Bedroll's.

It has as many pydantic models and painted widgets as a Beasts & Barrows sheet, and the same fonts.
"""

# ruff: noqa: E402

import gc
import os

gc.disable()
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"

import sqlite3
from pathlib import Path

from pydantic import ConfigDict, Field, create_model
from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import Qt

MODELS, USED, FIELDS, CARDS, TILES = 24, 12, 10, 12, 9
RESOURCES = Path(__file__).resolve().parents[3] / "resources"

fields: dict = {f"field{number}": (int, Field(default=0, le=9)) for number in range(FIELDS)}
later = ConfigDict(defer_build=True)
models = [create_model(f"Part{n}", __config__=later, **fields) for n in range(MODELS)]
parts: dict = {model.__name__: (model | None, None) for model in models[:USED]}
create_model("Character", **parts).model_validate_json("{}")
sqlite3.connect(":memory:").execute("SELECT 1")


class Tile(QtWidgets.QPushButton):
    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        with QtGui.QPainter(self) as painter:
            painter.setRenderHint(QtGui.QPainter.RenderHint.Antialiasing)
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


app = QtWidgets.QApplication([])
files = [*RESOURCES.glob("fonts/*.ttf"), RESOURCES / "icons" / "lucide.ttf"]
ids = [QtGui.QFontDatabase.addApplicationFont(str(path)) for path in files]
families = [QtGui.QFontDatabase.applicationFontFamilies(id)[0] for id in ids[:-1]]
window, page = QtWidgets.QMainWindow(), QtWidgets.QWidget()
window.menuBar().addMenu("File")
grid = QtWidgets.QGridLayout(page)
for place, kind in enumerate((QtWidgets.QListView, QtWidgets.QPlainTextEdit, QtWidgets.QLineEdit)):
    grid.addWidget(kind(), 0, place)
for number in range(CARDS):
    card = QtWidgets.QWidget()
    card.setFont(QtGui.QFont(families[number % len(families)], 9 + number % 3))
    tiles = QtWidgets.QGridLayout(card)
    for place in range(TILES):
        tiles.addWidget(Tile(f"Long sword {place}"), *divmod(place, 3))
    grid.addWidget(card, *divmod(number + 3, 3))
window.setCentralWidget(page)
window.resize(1280, 720)
window.show()
app.exec()
