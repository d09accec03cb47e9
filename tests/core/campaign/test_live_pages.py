"""What is live in a note: stat blocks, tables, dice, rooms and passages."""

from random import Random
from string import ascii_lowercase
from unittest.mock import Mock

import pytest

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.base.dice import TypedDice
from bedroll.core.campaign import entries, fights, foes, handouts, written_foes
from bedroll.core.campaign.view.live_text import LiveText
from bedroll.core.campaign.view.mentions import foes_named
from bedroll.core.campaign.view.pages import page_rows, reading_page
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.notes.links import Links
from bedroll.core.notes.markdown import html
from bedroll.core.notes.page_parts import page_parts
from bedroll.core.table.view import shown_handouts

from support.library import file_of

DROWNED = "### Drowned Men\n6 HP, 1 Armor, hook (d6)\n- Drags its victim under.\n"
OMENS = "| d4 | Omen |\n|---|---|\n| 1-2 | Crows |\n| 3-4 | 2d4 drowned men |\n"


def offers(table, note, field="notes", is_gm=True):
    live = LiveText(table, table.library.get(note.id), field, is_gm)
    tokens = (token for part in live.parts for token in live.tokens(part))
    inline = (one for token in tokens for one in token.children or ())
    return [one.meta["offer"] for one in inline if "offer" in one.meta]


def names(table, note, **options):
    return [one.list_label for one in offers(table, note, **options)]


def press(table, note, name, *throws, field="notes"):
    offer = next(one for one in offers(table, note, field) if one.list_label.startswith(name))
    return run(table.library, offer.command, TypedDice(*throws) if throws else None)


def public_rolls(table):
    return [one.text for one in visible_lines(TABLE, table.library, kinds=("roll",))]


@pytest.mark.parametrize(
    "text",
    [
        DROWNED,
        "In the pool:\n\n- **Drowned Men:** 6 HP, 1 Armor, hook (d6)\n- A bell",
        "> [!warning] Drowned Men\n> Drowned Men: HP 6, Armor 1, hook d6",
        "%% Drowned Men: 6 HP, 1 Armor, hook (d6) %%",
        "```\nDrowned Men\n6 HP, 1 Armor, hook (d6)\n```",
        "6 HP, 1 Armor, hook (d6)",
        "Filler.\n\n## More\n" * 400 + DROWNED,
    ],
    ids=["heading", "list", "callout", "comment", "code", "nameless", "far down"],
)
def test_a_stat_block_joins_the_fight_and_is_not_kept(table, text):
    note = table.add("note", name="Drowned Men", notes=text, gm_only=True)
    press(table, note, "Add Drowned Men to the fight")
    assert [(foe.name, foe.hp) for foe in table.fight.foes] == [("Drowned Men", 6)]
    assert not table.bestiary.foes


def test_the_bestiary_knows_a_note_s_foe_as_it_is_written_now(table):
    note = table.add("note", name="Crypt", notes=DROWNED)
    assert "Drowned Men" in [foe.name for foe in foes.known(table)]
    table.do(fights.add_foes, "2 drowned men")
    table.store(note.but(notes=DROWNED.replace("6 HP", "9 HP")))
    table.do(fights.add_foes, "drow")
    assert [foe.hp for foe in table.fight.foes] == [6, 6, 9]
    table.library.commit(lambda: entries.delete(note))
    assert foes.called(table, "Drowned Men") is None


