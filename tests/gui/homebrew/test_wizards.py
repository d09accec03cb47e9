"""Homebrew entries in the wizards, and then at the table."""

from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton

from bedroll.core.base.games import GAMES

from support.homebrew import example, shelve
from support.window import settle


def open_wizard(player, game_id):
    player.window.library_commands.open_wizard(game_id)
    settle()


def finish(player):
    """Let the wizard choose whatever is still open."""
    wizard = player.front
    for _ in wizard.steps:
        if wizard.step.missing(wizard.draft):
            player.click("Choose for me")
        if player.find_all("Finish", QAbstractButton):
            return player.click("Finish")
        player.click("Next")
    raise AssertionError("The wizard never offered to finish.")


@pytest.fixture
def examples(home, monkeypatch):
    monkeypatch.setattr("bedroll.core.views.wizard.Random", lambda: Random(1))
    for game_id in GAMES:
        shelve(home, example(game_id).read_bytes(), f"{game_id}.toml")


def test_a_homebrew_weapon_is_bought_in_the_wizard_and_read_by_the_tray(player, examples, home):
    open_wizard(player, "brigand")
    player.click("Choose for me")
    player.click("Step: Three points")
    player.type("Search", "boathook")
    finish(player)
    assert "Boathook" in [item.name for item in player.state.items]

    (home / "packs" / "brigand.toml").unlink()
    player.restart()
    player.window.set_own_dice(True)
    player.click("Roll Boathook")
    pool = 2 + max(player.state.score("str"), player.state.score("dex"))
    player.dice("133".ljust(pool, "5"))
    player.click("Trip")
    assert "Trip" in player.library.journal(record=player.state.id)[0].text


def test_a_homebrew_class_skill_and_ability_are_chosen_in_the_wizard(player, examples):
    open_wizard(player, "beasts-and-barrows")
    player.click("Fenwalker")
    finish(player)
    assert "Fenwalker" in player.state.summary()
    assert "Boating" in [skill.name for skill in player.state.skills]
    assert "Mudskin" in [ability.name for ability in player.state.abilities]


def test_a_wizard_left_unfinished_offers_a_pack_added_since(player, home):
    open_wizard(player, "beasts-and-barrows")
    player.type("Name", "Wren")
    player.front.reject()
    shelve(home, example("beasts-and-barrows").read_bytes())
    open_wizard(player, "beasts-and-barrows")
    assert player.front.draft.name == "Wren"
    assert player.find_all("Fenwalker", QAbstractButton)
