from pathlib import Path

import pytest

from bedroll.core.audience import TABLE
from bedroll.core.campaign import party
from bedroll.core.exchange.answers import note_sent
from bedroll.core.exchange.players_copy import play_as
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options
from bedroll.core.storage.library import Library
from bedroll.gui.library.exporting import open_export

from support.forms import with_pypdf
from support.laptops import laptops
from support.library import (
    add,
    answer,
    campaign_in,
    change,
    contents,
    file_of,
    names,
    picture,
    rolled,
    take,
)


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "other") as opened:
        yield opened


@pytest.fixture
def bring(player, menu, tmp_path):
    """Import these bytes through the menu."""

    def run(data):
        (path := tmp_path / "sent.bedroll").write_bytes(data)
        menu("File", "Import")
        answer(player, path)

    return run


def test_a_new_character_arrives_open_and_undo_takes_it_away(player, other, bring):
    hero = add(other, name="Wren")
    bring(file_of(other, hero.id))
    assert player.state == hero
    assert "Imported Wren." in player.text()
    bring(file_of(other, hero.id))
    assert "here already" in player.text()
    player.click("Undo")
    assert names(player.library) == []


def test_changes_that_do_not_clash_come_in_at_once_and_are_listed(player, other, bring):
    hero = add(other, name="Wren", hp=4)
    bring(file_of(other, hero.id))
    change(other, hero.id, hp=1, player="<b>Sam")
    change(player.library, hero.id, silver=999)
    bring(file_of(other, hero.id))
    assert "HP: 4 → 1" in player.text()
    assert "Player: none → <b>Sam" in player.text()
    assert (player.unnamed(), player.state.hp, player.state.silver) == ([], 1, 999)

    player.click("Take it back and choose")
    player.click("Refuse it")
    player.click("Import")
    bring(file_of(other, hero.id))
    assert (player.front, player.state.hp) == (player.window, 4)


def test_what_was_read_on_a_sheet_is_shown_with_its_own_character(player, bring):
    ids = [add(player.library, name=name).id for name in ("Ada", "Bo")]
    printed = character_sheets(player.library, ids, Options(fillable=True)).data
    typed = {f"{id}/vitals/HP now": text for id, text in zip(ids, ("dying", "fine"), strict=True)}
    bring(with_pypdf(printed, typed))
    assert ("Ada: “HP now" in player.text(), "Bo: “HP now" in player.text()) == (True, False)


def test_each_conflict_shows_both_sides_and_is_settled_alone(player, other, bring):
    ids = [add(other, name=name, hp=4, silver=50, notes="Old").id for name in ("Ada", "Bo", "Cy")]
    bring(file_of(other, *ids))
    for id in ids:
        change(other, id, hp=1, silver=40, player="Sam", notes="Met a troll")
        change(player.library, id, silver=40, player="Jo", notes="Owes the guild")
    bring(file_of(other, *ids))
    player.click("Import")
    for words in (
        "Choose what to keep of Ada.",
        "Met a troll",
        "Owes the guild",
        "Ada has 30 silver",
    ):
        assert words in player.text()
    assert player.unnamed() == []
    for choice in ("The file’s: Player", "Both: Notes", "Two events", "Mine for the rest"):
        player.click(choice)
    player.pick("Copies that differ", "Cy")
    player.click("Add as a copy")
    player.click("Import")
    heroes = (player.library.get(one.id) for one in player.library.listed("character"))
    assert {one.name: (one.hp, one.silver, one.player, one.notes) for one in heroes} == {
        "Ada": (1, 30, "Sam", "Owes the guild\nMet a troll"),
        "Bo": (1, 40, "Jo", "Owes the guild"),
        "Cy": (4, 40, "Jo", "Owes the guild"),
        "Cy (imported)": (1, 40, "Sam", "Met a troll"),
    }


def test_a_campaign_exports_for_players_unless_the_whole_copy_is_chosen(player, tmp_path):
    player.add(rolled())
    reader = campaign_in(player.library)
    for form, offered in (
        (None, "For players - The Road"),
        ("The GM’s whole", "GM only - The Road"),
    ):
        open_export(player.document, player.window, reader.id)
        if form:
            player.click(form)
        player.click("Save as")
        name = Path(player.front.selectedFiles()[0]).name
        assert name == f"{offered}.bedroll"
        answer(player, tmp_path / name)
        assert (b"SECRET" in (tmp_path / name).read_bytes()) == bool(form)


def test_a_foreign_file_is_explained_and_changes_nothing(player, bring, home):
    before = contents(home)
    bring(picture())
    assert "sent.bedroll is a picture" in player.text()
    assert contents(home) == before


@pytest.mark.parametrize(
    ("gm_notes", "form", "mark", "lacks"),
    [
        ("Cursed", None, "", {"true_name": "", "gm_notes": ""}),
        ("Cursed", "Their player’s copy", "With True Name - ", {"gm_notes": ""}),
        ("Cursed", "The whole copy", "GM only - ", {}),
        ("", "The whole copy", "With True Name - ", {}),
    ],
)
def test_secrets_leave_only_when_asked_for_under_a_name_that_says_so(
    player, menu, other, tmp_path, gm_notes, form, mark, lacks
):
    hero = player.add(rolled(name='Wren/Rook: "Two?"', true_name="Ash", gm_notes=gm_notes))
    menu("Character", "Export")
    if form:
        player.click(form)
    assert player.unnamed() == []
    player.click("Save as")
    assert player.front.selectedFiles()[0].endswith(f"/{mark}Wren-Rook Two.bedroll")
    answer(player, tmp_path / "wren")
    assert player.front is player.window
    take(other, (tmp_path / "wren.bedroll").read_bytes())
    assert other.get(hero.id) == hero.but(**lacks)


def test_the_gm_unticks_a_part_and_sees_who_sent_it(player, other, bring):
    player.add(rolled())
    gm, home = laptops(player.library, other)
    note_sent(player.library, [gm.id], TABLE)
    other.commit(lambda: play_as(other, home.id, "Fen"))
    home.find("Fen", 5_000), home.set("Fen", notes="A quiet week", player="Jo")
    add(other, id="Wick", name="Wick"), home.do(party.join, ["Wick"])
    bring(home.file())
    assert "From Jo. Answered: Fen. Still to answer: Brakka." in player.text()

    player.click("Take it back and choose")
    player.pick("Copies that differ", "Fen")
    player.click("Fen gains 5,000 silver")
    player.pick("Copies that differ", "Wick")
    player.click("Wick joins the party")
    assert player.unnamed() == []
    player.click("Import")
    assert (gm.money(), gm["Fen"].notes) == ([0, 100, 100], "A quiet week")
    open_export(player.document, player.window, gm.id)
    assert "Still to answer: Brakka." in player.text()


def test_a_player_is_told_what_was_refused(player, other, bring):
    player.add(rolled())
    gm, home = laptops(other, player.library)
    home.find("Fen", 5_000)
    gm.takes(home, refuse=["Fen gains 5,000 silver"])
    bring(gm.file())
    assert "These changes of yours were refused:\n•  Fen gains 5,000 silver" in player.text()
