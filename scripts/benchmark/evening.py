"""An evening at the table, played in a real window. Prints each action's timings as JSON."""

# ruff: noqa: E402

import json

from bedroll.gui.startup.pyside import load_pyside

load_pyside()

from libraries import CAMPAIGN, probes
from PySide6.QtWidgets import QAbstractButton
from stopwatch import Stopwatch

from bedroll.core.base.games import GAMES
from bedroll.core.base.record import Step, edit
from bedroll.core.campaign import fights, party
from bedroll.core.commands.command import Command
from bedroll.gui.startup.loading import once_painted
from bedroll.gui.widgets.lists import ItemList

REPEATS = 24
SEARCHES = ("probe b", "level 3", "longbow")
# Each game's buttons for an attack, its shop, and buying.
BUTTONS = {
    "beasts-and-barrows": ("Attack with", "Shop", "Buy"),
    "brigand": ("Roll Hands", "Loot", "Add "),
}
# Its shop and the list in it, its form for advancing, and two answers to that.
FORMS = {
    "beasts-and-barrows": ("Shop", "Wares", "Level up", ("Strength", "Wisdom")),
    "brigand": ("Loot", "Catalogue", "Advance", ("Raise Spirit gain", "Lower Spirit gain")),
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
    player.open(probes(id)[0])
    player.click(shop)
    for _ in range(REPEATS):
        watch.click(f"{title}: {buy.lower().strip()} an item", buy)
        player.document.undo()
        if player.front is player.window:
            player.click(shop)
    watch.close_dialogs()


def answer_forms(watch: Stopwatch, id: str) -> None:
    """A long catalogue, and the form that advances a character."""
    player = watch.player
    label = f"{GAMES[id].title}: an answer"
    shop, wares, advance, answers = FORMS[id]
    player.open(probes(id)[1])
    player.click(shop)
    titles = [item.title for item in player.find(wares, ItemList).items]
    for turn in range(REPEATS):
        watch.choose(label, titles[turn % 8 + 1], among=wares)
    watch.close_dialogs()
    if hasattr(player.state, "level"):  # on their feet, with an attribute to raise at the next
        ready = edit(player.state, "Set up", level=3, hp=1, breath="none")
        player.document.run(lambda: Step.of(ready))
    player.click(advance)
    for turn in range(REPEATS):
        watch.click(label, answers[turn % 2])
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
    player.click("Fight")
    for turn in range(REPEATS):
        watch.click(f"{title}: pick a foe", f"{foe} {turn % 6 + 1}")
        watch.click(f"{title}: a foe’s roll", "Roll ")
        assert foe in (library.undo_label() or ""), "that button did not roll for the foe"
        watch.click(f"{title}: a foe’s target", probes(id)[turn % 4])
        watch.close_dialogs()
        undo_until(start)
    player.click("Party")
    undo_until(before)


def search(watch: Stopwatch) -> None:
    for words in SEARCHES:
        watch.keys("Search characters, a key", "Search characters", words)
    watch.player.window.open_palette()
    for words in SEARCHES:
        watch.keys("Search with Ctrl+K, a key", "A character, an action or a rule", words)
    watch.close_dialogs()


def run_campaign(watch: Stopwatch) -> None:
    player = watch.player
    player.open(CAMPAIGN)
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
    player.click("Journal")
    for words in ("silver", "damage", members[0].name.lower()):
        watch.keys("Search the journal, a key", "Search the journal", words)


def main() -> None:
    watch = Stopwatch()
    once_painted(watch.player.document)
    for id in GAMES:
        play(watch, id)
        answer_forms(watch, id)
    search(watch)
    run_campaign(watch)
    for id in GAMES:
        fight(watch, id)
    watch.player.quit()
    print(json.dumps(watch.times))


main()
