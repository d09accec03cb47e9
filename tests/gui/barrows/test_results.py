"""What the sheet shows once dice have been rolled."""

import pytest

from support.barrows import EMBER, hero, sit_down, spell
from support.window import settle


def in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_a_result_and_last_breath_come_into_view_on_a_small_screen(player):
    player.window.resize(910, 470)
    sit_down(player, hero("Cast", "Sling", "Dagger", "Spear", con=1, spells=[EMBER]))
    player.click("Cast Ember")
    assert in_view(player.find("Your dice"))
    player.dice("1 1")
    assert in_view(player.find("Roll the mishap"))
    player.click("Milestone reached")
    player.type("Damage or healing", 9)
    settle()
    assert in_view(player.find("Roll Last Breath"))


@pytest.mark.parametrize(
    ("name", "con", "dice", "waits"),
    [
        ("Ember", -1, ("4 4", "6"), True),
        ("Hush", -1, ("4 4", "6"), False),
        ("Ember", 1, ("4 4",), False),
    ],
)
def test_last_breath_waits_only_for_an_overcast_with_more_to_roll(player, name, con, dice, waits):
    sit_down(player, hero("Cast", con=con, spells=[EMBER, spell("Hush")]))
    player.click(f"Cast {name}")
    player.dice(*dice)
    player.type("Damage or healing", 9)
    assert ("Your spell comes first" in player.text()) == waits


def test_a_failed_last_breath_says_that_nothing_is_final(player):
    sit_down(player, hero(hp=0))
    player.click("Roll Last Breath")
    player.dice("1 2")
    assert "Nothing is final until you confirm it." in player.text()


def test_a_weapon_is_stowed_and_drawn_by_a_word(player):
    sit_down(player, hero("Spear"))
    for word, place in (("Stow", "pack"), ("Draw", "main")):
        assert player.find(f"{word} Spear").label == word
        player.click(f"{word} Spear")
        assert player.state.items[0].place == place


def test_a_recorded_death_takes_the_place_of_the_latest_roll(player):
    sit_down(player, hero())
    player.click("Roll Strength")
    player.dice("5 5")
    player.click("More for this character")
    player.click("Record a death")
    player.type("Cause of death", "A falling rock")
    shown = player.text(within=player.find("Result"))
    assert "Dead" in shown and "Full success" not in shown
