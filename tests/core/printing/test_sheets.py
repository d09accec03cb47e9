"""What the sheets say, and the kinds of file that they come in."""

import json
import shutil
import subprocess
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest
from pdfminer.pdftypes import resolve1
from pypdf import PdfReader
from pypdfium2 import raw

from bedroll.__main__ import main
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.progress import Stopped
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign.party import found as found_party
from bedroll.core.character import NotebookPage
from bedroll.core.content.packs import builtin
from bedroll.core.games.barrows.content import Spell, named
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules.kit import item_from
from bedroll.core.games.barrows.state import Modifiers
from bedroll.core.games.brigand.items import ArmorItem, WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.state import Attributes
from bedroll.core.pdf.documents.blocks import strips
from bedroll.core.pdf.documents.campaign import party_sheet
from bedroll.core.pdf.documents.sheets import blank_sheet, character_sheets
from bedroll.core.pdf.engine.file import PdfFile
from bedroll.core.pdf.printout import Options, default_paper
from bedroll.core.sheet import Stat, Stats
from bedroll.core.storage.library import Library

from support.characters import rolled
from support.forms import widgets
from support.printing import BARROWS, BRIGAND, SCRIPTS, read, stored, words


def warrior():
    pack = builtin(BarrowsPack)
    sword = item_from(pack.gear_called("Long sword"), "Long sword").but(place="main")
    return rolled(
        BARROWS,
        name="Brakka",
        attributes=Modifiers(strength=2, constitution=1),
        abilities=tuple(named(pack.abilities, one) for one in ("Slay", "Hardy", "Lucky", "Cast")),
        spells=(),
        items=(sword, item_from(pack.gear_called("Full armor")).but(place="worn")),
        hp=7,
        rolled_hp=10,
        silver=1250,
        casts_used=1,
    ).but(level=5)


def duellist():
    pack = builtin(BrigandPack)
    weapons = (named(pack.weapons, name) for name in ("Sabre", "Knife"))
    armor = (named(pack.armor, name) for name in ("Plate", "Leather"))
    return rolled(
        BRIGAND,
        name="Marta",
        attributes=Attributes(str=2, dex=3, con=3, spirit=2),
        items=(
            *(WeaponItem(name=one.name, weapon=one) for one in weapons),
            *(ArmorItem(name=one.name, armor=one) for one in armor),
        ),
        spells=(named(pack.spells, "Firebolt"),),
    )


def fields(data):
    """Each form field's label and value."""
    with pdfplumber.open(BytesIO(data)) as pdf:
        form = resolve1(pdf.doc.catalog.get("AcroForm", {"Fields": []}))
        found = [resolve1(field) for field in form["Fields"]]
    assert len({field["T"] for field in found}) == len(found)
    labels = (f["TU"].decode().rpartition(": ")[2].partition(", ")[0] for f in found)
    values = (getattr(f["V"], "name", None) or f["V"].decode() for f in found)
    return list(zip(labels, values, strict=True))


def attached(data):
    with pypdfium2.PdfDocument(data) as document:
        return bytes(document.get_attachment(0).get_data()).decode()


def test_a_hero_s_numbers_are_finished(printed):
    front, back = read(printed(warrior()).data)
    for expected in (
        "Long sword str +2 · damage 2d6+3",
        "roll 4d6, +6",
        "at 0 HP roll 2d6+1",
        "Safe casts 5",
        "deals you 1d6+5",
        "Full armor 2",
        "8 of 13 slots",
        "1,250",
        "used today",
    ):
        assert expected in front.text
    assert "With both, roll 6d6, keep 5, +6" in back.text
    for gear in builtin(BarrowsPack).gear:
        assert gear.name.lower() in back.text.lower()


