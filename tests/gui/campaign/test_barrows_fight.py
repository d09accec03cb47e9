"""A Beasts & Barrows fight, by clicks, with nothing retyped."""

from bedroll.core.content.effects import Effect
from bedroll.core.games.barrows.items import Item

from support.barrows import hero

GHOUL = "Ghoul: HD 2, AC 6 [13], 2 claws 1d3, ML 9"


def start(player, gm):
    party = [hero("Long sword", name="Brakka"), hero("Dagger", "Backstab", name="Tam")]
    gm.found("Beasts & Barrows", party)
    player.click("Fight")
    player.type("Foe’s name", GHOUL)
    player.dice("6 6")


def test_pick_roll_and_click_the_target_both_ways(player, gm):
    start(player, gm)
    player.click("Brakka")
    player.click("Attack with Long sword")
    player.dice("4 4")
    player.click("Ghoul")
    player.dice("4")
    assert "HP 8 of 12" in gm.row("Ghoul")
    player.restart()

    player.click("Strike back with Ghoul")
    player.dice("1 2")
    assert "HP 3 of 6" in gm.row("Brakka")
    player.click("Ghoul")
    player.click("Roll Claws for Ghoul")
    player.dice("1 1")
    player.click("Tam")
    assert "HP 4 of 6" in gm.row("Tam")
    player.click("Roll morale for Ghoul")
    player.dice("6")
    player.click("It yields")
    assert "Yielded" in gm.row("Ghoul")


def test_a_chip_in_the_panel_counts_for_the_damage_that_a_click_rolls(player, gm):
    start(player, gm)
    player.click("Tam")
    player.click("Concealed")
    player.click("Attack with Dagger")
    player.dice("5 6")
    player.click("Ghoul")
    player.dice("4")
    assert "HP 6 of 12" in gm.row("Ghoul") and not player.find("Concealed").isChecked()


def test_surprise_and_a_test_for_everyone(player, gm):
    start(player, gm)
    player.click("Surprise")
    player.click("The party is surprised")
    assert "Surprised" in gm.row("Tam")
    player.click("Everyone tests…")
    player.click("Everyone tests dex")
    player.dice("1 2")
    player.dice("5 6")
    assert [one.last_roll.band for one in gm.table.party()] == ["miss", "success"]


def test_a_stat_line_that_is_not_understood_stays_in_its_box(player, gm):
    start(player, gm)
    player.type("Foe’s name", "Wight: AC 5, touch d6")
    assert "or its hit dice" in player.text()
    assert player.find("Foe’s name").text() == "Wight: AC 5, touch d6"


def test_a_long_stat_line_is_read_to_its_end(player, gm):
    start(player, gm)
    player.type("Foe’s name", f"Wight: HP 9, {'drains a level, ' * 25}touch d6, ML 12")
    assert gm.table.foe("Wight").morale == 6


def test_whoever_acts_at_0_hp_has_last_breath_in_the_middle(player, gm):
    start(player, gm)
    gm.hit(9, "Tam")
    player.click("Tam")
    player.click("Roll Last Breath")
    player.dice("5 6")
    assert "HP 1 of 6" in gm.row("Tam")


def test_the_damage_bar_offers_armor_that_counts_only_sometimes(player, gm):
    charm = Item(name="Charm", effects=[Effect(kind="armor", bonus=2, when="against undead")])
    gm.sit("beasts-and-barrows", [hero(charm, name="Tam")])
    player.click("Everyone")
    player.click("Against undead")
    player.type("Damage or healing", 5)
    assert "HP 3 of 6" in gm.row("Tam")
