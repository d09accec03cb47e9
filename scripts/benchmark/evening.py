"""An evening at the table, played in a real window. Prints each action's timings as JSON."""

# ruff: noqa: E402

import json
import sys
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests"))

from bedroll.gui.startup.pyside import load_pyside

load_pyside()

from libraries import CAMPAIGN, probes
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton
from stopwatch import Stopwatch

from bedroll.core.base.games import GAMES
from bedroll.core.campaign import fights, party
from bedroll.core.commands.command import Command
from bedroll.gui.startup.loading import once_painted

REPEATS = 40
SEARCHES = ("probe b", "level 3", "longbow")
# Each game's buttons for an attack, its shop, and buying.
BUTTONS = {
    "beasts-and-barrows": ("Attack with", "Shop", "Buy"),
    "brigand": ("Roll Hands", "Loot", "Add "),
}
FOES = {"beasts-and-barrows": "Hedge bandit", "brigand": "Bandit"}


def play(watch: Stopwatch, id: str) -> None:
    player, title = watch.player, GAMES[id].title
    attack, shop, buy = BUTTONS[id]
    player.open(probes(id)[0])
    for turn in range(REPEATS):
        watch.choose(f"{title}: change character", probes(id)[(turn + 1) % 4])
        player.type("Damage or healing", 5, enter=False)
        watch.click(f"{title}: damage", "Damage")
        watch.close_dialogs()
        watch.click(f"{title}: undo", "Undo")
        watch.click(f"{title}: roll", attack)
        watch.close_dialogs()
        watch.click(f"{title}: undo", "Undo")
    for turn in range(REPEATS):
        player.open(probes(id)[turn % 4])
        watch.time(f"Floor: repaint a {title} window", player.window.update)
    player.open(probes(id)[0])
    watch.click(f"{title}: {shop.lower()}", shop, watch.shown)
    for _ in range(REPEATS):
        watch.click(f"{title}: {buy.lower().strip()} an item", buy)
        player.document.undo()
        if player.front is player.window:
            player.click(shop)
    watch.close_dialogs()


def edit(watch: Stopwatch) -> None:
    """What reorders the list, and taking one old step back."""
    player = watch.player
    player.open(probes(next(iter(GAMES)))[2])
    name = player.state.name
    for turn in range(REPEATS):
        field = player.type("Name", f"{name}{turn}", enter=False)
        watch.time("Rename", partial(QTest.keyClick, field, Qt.Key.Key_Return))
        player.document.undo()
    player.type("Silver", "+500")
    player.type("Silver", "+1")
    watch.click("Sheet’s journal", "Journal", watch.shown)
    player.pick("Journal", player.library.journal(record=player.state.id, limit=2)[1].text)
    for _ in range(REPEATS):
        watch.click("Reverse this", "Reverse this")
        player.document.undo()
    watch.close_dialogs()
    watch.click("Notebook", "Notebook", watch.shown)
    watch.close_dialogs()


def fight(watch: Stopwatch, id: str) -> None:
    """The four timed characters against six foes. All of it is undone afterwards."""
    player, title, foe = watch.player, GAMES[id].title, FOES[id]
    document, library = player.document, player.library

    def undo_until(label: str | None) -> None:
        while library.undo_label() != label:
            document.undo()

    before = library.undo_label()
    founding = party.found(library, id, f"{title} brawl", probes(id))
    document.run(lambda: founding)
    campaign = founding.changes[0].state
    document.send(Command.of(fights.add_foes, campaign, f"6 {foe}"))
    start = library.undo_label()
    player.open(campaign.name)
    watch.click(f"{title}: fight", "Fight")
    for turn in range(REPEATS):
        watch.click(f"{title}: pick a foe", f"{foe} {turn % 6 + 1}")
        watch.click(f"{title}: a foe’s roll", "Roll ")
        assert foe in (library.undo_label() or ""), "that button did not roll for the foe"
        watch.click(f"{title}: a foe’s target", probes(id)[turn % 4])
        watch.close_dialogs()
        undo_until(start)
    watch.click(f"{title}: prep", "Prep")
    player.click("Party")
    undo_until(before)


def search(watch: Stopwatch) -> None:
    def floor(_: str) -> None:
        watch.time("Floor: repaint the characters found", watch.player.window.sidebar.update)

    for words in SEARCHES:
        watch.keys("Search characters, a key", "Search characters", words, floor)
    watch.player.window.open_palette()
    for words in SEARCHES:
        watch.keys("Search with Ctrl+K, a key", "A character, an action or a rule", words)
    watch.close_dialogs()


def preview(watch: Stopwatch, label: str) -> None:
    watch.click(label, "Print", lambda: watch.shown() and watch.player.front.view.pages)
    watch.close_dialogs()


def run_campaign(watch: Stopwatch) -> None:
    watch.choose("Campaign", CAMPAIGN)
    player = watch.player
    members = player.library.listed("character", campaign=player.state.id, limit=4)
    rows = [player.find_all(one.name, QAbstractButton)[0] for one in members]

    def aim(row: QAbstractButton, amount: int) -> None:
        player.click(row)
        player.type("Damage or healing", amount, enter=False)

    for row in rows:  # so that a blow does the same in every library
        aim(row, 999)
        player.click("Heal")
        if player.front is not player.window:
            player.click("Heal anyway")
    for turn in range(REPEATS):
        for label, amount in ("Campaign", 1), ("Campaign, down to 0 HP", 999):
            aim(rows[turn % 4], amount)
            player.click("Ignore armor")
            watch.click(f"{label}: damage", "Damage")
            watch.click(f"{label}: undo", "Undo")
    watch.click("Campaign journal", "Journal")

    def floor(typed: str) -> None:
        ask = partial(player.library.search, player.state.id, typed)
        watch.time("Floor: ask SQLite for the journal's matches", ask)

    for words in ("silver", "damage", members[0].name.lower()):
        watch.keys("Search the journal, a key", "Search the journal", words, floor)


def main() -> None:
    watch = Stopwatch()
    once_painted(watch.player.document)
    for id in GAMES:
        play(watch, id)
    search(watch)
    edit(watch)
    watch.player.open(probes(next(iter(GAMES)))[1])
    watch.idle(4)  # a pause in play, in which the window loads what launch put off
    preview(watch, "Print preview, first")
    preview(watch, "Print preview, again")
    window = watch.player.window
    commands = window.library_commands
    for label, act in (
        ("Ctrl+K", window.open_palette),
        ("Rules reference", window.open_reference),
        ("Homebrew editor", commands.open_homebrew),
        *(
            (f"{GAMES[id].title}: {name}", partial(act, id))
            for name, act in (
                ("wizard", commands.open_wizard),
                ("copy from paper", commands.copy_from_paper),
            )
            for id in GAMES
        ),
    ):
        watch.time(label, act, watch.shown)
        watch.close_dialogs()
    run_campaign(watch)
    for id in GAMES:
        fight(watch, id)
    watch.player.quit()
    print(json.dumps(watch.times))


main()