def test_a_brigand_has_every_attack_and_special(printed):
    marta = duellist()
    front, back = read(printed(marta).data)
    for expected in (
        "Succeeds on 1–10",
        "Sabre 5 dice · damage 3 · double 6",
        "more dice 6 dice · damage 3",
        "more damage 5 dice · damage 5",
        "Hands 5 dice · damage 5",
        "10 off each hit",
        "Everyone within 15 ft takes the damage. (Needs spirit 3.)",
    ):
        assert expected in front.text
    assert front.text.index("Leather") < front.text.index("Plate")
    for item in (*marta.weapons, marta.hands):
        assert all(special.text in front.text for special in item.weapon.specials)
    pack = builtin(BrigandPack)
    assert "Mace 6 dice · damage 5" in back.text
    assert all(one.name in back.text for one in (*pack.weapons, *pack.spells))
    assert all(combo.text in back.text for spell in pack.spells for combo in spell.combos)


def test_an_unidentified_scroll_keeps_its_spell_off_the_page(printed):
    hero = rolled(BARROWS, items=(Item(name="Scroll", kind="scroll", spell="Doom"),))
    text = words(read(printed(hero, cards=True).data))
    assert "unidentified" in text
    assert "Doom" not in text


def test_a_fillable_sheet_holds_what_changes_in_fields(printed):
    found = fields(printed(warrior(), fillable=True).data)
    for expected in ("HP now", "7"), ("Max HP", "16"), ("Silver", "1,250"), ("Slot 13", ""):
        assert expected in found
    assert ("Notes", "") in found
    assert [value for label, value in found if label == "Safe casts"] == ["Yes", *["Off"] * 4]
    assert fields(printed(warrior()).data) == []


@pytest.mark.parametrize(
    ("game_id", "labels"),
    [
        (BARROWS, {"Class", "Level", "STR", "CON", "Armor", "Weapon", "Athletics", "Slot 1"}),
        (BRIGAND, {"Side of the road", "Strength", "Spirit", "Armor", "Dice", "Target", "Coins"}),
    ],
)
def test_everything_on_a_blank_sheet_can_be_filled_in(game_id, labels):
    found = fields(blank_sheet(game_id, Options(fillable=True)).data)
    assert {label for label, _ in found} >= labels | {"Name", "Player", "HP now", "Notes"}
    assert {value for _, value in found} <= {"", "Off"}


def test_several_characters_cards_share_pages(printed):
    party = (duellist().but(name=name, spells=(), skills=()) for name in ("Marta", "Kuno"))
    *_, cards = pages = read(printed(*party, reference=False, cards=True, two_sided=False).data)
    assert len(pages) == 3
    assert cards.text.count("Weapon Sabre") == 2
    assert {"Marta", "Kuno"} <= set(cards.text.split())


@pytest.mark.parametrize("game_id", GAMES)
def test_a_number_for_the_pencil_is_printed_small(game_id):
    stats = Stats((Stat("HP now", "777", live=True, for_pencil=True), Stat("Max HP", "9")))
    file = PdfFile("")
    file.add(*strips(stats, 200, game(game_id).printing().design))
    with pdfplumber.open(BytesIO(file.finish().data)) as pdf:
        (hp,) = (word for word in pdf.pages[0].extract_words() if word["text"] == "777")
    assert hp["height"] == pytest.approx(9)


def test_cards_have_a_leaf_to_themselves(printed):
    pages = read(printed(duellist(), reference=False, cards=True).data)
    assert [bool(page.text) for page in pages] == [True, False, True]
    for expected in ("Weapon Sabre", "Weapon Knife", "Spell Firebolt", "Set afire", "Marta"):
        assert expected in pages[2].text


@pytest.mark.parametrize(("two_sided", "starts"), [(True, [0, 2, 4]), (False, [0, 1, 2])])
def test_each_character_has_a_bookmark_and_a_fresh_leaf(printed, two_sided, starts):
    party = (warrior(), rolled(BRIGAND, name="熊 (太郎"), duellist())
    data = printed(*party, reference=False, two_sided=two_sided).data
    with pypdfium2.PdfDocument(data) as document:
        marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    assert marks == list(zip((one.name for one in party), starts, strict=True))


