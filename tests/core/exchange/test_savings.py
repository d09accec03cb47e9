"""Filled-in sheets that come late, twice, or from two people."""

import pytest

from bedroll.core.pdf.documents.sheets import blank_sheet, character_sheets
from bedroll.core.pdf.printout import Options

from support.forms import with_pypdf
from support.laptops import laptops
from support.library import BNB, conflicts, take


@pytest.fixture
def gm(library, other):
    return laptops(library, other)[0]


@pytest.fixture
def savings(gm):
    printed = character_sheets(gm.library, ["Fen"], Options(fillable=True)).data
    first = with_pypdf(printed, {"Silver": "150"})
    return first, with_pypdf(first, {"Silver": "400", "gear/slot//1": "Lute"})


def test_savings_in_order_ask_nothing(gm, savings):
    gm.find("Brakka", 7)
    for saving in (*savings, *savings):
        take(gm.library, saving)
    assert (gm["Fen"].silver, gm.counts("Lute")) == (400, {"Fen": 1})


@pytest.mark.parametrize(("keep", "silver", "lutes"), [("mine", 400, 1), ("theirs", 150, 0)])
def test_one_that_may_be_earlier_is_asked_about_once(gm, savings, keep, silver, lutes):
    first, second = savings
    take(gm.library, second)
    ((label, answers),) = conflicts(gm.library, first).items()
    assert (label[-19:], "400 → 150" in answers["theirs"]) == ("Which is the later?", True)
    take(gm.library, first, keep=keep)
    assert take(gm.library, first, second) is None
    assert (gm["Fen"].silver, gm.counts("Lute").total()) == (silver, lutes)


def test_two_savings_that_went_to_two_libraries_are_not_added_up(library, other):
    gm, home = laptops(library, other)
    printed = character_sheets(library, ["Fen"], Options(fillable=True)).data
    take(library, first := with_pypdf(printed, {"Silver": "150"}))
    take(other, with_pypdf(first, {"Silver": "400", "gear/slot//1": "Lute"}))
    gm.takes(home)
    assert (gm["Fen"].silver, gm.counts("Lute")) == (400, {"Fen": 1})


def test_two_people_who_chose_one_name_get_two_characters(library):
    blank = blank_sheet(BNB, Options(fillable=True)).data
    jo, sam = (with_pypdf(blank, {"Name": "Wren", "Player": who}) for who in ("Jo", "Sam"))
    take(library, jo)
    (answers,) = conflicts(library, sam).values()
    assert answers["combined"] == "This one is a new character."
    take(library, sam, keep="combined")
    assert take(library, jo, sam) is None
    take(library, with_pypdf(sam, {"Silver": "9"}))
    wrens = [library.get(entry.id) for entry in library.listed(None)]
    assert sorted((one.player, one.silver) for one in wrens) == [("Jo", 0), ("Sam", 9)]
