from random import Random

import pytest
from PySide6.QtWidgets import QScrollArea

from bedroll.core.base.amounts import Amount
from bedroll.core.base.record import Step, edit
from bedroll.core.games.barrows.actions.company import recruit
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, load
from bedroll.core.games.barrows.state import Bargain
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.core.views.sheet_dialogs import Settle
from bedroll.core.views.viewer import Viewer
from bedroll.gui.games.barrows.panels import slots
from bedroll.gui.games.barrows.panels.slots import pieces
from bedroll.gui.widgets.layout import Grid

from support.barrows import (
    CONTENT,
    EMBER,
    buy,
    escape,
    form_party,
    gear,
    hero,
    item,
    moment,
    sit_down,
    spell,
)
from support.window import random_character, settle


@pytest.mark.parametrize(
    ("typed", "message"), [("3 7", "can't show 7"), ("1", "can't add up to 1"), ("1 2 3", "3 dice")]
)
def test_dice_that_cannot_be_get_a_message_and_change_nothing(player, typed, message):
    mage = hero("Cast", spells=[EMBER])
    sit_down(player, mage)
    player.click("Cast Ember")
    player.dice(typed)
    assert message in player.text()
    escape(player)
    assert player.state == mage


def test_a_load_gives_disadvantage_from_attribute_skill_and_weapon(player):
    sit_down(player, hero("Athletics", "Dagger", gear("Rope", 13)))
    for button, dice in (
        ("Roll Strength", "1 2 6"),
        ("Roll Athletics with str", "1 2"),
        ("Attack with", "1 2 6"),
    ):
        player.click(button)
        player.dice(dice)
        assert "Disadvantage: encumbered." in player.text()
        assert player.state.last_roll.total == 3


def test_a_stowed_shield_does_not_count(player):
    sit_down(player, hero("+Shield"))
    player.click("Slot: Shield")
    player.click("Put away")
    player.type("Damage or healing", 3)
    assert player.state.hp == 3


def test_switches_change_the_odds_and_stay_with_one_roll_and_one_hero(player):
    sit_down(player, hero(name="Ada"), hero(name="Bram"))
    assert "58%" in player.find("Roll Wisdom").accessibleDescription()
    assert "Partial success: 42% (5/12)" in player.find("Roll Wisdom").toolTip()
    player.click("Advantage")
    assert "81%" in player.find("Roll Wisdom").accessibleDescription()
    player.open("Ada")
    assert not player.find("Advantage").isChecked()


def test_backstab_moving_and_throwing_at_the_moment_of_the_roll(player):
    sit_down(player, hero("Backstab", "Volley", "Musket", "Dagger", dex=1))
    player.click("Attack with Musket")
    player.dice("4 4")
    assert player.find("Deal d6+4")
    player.click("Concealed")
    player.click("Moving")
    player.click("Deal d6+5")
    player.dice("1")
    assert not player.find("Concealed").isChecked()
    player.click("More for Dagger")
    player.click("Throw")
    player.dice("3 3")
    assert player.find("Deal d6+2")


def test_a_house_rule_from_why_leaves_the_past_roll_alone(player):
    sit_down(player, hero(str=3))
    player.click("Roll Strength")
    player.dice("4 5")
    player.click("Why this result?")
    player.click("On the total")
    escape(player)
    assert "Full success" in player.text()
    player.click("Roll Strength")
    player.dice("4 5")
    assert player.state.last_roll.band == "critical_success"


def test_luck_a_new_day_and_wages(player):
    sit_down(player, hero("Lucky", silver=12))
    player.click("Shop")
    buy(player, "guide")
    escape(player)
    player.click("Roll Dexterity")
    player.dice("2 3")
    player.click("Use luck")
    assert "Partial success" in player.text()
    player.click("New day")
    assert (derived.luck_left(player.state), player.state.silver) == (1, 2)
    player.click("Die of fate")
    player.dice("2")
    assert "Ill fortune" in player.text()


def test_luck_lets_a_missed_touch_heal_a_hero_from_anywhere_in_the_library(player):
    patient = hero(name="Oda", hp=1, status="retired")
    sit_down(player, patient, hero("Heal", "Lucky"))
    player.click("Healing touch")
    player.click("Another character")
    player.type("Search characters", "oda")
    player.dice("1 2 2")
    player.click("Use luck")
    player.click("Roll healing")
    player.dice("3")
    assert player.library.get(patient.id).hp == 5


def test_the_player_confirms_a_death_and_the_dead_stay(player):
    sit_down(player, hero(hp=0))
    player.click("Roll Last Breath")
    player.dice("1 2")
    player.click("Confirm the death")
    player.type("Cause of death", "A barrow wight")
    assert (player.state.status, player.state.cause_of_death) == ("dead", "A barrow wight")
    assert not player.find_all("Confirm the death")
    assert len(player.library.listed("character")) == 1


def test_last_breath_in_a_dialog_of_its_own(player):
    sit_down(player, hero(hp=0))
    player.window.page.take(Offer("", OpenDialog(Settle())))
    settle()
    player.click("True Name called")
    assert "36% live" in player.text()
    player.click("Roll Last Breath")
    player.dice("1 5 5")
    assert "Alive" in player.text()


