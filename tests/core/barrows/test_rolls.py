from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.games.barrows.actions import fighting, health, resting, rolls
from bedroll.core.games.barrows.actions import gear as gear_actions
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.rules import derived, moves, risks
from bedroll.core.games.barrows.rules.derived import Stance
from bedroll.core.games.barrows.rules.moves import Situation
from bedroll.core.games.barrows.state import Companion

from support.barrows import EMBER, gear, hero, item, skill


def rolled(who, faces, attribute="str", situation=moves.USUAL):
    move = moves.attribute_move(who, attribute, situation)
    return rolls.roll(who, TypedDice(faces), move).state


@pytest.mark.parametrize(
    ("faces", "modifier", "on_dice", "on_total"),
    [
        ([1, 1], 2, "critical_failure", "miss"),
        ([1, 2], -1, "miss", "critical_failure"),
        ([3, 3], 0, "miss", "miss"),
        ([3, 3], 1, "partial", "partial"),
        ([4, 5], 0, "partial", "partial"),
        ([4, 5], 1, "success", "success"),
        ([4, 5], 3, "success", "critical_success"),
        ([6, 6], -1, "critical_success", "success"),
    ],
)
def test_bands_under_both_readings_of_criticals(faces, modifier, on_dice, on_total):
    for reading, band in (("dice", on_dice), ("total", on_total)):
        result = rolled(hero(str=modifier, house={"criticals": reading}), faces).last_roll
        assert result.band == band
        assert ("criticals" in result.rulings) == (on_dice != on_total)


def test_advantage_keeps_the_high_two_and_disadvantage_the_low():
    assert rolled(hero(), [2, 6, 4], situation=Situation(advantage=True)).last_roll.total == 10
    assert rolled(hero(), [2, 6, 4], situation=Situation(disadvantage=True)).last_roll.total == 6


@pytest.mark.parametrize("situation", [Situation(), Situation(True), Situation(False, True)])
@pytest.mark.parametrize("criticals", ["dice", "total"])
def test_odds_are_those_of_really_rolling_every_throw(situation, criticals):
    who = hero(str=2, house={"criticals": criticals})
    move = moves.attribute_move(who, "str", situation)
    throws = list(product(range(1, 7), repeat=2 if move.edge == "normal" else 3))
    seen = Counter(rolled(who, faces, situation=situation).last_roll.band for faces in throws)
    assert move.odds() == {band: Fraction(seen[band], len(throws)) for band in moves.BAND_NAMES}


def test_odds_cover_every_roll_on_the_sheet():
    who = hero("Athletics", "Cast", "Turn", "Shift", "Dagger", spells=[EMBER], dex=1)
    odds = GAME.odds(who)
    labels = ["Athletics", "Athletics", "Turn", "Shift", "Dagger", "Ember"]
    assert [one.label for one in odds][6:] == labels
    assert all(sum(one.chances.values()) == 1 for one in odds)
    assert odds[0].chances["partial"] == Fraction(5, 12)
    assert odds[7].details == {"attribute": "dex", "modifier": 1, "edge": "advantage"}
    assert GAME.odds(who.but(hp=0))[-1].chances["critical_failure"] == 0


def test_load_weighs_on_attribute_skill_and_weapon_alike():
    who = hero("Stealth", "Bow", gear("Rope", 11))
    sneak = moves.skill_move(who, skill("Stealth"))
    assert sneak.why() == "Advantage: Stealth. Disadvantage: encumbered. They cancel."
    assert sneak.edge == "normal"
    assert moves.attribute_move(who, "dex").edge == "disadvantage"
    assert moves.attack_move(who, item(who, "Bow")).edge == "disadvantage"
    for source, edge in (("load", "advantage"), ("skill", "disadvantage")):
        off = Situation(ignored=frozenset({source}))
        assert moves.skill_move(who, skill("Stealth"), situation=off).edge == edge


@pytest.mark.parametrize(
    ("reading", "burdened"),
    [("physical", {"str", "dex"}), ("advisory", set()), ("con_too", {"str", "dex", "con"})],
)
def test_which_rolls_a_load_weighs_on(reading, burdened):
    who = hero(gear("Rope", 13), house={"encumbrance": reading})
    assert {one.label for one in moves.sheet_moves(who) if one.edge != "normal"} == burdened


