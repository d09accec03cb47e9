"""What can be bought or found, with the odds that it would have for one character."""

from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.base.text import lines
from bedroll.core.games.brigand.actions.advancing import Buy, bought
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    Armor,
    Skill,
    Spell,
    Weapon,
)
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view import rolls
from bedroll.core.games.brigand.view.rolls import Point
from bedroll.core.views.parts import Row


class Description(NamedTuple):
    facts: str
    points: Sequence[Point] = ()
    """Its specials, its combos or what it would change."""
    caution: str = ""


def buy_name(buy: Buy) -> str:
    return f"+1 {ATTRIBUTE_NAMES[buy]}" if isinstance(buy, str) else buy.name


def buy_row(hero: Brigand, buy: Buy) -> Row:
    if isinstance(buy, str):
        change = f"{hero.score(buy)} → {hero.score(buy) + 1}"
        return Row(buy_name(buy), detail=change, icon="chevrons-up")
    if isinstance(buy, Armor):
        return Row(buy.name, detail=buy.facts(), icon="shield")
    if isinstance(buy, Weapon):
        row = rolls.attack_row(hero, _wielded(hero, buy))
    elif isinstance(buy, Skill):
        row = rolls.skill_row(hero, buy)
    else:
        row = rolls.spell_row(hero.but(lost_spells=()) if hero.lost_spells else hero, buy)
    return Row(buy.name, detail=f"{row.value} · {row.note or row.detail}", icon=row.icon)


def describe(hero: Brigand, buy: Buy) -> Description:
    if isinstance(buy, str):
        return Description("What one more point changes:", changed_odds(hero, bought(hero, [buy])))
    if isinstance(buy, Weapon):
        attack, numbers = _wielded(hero, buy), buy.but(specials=()).facts()
        facts = lines(buy.text, numbers.capitalize(), rolls.attack_odds_words(hero, attack))
        return Description(facts, rolls.special_points(hero, attack))
    if isinstance(buy, Spell):
        pool = bonuses.spell_pool(hero).total
        numbers, odds = derived.spell_numbers(buy, pool), rolls.spell_odds_words(hero, buy)
        facts = lines(buy.text, buy.outcome_words(), numbers and f"{numbers}.", odds)
        caution = derived.spell_caution(buy, pool, hero.rules)
        return Description(facts, rolls.combo_points(hero, buy), caution)
    return Description(lines(buy.text, buy.facts().capitalize()))


def _wielded(hero: Brigand, weapon: Weapon) -> derived.Attack:
    return derived.weapon_attack(hero, WeaponItem(id="offered", name=weapon.name, weapon=weapon))


def changed_odds(before: Brigand, after: Brigand) -> list[Point]:
    """Each roll whose odds differ between two states of a character."""
    found = []
    for name in ATTRIBUTES:
        old, new = (rolls.test_row(hero, name).note for hero in (before, after))
        if old != new:
            found.append((f"{ATTRIBUTE_NAMES[name]} test", f"{old} → {new}"))
    earlier = {(row.key, row.title): row for row in rolls.pool_rows(before)}
    for row in rolls.pool_rows(after):
        if (was := earlier.get((row.key, row.title))) and was.value != row.value:
            found.append((row.title, f"{row.value}: {was.note} → {rolls.success_words(row)}"))
    return found
