"""A sheet or an old file gives only totals, which may include what the other copy wrote down."""

import pytest

from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.importing import import_if_settled
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options

from support.forms import with_pypdf
from support.laptops import laptops
from support.library import bundle_of, conflicts, take


@pytest.fixture
def both(library, other):
    return laptops(library, other)


@pytest.fixture(params=["sheet", "old file"])
def with_silver(request, both):
    """Gives what Fen's player sends, once their purse holds this much."""
    gm, home = both
    printed = character_sheets(gm.library, ["Fen"], Options(fillable=True)).data
    home.has_ledger = False

    def send(silver):
        if request.param == "sheet":
            return with_pypdf(printed, {"Silver": str(silver)})
        home.set("Fen", silver=silver)
        return home.file()

    return send


def take_answering(library, data, answer):
    """`answer` is given each question's facts, or else its label. It gives them all."""
    labels = []
    answers = {}
    while True:
        candidates, _ = import_if_settled(library, bundle_of(data), Choices(conflicts=answers))
        asked = [one for found in candidates for one in found.questions if one.key not in answers]
        if not asked:
            return labels
        labels += [one.facts or one.label for one in asked]
        answers |= {one.key: answer(one.facts or one.label) for one in asked}


@pytest.mark.parametrize(("keep", "silver"), [("mine", 193), ("theirs", 143), ("combined", 193)])
def test_a_find_that_both_may_have_written_down_is_asked_about(both, with_silver, keep, silver):
    gm, home = both
    data = with_silver(143)
    gm.find("Fen", 50)
    assert conflicts(gm.library, data) == {
        "Does the file’s total include what was written down here?\n"
        "Here, Fen gains 50 silver.\nThe file has only a total: Fen gains 43 silver.": {
            "mine": "Fen has 193 silver.",
            "theirs": "Fen has 143 silver.",
        }
    }
    take(gm.library, data, keep=keep), home.takes(gm)
    assert take(gm.library, data) is None
    assert gm["Fen"].silver == home["Fen"].silver == silver


@pytest.mark.parametrize("spent", [10, 50])
def test_the_total_may_include_only_some_of_what_was_done(both, with_silver, spent):
    gm, _ = both
    data = with_silver(143)
    gm.pay("Brakka", "Fen", 50), gm.find("Fen", -spent)

    def answer(label):
        return "combined" if "Here" in label else "theirs" if "50 silver from" in label else "mine"

    assert len(take_answering(gm.library, data, answer)) == 3
    assert gm.money() == [0, 50, 143 - spent]


def test_what_counted_once_is_not_asked_about_again(both, with_silver):
    gm, _ = both
    gm.find("Fen", 50)
    take(gm.library, with_silver(143), keep="theirs")
    labels = take_answering(gm.library, with_silver(140), lambda _: "theirs")
    assert (gm["Fen"].silver, [one for one in labels if "total" in one]) == (140, [])


def test_not_even_among_later_events(both, with_silver):
    gm, _ = both

    def answer(label):
        return "combined" if "Here" in label else "mine" if "loses 10" in label else "theirs"

    gm.find("Fen", 50), gm.find("Fen", -10)
    take_answering(gm.library, with_silver(143), answer)
    gm.find("Fen", 20)
    labels = take_answering(gm.library, with_silver(160), answer)
    assert (gm["Fen"].silver, [one for one in labels if "50" in one]) == (150, [])


def test_a_total_that_only_one_copy_changed_is_no_question(both, with_silver):
    gm, _ = both
    gm.find("Brakka", 50), gm.give("Brakka", "Crown", "Fen")
    take(gm.library, with_silver(143))
    assert gm.money() == [0, 150, 143]


def test_one_that_matches_an_event_is_only_asked_about_as_that(both, with_silver):
    gm, _ = both
    gm.find("Fen", 50), gm.find("Fen", -7)
    (label,) = take_answering(gm.library, with_silver(150), lambda _: "combined")
    assert (label[:18], gm["Fen"].silver) == ("One event, or two?", 193)


def test_the_total_may_have_come_first(both):
    gm, home = both
    printed = character_sheets(gm.library, ["Fen"], Options(fillable=True)).data
    take(gm.library, with_pypdf(printed, {"Silver": "143"}))
    home.find("Fen", 50)
    labels = take_answering(gm.library, home.file(), lambda _: "theirs")
    assert labels[0].startswith("In the file, Fen gains 50 silver.\nThis copy has only a total")
    assert gm["Fen"].silver == 143


@pytest.mark.parametrize(("keep", "gems"), [("mine", 12), ("theirs", 7)])
def test_a_stack_is_a_total_too(both, keep, gems):
    gm, home = both
    home.has_ledger = False
    for laptop, count in ((gm, 8), (home, 7)):
        laptop.set("Brakka", items=[laptop.thing("Crown"), laptop.thing("Gem", count)])
    assert len(conflicts(gm.library, home.file())) == 1
    gm.takes(home, keep=keep)
    assert gm.counts("Gem") == {"Brakka": gems}


def test_two_ledgers_tell_their_events_apart_unasked(both):
    gm, home = both
    gm.find("Fen", 50), home.find("Fen", 43)
    gm.takes(home)
    assert gm["Fen"].silver == 193