def test_secrets_and_the_journal_are_printed_and_attached_only_when_asked(library):
    hero = warrior().but(true_name="Ixchel", gm_notes="Cursed")
    ids = stored(library, hero)
    library.commit(lambda: Step.of(Change(hero.but(hp=1), "Bitten")))
    library.commit(lambda: Step.of(Change(hero.but(hp=2), "Watched", secret=True)))

    def shown(**options):
        data = character_sheets(library, ids, Options(**options)).data
        private = ("Ixchel", "Cursed", "Bitten", "Watched")
        on_paper = [word for word in private if word in words(read(data))]
        assert on_paper == [word for word in private if word in attached(data)]
        return on_paper

    assert shown() == []
    assert shown(secrets=True) == ["Ixchel", "Cursed"]
    assert shown(journal=True) == ["Bitten"]
    assert len(shown(secrets=True, journal=True)) == 4


def test_a_sheet_brings_its_characters_back_and_erases_no_secret(
    library, printed, tmp_path, monkeypatch
):
    hero, marta = warrior().but(true_name="Ixchel"), duellist()
    path = tmp_path / "party.pdf"
    path.write_bytes(printed(hero, marta).data)
    assert len(json.loads(attached(path.read_bytes()))["records"]) == 2
    assert not main(["import", str(path)])
    assert library.get(hero.id).true_name == "Ixchel"

    monkeypatch.setenv("BEDROLL_HOME", str(tmp_path / "other"))
    assert not main(["import", str(path)])
    with Library() as other:
        assert (other.get(hero.id), other.get(marta.id)) == (hero.but(true_name=""), marta)


def test_progress_is_told_and_can_cancel(library):
    ids = stored(library, warrior(), duellist())
    told = []
    character_sheets(library, ids, Options(), lambda *counts: told.append(counts))
    assert list(dict.fromkeys(told)) == [(0, 2), (1, 2), (2, 2)]

    def cancel(done, total):
        raise Stopped

    with pytest.raises(Stopped):
        character_sheets(library, ids, Options(), cancel)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_sheet_is_small_and_embeds_its_fonts(printed, game_id):
    data = printed(rolled(game_id)).data
    assert len(data) < 100_000
    assert data.count(b"/FontFile2") == data.count(b"/BaseFont") > 0
    assert PdfReader(BytesIO(data)).metadata.producer.startswith("ReportLab")


@pytest.mark.parametrize("game_id", GAMES)
def test_what_pages_repeat_is_stored_once(printed, game_id):
    copies = (rolled(game_id, name=f"No. {number}") for number in range(3))
    pages = PdfReader(BytesIO(printed(*copies).data)).pages
    first, last = (len(pages[back].get_contents().get_data()) for back in (1, 5))
    assert 0 < last < first / 10


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not installed")
def test_qpdf_finds_no_fault(printed, tmp_path):
    party = warrior().but(notes="\n".join(SCRIPTS.values())), duellist()
    printouts = printed(*party, cards=True, fillable=True), blank_sheet(BRIGAND, Options())
    for printout in printouts:
        (tmp_path / "out.pdf").write_bytes(printout.data)
        assert subprocess.run(["qpdf", "--check", tmp_path / "out.pdf"]).returncode == 0


def test_the_paper_follows_the_locale(monkeypatch):
    monkeypatch.delenv("LC_PAPER", raising=False)
    for name in ("en_US.UTF-8", "fr_CA", "es-MX", "English_United States.1252"):
        assert default_paper(name) == "letter"
    for name in ("en_GB.UTF-8", "de_DE@euro", "C", "ca", ""):
        assert default_paper(name) == "a4"


def test_a_locale_s_own_setting_for_paper_comes_first(monkeypatch):
    monkeypatch.setenv("LC_PAPER", "de_DE.UTF-8")
    assert default_paper("en_US") == "a4"


