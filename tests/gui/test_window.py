"""The window around the sheets: the list, undo, typing, and what it remembers."""

import sys

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from bedroll.core.base.games import GAMES
from bedroll.core.base.record import Step, created, edit
from bedroll.core.storage import history
from bedroll.core.storage.library import Library
from bedroll.gui.sheet.figure_button import FigureButton
from bedroll.gui.startup.crash_reports import catch_faults
from bedroll.gui.widgets.buttons import Button

from support.window import drop, full_disk, random_character, settle

every_game = pytest.mark.parametrize("game", GAMES)


def names(player):
    return [item.title for item in player.window.sidebar.list.items]


@every_game
def test_the_wizard_makes_way_for_a_random_character_and_keeps_its_draft(player, game):
    player.click("New")
    assert len(player.front.actions()) == len(GAMES) + 1
    player.click(f"New {GAMES[game].title} character")
    player.click("Choose for me")
    draft = player.front.draft
    player.click("Random character")
    assert player.front is player.window and player.state.game == game
    player.restart()
    player.click("New")
    player.click(f"New {GAMES[game].title} character")
    assert player.front.draft == draft


@every_game
def test_an_empty_library_shows_how_to_begin(player, game):
    player.click(f"Random {GAMES[game].title} character")
    assert player.state.game == game
    assert names(player) == [player.state.name]
    player.press("Ctrl+Z")
    assert "Who takes to the road?" in player.text()


def test_the_sample_party_comes_and_goes_in_one_click_each(player):
    player.click("Try a sample party")
    assert {entry.game for entry in player.library.listed("character")} == set(GAMES)
    mine = player.add(random_character("brigand", "Wren"))
    player.click("Remove the sample party")
    assert [entry.id for entry in player.library.listed(None)] == [mine.id]
    assert not player.find_all("Remove the sample party")


def test_one_click_changes_character_and_search_narrows_the_list(player):
    for game, name in zip([*GAMES] * 2, ("Żółć", "Osk", "Fen", "Marta"), strict=True):
        player.add(random_character(game, name))
    player.open("Osk")
    assert player.find("Name").text() == "Osk"
    player.press("Ctrl+F")
    player.type("Search characters", "zolc")
    assert names(player) == ["Żółć"] == [player.state.name]


def test_the_list_tells_namesakes_apart(player):
    player.add(random_character("brigand", "Rook").but(player="Ana"))
    player.add(random_character("brigand", "Rook").but(player="Marta"))
    assert sorted(names(player)) == ["Rook (Ana)", "Rook (Marta)"]
    player.type("Name", "Wren")
    assert names(player) == ["Rook", "Wren"]


def test_undo_names_a_deletion_and_survives_a_restart(player):
    wren = player.add(random_character("brigand", "Wren"))
    player.click("More for this character")
    player.click("Delete")
    player.restart()
    assert names(player) == []
    player.click("Undo")
    assert player.state == wren
    assert "Undid “Delete Wren”" in player.text()
    player.click("Redo")
    assert names(player) == []


@every_game
def test_typing_is_saved_without_leaving_the_field_and_is_undone_only_there(player, qtbot, game):
    hero = player.add(random_character(game, "Wren"))
    player.document.run(lambda: Step.of(edit(hero, "HP", hp=0)))
    notes = player.type("Notes", "Owes the ferryman ", enter=False)
    qtbot.waitUntil(lambda: player.state.notes == "Owes the ferryman ")
    qtbot.keyClicks(notes, "a coin")
    qtbot.waitUntil(lambda: player.state.notes == "Owes the ferryman a coin")
    assert len(history.moments(player.library, hero.id)) == 3
    assert "Undo takes back “Wren: HP" in player.text()
    player.click("Undo")
    assert player.state == hero.but(notes="Owes the ferryman a coin")
    notes.setFocus()
    player.press("Ctrl+Z")
    assert notes.text() == ""


@every_game
def test_typing_is_saved_on_changing_character_and_on_closing(player, game):
    first = player.add(random_character(game, "Ash"))
    player.add(random_character(game, "Birch"))
    player.open("Ash")
    player.type("Notes", "For Ash", enter=False)
    player.press("Ctrl+PgDown")
    assert (player.state.name, player.state.notes) == ("Birch", "")
    pasted = "One\x1f\x0c\u00a0<b>&\n\nTwo 熊"
    player.type("Notes", pasted, enter=False)
    player.restart()
    assert (player.state.name, player.state.notes) == ("Birch", pasted)
    assert player.library.get(first.id).notes == "For Ash"


@every_game
def test_number_fields_take_numbers_as_people_type_them(player, game):
    player.add(random_character(game, "Wren"))
    player.type("Maximum HP", "1,000")
    player.type("Current HP", " 3 ")
    assert (player.find("Maximum HP").text(), player.state.hp) == ("1000", 3)
    field = player.type("Current HP", "lots")
    assert (field.text(), player.state.hp) == ("3", 3)
    assert "“lots” is not a whole number" in field.accessibleDescription()


def test_rename_and_duplicate(player):
    original = player.add(random_character("brigand", "Wren"))
    player.click("More for this character")
    player.click("Duplicate")
    player.press("F2")
    player.type(player.window.focusWidget(), "Rook")
    assert names(player) == ["Rook", "Wren"]
    assert player.library.get(original.id) == original
    assert player.type("Name", " ").text() == player.state.name == "Rook"


def test_copy_as_markdown(player):
    player.add(random_character("brigand", "Wren"))
    player.click("More for this character")
    player.click("Copy as Markdown")
    assert QApplication.clipboard().text().startswith("# Wren")


