"""Making a Brigand."""

from bedroll.core.games.brigand.game import GAME


def test_choose_for_me_on_every_step_makes_a_legal_character(player):
    player.window.library_commands.open_wizard("brigand")
    for button in ("Next", "Next", "Next", "Finish"):
        assert not player.unnamed()
        player.click("Choose for me")
        player.click(button)
    hero = player.state
    assert hero.weapons and hero.side and not hero.open_items
    assert not GAME.problems(hero)


def test_back_loses_nothing(player, table):
    table.wizard((2, 3, 1, 4), hp=6)
    table.buy("Weapons", "Spear")
    player.click("Next")
    player.type("Useful item 1", "Salt & <b>iron", enter=False)
    player.click("Rope")
    player.click("Back")
    player.click("Back")
    assert player.find("Dice for spirit").text() == "6 4 5 6"
    player.click("Next")
    table.finish("Żółć")
    assert "Spear" in player.state.summary()
    assert [one.name for one in player.state.gear[3:]] == ["Salt & <b>iron", "Rope"]
    assert (player.state.max_hp, player.state.attributes.spirit) == (6, 4)


def test_finishing_early_goes_to_what_is_missing(player):
    player.window.library_commands.open_wizard("brigand")
    player.click("Step: Name")
    player.type("Name", "Hasty")
    player.click("Finish")
    assert "Roll all four attributes." in player.text()
    assert not player.library.listed("character")


def test_overspending_warns_and_a_spell_is_bought_once(player, table):
    table.wizard((1, 1, 1, 2), hp=4)
    table.buy("Spells", "Sleep")
    player.click("Buy Sleep")
    assert "already knows Sleep" in player.text()
    table.buy("Armor", "Plate")
    assert "1 point more than the book gives" in player.text()
    player.click("Put back Sleep")
    assert "0 of 3 points left" in player.text()


def test_house_rules_for_the_first_rolls(player, table):
    table.wizard((1, 2, 3, 4), hp=2)
    player.click("Back")
    player.click("Why these rolls?")
    player.click("Assigned freely")
    player.click("1d8 + con")
    player.click("Swap Constitution")
    player.click("With spirit")
    player.click("Next")
    table.finish("Ox")
    hero = player.state
    assert (hero.attributes.con, hero.attributes.spirit, hero.max_hp) == (4, 3, 6)
    assert hero.rules.attribute_order == "free"
