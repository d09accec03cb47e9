"""What leaves the GM's laptop: printouts, the chronicle and the two kinds of copy."""

import shutil
import subprocess

import pypdfium2
import pytest

from bedroll.core.campaign import damage, fights, foes, goals, party, sessions, spoils, treasure
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.campaign.game_rules import Who
from bedroll.core.commands.characters import die
from bedroll.core.games.barrows.state import Companion
from bedroll.core.pdf.documents.campaign import chronicle_pdf, party_sheet
from bedroll.core.pdf.printout import Options
from bedroll.core.storage.library import Library

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND, NAMES, Table, character, seated
from support.library import file_of, take
from support.printing import SCRIPTS, Scribe, laden, member_sheets, read, words

PRINTOUTS = (party_sheet, member_sheets, chronicle_pdf)


@pytest.fixture
def story(table):
    """A campaign in which each secret holds the word HUSH."""
    table.store(table.campaign.but(notes="Winter on the road", gm_notes="HUSH plot"))
    table.set(
        "Fen",
        gm_notes="HUSH traitor",
        **dict.fromkeys(table["Fen"].secrets - {"gm_notes", "notebook"}, "HUSH name"),
    )
    table.do(sessions.start)
    session = table.library.get(table.sessions()[0].id)
    table.store(session.but(name="The <b>ford</b>", notes="We *crossed*.", gm_notes="HUSH twist"))
    table.add("note", name="Hesk", notes="Keeps the toll", gm_notes="HUSH spy")
    table.add("note", name="HUSH vault", notes="HUSH chapel", gm_only=True)
    table.store(table.add("note", name="HUSH later").but(gm_only=True))
    table.do(goals.complete, table.add("goal", name="HUSH heir", aim="quest", gm_only=True).id)
    table.do(fights.add_foes, "HUSH ogre", 9)
    table.do(damage.deal, [Who(table.fight.foes[0].id), Who(table.id_of("Fen"))], 1)
    table.find("Ruby")
    table.change(die(table["Marta"], "a long fall"))
    return table


def all_of(printout):
    with pypdfium2.PdfDocument(printout.data) as document:
        files = [document.get_attachment(n).get_data() for n in range(document.count_attachments())]
        attached = b"".join(map(bytes, files)).decode()
    return words(read(printout.data)) + attached


def test_no_secret_reaches_anything_that_players_get(story):
    library, id = story.library, story.id
    shared = [all_of(make(library, id, Options(journal=True))) for make in PRINTOUTS]
    shared += [markdown(chronicle(library, id)), file_of(library, id, secrets=False).decode()]
    shared += [str(library.journal(campaign=id, secrets=False, limit=None))]
    assert all("Fen" in text and "hush" not in text.lower() for text in shared)


def test_the_gms_chronicle_has_the_secrets(story):
    told = all_of(chronicle_pdf(story.library, story.id, Options(secrets=True)))
    for secret in ("plot", "twist", "spy", "vault", "chapel", "heir"):
        assert f"HUSH {secret}" in told
    assert "not for players" in told


def test_the_chronicle_tells_the_story_on_paper_and_in_markdown(story, tmp_path):
    printout = chronicle_pdf(story.library, story.id, Options())
    paper = words(read(printout.data))
    for told in (
        "Winter on the road",
        "The <b>ford</b>",
        "We crossed.",
        "Found Ruby",
        "a long fall",
    ):
        assert told in paper
    text = markdown(chronicle(story.library, story.id)).splitlines()
    assert text[0] == "# The Long Road"
    assert {r"## Session 1: The \<b\>ford\</b\>", "- **Marta**: Died: a long fall"} <= set(text)
    (tmp_path / "out.pdf").write_bytes(printout.data)
    if shutil.which("qpdf"):
        subprocess.run(["qpdf", "--check", tmp_path / "out.pdf"], check=True, capture_output=True)


def test_the_whole_copy_carries_on_in_mid_fight_on_another_laptop(story, tmp_path):
    with Library(tmp_path / "other") as other:
        take(other, file_of(story.library, story.id))
        there = Table(other, story.id)
        assert (there.fighting(), there.fight, there.bestiary) == (
            True,
            story.fight,
            story.bestiary,
        )
        assert chronicle(other, story.id, True) == chronicle(story.library, story.id, True)


def test_a_players_copy_is_a_working_campaign_and_its_return_erases_no_secret(story, tmp_path):
    gms = chronicle(story.library, story.id, True)
    with Library(tmp_path / "other") as other:
        take(other, file_of(story.library, story.id, secrets=False))
        there = Table(other, story.id)
        assert (
            chronicle(other, story.id, True).sections == chronicle(story.library, story.id).sections
        )
        assert (there.fighting(), there.fight.foes) == (False, ())
        there.set("Fen", notes="Bought a hat")
        take(story.library, file_of(other, story.id, secrets=False))
    assert (story["Fen"].notes, story["Fen"].gm_notes) == ("Bought a hat", "HUSH traitor")
    assert chronicle(story.library, story.id, True) == gms
    assert story.foe("HUSH ogre").hp == 8


def test_keeping_both_copies_gives_a_campaign_that_stands_alone(story):
    goal = story.add("goal", name="Revenge", aim="grudge", holders=(story.id_of("Fen"),))
    data = file_of(story.library, story.id)
    story.do(party.new_day)
    take(story.library, data, choices={story.id: "both"})
    copy = Table(
        story.library, next(e.id for e in story.library.listed("campaign") if e.id != story.id)
    )
    twin = next(one for one in copy.readable(copy.listed("goal")) if one.name == goal.name)
    assert [story.library.entry(id).campaign for id in twin.holders] == [copy.id]
    assert sessions.recap(copy, sessions.Span()) == sessions.recap(story, sessions.Span())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game_id", [BARROWS, BRIGAND])