def test_a_dropped_picture_becomes_the_portrait(player, tmp_path):
    from PIL import Image

    player.add(random_character("brigand", "Wren"))
    Image.new("RGB", (300, 900), "#ff0000").save(tmp_path / "wren.PNG")
    drop(player, tmp_path / "wren.PNG")
    shown = player.find("Portrait").grab().toImage()
    assert shown.pixelColor(shown.rect().center()).red() > 240
    player.press("Ctrl+Z")
    assert player.state.portrait is None


def test_a_dropped_sheet_brings_its_character_back(player, tmp_path):
    from bedroll.core.pdf.documents.sheets import character_sheets
    from bedroll.core.pdf.printout import Options

    wren = random_character("brigand", "Wren")
    with Library(tmp_path / "elsewhere") as other:
        other.commit(lambda: Step.create(wren))
        (tmp_path / "wren.pdf").write_bytes(character_sheets(other, [wren.id], Options("a4")).data)
    drop(player, tmp_path / "wren.pdf")
    assert player.library.get(wren.id) == wren


def test_a_change_from_another_process_shows_and_is_built_on(player, qtbot):
    wren = player.add(random_character("brigand", "Wren"))
    with Library() as other:
        other.commit(lambda: Step.of(edit(other.get(wren.id), "Name", name="Rook")))
    player.type("Current HP", "1")
    qtbot.waitUntil(lambda: names(player) == ["Rook"])
    assert (player.state.name, player.state.hp) == ("Rook", 1)


def test_it_reopens_at_the_same_size_and_character_but_never_off_screen(player):
    player.add(random_character("brigand", "Ash"))
    player.add(random_character("brigand", "Birch"))
    player.window.setGeometry(5000, -2000, 700, 500)
    settle()
    player.restart()
    window = player.window
    assert (player.state.name, window.size().toTuple()) == ("Birch", (700, 500))
    assert window.screen().availableGeometry().contains(window.geometry())


def test_an_unexpected_error_is_logged_and_told_and_the_window_goes_on(player, home, monkeypatch):
    player.add(random_character("brigand", "Wren"))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_faults(player.document)
    faulty = Button("Faulty", lambda: player.document.run(lambda: 1 / 0))
    player.window.page.header.tools.addWidget(faulty)
    settle()
    player.click("Faulty")
    assert "Bedroll ran into a fault" in player.text()
    assert "ZeroDivisionError" in (home / "logs" / "bedroll.log").read_text()
    player.type("Current HP", "1")
    assert player.state.hp == 1


def test_undo_works_from_a_field_and_from_a_dialog(player):
    hero = player.add(random_character("brigand", "Wren"))
    player.type("Damage or healing", "1")
    player.press("Ctrl+Z")
    assert player.state == hero
    assert "Wren" in player.find("Redo").toolTip()
    player.click("More for this character")
    player.click("House rules")
    player.click("Equal or under")
    assert player.state != hero
    player.press("Ctrl+Z")
    assert player.state == hero and not player.find("Equal or under").isChecked()


@every_game
def test_pointing_at_a_term_explains_it(player, game):
    player.add(random_character(game, "Wren"))
    armor = player.find("Armor", FigureButton)
    QApplication.sendEvent(armor, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert "off each hit" in armor.toolTip()


def test_closing_warns_each_time_that_changes_are_waiting(player):
    player.add(random_character("brigand", "Wren"))
    for _ in range(2):
        with full_disk(player.library):
            player.type("Notes", "Owes the ferryman", enter=False)
            assert not player.window.close()
        player.click("Keep Bedroll open")
        player.click("Discard")


def test_a_character_of_an_unknown_game_leaves_the_rest_usable(player):
    from support.library import run_sql

    stranger = player.add(random_character("brigand", "Astra"))
    player.add(random_character("brigand", "Wren"))
    run_sql(player.library.folder, "UPDATE records SET game = 'stars' WHERE id = ?", stranger.id)
    player.restart()
    assert player.state.name == "Wren"
    player.open("Astra")
    assert "needs a newer Bedroll" in player.text()


def test_a_search_follows_changes_made_here_and_elsewhere(player, qtbot):
    def found(text):
        player.type("Search characters", text, enter=False)
        return [item.title for item in player.window.sidebar.list.items]

    player.add(random_character("beasts-and-barrows", "Wrenna"))
    assert found("wrenn") == ["Wrenna"]
    player.type("Name", "Rook")
    assert found("wrenn") == []
    assert found("level 1") == ["Rook"]
    player.window.page.handle.setter("Level", "level")(2)
    assert (found("level 1"), found("level 2")) == ([], ["Rook"])
    with Library() as elsewhere:
        elsewhere.commit(lambda: Step.create(random_character("brigand", "Wrennet")))
    qtbot.waitUntil(lambda: found("wrenn") == ["Wrennet"])


def test_a_search_starts_at_its_first_match_and_ends_at_the_open_character(player):
    hero = random_character("brigand")
    twins = [created(hero.but(id=f"twin {n}", name=f"Twin {n}")) for n in range(60)]
    player.document.run(lambda: Step("Twins", tuple(twins)))
    player.open("Twin 59")
    player.type("Search characters", "twin", enter=False)
    bar = player.window.sidebar.list.verticalScrollBar()
    assert (bar.value(), len(names(player))) == (0, 60)
    player.type("Search characters", "", enter=False)
    assert bar.value() == bar.maximum() > 0


def test_the_sample_opens_one_page_and_builds_no_other_on_the_way(player):
    opened = []
    player.window.page_opened.connect(opened.append)
    player.click("Try a sample party")
    assert opened == ["character"]
