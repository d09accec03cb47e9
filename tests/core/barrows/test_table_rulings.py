"""What a table expects when things meet: a hireling and a crown, a fire and armor."""

import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.content.effects import Effect
from bedroll.core.games.barrows.actions import company, fighting, resting
from bedroll.core.games.barrows.content import named
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import Companion
from bedroll.core.inventory import commands as inventory
from bedroll.core.sheet_text import plain_text

from support.barrows import CONTENT, EMBER, gear, hero, item


def guide():
    return company.recruit(CONTENT, named(CONTENT.hirelings, "Guide"))


@pytest.mark.parametrize("recorded", [True, False])
def test_a_hireling_who_leaves_hands_back_all_but_what_they_came_with(recorded):
    wat = guide() if recorded else Companion(name="Wat", role="Guide", items=guide().items)
    who = hero(Item(name="Crown"), "Rope", companions=[wat])
    for name in ("Crown", "Rope"):
        who = inventory.stash(who, item(who, name).id, wat.id).state
    change = company.dismiss(who, wat.id)
    assert sorted(map(kit.title, change.state.items)) == ["Crown", "Rope"]
    assert "handing back" in change.line and "Crown" in change.line


def test_a_pet_keeps_its_teeth():
    pet = Companion(name="Rex", pet=True, items=(kit.natural_attack("Bite"), gear("Tent")))
    after = company.dismiss(hero(companions=[pet]), pet.id).state
    assert [one.name for one in after.items] == ["Tent"]


def test_fire_oil_burns_a_round_at_a_time():
    who = hero(gear("Fire oil", 2))
    who = fighting.set_alight(who, TypedDice([2]), who.items[0].id).state
    totals = [who.last_roll.total]
    for face in (3, 4):
        who = fighting.burn(who, TypedDice([face]), who.fires[0].id).state
        totals.append(who.last_roll.total)
    assert totals == [3, 4, 5]
    assert who.fires == ()
    assert who.items[0].uses_left == 10


def test_a_fire_can_be_put_out_and_outlasts_no_rest():
    who = hero("Fire oil")
    who = fighting.set_alight(who, TypedDice([2]), who.items[0].id).state
    out = fighting.put_out(who, who.fires[0].id).state
    with pytest.raises(Refused):
        fighting.burn(out, TypedDice([2]), who.fires[0].id)
    assert resting.rest(who, TypedDice()).state.fires == ()


def test_rations_count_on_a_mule_or_a_hireling_but_not_at_home():
    who = hero("Rations", "Mule", companions=[guide()])
    food = item(who, "Rations").id
    on_mule = inventory.stash(who, food, item(who, "Mule").id).state
    on_guide = inventory.stash(who, food, who.companions[0].id).state
    for before in (on_mule, on_guide):
        change = resting.rest(before, TypedDice(), eat=True)
        assert change.warnings == ()
        assert "Ate Rations" in change.line
        assert "nothing to eat" in resting.rest(change.state, TypedDice(), eat=True).warnings[0]
    at_home = inventory.stash(who, food, name="The inn").state
    assert "nothing to eat" in resting.rest(at_home, TypedDice(), eat=True).warnings[0]


def test_two_rings_add_up_but_a_stack_of_arrows_counts_once():
    rings = Item(name="Ring", quantity=2, effects=[Effect(kind="armor", bonus=1)])
    arrows = Item(name="Arrow", quantity=20, slots=0, effects=[Effect(kind="damage", bonus=1)])
    who = hero(rings, arrows, "Shortbow")
    assert derived.armor(who).total == 2
    assert str(derived.weapon_damage(who, item(who, "Shortbow"))) == "d6+1"


@pytest.mark.parametrize(
    ("on", "weapon", "spell"), [("", "d6+2", "2d6+1"), ("spell", "d6", "2d6+3")]
)
@pytest.mark.parametrize("kind", ["gear", "weapon"])
def test_a_damage_bonus_is_for_weapons_unless_it_names_spells(kind, on, weapon, spell):
    effects = [Effect(kind="damage", bonus=2, on=on)]
    if kind == "gear":
        who = hero("Dagger", Item(name="Charm", effects=effects))
    else:
        who = hero(gear("Dagger", effects=effects))
    assert str(derived.weapon_damage(who, item(who, "Dagger"))) == weapon
    assert str(derived.spell_damage(who, EMBER)) == spell


def test_a_bonus_to_dex_rolls_is_printed_and_shown():
    who = hero(Item(name="Gloves", effects=[Effect(bonus=1, on="dex")]))
    assert "DEX: +1" in plain_text(GAME.describe(who))
    assert GAME.facts(who)["attributes"]["dex"] == 1


def test_the_sheet_as_text_gives_slots_and_encumbrance():
    assert "Slots: 1 of 12\n" in plain_text(GAME.describe(hero("Tent")))
    assert "Slots: 13 of 12 · encumbered" in plain_text(GAME.describe(hero(gear("Tent", 13))))
