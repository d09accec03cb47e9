from functools import partial

import pytest

from bedroll.gui.table import control
from bedroll.gui.web import addresses, server

from support.browser import HOST, BrowserPhone, chromium
from support.campaign import seated
from support.table import LOOPBACK


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


class Evening:
    """The GM's window with its table open on the loopback address, and the players' phones."""

    def __init__(self, player, browser, qtbot, monkeypatch):
        self.gm, self._browser, self._qtbot, self._patch = player, browser, qtbot, monkeypatch
        self.phones = []
        monkeypatch.setattr(addresses, "addresses", lambda: [addresses.Address(LOOPBACK, "test")])
        monkeypatch.setattr(server, "USUAL_PORTS", ())
        monkeypatch.setattr(control, "TableServer", partial(server.TableServer, names=[HOST]))

    def begin(self, *characters, game=None):
        self.table = seated(self.gm.library, game or characters[0].game, characters)
        self.gm.document.changed.emit(None)
        self.open_table()
        self._patch.setattr(server, "USUAL_PORTS", (self.control.server.port,))

    def open_table(self):
        self.table.library = self.gm.library
        self.gm.open(self.table.campaign.name)
        self.gm.click("Open the table")
        self.gm.click("Done")

    @property
    def control(self):
        return self.gm.document.findChild(control.TableControl)

    def phone(self, name, *looks):
        (seat,) = (one for one in self.control.seats.listed() if one.name == name)
        return self._opened(self.control.server.link(seat), *looks)

    @property
    def code(self):
        return self.control.server.link(self.control.seats.code())

    def newcomer(self, *looks):
        return self._opened(self.code, *looks)

    def _opened(self, link, *looks):
        self.phones.append(BrowserPhone(self._browser, link, *looks))
        return self.phones[-1]

    def gm_sees(self, text):
        self._qtbot.waitUntil(lambda: text in self.gm.text(), timeout=20_000)

    def gm_hits(self, name, amount):
        self.gm.open(name)
        self.gm.type("Damage or healing", amount)

    def restart(self):
        """The GM quits Bedroll, and opens the table again."""
        self.gm.restart()
        for phone in self.phones:
            phone.is_live(False)
        self.open_table()
        for phone in self.phones:
            phone.is_live()


@pytest.fixture
def evening(player, browser, qtbot, monkeypatch):
    made = Evening(player, browser, qtbot, monkeypatch)
    yield made
    for phone in made.phones:
        phone.context.close()
    assert [error for phone in made.phones for error in phone.errors] == []
