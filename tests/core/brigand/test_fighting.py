"""Attacks, specials, armor and conditions."""

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.games.brigand.actions import editing, gear, health, rolls, specials
from bedroll.core.games.brigand.content import Special, Weapon
from bedroll.core.games.brigand.rules import conditions, derived, tray
from bedroll.core.games.brigand.rules.verdicts import verdict
from bedroll.core.games.brigand.state import BrigandRules, Condition

from support.brigand import CONTENT, attacked, brigand, dice, item, offers, picked, struck

FULL_ARMOR = ("Plate", "Leather", "Shield", "Helmet")


def lines(hero):
    return {one.label: (one.pool.total, one.damage.total) for one in derived.attacks(hero)}


def test_attack_lines():
    assert lines(brigand("Knife", "Sabre", scores=(2, 3, 3, 2))) == {
        "Knife": (4, 2),
        "Sabre": (5, 3),
        "Sabre + Knife, more dice": (6, 3),
        "Sabre + Knife, more damage": (5, 5),
        "Hands": (5, 5),
    }


def test_the_player_chooses_attribute_and_main_hand():
    hero = brigand("Knife", "Sabre", "Mace", scores=(2, 3, 3, 2))
    knife = item(hero, "Knife").id
    hero = gear.wield(editing.attack_with(hero, knife, "str").state, knife, main=True).state
    hero = gear.wield(hero, item(hero, "Mace").id, main=False).state
    assert lines(hero)["Knife + Mace, more dice"] == (7, 2)


def test_a_broken_or_two_handed_weapon_is_not_dual_wielded():
    hero = brigand("Knife", "Sabre", "Greataxe")
    hero = gear.set_state(hero, item(hero, "Knife").id, "broken", True).state
    assert not derived.dual_attacks(hero)
    change = rolls.attack(hero, dice("123"), item(hero, "Knife").id)
    assert change.warnings == ("Knife is broken.",)


def test_an_earlier_pick_moves_to_other_dice():
    hero = picked(attacked(brigand("Mace"), "Mace", "133445"), "Ignore lowest armor", "Stun")
    assert sorted(offer.taken for offer in offers(hero).values()) == [(), ((3, 3),), ((4, 5),)]
    with pytest.raises(Refused, match="dice in use"):
        picked(hero, "Stun")


@pytest.mark.parametrize(("rule", "added"), [("by_face", "11246"), ("by_set", "114")])
def test_exploding_comes_before_the_verdict(rule, added):
    hero = attacked(brigand("Greataxe", scores=(3, 1, 1, 1), exploding=rule), "Greataxe", "2345556")
    assert verdict(hero.tray).headline == "Fumble, unless it explodes"
    hero = specials.explode(hero, dice(added), (5, 5, 5)).state
    assert verdict(hero.tray).headline == "Double: 12 damage"
    assert offers(hero)["Explode"].taken == ((5, 5, 5),)
    with pytest.raises(Refused):
        specials.explode(hero, dice(added), (5, 5, 5))


def test_an_explosion_that_fumbles_cancels_earlier_picks():
    hero = picked(attacked(brigand("Hand Axe"), "Hand Axe", "22444"), "Rip an item away")
    hero = specials.explode(hero, dice("36"), (2, 2)).state
    assert (verdict(hero.tray).result, hero.tray.picks) == ("fumble", ())


def test_extra_attacks_buy_no_specials():
    hero = picked(attacked(brigand("Sabre"), "Sabre", "1333"), "Two more attacks")
    hero = rolls.extra_attack(hero, dice("1122")).state
    assert (verdict(hero.tray).result, offers(hero)) == ("double", {})
    hero = rolls.extra_attack(hero, dice("2226")).state
    assert verdict(hero.tray).result == "fumble"
    with pytest.raises(Refused, match="No extra attack"):
        rolls.extra_attack(hero, dice("1111"))


def test_a_weapon_as_shield_lasts_through_the_next_turn():
    guarded = picked(attacked(brigand("Sabre"), "Sabre", "2345"), "Use as a shield")
    assert derived.armor(guarded).total == 3
    assert derived.armor(specials.take_back_special(guarded, 2).state).total == 0
    with pytest.raises(Refused, match="no whole shield"):
        health.break_shield(guarded)
    assert derived.armor(attacked(guarded, "Sabre", "1111")).total == 0
    next_turn = health.next_turn(guarded).state
    assert derived.armor(next_turn).total == 3
    assert derived.armor(attacked(next_turn, "Sabre", "1111")).total == 0
    assert derived.armor(health.next_turn(next_turn).state).total == 0


def test_a_weapon_as_shield_ends_with_a_turn_that_has_no_attack():
    hero = brigand("Sabre", "Spear", "Crossbow", "Track")
    hero = gear.set_state(hero, item(hero, "Crossbow").id, "unloaded", True).state
    guarded = picked(attacked(hero, "Sabre", "2345"), "Use as a shield")
    assert health.turn_ended(guarded).state == guarded
    turn = health.next_turn(guarded).state
    for change in (
        health.end_turn(turn),
        rolls.roll_skill(turn, dice("23"), turn.skills[0]),
        gear.set_state(turn, item(turn, "Spear").id, "reserved", True),
        gear.set_state(turn, item(turn, "Crossbow").id, "unloaded", False),
    ):
        assert derived.armor(change.state).total == 0
        assert change.line.endswith("; Weapon as shield ends")


def test_an_allys_shield_outlasts_an_attack_in_the_turn_that_gave_it():
    shield = next(
        one for one in conditions.known_conditions(CONTENT) if one.name == conditions.ALLY_GUARD
    )
    hero = attacked(health.add_condition(brigand("Sabre"), shield).state, "Sabre", "1234")
    assert derived.armor(hero).total == 3
    assert derived.armor(attacked(health.next_turn(hero).state, "Sabre", "1234")).total == 0