def test_forms_rituals_and_contacts(player):
    sit_down(player, hero("Shift", "Ritual", "Connected", wis=2))
    for heading, name in (("Forms", "Wolf"), ("Rituals", "Call the tide"), ("Contacts", "Old Nan")):
        player.click(heading)
        player.click("Add…")
        player.type("Name", name)
        player.click("Done")
    player.click("Take a shape")
    player.click("Wolf")
    assert "Wolf shape" in player.text()
    player.click("Change back")
    player.dice("3 4")
    assert player.state.form == ""
    player.click("Attribute for Ritual")
    player.click("Use wis")
    player.click("Rituals")
    player.click("Attempt")
    player.dice("4 4")
    assert (player.state.last_roll.label, player.state.last_roll.total) == (
        "Ritual: Call the tide",
        10,
    )
    assert [one.name for one in player.state.jottings] == ["Wolf", "Call the tide", "Old Nan"]


def test_a_pet_is_recorded_fights_and_is_hurt(player):
    sit_down(player, hero("Pet"))
    player.click("Add your pet")
    player.type("Maximum HP", 5)
    player.type("Natural armor", 1)
    player.click("Natural attack")
    player.type("Name", "Burr")
    player.click("Roll for Burr")
    player.dice("4 4")
    player.click("Deal d6")
    player.dice("3")
    assert "Burr's Bite" in player.text()
    player.type("Damage to Burr", 4)
    player.click("More for Burr")
    player.click("Heal")
    player.type("Amount", 1)
    assert "3/5 HP" in player.text()


def test_items_are_used_sold_given_left_and_dropped(player):
    friend = hero(name="Oda")
    sit_down(player, friend, hero("Torches", gear("Rope", 3), "Tent", "Fire oil", "Mule"))
    player.click("Slot: Torches")
    player.click("Use one up")
    assert player.find("Slot: Torches (3)")
    player.click(player.find_all("Slot: Rope")[0])
    player.click("Sell")
    player.type("Silver for the lot", 1)
    player.click(player.find_all("Slot: Rope")[0])
    player.click("Give")
    player.click("Oda")
    player.click("Give")
    player.click("Slot: Tent")
    player.click("Leave at home")
    player.click("Slot: Fire oil")
    player.click("Set one alight")
    player.dice("1")
    player.click("Burn: Fire oil, round 2 of 3")
    player.dice("2")
    player.click("Put out Fire oil")
    player.click("No slot: Mule")
    player.click("Drop")
    assert [one.name for one in player.state.items] == ["Torches", "Rope", "Tent"]
    assert (player.state.silver, load.slots_used(player.state)) == (1, 2)
    assert player.library.get(friend.id).items[0].name == "Rope"


def test_a_magic_weapon_is_edited_in_place(player):
    sit_down(player, hero("Spear"))
    player.click("More for Spear")
    player.click("Edit")
    player.click("Magic")
    player.type("Damage bonus", " +3 ")
    player.type("Name", "Salt & <b>iron")
    assert item(player.state, "Salt & <b>iron").magic
    assert player.find("Attack with Salt & <b>iron").accessibleDescription().startswith("d6+3")


def test_a_scroll_keeps_its_secret_until_identified(player):
    sit_down(player, hero(Item(name="Scroll", kind="scroll", spell="Doom")))
    assert "Doom" not in player.text()
    player.click("Slot: Scroll")
    player.click("Mark as identified")
    assert player.find("Cast Scroll: Doom")


def test_a_milestone_then_a_level_with_a_swap_and_a_rest(player):
    sit_down(player, hero("Cast", "Cantrips", spells=[EMBER, spell("Nudge")]))
    player.click("Cast Nudge")
    assert "Cast the cantrip Nudge" in player.text()
    player.type("Next milestone", "Find the barrow")
    player.click("Milestone reached")
    assert "A level is earned" in player.text()
    player.click("Level up")
    player.click("Ember")
    player.click("Forget it")
    player.type("New spell", "Frost")
    player.click("Level up and rest")
    player.click("Keep 6 HP")
    assert [one.name for one in player.state.spells] == ["Nudge", "Frost"]
    told = [line.text for line in player.library.journal(record=player.state.id, kinds=["advance"])]
    assert told == [
        "Reached level 2. Learned Frost. Forgot Ember",
        "Reached a milestone: Find the barrow",
    ]


def test_everything_can_be_edited_by_hand_and_the_true_name_stays_out_of_the_journal(player):
    sit_down(player, hero("Lore"))
    player.click("Edit attributes")
    for field, value in (("True Name", "Ilvane"), ("Strength", 4), ("Armor", 2), ("Level", 3)):
        player.type(field, value)
    assert "outside the book's" in player.text()
    escape(player)
    player.click("Edit abilities")
    player.click("Hardy")
    escape(player)
    player.type("Maximum HP", 20)
    player.click("Add a condition")
    player.type("Condition", "Hunted")
    player.click("More for this character")
    player.click("Mishap table")
    player.type("Mishap 6", "Frogs")
    state = player.state
    assert (state.level, state.attributes["str"], state.conditions) == (3, 4, ("Hunted",))
    assert (derived.armor(state).total, derived.max_hp(state).total, state.hp) == (2, 20, 12)
    assert (state.true_name, derived.mishaps(state)[5].name) == ("Ilvane", "Frogs")
    assert not any("Ilvane" in line.text for line in player.library.journal(record=state.id))


