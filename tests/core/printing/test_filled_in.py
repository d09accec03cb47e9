"""What is typed into a fillable sheet is read back."""

import tracemalloc
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import NameObject

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step, edit
from bedroll.core.content.packs import builtin
from bedroll.core.exchange.exporting import ATTACHMENT
from bedroll.core.exchange.pdf.parts import read_pdf
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Bargain, Companion
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.pdf.documents.sheets import blank_sheet, character_sheets
from bedroll.core.pdf.printout import Options

from support.characters import rolled
from support.forms import FILLERS, JOINERS, run, widgets, with_defaults_rewritten, with_pypdf
from support.library import bundle_of, change, take
from support.printing import BARROWS, BRIGAND


def imported(data):
    """The characters in a PDF as they were typed, by name, and the notices of trouble."""
    bundle = bundle_of(data)
    notices = [one for one in bundle.notices if ": Read as " not in one]
    return {copy.record.name: copy.record for copy in bundle.copies.values()}, notices


def brakka(**fields):
    usual = {
        "name": "Brakka",
        "hp": 7,
        "rolled_hp": 12,
        "silver": 120,
        "notes": "Old.",
        "items": (),
    }
    return rolled(BARROWS, **usual | {"abilities": (), "skills": (), "true_name": ""} | fields)


def blank(game_id):
    return blank_sheet(game_id, Options(fillable=True)).data


@pytest.mark.parametrize("fill", FILLERS)
def test_a_sheet_saved_by_any_program_comes_back(printed, tmp_path, fill):
    skills = builtin(game(BARROWS).pack).skills
    hero = brakka(skills=skills[:1])
    typed = {
        "HP now": "1",
        "Silver": "1,250",
        "gear/slot//1": "Longsword",
        "notes/line//1": "Owes Jürgen (€5)",
        f"choice/{skills[0].name}/1": False,
        f"choice/{skills[1].name}/1": True,
    }
    found, notices = imported(fill(printed(hero, fillable=True).data, typed, tmp_path))
    (sword,) = found["Brakka"].items
    assert (sword.name, sword.kind, sword.place) == ("Long sword", "weapon", "main")
    notes = "Old.\n\nOwes Jürgen (€5)"
    assert found["Brakka"] == hero.but(
        hp=1, silver=1250, items=(sword,), notes=notes, skills=skills[1:2]
    )
    assert notices == []


@pytest.mark.parametrize("game_id", GAMES)
def test_an_untouched_sheet_changes_nothing(printed, game_id):
    party = [rolled(game_id, seed, name=f"No. {seed}") for seed in range(4)]
    (part,) = read_pdf(printed(*party, fillable=True, cards=True).data, "in.pdf")
    assert [sheet.answers("") for sheet in part.sheets] == [[]] * 4


def test_names_and_tooltips_are_unique_and_names_outlast_a_change(printed, library):
    hero = brakka(id="a.b/c")
    first = [
        one for _, one in widgets(printed(hero, rolled(BRIGAND), fillable=True, cards=True).data)
    ]
    for key in "/T", "/TU":
        assert len({one[key] for one in first}) == len(first)
    assert not any("." in one["/T"] for one in first)
    library.commit(lambda: Step.of(edit(hero, "Name", name="Other", hp=2)))
    later = widgets(character_sheets(library, [hero.id], Options(fillable=True)).data)
    for end in "HP now", "Max HP", "Silver":
        (one,) = (one for one in first if one["/TU"] == f"Brakka: {end}")
        assert one["/T"].endswith(end)
        assert one["/T"] in {one["/T"] for _, one in later}


def test_typing_merges_with_what_happened_since_and_counts_once(printed, library):
    hero = brakka()
    data = printed(hero, fillable=True).data
    change(library, hero.id, silver=150, items=(Item(name="Crown"),), gm_notes="A spy")
    back = with_pypdf(data, {"HP now": "1", "Silver": "110", "gear/slot//1": "Rope"})
    take(library, back, keep="mine")
    after = library.get(hero.id)
    assert (after.hp, after.silver, after.gm_notes) == (1, 140, "A spy")
    assert sorted(item.name for item in after.items) == ["Crown", "Rope"]
    take(library, back)
    assert library.get(hero.id) == after
    take(library, with_pypdf(back, {"Silver": "100", "gear/slot//2": "Chalk"}), keep="mine")
    later = library.get(hero.id)
    assert (later.silver, len(later.items)) == (130, 3)


def test_a_blank_sheet_that_comes_back_again_is_one_character(library):
    sheet = with_pypdf(blank(BARROWS), {"Name": "Fen", "Silver": "10", "gear/slot//1": "Rope"})
    for data in sheet, sheet, with_pypdf(sheet, {"Silver": "4"}):
        take(library, data, keep="theirs")
    (entry,) = library.listed("character")
    fen = library.get(entry.id)
    assert (fen.silver, len(fen.items)) == (4, 1)


