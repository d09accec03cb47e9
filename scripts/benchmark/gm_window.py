"""The real window, showing a fight, with its table open on the loopback address.

Takes the name that it answers to, a game, a number of players and a seed, and prints
the seats' links.
"""

import json
import sys
from functools import partial

from PySide6.QtWidgets import QApplication

from bedroll.core.campaign import fights
from bedroll.gui.startup.loading import once_painted
from bedroll.gui.table import control
from bedroll.gui.web import server

from support.campaign import seated
from support.characters import rolled
from support.table import LOOPBACK
from support.window import Player

FOES = 6


def main(host: str, game: str, players: int, seed: int) -> None:
    app = QApplication([sys.argv[0], "-style", "Fusion"])
    gm = Player()
    gm.window.resize(1280, 720)
    once_painted(gm.document)
    party = [rolled(game, seed + number, 3).but(hp=20) for number in range(players)]
    table = seated(gm.library, game, party, name="An ambush")
    table.do(fights.add_foes, "Troll", 9_999, "0", FOES)
    table.do(fights.reveal, [foe.id for foe in table.fight.foes], True)
    gm.document.changed.emit(None)
    gm.open(table.campaign.name)
    gm.click("Fight")
    server.USUAL_PORTS = ()
    control.TableServer = partial(server.TableServer, names=[host])
    opened = control.TableControl(gm.document, table.id, LOOPBACK, print)
    print(json.dumps([opened.server.link(one) for one in opened.seats.listed()[1:]]), flush=True)
    app.exec()


main(*sys.argv[1:3], *map(int, sys.argv[3:]))
