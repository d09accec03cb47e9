"""Prints the longest that each slow job keeps a real window from handling events.

Takes the two files of an `exchanging.Crowd`.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from libraries import CAMPAIGN, probes
from PySide6.QtWidgets import QAbstractButton, QLineEdit
from stopwatch import Stopwatch

from bedroll.core.base.games import GAMES
from bedroll.gui.startup.loading import LOADED_LATER, once_painted

LOADING_SECONDS = len(LOADED_LATER) * 0.45


def open_screens(watch: Stopwatch) -> None:
    player = watch.player
    window = player.window

    def press(name: str, until: Callable[[], object] = object) -> None:
        watch.block(f"Open: {name}", player.find_all(name, QAbstractButton)[0].click, until)
        watch.close_dialogs()

    for id, buttons in zip(GAMES, (("Shop", "Level up"), ("Loot", "Advance")), strict=True):
        watch.block(f"Open: a sheet of {id}", partial(player.open, probes(id)[1]))
        for name in buttons:
            press(name, watch.shown)
        watch.block(f"Open: the wizard of {id}", partial(window.library_commands.open_wizard, id))
        watch.close_dialogs()
    press("Print", lambda: watch.shown() and player.front.view.pages)
    press("Notebook", watch.shown)
    for name, act in ("Ctrl+K", window.open_palette), ("the rules", window.open_reference):
        watch.block(f"Open: {name}", act, watch.shown)
        watch.close_dialogs()
    watch.block("Open: a campaign", partial(player.open, CAMPAIGN))
    for name in "Fight", "Prep", "Journal", "Party":
        press(name)


def move_files(watch: Stopwatch, sent: Path, returned: Path) -> None:
    player = watch.player
    commands = player.window.library_commands
    watch.block("Import", lambda: commands.take_files([sent]))
    commands.export_all()
    player.click("Save as")
    file = player.library.folder / "everything.bedroll"
    player.front.findChild(QLineEdit, "fileNameEdit").setText(str(file))
    watch.block("Export", player.front.accept)
    change = Path(__file__).with_name("change_everyone.py")
    subprocess.run([sys.executable, change, "player", "Changed here"], check=True)
    player.window.catch_up()
    watch.block("Merge", lambda: commands.take_files([returned]))
    watch.close_dialogs()
    commands.open_backups()
    watch.block("Back up", player.find("Back up now").click)
    watch.block("Restore", player.find("Restore this backup").click)


def main() -> None:
    watch = Stopwatch()
    once_painted(watch.player.document)
    watch.block("Loading, after launch", partial(watch.idle, LOADING_SECONDS))
    open_screens(watch)
    move_files(watch, *map(Path, sys.argv[1:]))
    print(json.dumps(watch.blocks))


main()
