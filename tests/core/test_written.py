"""What people write on a sheet, read into a character."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedroll.core.base.games import GAMES, game
from bedroll.core.content.packs import builtin
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.brigand.rules import derived as brigand_derived
from bedroll.core.reading.lists import read_list
from bedroll.core.reading.names import Names
from bedroll.core.written.answer import Answer

from support.characters import rolled
from support.printing import BARROWS, BRIGAND

OIL = "d6+1 a round for 3 rounds"
ROWBOAT = "Rowboat · carries 30 slots"
PIM = "Pim · Guide · 6 HP · 5s a day"
SWORD = "Sword · str + 3d6 · damage 4"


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
        ("• Torches (x3)", [("Torches", True, 3, "")]),
        ("rope and two torches", [("Rope", True, None, ""), ("Torches", True, 2, "")]),
        ("a rope x2 (frayed, wet)", [("Rope", True, 2, "frayed, wet")]),
        ("Light armour - dented", [("Light armor", True, None, "dented")]),
        ("10 foot pole", [("10 foot pole", False, None, "")]),
        ("Rope, silken", [("Rope", True, None, "silken")]),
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
    assert [(one.name, bool(one.entry), *one[2:4]) for one in read_list(line, names)] == things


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


def understood(game_id, written):
    reader, content = game(game_id).sheet_reader(), builtin(game(game_id).pack)
    return list(reader.new(answers(written), content, "id").understood)


@pytest.mark.parametrize(
    ("place", "line", "things"),
    [
        ("gear", "leather armour, helm", ["Leather armour · armor 1", "Helm"]),
        (
            "gear",
            "Leather armor, 12 gp, 20 arrows, 7s",
            ["Leather armor · armor 1", "Gold pieces ×12", "Arrows ×20", "7s, in the purse"],
        ),
        ("gear", "Shield (1), 2 fire oil", ["Shield · armor +1", f"Fire oil ×2 (20) · {OIL}"]),
        ("gear", "Torches ×2 (7), 50' rope", ["Torches ×2 (7)", "Rope"]),
        ("gear", "Boats: Rowboat (50s) to Galley (200,000s).", [ROWBOAT, "Galley"]),
        ("gear", "Shortbow (10s): d6. Like a sling; light, and cheap.", ["Shortbow · dex, d6"]),
        ("weapons", "Long sword d6+1, dagger d6", ["Long sword · str, d6+1", "Dagger · str, d6"]),
        ("weapons", "Longbow", ["Longbow · dex, d6+1"]),
        ("weapons", "crossbow, 20 bolts", ["Crossbow · dex, d6+1", "Bolts ×20"]),
        (
            "weapons",
            "rusty axe; Moonblade d6+3",
            ["Rusty axe · str, d6+1", "Moonblade · str, d6+3"],
        ),
        ("magic", "Fireball: 2d6+2 damage", ["Fireball · 2d6+2"]),
        ("magic", "Zap (d6 + level), Light (cantrip)", ["Zap · d6+1", "Light · cantrip"]),
        ("company", "Mule", ["Mule · carries 20 slots"]),
        ("company", "Wat, armsman", ["Wat · Armsman · 12 HP · 20s a day"]),
        ("company", "Rex (dog, 6 HP), Pim (guide)", ["Rex · Dog · 6 HP", PIM]),
        ("company", "2 torch bearers", ["Torch Bearer · 3 HP · 2s a day"] * 2),
        ("company", "Guide (4s): 7HP, Knife, Lantern, Tent.", ["Guide · 7 HP · 4s a day"]),
    ],
)
def test_a_heros_lines_are_read_as_they_are_meant(place, line, things):
    assert understood(BARROWS, {f"{place}/line": line}) == things


@pytest.mark.parametrize(
    ("place", "line", "things"),
    [
        ("armor", "Plate (8), Shield (3)", ["Plate · armor 8", "Shield · armor 3"]),
        ("armor", "leather armour, helm", ["Leather · armor 2", "Helmet · armor 3"]),
        ("armor", "Leather (2) (under chain, or plate)", ["Leather · armor 2"]),
        ("armor", "Bearskin: armor 2, chainmail", ["Bearskin · armor 2", "Chain · armor 4"]),
        ("weapons", "Sword (4)", [SWORD]),
        ("weapons", "Sword str+ 3d6 = 4 dmg (pair: a cut, run of 2: a parry), may shine)", [SWORD]),
        ("weapons", "Whip dex or str + 1d6 = 2 dmg", ["Whip · str or dex + 1d6 · damage 2"]),
        ("weapons", "Sling: dex, 6 dice", ["Sling · dex + 5d6 · damage 0"]),
        ("weapons", "crossbow, 20 bolts", ["Crossbow · dex + 5d6 · damage 8", "Bolts ×20"]),
        ("spells", "Frost lance: target 8, damage 6", ["Frost lance · target 8 · damage 6"]),
        ("spells", "Flight (10): soar, or break (pair: fast; far)", ["Flight · target 10"]),
        ("spells", "Firebolt (6): 5 damage, 1 foe.", ["Firebolt · target 6 · damage 5"]),
        ("skills", "6. Track an animal or person.", ["Track"]),
        (
            "pack",
            "Plate (8), candles (3), 5 gp",
            ["Plate · armor 8", "Candles ×3", "5 gp, in the purse"],
        ),
    ],
)
def test_a_brigands_lines_are_read_as_they_are_meant(place, line, things):
    assert understood(BRIGAND, {f"{place}/line": line}) == things


@pytest.mark.parametrize("cells", [{"Dice": "str+3d6"}, {"Damage": "4 dmg"}, {"Dice": "str + 3"}])
def test_a_rows_boxes_may_hold_the_books_own_notation(cells):
    hero, _ = read(BRIGAND, {"weapons/row": [("Sword", cells)]})
    assert [one.weapon.formula() for one in hero.weapons] == ["str + 3d6 · damage 4"]


def test_a_pool_below_the_attribute_is_kept():
    hero, _ = read(BRIGAND, {"Strength": "4", "weapons/line": "Chair leg: 3 dice"})
    assert brigand_derived.weapon_attack(hero, hero.weapons[0]).pool.total == 3


@pytest.mark.parametrize(("total", "suit"), [("4", 2), ("5", 3)])
def test_a_suit_of_another_name_carries_its_own_armor(total, suit):
    written = {"gear/line": "Chainmail, shield", "abilities/line": "Tough", "Armor": total}
    hero, _ = read(BARROWS, written)
    assert (hero.items[0].armor, hero.adjustments.armor) == (suit, 0)


def test_a_number_after_brackets_is_read():
    (rex,) = read(BARROWS, {"company/line": "Rex (dog) 6 hp"})[0].companions
    assert (rex.name, rex.role, rex.max_hp, rex.note) == ("Rex", "Dog", 6, "")


def test_what_is_written_as_broken_is_broken():
    written = {"armor/line": "leather, shield (broken)", "weapons/line": "Sword, broken"}
    hero, _ = read(BRIGAND, written)
    assert brigand_derived.armor(hero).total == 2
    assert [(one.broken, one.note) for one in hero.weapons] == [(True, "")]


def test_a_score_written_for_a_modifier_is_told_of():
    _, notices = read(BARROWS, {"CON": "9", "Max HP": "6"})
    assert notices == ("+9 con is outside the book's −1 to +3.",)


def test_a_cleric_casts_with_wis_on_a_tie():
    assert read(BARROWS, {"Class": "Cleric", "INT": "1", "WIS": "1"})[0].casts_with == "wis"


@pytest.mark.parametrize(("game_id", "place"), [(BARROWS, "gear/line"), (BRIGAND, "pack/line")])
def test_what_was_done_is_a_note_and_no_new_item(game_id, place):
    before = rolled(game_id, notes="")
    hero, (notice,) = read(game_id, {place: "drank 1 potion"}, before)
    assert hero == before.but(notes="line: drank 1 potion") and "no new thing" in notice


@pytest.mark.parametrize("advance", ["Advance: +3 str", "+1d8 HP", "str 2 → 5"])
def test_an_advance_written_under_deeds_is_no_second_deed(advance):
    before = rolled(BRIGAND, deeds=())
    hero, _ = read(BRIGAND, {"deeds/line": ["Saved the miller", advance]}, before)
    assert [deed.text for deed in hero.unclaimed] == ["Saved the miller"] and advance in hero.notes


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


@pytest.mark.parametrize("nothing", ["-", "—", "n/a", "None", "none yet", "?", "???", "nothing."])
def test_a_line_that_says_there_is_nothing_adds_nothing(nothing):
    lines = {
        BARROWS: ("bargains/line", "gear/slot", "magic/line", "company/line"),
        BRIGAND: ("deeds/line", "conditions/line", "pack/slot", "pack/line"),
    }
    for game_id, places in lines.items():
        printed = rolled(game_id)
        assert read(game_id, dict.fromkeys(places, nothing), printed) == (printed, ())


def test_a_dash_in_a_cell_leaves_the_rest_of_its_row():
    hero, _ = read(BARROWS, {"company/row": [("Dog", {"HP": "4", "Armor": "-", "Wage": "n/a"})]})
    assert [(one.name, one.max_hp) for one in hero.companions] == [("Dog", 4)]


@pytest.mark.parametrize("typed", ["15 HP", "12 -> 15", "12 → 9 → 15", "12=>15hp"])
@pytest.mark.parametrize("game_id", GAMES)
def test_a_number_may_have_its_unit_or_follow_an_arrow(game_id, typed):
    after, _ = read(game_id, {"Max HP": typed, "HP now": typed}, rolled(game_id))
    assert game(game_id).facts(after)["hp"] == {"current": 15, "max": 15}


def test_a_signed_number_after_an_arrow_is_no_change():
    hero, _ = read(BARROWS, {"STR": "+1 -> +3", "Silver": "9 -> -2"}, rolled(BARROWS, silver=9))
    assert (hero.attributes["str"], hero.silver) == (3, -2)


def test_a_weapon_plus_its_bolts_is_two_things_and_so_are_two_conditions():
    written = {"weapons/line": "crossbow + 10 bolts", "conditions/line": "Poisoned, broken arm"}
    hero, _ = read(BRIGAND, written, rolled(BRIGAND, items=()))
    assert [one.name for one in hero.items] == ["Crossbow", "Bolts"]
    assert [one.name for one in hero.conditions] == ["Poisoned", "Broken arm"]
