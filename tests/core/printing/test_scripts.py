"""Users' text in any script, as typed."""

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedroll import resources
from bedroll.core.base.games import GAMES
from bedroll.core.games.barrows.items import Item
from bedroll.core.pdf.engine.bidi_levels import directions
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.file import PdfFile
from bedroll.core.pdf.engine.fonts import BOLD, REGULAR, font
from bedroll.core.pdf.engine.rendering import Pages
from bedroll.core.pdf.engine.script_fonts import script_fonts
from bedroll.core.pdf.engine.segments import letters
from bedroll.core.pdf.engine.segments import words as split
from bedroll.core.pdf.engine.shaping import shape
from bedroll.core.pdf.engine.typeset import STRONG, TEXT, lines, paragraph

from support.characters import rolled
from support.printing import BARROWS, BRIGAND, SCRIPTS, read, words


def left_to_right(*spans, width=500):
    """The characters of each line, in the order in which they stand on the page."""
    found = []
    for line in lines(spans, width):
        file = PdfFile("")
        file.add(line)
        with pypdfium2.PdfDocument(file.finish().data) as document:
            text = document[0].get_textpage()
            places = range(text.count_chars())
            ordered = sorted(places, key=lambda place: text.get_charbox(place)[0])
            found.append("".join(text.get_text_range(place, 1) for place in ordered))
    return [line.replace(" ", "") for line in found]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_listed_script_prints_in_names_and_notes(printed, game_id):
    notes = "\n".join(f"{text} " * 3 for text in SCRIPTS.values()) + "\n⚔ ☠ ★ ⚀ 🐉 👩‍🚀 ❤️"
    everyone = [rolled(game_id, name=text) for text in SCRIPTS.values()]
    printout = printed(rolled(game_id, notes=notes), *everyone, reference=False)
    assert printout.warning() == ""
    pages = read(printout.data)
    assert [page.overlaps() for page in pages] == [[]] * len(pages)


@pytest.mark.parametrize(
    "script",
    [
        "Polish",
        "Vietnamese",
        "Greek",
        "Russian",
        "Japanese",
        "Chinese",
        "Korean",
        "Georgian",
        "Armenian",
        "Amharic",
    ],
)
def test_text_can_be_searched_and_copied(printed, script):
    text = SCRIPTS[script]
    for game_id in GAMES:
        pages = read(printed(rolled(game_id, name=text, notes=text), reference=False).data)
        assert words(pages).count(text) == 2


@pytest.mark.parametrize("word", ["क्षत्रिय", "கயல்", "ស្ត្រី", "ถ้ำน้ำแข็ง"])
def test_a_word_that_is_drawn_from_outlines_has_ink_and_can_be_copied(word):
    page = Drawing(100, 40)
    page.place(paragraph(f"a {word} b", TEXT, 90), 5, 5)
    file = PdfFile("")
    file.add(page)
    (found,) = read(file.finish().data)
    assert found.text == f"a {word} b"
    assert len([mark for mark in found.marks if not mark.size]) >= 3


def test_right_to_left_words_stand_in_order_among_others():
    assert left_to_right(("אב גד", TEXT)) == ["דגבא"]
    assert left_to_right(("a אב גד b", TEXT)) == ["aדגבאb"]
    assert left_to_right(("אב xy 12 גד.", TEXT)) == [".דגxy12בא"]
    assert left_to_right(("אב (xy) 12", TEXT))[0].startswith("12")
    assert left_to_right(("אב גד", TEXT), width=14) == ["בא", "דג"]


def test_levels_are_read_for_each_character_whatever_its_length_in_bytes():
    assert directions("a 🐉 אב 12 é") == (0, [0, 0, 0, 0, 1, 1, 1, 2, 2, 0, 0])
    assert directions("א (b) levels: [Level(7)]")[1][:5] == [1, 1, 1, 2, 1]
    assert directions("கயல்") is None


