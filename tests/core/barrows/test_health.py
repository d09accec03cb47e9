from fractions import Fraction

import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import NeedDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.commands.characters import die
from bedroll.core.games.barrows.actions import advancing, gear, health, resting, rolls
from bedroll.core.games.barrows.actions.resting import Rest
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.rules import derived, risks
from bedroll.core.views.viewer import Viewer

from support.barrows import ability, hero, item, touched


@pytest.mark.parametrize(
    ("picks", "armor"),
    [
        (["Full armor", "+Shield", "Tough", "Skirmish"], 4),
        (["Light armor", "Full armor"], 1),
        (["Shield", "Tough"], 3),
        (["Shield", "+Shield"], 1),
        (["Shield", "Light armor"], 1),
        (["Greatsword", "+Shield"], 0),
    ],
)
def test_armor_adds_up(picks, armor):
    assert derived.armor(hero(*picks)).total == armor


def test_a_stowed_shield_does_not_count():
    who = hero("+Shield")
    assert health.damaged(who, 3).state.hp == 4
    stowed = gear.toggle_ready(who, item(who, "Shield").id).state
    assert health.damaged(stowed, 3).state.hp == 3
    assert derived.armor(stowed).notes == ("Shield is not in hand",)


def test_damage_stops_at_nothing_and_hp_at_zero():
    who = hero("Full armor")
    assert [health.damaged(who, n).state.hp for n in (1, 3, 99)] == [6, 5, 0]
    assert health.damaged(who, 1, ignore_armor=True).state.hp == 5
    with pytest.raises(Refused):
        health.take_damage(who, TypedDice(), Amount(number=-1))


def test_skirmish_lifts_full_armors_penalty():
    assert derived.hampered_by(hero("Full armor")).name == "Full armor"
    assert derived.hampered_by(hero("Full armor", "Skirmish")) is None


@pytest.mark.parametrize(
    ("faces", "con", "hp", "breath"),
    [([3, 3], 0, 0, "failed"), ([3, 3], 1, 0, "bargaining"), ([5, 5], 0, 1, "none")],
)
def test_last_breath_kills_nobody_unasked(faces, con, hp, breath):
    after = health.last_breath(hero(hp=0, con=con), TypedDice(faces))[0].state
    assert (after.hp, after.breath, after.status) == (hp, breath, "alive")


def test_last_breath_has_no_criticals_and_never_tells_the_true_name():
    who = hero(hp=0, con=-1, true_name="Ilvane")
    change = health.last_breath(who, TypedDice([2, 6, 6]), true_name=True)[0]
    assert change.state.last_roll.band == "success"
    assert "Ilvane" not in change.line + change.state.last_roll.model_dump_json()


def test_luck_turns_a_death_into_a_bargain_whose_terms_are_kept():
    failed = health.last_breath(hero("Lucky", hp=0), TypedDice([2, 3]))[0].state
    change = health.strike_bargain(rolls.use_luck(failed).state.but(offered_terms="My shadow"))
    assert (change.kind, change.state.hp, change.state.breath) == ("bargain", 1, "none")
    assert change.state.bargains[0].terms == "My shadow"
    dead = die(failed, "An ogre").state
    assert (dead.status, rolls.luck_offered(dead)) == ("dead", False)


def test_hit_dice_never_fall_below_one():
    assert [derived.hit_dice(hero(con=-1, level=n)).total for n in (1, 2, 4)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("reading", "kept", "rerolled"), [("binding", 3, 2), ("heals", 5, 2), ("better", 3, 5)]
)
def test_rest_under_each_reading(reading, kept, rerolled):
    who = hero(rolled_hp=5, hp=3, casts_used=1, house={"rest": reading})
    after = resting.rested(who, TypedDice(), Rest()).state
    assert (after.hp, after.casts_used) == (kept, 0)
    after = resting.rested(who, TypedDice([2]), Rest(reroll=True)).state
    assert after.hp == derived.max_hp(after).total == rerolled