def test_a_note_s_foe_replaces_none_and_still_is_the_one_that_its_page_means(table):
    table.do(fights.add_foes, "Thug", 7)
    packed = foes.catalog(table)[0]
    text = f"Thug: 30 HP, 1 Armor, club (d6)\n\n{packed.name}: 77 HP, 1 Armor, bite (d6)"
    note = table.add("note", name="Den", notes=text)
    press(table, note, "Add Thug")
    run(table.library, foes_named(table, f"A {packed.name}", note.id)[0].command)
    assert [foe.hp for foe in table.fight.foes] == [7, 30, 77]
    assert foes.called(table, "Thug").max_hp == 7 and foes.called(table, packed.name) == packed


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("4 Drowned Men", " ×4"),
        ("2d4 (5) drowned men, singing", " ×5"),
        ("Three hungry drowned men", " ×3"),
        ("2d4 drowned men", " ×2d4"),
        ("In 3 rounds, a drowned man", ""),
        ("Room 12. Drowned men", ""),
    ],
)
def test_a_text_names_foes_with_their_number(table, text, wanted):
    note = table.add("note", name="Crypt", notes=DROWNED)
    named = [one.list_label for one in foes_named(table, text, note.id)]
    assert named == [f"Add Drowned Men{wanted} to the fight"]
    assert foes_named(table, "They drowned. Men wept.", note.id) == []
    table.add("note", name="Shrine", notes=f"{DROWNED}\n{OMENS}")
    assert written_foes.perhaps_named_in(table, "2d6 (7) silver", "") == []


@pytest.mark.parametrize(
    ("text", "is_live"),
    [
        (OMENS, True),
        ("## Rumours\n1. Crows\n2. Rain\n3. Fog", True),
        ("Roll d4:\n- Crows\n- Rain\n- Fog\n- Hail", True),
        ("Omens (d6)\n1-3 Crows\n4-6 Rain", True),
        ("> 1d2 omens:\n>\n> 1. Crows\n> 2. Rain", True),
        ("Each watch, roll on [[Omens]].\n\n1. Dusk\n2. Dark\n3. Dawn", False),
        ("## How to get in\n1. Knock\n2. Wait", False),
        ("| Thing | Price |\n|---|---|\n| Rope | 2 |\n| Oil | 1 |", False),
        ("Imp: 3 HP, 1 Armor, bite (d2)\n- Flies\n- Lies", False),
        ("It deals d6 damage.\n- Crows\n- Rain", False),
    ],
)
def test_what_has_a_roll_button(table, text, is_live):
    note = table.add("note", name="Marsh", notes=text)
    assert sum(name.startswith("Roll on") for name in names(table, note)) == is_live


def test_rolls_from_shared_text_are_open_until_the_note_is_hidden(table):
    note = table.add("note", name="Marsh", notes=f"## Omens %%HUSH%%\n{OMENS}\nd6 crows %% HUSH %%")
    press(table, note, "Roll on", [3], [2, 3])
    press(table, note, "Roll d6", [4])
    assert public_rolls(table) == ["d6 (4) crows", "A table, 3 on d4: 2d4 (5) drowned men"]
    table.store(note.but(gm_only=True))
    assert public_rolls(table) == []


@pytest.mark.parametrize("where", ["hidden", "box", "comment", "plan", "embed", "cell", "link"])
def test_rolls_from_hidden_text_are_secret(table, where):
    text = f"d8 HUSH\n\n{OMENS}".replace("Crows", "HUSH")
    lair = table.add("note", name="HUSH", notes=text, gm_only=True)
    fields = {
        "box": {"gm_notes": text},
        "comment": {"notes": f"%%\n{text}\n%%"},
        "embed": {"notes": f"![[#{lair.id}]]"},
        "cell": {"notes": OMENS.replace("Crows", "Crows %% HUSH %%")},
        "link": {"notes": OMENS.replace("Crows", f"[[#{lair.id}]]")},
    }
    note = table.add("note", name="Marsh", **fields[where]) if where in fields else lair
    note = table.add("plan", name="Next", notes=text) if where == "plan" else note
    field = "gm_notes" if where == "box" else "notes"
    rolls = [
        one for one in offers(table, note, field) if one.list_label[:7] in ("Roll on", "Roll d8")
    ]
    assert len(rolls) == (1 if where in ("cell", "link") else 2)
    for offer in rolls:
        assert "HUSH" not in run(table.library, offer.command, TypedDice([1])).label
        assert "HUSH" in table.library.journal(limit=1)[0].text
    table.store(lair.but(gm_only=False))
    assert public_rolls(table) == []


