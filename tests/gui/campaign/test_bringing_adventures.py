"""Dropping an adventure on the window, sending one out, and looking closely at its map."""

import shutil
from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bedroll.core.adventures.folder import own_adventure
from bedroll.core.base.embedded_pictures import keys_in
from bedroll.core.base.progress import Stopped
from bedroll.gui.base import long_job
from bedroll.gui.campaign import adventures
from bedroll.gui.notes.pictures import PictureView, open_picture
from bedroll.gui.widgets.text_fields import NotesField

from support.library import change
from support.window import drop

BARROWS = "beasts-and-barrows"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(own_adventure(BARROWS), tmp_path / "Lullaby")


def note(player, name):
    return player.library.get(player.library.named("note", name)[0].id)


def test_a_dropped_folder_opens_and_is_one_step_of_undo(gm, player, folder):
    table = gm.sit(BARROWS)
    drop(player, folder)
    assert table.count("note") == 9
    assert "Lullaby: 9 notes added" in player.text()
    player.document.undo()
    assert table.count("note") == 0


def test_a_large_import_is_undone_and_redone_on_a_second_thread_and_can_be_cancelled(
    gm, player, tmp_path, monkeypatch
):
    table = gm.sit(BARROWS)
    vault = tmp_path / "Vault"
    vault.mkdir()
    for number in range(120):
        (vault / f"Room {number}.md").write_text("Dust.")
    drop(player, vault)
    threads = []

    def cancelled_half_way(_self, _doing, done, _total):
        threads.append(current_thread())
        if done == 60:
            raise Stopped

    with monkeypatch.context() as patch:
        patch.setattr(long_job._Progress, "__call__", cancelled_half_way)
        player.document.undo()
    assert len(threads) == 61 and main_thread() not in threads
    assert "Cancelled. Nothing was changed." in player.text()
    assert table.count("note") == 120
    player.document.undo()
    assert (table.count("note"), "Undid" in player.text()) == (0, True)
    player.document.redo()
    player.pick("Prep list", "Room 0")
    assert table.count("note") == 120


@pytest.mark.parametrize(
    ("game", "key", "room", "foe", "chances"),
    [
        (BARROWS, "The Barrow", "3. The Second", "Rattling guard", "Sounds in the Dark"),
        ("brigand", "The Ford by Night", "4. The Winch", "Toll thug", "Things in the Night"),
    ],
)
def test_our_adventures_run_from_the_page(gm, player, game, key, room, foe, chances):
    player.window.resize(1366, 768)
    table = gm.sit(game)
    drop(player, own_adventure(game))
    player.clicks = 0
    player.pick("Prep list", key)
    player.pick("Outline", room)
    player.click(f"Add {foe}")
    assert [one.name for one in table.fight.foes] == [f"{foe} {number}" for number in (1, 2, 3)]
    assert player.clicks <= 5
    player.click("Prep")
    player.pick("Prep list", chances)
    player.click("My own dice")
    player.click("Roll on")
    player.dice("2", "1 2" if game == BARROWS else "3")
    player.click("Add Barrow rat ×3" if game == BARROWS else "Add Road cutpurse ×3")
    assert len(table.fight.foes) == 6


def test_a_drop_on_a_sheet_s_notes_asks_for_the_campaign(gm, player, folder):
    table = gm.sit(BARROWS)
    player.open(table.party()[0].name)
    drop(player, folder / "People/Tam.md", on=player.visible(NotesField)[0])
    player.click(table.campaign.name)
    assert note(player, "Tam").gm_only
    assert "Tam.md" not in table.party()[0].notes


def test_importing_again_asks_about_what_was_edited_here(gm, player, folder):
    gm.sit(BARROWS)
    drop(player, folder)
    for name in ("Tam", "Corvin Dace"):
        change(player.library, note(player, name).id, notes="Mine")
        (folder / f"People/{name}.md").write_text("Theirs")
    drop(player, folder)
    assert "Only here: Mine\nOnly in the file: Theirs" in player.text()
    player.click("Take the file’s", within=player.find("Tam"))
    player.click("Import")
    assert [note(player, name).notes for name in ("Tam", "Corvin Dace")] == ["Theirs", "Mine"]


def test_a_refusal_is_told_and_changes_nothing(gm, player, folder):
    table = gm.sit(BARROWS)
    (folder / "Old.md").write_bytes("Café".encode("cp1252"))
    drop(player, folder)
    assert "Old.md, line 1: this is not UTF-8" in player.text()
    assert table.count("note") == 0


def test_bedroll_s_own_adventure_comes_from_the_menu_and_goes_out_again(
    gm, player, tmp_path, monkeypatch
):
    gm.sit("brigand")
    player.click("Prep")
    player.click("Adventure")
    player.click("Add Bedroll’s own")
    monkeypatch.setattr(adventures, "choose_folder", lambda _parent, _title, then: then(tmp_path))
    player.click("Adventure")
    player.click("Save as a folder")
    player.pick("What", "The Toll")
    player.click("Choose where")
    saved = tmp_path / "GM only - The Toll at Gallows Ford"
    for name in ("People/Oda Venn.md", "Places/The Ford by Night.md", "Pictures/Gallows Ford.png"):
        assert (saved / name).read_bytes() == (own_adventure("brigand") / name).read_bytes()


def test_a_picture_zooms_and_moves(gm, player, folder, qtbot):
    gm.sit(BARROWS)
    drop(player, folder)
    (key,) = keys_in(note(player, "The Barrow").notes)
    open_picture(player.document, player.window, key)
    view = player.find("Picture", PictureView)
    qtbot.waitUntil(lambda: view.picture_size.width() == 2100)
    pictures = [view.grab().toImage()]
    for key in (Qt.Key.Key_Plus, Qt.Key.Key_Left, Qt.Key.Key_0):
        QTest.keyClick(view, key)
        pictures.append(view.grab().toImage())
    assert pictures[0] != pictures[1] != pictures[2]
    assert pictures[3] == pictures[0]