def test_no_weapon_or_spell_of_the_book_needs_two_cards(printed):
    pack = builtin(BrigandPack)
    weapons = tuple(WeaponItem(name=one.name, weapon=one) for one in pack.weapons)
    hero = rolled(BRIGAND, spells=pack.spells, items=weapons)
    text = words(read(printed(hero, cards=True).data))
    assert "Spell, continued" not in text
    assert "Weapon, continued" not in text


def test_the_blank_brigand_sheet_has_the_healing_rule():
    assert "Healing:" in read(blank_sheet(BRIGAND, Options()).data)[0].text


def test_what_is_typed_into_a_field_shrinks_to_fit_and_is_saved():
    typed, saved = "Jürgen " + "the very " * 14 + "Long", BytesIO()
    data = blank_sheet(BARROWS, Options(fillable=True)).data
    with pdfplumber.open(BytesIO(data)) as pdf:
        left, bottom, right, top = pdf.pages[0].annots[0]["data"]["Rect"]
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        form, page = document.formenv, document[0]
        for press in raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp:
            press(form, page, 0, left + 5, bottom + 5)
        for letter in typed:
            raw.FORM_OnChar(form, page, ord(letter), 0)
        raw.FORM_ForceToKillFocus(form)
        page.flatten()
        document.save(saved)
    with pdfplumber.open(saved) as pdf:
        sheet = pdf.pages[0]
        field = sheet.within_bbox((left, sheet.height - top, right, sheet.height - bottom))
        assert field.extract_text(x_tolerance=1) == typed


def test_starter_spells_and_what_a_mule_carries_are_marked_as_ours(printed):
    pack = builtin(BarrowsPack)
    mule = item_from(pack.gear_called("Mule"))
    tent = Item(name="Tent", place="stored", stash=mule.id)
    spells = (named(pack.spells, "Hailfist"), Spell(id="own", name="Sneeze"))
    hero = warrior().but(spells=spells, items=(mule, tent))
    text = words(read(printed(hero, cards=True).data))
    assert "From Bedroll’s starter list: Hailfist." in text
    assert "bedroll’s spell hailfist" in text.lower()
    assert "1 of 20 slots, by Bedroll’s guess" in text
    edited = hero.but(id="edited", spells=spells[1:], items=(mule.but(holds=25), tent))
    front = read(printed(edited).data)[0].text
    assert "starter list" not in front
    assert "(1 of 25 slots)" in front


def test_only_a_light_weapon_has_its_damage_when_thrown(printed):
    hero = warrior()
    assert "thrown" not in read(printed(hero).data)[0].text
    dagger = item_from(builtin(BarrowsPack).gear_called("Dagger"), "Dagger")
    assert "thrown" in read(printed(warrior().but(items=(dagger,))).data)[0].text


def test_the_party_sheet_has_abilities_and_spells(library):
    hero = warrior().but(spells=(Spell(id="own", name="Sneeze"),))
    founding = found_party(library, BARROWS, "The Road", stored(library, hero))
    library.commit(lambda: founding)
    text = words(read(party_sheet(library, founding.changes[0].state.id, Options()).data))
    assert "Slay, Hardy, Lucky, Cast" in text
    assert "Spells Sneeze" in text


def test_the_notebook_is_printed_only_when_asked(printed):
    pages = (NotebookPage(name="Suspects", notes="- The **miller**"),)
    assert "Suspects" not in words(read(printed(duellist().but(notebook=pages)).data))
    text = words(read(printed(duellist().but(notebook=pages), notebook=True).data))
    assert "Notebook Suspects • The miller" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_blank_sheet_has_lines_where_most_is_written(paper):
    def lines(game_id, kind):
        found = widgets(blank_sheet(game_id, Options(paper, fillable=True)).data)
        return sum(f"/{kind}/" in one["/T"] for _, one in found)

    assert lines(BRIGAND, "pack/line") >= 2
    assert lines(BRIGAND, "deeds/line") >= 3
    assert lines(BRIGAND, "conditions/line") >= 1
    assert lines(BARROWS, "company/row/Name") >= 4
    assert lines(BARROWS, "bargains/line") >= 1
