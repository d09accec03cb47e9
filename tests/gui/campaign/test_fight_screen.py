"""The fight's log, its target buttons, and reversing one old step."""

import subprocess
import sys

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from bedroll.core.campaign import sessions
from bedroll.gui.widgets.stats import Meter

from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND
from support.window import settle


def test_blow_by_blow_scrolls_to_earlier_lines(player, gm):
    gm.sit(BARROWS)
    player.window.resize(1366, 700)
    player.click("Fight")
    gm.add_foes("Brute", 30)
    for _ in range(20):
        gm.hit(1, "Brute")
    bar = player.find("Blow by blow", QScrollArea).verticalScrollBar()
    assert bar.maximum() > 0
    bar.setValue(bar.maximum())
    lines = player.find("Latest rolls")
    lines.repaint()
    (rect, oldest), in_sight = lines._painted[-1], lines.visibleRegion().boundingRect()
    assert oldest == lines.lines[-1] and len(lines.lines) > 20 and in_sight.contains(rect)


def test_a_target_s_button_says_what_a_spell_does(player, gm):
    gm.sit(BRIGAND, [brigand("Charm Person")])
    for button in ("My own dice", "Fight"):
        player.click(button)
    gm.add_foes("Brute", 5)
    player.click("Roll Charm Person")
    player.dice("3 4")
    label = player.find("Apply to Brute").label
    assert "Charm" in label and "→" not in label


def test_a_foe_s_row_keeps_its_height_when_it_falls(player, gm):
    gm.sit(BARROWS)
    player.click("Fight")
    gm.add_foes("Rattling guard", 5)
    row = player.find("Rattling guard", QAbstractButton)
    height = row.height()
    gm.hit(9, "Rattling guard")
    assert "Down" in gm.row("Rattling guard") and row.height() == height


def test_a_fight_in_which_no_hidden_foe_was_hurt_is_still_in_the_recap(player, gm):
    table = gm.sit(BARROWS)
    player.click("Fight")
    gm.add_foes("Brute", 5)
    player.click("End fight")
    told = sessions.recap(table, sessions.Span())
    assert [one.text for one in told] == ["Fought, with no foe hurt"]


