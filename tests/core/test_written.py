"""What people write on a sheet, read into a character."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedroll.core.base.games import GAMES, game
from bedroll.core.content.packs import builtin
from bedroll.core.games.barrows.rules import derived
from bedroll.core.written.answer import Answer
from bedroll.core.written.lists import Names

from support.characters import rolled
from support.printing import BARROWS, BRIGAND


def answers(written):
    """From `{"HP now": "3", "gear/line": [...]}`. A row is a text and its other cells."""
    found = []
    for place, texts in written.items():
        section, _, key = place.rpartition("/")
        for text in [texts] if isinstance(texts, str) else texts:
            text, cells = (text, {}) if isinstance(text, str) else text
            found.append(Answer(key, text, section, cells=cells))
    return found


def read(game_id, written, printed=None):
    reader, content = game(game_id).sheet_reader(), builtin(game(game_id).pack)
    if printed:
        return reader.changed(answers(written), content, printed)[:2]
    return reader.new(answers(written), content, "id")[:2]


@pytest.mark.parametrize(
    ("line", "things"),
    [
        ("LONGSWORD", [("Long sword", True, None, "")]),
        ("3 torch", [("Torches", True, 3, "")]),
        ("• Torches (3)", [("Torches", True, 3, "")]),
        ("a rope x2 (frayed, wet)", [("Rope", True, 2, "frayed, wet")]),
        ("Light armour - dented", [("Light armor", True, None, "dented")]),
        ("10 foot pole", [("10 foot pole", False, None, "")]),
        ("Rope, silken", [("Rope, silken", False, None, "")]),
        (
            "Rope, eye, key",
            [("Rope", True, None, ""), ("eye", False, None, ""), ("key", False, None, "")],
        ),
        ("Box 2", [("Box 2", False, None, "")]),
        ("rope, 2 torches", [("Rope", True, None, ""), ("Torches", True, 2, "")]),
        ("கயல்; 🐉", [("கயல்", False, None, ""), ("🐉", False, None, "")]),
        ('"', []),
    ],
)
def test_lists_are_read_as_people_write_them(line, things):
    names = Names((name, True) for name in ("Long sword", "Torches", "Rope", "Light armor"))
    assert [(one.name, bool(one.entry), *one[2:]) for one in names.read(line)] == things


def test_a_level_4_caster_has_the_sheets_finished_numbers():
    pack = builtin(game(BARROWS).pack)
    spell = pack.spells[0]
    hero, notices = read(
        BARROWS,
        {
            "Name": "Ysolde", "Level": "4", "STR": "−1", "WIS": "+2", "DEX": "1",
            "HP now": "9/17", "Armor": "1", "Silver": "35s",
            "abilities/line": ["cast, hardy", "Second sight: sees ghosts"],
            "magic/line": [spell.name.upper(), "Sleep"],
            "weapons/row": [("dagger", {"Damage": "d6"}),
                            ("Blowpipe", {"Attack": "dex +2", "Damage": "d6+2"})],
            "gear/slot": ["2 daggers", "Blowpipe", "Light armor", "5 torches", "Glass eye"],
            "company/row": [("Pim (Torch bearer)", {"HP": "2/3", "Wage": "4"}),
                            ("Dog", {"Damage": "d6"})],
        },
    )  # fmt: skip
    assert (hero.level, hero.attributes["str"], hero.casts_with, hero.silver) == (4, -1, "wis", 35)
    assert (hero.hp, derived.max_hp(hero).total, derived.armor(hero).total) == (9, 17, 1)
    assert derived.is_caster(hero)
    assert (hero.abilities[2].name, hero.abilities[2].text) == ("Second sight", "sees ghosts")
    assert (hero.spells[0], hero.spells[1].harms) == (spell, False)
    assert [(one.name, one.uses_left) for one in hero.items] == [
        ("Dagger", 1), ("Blowpipe", 1), ("Dagger", 1), ("Light armor", 1), ("Torches", 5),
        ("Glass eye", 1),
    ]  # fmt: skip
    pipe = hero.items[1]
    assert (pipe.ranged, pipe.to_hit, str(derived.weapon_damage(hero, pipe))) == (True, 1, "d6+2")
    pim, dog = hero.companions
    assert (pim.name, pim.role, pim.hp, pim.max_hp, pim.wage) == ("Pim", "Torch Bearer", 2, 3, 4)
    assert dog.items[0].dice == 1
    assert (hero.notes, notices) == ("", ())


@pytest.mark.parametrize(
    ("printed", "typed", "silver"),
    [(120, "90", 90), (120, "-5", 115), (120, "120+30", 150), (120, "90 sp", 90), (-5, "-8", -8)],
)
def test_a_sign_changes_a_running_total(printed, typed, silver):
    assert read(BARROWS, {"Silver": typed}, rolled(BARROWS, silver=printed))[0].silver == silver


def test_armor_that_the_gear_does_not_explain_is_told_of():
    hero, (notice,) = read(BARROWS, {"Armor": "3", "gear/slot": "Shield", "Max HP": "5"})
    assert (derived.armor(hero).total, hero.adjustments.armor) == (3, 2)
    assert "adjustment of +2" in notice
    brigand, (notice,) = read(BRIGAND, {"Armor": "9", "Max HP": "5"})
    assert (brigand.notes, "comes to 0" in notice) == ("Armor: 9", True)


def test_an_emptied_number_stays_and_money_on_a_line_is_not_an_item():
    before = rolled(BARROWS, notes="")
    hero, notices = read(BARROWS, {"HP now": "", "gear/line": "50 silver"}, before)
    assert hero == before.but(notes="line: 50 silver")
    assert "stays as it was" in notices[1]


def test_a_brigands_lines_become_gear_conditions_and_deeds():
    before = rolled(BRIGAND, items=())
    written = {
        "pack/line": ["scroll of sleep", "Helmet"],
        "conditions/line": "Limping",
        "deeds/line": "Burned the tollhouse",
        "weapons/line": ["Pair: bleeds", "Hands"],
    }
    hero, (notice,) = read(BRIGAND, written, before)
    assert (hero.gear[0].spell.name, hero.armor[0].worn, hero.weapons) == ("Sleep", True, ())
    assert (hero.conditions[0].name, len(hero.unclaimed)) == ("Limping", 1)
    assert "Pair: bleeds" in notice


_TEXT = st.text(max_size=12) | st.sampled_from(
    ["3", "-1", "99999", "d6+1", "2 swords", "Mace x3", "Guide", "5/9", "Shield", "x" * 400]
)
_HEADINGS = st.sampled_from(["Attack", "Damage", "HP", "Armor", "Wage", "Dice", "Target", "Lost"])


@pytest.mark.parametrize("game_id", GAMES)
@given(data=st.data())
def test_anything_can_be_written_anywhere_and_reads_the_same_twice(game_id, data):
    reader = game(game_id).sheet_reader()
    keys = list(reader(reader.empty("id"), None, "", is_new=True).handlers())
    rows = st.lists(st.tuples(_TEXT, st.dictionaries(_HEADINGS, _TEXT, max_size=2)), max_size=2)
    written = data.draw(st.dictionaries(st.sampled_from([*keys, "Name"]), rows, max_size=6))
    assert read(game_id, written) == read(game_id, written)
