"""The least that a sheet needs, with no rules, data, fonts or painting of Bedroll's own.

That is Qt's enums, SQLite, as many pydantic models as a character has, and stock widgets.
"""

import gc

gc.disable()

import sqlite3  # noqa: E402

from pydantic import BaseModel, create_model  # noqa: E402
from PySide6 import QtWidgets  # noqa: E402
from PySide6.QtCore import Qt  # noqa: E402

MODELS, FIELDS, WIDGETS = 12, 8, 120

fields: dict = {f"field{number}": (int, 0) for number in range(FIELDS)}
parts = {f"part{n}": (create_model(f"Part{n}", **fields) | None, None) for n in range(MODELS)}
character: BaseModel = create_model("Character", **parts).model_validate_json("{}")
sqlite3.connect(":memory:").execute("SELECT 1")

app = QtWidgets.QApplication([])
window, page = QtWidgets.QMainWindow(), QtWidgets.QWidget()
window.menuBar().addMenu("File")
grid = QtWidgets.QGridLayout(page)
kinds = [QtWidgets.QListView, QtWidgets.QPlainTextEdit, QtWidgets.QLineEdit]
widgets = [kind() for kind in kinds]
widgets += [(QtWidgets.QLabel, QtWidgets.QPushButton)[n % 2](f"Text {n}") for n in range(WIDGETS)]
for place, widget in enumerate(widgets):
    grid.addWidget(widget, *divmod(place, 10), Qt.AlignmentFlag.AlignTop)
window.setCentralWidget(page)
window.resize(1280, 720)
window.show()
app.exec()
