"""Notes that link, handouts, secret rolls and roll tables in a campaign."""

import pytest

from bedroll.core.audience import GM, TABLE, player
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import entries, fights, goals, handouts, treasure
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.campaign.view.notes import who_can_read
from bedroll.core.campaign.view.offers import campaign_offers
from bedroll.core.campaign.view.pages import page_rows, reading_page
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.notes import notebook
from bedroll.core.notes.links import Links, Target, preview
from bedroll.core.notes.markdown import html, text_blocks
from bedroll.core.table.view import shared_log
from bedroll.core.views.typed_words import TypedWords
from bedroll.core.views.viewer import Viewer

from support.library import campaign_in, change, delete, file_of, picture, take, tell


@pytest.fixture
def reader(library):
    return campaign_in(library)


def do(reader, function, record, *values, dice=None, actor=GM, **named):
    return run(reader.library, Command.of(function, record, *values, **named), dice, actor)


def note(reader, name, text="", **fields):
    id = do(reader, entries.add_note, reader, name).changes[0].state.id
    for field, value in {"gm_only": False, "notes": text, **fields}.items():
        do(reader, entries.edit, id, field, value)
    return reader.library.get(id)


def all_that_players_get(reader):
    library, links = reader.library, Links(reader.library, reader.id, TABLE)
    pages = [reading_page(reader, TABLE, row.key) for row in page_rows(reader, TABLE)]
    shown = [(one.title, html(one.text, one.links)) for one in handouts.handouts(reader)]
    return "\n".join(
        (
            file_of(library, reader.id, secrets=False).decode(),
            markdown(chronicle(library, reader.id)),
            repr([pages, [html(page.text, links) for page in pages], shown]),
            repr(list(page_rows(reader, TABLE))),
        )
    )


def test_a_link_follows_its_note_through_a_new_title_and_the_bin(reader, library):
    ford = note(reader, "The Ford")
    road = note(reader, "Road", "Past [[the ford]], or [[The Ford|the crossing]], to [[Nowhere]].")
    do(reader, entries.edit, ford, "name", "Old Ford")
    links = Links(library, reader.id)
    assert links.plain(road.notes) == "Past Old Ford, or the crossing, to Nowhere."
    assert links.editable(road.notes).startswith("Past [[Old Ford]], or [[Old Ford|the crossing]]")
    assert [one.name for one in links.to(Target(ford.id, "note", "Old Ford"))] == ["Road"]
    delete(library, ford.id)
    links = Links(library, reader.id)
    assert [link.target for link in links.inside(road.notes)] == [None] * 3
    assert links.stored(links.editable(road.notes)) == road.notes


@pytest.mark.parametrize("title", ["Rook", "A [b] | c", "#1 fan", "x #y", "熊 🐉"])
def test_any_title_and_its_namesake_are_told_apart_in_the_editor(reader, library, title):
    stored = " ".join(f"[[#{note(reader, title).id}]]" for _ in range(2))
    links = Links(library, reader.id)
    assert links.stored(links.editable(stored)) == stored
    assert links.plain(stored) == f"{title} {title}"


@pytest.mark.parametrize("order", ["hidden first", "hidden later", "made later", "named later"])
def test_a_link_never_gives_away_a_hidden_note_s_title(reader, order):
    if order.startswith("hidden"):
        lair = note(reader, "SECRET cave", gm_only=order == "hidden first")
    inn = note(reader, "Inn", "Ask about [[SECRET cave]] and [[SECRET cave|the hole]].")
    if order == "hidden later":
        do(reader, entries.edit, lair, "gm_only", True)
    elif order == "made later":
        do(reader, entries.add_note, reader, "SECRET cave")
    elif order == "named later":
        do(reader, entries.edit, note(reader, "Untitled", gm_only=True), "name", "SECRET cave")
    (warning,) = do(reader, handouts.reveal, reader, inn.id).changes[-1].warnings
    assert "links to something hidden" in warning
    told = all_that_players_get(reader)
    assert "SECRET" not in told
    assert "Ask about (unknown) and the hole." in told
    assert "Ask about SECRET cave" in markdown(chronicle(reader.library, reader.id, secrets=True))


def test_nor_a_hidden_goal_s(reader, library):
    note(reader, "Inn", "See [[SECRET vow]].")
    (goal,) = library.listed("goal")
    do(reader, entries.edit, goal, "name", "SECRET vow")
    do(reader, goals.set_gm_only, reader, goal.id, True)
    assert "SECRET" not in all_that_players_get(reader)


