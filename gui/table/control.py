"""The open table as the window holds it: its server, and the sign that it is on."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QMainWindow, QSizePolicy

from bedroll.core.base.text import counted, shorten
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.table.seat_actions import Outcome
from bedroll.core.table.seats import SCREEN, Seats
from bedroll.gui.base.document import Document
from bedroll.gui.table.status import add_sign, control_name, remember_open
from bedroll.gui.web.server import TableServer
from bedroll.gui.web.streams import Connected
from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.layout import STRETCH, boxed, column, row
from bedroll.gui.widgets.text import Elided, Icon, Label

_MOST_ARRIVALS = 8
"""On the sign. All are under Seats."""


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
        self.connected: Connected = set()
        self._saved.connect(self._show_step, Qt.ConnectionType.QueuedConnection)
        self._counted.connect(self._show_connections, Qt.ConnectionType.QueuedConnection)
        self.server = self._started(host)
        self.setObjectName(control_name(campaign))
        self.setParent(document)
        self._make_sign(show)
        remember_open(document, campaign)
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

    def _make_sign(self, show: Act) -> None:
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
        self._arrivals: dict[str, Button] = {}
        self._chips = row(gap=4)
        self._arrived = boxed(
            row(
                Icon("user-plus", tone="good"),
                Label("Just arrived", "small_strong", "good"),
                self._chips,
                STRETCH,
                Button("All are welcome", self._forget_arrivals, "check", "link"),
                margins=(10, 0, 8, 3),
            )
        )
        self._arrived.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._arrived.hide()
        self._sign = add_sign(window, "The table is open", column(line, self._arrived, gap=0))
        window.installEventFilter(self)

    def _show_arrival(self, id: str) -> None:
        if id not in self._arrivals and (
            name := CampaignReader(self.document.library, self.campaign).names(20).get(id)
        ):
            label = f"Revoke {name}"
            self._arrivals[id] = Button(label, partial(self.revoke, id), "ban", "chip")
            self._chips.addWidget(self._arrivals[id])
            self._arrived.show()
        if len(self._arrivals) > _MOST_ARRIVALS:
            self._forget_arrivals(next(iter(self._arrivals)))

    def _forget_arrivals(self, *ids: str) -> None:
        """All of them, if none is named."""
        for id in ids or list(self._arrivals):
            if button := self._arrivals.pop(id, None):
                button.hide()
                button.deleteLater()
        self._arrived.setVisible(bool(self._arrivals))

    def revoke(self, id: str) -> None:
        if seat := self.seats.seat(id):
            self.document.say(f"The link for {seat.name} no longer works.")
        self.document.attempt(partial(self.seats.revoke, id))
        self._forget_arrivals(id)
        self.seats_changed()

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
        remember_open(self.document, "")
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
        if outcome.ids and outcome.label:
            self.document.noticed.emit(outcome.label, "muted")
        if outcome.arrived and self.parent():
            self._show_arrival(outcome.arrived)

    def _show_connections(self, connected: Connected) -> None:
        if entry := self.parent() and self.document.library.entry(self.campaign):
            self.connected = connected
            phones = counted(len(connected - {SCREEN, None}), "player")
            name = shorten(entry.name, 40)
            self._words.setText(
                f"The table is open for {name} at {self.server.host}  ·  {phones} connected"
            )
            self.changed.emit()
