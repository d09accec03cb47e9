"""Verdicts, choices and odds against a plain search that shares no code with them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from bedroll.core.games.brigand.content import SHAPES
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import odds, tray
from bedroll.core.games.brigand.rules.allocation import allocate
from bedroll.core.games.brigand.rules.pool import count_faces
from bedroll.core.games.brigand.state import AttackRoll, BrigandRules, SpellRoll

from support.brigand import CONTENT, entry

POOLS = [p for n in range(1, 7) for p in combinations_with_replacement(range(1, 7), n)]
SIZES = {"pair": 2, "triple": 3, "quad": 4, "run2": 2, "run3": 3}
NEED_A_HIT = ("Bleed", "Sweep", "Ignore", "Decapitate", "Break a limb", "Knock out")


def is_set(faces, kind):
    step = 1 if kind.startswith("run") else 0
    return sorted(faces) == [min(faces) + step * n for n in range(SIZES[kind])]


def minus(pool, faces):
    return tuple(sorted((Counter(pool) - Counter(faces)).elements()))


@cache
def sets(pool, kind):
    return {faces for faces in combinations(pool, SIZES[kind]) if is_set(faces, kind)}


@cache
def fits(pool, kinds):
    return not kinds or any(fits(minus(pool, one), kinds[1:]) for one in sets(pool, kinds[0]))


def fumbles(pool, house):
    return 1 not in pool and pool.count(6) >= {"any_six": 1, "two_sixes": 2}.get(house.fumbles, 99)


def attack_result(pool, house):
    return (
        "fumble"
        if fumbles(pool, house)
        else ["miss", "hit", "double", "kill"][min(3, pool.count(1))]
    )


def spell_result(pool, spell, house):
    reached = sum(pool) >= spell.target
    if reached and house.spell_fumbles == "cast_wins":
        return "cast"
    return "fumble" if fumbles(pool, house) else "cast" if reached else "failure"


def may_buy(special, pool, house):
    if 1 in pool or house.specials == "always" or special.name == "Explode":
        return True
    plain_miss = house.specials == "unless_fumbled" and not fumbles(pool, house)
    return plain_miss and not special.name.startswith(NEED_A_HIT)


def no_ones(pool):
    return tuple(face for face in pool if face != 1)


def walk(roll, specials, allowed, dice):
    """Check what is offered after every order of picks."""
    kinds = tuple(specials[place].needs for place in roll.picks)
    found = tray.choices(roll)
    expected = [
        ok and fits(dice, (*kinds, one.needs)) for one, ok in zip(specials, allowed, strict=True)
    ]
    assert [not offer.closed for offer in found.offers] == expected, roll
    paid = [(offer.special.needs, faces) for offer in found.offers for faces in offer.taken]
    assert len(paid) == len(kinds)
    assert all(is_set(faces, kind) for kind, faces in paid)
    assert not Counter(face for _, faces in paid for face in faces) - Counter(dice)
    bursts = [one.needs for one in specials if one.name == "Explode"]
    assert {burst.spent for burst in found.bursts} == {
        faces for kind in bursts for faces in sets(dice, kind) if fits(minus(dice, faces), kinds)
    }
    for place, special in enumerate(specials):
        if expected[place] and special.name != "Explode":
            walk(roll.but(picks=(*roll.picks, place)), specials, allowed, dice)


def check_weapon(weapon, house):
    item = WeaponItem(name=weapon.name, weapon=weapon)
    for pool in POOLS:
        roll = AttackRoll(label="", rules=house, faces=pool, weapons=(item,), damage=1)
        assert tray.attack_verdict(roll) == attack_result(pool, house)
        allowed = [may_buy(one, pool, house) for one in weapon.specials]
        walk(roll, weapon.specials, allowed, no_ones(pool))


def check_spell(spell, house):
    for pool in POOLS:
        roll = SpellRoll(label="", rules=house, faces=pool, spell=spell)
        result = spell_result(pool, spell, house)
        assert tray.spell_verdict(roll) == result
        dice = pool if house.combo_ones == "allowed" else no_ones(pool)
        walk(roll, spell.combos, [result == "cast"] * len(spell.combos), dice)


@pytest.mark.parametrize("weapon", CONTENT.weapons, ids=lambda one: one.id)
def test_every_weapon_on_every_small_pool(weapon):
    check_weapon(weapon, BrigandRules())


@pytest.mark.parametrize("spell", CONTENT.spells, ids=lambda one: one.id)
def test_every_spell_on_every_small_pool(spell):
    check_spell(spell, BrigandRules())


HOUSES = [
    BrigandRules(),
    BrigandRules(
        fumbles="two_sixes", specials="on_a_hit", spell_fumbles="both", combo_ones="barred"
    ),
    BrigandRules(specials="always", spell_fumbles="cast_wins"),
    BrigandRules(fumbles="never"),
]


@pytest.mark.parametrize("house", HOUSES[1:])
def test_choices_follow_house_rules(house):
    check_weapon(entry("Greataxe"), house)
    check_spell(entry("Firebolt"), house)


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("count", range(1, 7))
def test_odds_count_every_roll(house, count):
    pools = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=count))

    def agree(chances, outcomes):
        ways = Counter()
        for pool, number in pools.items():
            ways.update(dict.fromkeys(outcomes(pool), number))
        assert ways.keys() <= chances.keys()
        assert chances == {key: Fraction(ways[key], 6**count) for key in chances}

    for weapon in CONTENT.weapons:

        def attack(pool, specials=weapon.specials):
            usable = (one.needs for one in specials if may_buy(one, pool, house))
            return attack_result(pool, house), *(k for k in usable if sets(no_ones(pool), k))

        agree(odds.attack_odds(count, weapon.specials, house), attack)
    for spell in CONTENT.spells:

        def cast(pool, spell=spell):
            result = spell_result(pool, spell, house)
            dice = pool if house.combo_ones == "allowed" else no_ones(pool)
            held = (one.needs for one in spell.combos if result == "cast" and sets(dice, one.needs))
            works = house.spell_fumbles == "both" and sum(pool) >= spell.target
            return result, "cast" if works else result, *held

        agree(odds.spell_odds(count, spell, house), cast)
    agree(
        odds.skill_odds(count, house),
        lambda pool: ["success" if 1 in pool else "fumble" if fumbles(pool, house) else "failure"],
    )


def test_allocation_in_larger_pools():
    random = Random(4)
    for _ in range(300):
        pool = tuple(sorted(random.choices(range(1, 7), k=random.randint(7, 12))))
        kinds = random.choices(list(SHAPES), k=random.randint(2, 5))
        assert (allocate(count_faces(pool), kinds) is not None) == fits(pool, tuple(kinds))


def test_the_largest_pool_can_be_spent_to_the_end():
    random = Random(9)
    counts = count_faces(random.choices(range(1, 7), k=99))
    wanted = []
    while open_ := [kind for kind in SHAPES if allocate(counts, [*wanted, kind]) is not None]:
        wanted.append(random.choice(open_))
    paid = allocate(counts, wanted)
    assert all(is_set(faces, kind) for faces, kind in zip(paid, wanted, strict=True))
    used = count_faces(face for faces in paid for face in faces)
    assert all(0 <= have - spent <= 1 for have, spent in zip(counts, used, strict=True))
