"""Ctrl+K, F1 and the About box."""

import pytest

from bedroll import __version__
from bedroll.core.base.games import GAMES

from support.window import random_character

SEARCH = "A character, an action or a rule"


def test_the_palette_finds_characters_and_rules(player):
    player.add(random_character("brigand", "Dvořák"))
    player.add(random_character("beasts-and-barrows", "Fen"))
    player.press("Ctrl+K")
    player.type(SEARCH, "dvorak")
    assert player.state.name == "Dvořák"
    player.press("Ctrl+K")
    player.type(SEARCH, "backstab")
    assert "+3 concealed damage" in player.text()


def test_a_short_command_without_its_number_asks_for_it(player):
    hero = player.add(random_character("brigand", "Wren"))
    player.press("Ctrl+K")
    assert player.type(SEARCH, "dmg").text() == "dmg "
    player.type(SEARCH, "dmg 1.5")
    assert player.state == hero


def test_the_reference_opens_on_this_game_under_its_house_rules(player):
    from bedroll.core.content.rulebook import rulebook

    hero = random_character("brigand", "Wren")
    ruling = rulebook("brigand").switches[0]
    player.add(hero.but(rules=hero.rules.but(**{ruling.id: ruling.readings[1].id})))
    player.press("F1")
    player.type("Search rules", f"{ruling.title} rulings")
    assert f"Or: {ruling.readings[0].label}" in player.text()
    player.type("Search rules", "greataxe")
    assert "triple" in player.text()


def test_about_gives_credits_and_licences(player):
    player.window.library_commands.open_about()
    assert __version__ in player.text()
    assert "brine" in player.text()
    player.pick("Licences", "Lucide")
    assert "ISC License" in player.find("Licence").text()


def test_the_packaged_apps_about_has_the_licences_of_all_that_it_bundles(
    player, tmp_path, monkeypatch
):
    for name in "LGPL-3.0.txt", "pillow/LICENSE", "fonts and icons/Lucide.txt":
        path = tmp_path / "licences" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"The terms in {name}")
    monkeypatch.setattr("sys._MEIPASS", str(tmp_path), raising=False)
    player.window.library_commands.open_about()
    titles = [item.title for item in player.find("Licences").items]
    assert titles == ["LGPL 3.0", "Lucide", "pillow: LICENSE"]
    player.pick("Licences", "pillow")
    assert player.find("Licence").text() == "The terms in pillow/LICENSE"


def test_a_weapons_name_attacks_with_it_and_the_rule_is_still_listed(player):
    player.add(random_character("brigand", "Wren"))
    player.press("Ctrl+K")
    player.type(SEARCH, "hands", enter=False)
    assert "Hands" in [item.title for item in player.find("Results").items]
    player.press("Return")
    assert player.state.tray.label == "Hands"


def test_the_palette_tells_namesakes_apart(player):
    for name in ("Marta", "Jon"):
        player.add(random_character("brigand", "Rook").but(id=name, player=name))
    player.press("Ctrl+K")
    player.type(SEARCH, "rook", enter=False)
    assert {item.title for item in player.find("Results").items} >= {"Rook (Marta)", "Rook (Jon)"}


@pytest.mark.parametrize("game_id", GAMES)
def test_the_palette_adds_gives_and_notes(player, game_id):
    fen = player.add(random_character(game_id, "Fen"))
    player.add(random_character(game_id, "Wren"))
    for words in ("add Brass owl", "give owl to fen", "note Lent Fen the owl"):
        player.press("Ctrl+K")
        player.type(SEARCH, words)
    assert "Brass owl" in [item.name for item in player.library.get(fen.id).items]
    assert player.state.notes.endswith("Lent Fen the owl")


@pytest.mark.parametrize("game_id", GAMES)
def test_an_action_that_starts_with_add_comes_before_an_item_of_that_name(player, game_id):
    hero = player.add(random_character(game_id, "Wren"))
    player.press("Ctrl+K")
    player.type(SEARCH, "add a condition")
    assert player.front is not player.window
    assert player.state == hero
