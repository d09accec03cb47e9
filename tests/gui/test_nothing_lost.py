"""A change lands on the record that it was made for, and nothing typed is lost."""

import pytest
from PySide6.QtWidgets import QApplication

from bedroll.core.base.games import GAMES
from bedroll.core.storage import backups
from bedroll.core.storage.drafts import DraftFile
from bedroll.core.storage.library import Library
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.unsent import submit_on_close

from support.library import add, delete, file_of
from support.window import full_disk, random_character, settle

every_game = pytest.mark.parametrize("game", GAMES)


def from_menu(player, entry):
    player.click("More for this character")
    player.click(entry)


def import_fen(player, game, tmp_path):
    """As `bedroll Fen.bedroll` does while the window is open."""
    with Library(tmp_path / "elsewhere") as other:
        fen = add(other, random_character(game, "Fen", seed=2))
        (tmp_path / "Fen.bedroll").write_bytes(file_of(other, fen.id))
    player.window.library_commands.take_files([tmp_path / "Fen.bedroll"])
    settle()
    return fen


def two(player, game):
    fen = player.add(random_character(game, "Fen", seed=2))
    return player.add(random_character(game, "Brakka")), fen


@every_game
def test_a_death_stays_with_its_character_through_an_import(player, game, tmp_path):
    brakka = player.add(random_character(game, "Brakka"))
    from_menu(player, "Record a death")
    fen = import_fen(player, game, tmp_path)
    player.type("Cause of death", "A troll")
    assert player.library.get(brakka.id).status == "dead"
    assert player.state == fen


@every_game
def test_gm_notes_stay_with_their_character_through_an_import(player, game, tmp_path):
    brakka = player.add(random_character(game, "Brakka"))
    from_menu(player, "Name, player")
    fen = import_fen(player, game, tmp_path)
    player.type("GM’s notes", "A changeling", enter=False)
    player.click("Done")
    assert player.library.get(brakka.id).gm_notes == "A changeling"
    assert player.state == fen


def test_a_dialog_closes_when_a_restore_takes_its_character_away(player, qtbot, home):
    fen = player.add(random_character("brigand", "Fen", seed=2))
    backups.back_up(home)
    player.add(random_character("brigand", "Brakka"))
    from_menu(player, "Record a death")
    backups.restore(home, backups.backups(home)[0].path)
    qtbot.waitUntil(lambda: player.front is player.window)
    assert player.state == fen


def test_a_prompt_for_dice_closes_when_its_character_is_deleted(player, qtbot):
    brakka, fen = two(player, "brigand")
    player.click("My own dice")
    player.click(player.find_all("Roll Strength")[0])
    assert player.find("Your dice")
    with Library() as other:
        delete(other, brakka.id)
    qtbot.waitUntil(lambda: not player.find_all("Your dice"))
    assert (player.state, player.library.entry(brakka.id)) == (fen, None)


def test_a_menu_closes_when_another_character_opens(player, tmp_path):
    player.add(random_character("brigand", "Brakka"))
    player.click("More for this character")
    fen = import_fen(player, "brigand", tmp_path)
    assert (QApplication.activePopupWidget(), player.state) == (None, fen)


def test_a_form_keeps_its_typing_for_its_own_character_until_it_is_cancelled(player):
    two(player, "brigand")

    def cause_for(name):
        player.open(name)
        from_menu(player, "Record a death")
        return player.find("Cause of death").text()

    assert cause_for("Brakka") == ""
    player.type("Cause of death", "A troll", enter=False)
    player.press("Esc")
    assert cause_for("Fen") == ""
    player.press("Esc")
    assert (cause_for("Brakka"), player.state.status) == ("A troll", "alive")
    field = player.find("Cause of death")
    assert field.visibleRegion().boundingRect() == field.rect()
    player.click("Cancel")
    assert cause_for("Brakka") == ""


def test_a_form_about_no_record_keeps_its_typing_too(player):
    for expected in ("", "The Road"):
        player.click("Start a campaign")
        assert player.find("Campaign name").text() == expected
        player.type("Campaign name", "The Road", enter=False)
        player.press("Esc")


@pytest.fixture
def till(player):
    """A dialog that stays open after its button is pressed, and the amounts that it took."""
    dialog, field, taken = Dialog(player.window, "Till"), NumberField("Coins"), []

    def take():
        taken.append(field.number())
        field.clear()

    dialog.add(field)
    submit_on_close(field, dialog.add_button("Add", take))
    dialog.add_button("Done")
    dialog.open()
    settle()
    return taken


@pytest.mark.parametrize("close", [lambda p: p.click("Done"), lambda p: p.press("Esc")])
def test_closing_sends_what_was_typed(player, till, close):
    player.type("Coins", "103", enter=False)
    close(player)
    assert (till, player.front) == ([103], player.window)


