"""Undo, Reverse this, History and backups, between two copies and under later play."""

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change
from bedroll.core.campaign import party
from bedroll.core.character import NotebookPage
from bedroll.core.commands.reversing import reverse_line
from bedroll.core.games.barrows.actions import gear
from bedroll.core.games.barrows.actions.advancing import level_up
from bedroll.core.games.barrows.state import Companion
from bedroll.core.storage import backups, history
from bedroll.core.table import undo

from support.laptops import laptops
from support.library import add, names, take


@pytest.fixture
def both(library, other):
    return laptops(library, other)


def roll_on_a_phone(gm):
    gm.change(Change(gm["Fen"].but(hp=1), "Took a hit"), actor="Fen")


def take_back_import(gm, how):
    if how == "undo":
        undo.undo(gm.library)
    else:
        line = next(one for one in gm.library.journal() if one.text.startswith("Imported"))
        gm.run(reverse_line, gm.id, line.id)


def test_a_gift_that_went_on_to_a_hireling_is_not_got_back(both):
    gm, _ = both
    gm.set("Fen", items=[gm.thing("Gem", 1)], companions=[Companion(name="Wat")])
    gm.give("Brakka", "Gem", "Fen", 2, actor="Brakka")
    gm.stash("Fen", "Gem", "Wat", actor="Fen")
    with pytest.raises(Refused, match="Fen no longer has Gem"):
        undo.undo(gm.library, "Brakka")
    assert gm.counts("Gem") == {"Brakka": 1, "Fen": 3}


def test_an_award_that_was_spent_is_not_taken_back(both):
    gm, _ = both
    gm.do(party.award, ["Fen"], "milestone")
    gm.change(level_up(gm["Fen"]), actor="Fen")
    with pytest.raises(Refused, match="Fen has taken the advance"):
        undo.undo(gm.library)


@pytest.mark.parametrize("id", ["Brakka", "Fen"])
def test_going_back_to_before_a_gift_leaves_the_gift_and_later_writing(both, id):
    gm, _ = both
    gm.set(id, gm_notes="Owes the reeve", hp=5)
    then = history.moments(gm.library, id)[0]
    gm.give("Brakka", "Crown", "Fen"), gm.pay("Brakka", "Fen", 30), gm.find(id, 1_000)
    gm.set(id, gm_notes="Is a spy", hp=1, notebook=[NotebookPage(name="Clues")])
    gm.library.commit(lambda: history.go_back(gm.library, then))
    assert (gm.counts("Crown"), gm.money(), gm[id].hp) == ({"Fen": 1}, [0, 70, 130], 5)
    assert (gm[id].gm_notes, gm[id].notebook[0].name) == ("Is a spy\nOwes the reeve", "Clues")


@pytest.mark.parametrize("is_sent_on", [False, True])
@pytest.mark.parametrize("how", ["undo", "reverse"])
def test_an_import_that_is_taken_back_was_never_imported(both, how, is_sent_on):
    gm, home = both
    home.find("Fen", 50), home.set("Fen", notes="Rich")
    add(home.library, id="Wick", name="Wick", silver=0), home.do(party.join, ["Wick"])
    sent = home.file()
    take(gm.library, sent)
    roll_on_a_phone(gm)
    if is_sent_on:
        home.takes(gm)
    take_back_import(gm, how)
    assert (gm.money(), gm["Fen"].notes, gm["Fen"].hp) == ([0, 100, 100], "", 1)
    assert (gm.recap(), names(gm.library, binned=True)) == ([], [])

    home.takes(gm)
    assert (home.money(), home["Fen"].notes, home["Fen"].hp) == ([0, 100, 150, 0], "Rich", 1)
    take(gm.library, sent), home.takes(gm), gm.takes(home)
    for laptop in both:
        assert (laptop.money(), laptop["Fen"].notes) == ([0, 100, 150, 0], "Rich")
        assert laptop.recap() == ["Found 50"]


@pytest.mark.parametrize("is_played_on", [False, True])
def test_and_redo_brings_it_back_with_its_refusals(both, is_played_on):
    gm, home = both
    home.find("Fen", 50), home.find("Brakka", 9_000)
    sent = home.file()
    take(gm.library, sent, refuse=["Brakka gains 9,000 silver"])
    roll_on_a_phone(gm)
    undo.undo(gm.library)
    if is_played_on:
        gm.change(Change(gm["Brakka"], "Rolled"), actor="Brakka")
    undo.redo(gm.library)
    assert take(gm.library, sent) is None
    assert b"9,000 silver" in gm.file()
    home.takes(gm)
    for laptop in both:
        assert (laptop.money(), laptop.recap()) == ([0, 100, 150], ["Found 50"])


def test_a_step_that_an_import_overruled_is_not_taken_back_a_second_time(both):
    gm, home = both
    gm.change(gear.sell(gm["Brakka"], "Crown", 50), actor="Brakka")
    home.give("Brakka", "Crown", "Fen")
    gm.takes(home, keep="theirs")
    with pytest.raises(Refused, match="an import has overruled"):
        undo.undo(gm.library, "Brakka")
    assert (gm.counts("Crown"), gm.money()) == ({"Fen": 1}, [0, 100, 100])
    undo.undo(gm.library), undo.undo(gm.library, "Brakka")
    assert (gm.counts("Crown"), gm.money()) == ({"Brakka": 1}, [0, 100, 100])


def test_an_import_under_a_later_one_waits_for_that(both):
    gm, home = both
    home.find("Fen", 5), gm.takes(home)
    line = next(one for one in gm.library.journal() if one.text.startswith("Imported"))
    home.find("Fen", 6), gm.takes(home)
    with pytest.raises(Refused, match=r"take back “Import .*” first"):
        gm.run(reverse_line, gm.id, line.id)


def test_a_restore_under_an_open_window_uses_no_mark_twice(both):
    gm, home = both
    gm.set("Fen", notes="To be erased")
    backup = backups.back_up(gm.library.folder)
    gm.find("Fen", 10), gm.find("Fen", 20)
    home.takes(gm)
    backups.restore(gm.library.folder, backup)
    gm.find("Fen", 400), gm.set("Fen", notes="")
    home.set("Fen", player="Jo")
    after_restore = gm.file()
    gm.takes(home), take(home.library, after_restore)
    for laptop in both:
        assert (laptop["Fen"].silver, laptop["Fen"].notes, laptop["Fen"].player) == (530, "", "Jo")
