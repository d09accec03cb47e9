"""Effects on items, abilities and conditions, uses that return, and places for things."""

import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.content.effects import Circumstances, Effect
from bedroll.core.games.barrows.actions import company, health, resting, talents, using
from bedroll.core.games.barrows.actions import gear as actions
from bedroll.core.games.barrows.content import Ability
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, holdings, load, moves
from bedroll.core.games.barrows.state import Companion
from bedroll.core.inventory import commands as inventory
from bedroll.core.views.offers import SettleFirst
from bedroll.core.written.answer import Answer

from support.barrows import CONTENT, Reach, gear, hero, item, skill, used

BANE = gear(
    "Sword", effects=[Effect(kind="damage", bonus=3, when="against undead"), Effect(bonus=1)]
)
POTION = Item(name="Potion", effects=[Effect(kind="heal", dice=2, sides=4)])


def test_a_weapons_bonuses_are_its_own():
    who = hero(BANE, "Dagger")
    undead = derived.Stance(now=Circumstances(("against undead",)))
    assert [str(derived.weapon_damage(who, one, undead)) for one in who.items] == ["d6+4", "d6"]
    assert [moves.attack_move(who, one).modifier.total for one in who.items] == [1, 0]
    assert moves.attribute_move(who, "str").modifier.total == 0
    assert "d6+4 against undead" in repr(GAME.describe(who))


def test_a_charm_counts_while_worn_in_every_number_that_follows():
    belt = Item(name="Belt", kind="clothes", effects=[Effect(kind="attribute", on="con", bonus=2)])
    who = hero(belt)
    assert (derived.hit_dice(who).total, load.slots(who).total) == (3, 14)
    assert moves.breath_move(who).modifier.parts == (("con", 0), ("Belt", 2))
    assert GAME.facts(who)["attributes"]["con"] == 2
    assert derived.hit_dice(actions.toggle_ready(who, belt.id).state).total == 1


def test_a_roll_bonus_can_name_a_skill_and_a_one_off_counts_once():
    who = hero("Stealth", "Dagger", Item(name="Socks", effects=[Effect(bonus=2, on="stealth")]))
    assert moves.skill_move(who, skill("Stealth")).modifier.total == 2
    assert moves.attribute_move(who, "dex").modifier.total == 0
    stance = derived.Stance(now=Circumstances(one_off=2))
    assert str(derived.weapon_damage(who, item(who, "Dagger"), stance)) == "d6+2"


def test_a_conditions_penalty_ends_with_it_and_armor_can_have_a_circumstance():
    cloak = Item(name="Cloak", effects=[Effect(kind="armor", bonus=2, when="against fire")])
    who = health.add_condition(hero(cloak), "Poisoned", "roll", -1).state
    assert moves.casting_move(who).modifier.total == -1
    assert "Poisoned (−1 to any roll)" in repr(GAME.describe(who))
    assert moves.casting_move(health.clear_condition(who, "Poisoned").state).modifier.total == 0
    hits = (health.damaged(who, 3, now=Circumstances(met)) for met in ((), ("against fire",)))
    assert [one.state.hp for one in hits] == [3, 5]


def test_a_potion_heals_another_and_waits_for_last_breath():
    who, oda = hero(POTION), hero(name="Oda", hp=1)
    *_, mine, hers = using.use_item(who, Reach(oda, dice=TypedDice([1, 2])), POTION.id, oda.id)
    assert (mine.state.items, hers.state.hp) == ((), 4)
    with pytest.raises(SettleFirst):
        used(who.but(hp=0), POTION.id)


@pytest.mark.parametrize(("returns", "after_rest", "next_day"), [("rest", 1, 0), ("day", 0, 1)])
def test_uses_return_at_their_own_time(returns, after_rest, next_day):
    surge = Ability(
        id="x", name="Surge", uses=1, returns=returns, effects=[Effect(kind="heal", bonus=2)]
    )
    wand = Item(name="Wand", returns=returns)
    who = used(hero(wand, hp=1).but(abilities=[surge]), wand.id).state
    who = talents.use_ability(who, Reach(dice=TypedDice()), "x")[-1].state
    assert who.hp == 3
    assert talents.use_ability(who, Reach(dice=TypedDice()), "x")[0].warnings == (
        "Surge has no uses left.",
    )
    for after, left in (
        (resting.rest(who, TypedDice()), after_rest),
        (resting.new_day(who), next_day),
    ):
        assert (after.state.items[0].uses_left, 1 - len(after.state.ability_uses)) == (left, left)


def test_a_mule_has_its_own_load_and_what_it_carried_outlasts_it():
    who = hero("Mule", gear("Rope", 19), silver=600)
    mule = item(who, "Mule")
    who = inventory.stash(who, item(who, "Rope").id, mule.id).state
    (change,) = inventory.stash_money(who, TypedDice(), Amount(number=500), mule.id)
    assert change.warnings == ("Mule is overloaded: 21 of 20 slots.",)
    assert (load.slots_used(change.state), change.state.silver) == (0, 100)
    assert "Rope ×19, 500s (21 of 20 slots" in repr(GAME.describe(change.state))
    (left,) = holdings.stashes(inventory.drop(change.state, mule.id).state)
    assert (left.name, left.contents, left.capacity) == ("Mule", "Rope ×19, 500s", 0)


def test_a_named_place_is_found_again_and_goes_when_it_is_empty():
    who = hero("Tent", silver=50)
    tent = item(who, "Tent")
    who = inventory.stash(who, tent.id, name="The Goose").state
    who = inventory.stash_money(who, TypedDice(), Amount(number=50), name="the goose")[0].state
    (inn,) = holdings.stashes(who)
    with pytest.raises(Refused, match="only 50s"):
        inventory.fetch_money(who, TypedDice(), Amount(number=51), inn.id)
    who = actions.move_item(
        inventory.fetch_money(who, TypedDice(), Amount(number=50), inn.id)[0].state, tent.id, "pack"
    ).state
    assert (who.stashes, who.silver, who.items) == ((), 50, (tent,))


def test_a_hireling_hands_back_coins_on_leaving():
    hob = Companion(name="Hob")
    who = inventory.stash_money(
        hero(silver=300, companions=[hob]), TypedDice(), Amount(number=300), hob.id
    )[0].state
    assert holdings.holdings(who)[0].load_words == "1 of 12 slots"
    assert company.dismiss(who, hob.id).state.silver == 300


def test_each_healing_effect_of_an_item_counts_for_another():
    draught = POTION.but(effects=[Effect(kind="heal", bonus=1), Effect(kind="heal", bonus=2)])
    oda = hero(name="Oda", hp=1)
    *_, hers = using.use_item(hero(draught), Reach(oda), draught.id, oda.id)
    assert hers.state.hp == 4


def test_numbers_written_on_a_sheet_include_the_heros_bonuses():
    belt = Item(name="Belt", effects=[Effect(kind="attribute", on="str", bonus=1)])
    written = [
        Answer("STR", "+3"),
        Answer("row", "Chair leg", "weapons", cells={"Attack": "str +4"}),
    ]
    who = GAME.sheet_reader().changed(written, CONTENT, hero(belt, str=1)).character
    assert (who.attributes["str"], GAME.facts(who)["attributes"]["str"]) == (2, 3)
    assert moves.attack_move(who, item(who, "Chair leg")).aim == "str +4"
