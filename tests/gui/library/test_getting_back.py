"""The bin, history and backups, and the window when the library fails it."""

import os
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from bedroll.core.adventures.folder import own_adventure
from bedroll.core.storage import backups, database, portraits
from bedroll.core.storage.library import Library
from bedroll.gui.library.auto_backup import AutoBackup
from bedroll.gui.library.restoring import open_backups
from bedroll.gui.widgets.lists import ItemList
from bedroll.gui.widgets.number_fields import NumberField

from support.library import add, answer, change, names, rolled, spoil
from support.window import settle


def test_a_deleted_character_waits_in_the_bin_across_a_restart(player, menu):
    hero = player.add(rolled(name="Wren"))
    menu("Character", "Delete")
    player.restart()
    menu("File", "Bin")
    assert player.unnamed() == []
    player.pick("The bin", "Wren")
    player.click("Bring back")
    assert not player.find("Bring back").isEnabled()
    player.click("Close")
    assert player.state == hero


def test_history_shows_what_going_back_changes(player, menu):
    hero = player.add(rolled(name="Wren", hp=4))
    for hp in (3, 1):
        change(player.library, hero.id, hp=hp)
    menu("Character", "History")
    assert not player.find("Go back").isEnabled()
    player.pick("History", "Sheet: 4 → 3")
    (search := player.find("Search history")).setText("dragon")
    assert ("HP:" in player.text(), player.find("Go back").isEnabled()) == (False, False)
    search.clear()
    player.pick("History", "Sheet: 4 → 3")
    assert "HP: 1 → 3" in player.text()
    assert player.unnamed() == []
    player.click("Go back")
    assert (player.front, player.state.hp) == (player.window, 3)


def test_an_unreadable_character_stops_no_other_and_is_mended_from_its_page(player):
    add(player.library, name="Sound")
    broken = player.add(rolled(name="Broken"))
    spoil(player.library, broken.id)
    player.restart()
    assert "Broken can't be read" in player.text()
    player.open("Sound")
    assert player.state.name == "Sound"
    player.open("Broken")
    player.click("Go back to an earlier version")
    player.click("Go back to this point")
    assert player.state == broken


def test_a_backup_is_made_and_restored_in_the_window(player, menu, home):
    hero = player.add(rolled(name="Early", hp=4))
    menu("File", "Backups")
    player.click("Back up now")
    assert player.unnamed() == []
    player.click("Close")
    change(player.library, hero.id, hp=1)
    player.add(rolled(name="Late"))
    menu("File", "Backups")
    player.click("Restore this backup")
    assert (names(player.library), player.state) == (["Early"], hero)
    assert backups.characters_in(backups.backups(home)[0].path) == 2


def test_a_saved_copy_is_the_library_as_it_is_now(player, menu, home, tmp_path):
    drawing = next(own_adventure("brigand").rglob("*.png")).read_bytes()
    key = player.library.add_portrait(drawing)
    backups.back_up(home, "automatic")
    player.add(rolled(name="Wren", portrait=key))
    (home / "packs").mkdir(exist_ok=True)
    (home / "packs" / "ours.toml").write_text('game = "brigand"\nname = "Ours"')
    menu("File", "Backups")
    player.click("Save a copy…")
    stick = tmp_path / "stick"
    stick.mkdir()
    answer(player, stick / "Mine")
    assert f"Saved {stick / 'Mine.sqlite'}." in player.text()
    assert [path.name for path in stick.iterdir()] == ["Mine.sqlite"]
    with Library(tmp_path / "other") as other:
        backups.begin_restore(other.folder, stick / "Mine.sqlite")(other)
        assert (names(other), portraits.whole(other.database, key)) == (["Wren"], drawing)
        assert (other.folder / "packs" / "ours.toml").exists()


def test_backups_are_made_in_the_background_and_on_closing(player, qtbot, home):
    hero = player.add(rolled())
    keeper = AutoBackup(player.document)
    keeper.check()
    qtbot.waitUntil(lambda: len(backups.backups(home)) == 1)
    change(player.library, hero.id, notes="Later")
    keeper.finish()
    assert len(backups.backups(home)) == 2


