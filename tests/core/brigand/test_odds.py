"""The odds against published tables and against icepool."""

from fractions import Fraction
from itertools import product

import pytest

from bedroll.core.base.odds import chances
from bedroll.core.games.brigand.content import Special
from bedroll.core.games.brigand.game import GAME
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import compare, derived, odds
from bedroll.core.games.brigand.rules.armor import Piece
from bedroll.core.games.brigand.state import BrigandRules
from bedroll.core.games.brigand.view.rolls import spell_row

from support import icepool_odds
from support.brigand import CONTENT, brigand, entry

HOUSE = BrigandRules()
POOL_TABLE = {
    1: (16.7, 0, 16.7, 66.7, 0, 0, 0, 0),
    2: (30.6, 0, 25.0, 44.4, 13.9, 0, 22.2, 0),
    3: (42.1, 0.5, 28.2, 29.6, 37.0, 2.3, 47.2, 8.3),
    4: (51.8, 1.6, 28.5, 19.8, 61.3, 8.1, 66.4, 21.3),
    6: (66.5, 6.2, 24.7, 8.8, 91.3, 30.7, 87.1, 47.7),
    8: (76.7, 13.5, 19.4, 3.9, 98.9, 60.6, 95.0, 67.0),
    10: (83.8, 22.5, 14.4, 1.7, 99.9, 84.3, 98.0, 79.1),
    12: (88.8, 32.3, 10.4, 0.8, 100.0, 95.7, 99.2, 86.6),
}
SPELL_TABLE = {
    1: (16.7, 0, 0, 0, 0, 0),
    2: (72.2, 47.2, 41.7, 16.7, 16.7, 2.8),
    3: (95.4, 67.1, 83.8, 55.6, 62.5, 34.3),
    4: (99.6, 71.1, 97.3, 68.8, 90.3, 61.8),
    6: (100.0, 75.3, 100.0, 75.3, 99.8, 75.1),
}


def shown(*shares):
    return tuple(round(float(share) * 100, 1) for share in shares)


@pytest.mark.parametrize("count", POOL_TABLE)
def test_attack_table(count):
    kinds = ("pair", "triple", "run2", "run3")
    specials = [Special(needs=kind, name=kind) for kind in kinds]
    found = odds.attack_odds(count, specials, BrigandRules(specials="always"))
    row = (found[key] for key in ("kill", "fumble", "miss", *kinds))
    assert shown(odds.hit_chance(found), *row) == POOL_TABLE[count]


@pytest.mark.parametrize("spirit", SPELL_TABLE)
def test_spell_table(spirit):
    row = (
        odds.spell_odds(spirit, entry(name), house)["cast"]
        for name in ("Sleep", "Break", "Flight")
        for house in (BrigandRules(spell_fumbles="cast_wins"), HOUSE)
    )
    assert shown(*row) == SPELL_TABLE[spirit]


def test_figures_that_the_house_rules_move():
    hero = brigand("Greatsword", scores=(3, 1, 1, 1))
    kills = (
        compare.rate(derived.attacks(hero)[0], [], BrigandRules(specials=rule), specials=True).kill
        for rule in ("unless_fumbled", "on_a_hit", "always")
    )
    assert shown(*kills) == (20.6, 20.6, 36.7)
    anything = entry("Firebolt").but(target=1)
    runs = (
        odds.spell_odds(3, anything, BrigandRules(fumbles="never", combo_ones=rule))["run2"]
        for rule in ("allowed", "barred")
    )
    assert shown(*runs) == (58.3, 47.2)
    tests = (odds.d20_chance(1, BrigandRules(roll_under=r)) for r in ("under", "equal_or_under"))
    assert shown(*tests) == (40, 45)
    assert (
        odds.d20_chance(12, HOUSE) < odds.d20_chance(13, HOUSE) == odds.d20_chance(50, HOUSE) == 1
    )


@pytest.mark.parametrize("count", [4, 7, 8, 12, 20, 30])
def test_icepool_agrees(count):
    weapons = {one.name: odds.attack_odds(count, one.specials, HOUSE) for one in CONTENT.weapons}
    spells = {one.name: odds.spell_odds(count, one, HOUSE) for one in CONTENT.spells}
    assert weapons == icepool_odds.weapon_odds(count)
    assert spells == icepool_odds.spell_odds(count)


def test_the_largest_pool_is_exact_and_the_next_has_no_chances():
    found = odds.attack_odds(99, entry("Hands").specials, HOUSE)
    assert odds.hit_chance(found) == 1 - Fraction(5, 6) ** 99
    assert found["miss"] == Fraction(4, 6) ** 99
    listed = {roll.label: roll for roll in GAME.odds(brigand("Mace", scores=(96, 1, 1, 1)))}
    assert listed["Mace"].details["dice"] == 100
    assert not listed["Mace"].chances and listed["Hands"].chances


