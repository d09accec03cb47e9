"""Hits on foes and characters: one result in any order, by one set of rules."""

from itertools import permutations
from random import Random

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.campaign import damage, fights, party, spoils, treasure
from bedroll.core.campaign.game_rules import Who
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import gear, health, rolls, specials
from bedroll.core.games.brigand.campaign import foe_turns, hits
from bedroll.core.games.brigand.inventory import INVENTORY
from bedroll.core.games.brigand.rules import harm, tray
from bedroll.core.games.brigand.state import MAX_WAITING, MAX_WOUNDS, Aim, Condition, Hit
from bedroll.core.views.viewer import Viewer

from support.brigand import attacked, brigand, dice, item, offers, picked
from support.campaign import BRIGAND, seated
from support.commands import send


class Fight:
    """Osk and Wick against two guards."""

    def __init__(self, library, *owns, wears="", hp=20, scores=(2, 2, 2, 2)):
        heroes = [brigand(*owns, scores=scores), brigand("Sword", name="Wick")]
        self.table = seated(library, BRIGAND, heroes)
        self.table.do(fights.add_foes, "Guard", hp, wears, 2)

    def act(self, action, *details, who="Osk"):
        return self.table.do(hits.with_targets, action(self.table[who], *details))

    def attack(self, faces, who="Osk"):
        self.act(rolls.attack, dice(faces), self.table[who].weapons[0].id, who=who)

    def pick(self, name, action=specials.choose_special):
        return self.act(action, offers(self.table["Osk"])[name].place)

    def apply(self, number=1, aim=None, who="Osk"):
        foe = self.table.foe(f"Guard {number}").id
        step = hits.apply_roll(self.table, self.table.id_of(who), [foe], aim)
        self.table.library.commit(lambda: step)
        return step

    def foe(self, number=1):
        foe = self.table.foe(f"Guard {number}")
        broken = [piece.name for piece in foe.pieces if piece.broken]
        return foe.hp, broken, [one.name for one in foe.conditions]


def warnings(step):
    return [warning for change in step.changes for warning in change.warnings]


@pytest.mark.parametrize("order", [*permutations(("Break lowest armor", "Stun", "apply"))], ids=str)
def test_a_hit_and_its_specials_land_once_in_any_order(library, order):
    fight = Fight(library, "Mace", wears="leather, helmet")
    fight.attack("133345")
    for click in (*order, "apply"):
        fight.apply() if click == "apply" else fight.pick(click)
    assert fight.foe() == (18, ["Leather"], ["Stunned"])
    fight.pick("Stun", specials.take_back_special)
    fight.pick("Break lowest armor", specials.take_back_special)
    assert fight.foe() == (20, [], [])


def test_a_late_special_counts_for_the_hits_that_came_since(library):
    fight = Fight(library, "Mace", wears="leather")
    fight.attack("133345")
    fight.apply()
    fight.attack("12345", "Wick")
    fight.apply(who="Wick")
    assert fight.foe()[0] == 20 - 3 - 2
    fight.pick("Break lowest armor")
    assert fight.foe() == (20 - 5 - 4, ["Leather"], [])
    library.undo()
    assert fight.foe() == (15, [], [])


def test_a_late_special_keeps_what_the_gm_has_done_since(library):
    fight = Fight(library, "Mace", wears="leather")
    fight.attack("133345")
    fight.pick("Stun")
    fight.apply()
    guard = fight.table.foe("Guard 1").id
    fight.table.do(damage.heal, [Who(guard)], 3)
    fight.table.do(fights.end_condition, guard, "Stunned")
    fight.pick("Break lowest armor")
    assert fight.foe() == (18, ["Leather"], [])


def test_exploding_after_applying_deals_the_final_damage_once(library):
    fight = Fight(library, "Hand Axe", scores=(1, 1, 1, 1))
    fight.attack("1442")
    fight.apply()
    fight.act(specials.explode, dice("1235"), (4, 4))
    assert fight.foe()[0] == 12
    assert not warnings(fight.apply())
    assert fight.foe()[0] == 12


