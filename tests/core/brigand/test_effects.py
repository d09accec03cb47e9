"""Effects, uses and places."""

import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.actions import editing, health, rolls
from bedroll.core.games.brigand.game import GAME
from bedroll.core.games.brigand.inventory import INVENTORY
from bedroll.core.games.brigand.items import Gear
from bedroll.core.games.brigand.printing.front import cards, describe
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.rules.bonuses import Situation
from bedroll.core.games.brigand.typed_gear import read_gear
from bedroll.core.inventory import commands as inventory
from bedroll.core.sheet_text import plain_text
from bedroll.core.written.answer import Answer

from support.brigand import CONTENT, Seat, attacked, brigand, dice, entry, item, picked, struck


def owning(hero, *names):
    for name in names:
        hero = INVENTORY.gain(hero, read_gear(name, CONTENT).items[0]).state
    return hero


def charmed(hero, **effect):
    return hero.but(items=(*hero.items, Gear(name="Charm", effects=[Effect(**effect)])))


def numbers(hero, now=bonuses.USUAL):
    return {one.label: (one.pool.total, one.damage.total) for one in derived.attacks(hero, now)}


def test_a_weapons_bonus_is_for_its_own_attacks_and_waits_for_its_when():
    effects = [Effect(kind="damage", bonus=3, when="against undead"), Effect(bonus=1)]
    hero = brigand(entry("Sword").but(effects=effects), "Knife")
    usual, undead = numbers(hero), numbers(hero, Situation(("against undead",)))
    assert (usual["Sword"], undead["Sword"], undead["Knife"]) == ((6, 4), (6, 7), (3, 2))
    assert undead["Sword + Knife, more damage"] == (6, 9)


def test_an_attribute_bonus_reaches_rolls_odds_and_paper_but_not_the_score():
    hero = owning(brigand("Sword", "Scale sheer surfaces"), "Ox-hide belt")
    assert derived.attacks(hero)[0].pool.explain() == "Strength 2, Ox-hide belt +1, Sword +3"
    odds = {one.label: one.details for one in GAME.odds(hero)}
    assert (odds["str"]["target"], odds["Scale sheer surfaces"]["dice"]) == (11, 3)
    assert "Strength: 3 · Succeeds on 1–10" in plain_text(describe(hero))
    assert hero.attributes.str == 2


def test_no_penalty_empties_a_pool_or_breaks_a_test():
    now = Situation(roll=-20, damage=-20)
    assert numbers(brigand("Sword"), now)["Sword"] == (1, 0)
    assert "Failure" in rolls.roll_test(brigand(), dice("1"), "str", now).line


@pytest.mark.parametrize(("rule", "total"), [("sum", 6), ("best", 4)])
def test_an_armor_bonus_adds_to_what_is_worn_and_is_not_the_lowest_piece(rule, total):
    hero = charmed(brigand("Leather", "Helmet", armor_stacking=rule), kind="armor", bonus=1)
    assert derived.armor(hero).total == total
    mace = picked(attacked(brigand("Mace"), "Mace", "133345"), "Break lowest armor")
    assert struck(mace.tray, hero)[1] == "5 − armor 4 = 1 damage; Leather breaks"


def test_a_spell_takes_only_the_damage_bonuses_that_are_on_spells():
    hero = charmed(
        charmed(brigand("Firebolt"), kind="damage", bonus=4), kind="damage", bonus=1, on="spell"
    )
    cast = rolls.cast(hero, dice("33"), "firebolt", Situation(damage=2)).state
    assert (cast.tray.spell.damage, cast.spells[0].damage) == (8, 5)


def test_chips_change_the_next_roll_only(library):
    osk = Seat(library, owning(brigand("Sword"), "Saint's knuckle", "Fletcher's charm"))
    osk.take("Against undead")
    osk.take("+2")
    assert osk.view.panel("weapons").rows[0].value == "7 dice · 7 dmg"
    osk.take("Roll Sword", "1234556")
    assert (osk.view.result.verdict, osk.switches) == ("Hit: 7 damage", frozenset())
    osk.take("Against arrows")
    osk.hit("5")
    assert (osk.hero.hp, osk.armor) == (5, 0)


