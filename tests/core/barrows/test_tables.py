from collections import Counter
from typing import get_args

import pytest

from bedroll.core.content.packs import word_lists
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions.company import recruit
from bedroll.core.games.barrows.content import GAME_ID, named
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import BarrowsRules

from support.barrows import CONTENT, hero


def test_every_table_is_whole_and_its_ids_are_its_own():
    sizes = {table: len(getattr(CONTENT, table)) for table in CONTENT.tables()}
    assert sizes == {
        "classes": 4, "skills": 9, "abilities": 24, "gear": 60,
        "spells": 43, "hirelings": 5, "levels": 10, "mishaps": 6, "foes": 28, "roll_tables": 6,
    }  # fmt: skip
    ids = [entry.id for table in sizes for entry in getattr(CONTENT, table)]
    assert len(set(ids)) == len(ids)
    kinds = Counter(spell.kind for spell in CONTENT.spells)
    assert kinds == {"spell": 30, "cantrip": 8, "enhancement": 5}


def test_prices_are_the_books():
    shelves = {}
    for gear in CONTENT.gear:
        shelves.setdefault(gear.group, []).append(gear.price)
    assert shelves == {
        "Weapons": [10, 30, 40, 10, 10, 30, 30, 50],
        "Armor": [30, 60, 10],
        "Adventuring gear": [2] * 14,
        "Tools": [5] * 10,
        "Occult items": [10] * 5,
        "Fancy items": [20] * 7,
        "Fire oil": [20],
        "Boats": [50, 200_000],
        "Carts": [30, 100],
        "Horses": [30, 100, 1_000],
        "Property": [1_000, 100_000],
        "Tavern": [1, 1, 1],
    }


def test_skills_roll_the_books_attributes():
    assert {skill.name: "/".join(skill.attributes) for skill in CONTENT.skills} == {
        "Athletics": "str/dex", "Awareness": "wis", "Deception": "cha", "Decipher": "int",
        "Heal": "wis", "Lore": "int", "Stealth": "dex", "Survival": "con/wis", "Sway": "cha",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("name", "wage", "hp", "armor", "things"),
    [
        ("Torch Bearer", 2, 3, 0, 1),
        ("Guide", 5, 6, 0, 3),
        ("Armsman", 20, 12, 2, 3),
        ("Expert", 20, 6, 0, 2),
        ("Champion", 60, 18, 3, 5),
    ],
)
def test_hirelings_get_their_armor_from_their_gear(name, wage, hp, armor, things):
    one = recruit(CONTENT, named(CONTENT.hirelings, name))
    assert (one.wage, one.hp, derived.companion_armor(one).total) == (wage, hp, armor)
    assert len(one.items) == things


def test_the_level_table():
    columns = {
        "hit_dice": [1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
        "skills": [2, 2, 3, 3, 3, 4, 4, 4, 5, 5],
        "abilities": [2, 2, 3, 3, 3, 3, 4, 4, 5, 5],
        "attributes": [0, 0, 0, 1, 1, 1, 2, 2, 2, 3],
        "damage_dice": [0, 0, 0, 0, 1, 1, 1, 1, 1, 2],
    }
    for column, totals in columns.items():
        assert [derived.gained(level, column) for level in range(1, 11)] == totals
    assert [derived.spells_allowed(hero("Cast", level=n)) for n in (1, 5, 10)] == [3, 7, 12]


def test_attribute_bands():
    assert [derived.modifier_for(n) for n in range(2, 13)] == [-1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


def test_all_that_a_class_or_a_list_names_is_in_the_tables():
    things = [
        name for key in ("food", "lights", "weapons", "extras") for name in word_lists(GAME_ID)[key]
    ]
    for kind in CONTENT.classes:
        assert all(named(CONTENT.skills, name) for name in kind.skills)
        assert all(named(CONTENT.abilities, name) for name in kind.abilities)
        things += [*kind.weapons, *kind.armor, *kind.gear]
    assert [name for name in things if not CONTENT.gear_called(name)] == []


def test_the_switches_are_the_house_rules_with_their_defaults_first():
    switches = {one.id: tuple(r.id for r in one.readings) for one in rulebook(GAME_ID).switches}
    fields = BarrowsRules.model_fields
    assert switches == {name: get_args(field.annotation) for name, field in fields.items()}
    assert all(field.default == switches[name][0] for name, field in fields.items())