def test_eight_seasoned_characters_fit_one_landscape_page(library, game_id, paper):
    eight = [character(game_id, f"Hero{n}", n, 6, player=f"Player{n}") for n in range(8)]
    table = seated(library, game_id, eight)
    (page,) = read(party_sheet(library, table.id, Options(paper)).data)
    assert page.width > page.height
    assert all(one.name in page.text and one.player in page.text for one in eight)
    assert not page.outside() and not page.overlaps()


def test_the_barrows_party_sheet(library):
    pip = Companion(name="Pip", hp=2, max_hp=3, wage=2)
    picks = ("Heal", "Scout", "Cast", "Lucky", "Long sword", "Lantern", "Light armor")
    fen = hero(*picks, str=1, hp=4, silver=37, companions=(pip,), conditions=("Blue",))
    table = seated(
        library, BARROWS, [fen.but(true_name="Ash", perk="darkvision", milestone="The heir")]
    )
    text = words(read(party_sheet(library, table.id, Options(secrets=True)).data))
    for fact in (
        "4/6", "str +1", "Long sword +1, d6+1", "Casts left 1 of 1", "Lucky ready", "Heal, Scout",
        "darkvision", "Silver 37s", "Light Lantern", "of 12", "True Name Ash", "Blue", "The heir",
        "Pip 2/3 HP", "Wages 2s a day", "Die of Fate", "You turn blue",
    ):  # fmt: skip
        assert fact.lower() in text.lower()


def test_the_brigand_party_sheet(library):
    osk = brigand("Mace", "Leather", "Shield", "Sleep", "Firebolt", scores=(3, 4, 1, 2))
    table = seated(library, BRIGAND, [osk.but(lost_spells=(osk.spells[0].id,), open_items=2)])
    text = words(read(party_sheet(library, table.id, Options()).data))
    for fact in (
        "8/8", "1–11", "str 3: 1–10", "Leather 2, Shield 3", "Shield intact", "7 dice, 5 damage",
        "Ready Firebolt", "Lost Sleep", "2 mystery items", "Foes", "Rounds", "Fumbles",
    ):  # fmt: skip
        assert fact in text


def test_all_the_partys_sheets_are_in_one_file_without_the_dead(story):
    text = words(read(member_sheets(story.library, story.id, Options()).data))
    assert [name in text for name in NAMES] == [True, True, False, True]


@pytest.mark.parametrize("game_id", [BARROWS, BRIGAND])
def test_long_text_runs_on_and_nothing_is_cut_off(library, game_id):
    say = Scribe(1, 900)
    heroes = [laden(game_id, seed, 200, 6)[0] for seed in range(2)]
    table = seated(library, game_id, heroes, say.line())
    for name in (say.line(), SCRIPTS["Japanese"], SCRIPTS["Arabic"]):
        table.do(sessions.start)
        table.store(library.get(table.sessions()[-1].id).but(name=name, notes=say.prose()))
        table.find(say.line())
        table.add("note", name=say.line(), notes=say.prose())
    told, sheet = (
        read(make(library, table.id, Options()).data) for make in (chronicle_pdf, party_sheet)
    )
    assert all(word.lower() in words(told).replace(" ", "").lower() for word in say.words)
    assert all(word in words(sheet).replace(" ", "") for one in heroes for word in one.name.split())
    assert not any(page.outside() or page.overlaps() for page in told + sheet)


def test_an_empty_campaign_prints(library):
    table = seated(library, BARROWS, [])
    for make in (party_sheet, chronicle_pdf):
        assert "The Long Road" in words(read(make(library, table.id, Options()).data))


def test_two_laptops_that_each_begin_to_keep_foes_end_with_one_list(table, tmp_path):
    with Library(tmp_path / "other") as other:
        take(other, file_of(table.library, table.id))
        table.do(fights.add_foes, "Wolf", 5)
        table.do(spoils.end_fight)
        there = Table(other, table.id)
        there.do(fights.add_foes, "Ogre", 9)
        theirs = dict.fromkeys([there.fight.id, there.bestiary.id], "theirs")
        take(table.library, file_of(other, table.id), choices=theirs)
    assert (table.count("fight"), table.count("bestiary")) == (1, 1)
    assert foes.called(table, "Ogre") and table.foe("Ogre")


@pytest.mark.parametrize("game_id", [BARROWS, BRIGAND])
def test_the_party_sheet_runs_on_and_never_shrinks_its_type(library, game_id):
    def heights(count):
        heroes = [character(game_id, f"Hero{n}", n, 6, player="Jo") for n in range(count)]
        data = party_sheet(library, seated(library, game_id, heroes).id, Options("letter")).data
        with pypdfium2.PdfDocument(data) as document:
            text = document[0].get_textpage()
            _, bottom, _, top = text.get_charbox(text.search("Jo").get_next()[0])
        return round(top - bottom, 2)

    assert len({heights(count) for count in range(8, 14)}) == 1


def test_an_unread_scroll_keeps_its_secret_as_players_pass_it_about(library, tmp_path):
    table = seated(library, BARROWS)
    scroll = treasure.read_loot(table, "Scroll").items[0].but(spell="HUSH ember")
    table.do(treasure.find_item, table.id_of("Fen"), scroll)
    players = file_of(library, table.id, secrets=False)
    assert b"HUSH" not in players
    with Library(tmp_path / "other") as other:
        take(other, players)
        there = Table(other, table.id)
        there.do(treasure.hand_over_all, there.id_of("Fen"), there.id)
        there.do(treasure.hand_over_all, there.id, there.id_of("Marta"))
        take(library, file_of(other, table.id, secrets=False))
    assert [one.spell for one in table["Marta"].items if one.kind == "scroll"] == ["HUSH ember"]