def test_a_heros_boxes_come_back(printed):
    pack = builtin(game(BARROWS).pack)
    hero = brakka(
        abilities=tuple(one for one in pack.abilities if one.casts or one.luck),
        level=5,
        items=(
            Item(id="t", name="Torches", uses=4, quantity=2),
            Item(id="o", name="Oil", quantity=2),
        ),
        companions=(Companion(id="c", name="Dog", hp=4, max_hp=4),),
        bargains=(Bargain(id="b", terms="A year"),),
    )
    boxes = ["casts//1", "casts//3", "wounds/c/1", "settled/b/1", "used/o/1", "used/o/2"]
    boxes += [f"used/t/{number}" for number in range(1, 6)]
    boxes += [f"luck/{one.id}/1" for one in hero.abilities if one.luck]
    data = with_pypdf(printed(hero, fillable=True).data, dict.fromkeys(boxes, True))
    found, notices = imported(data)
    after = found["Brakka"]
    assert (after.casts_used, after.luck_used, after.companions[0].hp) == (2, 1, 3)
    assert [(one.name, one.uses_left) for one in after.items] == [("Torches", 3)]
    assert after.bargains[0].settled
    assert notices == []


def test_a_brigands_boxes_come_back(printed):
    pack = builtin(game(BRIGAND).pack)
    bow = WeaponItem(id="x", name="Bow", weapon=next(one for one in pack.weapons if one.reload))
    hero = rolled(BRIGAND, name="Rook", items=(bow,), spells=pack.spells[:1])
    typed = {
        "weapons/loaded/x/1": False,
        "weapons/broken/x/1": True,
        f"spells/lost/{pack.spells[0].id}/1": True,
    }
    found, _ = imported(with_pypdf(printed(hero, fillable=True, cards=True).data, typed))
    assert found["Rook"].items == (bow.but(unloaded=True, broken=True),)
    assert found["Rook"].lost == pack.spells[:1]


def test_text_on_the_page_or_in_the_wrong_box_goes_into_the_notes(printed):
    hero = brakka()
    data = with_pypdf(printed(hero, fillable=True).data, {"HP now": "nearly dead"})
    writer = PdfWriter(clone_from=BytesIO(data))
    writer.add_annotation(0, FreeText(text="Ask about the ring", rect=(50, 50, 200, 90)))
    writer.write(saved := BytesIO())
    found, notices = imported(saved.getvalue())
    assert found["Brakka"] == hero.but(
        notes="Old.\n\nHP now: nearly dead\nOn the page: Ask about the ring",
    )
    assert len(notices) == 2
    assert notices[0].startswith("Brakka: “HP now: nearly dead” went into the notes.")


@pytest.mark.parametrize("join", JOINERS.values(), ids=JOINERS)
def test_joined_sheets_keep_their_own_values_and_all_import(printed, tmp_path, join):
    one = with_pypdf(printed(brakka(), fillable=True).data, {"HP now": "1"})
    party = printed(brakka(name="Fen"), rolled(BRIGAND, name="Rook"), fillable=True).data
    found, _ = imported(join(tmp_path, one, with_pypdf(party, {"HP now": "2", "Coins": "9"})))
    assert (found["Brakka"].hp, found["Fen"].hp, found["Rook"].coins) == (1, 2, 9)
    plain = printed(brakka(name="Ysolde")).data
    assert set(imported(join(tmp_path, one, plain))[0]) == {"Brakka", "Ysolde"}


@pytest.mark.parametrize("join", JOINERS.values(), ids=JOINERS)
def test_two_people_may_fill_in_the_same_blank_file(tmp_path, join):
    empty = blank(BARROWS)
    sheets = [with_pypdf(empty, {"Name": name, "STR": str(len(name))}) for name in ("Al", "Fen")]
    found, _ = imported(join(tmp_path, *sheets))
    assert {name: one.attributes["str"] for name, one in found.items()} == {"Al": 2, "Fen": 3}
    assert found["Al"].id != found["Fen"].id
    assert found["Al"] == imported(sheets[0])[0]["Al"]


@pytest.mark.parametrize("fill", FILLERS)
def test_a_blank_sheet_becomes_a_character(tmp_path, fill):
    typed = {
        "Name": "Rook", "Strength": "3", "Max HP": "6", "Coins": "12", "choice/Track/1": True,
        "row/Weapon and specials/1": "mace", "row/Weapon and specials/2": "Chair leg",
        "row/Dice/2": "4", "row/Damage/2": "2", "row/Piece/1": "Chain mail", "pack/slot//1": "Rope",
    }  # fmt: skip
    found, notices = imported(fill(blank(BRIGAND), typed, tmp_path))
    rook = found["Rook"]
    assert (rook.hp, rook.max_hp, rook.coins, rook.open_items) == (6, 6, 12, 2)
    mace, leg = (one.weapon for one in rook.weapons)
    assert mace in builtin(game(BRIGAND).pack).weapons
    assert (leg.name, leg.dice, leg.damage) == ("Chair leg", 1, 2)
    assert [one.name for one in (*rook.armor, *rook.skills)] == ["Chain", "Track"]
    assert notices == []