def test_players_see_no_backlink_from_a_secret(reader, library):
    inn = note(reader, "Inn")
    note(reader, "Plot", "[[Inn]]", gm_only=True)
    note(reader, "Mayor", gm_notes="[[Inn]]")
    note(reader, "Road", "[[Inn]]")
    target = Target(inn.id, "note", "Inn")
    assert [one.name for one in Links(library, reader.id).to(target)] == ["Mayor", "Plot", "Road"]
    assert [one.name for one in Links(library, reader.id, TABLE).to(target)] == ["Road"]


@pytest.mark.parametrize(
    "text",
    [
        "<img src='http://x.test/a.png'><script>1</script>",
        "![a](http://x.test/a.png) [b](javascript:1) <http://x.test>",
        "[c]: file:///etc\n\n[c] [[<img src=x>]] [[#x|<a href=x>]]",
    ],
)
def test_html_pictures_and_web_links_stay_text(library, text):
    shown = html(text, Links(library, None))
    assert not any(tag in shown for tag in ("<img", "<a", "<script"))
    assert text.split()[0].replace("<", "&lt;") in shown


def test_markdown_is_set_for_screens_and_for_paper(library):
    text = "Intro\nline\n\n## Rumours\n- **One**\n- `[[two]]`\n\n3. x\n\na | b\n--|--\n1 | 2"
    links = Links(library, None)
    assert "<h2>Rumours</h2>\n<ul>\n<li><strong>One</strong></li>" in html(text, links)
    assert [block[:2] for block in text_blocks(text, links, "Inn:")] == [
        ("Intro\nline", "Inn:"),
        ("\n• One\n• [[two]]\n3. x", "Rumours"),
        (("a", "b"), (("1", "2"),)),
    ]


@pytest.mark.parametrize("sums", ["2*3*4", "2d6*10 or 3d6*10", "(1+2)*3*(4)", "2 * 3 * 4"])
def test_a_star_in_a_sum_is_no_emphasis(library, sums):
    text = f"**Pays** {sums}, *now*"
    (block,) = text_blocks(text, Links(library, None))
    assert block.text == preview(text, 60) == f"Pays {sums}, now"


def test_handouts_take_the_screen_in_turn_and_hiding_one_takes_it_back(reader, library):
    key = library.add_portrait(picture())
    letter = note(reader, "Letter", "Come **alone**", gm_notes="SECRET trap", gm_only=True)
    face = note(reader, "SECRET villain", "SECRET life", portrait=key, gm_only=True)

    def shown():
        return [(one.title, one.picture, one.on_screen) for one in handouts.handouts(reader)]

    do(reader, handouts.reveal, reader, letter.id)
    do(reader, handouts.reveal, reader, face.id, "picture")
    assert shown() == [("", key, True), ("Letter", None, False)]
    assert "SECRET" not in all_that_players_get(reader)
    do(reader, handouts.clear_screen, reader)
    do(reader, entries.edit, letter, "gm_only", True)
    assert shown() == [("", key, False)]
    do(reader, handouts.take_back, reader, face.id)
    assert shown() == []


def test_a_note_s_picture_and_links_travel_in_a_file(reader, library, tmp_path):
    key = library.add_portrait(picture())
    inn = note(reader, "Inn", "[[Innkeeper]]", portrait=key)
    with type(library)(tmp_path / "other") as other:
        take(other, file_of(library, reader.id, secrets=False))
        assert other.portrait(other.get(inn.id).portrait) == picture()
        assert Links(other, reader.id).editable(other.get(inn.id).notes) == "[[Innkeeper]]"


def test_a_person_fights_with_a_foe_s_numbers_which_players_never_see(reader):
    do(reader, fights.add_person, reader, note(reader, "Old Tom", foe="SECRET ogre").id)
    assert (reader.fight.foes[-1].name, reader.fight.foes[-1].max_hp) == ("Old Tom", 9)
    assert "SECRET" not in all_that_players_get(reader)


def typed(reader, words, *throws):
    offers = TypedWords(Viewer(reader.library), reader.campaign, campaign_offers(reader))
    run(reader.library, offers.offer(words).command, TypedDice(*throws))
    line = reader.library.journal(limit=1)[0]
    return line.text, line.secret


@pytest.mark.parametrize("words", ["secret 3d6+1", "roll 3d6+1 in secret", "3d6+1 secret"])
def test_a_roll_can_be_secret(reader, words):
    assert typed(reader, words, (1, 2, 3)) == ("In secret: 3d6 + 1, rolled [1, 2, 3] + 1 = 7", True)


