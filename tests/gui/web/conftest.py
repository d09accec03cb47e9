import pytest

from bedroll.core.storage.library import Library
from bedroll.core.table.seats import Seats
from bedroll.gui.web.limits import Limits
from bedroll.gui.web.server import TableServer

from support.campaign import character, seated
from support.printing import BARROWS
from support.table import LOOPBACK, Phone


class Opened:
    """A campaign of Brakka and Fen, with its server."""

    def __init__(self, library, game_id, limits):
        party = [character(game_id, name, seed) for seed, name in enumerate(("Brakka", "Fen"))]
        self.table, self.limits = seated(library, game_id, party), limits
        self.seats = Seats(library, self.table.id)
        self.start()

    def start(self, port=0):
        folder = self.table.library.folder
        self.server = TableServer(folder, self.table.id, LOOPBACK, port, limits=self.limits)
        self.server.start()

    def phone(self, name):
        (seat,) = (one for one in self.seats.listed() if one.name == name)
        return Phone(self.server.link(seat))

    def newcomer(self):
        return Phone(self.server.link(self.seats.code()))


@pytest.fixture
def library():
    with Library() as opened_library:
        yield opened_library


@pytest.fixture
def opened(library):
    tables = []

    def open_table(game_id=BARROWS, **limits):
        tables.append(Opened(library, game_id, Limits(**{"burst": 100_000} | limits)))
        return tables[-1]

    yield open_table
    for one in tables:
        one.server.stop()
