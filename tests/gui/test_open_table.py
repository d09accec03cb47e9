"""Opening the table from the window."""

import gc
import subprocess
import sys

import pytest
import wakepy

from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.files.home import SETTINGS_FILE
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


def control_of(player):
    return player.window.document.findChild(TableControl)


def test_the_gm_sees_each_arrival_and_revokes_one_in_a_click(player, table, qtbot):
    control = control_of(player)
    player.pick("Seats", "Brakka")
    player.click("Offer to players")
    player.click("Done")
    newcomer = Phone(control.server.link(control.seats.code()))
    brakka = newcomer.follow(newcomer.do(take=table.id_of("Brakka")))
    other = newcomer.follow(newcomer.do(random=True))
    (made,) = (one for one in table.party() if one.name != "Brakka")
    qtbot.waitUntil(lambda: f"Revoke {made.name[:10]}" in player.text())
    player.click("Revoke Brakka")
    assert (brakka.ask().status, other.ask().status) == (403, 200)
    assert not newcomer.do(take=table.id_of("Brakka"))["go"]
    player.click("All are welcome")
    assert "Just arrived" not in player.text()


def test_the_gm_shows_closes_and_replaces_the_code(player, table):
    control = control_of(player)
    newcomer = Phone(control.server.link(control.seats.code()))
    screen = Phone(control.server.link(control.seats.listed()[0]))
    player.click("Show it on the table screen")
    assert "Join the table</h2>" in screen.ask().text
    for status in 403, 200:
        player.click("Open to newcomers")
        assert newcomer.ask().status == status
    player.click("Replace the code")
    assert newcomer.ask().status == 403
    assert control.server.link(control.seats.code()) in player.text()


def test_the_gm_is_told_before_another_campaign_cuts_these_players_off(player, table):
    phone = phone_of(player)
    player.click("Done")
    seated(player.library, BARROWS, [], name="The Fens")
    player.window.document.changed.emit(None)
    player.open("The Fens")
    player.click("Open the table")
    assert "will be cut off" in player.text()
    player.click("Leave it open")
    assert phone.ask().status == 200
    player.click("Open the table")
    player.click("Close it, and open this one")
    assert player.library.get(control_of(player).campaign).name == "The Fens"


@pytest.mark.parametrize("answer", ["Open it again", "Leave it closed"])
def test_after_a_crash_the_window_offers_to_open_the_table_again(player, table, home, answer):
    path = phone_of(player).link.path
    at_the_crash = (home / SETTINGS_FILE).read_bytes()
    player.restart()
    assert "when Bedroll stopped" not in player.text()
    player.quit()
    (home / SETTINGS_FILE).write_bytes(at_the_crash)
    player.start()
    assert "The table was open for The Long Road" in player.text()
    assert control_of(player) is None
    player.click(answer)
    if answer == "Open it again":
        assert (phone_of(player).link.path, phone_of(player).ask().status) == (path, 200)
        player.click("Done")
    assert "when Bedroll stopped" not in player.text()
    player.restart()
    assert "when Bedroll stopped" not in player.text()


def test_the_computer_stays_awake_only_while_the_table_is_open(player, table):
    assert [mode.name for mode in wakepy.global_modes()] == ["keep.presenting"]
    player.click("Close the table")
    assert wakepy.global_modes() == []


def test_nothing_of_the_server_is_loaded_until_the_table_opens():
    program = (
        "import sys, bedroll.gui.shell.window, bedroll.gui.campaign.page\n"
        "import bedroll.gui.campaign.dialogs, bedroll.core.cli.main\n"
        "print({'aiohttp', 'jinja2', 'segno', 'ifaddr', 'asyncio', 'wakepy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
