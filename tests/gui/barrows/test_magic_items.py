"""Magic items, places and the shop, made and played through the window."""

from random import Random

from PySide6.QtWidgets import QScrollArea

from bedroll.core.games.barrows.actions.company import recruit
from bedroll.core.games.barrows.game import GAME

from support.barrows import CONTENT, escape, gear, hero, item, sit_down, spell


def begin_item(player, name, effect):
    player.click("Add item")
    player.type("Name", name, enter=False)
    player.click("Add an effect")
    player.pick("Effect", effect)


def test_a_sword_of_plus_three_against_undead(player):
    sit_down(player, hero())
    player.click("Add item")
    player.type("Name", "Gravebane", enter=False)
    player.type("Description", "It hums near a tomb.", enter=False)
    player.pick("Kind", "Weapon")
    player.click("Add an effect")
    player.type("Bonus", 3)
    player.type("When", "against undead")
    player.click("Add")
    for ticked, damage in ((True, "5 damage"), (False, "2 damage")):
        player.click("Attack with Gravebane")
        player.dice("4 4")
        assert "It hums near a tomb." in player.text()
        if ticked:
            player.click("For this damage: Against undead")
        player.click("Deal")
        player.dice("2")
        assert player.state.last_roll.outcome == damage


def test_a_potion_heals_and_is_gone(player):
    sit_down(player, hero(hp=1))
    begin_item(player, "Potion", "Heals")
    player.type("Bonus", 1)
    player.click("Add")
    player.click("Slot: Potion")
    player.click("Use: heals 1d6 + 1")
    player.dice("3")
    assert (player.state.hp, player.state.items) == (5, ())


def test_a_wand_harms_runs_out_and_recharges_each_day(player):
    sit_down(player, hero())
    begin_item(player, "Wand", "Harms")
    player.type("Dice", 2)
    player.type("Uses in each", 2)
    player.click("Each day")
    player.click("Add")
    for _ in range(2):
        player.click("Slot: Wand")
        player.click("Use: deals 2d6")
        player.dice("9")
        assert "9 damage" in player.text()
    assert player.find("Slot: Wand (empty)")
    player.click("New day")
    assert player.find("Slot: Wand (2)")


def test_a_one_off_changes_the_odds_and_one_roll(player):
    sit_down(player, hero())
    player.click("Modify the next roll")
    player.click("+2")
    assert "83%" in player.find("Roll Wisdom").accessibleDescription()
    player.click("Roll Wisdom")
    player.dice("3 3")
    assert player.state.last_roll.total == 8
    assert "58%" in player.find("Roll Wisdom").accessibleDescription()


def test_things_and_coins_go_on_a_mule_and_come_back(player):
    sit_down(player, hero("Mule", "Tent", silver=803))
    assert len(player.find_all("Slot: 803 coins")) == 1
    player.click("Slot: Tent")
    player.click("Leave with Mule")
    player.click("No slot: Mule")
    player.click("Leave coins here")
    player.type("Amount", 750)
    assert player.find("No slot: Mule").label == "Mule: 4 of 20 slots"
    assert "0 of 12 slots" in player.text()
    player.click("No slot: Mule")
    player.click("Take Tent")
    assert (player.state.silver, item(player.state, "Tent").place) == (53, "pack")


def test_the_shop_has_shelves_sells_and_makes_what_it_lacks(player):
    sit_down(player, hero(gear("Rope", 3), silver=10))
    player.click("Shop")
    player.click("Shelf: Armor")
    assert [one.title for one in player.find("Wares").items] == [
        "Light armor",
        "Full armor",
        "Shield",
    ]
    player.type("Search wares", "staff", enter=False)
    player.type("Price of each", 4)
    player.click("Buy")
    player.click("Shelf: Sell your own")
    player.pick("Wares", "Rope")
    player.type("Quantity or days", 2)
    player.type("Price of each", 1)
    player.click("Sell")
    assert [(one.name, one.quantity) for one in player.state.items] == [("Rope", 1), ("Staff", 1)]
    assert player.state.silver == 8


def test_spells_are_read_without_casting_and_nothing_moves_at_0_hp(player):
    player.window.resize(1366, 768)
    sit_down(player, hero("Cast", "Dagger", spells=[spell("Hush")]))
    player.click("Read your spells")
    assert "No sound is made" in player.text()
    escape(player)

    def places():
        buttons = map(player.find, ("Attack with Dagger", "Cast Hush", "Roll Strength"))
        return [one.mapTo(player.window, one.rect().topLeft()) for one in buttons]

    before = places()
    player.type("Damage or healing", 9)
    assert player.find("Roll Last Breath")
    assert places() == before


def test_level_ten_with_two_companions_fits_the_smallest_screen(player):
    player.window.resize(1280, 720)
    company = [recruit(CONTENT, one) for one in CONTENT.hirelings[:2]]
    for seed in range(8):
        veteran = player.add(GAME.random(CONTENT, Random(seed), 10).but(companions=company))
        scroll = player.window.page.findChild(QScrollArea)
        assert scroll.verticalScrollBar().maximum() == 0, veteran.summary()
