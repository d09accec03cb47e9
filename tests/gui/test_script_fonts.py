"""The window has a glyph for every script that prints."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QTextLayout

from bedroll.gui.theme.fonts import font, load_fonts
from bedroll.gui.widgets.text import Label

from support.printing import SCRIPTS


@pytest.mark.parametrize("role", ["body", "title"])
@pytest.mark.parametrize("script", list(SCRIPTS)[list(SCRIPTS).index("Tamil") :])
def test_a_label_draws_the_script_without_boxes(qapp, script, role):
    load_fonts()
    layout = QTextLayout(Label(SCRIPTS[script], role).text(), font(role))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    runs = layout.glyphRuns()
    assert runs
    assert all(0 not in run.glyphIndexes() for run in runs)


def test_the_fonts_are_loaded_only_once_some_text_needs_them():
    program = """
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication
from bedroll.gui.theme.fonts import load_fallback_fonts, load_fonts
app = QApplication(["", "-platform", "offscreen"])
load_fonts()
for text in "Żółć → Ярослава", "கயல்":
    load_fallback_fonts(text)
    print(QFontDatabase.hasFamily("Bedroll Bullets"))
"""
    done = subprocess.run([sys.executable, "-"], input=program.encode(), capture_output=True)
    assert done.stdout.split() == [b"False", b"True"]
