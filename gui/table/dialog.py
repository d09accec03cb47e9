"""The GM's view of the open table: each seat's code, who is connected, and the address."""

from functools import partial

import segno
from PySide6.QtCore import QRect, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.table.seats import SCREEN, Seat
from bedroll.gui.base.document import Document
from bedroll.gui.table.control import TableControl
from bedroll.gui.theme.fonts import px
from bedroll.gui.web import addresses
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, Choice
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.lists import Item, ItemList
from bedroll.gui.widgets.text import Callout, Elided, Label

_PATIENCE_MS = 45_000
_NO_NETWORK = (
    "Only this computer can reach this address. Join a Wi-Fi network or a phone’s hotspot, then "
    "open this again and choose its address. It needs no internet."
)
_NO_SEATS = "Each character in the party gets a seat here. This campaign has none yet."
_HELP = (
    "No phone has arrived. Phones must be on the same Wi-Fi as this computer, with any VPN off. "
    "Guest and café networks keep devices apart: use a phone’s hotspot instead. Let Bedroll "
    "through this computer’s firewall, or try another address below."
)


def open_table(document: Document, campaign: str) -> None:
    """Open the table for a campaign, in place of any other, and show its seats."""
    control = document.findChild(TableControl)
    if control and control.campaign != campaign:
        control.close()
        control = None
    show = partial(open_table, document, campaign)
    start = partial(TableControl, document, campaign, addresses.addresses()[0].ip, show)
    if control := control or document.attempt(start):
        document.attempt(lambda: TableDialog(control).open())


class _QrCode(QWidget):
    """Black on white in either theme, with whole pixels to a module, as cameras need."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(px(250), px(250))
        self._link = ""
        self._rows: list[list[int]] = []

    def show_state(self, link: str, name: str) -> None:
        self.setAccessibleName(f"QR code for {name}")
        if link != self._link:
            self._link = link
            self._rows = [list(modules) for modules in segno.make_qr(link).matrix_iter(border=4)]
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), Qt.GlobalColor.white)
        size = self.width() // len(self._rows)
        edge = (self.width() - size * len(self._rows)) // 2
        for down, modules in enumerate(self._rows):
            for across in (place for place, dark in enumerate(modules) if dark):
                square = QRect(edge + across * size, edge + down * size, size, size)
                painter.fillRect(square, Qt.GlobalColor.black)


class TableDialog(Dialog):
    """It shows one code at a time, so that no one scans another's by mistake."""

    def __init__(self, control: TableControl) -> None:
        intro = (
            "Each player scans their own code. Whoever has a seat’s link can play that character."
        )
        super().__init__(
            control.document.window, "The table is open", intro, width=720, height=590, scroll=False
        )
        self._control, self._waited = control, False
        self._seats = {seat.id: seat for seat in control.seats.listed()}
        self._id = next((id for id in self._seats if id != SCREEN), SCREEN)
        self._list: ItemList[str] = ItemList("Seats", self._choose)
        self._name, self._code = Elided("", "subtitle"), _QrCode()
        self._link = Label("", "small", "muted", wrap=True)
        self._link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._read_only = Check("Read-only", self._set_read_only, about="They can look, not act.")
        tools = row(
            Button("Copy link", self._copy, "copy", small=True),
            Button("Open here", self._browse, "external-link", small=True),
            Button("Revoke link", self._revoke, "ban", small=True),
            STRETCH,
            gap=6,
        )
        heading = row((self._name, 1), self._read_only)
        seat = column(
            heading, row(STRETCH, self._code, STRETCH), self._link, tools, STRETCH, margins=12
        )
        self._help = Callout()
        self.add((row((self._list, 2), (Surface(seat), 3), gap=12), 1), self._help)

        found = {one.ip: f"{one.ip} ({one.interface})" for one in addresses.addresses()}
        found.setdefault(control.server.host, f"{control.server.host} (gone)")
        self._address = Choice("Address", list(found.items()), self._move)
        self.footer.insertWidget(0, self._address)
        self.add_button("Close the table", control.close)
        self.add_button("Done", primary=True)
        control.changed.connect(self._refresh)
        control.closed.connect(self.dismiss)
        QTimer.singleShot(_PATIENCE_MS, self, self._offer_help)
        self._refresh()

    @property
    def _seat(self) -> Seat:
        return self._seats[self._id]

    def _refresh(self) -> None:
        control = self._control
        screen, *players = control.seats.listed()
        self._seats = {seat.id: seat for seat in (*players, screen)}
        self._id = self._id if self._id in self._seats else SCREEN
        self._list.show_state([self._item(seat) for seat in self._seats.values()])
        self._list.select(self._id)
        self._show_seat()
        self._address.show_state(control.server.host)
        if not players:
            self._help.say(_NO_SEATS)
        elif control.server.host == addresses.LOOPBACK:
            self._help.say(_NO_NETWORK)
        else:
            silent = self._waited and not control.connected - {SCREEN}
            self._help.say(_HELP if silent else "")

    def _item(self, seat: Seat) -> Item[str]:
        connected = seat.id in self._control.connected
        state = "Connected" if connected else "Not connected"
        return Item(seat.id, seat.name, f"{state} · read-only" if seat.read_only else state)

    def _choose(self, id: str) -> None:
        self._id = id
        self._show_seat()

    def _show_seat(self) -> None:
        seat = self._seat
        self._name.setText(seat.name)
        self._link.setText(self._control.server.link(seat))
        self._code.show_state(self._link.text(), seat.name)
        self._read_only.setVisible(seat.id != SCREEN)
        self._read_only.setChecked(seat.read_only)

    def _offer_help(self) -> None:
        self._waited = True
        self._refresh()

    def _move(self, host: str) -> None:
        self.attempt(partial(self._control.move_to, host))
        self._refresh()

    def _set_read_only(self, read_only: bool) -> None:
        self.attempt(partial(self._control.seats.set_read_only, self._id, read_only))
        self._control.seats_changed()

    def _revoke(self) -> None:
        self.attempt(partial(self._control.seats.revoke, self._id))
        self._control.seats_changed()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._link.text())
        self.say(f"Copied the link for {self._seat.name}.", "good")

    def _browse(self) -> None:
        QDesktopServices.openUrl(QUrl(self._link.text()))
