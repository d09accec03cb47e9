import subprocess
import sys
from importlib import import_module

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.storage.library import Library
from bedroll.gui.startup.loading import LOADED_LATER

from support.library import add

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


FIRST_SHEET = """
import sys
from bedroll.gui.startup.app import Application, Library, Window

app = Application(["bedroll", "-platform", "offscreen"])
assert Window(Library()).page
print(*sys.modules)
"""
HEAVY = {
    "bedroll.core.campaign",
    "bedroll.core.commands.reversing",
    "bedroll.core.pdf",
    "bedroll.core.reading.lists",
    "bedroll.core.reading.tables",
    "bedroll.core.storage.steps",
    "bedroll.core.views.dialogs",
    "markdown_it",
}


@pytest.mark.parametrize("game", GAMES)
def test_the_first_sheet_waits_for_no_heavy_part(game):
    with Library() as library:
        add(library, game_id=game)
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_SHEET], text=True, timeout=120)
    assert HEAVY.intersection(loaded.split()) == set()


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
