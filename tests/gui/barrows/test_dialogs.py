"""The dialogs that open over a hero's sheet."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from bedroll.core.base.games import game
from bedroll.core.games.barrows.state import Bargain
from bedroll.gui.widgets.text import Label

from support.barrows import form_party, hero, item, open_wizard, sit_down, type_scores
from support.window import random_character


def test_a_touch_heals_a_character_of_another_game(player):
    wick = random_character("brigand", "Wick").but(hp=1, max_hp=9)
    sit_down(player, wick, hero("Heal", "Lucky"))
    for touch, left in (("4 4 1", 5), ("1 2 2", 9)):
        player.click("Healing touch")
        player.click("Another character")
        player.type("Search characters", "wick")
        player.dice(touch)
        if not player.find_all("Your dice"):
            player.click("Use luck")
            player.click("Roll healing")
        player.dice("3")
        assert game("brigand").facts(player.library.get(wick.id))["hp"]["current"] == left


def test_a_new_item_follows_its_name_but_for_what_was_set_by_hand(player):
    sit_down(player, hero())
    for last, kind, slots in (("Bowl", "gear", 1), ("Crossbow", "weapon", 2)):
        player.click("Add item")
        player.type("Name", "Bow", enter=False)
        player.click("Magic")
        player.type("Name", last)
        added = item(player.state, last)
        assert (added.kind, added.slots, added.magic) == (kind, slots, True)


def test_a_new_items_reading_follows_each_key_and_stays_under_its_field(player):
    sit_down(player, hero())
    player.click("Add item")
    field = player.find("Name", QLineEdit)
    top = field.mapTo(player.front, QPoint()).y()
    QTest.keyClicks(field, "2 longbows")
    assert "Read as Longbows ×2" in player.text()
    QTest.keyClicks(field, ", 40 silver")
    assert "40 silver" in player.text() and field.hasFocus()
    assert field.mapTo(player.front, QPoint()).y() == top
    player.click("Add")
    assert (player.state.silver, sum(one.quantity for one in player.state.items)) == (40, 2)


def test_an_editor_explains_its_terms(player):
    sit_down(player, hero())
    player.click("Add item")
    player.pick("Kind", "Weapon")
    assert "damage reroll" in player.find("Light").toolTip()
    player.click("More: price")
    assert "weapon's damage" in player.find("Blessing").parentWidget().toolTip()


def test_splitting_silver_with_nobody_is_refused(player):
    sit_down(player, hero(name="Oda"), hero())
    player.click("Gain, spend or give silver")
    player.type("Amount", 60, enter=False)
    player.click("Split")
    assert "Tick at least one character" in player.text()
    assert player.state.silver == 0


def test_a_bargain_can_be_removed(player):
    sit_down(player, hero(bargains=[Bargain(terms="A slip of the pen")]))
    player.click("1 debt to Death")
    player.click("Remove this bargain")
    assert player.state.bargains == ()


def test_buttons_that_need_a_choice_say_so(player):
    sit_down(player, hero("Ritual", "Cast"))
    player.click("Rituals")
    assert not any(player.find_all(name) for name in ("Edit…", "Remove", "Attempt"))
    player.click("Done")
    player.click("Edit spells")
    player.click("Learn")
    assert "Choose a spell from the list." in player.text()


def test_a_healer_at_0_hp_is_not_counted_at_a_rest(player):
    sit_down(player, hero("Heal", name="Oda", hp=0), hero())
    form_party(player)
    player.click("Rest")
    assert not player.find("A healer attends").isChecked()


def test_the_wizard_starts_a_caster_on_the_better_attribute(player):
    open_wizard(player)
    player.click("Step: Attributes")
    type_scores(player, 6, 6, 6, 10, 6, 6)
    player.click("Step: Abilities")
    player.click("Cast")
    player.click("Next")
    assert player.find("Wis, as a priest").isChecked()


def test_a_level_that_brings_a_pet_asks_for_it(player):
    sit_down(player, hero(level=2))
    player.click("Level up")
    player.click("Pet")
    player.type("Pet’s name", "Rex", enter=False)
    player.type("Its HP", 7, enter=False)
    player.click("Level up")
    assert [(one.name, one.max_hp) for one in player.state.companions] == [("Rex", 7)]


def test_the_wizards_shop_opens_on_a_ware_and_each_ware_has_its_own_terms(player):
    wizard = open_wizard(player)
    player.click("Step: Gear")
    player.type("Price of each", 4, enter=False)
    player.click("Buy")
    player.pick("Wares", "Long sword")
    player.click("Buy")
    assert (wizard.draft.spent, len(wizard.draft.items)) == (34, 2)


def test_a_half_typed_item_survives_escape_and_a_click_on_add_an_effect(player):
    sit_down(player, hero())
    player.click("Add item")
    player.type("Name", "Lodestone", enter=False)
    player.press("Escape")
    player.click("Add item")
    player.type("Description", "It pulls north.", enter=False)
    player.click("Add an effect")
    player.click("Add")
    stone = item(player.state, "Lodestone")
    assert (stone.text, len(stone.effects)) == ("It pulls north.", 1)


def test_enter_takes_a_level_that_asks_nothing(player):
    sit_down(player, hero(level=1))
    player.click("Level up")
    player.press("Return")
    assert player.state.level == 2


def test_a_search_finds_no_word_in_the_middle_of_a_description(player):
    sit_down(player, hero())
    player.click("Shop")
    player.type("Search wares", "rope", enter=False)
    assert [one.title for one in player.find("Wares").items] == ["Rope", "Guide"]


def test_a_count_of_choices_is_green_once_it_is_met(player):
    sit_down(player, hero("Heal"))
    player.click("Edit skills")
    player.click("Lore")
    (count,) = (one for one in player.visible(Label) if one.text() == "2 of 2 chosen")
    assert count.tone == "good"