def test_the_odds_of_a_sheet():
    hero = brigand("Sabre", "Spear", "Track", "Sleep", scores=(2, 3, 3, 2))
    found = {roll.label: roll for roll in GAME.odds(hero)}
    assert found["dex"][1:] == ("test", {"target": 11}, {"success": Fraction(1, 2)})
    assert list(found["Track"].chances) == ["success", "failure", "fumble"]
    assert [found[label].details["dice"] for label in ("Sabre", "Spear", "Spear, thrown")] == [
        5,
        5,
        6,
    ]
    assert list(found["Spear"].chances) == [
        "any_hit",
        "fumble",
        "miss",
        "hit",
        "double",
        "kill",
        "pair",
    ]
    assert found["Sleep"].details == {"dice": 2, "target": 6}
    assert found["Sleep"].chances["cast"] == Fraction(17, 36)


def test_expected_damage_with_and_without_specials():
    hero = brigand("Mace", scores=(1, 1, 1, 1))
    worn = [Piece("a", "Leather", 2), Piece("b", "Chain", 4)]
    plain = best = 0
    for roll in product(range(1, 7), repeat=5):
        raw = 5 * min(2, roll.count(1))
        pair = any(roll.count(face) > 1 for face in range(2, 7))
        plain += max(0, raw - 6)
        best += max(0, raw - (4 if pair else 6))
    attack = derived.attacks(hero)[0]
    assert compare.rate(attack, worn, HOUSE).damage == Fraction(plain, 6**5)
    assert compare.rate(attack, worn, HOUSE, specials=True).damage == Fraction(best, 6**5)


@pytest.mark.parametrize("name", ["Hand Axe", "Greataxe"])
@pytest.mark.parametrize("fumbles", ["any_six", "two_sixes"])
@pytest.mark.parametrize("exploding", ["by_face", "by_set"])
def test_the_chart_counts_explosions_exactly(name, fumbles, exploding):
    hero = brigand(name, scores=(2, 1, 1, 1), fumbles=fumbles, exploding=exploding)
    attack, size = derived.attacks(hero)[0], {"Hand Axe": 2, "Greataxe": 3}[name]

    def first(faces):
        held = [face for face in range(2, 7) if faces.count(face) >= size]
        more = (max(held) if exploding == "by_face" else size) if held else 0
        return faces.count(1), faces.count(6), more

    hit = kill = fumble = damage = 0
    for (ones, sixes, more), chance in chances(attack.pool.total, first).items():
        for added, then in chances(more, lambda faces: (faces.count(1), faces.count(6))).items():
            all_ones, share = ones + added[0], chance * then
            hit += share * (all_ones >= 1)
            kill += share * (all_ones >= 3)
            fumble += share * (not all_ones and sixes + added[1] > (fumbles == "two_sixes"))
            damage += share * max(0, attack.damage.total * min(2, all_ones) - 3)
    for specials in (False, True):
        rating = compare.rate(attack, [Piece("a", "Helmet", 3)], hero.rules, specials=specials)
        assert rating[1:5] == (hit, kill, fumble, damage)


def test_the_best_special_counts_the_kills_of_extra_attacks():
    attack = derived.attacks(brigand("Quarterstaff", scores=(2, 2, 1, 1)))[0]
    plain = odds.attack_odds(4, attack.specials, HOUSE)
    rating = compare.rate(attack, [], HOUSE, specials=True)
    assert rating.kill == plain["kill"] + plain["pair"] * plain["kill"]


def test_ranking_shows_what_one_more_point_buys():
    weapons = [WeaponItem(name=one.name, weapon=one) for one in CONTENT.weapons]
    ranked = compare.rank(brigand(scores=(1, 4, 1, 1)), weapons, [])
    assert [one.now.attack.label for one in ranked[:2]] == ["Crossbow", "Longbow"]
    assert (ranked[0].raised, ranked[0].then.attack.pool.total) == ("dex", 10)
    assert all(one.then.damage > one.now.damage for one in ranked)


def test_where_both_happen_a_spell_is_cast_whenever_it_reaches():
    hero = brigand("Firebolt", scores=(1, 1, 1, 4), spell_fumbles="both")
    row = spell_row(hero, hero.spells[0])
    assert (row.note, row.detail) == ("cast >99%", "5 damage · fumble 28%")
    assert [share for _, share in row.bands] == [Fraction(1291, 1296), Fraction(5, 1296), 0]
