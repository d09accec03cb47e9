import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.games.barrows.actions import company, resting
from bedroll.core.games.barrows.actions import gear as actions
from bedroll.core.games.barrows.content import named
from bedroll.core.games.barrows.rules import derived, kit, load
from bedroll.core.inventory import commands as inventory

from support.barrows import CONTENT, Reach, gear, hero, item, used


@pytest.mark.parametrize(
    ("picks", "silver", "used"),
    [
        (["Full armor", "Long sword", "+Shield", "Dagger"], 10, 5),
        (["Full armor", "Full armor"], 0, 3),
        (["Elaborate clothes", "Animal trap", "Greatsword", "Bow"], 0, 8),
        (["Dagger", "Dagger", "Knife"], 0, 1),
        ([gear("Dagger", 4), "Short sword"], 0, 3),
        (["Horse", "Manor", "Rowboat", gear("Tent", place="stored")], 249, 0),
        ([], 610, 2),
    ],
)
def test_slots_used(picks, silver, used):
    assert load.slots_used(hero(*picks, silver=silver)) == used


@pytest.mark.parametrize(
    ("reading", "without", "with_pack"),
    [("no_slots", 13, 13), ("adds_slots", 13, 25), ("required", 2, 13)],
)
def test_backpacks_under_each_reading(reading, without, with_pack):
    house = {"backpack": reading}
    assert load.slots(hero("Spear", "Rope", con=1, house=house)).total == without
    assert load.slots(hero("Spear", gear("Backpack", 2), con=1, house=house)).total == with_pack


def test_buying_past_the_purse_or_the_slots_warns_and_goes_ahead():
    change = actions.buy(hero(silver=20), gear("Rope", 13))
    assert change.state.silver == -6
    assert change.warnings == (
        "Not enough silver: Tam is 6s in debt.",
        "Encumbered: 13 of 12 slots.",
    )


def test_a_meal_is_paid_for_and_not_kept():
    after = actions.buy(hero(silver=5), gear("A meal", 2)).state
    assert (after.silver, after.items) == (3, ())


def test_stacks_grow_and_are_used_sold_and_given_in_part():
    who = actions.add_item(hero("Torches"), gear("Torches", 3)).state
    (torches,) = who.items
    for _ in range(5):
        who = used(who, torches.id).state
    assert (who.items[0].quantity, who.items[0].uses_left) == (3, 11)
    who = actions.sell(who, torches.id, 7, quantity=1).state
    oda = hero()
    taker, giver = (one.state for one in inventory.give(who, Reach(oda), torches.id, oda.id, 1))
    assert (giver.silver, giver.items[0].uses_left, taker.items[0].uses_left) == (7, 3, 4)
    assert inventory.drop(giver, torches.id).state.items == ()


def test_two_hands_put_the_shield_away_with_a_warning():
    who = hero("Sword", "+Shield", "Halberd")
    change = actions.toggle_ready(who, item(who, "Halberd").id)
    assert [one.name for one in change.state.items if one.ready] == ["Halberd"]
    assert "takes both hands" in change.warnings[0]
    change = actions.move_item(who, item(who, "Sword").id, "off")
    assert change.warnings == ("Sword is not light enough for the off hand.",)


def test_a_shield_says_that_it_turns_the_ability_off():
    change = actions.add_item(hero("Shield"), gear("Shield"))
    assert (change.kind, change.warnings) == ("loot", ("Shield ability is off.",))
    assert change.line == "Found Shield. Armor 2 → 1"


def test_coins_are_split_to_the_last_one():
    first, *others = heroes = [hero(), hero(), hero()]
    shares = inventory.split_find(
        first, Reach(*heroes), Amount(number=601), [one.id for one in others]
    ).changes
    assert [one.state.silver for one in shares] == [201, 200, 200]


def test_wages_start_when_the_days_paid_ahead_run_out():
    bearer = company.recruit(CONTENT, named(CONTENT.hirelings, "Torch Bearer"))
    who = company.hire(hero(silver=10), bearer, days=2).state
    purse = [who.silver]
    for _ in range(3):
        who = resting.new_day(who).state
        purse.append(who.silver)
    assert purse == [6, 6, 4, 2]


def test_a_hireling_has_armor_rolls_and_damage_of_their_own():
    guard = company.recruit(CONTENT, named(CONTENT.hirelings, "Armsman")).but(name="Hob")
    who = company.hire(hero("Slay", str=3, level=5), guard).state
    who = company.companion_damaged(who, guard.id, 5).state
    assert (who.companions[0].hp, who.hp, derived.wages(who)) == (9, 6, 20)
    assert company.companion_healed(who, guard.id, 9).state.companions[0].hp == 12
    last = company.companion_roll(who, TypedDice([3, 4]), guard.id).state.last_roll
    damage = company.companion_damage(who, TypedDice([2]), guard.id, last.subject).state.last_roll
    assert (last.total, damage.total) == (7, 3)


@pytest.mark.parametrize(
    ("name", "place", "armor"),
    [("Light armor", "worn", 4), ("Shield", "off", 4), ("Lantern", "off", 0), ("Rope", "pack", 0)],
)
def test_a_blessing_protects_only_on_armor(name, place, armor):
    tally = derived.armor(hero(gear(name, place=place, blessing=3)))
    assert (tally.total, tally.notes) == (armor, ())


@pytest.mark.parametrize(
    ("name", "kind", "title"),
    [
        ("light ARMOR", "armor", "Light armor"),
        ("Scroll", "scroll", "Scroll (unidentified)"),
        ("Scroll of Ember", "scroll", "Scroll of Ember"),
        ("Scroll case", "gear", "Scroll case"),
        ("A meal", "gear", "A meal"),
    ],
)
def test_a_name_says_what_an_item_is(name, kind, title):
    found = kit.item_called(CONTENT, name)
    assert (found.kind, kit.title(found)) == (kind, title)
