"""Obsidian's additions to Markdown, and what of them players are kept from."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedroll.core.audience import TABLE
from bedroll.core.base.comments import passage, players_text, with_comments, without_comments
from bedroll.core.base.record import Step
from bedroll.core.notes.links import Link, Links, Target, link, preview
from bedroll.core.notes.markdown import html, parse, pictures, text_blocks
from bedroll.core.notes.outline import find_heading, outline

from support.library import campaign_in

KEY = "ab" * 16


@pytest.fixture
def reader(library):
    return campaign_in(library)


def note(reader, name, text="", **fields):
    made = reader.new("note", name=name, notes=text, **fields)
    reader.library.commit(lambda: Step.create(made))
    return made


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("a %% SECRET %% b", "a  b"),
        ("a\n%%\nSECRET\n\n## SECRET\n%%\nb", "a\nb"),
        ("a <!-- SECRET --> b %% SECRET, never closed\n\nSECRET", "a  b "),
        ("---\ntags: [SECRET]\n---\na", "a"),
        ("---\n# SECRET\nis:\n  - SECRET\n...\na\n---\nb", "a\n---\nb"),
        ("`%%` a %% SECRET %%", "`%%` a "),
        ("```\n%% b\n```\na %%SECRET `x`%%", "```\n%% b\n```\na "),
        ("It`s %% SECRET %% Tom`s", "It`s  Tom`s"),
        ("```\nnever closed %% SECRET %%", "```\nnever closed "),
        ("a\n\n> [!secret]- SECRET\n> SECRET\n>\n> - SECRET\n\nb", "a\n\n\nb"),
        (">[!GM only]\n> SECRET\nSECRET\n## b", "## b"),
        ("- > [!dm|red] SECRET\n  > SECRET\n- b", "- b"),
        ("> a\n> > [!spoiler]\n> > SECRET", "> a\n"),
        ("> [!gm] SECRET %% SECRET\n\nSECRET %% b", " b"),
        ("> [!secretary] a\n\n> [!note] b", "> [!secretary] a\n\n> [!note] b"),
        ("---\nA rule above, and one below\n---\n", "---\nA rule above, and one below\n---\n"),
    ],
)
def test_comments_and_front_matter_are_the_gm_s(library, text, seen):
    assert without_comments(text) == seen
    assert "SECRET" not in html(text, Links(library, None, TABLE)) + preview(text, 200)
    assert html(text, Links(library, None)).count("SECRET") == text.count("SECRET")


def test_a_passage_drops_a_comment_that_began_above_it():
    assert passage("a %% b\nSECRET %% c\nd %% SECRET\ne %%", 1, 3) == " c\nd "


PIECES = ["a ", "b\n", "\n", "`", "```\n", "[[#0123456789abcdef]]", "%", "---\n"]
SECRETS = [
    "%% SECRET %%",
    "\n> [!gm]\n> SECRET\n\n",
    "\n<!-- SECRET -->\n",
    "[[#0123456789abcdef#Hidden]]",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES[:3] + SECRETS)), st.sampled_from(PIECES), st.integers(0, 40))
def test_a_player_s_edit_neither_loses_a_comment_nor_shows_it(pieces, typed, place):
    source = "".join(pieces)
    bare = players_text(source)
    assert with_comments(bare, source) == source
    edited = bare[:place] + typed + bare[place:]
    restored = with_comments(edited, source)
    assert restored.count("SECRET") == source.count("SECRET")
    assert players_text(restored) == edited


def test_callouts_tasks_highlights_and_breaks(library):
    text = (
        "> [!warning]- Mind the *step*\n> Deep\n\n> [!read-aloud]\n\n- [ ] a\n- [x] ==b==<br>c ^x1"
    )
    shown = html(text, Links(library, None))
    assert "<strong>Mind the <em>step</em></strong><br />\nDeep" in shown
    assert "<strong>Read aloud</strong>" in shown
    assert "☐ a</li>" in shown
    assert "☑ <strong>b</strong><br />\nc</li>" in shown


def test_the_gm_s_blocks_keep_their_lines(library):
    text = "---\na: b\n---\n# One\n%%\nx\n%%\n## 8. *Throne* %% y %%\n# Two"
    tokens = parse(text, Links(library, None))
    assert [one.map[0] for one in tokens if one.type == "heading_open"] == [3, 7, 8]
    assert [one[1:] for one in outline(text)] == [
        ("One", 3, 8),
        ("8. *Throne*", 7, 8),
        ("Two", 8, 9),
    ]
    assert find_heading(outline(text), "One#8-throne").line == 7


def test_links_to_headings(reader, library):
    crypt = note(reader, "Crypt", gm_only=True)
    links = Links(library, reader.id)
    typed = r"[[Crypt#SECRET door]] [[#8. Throne]] [[Crypt#SECRET door\|there]] [[Attic#Box]]"
    stored = links.stored(typed)
    assert links.editable(stored) == typed
    target = Target(crypt.id, "note", "Crypt")
    assert list(links.inside(stored)) == [
        Link("Crypt › SECRET door", target, heading="SECRET door"),
        Link("8. Throne", heading="8. Throne"),
        Link("there", target, heading="SECRET door"),
        Link("Attic › Box", wanted="Attic"),
    ]
    assert Links(library, reader.id, TABLE).plain(stored) == "(unknown) 8. Throne there Attic › Box"
    assert "SECRET" not in players_text(stored)


def test_an_embedded_note_shows_only_to_those_who_may_read_it(reader, library):
    hidden = note(reader, "SECRET", f"SECRET ![[a.png#{KEY}]]", gm_only=True)
    song = note(reader, "Song", "", id="song")
    verses = "# One\nla %% SECRET\n# Two\nSECRET %%\n# Three\nfa ![[#song]]"
    library.commit(lambda: Step.create(song.but(notes=verses)))
    text = f"![[#{hidden.id}]]\n\n![[#song#Two]] ![[#song]] ![[b.png#{'cd' * 16}|Map|300]]"
    players = Links(library, reader.id, TABLE)
    assert "SECRET" not in html(text, players)
    assert html(text, players).count("fa ") == 1
    assert [one.caption for one in pictures(text, players)] == ["Map"]
    assert [one.name for one in pictures(text, Links(library, reader.id))] == ["a.png", "b.png"]


def test_front_matter_is_shown_as_labelled_values_with_their_links(reader):
    patron = note(reader, "Odalys")
    text = (
        "---\ntitle: Mill\naliases:\n  - The mill\ntags: [coast, '#salt']\nstart_level: 2\nnotes:\n"
        f'patron: "{link(patron)}"\nrivals:\n  - {link(patron)}\n  - <Hob>\n---\nDust.'
    )
    assert html(text, Links(reader.library, reader.id)).splitlines()[0] == (
        '<p class="properties"><strong>Tags</strong> coast, #salt · <strong>Start level</strong> 2'
        " · <strong>Patron</strong> <strong>Odalys</strong>"
        " · <strong>Rivals</strong> <strong>Odalys</strong>, &lt;Hob&gt;</p>"
    )
    assert html("---\ntitle: Mill\n---\nDust.", Links(reader.library, None)) == "<p>Dust.</p>"


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_table_s_name_is_no_row_and_embeds_the_table(reader, gap):
    omens = note(reader, "Omens", f"Above.\n\n| d2 | Omen |\n|-|-|\n| 1 | Crows |{gap}^omens\n")
    shown = html(f"![[#{omens.id}#^omens]]", Links(reader.library, reader.id))
    assert (shown.count("<tr>"), "Above" in shown) == (2, False)


def test_paper_keeps_a_note_s_shape(library):
    text = (
        "## Hooks\n1. Pay\n   - ~~late~~\n- [ ] Map\n\n> [!danger] Trap\n> Salt falls.\n\nLocked."
        "\n## Pans\nDry."
    )
    assert [(one.label, one.text) for one in text_blocks(text, Links(library, None))] == [
        ("Hooks", "\n1. Pay\n\u2003– ~~late~~\n☐ Map"),
        ("Trap:", "Salt falls."),
        ("", "Locked."),
        ("Pans", "\nDry."),
    ]


def test_paper_has_an_embedded_section_s_heading_once(reader):
    lair = note(reader, "Lair", "## Pans\nDry.")
    blocks = text_blocks(f"![[#{lair.id}#Pans]]", Links(reader.library, reader.id))
    assert [(one.label, one.text) for one in blocks] == [("Lair › Pans", "\nDry.")]