def test_damage_that_a_backup_finds_offers_a_restore(player, qtbot, home):
    hero = player.add(rolled(name="Wren"))
    old = backups.back_up(home)
    old.rename(old.with_name("2020-01-01_00-00-00.0_automatic.sqlite"))
    change(player.library, hero.id, notes="Later")
    player.library.close()
    path = player.library.database.path
    player.library.reopen()
    ((page,),) = player.library.database.run(
        "SELECT rootpage FROM sqlite_schema WHERE name = 'versions'"
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    AutoBackup(player.document).check()
    qtbot.waitUntil(lambda: "is damaged" in player.text() and player.front is not player.window)
    player.click("Restore this backup")
    assert change(player.library, hero.id, player="Sam") == hero.but(player="Sam")


def full(library, patch):
    library.database.run("PRAGMA max_page_count = 1")
    yield "the disk is full"
    library.database.run("PRAGMA max_page_count = 100000")


def read_only(library, patch):
    library.close()
    patch.setattr(os, "access", lambda *_: False)
    library.reopen()
    yield "read-only"
    patch.undo()


def locked(library, patch):
    patch.setattr(database, "PATIENCE", 0.01)
    library.close()
    library.reopen()
    with closing(sqlite3.connect(library.database.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield "locked"


def test_hit_points_changed_in_a_read_only_folder_show_only_once_saved(player):
    player.add(rolled("brigand", hp=4, max_hp=9))
    with pytest.MonkeyPatch.context() as patch:
        for words in read_only(player.library, patch):
            player.type("Current HP", 2)
            assert words in player.text()
            assert player.find("Current HP", NumberField).text() == "4"
    player.click("Try again")
    assert (player.state.hp, player.find("Current HP", NumberField).text()) == (2, "2")


def test_thousands_typed_in_one_locale_reopen_the_same_in_another(player):
    usual = QLocale()
    try:
        QLocale.setDefault(QLocale("de_DE"))
        player.add(rolled())
        player.type("Silver", "1.250")
        QLocale.setDefault(QLocale("en_US"))
        player.restart()
        assert (player.state.silver, player.find("Silver", NumberField).text()) == (1250, "1250")
    finally:
        QLocale.setDefault(usual)


@pytest.mark.parametrize("trouble", [full, read_only, locked])
def test_an_edit_that_cannot_be_saved_is_told_and_not_lost(player, trouble):
    hero = player.add(rolled())
    notes = "é" + os.urandom(9_000).hex(" ")
    with pytest.MonkeyPatch.context() as patch:
        for words in trouble(player.library, patch):
            player.type("Notes", notes, enter=False)
            player.press("Tab")
            assert words in player.text()
            assert "Waiting to be saved: 1 change" in player.text()
            assert player.state == hero
    player.click("Try again")
    assert "Waiting to be saved" not in player.text()
    player.restart()
    assert player.state.notes == notes


def test_closing_on_a_full_disk_offers_the_waiting_text(player, tmp_path):
    player.add(rolled(name="Wren"))
    notes = "Owes Odó " + os.urandom(9_000).hex(" ")
    with pytest.MonkeyPatch.context() as patch:
        for _ in full(player.library, patch):
            player.type("Notes", notes, enter=False)
            assert not player.window.close()
            settle()
            assert not player.window.close()
            player.click("Copy")
            assert notes in QApplication.clipboard().text()
            player.click("Save it elsewhere…")
            answer(player, tmp_path / "kept.txt")
            assert f"## Wren\n\n{notes}" in (tmp_path / "kept.txt").read_text(encoding="utf-8")
            player.click("Quit without it")
            assert not player.window.isVisible()


@pytest.mark.parametrize(
    ("name", "field", "older", "newer"),
    [("Notes", "notes", "Owes Odo", "Paid Odo"), ("Silver", "silver", 12, 40)],
)
def test_trying_again_never_puts_older_typing_over_newer(player, name, field, older, newer):
    hero = player.add(rolled())
    with pytest.MonkeyPatch.context() as patch:
        for _ in read_only(player.library, patch):
            player.type(name, older, enter=False)
            player.press("Tab")
    player.type(name, newer, enter=False)
    player.press("Tab")
    assert "Waiting to be saved" not in player.text()
    player.document.retry()
    for expected in (newer, older, getattr(hero, field)):
        assert getattr(player.state, field) == expected
        player.library.undo()
        player.document.changed.emit(None)


def test_the_backups_name_a_damaged_record_and_offer_the_last_sound_one(player, home):
    hero = player.add(rolled(name="Wren"))
    backups.back_up(home)
    player.add(rolled(name="Fen"))
    spoil(player.library, hero.id)
    open_backups(player.document, player.window)
    player.click("Back up now")
    assert "The saved data of Wren is damaged" in player.text()
    details = [item.detail for item in player.front.findChild(ItemList).items]
    assert details == ["2 characters · partly damaged", "1 character"]
    player.click("Restore this backup")
    assert (names(player.library), player.library.get(hero.id)) == (["Wren"], hero)
