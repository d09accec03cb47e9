"""A player's copy in the window, and long jobs that leave it alive."""

from pathlib import Path
from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from bedroll.core.base import progress
from bedroll.core.storage.library import Library
from bedroll.gui.library import importing
from bedroll.gui.library.importing import import_files

from support.library import add, answer, campaign_in, change, contents, file_of, take, tell
from support.window import settle


@pytest.fixture
def gm(tmp_path):
    with Library(tmp_path / "gm") as library:
        yield library


def drop(player, tmp_path, data):
    (path := tmp_path / "sent.bedroll").write_bytes(data)
    import_files(player.document, player.window, [path])
    settle()


def test_a_player_sees_no_gms_tools_and_sends_their_changes_back(player, menu, gm, tmp_path):
    reader = campaign_in(gm)
    own, another = reader.party_ids()
    drop(player, tmp_path, file_of(gm, reader.id, secrets=False))
    for tool in ("Fight", "Add loot", "Award", "New day", "Add to the party", "Start a session"):
        assert not player.find_all(tool), tool
    menu("Campaign", "Choose my character")
    player.click("A")
    assert "Yours" in str(player.text())
    player.click("About the campaign")
    assert (bool(player.find_all("Shared notes")), player.find_all("GM’s notes")) == (True, [])

    change(player.library, own, true_name="Ash", silver=999)
    change(player.library, another, true_name="A guess")
    tell(player.library, own, "Found a pearl", "loot")
    player.click("Send to the GM")
    name = Path(player.front.selectedFiles()[0]).name
    assert name == "For the GM - A.bedroll"
    answer(player, tmp_path / name)
    take(gm, (tmp_path / name).read_bytes())
    assert (gm.get(own).true_name, gm.get(own).silver, gm.get(another).true_name) == (
        "Ash",
        999,
        "",
    )
    assert gm.search(reader.id, "pearl").lines

    menu("Campaign", "Take over as GM")
    assert player.find_all("GM’s notes")
    assert not player.find_all("Send to the GM")


def test_a_lone_character_is_a_players_copy_too(player, menu, gm, tmp_path):
    drop(player, tmp_path, file_of(gm, add(gm, gm_notes="Cursed").id, secrets=False))
    assert player.find_all("Send to the GM")
    menu("Character", "Name and player")
    assert not player.find_all("GM’s notes")


def test_a_long_import_shows_its_progress_and_cancel_leaves_nothing(
    player, gm, tmp_path, home, monkeypatch
):
    pressed, seen = Event(), []
    real = importing.import_if_settled

    def slow(library, *rest):
        with library.database.writing():
            result = real(library, *rest)
            for _ in progress.tracked(range(2), "Saving"):
                pressed.wait(20)
            return result

    def cancel():
        if "Saving…" in (text := player.text()):
            seen.append(text)
            timer.stop()
            player.click("Cancel")
            pressed.set()

    monkeypatch.setattr(importing, "import_if_settled", slow)
    (timer := QTimer(interval=10, timeout=cancel)).start()
    before = contents(home)
    drop(player, tmp_path, file_of(gm, add(gm).id))
    assert "Importing" in seen[0]
    assert "Cancelled. Nothing was changed." in player.text()
    assert (player.front, contents(home)) == (player.window, before)


def test_a_players_copy_offers_no_new_session_or_gms_export(player, menu, gm, tmp_path):
    drop(player, tmp_path, file_of(gm, campaign_in(gm).id, secrets=False))
    player.click("Journal")
    assert not player.find_all("New game session")
    with pytest.raises(AssertionError, match="Export, for the GM"):
        menu("Campaign", "Export, for the GM")
    QApplication.activePopupWidget().close()
    player.click("Send to the GM")
    player.click("B")
    assert Path(player.front.selectedFiles()[0]).name == "For the GM - B.bedroll"