def test_a_second_target_gets_a_warning_and_can_be_taken_back(library):
    fight = Fight(library, "Greataxe")
    fight.attack("123456")
    assert not warnings(fight.apply(1))
    assert warnings(fight.apply(2)) == [
        "Greataxe reaches only 1 target, and is applied to Guard 1 and Guard 2."
    ]
    ids = fight.table.id_of("Osk"), fight.table.foe("Guard 1").id
    fight.table.do(hits.take_back, *ids)
    assert (fight.foe(1)[0], fight.foe(2)[0]) == (20, 14)
    fight.pick("Sweep an arc")
    assert not warnings(fight.apply(1))


@pytest.mark.parametrize("order", [*permutations(("One more bolt", 1, 2))], ids=str)
def test_bolts_are_shared_out_in_any_order(library, order):
    fight = Fight(library, "Magic Missile")
    fight.act(rolls.cast, dice("44"), "magic-missile")
    for click in order:
        fight.apply(click) if click in (1, 2) else fight.pick(click)
    assert (fight.foe(1)[0], fight.foe(2)[0]) == (17, 17)
    assert "only 2 bolts" in warnings(fight.apply(2, Aim(bolts=2)))[0]


@pytest.mark.parametrize(
    ("spell", "combos", "warned"),
    [
        ("Firebolt", [], True),
        ("Firebolt", ["5 ft blast"], False),
        ("Charm Person", [], True),
        ("Sleep", [], False),
    ],
)
def test_a_spell_warns_of_a_second_target_unless_it_covers_an_area(library, spell, combos, warned):
    fight = Fight(library, spell)
    fight.act(rolls.cast, dice("34"), fight.table["Osk"].spells[0].id)
    for name in combos:
        fight.pick(name)
    fight.apply(1)
    assert bool(warnings(fight.apply(2))) == warned


def test_a_hit_waits_through_other_rolls(library):
    fight = Fight(library, "Sabre")
    fight.attack("1225")
    fight.pick("Second attack")
    fight.act(rolls.extra_attack, dice("1135"))
    fight.act(rolls.roll_test, dice("3"), "dex")
    for roll in fight.table["Osk"].waiting:
        fight.act(rolls.recall, roll.id)
        assert tray.extra_attacks(fight.table["Osk"].tray) == 0
        fight.apply()
    assert (fight.foe()[0], fight.table["Osk"].waiting) == (20 - 3 - 6, ())


def test_misses_and_applied_hits_do_not_wait(library):
    fight = Fight(library, "Sabre")
    for faces in ("2245", "1245", "1345", "2245"):
        fight.attack(faces)
        if faces == "1245":
            fight.apply()
    assert [roll.faces for roll in fight.table["Osk"].waiting] == [(1, 3, 4, 5)]
    fight.table.do(spoils.end_fight)
    assert fight.table["Osk"].waiting == ()


def test_an_extra_attack_waits_without_a_campaign():
    hero = picked(attacked(brigand("Sabre"), "Sabre", "1225"), "Second attack")
    hero = rolls.roll_test(hero, dice("3"), "dex").state
    hero = rolls.extra_attack(rolls.recall(hero, hero.waiting[0].id).state, dice("1345")).state
    assert (hero.tray.extra, hero.waiting) == (True, ())


def test_a_foes_weapon_as_shield_counts_as_a_characters_does(library):
    table = Fight(library, "Leather", wears="leather").table
    osk, guard = table.id_of("Osk"), table.foe("Guard 1").id
    table.do(party.afflict, osk, "Weapon as shield")
    table.do(fights.add_condition, guard, "Weapon as shield")
    table.do(damage.deal, [Who(osk), Who(guard)], 6)
    assert (table["Osk"].hp, table.foe("Guard 1").hp) == (8 - 1, 20 - 1)
    assert table.rules.foes.row(table.foe("Guard 1"), table.campaign.rules).armor.total == 5


@pytest.mark.parametrize(("wears", "left"), [("", []), ("leather", ["Movement halved"])])
def test_a_javelin_sticks_only_in_armor(library, wears, left):
    fight = Fight(library, "Javelin", wears=wears)
    fight.attack("1225")
    fight.pick("Stick fast")
    fight.apply()
    assert fight.foe()[2] == left


