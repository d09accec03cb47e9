import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.window import settle


@pytest.fixture
def menu(player):
    """Click an entry of the menu bar."""

    def click(title, entry):
        bar = player.window.menuBar()
        action = next(one for one in bar.actions() if one.text().replace("&", "") == title)
        QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.actionGeometry(action).center())
        settle()
        player.click(entry)

    return click
