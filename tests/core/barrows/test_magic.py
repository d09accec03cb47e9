from fractions import Fraction

import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.games.barrows.actions import advancing, health, magic, resting, rolls, talents
from bedroll.core.games.barrows.content import Ability
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit, risks

from support.barrows import EMBER, Reach, ability, blessed, gear, hero, item, spell


@pytest.mark.parametrize(
    ("reading", "casts"),
    [
        ("literal", [0, 1, 3, 5, 7]),
        ("con_once", [1, 1, 2, 3, 4]),
        ("at_least_one", [1, 1, 3, 5, 7]),
    ],
)
def test_safe_casts_by_con(reading, casts):
    heroes = [hero(con=con, house={"safe_casts": reading}) for con in range(-1, 4)]
    assert [derived.safe_casts(one).total for one in heroes] == casts


def test_a_failed_cast_spends_its_slot_and_the_next_hurts_through_armor():
    who = hero("Cast", "Full armor", spells=[EMBER], wis=2, casts_with="wis")
    assert risks.overcast_warning(who) == ""
    who = magic.cast(who, TypedDice([1, 2]), "ember").state
    assert (who.last_roll.total, derived.casts_left(who), who.hp) == (5, 0, 6)
    assert risks.overcast_warning(who) == "No slots: costs 1d6+1, 33% to drop you"
    who = magic.cast(who, TypedDice([4, 4], [3]), "ember").state
    assert (who.last_roll.band, who.hp, who.last_roll.rulings) == ("success", 2, ("safe_casts",))


def test_each_enhancement_takes_a_slot_and_each_missing_slot_hurts():
    who = hero("Cast", spells=[EMBER, spell("Wider"), spell("Later")])
    assert risks.drop_chance(who, 3) == Fraction(33, 36)
    change = magic.cast(who, TypedDice([4, 4], [1, 2]), "ember", ["wider", "later"])
    assert change.line.startswith("Casting Ember with Wider and Later")
    assert change.state.hp == 1


def test_cantrips_cost_nothing():
    who = hero("Cantrips", spells=[spell("Nudge")])
    assert magic.cast(who, TypedDice(), "nudge").state == who
    assert derived.mastered(who) == ()


def test_spell_damage_grows_with_level_and_ignores_weapon_bonuses():
    damages = [str(derived.spell_damage(hero("Skirmish", level=n), EMBER)) for n in (1, 5, 10)]
    assert damages == ["2d6+1", "3d6+5", "4d6+10"]


@pytest.mark.parametrize("single_use", [False, True])
def test_anyone_may_read_a_scroll_without_learning_what_it_is(library, single_use):
    scroll = Item(name="Scroll", kind="scroll", spell="Doom", single_use=single_use)
    change = magic.read_scroll(
        hero(scroll), Reach(dice=TypedDice([4, 4]), library=library), scroll.id
    )
    assert "Doom" not in change.line
    assert (change.state.casts_used, len(change.state.items)) == (1, int(not single_use))
    assert kit.title(scroll.but(identified=True)) == "Scroll: Doom"


def test_mishaps_hurt_and_leave_tags_and_the_table_can_be_rewritten():
    assert magic.roll_mishap(hero(), TypedDice([2], [3])).state.hp == 2
    assert magic.roll_mishap(hero("Full armor"), TypedDice([2], [3])).state.hp == 4
    assert magic.roll_mishap(hero(), TypedDice([5])).state.conditions == ("Blue",)
    table = [one.but(name="Frogs") for one in derived.mishaps(hero())]
    assert (
        magic.roll_mishap(hero(mishaps=table), TypedDice([6])).line == "Mishap: Frogs (rolled [6])"
    )


def test_a_blessing_spends_a_vial_on_anyones_item_until_a_rest_ends_it():
    fen, friend = hero("Bless", gear("Holy water", 2)), hero("Long sword", "Light armor")
    for thing in friend.items:
        fen, friend = (one.state for one in blessed(fen, friend, "bless", thing.id))
    assert fen.items == ()
    assert str(derived.weapon_damage(friend, friend.items[0])) == "d6+4"
    assert health.damaged(friend, 5).state.hp == 5
    assert "needs holy water" in blessed(fen, friend, "bless", thing.id)[0].warnings[0]
    rested = resting.rested(friend, TypedDice(), resting.Rest(end_blessings=True)).state
    assert derived.armor(rested).total == 1


def test_abilities_that_need_things_warn_and_go_ahead():
    change = talents.use_ability(hero("Turn", wis=1), Reach(dice=TypedDice([3, 3])), "turn")[0]
    assert (change.state.last_roll.band, len(change.warnings)) == ("partial", 1)
    equipped = talents.use_ability(
        hero("Turn", "Holy symbol"), Reach(dice=TypedDice([3, 3])), "turn"
    )[0]
    assert (equipped.warnings, len(equipped.state.items)) == ((), 1)
    assert (
        talents.use_ability(hero("Vision", "Holy water"), Reach(dice=TypedDice()), "vision")[
            0
        ].state.items
        == ()
    )


def test_changing_back_takes_seven_or_luck():
    wolf = talents.shift(hero("Shift", "Lucky", con=1), "Wolf").state
    assert talents.revert(wolf, TypedDice([3, 3])).state.form == ""
    stuck = talents.revert(wolf, TypedDice([2, 3])).state
    assert (stuck.form, rolls.use_luck(stuck).state.form) == ("Wolf", "")


def test_homebrew_acts_through_its_fields_and_not_its_name():
    made = Ability(id="x", name="Oakblood", hp=2, armor=1, damage=4, damage_when="melee", luck=2)
    who = advancing.set_talents(hero("Dagger"), abilities=[made]).state
    assert (who.hp, derived.armor(who).total, derived.luck_left(who)) == (8, 1, 2)
    assert str(derived.weapon_damage(who, item(who, "Dagger"))) == "d6+4"
    hollow = advancing.set_talents(who, abilities=[Ability(id="hardy", name="Hardy")]).state
    assert hollow.hp == derived.max_hp(hollow).total == 6


@pytest.mark.parametrize(
    ("int_", "wis", "casts_with"), [(0, 2, "wis"), (2, 0, "int"), (1, 1, "int")]
)
def test_a_new_caster_starts_on_the_better_attribute_and_may_choose(int_, wis, casts_with):
    who, cast = hero(int=int_, wis=wis, level=2), (ability("Cast"),)
    assert advancing.level_up(who, abilities=cast).state.casts_with == casts_with
    assert advancing.level_up(who, abilities=cast, casts_with="int").state.casts_with == "int"


def test_a_new_level_does_not_add_to_the_damage_of_an_earlier_roll():
    cast = magic.cast(hero("Cast", spells=[EMBER]), TypedDice([4, 4]), "ember").state
    assert advancing.level_up(cast).state.last_roll is None
