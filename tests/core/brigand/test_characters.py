"""Creation, advancement, gear, and long random play."""

from contextlib import suppress
from random import Random

import pytest

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.actions import advancing, gear, health, rolls, specials
from bedroll.core.games.brigand.creation import drafts, random_choices
from bedroll.core.games.brigand.creation.drafts import Draft
from bedroll.core.games.brigand.game import GAME
from bedroll.core.games.brigand.inventory import INVENTORY, gear_cautions
from bedroll.core.games.brigand.rules import conditions, derived, tray
from bedroll.core.games.brigand.rules.verdicts import effects
from bedroll.core.games.brigand.state import AttackRoll, Brigand, BrigandRules, Deed, SpellRoll

from support.brigand import CONTENT, brigand, dice, entry, item

WICK = Draft(
    name="Wick",
    throws=((1, 4, 5, 6), (3, 1, 1, 2), (2, 2, 6, 6), (6, 5, 1, 3)),
    hp_die=1,
    buys=(entry("Firebolt"), "spirit", entry("Leather")),
    useful=("", " Chalk ", ""),
)


def test_building_a_draft():
    facts = GAME.facts(drafts.build(WICK))
    assert facts["attributes"] == {"str": 1, "dex": 1, "con": 2, "spirit": 2}
    assert (facts["hp"], facts["armor"]) == ({"current": 1, "max": 1}, 2)
    assert facts["items"] == ["Leather", "Pack", "Sleeping roll", "Food", "Chalk"]
    assert (facts["spells"], facts["open_items"]) == (["Firebolt"], 2)
    assert not drafts.cautions(WICK)


@pytest.mark.parametrize(("rule", "hp"), [("eight", 8), ("d8_and_con", 3)])
def test_starting_hp_rules(rule, hp):
    assert drafts.build(WICK.but(rules=BrigandRules(starting_hp=rule))).max_hp == hp


def test_cautions_about_points():
    assert drafts.cautions(WICK.but(buys=("str",))) == ["2 points unspent will be lost."]
    spent = WICK.but(buys=(entry("Plate"), "str"))
    assert drafts.cautions(spent) == ["That is 1 point more than the book gives."]


def test_random_characters_are_legal_varied_and_sensible():
    random = Random(2)
    party = [GAME.random(CONTENT, random) for _ in range(500)]
    assert len({hero.name for hero in party}) >= 497
    assert len({item.name for hero in party for item in hero.weapons}) == 15
    for hero in party:
        entries = [*(i.weapon for i in hero.weapons), *(i.armor for i in hero.armor)]
        spent = sum(one.cost for one in (*entries, *hero.skills, *hero.spells))
        assert 1 <= spent <= 3
        assert 1 <= hero.hp == hero.max_hp <= 8
        assert hero.weapons
        assert not GAME.problems(hero)
        assert not any("both hands" in caution for caution in gear_cautions(hero))
        assert not any(
            derived.spell_caution(s, hero.attributes.spirit, hero.rules) for s in hero.spells
        )


def test_random_purchases_spend_exactly_what_is_left():
    random = Random(3)
    for start in ((), ("con",), (entry("Chain"),)):
        for _ in range(30):
            buys = random_choices.random_buys(WICK.but(buys=start), CONTENT, random)
            assert (buys[: len(start)], advancing.flat_cost(buys)) == (start, 3)


@pytest.mark.parametrize("rule", ["flat", "rising", "creation"])
def test_a_level_is_one_more_than_the_advances(rule):
    house = BrigandRules(attribute_points=rule)
    one, two = (GAME.random(CONTENT, Random(5), GAME.max_level, house) for _ in range(2))
    assert (one.advances, GAME.facts(one)) == (GAME.max_level - 1, GAME.facts(two))
    assert GAME.odds(one)


