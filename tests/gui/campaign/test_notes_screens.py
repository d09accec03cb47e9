"""Writing linked notes, handing them out, roll tables and the notebook, through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser

from bedroll.core.campaign.handouts import handouts

from support.library import answer, picture
from support.printing import read, words
from support.window import random_character, settle

BNB = "beasts-and-barrows"


@pytest.fixture
def table(gm, player):
    table = gm.sit(BNB)
    player.click("Prep")
    return table


def write(player, title, text="", secret=False):
    player.click("New note")
    assert "Only you can read this." in player.text()
    if not secret:
        player.click("All of it is GM only")
        assert "Players can read this" in player.text()
    player.type("Title", title)
    player.type("Shared notes", text, enter=False)
    player.find("Title").setFocus()
    settle()


def click_on(field, words, keys=Qt.KeyboardModifier.NoModifier):
    cursor = field.document().find(words)
    cursor.setPosition(cursor.position() - 1)
    point = field.cursorRect(cursor).center()
    QTest.mouseClick(field.viewport(), Qt.MouseButton.LeftButton, keys, point)
    settle()


def title(player):
    return player.find("Title").text()


def test_a_link_is_completed_followed_and_followed_back(table, player):
    write(player, "The Drowned Bell")
    write(player, "Hesk")
    field = player.type("Shared notes", "Drinks at [[drow", enter=False)
    QTest.keyClick(field.completer.popup(), Qt.Key.Key_Return)
    QTest.keyClicks(field, " nightly")
    assert field.toPlainText() == "Drinks at [[The Drowned Bell]] nightly"
    click_on(field, "Drowned")
    assert title(player) == "Hesk", "while typing, a plain click only moves the cursor"
    click_on(field, "Drowned", Qt.KeyboardModifier.ControlModifier)
    player.type("Title", "The Bell")
    player.click("Linked from Hesk")
    reading = player.find("Text of the page")
    assert reading.toPlainText() == "Drinks at The Bell nightly"
    click_on(reading, "Bell")
    assert title(player) == "The Bell"
    player.click("Back")
    player.click("Edit")
    assert field.toPlainText() == "Drinks at [[The Bell]] nightly"


def test_following_a_link_to_nothing_makes_a_note_as_secret_as_its_mention(table, player):
    write(player, "Hesk")
    field = player.type("GM’s notes", "Serves [[the Pale King]]", enter=False)
    click_on(field, "Pale", Qt.KeyboardModifier.ControlModifier)
    assert title(player) == "the Pale King"
    assert player.window.focusWidget().accessibleName() == "Shared notes"
    assert [one.name for one in table.library.listed("note", gm_only=True)] == ["the Pale King"]


def test_a_new_note_takes_the_open_one_s_topic(table, player):
    write(player, "Ford")
    player.pick("Topic", "Place")
    write(player, "Cave", secret=True)
    assert [(one.topic, one.gm_only) for one in table.listed("note")] == [
        ("place", True),
        ("place", False),
    ]


@pytest.mark.parametrize("typed", ["drowned", "smugglers"])
def test_ctrl_k_finds_a_note_from_a_character_s_sheet(table, player, typed):
    write(player, "The Drowned Bell", "An inn for smugglers")
    write(player, "Hesk")
    player.open("Fen")
    player.press("Ctrl+K")
    player.type("A character, an action or a rule", typed)
    assert title(player) == "The Drowned Bell"


def test_the_gm_reveals_a_picture_then_its_note_and_sees_what_players_do(table, player, tmp_path):
    (tmp_path / "seal.jpg").write_bytes(picture())
    write(player, "HUSH lair", secret=True)
    write(player, "The letter", "Come to [[HUSH lair]] <b>now</b>", secret=True)
    player.type("GM’s notes", "HUSH trap", enter=False)
    player.click("Picture")
    answer(player, tmp_path / "seal.jpg")
    player.click("Reveal only the picture")
    assert [(one.title, bool(one.picture)) for one in handouts(table)] == [("", True)]
    player.click("Reveal")
    player.click("See it as players do")
    page = player.find("Page", QTextBrowser)
    assert page.toPlainText() == "Come to (unknown) <b>now</b>"
    for item in player.find("Pages").items:
        player.pick("Pages", item.title)
        assert "HUSH" not in repr(item) + player.text() + page.toPlainText()
    player.click("Close")
    player.click("Take the handout back")
    assert handouts(table) == []


def test_a_handout_prints_alone(table, player):
    write(player, "HUSH lair", secret=True)
    write(player, "The letter", "## Come\nto [[HUSH lair]]", secret=True)
    player.type("GM’s notes", "HUSH trap", enter=False)
    player.click("Print it alone…")
    dialog = player.front
    for _ in range(1000):
        if dialog.printout:
            break
        QTest.qWait(20)
    printed = words(read(dialog.printout.data))
    assert "The letter" in printed and "to (unknown)" in printed and "HUSH" not in printed
    player.click("Close")


def test_a_person_joins_a_fight_with_a_foe_s_numbers(table, gm, player):
    player.click("Fight")
    gm.add_foes("Thug", "7")
    player.click("Prep")
    write(player, "Hesk")
    player.pick("Topic", "Person")
    player.click("Give a foe’s numbers…")
    player.pick("Fights as", "Thug")
    player.click("Use these numbers")
    player.click("Add to the fight")
    assert [(foe.name, foe.hp) for foe in table.fight.foes] == [("Thug", 7), ("Hesk", 7)]


def test_a_pasted_table_keeps_its_text_says_what_is_wrong_and_rolls(table, player):
    player.click("My own dice")
    player.click("New roll table")
    player.type("Title", "Omens")
    field = player.type("Results", "1-2 Crows\n4-6 d4 hares", enter=False)
    player.click("Roll in secret")
    assert "skip or repeat at “4 d4 hares”" in player.text()
    assert field.toPlainText() == "1-2 Crows\n4-6 d4 hares"
    player.type("Results", "1-3 Crows\n4-6 d4 hares", enter=False)
    player.click("Roll in secret")
    player.dice("5", "3")
    assert player.find("Rolled").text() == "Omens, 5 on d6: d4 (3) hares"
    read = player.find("Results as they are read").items
    assert [one.title for one in read] == ["1–3. Crows", "4–6. d4 hares"]
    assert table.library.journal(limit=1)[0].secret


def test_ctrl_k_offers_a_campaign_s_roll_in_the_open_and_in_secret(table, player):
    player.press("Ctrl+K")
    player.type("A character, an action or a rule", "roll 3d6+1", enter=False)
    offered = [item.title for item in player.find("Results").items]
    assert offered[:2] == ["Roll 3d6 + 1", "Roll 3d6 + 1 in secret"]
    player.press("Down")
    player.press("Return")
    assert table.library.journal(limit=1)[0].secret


def test_dice_roll_with_nothing_open(player):
    player.press("Ctrl+K")
    player.type("A character, an action or a rule", "roll 3d6+1")
    assert "3d6 + 1, rolled [" in player.text()


def test_a_lone_character_keeps_a_notebook(player):
    player.add(random_character(BNB, "Wren"))
    player.click("Notebook")
    player.click("New page")
    player.type("Title", "Debts")
    field = player.type("Page", "Ten silver to [[Old Tam]]", enter=False)
    click_on(field, "Tam", Qt.KeyboardModifier.ControlModifier)
    player.type("Page", "A ferryman", enter=False)
    player.click("Linked from Debts")
    assert (title(player), field.toPlainText()) == ("Debts", "Ten silver to [[Old Tam]]")
    assert player.unnamed() == []
    player.click("Done")
    player.restart()
    player.press("Ctrl+K")
    player.type("A character, an action or a rule", "ferryman")
    assert (title(player), player.find("Page", QPlainTextEdit).toPlainText()) == (
        "Old Tam",
        "A ferryman",
    )