def test_a_shield_broken_after_the_hit_gives_its_hp_back():
    hurt = health.damage(brigand("Shield", hp=6), 16).state
    saved = health.break_shield(hurt).state
    assert (hurt.hp, saved.hp, item(saved, "Shield").broken) == (0, 6, True)
    assert health.break_shield(hurt, new_hit=True).state.hp == 0


def test_a_shield_stops_only_the_latest_hit_and_only_while_that_is_news():
    hurt = health.damage(health.damage(brigand("Shield", "Knife"), 4).state, 5).state
    assert health.hp_if_blocked(hurt) == 7
    bleeding = health.add_condition(hurt, Condition(name="Bleeding", per_turn=2)).state
    unshielded = health.damage(brigand(), 4).state
    for hero in (
        health.heal(hurt, 1).state,
        hurt.but(hp=2),
        attacked(hurt, "Knife", "234"),
        health.next_turn(bleeding).state,
        health.end_fight(hurt).state,
        INVENTORY.gain(unshielded, item(hurt, "Shield")).state,
    ):
        assert health.hp_if_blocked(hero) is None


def test_a_foes_shield_stops_a_hit_but_not_the_kill_that_it_explodes_into(library):
    fight = Fight(library, "Hand Axe", wears="shield", scores=(1, 1, 1, 1))
    fight.attack("1442")
    fight.apply()
    table = fight.table
    table.do(
        lambda reader: fights.to_each(
            reader.fight, [table.foe("Guard 1").id], reader.rules.foes.block
        )
    )
    assert fight.foe() == (20, ["Shield"], [])
    fight.act(specials.explode, dice("1135"), (4, 4))
    assert fight.foe() == (0, [], [])
    with pytest.raises(Refused, match="no hit that a shield"):
        table.rules.foes.block(table.foe("Guard 1"))


def test_changing_any_hit_gives_what_dealing_it_so_would_have():
    random = Random(3)
    start = health.body_of(brigand("Shield", "Leather", "Chain", hp=30))

    def some_hit(roll):
        effects = random.sample(
            ("break_lowest", "ignore_lowest", "ignore_all"), random.randint(0, 2)
        )
        return Hit(roll=roll, damage=random.randint(0, 18), effects=effects)

    def dealt(hits):
        body = start
        for hit in hits:
            body = harm.take(body, hit)[0]
        return body

    for _ in range(100):
        first = [some_hit(roll) for roll in "abcd"]
        final = [some_hit(hit.roll) if random.random() < 0.5 else hit for hit in first]
        assert dealt([*first, *random.sample(final, 4)]) == dealt(final)


def test_a_roll_of_format_1_warns_that_it_may_have_been_applied(library):
    fight = Fight(library, "Sword")
    fight.attack("12345")
    table = fight.table
    table.set("Osk", tray=table["Osk"].tray.but(id=""))
    table.store(table.fight.but(foes=[foe.but(struck_by=7) for foe in table.fight.foes]))
    assert "may have applied this roll" in warnings(fight.apply())[0]
    fight.apply()
    assert fight.foe()[0] == 16


@pytest.mark.parametrize("typed", ["sleep", "Scroll of Sleep"])
def test_a_scroll_is_loot_that_teaches_its_spell(library, typed):
    table = seated(library, BRIGAND, [brigand()])
    table.find(typed)
    (scroll,) = table.campaign.items
    table.do(treasure.hand_over, table.id, table.id_of("Osk"), [(scroll.id, None)])
    osk = gear.study_scroll(table["Osk"], scroll.id).state
    assert ([one.name for one in osk.spells], osk.gear[0].name) == (["Sleep"], "Scroll of Sleep")


def test_a_foes_armor_may_be_pasted_with_a_direction_mark(library):
    assert Fight(library, wears="\u200e4").table.foe("Guard 1").pieces[0].armor == 4


def _guard_attacks(fight):
    table, guard = fight.table, fight.table.foe("Guard 1")
    attack = foe_turns.for_foe(table, Command.of(rolls.attack, guard.id, "hands"))
    send(table.library, attack, (2, 2, 3, 3))