def test_a_deed_gives_one_advance():
    hero = advancing.record_deed(brigand().but(hp=3), "vengeance", "the toll-keeper").state
    (deed,) = hero.unclaimed
    hero = advancing.toughen(hero, deed, dice("6")).state
    assert (hero.hp, hero.max_hp, hero.advances, hero.unclaimed) == (9, 14, 1, ())
    with pytest.raises(Refused, match="has had its advance"):
        advancing.improve(hero, deed, ["str"])


def test_attribute_points_under_each_rule():
    flat = advancing.improve(brigand(), Deed(), ["spirit"] * 3)
    assert (flat.line, flat.kind, flat.warnings) == (
        "Finished a quest. Spirit 2 → 5",
        "advance",
        (),
    )
    rising = advancing.improve(brigand(attribute_points="rising"), Deed(), ["spirit"]).state
    saved = advancing.improve(rising, Deed(), []).state
    spent = advancing.improve(saved, Deed(), ["spirit"]).state
    assert [(h.attributes.spirit, h.banked_points) for h in (rising, saved, spent)] == [
        (3, 0),
        (3, 3),
        (4, 2),
    ]
    shopper = advancing.improve(brigand(attribute_points="creation"), Deed(), [entry("Plate")])
    assert derived.armor(shopper.state).total == 8


def test_better_armor_takes_the_place_of_worse():
    hero = brigand("Chain", "Plate", "Lamellar")
    assert [one.name for one in hero.armor if one.worn] == ["Plate"]
    hero = gear.set_state(hero, item(hero, "Chain").id, "worn", True).state
    assert derived.armor(hero).total == 4


def test_the_purse_holds_no_debt():
    hero = brigand()
    with pytest.raises(Refused, match="only 0 coins"):
        INVENTORY.pay(hero, -1)


def random_action(hero, random):
    rolled = RolledDice(random)
    choose = random.choice
    ruling = choose(rulebook("brigand").switches)
    actions = [
        lambda: rolls.attack(hero, rolled, choose(derived.attacks(hero)).key),
        lambda: rolls.cast(hero, rolled, choose(CONTENT.spells).id),
        lambda: rolls.roll_skill(hero, rolled, choose(CONTENT.skills)),
        lambda: rolls.retry(hero, rolled),
        lambda: rolls.extra_attack(hero, rolled),
        lambda: specials.explode(hero, rolled, (random.randint(2, 6),) * random.randint(2, 3)),
        lambda: specials.take_back_special(hero, random.randrange(4)),
        lambda: health.damage(hero, random.randint(0, 12), double=random.random() < 0.2),
        lambda: health.heal(hero, random.randint(0, 9)),
        lambda: health.break_shield(hero),
        lambda: health.add_condition(hero, choose(conditions.known_conditions(CONTENT))),
        lambda: choose([health.next_turn, health.end_fight, health.new_day])(hero),
        lambda: health.rest(hero, rolled),
        lambda: gear.acquire(hero, choose(CONTENT.goods())),
        lambda: advancing.toughen(hero, Deed(), rolled),
        lambda: advancing.improve(hero, Deed(), [choose(["str", "dex", "spirit"])]),
        *[lambda: specials.choose_special(hero, random.randrange(4))] * 5,
    ]
    if random.random() < 0.05:
        return hero.but(rules=hero.rules.but(**{ruling.id: choose(ruling.readings).id}))
    return choose(actions)().state


@pytest.mark.parametrize("seed", range(6))
def test_long_random_play_stays_within_the_rules(seed):
    random = Random(seed)
    hero = GAME.random(CONTENT, random)
    for _ in range(400):
        with suppress(Refused):
            hero = random_action(hero, random)
        assert not GAME.problems(hero)
        assert derived.armor(hero).total <= 16
        assert len({one.name for one in hero.conditions}) == len(hero.conditions)
        if isinstance(hero.tray, AttackRoll | SpellRoll):
            assert tray.standing_picks(hero.tray) == hero.tray.picks
            assert all(effects(hero.tray))
    assert Brigand.model_validate_json(hero.model_dump_json()) == hero
