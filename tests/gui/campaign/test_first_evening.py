"""What a GM who has read no manual does: out of order, with Enter and double clicks."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from bedroll.core.campaign.view.public_fight import landing

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND
from support.window import LEFT, settle


def type_on(player, *lines):
    """Each line and Enter, wherever the focus is."""
    for line in lines:
        player.type(player.front.focusWidget(), line)


def fight_by_hand(player, gm, game, character):
    table = gm.sit(game, [character])
    player.click("My own dice")
    player.click("Fight")
    return table


@pytest.mark.parametrize(
    ("game", "character", "attack", "dice"),
    [
        (BARROWS, hero("Long sword", name="Osk"), "Attack with Long sword", "4 4"),
        (BRIGAND, brigand("Sword"), "Roll Sword", "1 2 2 4 6"),
    ],
)
def test_a_hit_from_before_the_fight_is_no_part_of_it(player, gm, game, character, attack, dice):
    table = fight_by_hand(player, gm, game, character)
    for _ in range(2):
        player.click(attack)
        player.dice(dice)
    gm.add_foes("Brute", 30)
    player.click("Reveal")
    assert "Hit to land" not in gm.row("Osk") and landing(table, character.id) is None
    for stale in "Apply to", "Strike back", "Waiting:":
        assert not player.find_all(stale, QAbstractButton)
    player.click(attack)
    player.dice(dice)
    assert "Hit to land" in gm.row("Osk") and player.find("Apply to Brute")
    assert not player.find_all("Waiting:", QAbstractButton)


def test_an_opening_blow_lands_once_its_damage_is_rolled(player, gm):
    fight_by_hand(player, gm, BARROWS, hero("Long sword"))
    player.click("Attack with Long sword")
    player.dice("5 6")
    gm.add_foes("Brute", 30)
    player.click("Deal")
    player.dice("4")
    player.click("Brute")
    assert "HP 25 of 30" in gm.row("Brute")


def test_a_hidden_foe_that_has_struck_is_in_the_recap(player, gm):
    fight_by_hand(player, gm, BARROWS, hero())
    gm.add_foes("Lurker", 5, count=2)
    player.click("Lurker 1")
    player.click("Roll Blow")
    player.dice("1")
    player.click("Tam")
    player.click("End fight")
    assert "Fought 1 foe: 1 still standing" in player.text()


def test_blow_by_blow_leaves_out_what_happens_between_fights(player, gm):
    fight_by_hand(player, gm, BARROWS, hero()).find("Ruby")
    player.click("Roll Strength")
    player.dice("3 4")
    assert [line.kind for line in player.find("Latest rolls").lines] == ["roll"]


@pytest.mark.parametrize(
    ("typed", "button", "name"),
    [
        ("", "Start", "Session 1"),
        ("A feast", "Start", "Session 1: A feast"),
        ("", "Use the plan’s title", "Session 1: The duke is the traitor"),
    ],
)
def test_a_session_takes_its_plan_s_title_only_when_asked(player, gm, typed, button, name):
    table = gm.sit(BARROWS)
    player.click("Prep")
    player.click("New plan")
    type_on(player, "The duke is the traitor")
    player.click("Start this session")
    assert "Players can read" in player.text() and not table.sessions()
    player.type("Title", typed, enter=False)
    player.click(button)
    assert [one.name for one in table.sessions()] == [name] and player.find("New day")


@pytest.mark.parametrize(
    ("tab", "button", "field"),
    [
        ("Prep", "New plan", "Plan’s notes"),
        ("Prep", "New note", "Shared notes"),
        ("Prep", "New roll table", "Results"),
        ("Party", "New goal", "Shared notes"),
    ],
)
def test_enter_after_a_title_goes_on_to_the_text(player, gm, tab, button, field):
    gm.sit(BARROWS)
    player.window.resize(1366, 720)
    player.click(tab)
    player.click(button)
    type_on(player, "The mill")
    assert player.window.focusWidget().accessibleName() == field


def test_an_encounter_is_typed_with_only_enter_between_its_parts(player, gm):
    table = gm.sit(BARROWS)
    player.click("Prep")
    player.click("New plan")
    player.click("New encounter")
    type_on(player, "Ambush", "Duke Orsin", "12")
    (encounter,) = table.record(table.listed("plan")[0].id).encounters
    assert encounter.name == "Ambush"
    assert [(foe.name, foe.hp) for foe in encounter.foes] == [("Duke Orsin", 12)]


def test_a_double_click_acts_once_but_on_undo_and_a_stepper(player, gm):
    table = gm.sit(BARROWS)
    player.double_click("New day")
    assert table.campaign.day == 2
    player.click("New day")
    player.double_click("Undo")
    assert table.campaign.day == 1
    player.click("Add loot")
    player.double_click("Raise How many")
    assert player.find_all("How many")[0].text() == "3"


def test_a_double_click_ticks_a_recruit_and_a_missing_name_gets_the_focus(player):
    player.add(hero())
    player.click("New")
    player.click("New campaign")
    player.pick("Who is in the party", "Tam", double=True)
    player.click("Start the campaign")
    type_on(player, "The Long Road")
    assert "1 character" in player.text()


def test_a_confirmed_death_leads_straight_to_its_replacement(player, gm):
    gm.sit(BARROWS, [hero(), hero(name="Fen")])
    player.click("My own dice")
    gm.hit(99, "Tam")
    player.click("Last Breath: Tam")
    player.click("Roll Last Breath")
    player.dice("1 2")
    player.click("Confirm the death")
    type_on(player, "A troll")
    assert player.front is player.window and player.find("Bring in a replacement")


@pytest.mark.parametrize("width", [1280, 1366])
def test_the_list_makes_way_for_a_note_so_that_the_foes_stay_in_view(player, gm, width):
    table = gm.sit(BARROWS)
    table.add("plan", name="Tonight", notes="They come by night.")
    player.window.resize(width, 720)
    player.click("Fight")
    gm.add_foes("Brute", 5, count=5)
    player.click("Prep")
    player.click("Beside")
    player.click("Fen")
    settle()
    for name in "Ysolde", "Brute 5":
        row = player.find(name, QAbstractButton)
        assert row.visibleRegion().boundingRect() == row.rect()
    assert not any(one.horizontalScrollBar().maximum() for one in player.visible(QScrollArea))
    assert not player.find_all("Characters and campaigns")
    gm.menu("Fen", "Open the sheet")
    player.open(table.campaign.name)
    player.click("Close the note")
    assert player.find("Characters and campaigns")


def test_undo_is_not_held_up_by_an_amount_that_was_rubbed_out(player, gm):
    table = gm.sit(BARROWS)
    player.click("New day")
    player.type("Damage or healing", 4, enter=False)
    player.press("Backspace")
    player.press("Ctrl+Z")
    assert table.campaign.day == 1


def test_enter_with_no_foe_typed_asks_for_a_name(player, gm):
    fight_by_hand(player, gm, BARROWS, hero())
    player.type("Foe’s name", "")
    assert "Type the foe’s name and HP." in player.text()


def test_a_press_that_is_dragged_off_its_button_does_nothing(player, gm):
    table = gm.sit(BARROWS)
    button = player.find("New day")
    QTest.mousePress(button, LEFT)
    QTest.mouseRelease(button, LEFT, pos=QPoint(-20, -20))
    assert table.campaign.day == 1 and not button.isDown()


def test_a_double_click_on_a_cast_spends_one(player):
    player.window.resize(1366, 720)
    player.add(hero("Cast"))
    settle()
    pips = player.find("Safe casts left")
    last = pips.mapTo(player.window, QPoint(pips.width() - 3, pips.height() // 2))
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=last)
    assert pips.left == pips.total - 1
