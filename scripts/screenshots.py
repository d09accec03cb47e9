"""Make the manual's pictures of the window: `xvfb-run -a .venv/bin/python scripts/screenshots.py`.

The screen must be at least 1280x760.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from support.window import Player  # noqa: E402


def picture(player: Player, name: str) -> None:
    player.screenshot(ROOT / "docs" / "images" / f"{name}.png")


def tour(player: Player) -> None:
    player.window.resize(1280, 720)
    player.click("Try a sample party")
    player.click("My own dice")
    player.click("Roll Lore")
    player.dice("2 5 4")
    player.type("Damage or healing", 4)
    player.type("Notes", "The barrow door opens only at moonrise.", enter=False)
    player.click("Cast Wasp Choir")
    player.dice("6 4")
    picture(player, "window-beasts-and-barrows")

    player.open("Sample Beasts")
    picture(player, "window-party")

    player.window.appearance.set_theme("dark")
    player.open("Kuno Fallowditch")
    player.click("Roll Mace")
    count = int(player.front.intro.text().split()[1].partition("d")[0])
    player.dice("1335624456"[:count])
    player.click(player.find_all("Stun")[0])
    picture(player, "window-brigand")

    player.window.appearance.set_theme("light")
    player.press("Ctrl+N")
    for _ in range(2):
        player.click("Choose for me")
        player.click("Next")
    player.click("Choose for me")
    picture(player, "window-wizard")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEDROLL_HOME"] = home
        app = QApplication([sys.argv[0], "-style", "Fusion"])
        user = Player()
        tour(user)
        user.quit()
