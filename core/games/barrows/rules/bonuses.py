"""The effects that count now, and the attributes that they leave a hero with."""

from collections.abc import Iterable

from bedroll.core.base.latest import cache_latest
from bedroll.core.base.model import by_id
from bedroll.core.base.tally import Part
from bedroll.core.base.text import fold
from bedroll.core.content.effects import (
    NOTHING_SPECIAL,
    Circumstances,
    Effect,
    Sourced,
    bonus_parts,
)
from bedroll.core.games.barrows.content import Ability, Attribute
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Hero


def names_spells(effect: Effect) -> bool:
    return fold(effect.on) == "spell"


def _is_for_its_attack(effect: Effect) -> bool:
    """Whether, on a weapon, it counts only when that weapon is used."""
    if effect.kind == "damage":
        return not names_spells(effect)
    return effect.kind == "roll" and fold(effect.on) in ("", "attack")


def of_weapon(weapon: Item) -> list[Sourced]:
    return [Sourced(weapon.name, one) for one in weapon.effects if _is_for_its_attack(one)]


def _of_stack(effect: Effect, quantity: int) -> Effect:
    """Two rings add up. Damage counts once, as only one of twenty arrows is shot."""
    if quantity == 1 or effect.is_rolled or effect.kind == "damage":
        return effect
    return effect.but(bonus=max(-99, min(effect.bonus * quantity, 99)))


def of_items(items: Iterable[Item]) -> list[Sourced]:
    """What is made to be held or worn counts only while it is. Other things count when at hand."""
    return [
        Sourced(item.name, _of_stack(effect, item.quantity))
        for item in items
        if item.effects and item.place != "stored"
        if item.ready or item.kind not in ("weapon", "armor", "shield", "clothes")
        for effect in item.effects
        if not (item.attacks and _is_for_its_attack(effect))
    ]


@cache_latest
def of_hero(hero: Hero) -> tuple[Sourced, ...]:
    """Those of abilities, conditions and items, but for each weapon's own."""
    found = [Sourced(one.name, effect) for one in hero.abilities for effect in one.effects]
    found += [Sourced(one.condition, one.effect) for one in hero.condition_effects]
    return (*found, *of_items(hero.items))


def attribute_parts(
    hero: Hero, name: Attribute, now: Circumstances = NOTHING_SPECIAL
) -> list[Part]:
    on = name, ATTRIBUTE_NAMES[name]
    return [Part(name, hero.attributes[name]), *bonus_parts(of_hero(hero), "attribute", on, now)]


def attribute(hero: Hero, name: Attribute) -> int:
    """With the bonuses that always count."""
    return sum(part.value for part in attribute_parts(hero, name))


def uses_left(hero: Hero, ability: Ability) -> int:
    spent = by_id(hero.ability_uses, ability.id)
    return max(ability.uses - (spent.used if spent else 0), 0)


def to_armor(hero: Hero) -> tuple[Sourced, ...]:
    return tuple(one for one in of_hero(hero) if one.effect.kind == "armor")
