"""Half of a hand-over never arrives unasked, in a sheet or in a file without its campaign."""

import json

import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice
from bedroll.core.campaign import party, treasure
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options
from bedroll.core.storage import backups
from bedroll.core.storage.library import Library

from support.forms import with_pypdf
from support.laptops import Laptop, laptops
from support.library import add, change, conflicts, file_of, take


@pytest.fixture
def both(library, other):
    return laptops(library, other)


@pytest.fixture
def lone(tmp_path):
    """A player who has only their own character."""
    with Library(tmp_path / "lone") as library:
        yield library


def sheets(library, *ids):
    return character_sheets(library, ids, Options(fillable=True)).data


def in_format(number, data):
    raw = json.loads(data) | {"format": number}
    for record in raw["records"]:
        for key in {1: ("ledger", "earlier"), 2: ("ledger",), 3: ()}[number]:
            record.pop(key, None)
    return json.dumps(raw).encode()


def printed_before_a_restore(gm, home, ids):
    """The restore erases Brakka's gift to Fen, which the player's copy still has."""
    backup = backups.back_up(gm.library.folder)
    gm.give("Brakka", "Crown", "Fen"), home.takes(gm)
    printed = sheets(gm.library, *ids)
    backups.restore(gm.library.folder, backup)
    return printed


@pytest.mark.parametrize(("id", "verb"), [("Fen", "gains"), ("Brakka", "loses")])
@pytest.mark.parametrize("silver", [100, 150])
def test_a_sheet_with_half_of_an_erased_gift_can_wait_for_the_rest(both, id, verb, silver):
    gm, home = both
    sheet = with_pypdf(printed_before_a_restore(gm, home, [id]), {"Silver": str(silver)})
    (label,) = conflicts(gm.library, sheet)
    assert f"{id} {verb} Crown." in label
    assert take(gm.library, sheet, keep="mine") is None
    assert gm.counts("Crown") == {"Brakka": 1}
    take(gm.library, sheet, home.file())
    assert (gm.counts("Crown"), gm[id].silver) == ({"Fen": 1}, silver)


def test_or_it_can_be_taken_at_once(both):
    gm, home = both
    sheet = with_pypdf(printed_before_a_restore(gm, home, ["Fen"]), {"Silver": "150"})
    take(gm.library, sheet, keep="theirs")
    assert (gm.counts("Crown")["Fen"], gm["Fen"].silver) == (1, 150)
    gm.takes(home)
    assert (gm.counts("Crown"), gm["Fen"].silver) == ({"Fen": 1}, 150)


def test_sheets_with_both_halves_of_it_ask_nothing(both):
    gm, home = both
    take(gm.library, printed_before_a_restore(gm, home, ["Brakka", "Fen"]))
    assert gm.counts("Crown") == {"Fen": 1}


def test_a_players_copy_asks_about_such_a_sheet_too(both):
    gm, home = both
    gm.pay("Brakka", "Fen", 40)
    (label,) = conflicts(home.library, sheet := sheets(gm.library, "Fen"))
    assert "Fen gains 40 silver." in label
    take(home.library, sheet, keep="mine")
    assert home.money() == [0, 100, 100]


@pytest.mark.parametrize("source", ["sheet", "file", "lone player"])
def test_so_does_a_gm_whose_restore_erased_the_taker(both, lone, source):
    gm, home = both
    backup = backups.back_up(gm.library.folder)
    add(gm.library, id="Wick", name="Wick"), gm.do(party.join, ["Wick"])
    gm.give("Brakka", "Crown", "Wick"), home.takes(gm), take(lone, gm.file("Wick"))
    sent = {"sheet": sheets(gm.library, "Wick"), "file": gm.file("Wick")}
    data = sent.get(source) or file_of(lone, "Wick", secrets=False)
    backups.restore(gm.library.folder, backup)
    (label,) = conflicts(gm.library, data)
    assert "Wick" in label
    assert take(gm.library, data, keep="mine") is None
    take(gm.library, data, home.file())
    assert gm.counts("Crown") == {"Wick": 1}


def test_or_the_campaign(library):
    for name in ("Brakka", "Fen"):
        add(library, id=name, name=name, silver=100)
    backup = backups.back_up(library.folder)
    library.commit(lambda: party.found(library, library.get("Fen").game, "Road", ["Brakka", "Fen"]))
    Laptop(library).pay("Brakka", "Fen", 40)
    sent = sheets(library, "Fen"), file_of(library, "Fen")
    backups.restore(library.folder, backup)
    assert [len(conflicts(library, data)) for data in sent] == [1, 1]


