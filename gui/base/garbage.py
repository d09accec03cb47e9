"""The one owner of Python's garbage collector while a window is open.

Left to itself it runs on whichever thread allocates, and at any moment. But Qt's objects must die
on the window's thread, and not while Qt is listing them. So it is off, and a timer runs it.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

_EVERY_MS = 1_000
_FULL_EVERY = 600


class GarbageCollector(QObject):
    _long_jobs = 0
    _has_leftovers = False

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self.turn_off()
        self._runs = 0
        timer = QTimer(self)
        timer.timeout.connect(self._collect)
        timer.start(_EVERY_MS)

    def _collect(self) -> None:
        if GarbageCollector._long_jobs:
            return
        is_in_use = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if GarbageCollector._has_leftovers and not is_in_use:
            GarbageCollector._has_leftovers = False
            gc.unfreeze()
            gc.collect()
            self.keep_all()
        else:
            self._runs += 1
            gc.collect(1 if self._runs % _FULL_EVERY else 2)

    @staticmethod
    def turn_off() -> None:
        gc.disable()

    @staticmethod
    def keep_all() -> None:
        """For when code has been loaded: it stays, so no later collection need go through it."""
        gc.freeze()

    @classmethod
    @contextmanager
    def waiting(cls) -> Iterator[None]:
        """During a long job. Going through all that it makes would block the window.

        So what it leaves is set aside, until the user turns to another program.
        """
        cls._long_jobs += 1
        try:
            yield
        finally:
            cls._long_jobs -= 1
            cls._has_leftovers = True
            cls.keep_all()
