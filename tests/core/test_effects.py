"""The effects that both games share, and the switches that say when they count."""

import pytest

from bedroll.core.content.effects import Circumstances, Effect, Sourced, bonus_parts, describe
from bedroll.core.views.circumstances import circumstances, one_off_offer, when_offers

BANE = Sourced("Gravebane", Effect(kind="damage", bonus=3, when="Against undead"))
RING = Sourced("Ring", Effect(kind="roll", bonus=1, on="Dex"))


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (BANE.effect, "+3 damage Against undead"),
        (Effect(bonus=-1), "−1 to any roll"),
        (Effect(bonus=1, on="attack"), "+1 to attacks"),
        (Effect(kind="attribute", bonus=2, on="str"), "+2 str"),
        (Effect(kind="heal", dice=2, bonus=1), "heals 2d6 + 1"),
    ],
)
def test_an_effect_in_words(effect, words):
    assert str(effect) == words


def test_uses_that_return_are_told_of():
    assert describe([Effect(kind="harm", dice=1, sides=8)], 3, "day") == "deals 1d8, 3 uses a day"


def test_a_bonus_counts_only_on_its_own_number_and_in_its_circumstance():
    both = [BANE, RING]
    assert bonus_parts(both, "damage") == bonus_parts(both, "roll", ["str"]) == []
    assert bonus_parts(both, "roll", ["dex", "attack"]) == [("Ring", 1)]
    now = Circumstances(("against undead",), -1)
    assert bonus_parts(both, "damage", now=now) == [
        ("Gravebane Against undead", 3),
        ("One-off", -1),
    ]
    assert bonus_parts(both, "armor", now=now) == []


def test_chips_set_the_circumstances_and_a_new_one_off_replaces_the_last():
    (chip,) = when_offers(frozenset(), [BANE, RING, BANE._replace(source="Amulet")])
    switches = chip.action.switches
    for label in ("+2", "−1"):
        menu = one_off_offer(switches, "damage").menu()
        switches = next(one.action.switches for one in menu if one.label == label)
    assert circumstances(switches, "damage") == (("against undead",), -1)
    assert circumstances(switches, "roll").one_off == 0
