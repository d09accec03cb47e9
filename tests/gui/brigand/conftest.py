from contextlib import contextmanager

import pytest
from PySide6.QtWidgets import QAbstractButton


class Table:
    """A player at a Brigand's sheet, who rolls real dice."""

    def __init__(self, player):
        self.player = player
        player.click("My own dice")

    @contextmanager
    def moment(self):
        """Whatever happens inside must take two clicks at most."""
        before = self.player.clicks
        yield
        assert self.player.clicks - before <= 2

    def roll(self, name, *throws):
        self.player.click(f"Roll {name}")
        self.player.dice(*throws)

    def hit(self, amount):
        self.player.type("Damage or healing", amount)

    def says(self, name):
        return self.player.find(name).accessibleDescription()

    @property
    def tray(self):
        return self.says("Dice and verdict")

    @property
    def armor(self):
        return int(self.says("Armor"))

    def open(self, special):
        return self.player.find(special, QAbstractButton).isEnabled()

    def loot(self, name):
        with self.moment():
            self.player.click("Loot")
            self.player.type("Search", name)
            told = self.player.front.message.text()
            self.player.click("Done")
        return told

    def wizard(self, scores, hp):
        """Start a character, and stop at the points."""
        self.player.window.library_commands.open_wizard("brigand")
        for name, score in zip(
            ("Strength", "Dexterity", "Constitution", "Spirit"), scores, strict=True
        ):
            self.player.type(f"Dice for {name.lower()}", f"6 {score} 5 6")
        self.player.type("Dice for hit points", hp)
        self.player.click("Next")

    def buy(self, table, name):
        self.player.click(table)
        self.player.pick("Catalogue", name)
        self.player.click(f"Buy {name}")

    def finish(self, name):
        self.player.click("Next")
        self.player.click("Next")
        self.player.type("Name", name)
        self.player.click("Finish")


@pytest.fixture
def table(player):
    player.window.resize(1280, 720)
    return Table(player)
