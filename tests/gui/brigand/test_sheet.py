"""The sheet's tools, beyond the three play-throughs."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QLineEdit, QScrollArea

from bedroll.core.games.brigand.content import Special, Weapon

from support.brigand import CONTENT, brigand, item


@pytest.mark.parametrize(
    ("typed", "message"),
    [("1 2 7", "can't show 7"), ("1 2", "takes 3"), ("1" * 100, "the limit is 99")],
)
def test_dice_that_cannot_be_change_nothing(player, table, typed, message):
    hero = player.add(brigand("Knife"))
    table.roll("Knife", typed)
    assert message in player.text()
    player.click("Cancel")
    assert player.state == hero


def test_a_pool_of_100_is_refused_and_one_of_99_is_read(player, table):
    player.add(brigand("Mace", "Flail", scores=(96, 9, 1, 1)))
    assert "over the limit of 99 dice" in table.says("Roll Mace")
    player.click("Roll Mace")
    assert "A pool of 100 dice is too large" in player.text()
    player.click("Edit attributes")
    player.type("Strength", 95)
    player.click("Done")
    table.roll("Mace", "123456" * 16 + "222")
    player.click("Stun")
    player.click("Again: Stun")
    assert table.tray.count("(C)") == 4


def test_a_special_can_be_taken_back_and_the_tray_survives_a_restart(player, table):
    player.add(brigand("Sword"))
    table.roll("Sword", "13334")
    player.click("Second attack")
    assert not table.open("Use as a shield")
    player.restart()
    player.click("Second attack")
    player.click("Use as a shield")
    assert table.armor == 3


def test_why_switches_a_rule_for_the_odds_but_not_for_the_last_roll(player, table):
    player.add(brigand("Knife"))
    table.roll("Knife", "236")
    player.click("Why this result?")
    player.click("No fumbles")
    player.click("Done")
    assert "Fumble" in table.tray
    assert "fumble 0%" in table.says("Roll Knife")


def test_throwing_reserving_and_reloading(player, table):
    player.add(brigand("Spear", "Crossbow", scores=(2, 1, 1, 1)))
    player.click("More for Spear")
    player.click("Reserve an attack")
    assert "Attack reserved" in table.says("Roll Spear")
    table.roll("Spear, thrown", "1234")
    assert "Out of hand" in table.says("Roll Spear")
    player.click("Pick up Spear")
    table.roll("Crossbow", "123456")
    assert "Unloaded" in table.says("Roll Crossbow")
    player.click("Reload Crossbow")
    assert not any(one.thrown or one.unloaded or one.reserved for one in player.state.weapons)


def test_choosing_the_attribute_and_the_hands(player, table):
    player.add(brigand("Knife", "Sabre", scores=(2, 3, 1, 1)))
    player.click("More for Knife")
    player.click("Attack with str")
    player.click("More for dual wielding")
    player.click("Knife in the main hand")
    assert player.find("Roll Knife + Sabre, more dice").face.detail == "5 dice · 2 dmg"


def test_detect_magic_asks_for_its_d4(player, table):
    player.add(brigand("Detect Magic"))
    table.roll("Detect Magic", "3 4", "3")
    assert "This time: touch." in player.text()
    player.click("Choose the sense")
    player.click("smell")
    assert "This time: smell." in player.text()


def test_an_ignored_piece_counts_again_after_one_hit(player, table):
    player.add(brigand("Leather", "Helmet", hp=20))
    player.click("Leather 2")
    player.click("Ignore it")
    table.hit(8)
    table.hit(8)
    assert player.state.hp == 20 - 5 - 3


def test_death_waits_for_the_player(player, table):
    player.add(brigand(hp=3))
    table.hit(9)
    assert (player.state.hp, player.state.status) == (0, "alive")
    player.click("0 HP is death")
    player.type("Cause of death", "A crossbow")
    assert player.state.status == "dead"


def test_healing_a_friend(player, table):
    friend = player.add(brigand(name="Wick").but(hp=1))
    player.add(brigand("Forage herbs"))
    table.roll("Forage herbs", "1 4")
    player.click("Heal someone")
    player.pick("Patient", "Wick")
    player.type("HP restored", 4)
    assert player.library.get(friend.id).hp == 5


def test_an_untrained_skill_warns(player, table):
    player.add(brigand())
    player.click("Add a spell or skill")
    player.click("Try a skill untrained")
    assert player.find("Roll Track").face.bands
    table.roll("Track", "1 2")
    assert "has not learned Track" in player.text()


def test_the_table_picks_its_healing_at_a_rest(player, table):
    player.add(brigand().but(hp=1))
    player.click("Rest")
    player.click("A night heals 1d8")
    player.click("Rest")
    player.dice("5")
    assert (player.state.hp, player.state.rules.healing) == (6, "d8")


def test_a_deed_can_wait_and_then_buy_gear_under_that_rule(player, table):
    player.add(brigand(attribute_points="creation"))
    player.click("Advance")
    player.click("Took vengeance")
    player.click("Note the deed")
    player.click("Advance (1 due)")
    player.click("Weapon, armor")
    player.type("Search", "lamellar")
    player.type("Spirit gain", 1)
    assert "0 points left" in player.text()
    player.click("Take the points")
    (deed,) = player.state.deeds
    assert (deed.kind, deed.reward, table.armor) == ("vengeance", "Spirit 2 → 3, Lamellar", 6)


def test_ones_own_thing_is_of_the_open_tabs_kind_even_after_a_search(player):
    player.add(brigand())
    player.click("Loot")
    player.click("Spells")
    player.type("Search", "Blink", enter=False)
    player.click("Make your own")
    assert (len(player.state.spells), player.state.weapons) == (1, ())


def test_the_comparison_follows_the_armor(player):
    player.add(brigand("Knife", scores=(3, 1, 1, 1)))
    player.click("Compare")

    def ranking():
        rows = [player.find(weapon.name) for weapon in CONTENT.weapons]
        return [row.accessibleName() for row in sorted(rows, key=lambda row: row.y())]

    assert ranking()[:2] == ["Greataxe", "Crossbow"]
    assert "Kill 6% → 10%" in player.find("Greatsword").accessibleDescription()
    player.click("Count the best special")
    assert "Kill 21% →" in player.find("Greatsword").accessibleDescription()
    player.click("Chain 4")
    player.click("Plate 8")
    assert "Against armor 8" in player.text()
    assert "Expected damage 0.0 → 0.0" in player.find("Knife").accessibleDescription()


def test_editing_by_hand(player, table):
    player.add(brigand("Mace", "Sleep"))
    player.click("More for Mace")
    player.click("Edit")
    player.type("Item name", "Salt & <b>iron", enter=False)
    player.type("Damage", 9)
    player.click("Done")
    assert "6 dice · 9 dmg" in table.says("Roll Salt & <b>iron")
    player.click("More for Sleep")
    player.click("Edit")
    player.type("Target", 2)
    player.click("Done")
    assert "cast 75%" in table.says("Roll Sleep")
    player.click("Add an item")
    player.click("Add gear")
    player.type("Item name", "Torch", enter=False)
    player.type("Quantity", 3)
    player.click("Torch ×3")
    player.click("Use one")
    assert item(player.state, "Torch").quantity == 2


def test_making_up_armor_and_a_condition(player, table):
    player.add(brigand())
    player.click("Add armor")
    player.click("Make your own")
    player.type("Armor", 5)
    player.click("Done")
    player.click("Add a condition")
    player.click("Another")
    player.type("Damage a turn", 1, enter=False)
    player.type("Condition", "Poisoned")
    player.click("Next turn")
    player.click("Clear Poisoned")
    assert (table.armor, player.state.hp, player.state.conditions) == (5, 7, ())


def test_homebrew_in_the_tray(player, table):
    burst = Special(needs="run2", name="Shatter", effect="explode")
    player.add(brigand(Weapon(id="x", name="Glass club", dice=1, damage=3, specials=(burst,))))
    table.roll("Glass club", "2 3 6")
    player.click("Shatter 2 3")
    player.dice("1 1 5")
    assert "Double: 6 damage" in table.tray


def test_a_fight_from_the_palette(player, table):
    player.add(brigand("Sabre", "Helmet"))
    for command, throw in (("attack sabre", "2345"), ("choose shield", ""), ("dmg 8", "")):
        player.press("Ctrl+K")
        player.type(player.front.focusWidget(), command)
        player.dice(*filter(None, [throw]))
    assert player.state.hp == 6


@pytest.mark.parametrize("button", ["Loot", "Rest", "Advance", "Compare", "Edit attributes"])
def test_every_control_has_a_name(player, table, button):
    player.add(brigand("Sabre", "Knife", "Shield", "Sleep", "Track"))
    table.roll("Sabre", "1223")
    assert not player.unnamed()
    player.click(button)
    assert not player.unnamed()


def test_a_fight_fits_one_screen(player, table):
    player.add(brigand("Sabre", "Knife", "Emergency medical aid", "Helmet", "Sleep"))
    table.roll("Sabre + Knife, more dice", "12344")
    player.click("Second attack")
    assert player.window.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_fight_by_tab_and_enter(player, table):
    player.add(brigand("Sabre", "Helmet"))

    def press(name):
        for _ in range(80):
            player.press("Tab")
            if player.window.focusWidget().accessibleName() == name:
                return player.press("Return")
        raise AssertionError(f"Tab never reaches {name}")

    press("Roll Sabre")
    player.dice("1 2 2 5")
    press("Second attack")
    press("Roll the extra attack")
    player.dice("1 1 1 5")
    assert "Kill" in table.tray
    press("End fight")
    assert player.state.tray is None


def test_an_attribute_test(player, table):
    player.add(brigand(scores=(3, 1, 1, 1)))
    table.roll("Strength", "10")
    assert "Success. The d20 shows 10; it succeeds on 1–10." in table.tray


def test_a_weapon_as_shield_can_be_ignored_and_ends_with_the_turn(player, table):
    player.add(brigand("Sabre", hp=20))
    table.roll("Sabre", "2345")
    player.click("Use as a shield")
    player.click("Weapon as shield 3")
    player.click("Ignore it")
    table.hit(5)
    table.hit(5)
    assert player.state.hp == 20 - 5 - 2
    assert not player.find_all("End turn")
    player.click("Next turn")
    player.click("End turn")
    assert table.armor == 0


def test_buttons_say_what_they_do(player, table):
    player.add(brigand("Sabre", "Knife", "Mace", "Crossbow"))
    assert "Dual wielding Mace and Sabre" in player.text()
    ways = player.find_all("Roll Mace + Sabre")
    assert [way.face.title for way in ways] == ["Dual: more dice", "Dual: more dmg"]
    table.roll("Crossbow", "1234566")
    assert player.find("Reload Crossbow").label == "Reload"


def test_an_axe_tells_its_odds_after_exploding(player):
    player.add(brigand(scores=(3, 1, 1, 1)))
    player.click("Loot")
    player.pick("Catalogue", "Hand Axe")
    assert "Exploding when it can: hit 85%" in player.text()


def test_the_sheet_loads_no_dialog_and_no_campaign():
    code = "import sys, bedroll.gui.games.brigand.sheet; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    later = ("brigand.dialogs", "brigand.campaign", "brigand.printing", "brigand.creation")
    assert "bedroll.core.games.brigand.view.rolls" in loaded
    assert not [name for name in loaded if name.endswith(later)]


@pytest.mark.parametrize(("rule", "words"), [("new_day", "the day"), ("few_hours", "now")])
def test_a_lost_spell_says_how_long(player, table, rule, words):
    player.add(brigand("Sleep", lost_spells=rule))
    table.roll("Sleep", "1 2")
    assert f"Lost for {words}" in table.says("Roll Sleep")


def test_rest_takes_the_gms_number_from_the_keyboard(player, table):
    player.add(brigand().but(hp=1))
    player.click("Rest")
    player.press("4")
    player.press("Return")
    assert (player.state.hp, player.front) == (5, player.window)


def test_creation_points_buy_a_weapon_in_an_advance(player, table):
    player.add(brigand(attribute_points="creation"))
    player.click("Advance")
    player.type("What happened", "Saved the ferry", enter=False)
    for name in ("Greataxe", "Knife"):
        player.click("Weapon, armor, skill or spell")
        player.pick("Catalogue", name)
        player.click(f"Buy {name}")
    player.click("Put back Knife")
    assert "1 point unspent will be lost." in player.text()
    player.click("Raise Strength")
    player.click("Take the points")
    (deed,) = player.state.deeds
    assert (deed.text, deed.reward) == ("Saved the ferry", "Strength 2 → 3, Greataxe")


def test_a_weapon_of_ones_own_is_edited_down_to_its_specials(player, table):
    player.add(brigand())
    player.click("Loot")
    player.click("Make your own")
    player.type("Item name", "Scythe", enter=False)
    player.click("Raise Damage")
    player.click("Add a special")
    player.type("Name", "Reap")
    player.click("Edit special 1")
    player.pick("Dice", "Triple")
    player.click("Done")
    player.click("Done")
    (scythe,) = player.state.weapons
    assert (scythe.name, scythe.weapon.facts()) == ("Scythe", "str · damage 1 · triple: reap")
    assert player.front is player.window


def test_the_wizard_compares_weapons_for_the_draft(player, table):
    table.wizard((4, 1, 1, 1), hp=4)
    player.click("Compare weapons")
    assert "Now, then with +1 str" in table.says("Greataxe")
    player.click("Close")
    player.type("Search", "longb")
    assert [one.name for one in player.front.draft.buys] == ["Longbow"]


def test_the_wizards_name_is_its_largest_field(player):
    player.click("Make a Brigand character")
    player.click("Step: Name")
    name, other = (player.find(one, QLineEdit) for one in ("Name", "Player"))
    assert name.fontMetrics().height() > other.fontMetrics().height()
