"""Whatever is pasted is read or refused, and what Bedroll prints reads back the same."""

import os
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.content.packs import builtin
from bedroll.core.games.barrows import typed_gear as barrows_gear
from bedroll.core.games.barrows.rules import kit
from bedroll.core.games.brigand import typed_gear as brigand_gear
from bedroll.core.reading.dice import find_dice
from bedroll.core.reading.lists import MAX_LIST
from bedroll.core.reading.stat_block_search import find_stat_blocks
from bedroll.core.reading.stat_blocks import MAX_BLOCK, read_stat_block
from bedroll.core.reading.tables import read_table
from bedroll.core.written.answer import Answer

from support.printing import BARROWS, BRIGAND

WORDS = """
HP hp HD AC ML Armor armor STR DEX WIL str dex Att Dam D #At MV Special Hit: Melee Attack: Actions
Horde Close bite claws sword Plate shield rope torches Guide dog Firebolt or and as of to x × + - –
d6 2d6 d66 d% 4d6kh3 b[2d8] 0d6 99d1000 d1 0 1 2 3 9 12 00 66 100 1,000 99999999999 ½ ² ١٧
1-6 6- 10+ 1.
( ) [ ] , ; : . | * ** _ # > " = / · • damage dice ignores keep highest gp silver target Roll 5% İ ß
""".split()  # noqa: SIM905
PIECES = st.sampled_from([*WORDS, "\n", "\n", "\n\n", "\t", "\u200b", "\0"]) | st.text(max_size=2)
TEXTS = st.lists(st.tuples(PIECES, st.sampled_from([" ", " ", "", ", "])), max_size=25).map(
    lambda pairs: "".join(word + gap for word, gap in pairs)
)
fuzzing = settings(max_examples=int(os.environ.get("BEDROLL_TEST_TEXTS", "60")))
GEAR = {BARROWS: barrows_gear, BRIGAND: brigand_gear}


@fuzzing
@given(TEXTS)
def test_any_text_is_a_table_whose_every_roll_has_a_result_or_is_refused(text):
    list(find_dice(text))
    list(find_stat_blocks(text))
    with suppress(Refused):
        table = read_table(text)
        least, most = table.amount.span()
        assert table.rows[0].least <= least and most <= table.rows[-1].most


@pytest.mark.parametrize("game_id", GAMES)
@fuzzing
@given(text=TEXTS, start=st.sampled_from(["", "Eel: 4 HP, ", "Eel\nAC 5, HD 2\n"]))
def test_any_text_is_a_foe_whose_editor_reads_it_back_or_is_refused(game_id, text, start):
    rules, content = game(game_id).campaign().foes, builtin(game(game_id).pack)
    with suppress(Refused):
        foe = rules.from_block(read_stat_block(start + text), content).foe
        rules.numbers(foe)
        rules.with_attacks(foe, text, content)
        rules.with_armor(foe, text, content)


@pytest.mark.parametrize("game_id", GAMES)
@fuzzing
@given(text=TEXTS)
def test_any_text_is_gear_or_is_refused_and_a_sheet_takes_it_on_any_line(game_id, text):
    reader, content = game(game_id).sheet_reader(), builtin(game(game_id).pack)
    with suppress(Refused):
        GEAR[game_id].read_gear(text, content)
    lists = [one.key for row in reader.form for one in row if one.kind == "list"]
    reader.new([Answer("line", text, key.partition("/")[0]) for key in lists], content, "id")


_RESULT = st.lists(
    st.sampled_from(["crows", "for", "2", "3", "10", "days", "d6", "within", "feet", "of", "rain"]),
    max_size=14,
).map(lambda words: f"Ill {' '.join([*words, 'omen'])}.")


@fuzzing
@given(st.lists(st.tuples(st.integers(1, 4), _RESULT), min_size=2, max_size=8), st.integers(30, 70))
def test_a_tables_reading_reads_back_the_same_however_it_is_wrapped(results, width):
    lines, least = [], 1
    for span, text in results:
        lines.append(f"{least}–{least + span - 1}. {text}" if span > 1 else f"{least}. {text}")
        least += span
    table = read_table("\n".join(textwrap.fill(line, width) for line in lines))
    assert list(table.reading().understood) == lines


def test_each_thing_of_the_tables_reads_back_from_how_it_is_printed():
    content = builtin(game(BARROWS).pack)
    for gear in (one for one in content.gear if one.kind != "service"):
        for item in (kit.item_from(gear, name, count) for name in gear.names for count in (1, 3)):
            read = barrows_gear.read_gear(kit.title(item), content).items
            assert [one.but(id=item.id) for one in read] == [item]
    content = builtin(game(BRIGAND).pack)
    for item in brigand_gear.findable(content):
        read = brigand_gear.read_gear(brigand_gear.describe(item), content).items
        assert [one.but(id=item.id) for one in read] == [item]


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(Refused, match="limit is 20,000"):
        read_stat_block("x" * (MAX_BLOCK + 1))
    with pytest.raises(Refused, match="limit is 20,000"):
        barrows_gear.read_gear("x" * (MAX_LIST + 1), builtin(game(BARROWS).pack))
