"""Long seeded runs of random actions, through the library."""

from random import Random

import pytest

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Step
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions import (
    advancing,
    company,
    fighting,
    gear,
    health,
    magic,
    resting,
    rolls,
    talents,  # fmt: skip
)
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.inventory import INVENTORY
from bedroll.core.games.barrows.rules import derived, kit, load, moves
from bedroll.core.games.barrows.state import Hero
from bedroll.core.storage.library import Library

from support.barrows import CONTENT, Reach, blessed, touched, used


def legal_picks(hero, random):
    gains = advancing.next_level(hero)
    skills = [one for one in CONTENT.skills if one not in hero.skills]
    abilities = [one for one in CONTENT.abilities if one not in hero.abilities]
    room = [name for name, value in hero.attributes.by_name().items() if value < 3]
    return (
        tuple(random.sample(skills, gains.skills)),
        tuple(random.sample(abilities, gains.abilities)),
        tuple(random.sample(room, gains.attributes)),
    )


def random_action(hero, random):
    dice, pick = RolledDice(random), random.choice

    def one_of(things):
        return pick(things).id if things else "none"

    def flags(count):
        return [random.random() < 0.5 for _ in range(count)]

    thing, weapon = one_of(hero.items), one_of(kit.weapons(hero.items))
    companion, power = one_of(hero.companions), one_of(hero.abilities)
    ware, ruling = pick(CONTENT.gear), pick(rulebook(GAME_ID).switches)
    other_rules, _ = ruling.switched(hero.rules, pick(ruling.readings))
    enhancements = [one.id for one in hero.spells if one.kind == "enhancement"]
    blesser = one_of([one for one in hero.abilities if one.blessing])
    return pick([
        lambda: rolls.roll(hero, dice, pick(moves.sheet_moves(hero))),
        lambda: rolls.use_luck(hero),
        lambda: fighting.attack(hero, dice, weapon, derived.Stance(*flags(3))),
        lambda: fighting.weapon_damage(hero, dice, weapon),
        lambda: fighting.reroll_damage(hero, dice),
        lambda: health.damaged(hero, random.randint(0, 14), *flags(1)),
        lambda: health.healed_by(hero, random.randint(0, 9)),
        lambda: health.last_breath(hero, dice, *flags(1)),
        lambda: health.strike_bargain(hero),
        lambda: resting.rested(hero, dice, resting.Rest(*flags(5))),
        lambda: resting.new_day(hero),
        lambda: magic.cast(hero, dice, one_of(hero.spells), enhancements[: pick([0, 1, 2])]),
        lambda: magic.roll_mishap(hero, dice),
        lambda: touched(hero, hero, dice),
        lambda: talents.use_ability(hero, Reach(dice=dice), power)[0],
        lambda: blessed(hero, hero, blesser, thing),
        lambda: gear.buy(hero, kit.item_from(ware, pick(ware.names), pick([1, 1, 3]))),
        lambda: gear.add_item(hero, kit.item_from(pick(CONTENT.gear[:9]), quantity=pick([1, 2]))),
        lambda: gear.move_item(hero, weapon, pick(["main", "off", "pack", "stored"])),
        lambda: gear.toggle_ready(hero, thing),
        lambda: used(hero, thing),
        lambda: gear.sell(hero, thing, 5, 1),
        lambda: INVENTORY.pay(hero, 300),
        lambda: company.hire(hero, company.recruit(CONTENT, pick(CONTENT.hirelings))),
        lambda: company.companion_damaged(hero, companion, 6),
        lambda: company.companion_healed(hero, companion, 4),
        lambda: company.dismiss(hero, companion),
        lambda: advancing.level_up(hero, *legal_picks(hero, random)),
        lambda: Change(hero.but(rules=other_rules), "Ruled"),
    ])()  # fmt: skip


def check(hero):
    assert 0 <= hero.hp <= derived.max_hp(hero).total
    assert 1 <= hero.rolled_hp <= 6 * hero.level
    assert hero.breath == "none" or hero.hp == 0
    assert 0 <= derived.casts_left(hero) <= derived.safe_casts(hero).total
    assert hero.luck_used <= derived.luck(hero)
    assert all(0 <= one.hp <= one.max_hp for one in hero.companions)
    held = [one for one in hero.items if one.place in ("main", "off")]
    assert sum(1 + one.two_handed for one in held) <= 2
    assert sum(one.kind == "armor" and one.ready for one in hero.items) <= 1
    assert all(one.quantity == 1 for one in hero.items if one.ready)
    assert len({one.id for one in hero.items}) == len(hero.items)
    assert all(burden.slots >= 0 for burden in load.burdens(hero))
    assert len(hero.skills) == derived.gained(hero.level, "skills")
    assert len(hero.abilities) == derived.gained(hero.level, "abilities")
    assert all(-1 <= value <= 3 for value in hero.attributes.by_name().values())


@pytest.mark.parametrize("seed", range(8))
def test_numbers_stay_within_the_rules_and_undo_restores_the_start(seed):
    random, library = Random(seed), Library()
    hero = start = GAME.random(CONTENT, random).but(true_name="Ilvane")
    library.commit(lambda: Step.of(Change(start, "Made")))
    steps = 0
    for _ in range(300):
        try:
            result = random_action(hero, random)
        except Refused:
            continue
        changes = result if isinstance(result, tuple) else (result,)
        if changes and library.commit(lambda changes=changes: Step("Play", changes)):
            steps += 1
            hero = library.get(hero.id)
            check(hero)
            assert not any("Ilvane" in change.line for change in changes)
    assert steps > 150
    assert Hero.model_validate_json(hero.model_dump_json()) == hero
    for _ in range(steps):
        library.undo()
    assert library.get(hero.id) == start
    library.close()