def test_a_javelins_victim_sheds_the_piece_or_is_slowed():
    foe = brigand("Shield", "Leather")
    roll = picked(attacked(brigand("Javelin"), "Javelin", "1122"), "Stick fast").tray
    assert struck(roll, foe)[1] == "6 − armor 5 = 1 damage; Movement halved"
    after, words = struck(roll, foe, "Shield")
    assert words == "6 − armor 5 = 1 damage; sheds Shield"
    assert (item(after, "Shield").broken, after.conditions) == (True, ())


def test_a_weapon_as_shield_does_not_add_to_a_shield():
    hero = picked(attacked(brigand("Sabre", "Shield"), "Sabre", "2345"), "Use as a shield")
    assert derived.armor(hero).total == 3


def test_throwing_sticking_reloading_and_reserving():
    hero = brigand("Javelin", "Spear", "Crossbow", scores=(2, 1, 1, 1))
    assert item(attacked(hero, "Spear, thrown", "1234"), "Spear").thrown
    stuck = picked(attacked(hero, "Javelin", "1224"), "Stick fast")
    assert item(stuck, "Javelin").thrown
    assert not item(specials.take_back_special(stuck, 0).state, "Javelin").thrown
    shot = attacked(hero, "Crossbow", "123456")
    again = rolls.attack(shot, dice("123456"), item(shot, "Crossbow").id)
    assert again.warnings == ("Crossbow is unloaded.",)
    waiting = gear.set_state(hero, item(hero, "Spear").id, "reserved", True).state
    assert not item(attacked(waiting, "Spear", "12345"), "Spear").reserved
    assert not item(health.next_turn(waiting).state, "Spear").reserved


@pytest.mark.parametrize(
    ("rule", "total", "taken"), [("sum", 16, 0), ("best", 8, 2), ("sum_min_one", 16, 1)]
)
def test_armor_stacking(rule, total, taken):
    hero = brigand(*FULL_ARMOR, "Chain", armor_stacking=rule)
    assert derived.armor(hero).total == total
    assert health.damage(hero, 10).state.hp == hero.hp - taken
    assert not derived.problems(hero)


def test_damage_doubles_before_armor_and_leaves_death_to_the_player():
    hero = brigand("Leather", hp=1)
    assert health.damage(hero, 2).line == "Took 2 − armor 2 = 0 damage: HP 1 → 1"
    assert health.damage(hero, 2, ignored=[item(hero, "Leather").id]).state.hp == 0
    after = health.damage(hero, 2, double=True).state
    assert (after.hp, after.status) == (0, "alive")


def test_a_stowed_shield_does_not_count():
    hero = brigand("Shield")
    hero = gear.set_state(hero, item(hero, "Shield").id, "worn", False).state
    assert health.damage(hero, 3).state.hp == 5


def test_conditions_tick_through_armor_and_never_stack():
    hero = brigand("Plate")
    for condition in [Condition(name="Bleeding", per_turn=2)] * 2 + [
        Condition(name="Broken limb", lasts="cleared")
    ]:
        hero = health.add_condition(hero, condition).state
    hero = health.next_turn(hero).state
    assert hero.hp == 6
    assert [one.name for one in health.end_fight(hero).state.conditions] == ["Broken limb"]


@pytest.mark.parametrize(
    ("weapon", "faces", "picks", "hp", "broken"),
    [
        ("Mace", "112345", [], 20, []),
        ("Crossbow", "1122345", ["Ignore lowest armor"], 18, []),
        ("Crossbow", "1122335", ["Ignore lowest armor"] * 2, 15, []),
        ("Mace", "133345", ["Break lowest armor"], 20, ["Leather"]),
        ("Flail", "1122", ["Ignore shields"], 19, []),
        ("Polearm", "113335", ["Break armor"], 18, ["Plate"]),
        ("Greatsword", "12224", ["Decapitate"], 0, []),
        ("Knife", "111", [], 0, []),
    ],
)
def test_striking_an_armored_foe(weapon, faces, picks, hp, broken):
    hero = picked(attacked(brigand(weapon), weapon, faces), *picks)
    after, _ = struck(hero.tray, brigand(*FULL_ARMOR, hp=20))
    assert (after.hp, [piece.name for piece in after.armor if piece.broken]) == (hp, broken)


def test_the_attacker_settles_ties_and_specials_leave_conditions():
    foe = brigand("Shield", "Helmet")
    hero = attacked(brigand("Mace"), "Mace", "133345")
    hero = picked(hero, "Break lowest armor", "Stun")
    assert struck(hero.tray, foe, "Helmet")[1] == "5 − armor 3 = 2 damage; Helmet breaks; Stunned"


def test_homebrew_acts_by_its_fields():
    pierce = Special(needs="quad", name="Phase", effect="ignore_all", condition="Cold", per_turn=1)
    blade = Weapon(
        id="x", name="Ghost blade", attributes=("spirit",), dice=3, damage=9, specials=(pierce,)
    )
    hero = picked(attacked(brigand(blade), "Ghost blade", "14444"), "Phase")
    after, _ = struck(hero.tray, brigand(*FULL_ARMOR, hp=20))
    assert (after.hp, after.conditions[0].name) == (11, "Cold")


def test_a_new_house_rule_does_not_rewrite_the_roll_in_the_tray():
    hero = attacked(brigand("Knife"), "Knife", "236").but(rules=BrigandRules(fumbles="never"))
    assert tray.attack_verdict(hero.tray) == "fumble"
    assert tray.attack_verdict(attacked(hero, "Knife", "236").tray) == "miss"