def test_every_command_runs_and_all_that_it_opens_has_names(player):
    picks = ("Heal", "Cast", "Turn", "Vision", "Dagger", Item(name="Scroll", kind="scroll"))
    player.add(hero(*picks, spells=[EMBER], level=3, rolled_hp=18))
    page = player.window.page
    offers = list(page.offers())
    titles = {one.label for one in offers if isinstance(one, Offer)}
    assert {"Rest…", "Shop…", "Cast Ember", "Attack with Dagger"} <= titles
    for offer in offers:
        before = player.library.journal(record=player.state.id, limit=1)
        if isinstance(offer, Offer):
            page.take(offer)
        elif offer.argument == "amount" and not offer.thing:
            page.take(Offer("", offer.command.given(amount=Amount(number=2))))
        else:
            continue
        settle()
        assert player.unnamed() == []
        if player.front is player.window:
            assert player.library.journal(record=player.state.id, limit=1) != before, offer
        else:
            escape(player)


def test_heroes_of_every_level_fit_one_screen(player):
    player.window.resize(1280, 720)
    random = Random(2)
    for level in range(1, 11):
        player.add(GAME.random(CONTENT, random, level))
        scroll = player.window.page.findChild(QScrollArea)
        assert scroll.verticalScrollBar().maximum() == 0, player.state.summary()


def test_slots_are_numbered_as_on_paper_and_a_heap_is_cut_short():
    who = hero("Rope", "Chalk", "Tent", "Greatsword", silver=10**8)
    drawn = list(pieces(GAME.view(who, Viewer(None)).panel("gear").rows, 12))
    first = [(one.row.title, one.start) for one in drawn if not one.continued]
    assert first == [
        ("Rope", 0),
        ("Chalk", 1),
        ("Tent", 2),
        ("Greatsword", 3),
        ("100,000,000 coins", 5),
    ]
    assert [one.label for one in load.burdens(who)] == [title for title, _ in first]
    assert sum(one.span for one in drawn if not one.over) == 12
    assert len(drawn) < 10


def test_a_hireling_carries_things_and_changes_grip(player):
    champion = recruit(CONTENT, CONTENT.hirelings[-1])
    sit_down(player, hero("Tent", companions=[champion]))
    player.click("Slot: Tent")
    player.click("Leave with Champion")
    assert "0 of 12 slots" in player.text()
    player.click("More for Champion")
    player.click("Edit")
    player.click("Halberd")
    player.click("Hold in both hands")
    player.click("Dagger")
    player.click("Take it")
    escape(player)
    assert "armor 2 · Halberd d6+2" in player.text()
    assert player.find("Attack with Dagger")


def test_found_coins_are_split_in_one_step_of_undo(player):
    friend = hero(name="Oda")
    sit_down(player, friend, hero())
    form_party(player)
    with moment(player):
        player.click("Gain, spend or give silver")
        player.type("Amount", 601, enter=False)
        player.click("Split")
    assert (player.state.silver, player.library.get(friend.id).silver) == (301, 300)
    player.click("Undo")
    assert (player.state.silver, player.library.get(friend.id).silver) == (0, 0)


def test_a_debt_to_death_is_paid(player):
    sit_down(player, hero(bargains=[Bargain(terms="My shadow")]))
    player.click("1 debt to Death")
    player.click("Paid")
    escape(player)
    assert "Paid a debt to Death: My shadow" in player.text()
    assert not player.find_all("1 debt")


def test_a_sheet_that_starts_to_scroll_is_painted_once_and_keeps_its_width(player, monkeypatch):
    player.window.resize(1280, 720)
    player.add(random_character("beasts-and-barrows"))
    scroll, grid = (player.window.page.findChild(kind) for kind in (QScrollArea, Grid))
    spare = scroll.height() - scroll.widget().heightForWidth(scroll.viewport().width())
    player.window.resize(1280, 720 - spare)
    settle()
    bar, width = scroll.verticalScrollBar(), grid.width()
    assert not bar.isEnabled()
    painted = []
    monkeypatch.setattr(slots, "_name", lambda _, rect, name: painted.append(name))
    change = edit(player.state, "All", conditions=tuple("abcdefghijkl"))
    player.document.run(lambda: Step.of(change))
    settle()
    assert (bar.isEnabled(), grid.width()) == (True, width)
    assert len(painted) == len(player.find("Inventory slots").pieces)


def test_the_focus_stays_in_its_card_when_its_button_goes(player):
    sit_down(player, hero(hp=0))
    player.click("Roll Last Breath")
    player.dice("3 4")
    assert player.window.focusWidget() is player.find("Terms of the bargain")
