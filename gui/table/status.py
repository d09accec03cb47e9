"""Whether the table is open, or was at a crash, for screens that must not load the server."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLayout, QMainWindow, QToolBar

from bedroll.gui.base.document import Document
from bedroll.gui.base.settings import Settings
from bedroll.gui.theme.colors import Tone
from bedroll.gui.widgets.layout import Surface

OPEN_TABLE = "open_table"
"""The setting that names the campaign whose table is open."""
_SIGN = "the table's sign"


def control_name(campaign: str) -> str:
    return f"open table {campaign}"


def is_open(document: QObject, campaign: str) -> bool:
    return document.findChild(QObject, control_name(campaign)) is not None


def remember_open(document: Document, campaign: str) -> None:
    """Blank once the table has been closed, as it is when the window closes."""
    settings = Settings(document.library.folder)
    settings.set(OPEN_TABLE, campaign)
    settings.save()


def add_sign(window: QMainWindow, name: str, lines: QLayout, tone: Tone = "good_soft") -> QToolBar:
    """A strip across the top of the window, in place of any earlier one."""
    earlier: list[QToolBar] = list(window.findChildren(QToolBar, _SIGN))
    for old in earlier:
        old.hide()
        old.deleteLater()
    sign = QToolBar(name)
    sign.setObjectName(_SIGN)
    sign.setMovable(False)
    sign.setStyleSheet("QToolBar { border: 0; padding: 0; spacing: 0 }")
    sign.toggleViewAction().setVisible(False)
    sign.addWidget(Surface(lines, tone, None, radius=0))
    window.addToolBar(sign)
    return sign
