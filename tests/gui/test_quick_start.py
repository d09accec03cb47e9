"""What launch leaves out must not be missed. Each check needs a process of its own."""

import subprocess
import sys
from textwrap import dedent

LAUNCH = """
import builtins, sys
from bedroll.__main__ import main
from bedroll.gui import quick_start

plain = builtins.__import__
main(["new", "bnb"])
quick_start.load_libraries()
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
"""


def after_launch(code):
    command = [sys.executable, "-c", LAUNCH + dedent(code)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout.splitlines()[-1]


def test_qt_belongs_to_the_main_thread_though_another_linked_it():
    assert after_launch("print(QThread.isMainThread())") == "True"


def test_the_aids_for_developers_stay_unloaded():
    code = """
    writer = sys.modules["PySide6.support.signature.lib.pyi_generator"]
    print(hasattr(writer, "__file__"), "importlib.metadata" in sys.modules, end=" ")
    print(builtins.__import__ is plain)
    """
    assert after_launch(code) == "False False True"


def test_pyside_still_explains_a_wrong_call():
    code = """
    try:
        QLabel().setText(5)
    except TypeError as error:
        print("setText(str)" in str(error) or "setText(arg__1: str" in str(error))
    """
    assert after_launch(code) == "True"
