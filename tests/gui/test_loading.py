import subprocess
import sys
from importlib import import_module

from bedroll.gui.startup.loading import LOADED_LATER

LAUNCH = """
import builtins
from bedroll.gui.startup.pyside import load_pyside

plain = builtins.__import__
load_pyside()
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
try:
    QLabel().setText(5)
except TypeError as error:
    print(builtins.__import__ is plain, "setText(" in str(error))
"""


def test_imports_are_plain_after_pyside_loads_and_it_still_explains_a_wrong_call():
    command = [sys.executable, "-c", LAUNCH]
    assert subprocess.check_output(command, text=True, timeout=120).split() == ["True", "True"]


def test_all_that_loads_in_pauses_exists():
    assert [import_module(name).__name__ for name in LOADED_LATER] == list(LOADED_LATER)


FILE_OPENED = """
from PySide6.QtGui import QFileOpenEvent
from bedroll.gui.startup.app import Application

app = Application([])
app.file_opened.connect(lambda path: print(path.name))
app.sendEvent(app, QFileOpenEvent("Fen.bedroll"))
"""


def test_a_file_that_macos_hands_over_as_an_event_is_passed_on():
    command = [sys.executable, "-c", FILE_OPENED]
    assert subprocess.check_output(command, text=True, timeout=120).split() == ["Fen.bedroll"]
