"""Make the manual's pictures of the window, the phones and the table screen, from the samples.

Run `xvfb-run -a -s "-screen 0 1400x900x24" .venv/bin/python scripts/screenshots.py`.
It needs Chromium, as the tests do, and listens only on the loopback address.
"""

import os
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from bedroll.core.games.brigand.rules import derived
from bedroll.core.table.seats import Seats
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web.server import TableServer

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from support.browser import HOST, BrowserPhone, chromium  # noqa: E402
from support.table import LOOPBACK  # noqa: E402
from support.window import Player  # noqa: E402

IMAGES = ROOT / "docs" / "images"
GAP = 24
POOL = "1335624456"


def picture(player: Player, name: str) -> None:
    path = IMAGES / f"{name}.png"
    player.screenshot(path)
    save_small(Image.open(path), name)


def save_small(image: Image.Image, name: str) -> None:
    """In 256 colours, which takes a third of the room."""
    image.convert("RGB").quantize().save(IMAGES / f"{name}.png", optimize=True)


def sheets(player: Player) -> None:
    player.open("Emmet Ashfell")
    player.click("Attack with Warhammer")
    player.dice("1 3")
    player.type("Damage or healing", 4)
    player.type("Notes", "The barrow door opens only at moonrise.", enter=False)
    player.click("Cast Weight of Sins")
    player.dice("6 4")
    picture(player, "window-beasts-and-barrows")
    player.click("Undo")  # or the spell would wait to be landed in the fight

    player.window.appearance.set_theme("dark")
    player.open("Ferris Rookcombe")
    viewer = Viewer(player.library)
    player.click("Roll Sabre")
    player.dice(POOL[: derived.attacks(player.state)[0].pool.total])
    special = next(one for one in viewer.sheet(player.state.id).result.choices if one.offer)
    player.click(player.find_all(special.title)[0])
    picture(player, "window-brigand")
    player.window.appearance.set_theme("light")


def campaign(player: Player) -> None:
    player.open("Sample Beasts")
    picture(player, "window-party")
    player.click("Prep")
    player.pick("Prep list", "The Barrow")
    player.click("Seen: 1.")
    player.pick("Outline", "2.")
    picture(player, "window-prep")
    player.click("Fight")
    player.click("Start: The queen’s guard")
    player.dice("5", "3", "6", "4")
    player.click("Reveal")
    player.click("Keir Ryebeck")
    player.click("Attack with Halberd")
    player.dice("5 4")
    player.click("Deal")
    player.dice("2")
    picture(player, "window-fight")
    player.click("Rattling guard 3")


def wizard(player: Player) -> None:
    player.press("Ctrl+N")
    for _ in range(3):
        player.click("Choose for me")
        player.click("Next")
    player.click("Choose for me")
    picture(player, "window-wizard")


def phones(player: Player) -> None:
    library, servers, links = player.library, [], {}
    for entry in library.listed("campaign"):
        servers.append(server := TableServer(library.folder, entry.id, LOOPBACK, 0, names=[HOST]))
        server.start()
        for seat in Seats(library, entry.id).listed():
            links[seat.name if seat.id else entry.game] = server.link(seat)
    try:
        with chromium() as browser:
            thief = BrowserPhone(browser, links["Calla Willowshaw"])
            duellist = BrowserPhone(browser, links["Ferris Rookcombe"], "dark")
            priest = BrowserPhone(browser, links["Emmet Ashfell"])
            thief.roll_by_hand()
            thief.tap("Attack with Dagger")
            thief.dice("64")
            thief.shows("Full success", "#result")
            priest.tap("Rest")
            save_small(side_by_side([thief, duellist, priest]), "phones")

            screen = BrowserPhone(browser, links["beasts-and-barrows"], "dark").page
            screen.set_viewport_size({"width": 1280, "height": 720})
            save_small(Image.open(BytesIO(screen.screenshot())), "table-screen")
    finally:
        for server in servers:
            server.stop()


def side_by_side(shown: list[BrowserPhone]) -> Image.Image:
    pages = [Image.open(BytesIO(phone.page.screenshot())) for phone in shown]
    width, height = pages[0].size
    joined = Image.new("RGB", (len(pages) * (width + GAP) - GAP, height), "white")
    for place, page in enumerate(pages):
        joined.paste(page, (place * (width + GAP), 0))
    return joined


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEDROLL_HOME"] = home
        app = QApplication([sys.argv[0], "-style", "Fusion"])
        QCursor.setPos(1399, 899)  # off the window, so that nothing is lit
        user = Player()
        user.window.resize(1280, 720)
        user.click("Try a sample party")
        user.click("My own dice")
        for part in sheets, campaign, phones, wizard:
            part(user)
        user.quit()
