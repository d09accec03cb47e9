"""Attacks and the damage that they deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bedroll.core.base.dice import Dice, Throw
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import find, put, without
from bedroll.core.base.record import Change
from bedroll.core.base.tally import Part
from bedroll.core.base.text import shorten
from bedroll.core.commands.command import command
from bedroll.core.games.barrows.actions.rolls import plain_roll, roll, show_sum
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit, moves
from bedroll.core.games.barrows.rules.derived import PLAIN, DamageRoll, Stance
from bedroll.core.games.barrows.rules.moves import USUAL, Situation
from bedroll.core.games.barrows.state import Fire, Hero


def find_weapon(items: kit.Items, id: str) -> Item:
    weapon = find(items, id)
    if not weapon.attacks:
        raise Refused(f"{weapon.name} has no damage to attack with.")
    return weapon


@command
def attack(
    hero: Hero, dice: Dice, weapon_id: str, stance: Stance = PLAIN, situation: Situation = USUAL
) -> Change[Hero]:
    weapon = find_weapon(hero.items, weapon_id)
    move = moves.attack_move(hero, weapon, stance, situation)
    change = roll(hero, dice, move, "attack", stance=stance, subject=weapon.id)
    if stance.thrown and not derived.can_throw(weapon):
        return replace(change, warnings=(f"{weapon.name} is not made for throwing.",))
    if weapon.ready or stance.thrown or not weapon.slots or weapon.kind == "property":
        return change
    return replace(change, warnings=(f"{weapon.name} is not in hand.",))


def roll_damage(
    hero: Hero, dice: Dice, name: str, damage: DamageRoll, **links: Any
) -> Change[Hero]:
    throw = dice.total(damage.dice.total, why=f"{name} damage")
    links["dice_count"] = damage.dice.total
    return _dealt(
        hero, name, throw, damage.bonus.parts, detail=shorten(damage.explain(), 1_000), **links
    )


def _dealt(hero: Hero, name: str, throw: Throw, parts: Sequence[Part], **more: Any) -> Change[Hero]:
    bonus = sum(part.value for part in parts)
    total, last = max(throw.total + bonus, 0), hero.last_roll
    if last and (last.hit or last.reroll) and last.companion == more.get("companion"):
        more |= {"owed": last.owed, "id": last.id}
    result = plain_roll(
        name, throw.faces, f"{total} damage", purpose="damage", modifier=bonus, total=total, **more
    )
    line = f"{name} deals {result.outcome} ({show_sum(throw.parts, *parts)})"
    return Change(hero.but(last_roll=result), line, "roll", throw.faces)


@command
def weapon_damage(hero: Hero, dice: Dice, weapon_id: str, stance: Stance = PLAIN) -> Change[Hero]:
    weapon = find_weapon(hero.items, weapon_id)
    stance = stance.after(hero.last_roll, weapon.id)
    damage = derived.weapon_damage(hero, weapon, stance)
    reroll = derived.off_hand_reroll(hero, weapon, stance)
    return roll_damage(hero, dice, weapon.name, damage, reroll=reroll, single=True)


@command
def reroll_damage(hero: Hero, dice: Dice) -> Change[Hero]:
    """The off hand's reroll: all the dice, once, and the second result stands."""
    last = hero.last_roll
    if last is None or not last.reroll:
        raise Refused("There is no damage to reroll.")
    throw = dice.total(last.dice_count or len(last.faces), why=f"{last.label} damage, rerolled")
    change = _dealt(
        hero,
        last.label,
        throw,
        [Part("as before", last.modifier)],
        detail=last.detail,
        companion=last.companion,
        single=True,
    )
    return replace(change, line=f"{change.line}, rerolled from {last.total}")


def fuel_warning(item: Item) -> str:
    """Why the fullest flask of a stack is too little for a blaze, or nothing if it is full."""
    if item.stays_when_empty or item.uses_left >= item.uses:
        return ""
    left = f"{item.uses_left:,} of {item.uses:,}"
    return f"{item.name} has only {left} uses left, and a blaze takes a full one."


@command
def set_alight(hero: Hero, dice: Dice, item_id: str) -> Change[Hero]:
    """Burn the fullest flask of a stack, or one charge of a wand, and roll the first round."""
    item = find(hero.items, item_id)
    if not item.rounds:
        raise Refused(f"{item.name} does not burn.")
    wand = item.stays_when_empty
    items = kit.spent(hero.items, item.id) if wand else kit.taken(hero.items, item.id, 1)[0]
    fire = Fire(name=item.name, dice=item.dice, damage=item.damage, rounds=item.rounds)
    change = burn(hero.but(items=items, fires=(*hero.fires, fire)), dice, fire.id)
    return replace(change, warnings=tuple(filter(None, [fuel_warning(item)])))


@command
def burn(hero: Hero, dice: Dice, fire_id: str) -> Change[Hero]:
    """One round of a fire. Armor helps against each round by itself."""
    fire = find(hero.fires, fire_id)
    fire = fire.but(burned=fire.burned + 1)
    is_over = fire.burned >= fire.rounds
    fires = without(hero.fires, fire.id) if is_over else put(hero.fires, fire)
    label = f"{fire.name}, round {fire.burned} of {fire.rounds}"
    throw = dice.total(fire.dice, why=label)
    detail = "It has burned out." if is_over else "It burns on, unless it is put out."
    return _dealt(
        hero.but(fires=fires), label, throw, [Part(fire.name, fire.damage)], detail=detail
    )


@command
def put_out(hero: Hero, fire_id: str) -> Change[Hero]:
    fire = find(hero.fires, fire_id)
    return Change(hero.but(fires=without(hero.fires, fire.id)), f"{fire.name} is put out")
