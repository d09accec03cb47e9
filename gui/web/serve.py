"""`bedroll serve`."""

import json
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from time import sleep

import segno

from bedroll.core.cli.choosing import changing, find
from bedroll.core.cli.output import tell
from bedroll.core.table.seats import Seats
from bedroll.gui.web.addresses import LOOPBACK, addresses
from bedroll.gui.web.server import TableServer


def run(options: Namespace) -> None:
    with changing() as library:
        campaign = find(library, "campaign", options.campaign)
        table = Seats(library, campaign.id)
        screen, *players = table.listed()
        seats = [one for one in players if one.status == "alive"]
        code = table.code()
        if not code.is_open:
            tell("The table’s code is closed. Open it in the window, under Show the seats.")
        host = options.host or addresses()[0].ip
        if host == LOOPBACK and not options.host:
            tell("This computer is on no local network, so no phone can reach it.")
        server = TableServer(library.folder, campaign.id, host, options.port)
        server.start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            with suppress(KeyboardInterrupt):
                if options.json:
                    found = [
                        {"id": one.id, "name": one.name, "url": server.link(one)} for one in seats
                    ]
                    links = {"table": server.link(screen), "join": server.link(code)}
                    print(json.dumps(links | {"seats": found}))
                else:
                    for seat in seats:
                        print(f"{seat.name}\n{server.link(seat)}")
                        segno.make_qr(server.link(seat)).terminal(compact=True, border=2)
                    print(f"The table’s code, for anyone who has no seat yet\n{server.link(code)}")
                    segno.make_qr(server.link(code)).terminal(compact=True, border=2)
                    print(f"Table screen: {server.link(screen)}\nCtrl+C closes the table.")
                sys.stdout.flush()
                while True:
                    sleep(1)
        finally:
            server.stop()