def test_a_potion_is_used_up_on_a_friend(library):
    fen = Seat(library, brigand(name="Fen").but(hp=1))
    osk = Seat(library, owning(brigand(), "Healing draught"))
    osk.take("Use Healing draught on someone…", "5", patient=fen.id)
    assert (fen.hero.hp, osk.hero.gear) == (6, ())


@pytest.mark.parametrize(
    ("returns", "after_day", "after_rest"), [("day", 3, 3), ("rest", 0, 3), ("never", 0, 0)]
)
def test_a_wand_empties_stays_and_recharges(library, returns, after_day, after_rest):
    wand = read_gear("Wand of sparks", CONTENT).items[0].but(returns=returns)
    osk = Seat(library, brigand().but(items=[wand]))
    steps = [osk.take("Use Wand of sparks", "4") for _ in range(4)]
    assert osk.view.result.verdict == "6 damage"
    assert [bool(step.changes[0].warnings) for step in steps] == [False, False, False, True]
    assert health.new_day(osk.hero).state.gear[0].uses_left == after_day
    assert health.rest(osk.hero, dice()).state.gear[0].uses_left == after_rest
    assert "Wand of sparks" in repr(cards(osk.hero))


def test_what_is_left_somewhere_counts_for_nothing_until_it_is_taken_along(library):
    hero = owning(brigand("Plate"), "Ox-hide belt").but(coins=80)
    osk = Seat(library, hero.but(items=(*hero.items, Gear(name="Torch", quantity=5))))
    for name, place, quantity in (
        ("Plate", "Mule", None),
        ("Ox-hide belt", "mule", None),
        ("Torch", "MULE", 3),
    ):
        osk.send(Command.of(inventory.stash, osk.id, item(osk.hero, name).id, "", place, quantity))
    osk.send(Command.of(inventory.stash_money, osk.id, Amount(number=50), name="mule"))
    assert (osk.armor, bonuses.score(osk.hero, "str"), osk.hero.coins) == (0, 2, 30)
    assert osk.view.panel("pack").footer[-1].label == "Mule: 5 items, 50 coins"
    assert "Mule: Plate, Ox-hide belt, Torch ×3 and 50 coins" in plain_text(describe(osk.hero))
    for name in ("Take Plate", "Take Torch ×3", "Take Ox-hide belt", "Take 50 coins…"):
        osk.take(name)
    assert (osk.armor, osk.hero.coins, osk.hero.places) == (8, 80, [])
    assert item(osk.hero, "Torch").quantity == 5


def test_a_fumble_offers_its_table_and_changes_nothing(library):
    osk = Seat(library, brigand("Sword"))
    osk.take("Roll Sword", "22346")
    before = osk.hero
    assert "flat on your back" in osk.take("Roll on Fumbles", "5").label
    assert osk.hero == before


@pytest.mark.parametrize(
    ("roll", "faces", "is_offered"), [("Sword", "22346", False), ("Sleep", "46", True)]
)
def test_wild_magic_is_offered_only_for_a_spell(library, roll, faces, is_offered):
    osk = Seat(library, brigand("Sword", "Sleep"))
    osk.take(f"Roll {roll}", faces)
    assert ("Roll on Wild magic" in [one.label for one in osk.view.result.offers]) == is_offered


def test_a_wielder_can_pick_an_attribute_that_a_bonus_has_overtaken():
    hero = charmed(brigand("Knife", scores=(3, 2, 1, 1)), kind="attribute", on="dex", bonus=2)
    for name, follows_the_best in (("str", False), ("dex", True)):
        hero = editing.attack_with(hero, item(hero, "Knife").id, name).state
        assert derived.attack_attributes(hero, item(hero, "Knife")) == (name,)
        assert (item(hero, "Knife").attribute is None) == follows_the_best


def test_damage_written_on_a_sheet_includes_the_characters_bonuses():
    written = [Answer("row", "Chair leg", "weapons", cells={"Dice": "4", "Damage": "5"})]
    printed = charmed(brigand(), kind="damage", bonus=2)
    hero = GAME.sheet_reader().changed(written, CONTENT, printed).character
    assert numbers(hero)["Chair leg"] == (4, 5)