def test_a_passage_is_shown_without_its_note_its_comments_or_what_it_embeds(table):
    lair = table.add("note", name="HUSH lair", notes="HUSH inside", gm_only=True)
    text = f"HUSH above\n\n> A bell sounds. %% HUSH %%\n> ![[#{lair.id}]]\n\nHUSH below"
    note = table.add("note", name="HUSH crypt", notes=text, gm_only=True)
    press(table, note, "Show the players")
    (shown,) = shown_handouts(table)
    pages = [reading_page(table, TABLE, row.key) for row in page_rows(table, TABLE, "bell sounds")]
    assert "A bell sounds." in shown.html and shown.on_screen and len(pages) == 1
    assert "HUSH" not in repr(shown) + repr(pages)
    assert b"HUSH" not in file_of(table.library, table.id, secrets=False)
    press(table, note, "Shown. Take it back")
    assert shown_handouts(table) == []


def test_one_thing_is_on_the_screen_and_a_deleted_note_takes_its_passages(table):
    note = table.add("note", name="Crypt", notes="> One\n\nAnd\n\n> Two", gm_only=True)
    letter = table.add("note", name="Letter", notes="Come")
    for _ in range(2):
        press(table, note, "Show the players")

    def shown():
        return [(one.text, one.on_screen) for one in handouts.handouts(table)]

    assert shown() == [("Two", True), ("One", False)]
    table.do(handouts.reveal, letter.id)
    assert shown() == [("Come", True), ("Two", False), ("One", False)]
    run(table.library, Command.of(entries.delete, note))
    assert shown() == [("Come", True)]


def test_a_tick_stays_on_its_room_through_edits_and_changes_no_note(table):
    note = table.add("note", name="Crypt", notes="# Crypt\n## Hall\n## Cell\n## Cell\n- [ ] Key")
    run(table.library, offers(table, note)[2].command)
    assert table.library.get(note.id) == note
    table.store(note.but(notes=note.notes.replace("## Hall", "## Gate\nNew.\n## Hall")))
    press(table, note, "Done: Key")
    ticks = [(one.list_label, one.on) for one in offers(table, note)]
    rooms = [("Seen: Gate", False), ("Seen: Hall", False), ("Seen: Cell", False)]
    assert ticks == [*rooms, ("Seen: Cell", True), ("Done: Key", True)]


def test_a_player_s_copy_only_rolls(table):
    note = table.add("note", name="Crypt", notes=f"{DROWNED}\n> A bell\n\n{OMENS}")
    assert all(name.startswith("Roll") for name in names(table, note, is_gm=False))


@pytest.mark.parametrize("seed", range(6))
def test_the_parts_of_a_long_note_read_as_the_whole_does(table, seed):
    prose = "Some words in a row. " * 20
    pieces = [prose.strip(), "## Room", DROWNED, OMENS, "> Quoted.", "1. One\n2. Two"]
    pieces += [f"%%\n{prose}\n\n## Hidden\n\n{prose}\n%%", f"```\n{prose}\n# Code\n```"]
    text = "\n\n".join(Random(seed).choices(pieces, k=80))
    parts = page_parts(text)
    links = Links(table.library, table.id)
    assert len(parts) > 2 and "".join(part.text for part in parts) == text
    assert all(text.split("\n")[part.line] == part.text.split("\n")[0] for part in parts)
    assert "\n".join(html(part.text, links) for part in parts) == html(text, links)


