"""What an evening's play needs: keys that go where the hands expect, and room at any size."""

import threading
import weakref
from random import Random

import pytest
from PySide6.QtCore import QObject, QPoint, QSize
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from bedroll.core.base.games import GAMES
from bedroll.gui.base.page import WIDEST
from bedroll.gui.games.brigand.panels.dice_view import DiceView
from bedroll.gui.theme.fonts import font
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import Card
from bedroll.gui.widgets.text import Icon

from support.brigand import brigand
from support.window import random_character, settle


def keys(player, *entries):
    for entry in entries:
        QTest.keyClicks(player.front.focusWidget(), entry)
        player.press("Return")


def sample(player, width, height, zoom=0):
    player.click("Try a sample party")
    for _ in range(zoom):
        player.window.appearance.zoom(1)
    player.window.resize(width, height)
    settle()


def test_enter_goes_from_one_typed_total_to_the_next_and_stays_on_a_wrong_one(player):
    player.press("Ctrl+N")
    player.click("Next")
    player.find("Strength roll").setFocus()
    keys(player, "5", "10", "13", "2", "6", "8", "7")
    assert player.front.draft.scores == (5, 10, 2, 6, 8, 7)


def test_enter_goes_from_one_typed_throw_to_the_next(player):
    player.press("Ctrl+Shift+N")
    player.front.resize(910, 400)
    settle()
    player.find("Dice for strength").setFocus()
    keys(player, "3456", "2222", "1234", "6666", "8")
    draft = player.front.draft
    assert ([min(throw) for throw in draft.throws], draft.hp_die) == ([3, 2, 1, 6], 8)
    assert not player.find("Dice for hit points").visibleRegion().isEmpty()


def test_the_focus_shows_on_a_new_step_and_not_after_a_click(player):
    player.press("Ctrl+N")
    player.press("Alt+Right")
    button = player.front.focusWidget()
    ringed = button.grab().toImage()
    button.clearFocus()
    assert button.grab().toImage() != ringed
    player.click(button)
    clicked = button.grab().toImage()
    button.clearFocus()
    assert button.grab().toImage() == clicked


def test_enter_ends_a_renaming(player):
    player.add(random_character("brigand", "Wren"))
    player.press("F2")
    keys(player, "Osk")
    player.press("X")
    assert (player.state.name, player.find("Name").text()) == ("Osk", "Osk")
    assert player.find("Name").cursorPosition() == 0


def test_the_emblem_asks_for_a_picture_in_one_click(player):
    player.add(random_character("brigand", "Wren"))
    player.click("Portrait")
    assert player.front.inherits("QFileDialog")


def test_a_long_intro_is_not_squeezed(player):
    player.add(random_character("brigand", "Bartholomew Oakes " * 6))
    player.click("More for this character")
    player.click("Record a death")
    intro = player.front.intro
    assert intro.height() >= intro.heightForWidth(intro.width())


@pytest.mark.parametrize("kind", ["character", "campaign"])
@pytest.mark.parametrize("id", GAMES)
def test_cards_stay_together_in_the_middle_of_a_wide_screen(player, kind, id):
    sample(player, 2560, 1400)
    player.open(player.library.listed(kind, game=id)[0].name)
    page = player.window.page
    cards = player.visible(Card, page)
    left = min(card.mapTo(page, card.rect().topLeft()).x() for card in cards)
    right = max(card.mapTo(page, card.rect().topRight()).x() for card in cards)
    assert WIDEST - 40 < right - left <= WIDEST
    assert abs(left - (page.width() - right)) < 20


@pytest.mark.parametrize("zoom", [3, 5])
def test_large_text_cuts_no_button_of_a_campaign(player, zoom):
    sample(player, 1280, 720, zoom)
    for campaign in "Sample Beasts", "Sample Brigand":
        player.open(campaign)
        for tab in "Fight", "Party":
            player.click(player.find(tab, QAbstractButton))
            buttons = player.visible(Button, player.window.page)
            assert [one.label for one in buttons if one.width() < one.sizeHint().width()] == []