def test_a_line_of_the_log_can_be_reversed(player, gm):
    table = gm.sit(BARROWS)
    player.window.resize(1366, 700)
    player.click("Fight")
    gm.add_foes("Brute", 30)
    gm.hit(4, "Brute")
    lines, at = player.find("Latest rolls"), QPoint(30, 5)
    lines.repaint()
    QApplication.sendEvent(lines, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    settle()
    player.click("Reverse this")
    assert table.foe("Brute").hp == 30


def test_a_line_found_in_the_journal_can_be_reversed_and_later_ones_stay(player, gm):
    table = gm.sit(BRIGAND)
    for name in ("Ruby", "Map"):
        table.find(name)
    player.click("Journal")
    assert not player.find_all("Reverse this")
    player.type("Search the journal", "found ruby", enter=False)
    player.click("Reverse this")
    assert [item.name for item in table.campaign.items] == ["Map"]
    assert sessions.recap(table, sessions.Span())[-1].text == "Taken back: Found Ruby"


def test_an_attacker_picked_for_a_waiting_hit_is_not_left_ticked(player, gm):
    table = gm.sit(BRIGAND, [brigand("Sword"), brigand(name="Wick")])
    for button in ("My own dice", "Fight"):
        player.click(button)
    gm.add_foes("Brute", 20)
    player.click("Roll Sword")
    player.dice("1 2 2 4 6")
    for row in ("Wick", "Osk", "Brute"):
        player.click(row)
    assert table.foe("Brute").hp < 20 and not player.find("Osk", QAbstractButton).isChecked()


def test_the_focus_stays_in_the_fight_once_the_spoils_are_taken(player, gm):
    gm.sit(BRIGAND)
    player.click("Fight")
    gm.add_foes("Brute", 5, "shield")
    gm.hit(20, "Brute")
    player.click("End fight")
    player.click("Take all")
    assert player.window.focusWidget().accessibleName() == "Damage or healing"


def test_a_foe_that_was_only_picked_is_spared_once_a_character_is_ticked(player, gm):
    table = gm.sit(BARROWS)
    player.click("Fight")
    gm.add_foes("Brute", 30)
    player.click("Brute")
    gm.hit(50, "Fen")
    assert (table.foe("Brute").hp, table["Fen"].hp) == (30, 0)
    gm.hit(4, "Brute", "Marta")
    assert table.foe("Brute").hp == 26


def test_no_row_moves_when_a_foe_s_hit_waits_for_its_target(player, gm):
    gm.sit(BRIGAND)
    player.window.resize(1280, 720)
    for button in ("My own dice", "Fight"):
        player.click(button)
    gm.add_foes("Bandit", "", count=2)
    player.click("Bandit 1")
    place = player.find("Bandit 2", QAbstractButton).geometry()
    player.click("Roll Hand Axe")
    player.dice("1 2 3 4 5")
    assert "Hit" in gm.row("Bandit 1")
    assert player.find("Bandit 2", QAbstractButton).geometry() == place


def test_a_campaign_opens_without_the_code_of_its_other_tabs():
    script = "import sys, bedroll.gui.campaign.page, bedroll.gui.campaign.party_tab\n"
    loaded = subprocess.check_output([sys.executable, "-c", f"{script}print(*sys.modules)"]).split()
    assert [name for name in loaded if name.endswith(b"_tab")] == [
        b"bedroll.gui.campaign.party_tab"
    ]
    assert b"markdown_it" not in loaded


def test_an_encounter_s_name_in_the_palette_looks_it_up_and_a_button_reveals_it(player, gm):
    table = gm.sit(BARROWS)
    crab = {"name": "Crab", "hp": 5, "max_hp": 5, "notes": "Walks sideways"}
    table.add("plan", name="Low tide", encounters=[{"name": "The crab pool", "foes": [crab]}])
    player.document.changed.emit(None)
    player.press("Ctrl+K")
    player.type(player.front.focusWidget(), "crab")
    assert not table.fighting() and player.find("Encounter’s name").text() == "The crab pool"
    player.click("Fight")
    player.click("Start and reveal: The crab pool")
    assert table.foe("Crab").revealed
    assert player.find("The foes’ traits").text() == "Crab: Walks sideways"


def test_a_click_on_a_line_of_the_log_moves_its_blow(player, gm):
    table = gm.sit(BRIGAND, [brigand("Sword")])
    player.window.resize(1366, 700)
    for button in ("My own dice", "Fight"):
        player.click(button)
    gm.add_foes("Brute", 20, count=2)
    player.click("Roll Sword")
    player.dice("1 2 2 4 6")
    player.click("Brute 1")
    lines = player.find("Latest rolls")
    lines.repaint()
    QTest.mouseClick(lines, Qt.MouseButton.LeftButton, pos=QPoint(lines.width() - 8, 8))
    settle()
    player.click("To Brute 2 instead")
    assert [foe.hp for foe in table.fight.foes] == [20, 16]


def test_a_row_keeps_its_height_and_its_hp_bar_under_its_buttons(player, gm):
    gm.sit(BRIGAND, [brigand("Shield", "Spear", "Knife", "Javelin", "Sleep", "Track", hp=30)])
    player.window.resize(1366, 700)
    for button in ("My own dice", "Fight"):
        player.click(button)
    gm.add_foes("Brute", 5)
    row = player.find("Osk", QAbstractButton)
    height = row.height()
    assert len(player.find_all("Roll ", QAbstractButton, player.find("Dice tray"))) == 5
    gm.hit(9, "Osk")
    assert player.find("Break the shield instead") and row.findChild(Meter).isVisible()
    for name in ("Brute", "Roll Hands"):
        player.click(name)
    player.dice("1 2 4 6")
    assert player.find("Apply to Osk") and row.height() == height
