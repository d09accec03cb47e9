"""A notebook reaches only its player and the GM, and no file that lacks it changes it."""

import json
from random import Random

import pytest

from bedroll.core.audience import GM, TABLE, player
from bedroll.core.character import NotebookPage
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.exchange.export_choices import export_name
from bedroll.core.exchange.exporting import export
from bedroll.core.exchange.players_copy import play_as, viewer
from bedroll.core.notes import notebook
from bedroll.core.storage.library import Library

from support.campaign import BARROWS, character, seated
from support.library import change, conflicts, take


class Desk:
    """One person's library, and Wren's notebook in it."""

    def __init__(self, library, campaign, wren):
        self.library, self.campaign, self.wren = library, campaign, wren

    @property
    def pages(self):
        return {page.name: page.notes for page in self.library.get(self.wren).notebook}

    def _page(self, name):
        return next(one.id for one in self.library.get(self.wren).notebook if one.name == name)

    def write(self, name, text):
        if name in self.pages:
            run(self.library, Command.of(notebook.write_page, self.wren, self._page(name), text))
        else:
            run(self.library, Command.of(notebook.add_page, self.wren, name, text))

    def tear_out(self, name):
        run(self.library, Command.of(notebook.remove_page, self.wren, self._page(name)))

    def for_all(self):
        return export(self.library, [self.campaign], TABLE)

    def with_notebook(self):
        return export(self.library, [self.campaign], player(self.wren))

    def take(self, *files):
        return take(self.library, *files)


@pytest.fixture
def desks(library, other):
    table = seated(library, BARROWS, [character(BARROWS, name) for name in ("Wren", "Fen")])
    gm, wren = (Desk(one, table.id, table.id_of("Wren")) for one in (library, other))
    wren.take(gm.for_all())
    wren.write("Clues", "A bell\nA key")
    gm.take(wren.with_notebook())
    return gm, wren


def test_it_is_in_the_files_for_its_player_and_the_gm_alone(desks, library):
    gm, _ = desks
    fen = library.named("character", "Fen")[0].id
    for audience, holds in (
        (GM, True),
        (player(gm.wren), True),
        (player(fen), False),
        (TABLE, False),
    ):
        assert (b"A bell" in export(library, [gm.campaign], audience)) == holds
    entry = library.entry(gm.campaign)
    assert export_name(library, entry, player(gm.wren), False) == "For Wren only - The Long Road"
    assert export_name(library, library.entry(gm.wren), GM, False) == "With notebook - Wren"


@pytest.mark.parametrize("has_the_campaign", [False, True])
def test_a_file_for_one_player_says_whose_character_is_theirs(desks, tmp_path, has_the_campaign):
    gm, wren = desks
    with Library(tmp_path / "new") as library:
        if has_the_campaign:
            take(library, gm.for_all())
        take(library, gm.with_notebook())
        assert viewer(library, library.get(gm.campaign)) == player(gm.wren)
        fen = library.named("character", "Fen")[0].id
        library.commit(lambda: play_as(library, gm.campaign, fen))
        take(library, gm.with_notebook())
        assert viewer(library, library.get(gm.campaign)) == player(fen)
    with Library(tmp_path / "another") as library:
        take(library, wren.with_notebook())
        assert viewer(library, library.get(gm.campaign)) == TABLE


def test_the_players_copy_leaves_it_as_it_is(desks):
    gm, wren = desks
    change(gm.library, gm.wren, silver=77)
    wren.take(gm.for_all())
    assert (wren.library.get(wren.wren).silver, wren.pages) == (77, {"Clues": "A bell\nA key"})


def test_what_was_written_on_a_phone_outlives_the_answer_to_a_file_without_it(desks):
    gm, wren = desks
    gm.write("Clues", "A bell\nA key\nA map")
    gm.write("Debts", "Odo, 5")
    wren.take(gm.for_all())
    wren.write("Clues", "A cracked bell\nA key")
    gm.take(wren.with_notebook())
    assert gm.pages == {"Clues": "A cracked bell\nA key\nA map", "Debts": "Odo, 5"}
    wren.take(gm.with_notebook())
    assert wren.pages == gm.pages


def test_it_still_arrives_after_the_players_copy_of_the_same_moment(desks):
    gm, wren = desks
    gm.write("Debts", "Odo, 5")
    own = gm.with_notebook()
    wren.take(gm.for_all())
    wren.take(own)
    assert wren.pages == gm.pages
    wren.tear_out("Debts")
    assert wren.take(own) is None
    gm.take(wren.with_notebook())
    assert list(gm.pages) == ["Clues"]


def test_a_player_on_a_new_computer_adds_pages_and_removes_none(desks, tmp_path):
    gm, _ = desks
    with Library(tmp_path / "new") as library:
        anew = Desk(library, gm.campaign, gm.wren)
        anew.take(gm.for_all())
        gm.take(anew.with_notebook())
        anew.write("Debts", "Odo, 5")
        gm.take(anew.with_notebook())
    assert gm.pages == {"Clues": "A bell\nA key", "Debts": "Odo, 5"}


def test_an_undone_import_of_it_can_be_made_again(desks):
    gm, wren = desks
    wren.write("Debts", "Odo, 5")
    data = wren.with_notebook()
    gm.take(data)
    gm.library.undo()
    wren.take(gm.with_notebook())
    gm.take(data)
    assert gm.pages == wren.pages == {"Clues": "A bell\nA key", "Debts": "Odo, 5"}


def test_one_paragraph_changed_on_both_sides_is_asked_about(desks):
    gm, wren = desks
    gm.write("Clues", "A gong\nA key")
    wren.write("Clues", "A horn\nA key")
    (sides,) = conflicts(gm.library, wren.with_notebook()).values()
    assert "A gong" in sides["mine"]
    assert "A horn" in sides["theirs"]


def test_a_page_edited_by_hand_in_a_file_comes_in(desks):
    gm, _ = desks
    edited = json.dumps(json.loads(gm.with_notebook())).replace("A bell", "A gong").encode()
    gm.take(edited)
    assert gm.pages == {"Clues": "A gong\nA key"}


@pytest.mark.parametrize("seed", range(5))
def test_files_late_twice_or_without_it_lose_no_page(desks, seed):
    chance, kept = Random(seed), {"Clues"}
    post = {desk: [] for desk in desks}
    for number in range(40):
        desk, partner = chance.sample(desks, 2)
        move = chance.choice(["write", "tear", "send", "send", "take", "take"])
        if move == "write":
            desk.write(f"Page {number}", "Text")
            kept.add(f"Page {number}")
        elif move == "tear" and desk.pages:
            desk.tear_out(name := chance.choice(sorted(desk.pages)))
            kept.discard(name)
        elif move == "send":
            post[partner].append(chance.choice([desk.for_all, desk.with_notebook])())
        elif post[desk]:
            desk.take(chance.choice(post[desk]))
    for desk, partner in (desks, desks[::-1], desks):
        partner.take(desk.with_notebook())
    assert desks[0].pages == desks[1].pages
    assert set(desks[0].pages) == kept


def test_a_notebook_of_any_length_that_is_exported_is_read(desks):
    gm, wren = desks
    pages = tuple(
        NotebookPage(name=f"Book {number}", notes="word, " * 33_000) for number in range(12)
    )
    change(wren.library, wren.wren, notebook=pages)
    gm.take(wren.with_notebook())
    assert gm.pages == wren.pages
