"""Times one click or key in a real window, until all is saved and painted."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from bedroll.gui.widgets.lists import ItemList

from support.window import Player


class Stopwatch:
    def __init__(self) -> None:
        self.app = QApplication([sys.argv[0], "-style", "Fusion"])
        self.player = Player()
        self.player.window.resize(1280, 720)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.blocks: dict[str, float] = {}
        self._refusals: list[str] = []
        self.player.document.noticed.connect(self._noticed)

    def _noticed(self, text: str, tone: str) -> None:
        if tone == "bad":
            self._refusals.append(text)

    def idle(self, seconds: float) -> None:
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def time(
        self, label: str, act: Callable[[], object], until: Callable[[], object] = object
    ) -> None:
        """Finding the control is not timed: `act` only sends it the click or the key."""
        self.idle(0.02)
        start = time.perf_counter()
        act()
        while not until():
            self.idle(0.001)
        for _ in range(3):
            self.app.processEvents()
        self.app.sync()
        self.times[label].append((time.perf_counter() - start) * 1000)
        if self._refusals:
            sys.exit(f"“{label}” was refused, so its time means nothing: {self._refusals[0]}")

    def block(
        self, label: str, act: Callable[[], object], until: Callable[[], object] = object
    ) -> None:
        """As `time`, and also keeps the longest that the window handled no event."""
        self.idle(0.2)
        ticks = [time.perf_counter()]
        timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        self.time(label, act, until)
        ticks.append(time.perf_counter())
        timer.stop()
        self.blocks[label] = max(b - a for a, b in pairwise(ticks)) * 1000

    def click(self, label: str, name: str, until: Callable[[], object] = object) -> None:
        button = self.player.find_all(name, QAbstractButton)[0]
        self.time(label, partial(QTest.mouseClick, button, Qt.MouseButton.LeftButton), until)

    def choose(self, label: str, name: str, among: str = "Characters and campaigns") -> None:
        rows = self.player.find(among, ItemList)
        index = rows.model().index([item.title for item in rows.items].index(name), 0)
        rows.scrollTo(index)
        at = rows.visualRect(index).center()
        self.time(
            label, lambda: QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
        )

    def keys(self, label: str, field: str, text: str) -> None:
        widget = self.player.type(field, "", enter=False)
        for letter in text:
            self.time(label, partial(QTest.keyClicks, widget, letter))
        self.player.type(field, "", enter=False)

    def shown(self) -> bool:
        front = self.player.front
        return front is not self.player.window and front.windowHandle().isExposed()

    def close_dialogs(self) -> None:
        while self.player.front is not self.player.window:
            self.player.front.close()
            self.idle(0.01)
