"""Every word is on a page, inside its margins and clear of every other."""

import re

import pytest

from bedroll.core.base.games import GAMES, game
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.content import Ability, Spell
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import AbilityNote
from bedroll.core.pdf.documents.columns import pending_sections
from bedroll.core.pdf.documents.pages import PageTemplate
from bedroll.core.pdf.documents.sheets import blank_sheet
from bedroll.core.pdf.engine.file import PdfFile
from bedroll.core.pdf.printout import PAPERS, Options
from bedroll.core.sheet import Section, Table

from support.characters import rolled
from support.printing import BARROWS, BRIGAND, laden, read, words

FOOT = 45


def assert_tidy(pages):
    for page in pages:
        assert page.outside() == []
        assert page.overlaps() == []


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    ("seed", "longest", "count"), [(1, 1, 0), (2, 1, 14), (3, 60, 8), (4, 300, 2), (5, 900, 4)]
)
def test_all_that_was_typed_is_printed(printed, game_id, seed, longest, count):
    character, typed = laden(game_id, seed, longest, count)
    pages = read(printed(character, paper=list(PAPERS)[seed % 2], cards=True).data)
    assert_tidy(pages)
    sheet = words(page for page in pages if re.search(r"Page \d+ of", page.text)).replace(" ", "")
    assert [word for word in typed if word not in sheet] == []


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("paper", PAPERS)
def test_a_starting_character_takes_one_side_and_the_rules_the_other(printed, game_id, paper):
    characters = [rolled(game_id, seed) for seed in range(60)]
    assert printed(*characters, paper=paper, two_sided=False).pages == 120


@pytest.mark.parametrize("game_id", GAMES)
def test_random_characters_have_all_their_things_in_readable_type(printed, game_id):
    for seed, level in enumerate((1, 1, 4, 10)):
        character = rolled(game_id, seed, level)
        pages = read(printed(character, reference=not seed).data)
        assert_tidy(pages)
        facts = game(game_id).facts(character)
        for name in (character.name, *facts["items"], *facts["spells"], *facts["skills"]):
            assert name in words(pages)
        read_in_play = (m for page in pages for m in page.marks if m.size and m.bottom > FOOT)
        assert min(mark.size for mark in read_in_play) >= 9


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("paper", PAPERS)
def test_blank_sheets_are_two_tidy_pages(game_id, paper):
    pages = read(blank_sheet(game_id, Options(paper)).data)
    assert [(page.width, page.height) for page in pages] == [pytest.approx(PAPERS[paper])] * 2
    assert_tidy(pages)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_house_rule_fits_on_the_back(printed, game_id):
    switches = rulebook(game_id).switches
    rules = game(game_id).house_rules(**{one.id: one.readings[-1].id for one in switches})
    _, back = read(printed(rolled(game_id, rules=rules), paper="letter").data)
    for one in switches:
        assert f"{one.title}: {one.readings[-1].label}" in back.text


def test_continuation_pages_carry_the_name_and_their_number(printed):
    hero = rolled(
        BARROWS,
        name="Ysolde",
        items=tuple(Item(name=f"Thing {n}.") for n in range(40)),
        spells=tuple(Spell(id=f"s{n}", name=f"Charm {n}.", text="Bang. " * 20) for n in range(15)),
        abilities=tuple(Ability(id=f"a{n}", name=f"Knack {n}.") for n in range(30)),
        notes="word " * 2000 + "finis",
    )
    pages = read(printed(hero).data)
    assert len(pages) > 3
    assert "Continued on page 3" in pages[0].text
    for number, page in enumerate(pages, 1):
        assert "Ysolde" in page.text
        assert f"Page {number} of {len(pages)}" in page.text
    for last in ("Thing 39.", "Charm 14.", "Knack 29.", "finis"):
        assert last in words(pages)


def test_a_long_name_shrinks_and_then_wraps(printed):
    def name_lines(name):
        front = read(printed(rolled(BRIGAND, name=name), reference=False).data)[0]
        marks = [m for m in front.marks if "Grenze-Bold" in m.font and m.size >= 13]
        return [m.size for m in marks if m.left > 240 and m.bottom > front.height - 104]

    (short,), (longer,) = name_lines("Osk"), name_lines("Osk the Unready of the Long Gold Road")
    assert short > longer > 13
    assert name_lines("Osk the Unready of the Long Gold Road " * 2) == [13, 13]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("letters", ["W", "熊", "﷽", "Z" + "\u0301" * 29])
def test_unbroken_and_outsized_text_stays_on_the_page(printed, game_id, letters):
    text = letters * (290 // len(letters))
    character = rolled(game_id, name=text, player=text, notes=text * 2)
    pages = read(printed(character, cards=True, reference=False).data)
    assert [page.outside() for page in pages] == [[]] * len(pages)
    if letters in "W熊":
        assert_tidy(pages)
        assert words(pages).count(letters) >= 4 * len(text)


def test_a_long_table_repeats_its_head():
    paper = PageTemplate.of(BRIGAND, "a4", landscape=True)
    table = Table(("Who", "What"), tuple((f"Foe{n}.", "long " * n) for n in range(60)))
    file = PdfFile("Foes")
    queue = pending_sections([Section("t", "T", (table,))], paper.width, paper.design)
    for page in paper.pages(paper.running_head("A", "B"), queue, 1):
        file.add(page)
    pages = read(file.finish().data)
    assert len(pages) > 1
    assert all("Who What" in page.text for page in pages)
    assert "Foe59." in pages[-1].text
    assert_tidy(pages)


def test_leaning_on_the_enter_key_prints_no_empty_pages(printed):
    assert printed(rolled(BRIGAND, notes="a" + " \n" * 5_000 + "b")).pages == 2


def test_what_an_ability_keeps_is_printed_once_though_it_is_taken_twice(printed):
    twice = (Ability(id="a", name="Shift"),) * 2
    hero = rolled(BARROWS, abilities=twice, jottings=(AbilityNote(ability="a", name="Pangolin"),))
    assert words(read(printed(hero).data)).count("Pangolin") == 1
