"""Each field that an editor offers has its effect, whatever the kind of item."""

import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.games.barrows.actions import company, fighting, magic, using
from bedroll.core.games.barrows.actions import gear as actions
from bedroll.core.games.barrows.content import Spell
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.rules import derived, kit, load, moves
from bedroll.core.games.barrows.state import Companion
from bedroll.core.inventory import commands as inventory

from support.barrows import CONTENT, Reach, gear, hero, item, used


@pytest.mark.parametrize("kind", ["gear", "shield", "clothes", "armor", "property"])
def test_damage_dice_give_an_attack_on_any_kind(kind):
    made = kit.item_from(Gear(id="x", name="Acid", kind=kind, dice=2, damage=1, ranged=True))
    who = hero(made, dex=2)
    assert [one.name for one in kit.weapons(who.items)] == ["Acid"]
    assert "2d6+1, ranged" in made.facts()
    assert fighting.attack(who, TypedDice([3, 3]), made.id).state.last_roll.total == 8
    assert fighting.weapon_damage(who, TypedDice([3, 4]), made.id).state.last_roll.total == 8


def test_gear_with_armor_can_be_worn_and_a_sword_cannot():
    who = hero(Item(name="Ring", armor=1), "Sword")
    worn = actions.move_item(who, item(who, "Ring").id, "worn").state
    assert "worn" in kit.places_for(item(who, "Ring"))
    assert derived.armor(worn).total == 1
    with pytest.raises(Refused, match="Sword can't be worn"):
        actions.move_item(who, item(who, "Sword").id, "worn")


def test_a_companions_weapon_has_its_bonus_to_hit_and_its_reroll():
    sword, knife = gear("Sword", to_hit=2, place="main"), gear("Knife", place="off")
    hob = Companion(name="Hob", items=(sword, knife))
    who = hero(companions=[hob])
    assert moves.companion_move(who, hob).modifier.total == 2
    assert company.companion_damage(who, TypedDice([1]), hob.id, sword.id).state.last_roll.reroll


def test_fields_that_can_do_nothing_are_not_offered():
    assert {"dice", "slots", "armor"} <= Gear(id="x", name="Bath", kind="service").idle_fields()
    assert "ranged" in Gear(id="x", name="Rock").idle_fields()
    assert "ranged" not in Gear(id="x", name="Rock", dice=1).idle_fields()
    assert Spell(id="x", name="Wisp", kind="cantrip").idle_fields() == {"dice", "damage"}


def test_an_empty_wand_stays_with_its_text_and_can_be_recharged():
    wand = Item(name="Wand", text="It hums.", uses=2, used=1)
    who = used(hero(wand), wand.id).state
    assert [(kit.title(one), one.text) for one in who.items] == [("Wand (empty)", "It hums.")]
    assert using.use_item(who, Reach(), wand.id)[0].warnings == ("Wand is empty.",)
    assert inventory.recharge(who, wand.id).state.items[0].uses_left == 2
    found = actions.add_item(who, Item(name="Wand", text="It hums.", uses=2)).state
    assert [one.uses_left for one in found.items] == [0, 2]


def test_an_emptied_wand_leaves_its_stack_and_the_last_torch_is_gone():
    wands, torches = Item(name="Wand", uses=2, used=1, quantity=2), gear("Torches", used=3)
    who = used(used(hero(wands, torches), wands.id).state, torches.id).state
    assert [kit.title(one) for one in who.items] == ["Wand (2)", "Wand (empty)"]


@pytest.mark.parametrize(("flasks", "warned", "left"), [(1, True, 0), (2, False, 1)])
def test_a_blaze_warns_unless_a_full_flask_is_burned(flasks, warned, left):
    oil = gear("Fire oil", flasks, used=9)
    change = fighting.set_alight(hero(oil), TypedDice([1]), oil.id)
    assert any("only 1 of 10" in warning for warning in change.warnings) == warned
    assert sum(one.uses_left for one in change.state.items) == left


def test_only_one_blessing_counts_toward_armor():
    armor = derived.armor(hero(gear("Light armor", blessing=3), gear("Shield", blessing=3)))
    assert armor.total == 5
    assert armor.notes == ("Blessed Shield adds nothing, as only one blessing counts",)


@pytest.mark.parametrize(("name", "damage"), [("Sling", "d6"), ("Pistol", "d6+1")])
def test_a_sling_or_pistol_takes_one_slot_and_one_hand(name, damage):
    who = hero(name, "+Shield")
    assert (load.slots_used(who), derived.armor(who).total) == (2, 1)
    assert str(derived.weapon_damage(who, item(who, name))) == damage


@pytest.mark.parametrize(
    ("name", "fields", "damage"),
    [
        ("Scroll of Hush", {}, None),
        ("Scroll of Sleep", {}, None),
        ("Scroll", {"spell": "hush"}, None),
        ("Scroll of Hailfist", {"single_use": True}, "2d6+1"),
        ("Scroll", {"spell": "Hailfist"}, "2d6+1"),
        ("Scroll of Doom", {"dice": 3}, "3d6+1"),
    ],
)
def test_only_a_scroll_of_a_harmful_spell_deals_damage(library, name, fields, damage):
    scroll = kit.item_called(CONTENT, name).but(**fields)
    who = magic.read_scroll(
        hero(scroll), Reach(dice=TypedDice([5, 5]), library=library), scroll.id
    ).state
    spell = derived.harmful_spell(who, who.last_roll)
    assert (spell and str(derived.spell_damage(who, spell))) == damage
    assert scroll.identified or "Hailfist" not in who.last_roll.model_dump_json()
