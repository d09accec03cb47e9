"""What macOS and screen readers need of the window, as far as it can be tested anywhere."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from bedroll.core.base.games import GAMES
from bedroll.core.base.record import Change, Step

from support.window import full_disk, random_character, settle

every_game = pytest.mark.parametrize("game", GAMES)


def menus(player):
    found = player.window.menuBar().findChildren(QMenu)
    return {menu.title().replace("&", ""): menu for menu in found if menu.title()}


@pytest.fixture
def on_mac(monkeypatch):
    monkeypatch.setattr("bedroll.gui.widgets.keys.is_mac", lambda: True)


def test_no_menu_is_empty_and_macos_moves_only_the_entries_meant_for_it(player):
    player.add(random_character("brigand", "Wren"))
    assert all(menu.actions() for menu in menus(player).values())
    menus(player)["Character"].aboutToShow.emit()
    actions = [one for menu in menus(player).values() for one in menu.actions() if one.text()]
    special = {one.text() for one in actions if one.menuRole() != QAction.MenuRole.NoRole}
    assert special == {"Quit", "About Bedroll", "Cut", "Copy", "Paste", "Select All"}


def test_the_edit_menu_works_on_the_field_that_has_the_focus(player):
    player.add(random_character("brigand", "Wren"))
    edit = {one.text(): one for one in menus(player)["Edit"].actions()}
    player.find("Name").setFocus()
    for title in ("Select All", "Copy"):
        edit[title].trigger()
    player.window.page.notes.field.setFocus()
    edit["Paste"].trigger()
    player.press("Tab")
    assert player.state.notes == "Wren"


def test_macos_gets_shortcuts_that_its_system_and_fields_leave_free(on_mac, player):
    keys = [key for one in menus(player)["View"].actions() for key in one.shortcuts()]
    assert QKeySequence("Meta+Tab") in keys and QKeySequence("Ctrl+Tab") not in keys
    player.click("Make a Brigand character")
    wizard = player.front
    player.press("Alt+Right")
    assert wizard.step is wizard.steps[0]
    player.press("Ctrl+]")
    assert wizard.step is wizard.steps[1]
    player.click("Close")
    assert player.front is player.window


def test_a_list_is_never_reset_and_its_rows_say_all_that_they_show(player):
    model, resets = player.window.sidebar.list.model(), []
    model.modelAboutToBeReset.connect(lambda: resets.append(True))
    wren = player.add(random_character("brigand", "Wren"))
    player.add(random_character("brigand", "Ash"))
    player.type("Search characters", "wren", enter=False)
    spoken = model.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert (resets, model.rowCount(), spoken) == ([], 1, f"Wren, {wren.summary()}")


@every_game
def test_results_and_failures_are_announced(player, monkeypatch, game):
    player.add(random_character(game, "Wren"))
    heard, assertive = [], QAccessible.AnnouncementPoliteness.Assertive
    monkeypatch.setattr(
        QAccessible,
        "updateAccessibility",
        lambda event: heard.append((event.message(), event.politeness() == assertive)),
    )
    player.click(player.find_all("Roll Str")[0])
    assert heard == [(f"Wren: {player.library.journal(limit=1)[0].text}", False)]
    warned = Change(player.state.but(player="Ana"), "Shot", warnings=("The bow is stowed.",))
    player.document.run(lambda: Step.of(warned))
    assert heard[1:] == [("Wren: Shot", False), ("The bow is stowed.", False)]
    player.type("Current HP", "lots")
    assert "“lots”" in heard[-1][0] and heard[-1][1]
    with full_disk(player.library):
        player.type("Maximum HP", "77")
    assert heard[-1] == ("Not saved: the disk is full.", True)


def test_a_screen_reader_s_toggle_action_does_what_a_click_does(player):
    player.add(random_character("beasts-and-barrows", "Wren"))
    context = player.window.page.context
    for name, count in (("My own dice", 0), ("Ignore armor", 1), ("Advantage", 2)):
        button = player.find(name)
        QAccessible.queryAccessibleInterface(button).actionInterface().doAction("Toggle")
        settle()
        assert (button.isChecked(), len(context.viewer.switches)) == (True, count)
    assert player.document.own_dice
    player.find("Roll for me").setFocus()
    player.press("Return")
    assert player.find("Roll for me").isChecked() and not player.document.own_dice
