"""What items, skills and conditions add to a character's numbers.

A bonus to a pool is that many dice, and a bonus to a test raises the number to roll under.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bedroll.core.base.latest import cache_latest
from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import fold
from bedroll.core.content.effects import Circumstances, Effect, OneOff, Sourced, bonus_parts
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, Attribute, Skill, Spell
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, WeaponItem
from bedroll.core.games.brigand.state import Brigand


class Situation(NamedTuple):
    """What the table says of one roll."""

    met: tuple[str, ...] = ()
    """Each "when…" that is ticked."""
    roll: OneOff = 0
    damage: OneOff = 0


USUAL = Situation()


def _counts(item: Item) -> bool:
    if isinstance(item, Gear):
        return item.quantity > 0
    return not item.broken and (item.worn if isinstance(item, ArmorItem) else not item.thrown)


def _is_for_its_attacks(effect: Effect) -> bool:
    return effect.kind in ("roll", "damage") and fold(effect.on) in ("", "attack")


@cache_latest
def _of_hero(hero: Brigand) -> tuple[Sourced, ...]:
    found = [
        Sourced(item.name, effect)
        for item in (*hero.carried, hero.hands)
        for effect in item.powers.effects
        if _counts(item) and not (isinstance(item, WeaponItem) and _is_for_its_attacks(effect))
    ]
    found += [Sourced(one.name, effect) for one in hero.skills for effect in one.effects]
    found += [Sourced(one.name, effect) for one in hero.conditions for effect in one.effects]
    return tuple(found)


def active(hero: Brigand, wielded: Sequence[WeaponItem] = ()) -> list[Sourced]:
    """The effects that count now. A weapon adds to attacks only if it is among the `wielded`."""
    own = [
        Sourced(item.name, effect)
        for item in wielded
        for effect in item.weapon.effects
        if _is_for_its_attacks(effect)
    ]
    return [*own, *_of_hero(hero)]


def at_least(least: int, parts: Iterable[Part]) -> Tally:
    tally = Tally(tuple(parts))
    short = least - tally.total
    return Tally((*tally.parts, Part(f"At least {least}", short))) if short > 0 else tally


def attribute(hero: Brigand, name: Attribute, now: Situation = USUAL) -> Tally:
    title = ATTRIBUTE_NAMES[name]
    added = bonus_parts(active(hero), "attribute", (name, title), Circumstances(now.met))
    return at_least(1, (Part(title, hero.score(name)), *added))


def score(hero: Brigand, name: Attribute, now: Situation = USUAL) -> int:
    return attribute(hero, name, now).total


def to_roll(
    hero: Brigand, on: Collection[str], now: Situation, wielded: Sequence[WeaponItem] = ()
) -> list[Part]:
    titles = [title for name, title in ATTRIBUTE_NAMES.items() if name in on]
    return bonus_parts(
        active(hero, wielded), "roll", (*on, *titles), Circumstances(now.met, now.roll)
    )


def to_damage(hero: Brigand, wielded: Sequence[WeaponItem], now: Situation) -> list[Part]:
    return bonus_parts(
        active(hero, wielded), "damage", ("attack",), Circumstances(now.met, now.damage)
    )


def to_armor(hero: Brigand) -> list[Sourced]:
    """Those with a "when…" too."""
    return [one for one in active(hero) if one.effect.kind == "armor" and one.effect.bonus]


def for_test(hero: Brigand, name: Attribute, now: Situation = USUAL) -> Tally:
    """What stands for the attribute in a test."""
    return Tally((*attribute(hero, name, now).parts, *to_roll(hero, (name,), now)))


def skill_pool(hero: Brigand, skill: Skill, name: Attribute, now: Situation = USUAL) -> Tally:
    return at_least(1, (*attribute(hero, name, now).parts, *to_roll(hero, (name, skill.name), now)))


def spell_pool(hero: Brigand, now: Situation = USUAL) -> Tally:
    return at_least(
        1, (*attribute(hero, "spirit", now).parts, *to_roll(hero, ("spirit", "spell"), now))
    )


def spell_as_cast(hero: Brigand, spell: Spell, now: Situation = USUAL) -> Spell:
    """A harmful spell takes a one-off to its damage, and the bonuses that are on spells."""
    on_spells = [one for one in active(hero) if fold(one.effect.on) == "spell"]
    parts = bonus_parts(on_spells, "damage", ("spell",), Circumstances(now.met, now.damage))
    if not (spell.damage and parts):
        return spell
    return spell.but(damage=max(0, spell.damage + sum(part.value for part in parts)))
