"""The built-in tables against the game's text."""

from collections import Counter
from typing import get_args

import pytest

from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.rules.conditions import known_conditions
from bedroll.core.games.brigand.state import BrigandRules

from support.brigand import CONTENT, entry

WEAPONS = """
Knife        | 1 | dex str | 1 | 2 |                     | pair=extra_attacks triple=extra_attacks run3=Bleeding
Sabre        | 1 | dex str | 2 | 3 |                     | pair=extra_attacks triple=extra_attacks run3=guard
Sword        | 1 | str     | 3 | 4 |                     | triple=extra_attacks run2=guard quad=kill
Greatsword   | 2 | str     | 3 | 6 | two_handed          | triple=kill run3=guard
Hand Axe     | 1 | str     | 3 | 4 |                     | pair=explode triple=story
Greataxe     | 2 | str     | 4 | 6 | two_handed          | pair=story triple=explode run2=sweep
Mace         | 1 | str     | 4 | 5 |                     | pair=ignore_lowest triple=break_lowest run2=Stunned
Flail        | 1 | str     | 2 | 7 |                     | pair=ignore_shields triple=break_lowest run2=story
Quarterstaff | 1 | dex str | 2 | 3 | reserve             | pair=extra_attacks run3=Hobbled
Javelin      | 1 | str     | 2 | 3 | throw               | pair=lodge
Spear        | 1 | str     | 3 | 4 | throw reserve       | pair=Hobbled
Polearm      | 2 | str     | 4 | 5 | two_handed          | pair=Hobbled triple=break_chosen run3=guard
Crossbow     | 3 | dex     | 5 | 8 | two_handed ranged reload | pair=ignore_lowest
Shortbow     | 1 | dex     | 3 | 4 | two_handed ranged   | pair=extra_attacks triple=extra_attacks
Longbow      | 2 | dex     | 1 | 8 | two_handed ranged   | triple=extra_attacks run3=ignore_all
Hands        | 0 | str dex | 0 | 0 | two_handed          | pair=Disarmed triple=Broken run2=Prone run3=Knocked
"""  # noqa: E501

SPELLS = {
    "Sleep": (6, "triple"),
    "Firebolt": (6, "pair run2 run3"),
    "Magic Missile": (6, "pair triple run2"),
    "Fog Cloud": (6, "triple run3"),
    "Arcane Eye": (8, "pair triple run3"),
    "Flight": (10, "triple run3"),
    "Hand of Helping": (6, "pair triple run2 run3"),
    "Switch": (8, "pair triple run2 run3"),
    "Charm Person": (6, "pair triple run2 run3"),
    "Detect Magic": (6, "pair triple quad run2"),
    "Break": (8, "triple run3"),
    "Quicksand": (8, "pair triple run3"),
}


@pytest.mark.parametrize("line", WEAPONS.strip().splitlines(), ids=lambda line: line[:12].strip())
def test_weapon(line):
    name, cost, attributes, dice, damage, traits, specials = map(str.strip, line.split("|"))
    weapon = entry(name)
    assert (weapon.cost, weapon.dice, weapon.damage) == (int(cost), int(dice), int(damage))
    assert weapon.attributes == tuple(attributes.split())
    flags = ("two_handed", "ranged", "throw", "reserve", "reload")
    assert {flag for flag in flags if getattr(weapon, flag)} == set(traits.split())
    assert {
        f"{one.needs}={one.condition.split()[0] if one.effect == 'story' and one.condition else one.effect}"  # noqa: E501
        for one in weapon.specials
    } == set(specials.split())


def test_counts_of_specials_and_combos():
    specials = Counter(one.needs for weapon in CONTENT.weapons for one in weapon.specials)
    combos = Counter(one.needs for spell in CONTENT.spells for one in spell.combos)
    assert len(CONTENT.weapons) == 16
    assert specials == {"pair": 13, "triple": 12, "quad": 1, "run2": 5, "run3": 7}
    assert combos == {"pair": 8, "triple": 11, "quad": 1, "run2": 6, "run3": 9}


def test_spells():
    found = {s.name: (s.target, " ".join(one.needs for one in s.combos)) for s in CONTENT.spells}
    assert found == SPELLS
    assert {(spell.target, spell.cost) for spell in CONTENT.spells} == {(6, 1), (8, 2), (10, 3)}


def test_armor_and_skills():
    assert {one.name: (one.armor, one.cost) for one in CONTENT.armor} == {
        "Shield": (3, 1),
        "Helmet": (3, 1),
        "Leather": (2, 1),
        "Chain": (4, 2),
        "Lamellar": (6, 2),
        "Plate": (8, 3),
    }
    assert [skill.cost for skill in CONTENT.skills] == [1] * 9
    attributes = " ".join(skill.attribute for skill in CONTENT.skills)
    assert attributes == "str dex dex dex dex spirit spirit con dex"


def test_every_condition_in_the_game_can_be_tracked():
    assert {one.name: one.per_turn for one in known_conditions(CONTENT) if one.per_turn} == {
        "Afire": 2,
        "Bleeding": 2,
        "In acid": 5,
    }
    assert len(known_conditions(CONTENT)) == 18


def test_the_switches_are_the_house_rule_fields():
    switches = {one.id: [r.id for r in one.readings] for one in rulebook("brigand").switches}
    fields = BrigandRules.model_fields
    assert len(switches) == 13
    assert switches == {name: list(get_args(field.annotation)) for name, field in fields.items()}
    assert all(field.default == switches[name][0] for name, field in fields.items())
