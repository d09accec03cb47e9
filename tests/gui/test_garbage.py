import weakref

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from bedroll.gui.base.garbage import GarbageCollector


class Knot:
    def __init__(self):
        self.itself = self


def test_what_a_long_job_leaves_is_freed_once_the_user_looks_away(player, qtbot, monkeypatch):
    with GarbageCollector.waiting():
        left = weakref.ref(Knot())
    assert left()
    away = Qt.ApplicationState.ApplicationInactive
    monkeypatch.setattr(QGuiApplication, "applicationState", lambda: away)
    qtbot.waitUntil(lambda: left() is None, timeout=20_000)