@pytest.mark.parametrize("format", [1, 2, 3])
@pytest.mark.parametrize("is_lone", [True, False])
def test_one_characters_file_with_half_of_an_erased_gift_can_wait(both, lone, is_lone, format):
    gm, home = both
    backup = backups.back_up(gm.library.folder)
    gm.give("Brakka", "Crown", "Fen"), home.takes(gm), take(lone, gm.file("Fen"))
    sender = lone if is_lone else home.library
    change(sender, "Fen", notes="Crowned")
    data = in_format(format, file_of(sender, "Fen", secrets=False))
    backups.restore(gm.library.folder, backup)
    (label,) = conflicts(gm.library, data)
    assert "Fen gains Crown." in label
    assert take(gm.library, data, keep="mine") is None
    gm.takes(home), take(gm.library, data)
    assert (gm.counts("Crown"), gm["Fen"].notes) == ({"Fen": 1}, "Crowned")


@pytest.mark.parametrize("format", [2, 3])
def test_what_a_lone_player_found_is_no_question(both, lone, format):
    gm, _ = both
    gm.give("Brakka", "Crown", "Fen"), take(lone, gm.file("Fen"))
    change(lone, "Fen", silver=130)
    take(gm.library, in_format(format, file_of(lone, "Fen", secrets=False)))
    assert gm.money() == [0, 100, 130]


def test_nor_is_erased_play_in_which_the_ledger_shows_no_hand_over(both):
    gm, home = both
    backup = backups.back_up(gm.library.folder)
    gm.do(treasure.split, RolledDice(), ["Brakka", "Fen"], Amount(number=60), True)
    gm.stash("Brakka", "Crown", "The oak"), home.takes(gm)
    backups.restore(gm.library.folder, backup)
    take(gm.library, home.file("Brakka"))
    assert gm.money() == [0, 130, 100]


def test_files_that_have_every_half_between_them_ask_nothing(both):
    gm, home = both
    home.give("Brakka", "Crown", "Fen")
    assert conflicts(gm.library, home.file("Fen"))
    assert not conflicts(gm.library, home.file("Brakka", "Fen"))
    take(gm.library, home.file("Fen"), home.file("Brakka"))
    assert gm.counts("Crown") == {"Fen": 1}


def test_but_all_of_them_wait_for_a_third_share(both):
    gm, home = both
    gm.find(gm.id, 60), home.takes(gm)
    home.do(treasure.split, RolledDice(), ["Brakka", "Fen"], Amount(number=60), False)
    files = home.file("Fen"), home.file("Brakka")
    assert len(conflicts(gm.library, *files)) == 1
    assert take(gm.library, *files, keep="mine") is None


def test_a_gift_that_both_wrote_down_stays_one_in_a_file_that_undid_and_redid_it(both):
    gm, home = both
    for laptop in both:
        laptop.pay("Brakka", "Fen", 40)
    gm.takes(home, keep="mine")
    home.library.undo(), home.library.redo()
    take(gm.library, home.file("Fen"))
    assert gm.money() == [0, 60, 140]


def test_half_of_a_cut_in_a_known_hand_over_is_asked_about(both):
    gm, home = both
    gm.find(gm.id, 40), home.takes(gm)
    home.pay(home.id, "Fen", 30)
    gm.do(treasure.spend, RolledDice(), Amount(number=25))
    gm.takes(home, keep="mine")
    (label,) = conflicts(home.library, gm.file("Fen"))
    assert "Fen loses 15 silver" in label


def test_so_is_half_of_its_undoing(both):
    gm, home = both
    home.give("Brakka", "Crown", "Fen"), gm.takes(home), home.library.undo()
    (label,) = conflicts(gm.library, home.file("Fen"))
    assert "Fen loses Crown" in label
    take(gm.library, home.file("Fen"), keep="theirs")
    assert gm.counts("Crown") == {"Brakka": 1}


def test_and_halves_of_two_that_come_to_nothing(both):
    gm, home = both
    home.pay("Brakka", "Fen", 40), home.pay("Fen", home.id, 40)
    (label,) = conflicts(gm.library, home.file("Fen"))
    assert "Fen gains 40 silver and Fen loses 40 silver" in label


def test_the_second_half_follows_the_first_unasked(both):
    gm, home = both
    home.pay("Brakka", "Fen", 40)
    take(gm.library, home.file("Fen"), keep="theirs"), take(gm.library, home.file("Brakka"))
    assert gm.money() == [0, 60, 140]
