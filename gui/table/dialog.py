"""The GM's view of the open table: its code, each seat's, who is connected, and the address."""

from collections.abc import Callable
from functools import partial
from typing import Final

import segno
from PySide6.QtCore import QRect, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.base.text import join_with_dots, shorten
from bedroll.core.table.arrivals import MOST_MADE
from bedroll.core.table.seats import SCREEN, Seat
from bedroll.gui.base.document import Document
from bedroll.gui.table.control import TableControl
from bedroll.gui.theme.fonts import px
from bedroll.gui.web import addresses
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, DropDown
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Callout, Elided, Label

_PATIENCE_MS = 45_000
_NO_NETWORK = (
    "Only this computer can reach this address. Join a Wi-Fi network or a phone’s hotspot, then "
    "open this again and choose its address. It needs no internet."
)
_HELP = (
    "No phone has arrived. Phones must be on the same Wi-Fi as this computer, with any VPN off. "
    "If that Wi-Fi has no internet, turn off mobile data on Android phones. "
    "Guest and café networks keep devices apart: use a phone’s hotspot instead. Let Bedroll "
    "through this computer’s firewall, or try another address below."
)
_CODE: Final = None
"""Stands in the list for the table's code."""


def open_table(document: Document, campaign: str) -> None:
    """Open the table for a campaign, and show its seats."""
    control = document.findChild(TableControl)
    if control and control.campaign != campaign:
        _ask_to_switch(control, campaign)
        return
    show = partial(open_table, document, campaign)
    start = partial(TableControl, document, campaign, addresses.addresses()[0].ip, show)
    if control := control or document.attempt(start):
        document.attempt(lambda: TableDialog(control).open())