@pytest.mark.parametrize(
    ("head", "row"),
    [("| Roll | Find |\n|---|---|\n", "| {} | {} |\n"), ("", "{}. {}\n"), ("\n", "- {1}\n")],
    ids=["grid", "numbers", "bullets"],
)
def test_a_long_table_is_set_in_parts_and_rolled_as_a_whole(table, head, row):
    rows = (row.format(number, f"A dusty thing, number {number}") for number in range(1, 1001))
    text = f"## Finds (d1000)\n{head}{''.join(rows)}\nThe end.\n\n{OMENS}"
    note = table.add("note", name="Hoard", notes=text)
    parts = page_parts(text)
    assert max(len(part.text) for part in parts) < 6_000
    shown = "".join(html(part.text, Links(table.library, table.id)) for part in parts)
    assert shown.count("dusty") == 1000 and "|" not in shown
    assert sum(name.startswith("Roll on") for name in names(table, note)) == 2
    press(table, note, "Roll on Finds", (987,))
    assert public_rolls(table) == ["A table, 987 on d1000: A dusty thing, number 987"]


def test_a_long_table_s_later_rows_can_hold_a_secret_and_are_shown_with_the_rest(table):
    rows = "".join(f"| {number} | A dusty thing |\n" for number in range(1, 500))
    text = f"| d500 | Find |\n|---|---|\n{rows}| 500 | A ring %% cursed %% |"
    note = table.add("note", name="Hoard", notes=text)
    press(table, note, "Roll on", (500,))
    assert not public_rolls(table)
    run(table.library, LiveText(table, note, "notes", True).menu(400, 410)[0].command)
    assert table.progress.passages[0].text == text.replace("%% cursed %%", "")


def test_a_word_that_hundreds_of_blocks_share_reads_few_of_them(table, monkeypatch):
    kinds = [f"Goblin {first}{second}er" for first in "bdfgklmnprst" for second in ascii_lowercase]
    blocks = (f"## {name}\n6 HP, 1 Armor, hook (d6)\n\n" for name in (*kinds, "Goblin"))
    note = table.add("note", name="Warren", notes="".join(blocks))
    read = Mock(wraps=table.rules.foes.from_block)
    monkeypatch.setattr(type(table.rules.foes), "from_block", read)
    found = foes_named(table, "2d4 (5) goblins and a goblin toer", note.id)
    assert [one.command.arguments["id"].startswith(note.id) for one in found] == [True, True]
    assert read.call_count < len(kinds) / 2


def test_front_matter_is_a_foe_only_where_the_text_has_none(table):
    front = "---\nhp: 6\narmor: 1\n---\n"
    note = table.add("note", name="Husk", notes=f"{front}6 HP, 1 Armor, rake (d6)")
    table.add("note", name="Shade", notes=f"{front}It lurks.")
    assert names(table, note).count("Add Husk to the fight") == 1
    assert "Rake" in table.rules.foes.typed_attacks(foes.called(table, "Husk"))
    assert foes.called(table, "Shade").hp == 6


def test_a_stat_block_of_keys_and_values_has_its_name_and_its_attack(table):
    text = (
        "## Cistern\n```statblock\nlayout: Basic\nname: Salt Mother\nsize: Large\ntype: elemental\n"
        "ac: 15\nhp: 38\nhit_dice: 7d10\nstats: [18, 8, 16, 6, 12, 14]\nactions:\n  - name: Slam\n"
        '    desc: "Melee Weapon Attack: +6 to hit. Hit: 11 (2d6 + 4) cold damage."\n```'
    )
    table.add("note", name="Works", notes=text)
    (foe,) = written_foes.every(table)
    assert (foe.name, foe.hp) == ("Salt Mother", 38)
    assert table.rules.foes.typed_attacks(foe) in ("Slam 2d6+4", "Slam 4d 11")


def test_a_block_s_name_is_no_part_of_a_result_and_a_timeline_is_not_rolled(table):
    text = "Roll:\n\n1. Crows\n2. Rain ^wet  \n\n| Day | Event |\n|-|-|\n| 1 | Fog |\n| 2 | Hail |"
    note = table.add("note", name="Road", notes=text)
    press(table, note, "Roll on", (2,))
    assert (len(names(table, note)), public_rolls(table)) == (1, ["A table, 2 on d2: Rain"])
