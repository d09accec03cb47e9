"""The campaign page reads what is typed as it was meant, loses none of it, and keeps secrets."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from bedroll.core.base.games import GAMES
from bedroll.core.campaign import fights, sessions, treasure
from bedroll.gui.widgets.lists import ItemList

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND, character
from support.library import file_of

each_game = pytest.mark.parametrize("game_id", GAMES)


def money(table):
    return table.rules.items.money.capitalize()


@each_game
def test_closing_add_loot_adds_what_was_typed(player, gm, game_id):
    table = gm.sit(game_id)
    player.click("Add loot")
    player.type(money(table), 103, enter=False)
    player.type("Search, or name anything", "Crown of Azmar", enter=False)
    player.click("Done")
    assert player.front is player.window
    assert table.campaign.purse == 103
    assert [one.name for one in table.campaign.items] == ["Crown of Azmar"]


def test_escape_keeps_half_a_word_of_loot_and_a_line_is_shown_as_it_is_read(player, gm):
    table = gm.sit(BARROWS)
    player.click("Add loot")
    player.type("Search, or name anything", "Crow of Azm", enter=False)
    player.press("Escape")
    assert (player.front, table.campaign.items) == (player.window, ())
    player.click("Add loot")
    assert player.find("Search, or name anything").text() == "Crow of Azm"
    player.type("Search, or name anything", "40 silver, chainmail", enter=False)
    assert player.find("Things").items[0].title == "40 silver; Chainmail · armor 2"
    player.click("Add the item")
    assert (table.campaign.purse, [one.armor for one in table.campaign.items]) == (40, [2])


def test_closing_add_loot_adds_nothing_twice_and_no_mere_search(player, gm):
    table = gm.sit(BARROWS)
    player.click("Add loot")
    player.type("Silver", 7, enter=False)
    player.type("Search, or name anything", "Ruby")
    assert player.find("Silver").text() == "7"
    player.click("Done")
    player.click("Add loot")
    player.type("Search, or name anything", "long sw", enter=False)
    player.click("Done")
    assert [(one.name, one.quantity) for one in table.campaign.items] == [("Ruby", 1)]
    assert table.campaign.purse == 7


def test_closing_hand_over_hands_over_the_money_or_says_why_not(player, gm):
    table = gm.sit(BARROWS, [hero()])
    table.do(treasure.find_money, table.id, 50)
    player.click("Hand over")
    player.type("Silver", 80, enter=False)
    player.click("Done")
    assert "holds only 50s" in player.text()
    player.type("Silver", "80-50", enter=False)
    player.click("Done")
    assert (player.front, table["Tam"].silver, table.campaign.purse) == (player.window, 30, 20)


def test_an_award_closed_by_escape_keeps_its_words(player, gm):
    gm.sit(BRIGAND)
    player.click("Award")
    player.type("What they did", "Held the ford", enter=False)
    player.press("Escape")
    player.click("Award")
    assert player.find("What they did").text() == "Held the ford"


@each_game
def test_each_foe_rolls_its_own_hp_and_a_kept_one_rolls_again(player, gm, game_id):
    table = gm.sit(game_id)
    player.click("My own dice")
    player.click("Fight")
    gm.add_foes("Wolf", "1d8-1", count=2)
    player.dice("7", "1")
    player.type("Foe’s name", "wolf")
    player.dice("4")
    assert [(foe.hp, foe.max_hp) for foe in table.fight.foes] == [(6, 6), (1, 1), (3, 3)]


def test_foe_hp_is_rolled_on_enter_and_what_cannot_be_read_gets_a_message(player, gm):
    table = gm.sit(BARROWS)
    player.click("Fight")
    gm.add_foes("Rat", "1d8")
    assert 1 <= table.foe("Rat").hp <= 8
    gm.add_foes("Bat", "lots")
    assert "“lots” is not" in player.text()
    assert player.find("Foe’s name").text() == "Bat"


@each_game
def test_a_sign_changes_each_running_total(player, gm, game_id):
    table = gm.sit(game_id)
    for typed in ("120", "-5", "+2x10"):
        player.type(f"{money(table)} in the treasure", typed)
    assert table.campaign.purse == 135
    player.click("About the campaign")
    player.type("Day", "+6")
    assert table.campaign.day == 7
    player.click("Fight")
    gm.add_foes("Ogre", 12)
    gm.menu("Ogre", "Edit")
    player.type("Maximum HP", "+8", enter=False)
    player.type("HP", "-5")
    assert (table.foe("Ogre").hp, table.foe("Ogre").max_hp) == (7, 20)
    gm.hit("+4", "Ogre")
    gm.hit("-1", "Ogre")
    assert table.foe("Ogre").hp == 10


def test_dice_for_damage_loot_and_a_split_are_one_step_with_what_they_do(player, gm):
    table = gm.sit(BARROWS, [hero()])
    player.click("My own dice")
    gm.hit("d6+1", "Tam")
    player.dice("3")
    assert table["Tam"].hp == 2
    player.click("Undo")
    assert table["Tam"].hp == 6 and not player.library.journal(campaign=table.id, kinds=("roll",))
    player.click("Split")
    player.type("Amount", "d6x5")
    player.dice("4")
    player.click("Add loot")
    player.type("Silver", "2d6x10")
    player.dice("7")
    assert (table["Tam"].silver, table.campaign.purse) == (20, 70)


@each_game
@pytest.mark.parametrize("order", [("All of it", "Done"), ("Done", "All of it")])
def test_a_hidden_goal_shows_nowhere_outside_its_editor(player, gm, game_id, order):
    table = gm.sit(game_id)
    player.window.resize(1366, 768)
    table.do(sessions.start)
    player.click("New goal")
    player.type("Title", "HUSH heir")
    for button in order:
        player.click(button)
    player.type("Shared notes", "More", enter=False)
    for view in ("Party", "Fight"):
        player.click(view)
        assert "HUSH" not in player.text()
    player.click("Journal")
    player.click("Sessions")
    assert "HUSH" not in player.text()
    player.open("Fen")
    assert "HUSH" not in player.text()
    assert b"HUSH" not in file_of(player.library, table.id, secrets=False)


@pytest.mark.parametrize("kind", ["goal", "note"])
def test_the_bar_never_names_a_goal_or_note(player, gm, kind):
    gm.sit(BRIGAND)
    said = []
    player.document.noticed.connect(lambda text, _: said.append(text))
    for button in ("Journal", "Goals") if kind == "goal" else ("Prep",):
        player.click(button)
    player.click(f"New {kind}")
    player.type("Title", "HUSH")
    player.click("All of it is GM only")
    player.click("Delete this")
    for _ in range(3):
        player.click("Undo")
    assert len(said) == 7 and "HUSH" not in str(said)


def test_a_goal_reopened_and_done_again_is_awarded_once(player, gm):
    table = gm.sit(BARROWS, [hero()])
    for button in (
        "Journal",
        "Goals",
        "New goal",
        "Done: award the milestone",
        "Done. Open it again",
        "Done: awarded before",
    ):
        player.click(button)
    assert table["Tam"].levels_earned == 1


def test_the_blow_offers_the_shield_to_friend_and_foe(player, gm):
    table = gm.sit(BRIGAND, [brigand("Shield", hp=6)])
    player.click("Fight")
    gm.add_foes("Guard", 6, "shield")
    gm.hit(16, "Osk", "Guard")
    assert (table["Osk"].hp, table.foe("Guard").hp) == (0, 0)
    for button in player.find_all("Break the shield", QAbstractButton):
        player.click(button)
    assert (table["Osk"].hp, table.foe("Guard").hp) == (6, 6)
    assert table["Osk"].items[0].broken and table.foe("Guard").pieces[0].broken
    assert not player.find_all("Break the shield")


@pytest.mark.parametrize(
    ("answer", "hp"),
    [("Cancel", (0, 1)), ("Heal only the others", (0, 4)), ("Heal anyway", (3, 4))],
)
def test_an_open_last_breath_comes_before_a_heal(player, gm, answer, hp):
    table = gm.sit(BARROWS, [hero(hp=0, breath="failed"), hero(name="Fen", hp=1)])
    player.click("Everyone")
    player.type("Damage or healing", "+3")
    assert player.front.windowTitle() == "Last Breath comes first" and table["Tam"].hp == 0
    player.click(answer)
    assert (table["Tam"].hp, table["Fen"].hp) == hp


def test_the_question_leads_to_the_last_breath_and_keeps_the_amount(player, gm):
    gm.sit(BARROWS, [hero(hp=0)])
    gm.hit("+3", "Tam")
    player.click("Settle Last Breath: Tam")
    assert "Last Breath" in player.front.windowTitle() and player.find_all("Roll")
    player.press("Escape")
    assert player.find("Damage or healing").text() == "+3"


@each_game
def test_namesakes_are_told_apart_wherever_one_is_picked(player, gm, game_id):
    def rook(seed, who):
        return character(game_id, "Rook", seed, player=who)

    player.add(rook(3, "Cy"))
    player.add(rook(4, "Di"))
    table = gm.sit(game_id, [rook(1, "Ann"), rook(2, "Bo")])
    both = {"Rook (Ann)", "Rook (Bo)"}

    assert {one.accessibleName() for one in player.find_all("Rook", QAbstractButton)} == both
    for dialog in ("Award", "Split"):
        player.click(dialog)
        assert all(name in player.text() for name in both)
        player.click("Cancel")
    player.click("Add loot")
    player.pick("For", "Rook (Bo)")
    player.type(money(table), 1000)
    player.click("Done")
    gm.menu("Rook (Bo)", "Hand something over")
    player.pick("To", "Rook (Ann)")
    player.type(money(table), 1000)
    player.click("Done")
    rich = [one.player for one in table.party() if table.rules.items.purse(one) >= 1000]
    assert rich == ["Ann"]
    player.click("Add to the party")
    player.click("Add from the library")
    player.pick("Who joins", "Rook (Di)")
    player.click("Add them")
    assert {one.player for one in table.party()} == {"Ann", "Bo", "Di"}


def test_the_party_and_kept_foes_are_in_natural_order(player, gm):
    names = ["Guard 1", "Guard 2", "Guard 10"]
    table = gm.sit(BARROWS, [hero(name=name) for name in reversed(names)])
    assert [one.accessibleName() for one in player.find_all("Guard", QAbstractButton)] == names
    for name in ("Guard 2", "Guard 10", "Guard 1"):
        table.do(fights.add_foes, name, 4)
    player.click("Fight")
    player.click("Bestiary")
    assert [one.title for one in player.find("Foes", ItemList).items][:3] == names


def test_a_spell_s_name_finds_its_scroll(player, gm):
    table = gm.sit(BRIGAND)
    player.click("Add loot")
    player.type("Search, or name anything", "sleep", enter=False)
    assert player.find("Things", ItemList).items[0].title == "Scroll of Sleep"
    player.click("Done")
    assert [one.name for one in table.campaign.items] == ["Scroll of Sleep"]
