"""Opening the table from the window."""

import gc
import subprocess
import sys

import pytest

from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.gui.table.control import TableControl
from bedroll.gui.web import addresses, server

from support.campaign import character, seated
from support.printing import BARROWS
from support.table import LOOPBACK, Phone


@pytest.fixture
def table(player, monkeypatch):
    monkeypatch.setattr(addresses, "addresses", lambda: [addresses.Address(LOOPBACK, "test")])
    monkeypatch.setattr(server, "USUAL_PORTS", ())
    table = seated(player.library, BARROWS, [character(BARROWS, "Brakka")])
    player.window.document.changed.emit(None)
    player.open("The Long Road")
    player.click("Open the table")
    return table


def phone_of(player):
    control = player.window.document.findChild(TableControl)
    return Phone(control.server.link(control.seats.listed()[1]))


def test_the_gm_sees_who_is_connected_and_what_they_do(player, table, qtbot):
    phone = phone_of(player)
    assert player.find("QR code for the table")
    assert player.unnamed() == []
    with phone.listen() as events:
        player.click("Done")
        qtbot.waitUntil(lambda: "1 player connected" in player.text())
        player.type("Name", "The Short Road")
        phone.do(Command.of(set_field, table["Brakka"], "Name", "name", "Brakka the Bold"))
        qtbot.waitUntil(lambda: "Brakka the Bold" in player.text())
        player.click("Undo")
        assert (table.campaign.name, table.party()[0].name) == ("The Long Road", "Brakka the Bold")
        player.click("Show the seats")
        player.pick("Seats", "Brakka")
        player.click("Read-only")
        events.until("banner", "Read-only")
        player.click("Revoke link")
        assert phone.ask().status == 403


@pytest.mark.parametrize("how", ["button", "window"])
def test_the_table_closes_with_its_button_or_the_window(player, table, how):
    phone = phone_of(player)
    if how == "button":
        player.click("Close the table")
    else:
        player.restart()
    assert "The table is open" not in player.text()
    assert "Show the seats" not in player.text()
    assert gc.get_threshold()[0]
    with pytest.raises(ConnectionRefusedError):
        phone.ask()


def test_nothing_of_the_server_is_loaded_until_the_table_opens():
    program = (
        "import sys, bedroll.gui.shell.window, bedroll.gui.campaign.page\n"
        "import bedroll.gui.campaign.dialogs, bedroll.core.cli.main\n"
        "print({'aiohttp', 'jinja2', 'segno', 'ifaddr', 'asyncio'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
