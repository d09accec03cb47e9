"""A fillable sheet shows the right things in each PDF reader, before and after typing."""

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.pdf.documents.sheets import blank_sheet
from bedroll.core.pdf.printout import Options

from support.characters import rolled
from support.forms import FILLERS, run, widgets, with_defaults_rewritten, with_pypdf
from support.library import bundle_of
from support.printing import BARROWS, BRIGAND

VIEWERS = ("pdftotext -raw 0.pdf out.pdf", "mutool draw -F text -o out.pdf 0.pdf")


def rook():
    return rolled(BRIGAND, name="Rook", hp=777, max_hp=888, coins=4321)


@pytest.mark.parametrize("fill", FILLERS)
def test_what_is_typed_shows_once_in_place_of_what_was_printed(printed, tmp_path, fill):
    before = printed(rook(), fillable=True, reference=False).data
    after = fill(before, {"HP now": "555", "deeds/line//1": "Zanzibar"}, tmp_path)
    for viewer in VIEWERS:
        for data, counts in (before, [1, 0, 0, 1]), (after, [0, 1, 1, 1]):
            shown = run(tmp_path, viewer, data).decode()
            assert [shown.count(one) for one in ("777", "555", "Zanzibar", "4,321")] == counts


@pytest.mark.parametrize("game_id", GAMES)
def test_each_text_field_has_an_appearance_of_its_own_as_the_standard_asks(printed, game_id):
    data = printed(rolled(game_id), fillable=True).data
    assert len(data) < 150_000
    fields = [one for _, one in widgets(data) if one["/FT"] == "/Tx"]
    looks = [one["/AP"]["/N"] for one in fields]
    assert len({look.indirect_reference.idnum for look in looks}) == len(fields)
    for field, look in zip(fields, looks, strict=True):
        left, bottom, right, top = field["/Rect"]
        assert look["/BBox"] == pytest.approx([0, 0, right - left, top - bottom], abs=0.01)
        operators = look.get_data().split()
        assert (operators[:2], operators[-1]) == ([b"/Tx", b"BMC"], b"EMC")


def read_back(data):
    (copy,) = bundle_of(with_defaults_rewritten(data)).copies.values()
    return copy.record


def test_typing_is_read_though_a_reader_rewrote_the_default_values(printed):
    hero = rook()
    typed = {"HP now": "5", "Max HP": "9", "deeds/line//1": "Owes Al"}
    typed[f"broken/{hero.weapons[0].id}/1"] = True
    back = read_back(with_pypdf(printed(hero, fillable=True).data, typed))
    assert (back.hp, back.max_hp, back.deeds[0].text, back.coins) == (5, 9, "Owes Al", 4321)
    assert back.weapons[0].broken


def test_a_blank_sheet_is_read_though_a_reader_rewrote_the_default_values():
    blank = blank_sheet(BARROWS, Options(fillable=True)).data
    assert read_back(with_pypdf(blank, {"Name": "Fen"})).name == "Fen"
