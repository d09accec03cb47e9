"""What is typed means what the person meant, and shows its reading before Enter."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.wizard.dice_entry import DiceEntry

from support.brigand import brigand
from support.window import LEFT, random_character, settle

SEARCH = "A character, an action or a rule"
AMOUNT = "Damage or healing"


@pytest.fixture
def wren(player):
    """Unarmored, with 12 of 30 HP."""
    return player.add(brigand(name="Wren", hp=30).but(hp=12, coins=120))


def shown(player):
    return [label.text() for label in player.visible(QLabel)]


def in_a_dialog(player, widget):
    dialog = Dialog(player.window, "Test")
    dialog.add(widget)
    dialog.open()
    settle()
    return widget


def short_command(player, text, enter=True):
    player.press("Ctrl+K")
    player.type(SEARCH, text, enter)


@pytest.mark.parametrize(
    ("typed", "reading", "hp"),
    [("+5", "12 + 5 = 17", 17), ("-5", "12 − 5 = 7", 7), ("12-5", "= 7", 7)],
)
def test_a_sign_changes_hp_and_the_reading_shows_first(player, wren, typed, reading, hp):
    player.type("Current HP", typed, enter=False)
    assert reading in shown(player)
    assert player.state.hp == 12
    player.press("Return")
    assert player.state.hp == hp
    assert reading not in shown(player)


def test_a_number_pasted_with_a_direction_mark_is_read(player, wren):
    player.type("Current HP", "\u200e17")
    assert player.state.hp == 17


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("-20", "That comes to −8. Current HP should be at least 0."),
        ("d6", "Current HP takes a number or a sum, not dice."),
    ],
)
def test_a_complaint_stays_in_sight_and_nothing_changes(player, wren, typed, complaint):
    assert player.type("Current HP", typed).text() == "12"
    assert complaint in shown(player)
    assert player.state == wren


def test_a_sign_is_part_of_an_attribute(player):
    heard = []
    in_a_dialog(player, NumberField("Strength", heard.append, least=-9, most=9)).show_state(2)
    player.type("Strength", "-1", enter=False)
    assert "Set to −1" in shown(player)
    player.press("Return")
    assert heard == [-1]


def test_the_minus_of_a_debt_is_not_taken_for_a_change(player):
    field = NumberField("Purse", lambda number: field.show_state(number), least=-99, running=True)
    in_a_dialog(player, field).show_state(0)
    field.setFocus()
    player.press("Down")
    player.press("Down")
    assert field.text() == "−2"
    for key in ("End", "-", "3", "Return"):
        player.press(key)
    assert field.text() == "−5"
    assert player.type("Purse", "-5").text() == "−10"
    assert player.type("Purse", "=-5").text() == "−5"


@pytest.mark.parametrize(("typed", "hp"), [("5", 7), ("-5", 7), ("+5", 17), ("2x3-1", 7)])
def test_enter_in_the_amount_heals_only_after_a_plus(player, wren, typed, hp):
    player.type(AMOUNT, typed, enter=False)
    assert any(f"{hp} HP" in text for text in shown(player))
    player.press("Return")
    assert player.state.hp == hp


def test_dice_in_the_amount_are_asked_for_and_kept_if_that_is_cancelled(player, wren):
    player.document.own_dice = True
    player.type(AMOUNT, "d6+1")
    player.click("Cancel")
    assert (player.state, player.find(AMOUNT).text()) == (wren, "d6+1")
    player.click("Heal")
    player.dice("3")
    assert (player.state.hp, player.find(AMOUNT).text()) == (16, "")


def test_short_commands_take_sums_and_dice(player, wren):
    short_command(player, "spend 3x15")
    assert player.state.coins == 75
    short_command(player, "heal d4+1")
    assert 14 <= player.state.hp <= 17


def test_a_short_command_says_what_is_wrong_with_its_amount(player, wren):
    short_command(player, "dmg 200d6")
    assert "limit is 99" in player.find("Results").items[0].title
    assert player.state == wren


def test_dice_alone_are_rolled_and_deal_no_damage(player, wren):
    short_command(player, "d6")
    assert player.state == wren
    assert "Dice: 1d6, rolled [" in player.text()


def test_dice_that_are_answered_after_another_sheet_opens_hurt_no_one_else(player, wren):
    player.document.own_dice = True
    short_command(player, "dmg d6")
    fen = player.add(brigand(name="Fen"))
    if player.front is not player.window:
        player.dice("6")
    assert player.library.get(fen.id) == fen


def test_a_wizards_entry_takes_a_total_and_asks_about_12(player):
    heard = []
    in_a_dialog(player, DiceEntry("silver", 2, 6, heard.append, total_only=True))
    player.type("Dice for silver", "7", enter=False)
    assert "A total of 7" in shown(player)
    player.press("Return")
    player.type("Dice for silver", "12")
    assert heard == [(7,)]
    player.press("Return")
    assert heard == [(7,), (12,)]


def test_typing_is_undone_in_its_field_and_never_into_another_record(player):
    fen = player.add(random_character("brigand", "Fen").but(notes=""))
    player.add(random_character("brigand", "Brakka").but(notes="A secret"))
    notes = player.type("Notes", "", enter=False)
    player.press("Ctrl+Z")
    assert notes.text() == "A secret"
    player.type("Notes", "", enter=False)
    player.open("Fen")
    notes.setFocus()
    player.press("Ctrl+Z")
    assert notes.text() != "A secret" or player.state.name == "Brakka"
    player.restart()
    assert player.library.get(fen.id) == fen


def test_a_line_that_reads_the_same_on_two_records_keeps_no_history(player):
    other = player.add(random_character("brigand", "Rook"))
    player.add(random_character("brigand", "Brakka"))
    name = player.type("Name", "Rook", enter=False)
    player.document.opened.emit(other.id)
    name.setFocus()
    player.press("Ctrl+Z")
    player.press("Ctrl+Z")
    player.restart()
    assert player.library.get(other.id) == other


@pytest.mark.parametrize(("typed", "reading"), [("7", "A total of 7"), ("34", "3 + 4 = 7")])
def test_the_prompt_shows_how_it_reads_faces_or_a_total(player, wren, typed, reading):
    player.document.own_dice = True
    short_command(player, "heal 2d6")
    player.type("Your dice", typed, enter=False)
    assert reading in shown(player)
    player.press("Return")
    assert player.state.hp == 19


@pytest.mark.parametrize(("answer", "hp"), [("A total of 11", 23), ("Dice 1 and 1", 14)])
def test_the_prompt_asks_whether_11_is_a_total(player, wren, answer, hp):
    player.document.own_dice = True
    short_command(player, "heal 2d6")
    player.dice("11")
    assert player.state.hp == 12
    player.click(answer)
    assert player.state.hp == hp


def test_a_short_command_can_change_a_running_total(player, wren):
    short_command(player, "hp +5", enter=False)
    assert player.find("Results").items[0].title == "Set HP to 17"
    player.press("Return")
    assert player.state.hp == 17


def test_a_bad_amount_is_complained_of_once(player, wren):
    player.type(AMOUNT, "banana")
    assert len([text for text in shown(player) if "banana" in text]) == 1


@pytest.mark.parametrize("game", ["beasts-and-barrows", "brigand"])
def test_the_palette_lists_a_menus_entries_once(player, game):
    player.add(random_character(game))
    menu = {entry[0] for entry in player.window.page.menu() if entry}
    player.press("Ctrl+K")
    titles = [item.title for item in player.find("Results").items]
    assert {titles.count(title) for title in menu} == {1}


def test_a_click_that_ends_off_its_button_does_nothing(player, wren):
    player.type(AMOUNT, 5, enter=False)
    button = player.find("Damage", QAbstractButton)
    QTest.mousePress(button, LEFT)
    QTest.mouseRelease(button, LEFT, pos=QPoint(-20, -20))
    assert player.state.hp == 12 and not button.isDown()