def test_the_gm_s_own_table_rolls_by_name_and_players_never_see_it(reader, library):
    id = do(reader, entries.add_table, reader).changes[0].state.id
    do(reader, entries.edit_table, id, "name", "SECRET omens")
    do(reader, entries.edit_table, id, "results", "1. Crows\n3. SECRET doom")
    with pytest.raises(Refused, match="skip or repeat"):
        typed(reader, "roll secret omens")
    do(reader, entries.edit_table, id, "results", "1-5 Crows\n6 SECRET doom")
    assert typed(reader, "secret secret omens", (6,)) == (
        "SECRET omens, 6 on d6: SECRET doom",
        True,
    )
    do(reader, roll_on_table, reader, id, dice=TypedDice((2,)))
    told = all_that_players_get(reader)
    assert "A table, 2 on d6: Crows" in told
    assert "SECRET" not in told
    hero = reader.party_ids()[0]
    with pytest.raises(Refused):
        do(reader, roll_on_table, hero, id, actor=player(hero))


def test_a_player_rolls_only_on_the_tables_that_a_fumble_offers(library):
    reader = campaign_in(library, "brigand")
    hero, tables = (
        reader.party_ids()[0],
        {one.offered_on: one for one in reader.content.roll_tables},
    )
    rolled = do(reader, roll_on_table, hero, tables["fumble"].id, actor=player(hero))
    assert rolled.changes[0].line.startswith(tables["fumble"].name)
    with pytest.raises(Refused, match="Only the GM"):
        do(reader, roll_on_table, hero, tables["request"].id, actor=player(hero))


def test_a_notebook_links_its_pages_and_what_its_player_may_see(reader, library):
    id = reader.party_ids()[0]
    text = "[[Debts]], [[Innkeeper]] and [[SECRET lair]]"
    do(reader, notebook.add_page, id, "Clues", text, actor=player(id))
    do(reader, notebook.add_page, id, "Debts", actor=player(id))
    clues, debts = library.get(id).notebook
    do(reader, notebook.rename_page, id, debts.id, "Owed")
    links = Links.of_notebook(library, library.get(id))
    found = [(link.words, link.target and link.target.kind) for link in links.inside(clues.notes)]
    assert found == [("Owed", "page"), ("Innkeeper", "note"), ("SECRET lair", None)]
    assert links.to(Target(debts.id, "page", "Owed")) == [Target(clues.id, "page", "Clues")]
    do(reader, notebook.remove_page, id, debts.id)
    assert library.get(id).notebook == (clues,)


def test_the_gms_new_note_is_hidden_and_a_players_is_not(reader, other):
    made = do(reader, entries.add_note, reader, "SECRET reeve").changes[0].state
    assert who_can_read(made) == "Only you can read this."
    assert "SECRET" not in all_that_players_get(reader)
    take(other, file_of(reader.library, reader.id, secrets=False))
    step = run(other, Command.of(entries.add_note, reader.id, "Our plan"))
    assert not step.changes[0].state.gm_only


@pytest.mark.parametrize("hidden", [True, False])
def test_a_handout_that_is_taken_back_is_as_hidden_as_it_was(reader, hidden):
    letter = note(reader, "The letter", "Come at dusk", gm_only=hidden)
    do(reader, handouts.reveal, reader, letter.id)
    do(reader, handouts.clear_screen, reader)
    do(reader, handouts.reveal, reader, letter.id)
    assert "on their phones" in who_can_read(reader.library.get(letter.id))
    assert "The letter" in [line.name for line in shared_log(reader)]
    do(reader, handouts.take_back, reader, letter.id)
    assert reader.library.get(letter.id) == letter
    told = all_that_players_get(reader) + repr(shared_log(reader))
    assert ("The letter" in told) == ("Come at dusk" in told) == (not hidden)


def test_the_players_view_shows_and_finds_every_text_of_their_file(reader):
    library, hero = reader.library, reader.party()[0]
    charm = treasure.read_loot(reader, "Charm").items[0]
    change(library, hero.id, items=(charm.but(text="wordA"),), player="wordB")
    change(library, reader.id, items=(charm.but(id="other", text="wordC"),))
    change(library, hero.id, name="wordD")
    change(library, hero.id, name="A")
    for _ in range(201):
        tell(library, hero.id, "Later")
    for word in ("wordA", "wordB", "wordC", "wordD"):
        assert word.encode() in file_of(library, reader.id, secrets=False)
        (row,) = page_rows(reader, TABLE, word.lower())
        assert word in reading_page(reader, TABLE, row.key, word).text
    assert not list(page_rows(reader, TABLE, "secret"))