def test_a_special_counts_after_its_victim_has_acted(library):
    fight = Fight(library, "Mace", wears="leather, shield")
    fight.attack("133345")
    fight.apply()
    _guard_attacks(fight)
    fight.pick("Break lowest armor")
    assert fight.foe() == (18, ["Leather"], [])


def test_an_axe_explodes_after_its_victim_has_acted(library):
    fight = Fight(library, "Hand Axe", scores=(1, 1, 1, 1))
    fight.attack("1442")
    fight.apply()
    _guard_attacks(fight)
    fight.act(specials.explode, dice("1235"), (4, 4))
    assert fight.foe()[0] == 12


def test_a_hit_is_worked_out_again_after_its_victim_was_healed():
    hit = Hit(roll="a", damage=5)
    hero = brigand("Leather", hp=20)
    hero = health.with_body(hero, harm.take(health.body_of(hero), hit)[0])
    body = health.body_of(health.heal(hero, 1).state)
    assert harm.take(body, hit.but(effects=("break_lowest",)))[0].hp == 20 - 5 + 1


def test_acting_closes_the_shields_offer_until_the_hit_changes():
    hit = Hit(roll="a", damage=5)
    hero = brigand("Shield", "Knife")
    hero = health.with_body(hero, harm.take(health.body_of(hero), hit)[0])
    body = health.body_of(attacked(hero, "Knife", "234"))
    assert not harm.can_block(body)
    assert harm.take(body, hit)[0] == body
    assert harm.can_block(harm.take(body, hit.but(double=True))[0])


def test_a_special_that_comes_too_late_says_so(library):
    fight = Fight(library, "Mace", wears="leather", hp=99)
    fight.attack("133345")
    fight.apply()
    for _ in range(MAX_WOUNDS):
        fight.table.do(damage.deal, [Who(fight.table.foe("Guard 1").id)], 3)
    step = hits.with_targets(fight.table, specials.choose_special(fight.table["Osk"], 1))
    assert warnings(step) == ["The hit on Guard 1 is too far back to work out again."]


@pytest.mark.parametrize("blocks_first", [False, True])
def test_no_shield_stops_a_hit_that_ignores_shields(library, blocks_first):
    fight = Fight(library, "Flail", wears="shield")
    table = fight.table
    fight.attack("1224")
    fight.apply()
    if blocks_first:
        guard = [table.foe("Guard 1").id]
        table.do(lambda reader: fights.to_each(reader.fight, guard, reader.rules.foes.block))
    fight.pick("Ignore shields")
    assert fight.foe() == (13, [], [])
    assert not table.rules.foes.row(table.foe("Guard 1"), table.campaign.rules).block


@pytest.mark.parametrize("order", [*permutations(("Set afire", "5 ft blast", 2, 1))][::3], ids=str)
def test_only_a_firebolts_target_burns(library, order):
    fight = Fight(library, "Firebolt", scores=(2, 2, 2, 4))
    fight.act(rolls.cast, dice("2245"), "firebolt")
    for click in order:
        fight.apply(click) if click in (1, 2) else fight.pick(click)
    target, other = (click for click in order if click in (1, 2))
    assert (fight.foe(target), fight.foe(other)) == ((15, [], ["Afire"]), (15, [], []))


def test_three_ones_kill_the_target_and_deal_double_to_the_rest_of_the_arc(library):
    fight = Fight(library, "Greataxe", wears="leather")
    fight.attack("111345")
    fight.pick("Sweep an arc")
    fight.apply(2)
    fight.apply(1)
    assert (fight.foe(2)[0], fight.foe(1)[0]) == (0, 20 - (12 - 2))
    fight.table.do(hits.take_back, fight.table.id_of("Osk"), fight.table.foe("Guard 2").id)
    assert (fight.foe(2)[0], fight.foe(1)[0]) == (20, 0)


def test_the_tray_warns_before_a_waiting_hit_is_dropped(library):
    fight = Fight(library, "Sabre")
    warned = []
    for _ in range(MAX_WAITING + 1):
        fight.attack("1345")
        detail = Viewer(library).sheet(fight.table.id_of("Osk")).result.detail
        warned.append("No more rolls can wait" in detail)
    assert warned == [False] * MAX_WAITING + [True]