def test_a_healer_and_a_holy_place_add_a_die_each_and_hardy_adds_six():
    who = hero("Hardy", "Rations", con=1, level=2)
    after = resting.rested(who, TypedDice([1, 4, 2, 5, 3]), Rest(True, True, True, eat=True)).state
    assert (after.hp, after.items) == (15, ())
    assert derived.hp_recipe(after) == "roll 3d6, keep 2, +6"


def test_the_odds_of_a_reroll():
    gamble = risks.rest_gamble(hero(rolled_hp=5, hp=3))
    assert (gamble.better, gamble.worse, gamble.average) == (Fraction(1, 2), Fraction(1, 3), 3.5)


def test_a_touch_heals_on_seven_up_to_the_maximum():
    fen, patient = hero("Heal", wis=2), hero(rolled_hp=5, hp=1)
    assert touched(fen, patient, TypedDice([1, 2, 3], [6]))[-1].state.hp == 5
    (missed,) = touched(fen, patient, TypedDice([1, 2, 2]))
    assert missed.state.id == fen.id
    hurt = fen.but(hp=1)
    healed = touched(hurt, hurt, TypedDice([4, 4, 4], [2]))[-1].state
    assert (healed.hp, healed.last_roll.outcome) == (4, "Heals 3")


def test_the_other_readings_of_a_touch():
    with pytest.raises(NeedDice, match="Healing: 1d6"):
        touched(hero("Heal", house={"healing": "automatic"}), None, TypedDice())
    fen = hero("Heal", house={"healing": "once"})
    first = touched(fen, hero(hp=1), TypedDice([4, 4, 4], [1]))[-1]
    second = touched(fen, first.state, TypedDice([4, 4, 4], [1]))[-1]
    assert not first.warnings
    assert "already been healed" in second.warnings[0]
    assert not resting.rested(second.state, TypedDice(), Rest()).state.touched


@pytest.mark.parametrize("breath", ["none", "bargaining", "failed"])
def test_nothing_gives_hp_past_an_open_last_breath(breath):
    who = hero("Heal", hp=0, breath=breath)
    for action in (
        lambda: health.healed_by(who, 3),
        lambda: health.set_hp(who, TypedDice(), Amount(number=3)),
        lambda: resting.rested(who, TypedDice(), Rest(reroll=True)),
        lambda: touched(hero("Heal"), who, TypedDice()),
        lambda: advancing.set_talents(who, abilities=[ability("Hardy")]),
    ):
        with pytest.raises(Refused, match="Settle that first"):
            action()
    assert health.healed_by(health.spare(who).state, 3).state.hp == 4
    overruled = health.healed_by(who, 3, overrule=True)
    assert (overruled.state.hp, overruled.state.breath, len(overruled.warnings)) == (3, "none", 1)


def test_a_reroll_takes_a_total_only_when_every_die_is_kept():
    assert resting.rested(hero(level=2), TypedDice([9]), Rest(reroll=True)).state.hp == 9
    with pytest.raises(Refused, match="this roll takes 2"):
        resting.rested(hero(con=1), TypedDice([5]), Rest(reroll=True))


def test_a_new_day_leaves_luck_on_offer_for_a_failed_last_breath():
    failed = health.last_breath(hero("Lucky", hp=0), TypedDice([2, 3]))[0].state
    assert rolls.luck_offered(resting.new_day(failed).state)


def test_the_result_tells_how_a_last_breath_ended(library):
    def shown(who):
        result = GAME.view(who, Viewer(library)).result
        return f"{result.verdict}: {result.detail}"

    missed = health.last_breath(hero().but(hp=0), TypedDice((1, 3)))[0].state
    assert "Nothing is final" in shown(missed)
    assert shown(health.spare(missed).state) == "Spared by the GM: You are up again, with 1 HP."