@pytest.mark.parametrize("id", GAMES)
def test_a_wizard_fits_a_laptop_at_the_largest_text(player, id, monkeypatch):
    monkeypatch.setattr("bedroll.core.views.wizard.Random", lambda: Random(3))
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 768))
    for _ in range(5):
        player.window.appearance.zoom(1)
    player.window.library_commands.open_wizard(id)
    settle()
    while player.front is not player.window:
        player.click("Choose for me")
        assert player.front.width() <= 1366
        assert {one.horizontalScrollBar().maximum() for one in player.visible(QScrollArea)} == {0}
        player.press("Alt+Right")


def test_a_sheet_keeps_two_columns_at_150_percent_text(player):
    sample(player, 1280, 720, zoom=3)
    player.open("Cerys")
    page = player.window.page
    tray = next(one for one in player.visible(QLabel, page) if one.text() == "Dice tray")
    assert tray.mapTo(page, tray.rect().topLeft()).x() > page.width() // 2


@pytest.fixture
def brawl(player):
    """A roll with Shove on offer, against a guard, on the smallest screen."""
    sample(player, 910, 480)
    player.add(brigand(name="Brawler").but(campaign="sample-brigand"))
    player.open("Sample Brigand")
    player.click("My own dice")
    player.click("Fight")
    player.type("Foe’s name", "Guard", enter=False)
    player.type("Foe’s HP", 12)
    player.click("Brawler")
    player.click("Roll Hands")
    player.dice("1234")
    settle()
    return player


def test_the_verdict_and_the_foes_button_are_in_sight_on_the_smallest_screen(brawl):
    button = brawl.find("Apply to Guard")
    assert button.visibleRegion().boundingRect().size() == button.size()
    felt = next(w for w in brawl.visible(DiceView) if "Hit" in w.accessibleDescription())
    assert felt.visibleRegion().boundingRect().height() > felt.height() * 0.8


@pytest.mark.parametrize(("way", "prone"), [("4 damage; Prone", True), ("4 damage; Shove", False)])
def test_the_attacker_says_whether_a_shove_floors_the_foe(brawl, way, prone):
    brawl.click("Shove")
    brawl.click("Apply to Guard")
    brawl.click(way)
    said = brawl.find("Guard", QAbstractButton).accessibleDescription()
    assert ("HP 8 of 12" in said, "Prone" in said) == (True, prone)


def test_an_icon_is_drawn_alike_in_any_widget(player):
    def drawn(name, role):
        icon = Icon(name, "ink", 24)
        icon.setFont(font(role))
        return icon.grab().toImage()

    assert drawn("heart", "body") == drawn("heart", "heading")
    assert drawn("heart", "body") != drawn("star", "body")


@pytest.mark.parametrize(
    ("game", "shop", "buy", "told"),
    [
        ("beasts-and-barrows", "Shop", "Buy", "in debt"),
        ("brigand", "Loot", "Add Knife", "Wren: Found Knife"),
    ],
)
def test_a_shops_button_stays_under_the_pointer_when_a_message_comes(player, game, shop, buy, told):
    player.add(random_character(game, "Wren"))
    player.click(shop)
    button = player.find(buy, QAbstractButton)
    place = button.mapToGlobal(button.rect().center())
    for _ in range(15):
        player.click(button)
        assert button.mapToGlobal(button.rect().center()) == place
    assert player.front.message.isVisible()
    assert told in player.front.message.text()


def test_the_slots_on_screen_keep_up_though_only_some_are_repainted(player):
    player.add(random_character("beasts-and-barrows"))
    player.click("Shop")
    dialog, grid = player.front, player.find("Inventory slots")
    for act in [lambda: player.click("Buy")] * 9 + [player.document.undo] * 9:
        act()
        settle()
        part = grid.visibleRegion().boundingRect().translated(grid.mapTo(dialog, QPoint()))
        on_screen = dialog.screen().grabWindow(dialog.winId()).copy(part).toImage()
        assert on_screen == dialog.grab(part).toImage().convertToFormat(on_screen.format())


def test_garbage_is_collected_on_the_windows_thread_and_no_other(player, qtbot):
    threads = []
    lost = QObject()
    lost.cycle = lost
    weakref.finalize(lost, lambda: threads.append(threading.current_thread()))
    del lost
    busy = threading.Thread(target=lambda: [[] for _ in range(200_000)])
    busy.start()
    busy.join()
    qtbot.waitUntil(lambda: threads == [threading.main_thread()], timeout=20_000)