@pytest.mark.parametrize(
    "flatten",
    ["pdftk 0.pdf output out.pdf flatten", "qpdf --flatten-annotations=all 0.pdf out.pdf"],
)
def test_a_flattened_sheet_says_that_its_typing_is_not_read(printed, tmp_path, flatten):
    found, notices = imported(run(tmp_path, flatten, printed(brakka(), fillable=True).data))
    assert found["Brakka"].hp == 7
    assert [notice[:29] for notice in notices] == ["Brakka’s sheet was flattened "]
    with pytest.raises(Refused, match="flattened"):
        imported(run(tmp_path, flatten, blank(BARROWS)))
    assert imported(printed(brakka()).data)[1] == []


@pytest.mark.parametrize("rewrite", [bytes, with_defaults_rewritten])
def test_a_sheet_of_format_1_comes_back(rewrite):
    data = (Path(__file__).parent / "samples" / "fillable-1.pdf").read_bytes()
    hero, rook = imported(data)[0].values()
    assert not any(copy.base for copy in bundle_of(data).copies.values())
    writer, typed = PdfWriter(clone_from=BytesIO(data)), {"HP now": "1", "Coins": "9"}
    typed["Flail broken"] = "/Yes"
    for page, widget in widgets(data):
        if widget["/TU"] in typed:
            values = {widget["/T"]: typed[widget["/TU"]]}
            writer.update_page_form_field_values(writer.pages[page], values)
    writer.write(saved := BytesIO())
    found, notices = imported(rewrite(saved.getvalue()))
    noted = "Flail broken: 1 ticked"
    assert found == {"Brakka": hero.but(hp=1), "Rook": rook.but(hp=1, coins=9, notes=noted)}
    assert [noted in one for one in notices] == [True]


@pytest.mark.parametrize("rewritten", [False, True])
def test_a_sheet_of_format_2_comes_back(rewritten):
    """It was filled in with PDFium."""
    data = (Path(__file__).parent / "samples" / "filled-in-2.pdf").read_bytes()
    found, notices = imported(with_defaults_rewritten(data) if rewritten else data)
    hero, rook = found["Brakka"], found["Rook"]
    assert (hero.hp, hero.silver, hero.notes) == (3, 105, "Old.\n\nOwes Jürgen")
    assert [one.name for one in hero.items] == ["Torches", "Rope"]
    assert (rook.hp, rook.coins, rook.deeds[0].text) == (4, 9, "Burned the tollhouse")
    assert (hero.items[0].uses_left, rook.weapons[0].broken) == (3, True)
    assert notices == []


def test_so_do_its_other_boxes_when_a_reader_has_rewritten_their_defaults():
    data = (Path(__file__).parent / "samples" / "filled-in-2.pdf").read_bytes()
    typed = {"Player": "Jo", "Perk": "Lucky", "Max HP": "14", "Armor": "2", "choice/Lore/1": True}
    filled = with_pypdf(data, typed)
    found, notices = imported(with_defaults_rewritten(filled))
    assert (found, notices) == imported(filled)
    hero = found["Brakka"]
    assert (hero.player, hero.perk, hero.skills[0].name) == ("Jo", "Lucky", "Lore")
    assert game(BARROWS).max_hp(hero) == 14


def test_an_empty_blank_sheet_is_refused():
    with pytest.raises(Refused, match="no Bedroll characters"):
        imported(blank(BRIGAND))


def test_a_sheet_that_lost_its_character_says_so(printed):
    writer = PdfWriter()
    writer.append(BytesIO(printed(brakka(), fillable=True).data), excluded_fields=["/PieceInfo"])
    writer.write(saved := BytesIO())
    with pytest.raises(Refused, match="lost the character"):
        imported(saved.getvalue())


def test_a_page_taken_from_the_gms_copy_carries_no_hidden_secret(printed, tmp_path):
    data = printed(brakka(gm_notes="A spy", true_name="Ash"), secrets=True).data
    assert imported(data)[0]["Brakka"].gm_notes == "A spy"
    writer = PdfWriter()
    writer.append(BytesIO(data), pages=[1])
    writer.write(saved := BytesIO())
    back = imported(saved.getvalue())[0]["Brakka"]
    assert (back.gm_notes, back.true_name) == ("", "")


def test_an_attachment_of_a_gigabyte_is_refused_without_being_held():
    packer, spaces = zlib.compressobj(), b" " * 2**20
    start = packer.compress(spaces) + packer.flush(zlib.Z_FULL_FLUSH)
    bomb = start + (packer.compress(spaces) + packer.flush(zlib.Z_FULL_FLUSH)) * 1023
    writer = PdfWriter()
    writer.add_blank_page(9, 9)
    stream = writer.add_attachment(ATTACHMENT, bomb).pdf_object["/EF"]["/F"]
    stream[NameObject("/Filter")] = NameObject("/FlateDecode")
    writer.write(saved := BytesIO())
    data = saved.getvalue()
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="more than the limit of 250 MB"):
            read_pdf(data, "in.pdf")
        assert tracemalloc.get_traced_memory()[1] < 15_000_000
    finally:
        tracemalloc.stop()