def _ask_to_switch(control: TableControl, campaign: str) -> None:
    document = control.document
    name = shorten(document.library.get(control.campaign).name, 40)
    dialog = Dialog(
        document.window,
        f"The table is open for {name}",
        "It serves one campaign at a time. That one’s phones and table screen will be cut off "
        "until you open it again.",
    )

    def switch() -> None:
        dialog.accept()
        control.close()
        open_table(document, campaign)

    dialog.add_button("Leave it open")
    dialog.add_button("Close it, and open this one", switch, primary=True)
    dialog.open()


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
            "Everyone scans the table’s code, then makes a character or takes one that you offer. "
            "Whoever has a seat’s own link can play that character."
        )
        super().__init__(
            control.document.window, "The table is open", intro, width=760, height=640, scroll=False
        )
        self._control = control
        self._waited = False
        self._seats: dict[str, Seat] = {}
        self._id: str | None = _CODE
        self._list: ItemList[tuple[str | None]] = ItemList("Seats", self._choose)
        self._help = Callout()
        self.add((row((self._list, 2), (self._make_details(), 3), gap=12), 1), self._help)

        found = {one.ip: f"{one.ip} ({one.interface})" for one in addresses.addresses()}
        found.setdefault(control.server.host, f"{control.server.host} (gone)")
        self._address = DropDown("Address", list(found.items()), self._move)
        self.footer.insertWidget(0, self._address)
        self.add_button("Close the table", control.close)
        self.add_button("Done", primary=True)
        control.changed.connect(self._refresh)
        control.closed.connect(self.dismiss)
        QTimer.singleShot(_PATIENCE_MS, self, self._offer_help)
        self._refresh()

    def _make_details(self) -> Surface:
        seats = self._control.seats
        self._name = Elided("", "subtitle")
        self._code = _QrCode()
        self._link = Label("", "small", "muted", wrap=True)
        self._link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._is_open = self._check(
            "Open to newcomers",
            lambda on: seats.change_code(is_open=on),
            "While it is closed, it only returns phones to the seats that they have.",
        )
        self._on_screen = self._check(
            "Show it on the table screen", lambda on: seats.change_code(on_screen=on)
        )
        self._offered = self._check(
            "Offer to players",
            lambda on: seats.set_offered(self._id or SCREEN, on),
            "The first to tap it at the table’s code, or after a death, takes this seat.",
        )
        self._read_only = self._check(
            "Read-only",
            lambda on: seats.set_read_only(self._id or SCREEN, on),
            "They can look, not act.",
        )
        self._end = Button("", self._revoke, "ban", small=True)
        ticks = row(self._is_open, self._on_screen, self._offered, self._read_only, STRETCH, gap=14)
        tools = row(
            Button("Copy link", self._copy, "copy", small=True),
            Button("Open here", self._browse, "external-link", small=True),
            self._end,
            STRETCH,
            gap=6,
        )
        code = row(STRETCH, self._code, STRETCH)
        return Surface(column(self._name, code, self._link, ticks, tools, STRETCH, margins=12))

    def _check(self, label: str, save: Callable[[bool], None], about: str = "") -> Check:
        return Check(label, lambda on: self._edit(partial(save, on)), about=about)

    def _edit(self, change: Callable[[], None]) -> None:
        self.attempt(change)
        self._control.seats_changed()

    def _refresh(self) -> None:
        control = self._control
        screen, *players = control.seats.listed()
        self._seats = {seat.id: seat for seat in (screen, *players)}
        self._id = self._id if self._id in self._seats else _CODE
        self._list.show_state([self._code_item(), *map(self._item, self._seats.values())])
        self._list.select((self._id,))
        self._show_chosen()
        self._address.show_state(control.server.host)
        if control.server.host == addresses.LOOPBACK:
            self._help.say(_NO_NETWORK)
        else:
            silent = self._waited and not control.connected - {SCREEN}
            self._help.say(_HELP if silent else "")

    def _code_item(self) -> ListItem[tuple[str | None]]:
        code = self._control.seats.code()
        state = join_with_dots(
            "Open" if code.is_open else "Closed",
            f"{code.made} of {MOST_MADE} characters made" if code.made else "",
            "someone is choosing" if _CODE in self._control.connected else "",
        )
        return ListItem((_CODE,), "The table’s code", state, icon="qr-code")

    def _item(self, seat: Seat) -> ListItem[tuple[str | None]]:
        state = join_with_dots(
            "" if seat.status == "alive" else seat.status.capitalize(),
            "Connected" if seat.id in self._control.connected else "Not connected",
            "on offer" if seat.offered else "",
            "read-only" if seat.read_only else "",
        )
        icon = "tv" if seat.id == SCREEN else "skull" if seat.status == "dead" else "smartphone"
        return ListItem((seat.id,), seat.name, state, icon=icon)

    def _choose(self, key: tuple[str | None]) -> None:
        (self._id,) = key
        self._show_chosen()

    def _show_chosen(self) -> None:
        code = self._control.seats.code()
        seat = None if self._id is _CODE else self._seats[self._id]
        is_player = seat is not None and seat.id != SCREEN
        self._name.setText(seat.name if seat else "The table’s code")
        self._link.setText(self._control.server.link(seat or code))
        self._code.show_state(self._link.text(), seat.name if seat else "the table")
        self._end.set_label("Revoke link" if seat else "Replace the code")
        for check, is_shown, is_on in (
            (self._is_open, not seat, code.is_open),
            (self._on_screen, not seat, code.on_screen),
            (self._offered, is_player and seat and seat.status == "alive", seat and seat.offered),
            (self._read_only, is_player, seat and seat.read_only),
        ):
            check.setVisible(bool(is_shown))
            check.setChecked(bool(is_on))

    def _offer_help(self) -> None:
        self._waited = True
        self._refresh()

    def _move(self, host: str) -> None:
        self.attempt(partial(self._control.move_to, host))
        self._refresh()

    def _revoke(self) -> None:
        if self._id is _CODE:
            self._edit(self._control.seats.replace_code)
        else:
            self._control.revoke(self._id)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._link.text())
        self.say("Copied the link.", "good")

    def _browse(self) -> None:
        QDesktopServices.openUrl(QUrl(self._link.text()))