def test_closing_says_once_why_typing_was_refused(player, till):
    player.type("Coins", "lots", enter=False)
    player.click("Done")
    assert "“lots”" in player.front.message.text()
    player.click("Done")
    assert (till, player.front) == ([], player.window)


def test_enter_in_a_fresh_dialog_keeps_the_choice_that_is_made(player):
    dialog = Dialog(player.window, "Spells")
    casting = Segmented("Casts with", [("int", "Int"), ("wis", "Wis")])
    casting.show_state("wis")
    dialog.add(casting)
    dialog.open()
    player.press("Return")
    assert casting.value == "wis"


def start_wizard(player, game, steps):
    player.click(f"Make a {GAMES[game].title} character")
    for _ in range(steps):
        player.click("Choose for me")
        player.click("Next")
    return player.front


@every_game
def test_a_draft_survives_a_quit_and_the_list_shows_it(player, game):
    wizard = start_wizard(player, game, 3)
    draft, step = wizard.draft, wizard.step.title
    player.restart()
    player.click("Unfinished")
    assert (player.front.draft, player.front.step.title) == (draft, step)
    while player.front is not player.window:
        player.click("Choose for me")
        player.click("Next" if player.find_all("Next") else "Finish")
    assert player.state.game == game
    assert not player.find_all("Unfinished")


@every_game
def test_a_draft_is_on_disk_after_each_choice(player, home, game):
    wizard = start_wizard(player, game, 0)
    while player.front is wizard:
        player.click("Choose for me")
        assert DraftFile(home, game).load(type(wizard.draft)).draft == wizard.draft
        player.click("Next" if player.find_all("Next") else "Finish")


@every_game
def test_starting_over_drops_the_draft_and_can_be_undone(player, game):
    wizard = start_wizard(player, game, 2)
    draft = wizard.draft
    player.click("Start over")
    player.click("Undo starting over")
    assert wizard.draft == draft
    player.click("Start over")
    player.press("Esc")
    assert not player.find_all("Unfinished")


def test_a_draft_that_cannot_be_read_is_put_aside(player, home):
    (home / "drafts").mkdir()
    (home / "drafts" / "brigand.json").write_text('{"name": "Wr')
    start_wizard(player, "brigand", 0)
    assert "can’t be read" in player.text()
    assert (home / "drafts" / "brigand.unreadable").read_text() == '{"name": "Wr'


@every_game
def test_text_waits_on_a_full_disk_while_other_sheets_are_opened(player, qtbot, game):
    brakka, fen = two(player, game)
    with full_disk(player.library):
        player.type("Notes", "First.", enter=False)
        player.open("Fen")
        assert player.find("Notes", type(player.window.page.notes.field)).text() == ""
        player.open("Brakka")
        notes = player.window.page.notes.field
        notes.setFocus()
        player.press("Ctrl+End")
        qtbot.keyClicks(notes, " Second.")
        player.click("Try again")
    player.click("Try again")
    assert player.library.get(brakka.id).notes == "First. Second."
    assert player.library.get(fen.id) == fen


def test_waiting_text_never_replaces_what_was_typed_after_it(player):
    wren = player.add(random_character("brigand", "Wren"))
    with full_disk(player.library):
        from_menu(player, "Name, player")
        player.type("GM’s notes", "Old", enter=False)
        player.click("Done")
    from_menu(player, "Name, player")
    assert player.find("GM’s notes").text() == "Old"
    player.type("GM’s notes", "Old and new", enter=False)
    player.click("Done")
    player.document.retry()
    assert player.library.get(wren.id).gm_notes == "Old and new"


def test_closing_the_window_saves_waiting_text_if_there_is_room_again(player):
    wren = player.add(random_character("brigand", "Wren"))
    with full_disk(player.library):
        player.type("Notes", "Owes the ferryman", enter=False)
        player.press("Tab")
    assert player.window.close()
    assert player.library.get(wren.id).notes == "Owes the ferryman"


def test_the_notes_of_two_items_both_wait_on_a_full_disk(player):
    wren = player.add(random_character("brigand", "Wren"))

    def note_of(item):
        player.click(item.name)
        player.click("Edit")
        return player.find("Note")

    items = wren.gear[:2]
    with full_disk(player.library):
        for more in ("One.", " Two."):
            for item in items:
                note = note_of(item)
                player.type(note, note.text() + more, enter=False)
                player.click("Done")
    player.click("Try again")
    assert [item.note for item in player.state.gear[:2]] == ["One. Two."] * 2


def test_text_that_is_typed_and_deleted_on_a_full_disk_stays_deleted(player):
    two(player, "brigand")
    with full_disk(player.library):
        for text in ("A slip", ""):
            player.type("Notes", text, enter=False)
            player.open("Fen")
            player.open("Brakka")
        assert player.window.page.notes.field.text() == ""
