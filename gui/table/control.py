"""The open table as the window holds it: its server, and the sign that it is on."""

import gc

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMainWindow, QToolBar

from bedroll.core.base.text import counted, shorten
from bedroll.core.table.seat_actions import Outcome
from bedroll.core.table.seats import SCREEN, Seats
from bedroll.gui.base.document import Document
from bedroll.gui.table.status import control_name
from bedroll.gui.web.server import TableServer
from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.layout import Surface, row
from bedroll.gui.widgets.text import Elided, Icon

_COLLECT_MS = 1_000
_FULL_COLLECTION_EVERY = 600


class TableControl(QObject):
    """There is at most one, as a child of the document, while the table is open."""

    changed = Signal()
    """Who is connected, the address or the seats."""
    closed = Signal()
    _saved = Signal(object)
    _counted = Signal(object)

    def __init__(self, document: Document, campaign: str, host: str, show: Act) -> None:
        super().__init__()
        self.document, self.campaign = document, campaign
        self.seats = Seats(document.library, campaign)
        self.connected: set[str] = set()
        """The ids of the seats that have a page open."""
        self._saved.connect(self._show_step, Qt.ConnectionType.QueuedConnection)
        self._counted.connect(self._show_connections, Qt.ConnectionType.QueuedConnection)
        self.server = self._started(host)
        self.setObjectName(control_name(campaign))
        self.setParent(document)
        self._collect_here()
        self._sign = self._make_sign(show)
        self._show_connections(self.connected)
        document.changed.emit(frozenset({campaign}))
        document.changed.connect(self._library_changed)

    def _started(self, host: str) -> TableServer:
        folder = self.document.library.folder
        server = TableServer(
            folder,
            self.campaign,
            host,
            on_saved=self._saved.emit,
            on_connections=self._counted.emit,
        )
        server.start()
        return server

    def _collect_here(self) -> None:
        """Python would collect on the server's thread, and Qt's objects must not die there."""
        self._thresholds, self._collections = gc.get_threshold(), 0
        gc.set_threshold(0)
        self._collector = QTimer(self)
        self._collector.timeout.connect(self._collect)
        self._collector.start(_COLLECT_MS)

    def _collect(self) -> None:
        self._collections += 1
        gc.collect(1 if self._collections % _FULL_COLLECTION_EVERY else 2)

    def _make_sign(self, show: Act) -> QToolBar:
        window = self.document.window
        assert isinstance(window, QMainWindow)
        self._words = Elided("", "small_strong", "good")
        line = row(
            Icon("wifi", tone="good"),
            (self._words, 1),
            Button("Seats…", show, "qr-code", "link"),
            Button("Close the table", self.close, "power", "link"),
            margins=(10, 1, 8, 1),
        )
        sign = QToolBar("The table is open")
        sign.setMovable(False)
        sign.setStyleSheet("QToolBar { border: 0; padding: 0; spacing: 0 }")
        sign.toggleViewAction().setVisible(False)
        sign.addWidget(Surface(line, "good_soft", None, radius=0))
        window.addToolBar(sign)
        window.installEventFilter(self)
        return sign

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window is hidden by its own program only as it closes."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.close()
        return False

    def move_to(self, host: str) -> None:
        """If the new address is refused, the table stays at the old one."""
        if host != self.server.host:
            old, self.server = self.server, self._started(host)
            old.stop()
            self._show_connections(set())

    def seats_changed(self) -> None:
        self.server.notify()
        self.changed.emit()

    def close(self) -> None:
        if self.parent() is None:
            return
        self.server.stop()
        self._collector.stop()
        gc.set_threshold(*self._thresholds)
        self.document.changed.disconnect(self._library_changed)
        self._sign.hide()
        self._sign.deleteLater()
        self.setParent(None)
        self.closed.emit()
        if self.document.window and self.document.window.isVisible():
            self.document.changed.emit(frozenset({self.campaign}))

    def _library_changed(self, _ids: object) -> None:
        if self.document.library.entry(self.campaign):
            self.seats_changed()
        else:
            self.close()

    def _show_step(self, outcome: Outcome) -> None:
        if outcome.ids:
            self.document.changed.emit(frozenset(outcome.ids))
            self.document.noticed.emit(outcome.label, "muted")

    def _show_connections(self, connected: set[str]) -> None:
        if entry := self.parent() and self.document.library.entry(self.campaign):
            self.connected = connected
            phones = counted(len(connected - {SCREEN}), "player")
            name = shorten(entry.name, 40)
            self._words.setText(
                f"The table is open for {name} at {self.server.host}  ·  {phones} connected"
            )
            self.changed.emit()
