"""Sending a notebook to the GM and back, and letting players browse a pack."""

import pytest

from bedroll.core.audience import TABLE
from bedroll.core.character import NotebookPage
from bedroll.core.exchange.exporting import export
from bedroll.core.homebrew.installed_packs import installed
from bedroll.core.storage.library import Library
from bedroll.gui.homebrew.dialog import open_homebrew
from bedroll.gui.library.exporting import open_export
from bedroll.gui.library.players_copy import send_to_gm

from support.campaign import BARROWS, character, seated
from support.homebrew import FLAIL, shelve
from support.library import answer, take
from support.window import settle


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "gm") as library:
        yield library


def party(library):
    return seated(library, BARROWS, [character(BARROWS, name) for name in ("Wren", "Fen")])


def test_the_gm_exports_for_one_player(player, tmp_path):
    table = party(player.library)
    for name in ("Wren", "Fen"):
        table.set(name, notebook=(NotebookPage(name=f"{name} wrote this"),))
    open_export(player.document, player.window, table.id)
    player.pick("For", "Wren’s player alone")
    player.click("Save as…")
    answer(player, path := tmp_path / "wren.bedroll")
    assert b"Wren wrote this" in path.read_bytes()
    assert b"Fen wrote this" not in path.read_bytes()


def test_a_player_writes_only_their_own_notebook_and_it_reaches_the_gm(player, other, tmp_path):
    gm = party(other)
    take(player.library, export(other, [gm.id], TABLE))
    player.document.changed.emit(None)
    player.window.open_record(gm.id_of("Wren"))
    for name in ("Notebook", "New page", "Done"):
        player.click(name)
    send_to_gm(player.document, player.window, gm.id)
    player.click("Wren")
    answer(player, path := tmp_path / "answer.bedroll")
    take(other, path.read_bytes())
    assert [page.name for page in gm["Wren"].notebook] == ["New page"]
    player.window.open_record(gm.id_of("Fen"))
    player.click("Notebook")
    assert "Fen’s notebook is for their player and the GM." in player.text()


def test_a_new_pack_and_a_new_file_are_hidden_until_they_are_ticked(player, home):
    def hidden():
        return [one.pack.gm_only for one in installed(player.library).packs]

    shelve(home, FLAIL)
    open_homebrew(player.document, player.window)
    settle()
    player.click("Start a pack for Brigand")
    assert hidden() == [True, True]
    player.click("Players can browse this pack")
    assert hidden() == [False, True]
    player.click("Players can browse forge.toml")
    assert hidden() == [False, False]