def test_a_hebrew_name_leaves_the_numbers_beside_it_in_place():
    assert left_to_right(("אב", STRONG), ("2d6+4", TEXT)) == ["בא2d6+4"]


def test_arabic_joins_and_hindi_forms_conjuncts():
    def glyphs(text, backwards=False):
        return {glyph.id for run in shape(text, REGULAR, backwards) for glyph in run.outlines}

    assert len(glyphs("ههه", True)) == 3
    assert len(glyphs("क्ष")) == 1


def test_unspaced_scripts_break_where_their_readers_expect():
    assert list(split("熊は「塚」へ。")) == ["熊", "は", "「塚」", "へ。"]
    assert list(split("สุสานโบราณ")) == ["สุสาน", "โบราณ"]
    assert letters("q\u0307क्षि👩‍🚀") == ["q\u0307", "क्षि", "👩‍🚀"]


def test_scripts_with_their_own_word_signs_break_after_them():
    assert list(split("ራስ፡አሉላ བཀྲ་ཤིས")) == ["ራስ፡", "አሉላ ", "བཀྲ་", "ཤིས"]


def test_a_letter_is_never_parted_from_what_belongs_to_it():
    whole = ["ស្ត្រី", "မာ", "ক্ষ্মী", "ถ้ำ", "🇬🇪", "🇪🇹", "👨‍👩‍👧‍👦", "👍🏽", "ه\u200f"]
    assert letters("".join(whole)) == whole


@pytest.mark.parametrize("text", ["a" + "\u0301\u200d" * 300, "क्" * 300, "👩\u200d" * 300])
def test_an_endless_letter_still_fits_its_column(text):
    assert max(map(len, letters(text))) <= 16
    assert max(line.height for line in lines([(text, TEXT)], 100)) < 40


def test_every_script_font_is_found_by_its_characters_and_bold_is_bold():
    for path in (resources.FOLDER / "fonts" / "scripts").iterdir():
        file = f"scripts/{path.name}"
        assert any(file in script_fonts(character) for character in font(file).characters)
    assert [run.font.name for run in shape("கயல்", BOLD)] == ["NotoSansTamil-Bold"]
    assert [run.font.name for run in shape("கயல்", REGULAR)] == ["NotoSansTamil-Regular"]


def test_characters_that_no_font_has_are_named(printed):
    printout = printed(rolled(BRIGAND, name="Ras ᚠ", notes="\U000f0000"))
    assert printout.missing == "ᚠ\U000f0000"
    assert "ᚠ (U+16A0) or U+F0000" in printout.warning()
    assert printed(rolled(BRIGAND)).warning() == ""


@given(
    st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("".join(SCRIPTS.values())))
)
def test_any_text_can_be_set_and_written(text):
    file = PdfFile(text)
    page = Drawing(200, 200)
    page.place(paragraph(text * 3, TEXT, 100), 50, 50)
    file.add(page, text)
    assert len(read(file.finish().data)) == 1


def test_markup_prints_as_typed(printed):
    name, item = "<img src=x> (a\\b) %s", "Salt & <b>iron &amp; a<b"
    front = read(printed(rolled(BARROWS, name=name, items=(Item(name=item),))).data)[0]
    assert name in front.text
    assert item in front.text


def test_paragraphs_stay_apart_and_control_characters_are_harmless(printed):
    def baselines(notes):
        printout = printed(rolled(BRIGAND, notes=notes), reference=False)
        assert printout.missing == ""
        (front,) = read(printout.data)
        assert "one two three" in front.text
        return len({(mark.left > 290, mark.baseline) for mark in front.marks if mark.size})

    assert baselines("one\r\ntwo\n\nthree") == baselines("one\x1f\ttwo\x00three") + 2


def test_composed_and_decomposed_accents_give_the_same_page(printed):
    def pixels(notes):
        return Pages(printed(rolled(BRIGAND, notes=notes)).data).render(0, 1)

    assert pixels("Dvořák") == pixels("Dvor\u030ca\u0301k") != pixels("Dvorak")