def test_luck_turns_one_ordinary_miss_a_day():
    assert not rolls.luck_offered(rolled(hero("Lucky"), [1, 1]))
    assert not rolls.luck_offered(rolled(hero(), [1, 2]))
    lucky = rolls.use_luck(rolled(hero("Lucky"), [1, 2])).state
    assert lucky.last_roll.band == "partial"
    rested = resting.rested(lucky, TypedDice(), resting.Rest()).state
    with pytest.raises(Refused):
        rolls.use_luck(rolled(rested, [1, 2]))
    assert rolls.luck_offered(rolled(resting.new_day(lucky).state, [1, 2]))


def test_embraced_pain_helps_the_next_roll_only():
    assert health.damaged(hero("Penitent", "Tough"), 1).state.pain == "none"
    hurt = health.damaged(hero("Penitent"), 2).state
    assert (hurt.pain, moves.attribute_move(hurt, "cha").edge) == ("offered", "normal")
    after = rolled(health.embrace_pain(hurt).state, [1, 5, 5], "cha")
    assert (after.last_roll.total, moves.attribute_move(after, "cha").edge) == (10, "normal")


def test_the_die_of_fate():
    told = [rolls.die_of_fate(hero(), TypedDice([n])).state.last_roll.outcome for n in (3, 4)]
    assert told == ["Ill fortune", "Good fortune"]


@pytest.mark.parametrize(
    ("picks", "level", "stance", "damage"),
    [
        (["Dagger"], 1, Stance(), "d6"),
        (["Greatsword", "Slay", "Volley"], 1, Stance(), "d6+4"),
        (["Long sword", "Slay", "Skirmish"], 5, Stance(), "2d6+4"),
        (["Bow", "Slay", "Volley"], 10, Stance(), "3d6+3"),
        (["Dagger", "Slay"], 1, Stance(thrown=True), "d6"),
        (["Dagger", "Volley", "Backstab"], 1, Stance(thrown=True, concealed=True), "d6+5"),
        (["Dagger", "Backstab"], 1, Stance(), "d6"),
        (["Musket"], 1, Stance(), "d6+2"),
        (["Musket"], 1, Stance(moving=True), "d6"),
        (["Bow"], 1, Stance(moving=True), "d6+1"),
    ],
)
def test_finished_damage(picks, level, stance, damage):
    who = hero(*picks, level=level)
    assert str(derived.weapon_damage(who, who.items[0], stance)) == damage


def test_a_throw_rolls_dex():
    who = hero("Dagger", str=2, dex=-1)
    change = fighting.attack(who, TypedDice([4, 4]), who.items[0].id, Stance(thrown=True))
    assert change.state.last_roll.total == 7


def test_the_off_hand_rerolls_once_and_the_second_result_stands():
    who = hero("Long sword", "Dagger", level=5)
    sword = item(who, "Long sword").id
    assert not fighting.weapon_damage(who, TypedDice([5, 5]), sword).state.last_roll.reroll
    who = gear_actions.toggle_ready(who, item(who, "Dagger").id).state
    first = fighting.weapon_damage(who, TypedDice([5, 5]), sword).state
    second = fighting.reroll_damage(first, TypedDice([1, 2])).state
    assert (first.last_roll.total, second.last_roll.total) == (11, 4)
    with pytest.raises(Refused):
        fighting.reroll_damage(second, TypedDice([6, 6]))


@pytest.mark.parametrize(("count", "keep"), [(1, 1), (2, 3), (4, 1), (4, 3), (5, 2)])
def test_hit_dice_odds_match_a_plain_count(count, keep):
    seen = Counter(sum(resting.best(faces, keep)) for faces in product(range(1, 7), repeat=count))
    assert risks.kept_totals(count, keep) == {n: Fraction(w, 6**count) for n, w in seen.items()}


def test_odds_cover_companions_and_last_breath_only_when_it_is_due():
    who = hero("Sling", companions=[Companion(name="Burr", modifier=2)])
    odds = {one.label: one for one in GAME.odds(who)}
    assert list(odds)[6:] == ["Sling", "Burr"]
    assert odds["Burr"].chances["miss"] == Fraction(5, 36)
    assert GAME.odds(who.but(hp=0))[-1].label == "Last Breath"


def test_the_off_hand_is_no_help_to_a_weapon_that_needs_it():
    who = hero("Spear", "Greatsword", gear("Dagger", place="off"))
    assert derived.off_hand_reroll(who, item(who, "Spear"))
    assert not derived.off_hand_reroll(who, item(who, "Greatsword"))
