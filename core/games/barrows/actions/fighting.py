"""Attacks and the damage that they deal."""

from dataclasses import replace
from typing import Any

from bedroll.core.dice import Dice, Faces
from bedroll.core.errors import Refused
from bedroll.core.games.barrows import kit, moves, rules
from bedroll.core.games.barrows.actions.rolls import plain_roll, roll, show_sum
from bedroll.core.games.barrows.moves import USUAL, Situation
from bedroll.core.games.barrows.rules import PLAIN, Damage, Stance
from bedroll.core.games.barrows.state import Hero
from bedroll.core.model import find
from bedroll.core.record import Change
from bedroll.core.text import listed, shorten


def attack(
    hero: Hero, dice: Dice, weapon_id: str, stance: Stance = PLAIN, situation: Situation = USUAL
) -> Change[Hero]:
    weapon = find(hero.items, weapon_id)
    move = moves.attack_move(hero, weapon, stance, situation)
    change = roll(hero, dice, move, "attack", subject=weapon.id, thrown=stance.thrown)
    if weapon.ready or stance.thrown or not weapon.slots:
        return change
    return replace(change, warnings=(f"{weapon.name} is not in hand.",))


def roll_damage(hero: Hero, dice: Dice, name: str, damage: Damage, **links: Any) -> Change[Hero]:
    faces = dice.roll(damage.dice.total, why=f"{name} damage")
    return _dealt(
        hero, name, faces, damage.bonus.total, detail=shorten(damage.explain(), 1_000), **links
    )


def _dealt(hero: Hero, name: str, faces: Faces, bonus: int, **more: Any) -> Change[Hero]:
    result = plain_roll(name, faces, "", purpose="damage", modifier=bonus, **more)
    result = result.but(outcome=f"{result.total} damage")
    line = f"{name} deals {result.outcome} ({show_sum(faces, bonus)})"
    return Change(hero.but(last_roll=result), line, "roll", faces)


def weapon_damage(hero: Hero, dice: Dice, weapon_id: str, stance: Stance = PLAIN) -> Change[Hero]:
    weapon = find(hero.items, weapon_id)
    damage = rules.weapon_damage(hero, weapon, stance)
    reroll = rules.off_hand_reroll(hero, weapon, stance)
    return roll_damage(hero, dice, weapon.name, damage, reroll=reroll)


def reroll_damage(hero: Hero, dice: Dice) -> Change[Hero]:
    """The off hand's reroll: all the dice, once, and the second result stands."""
    last = hero.last_roll
    if last is None or not last.reroll:
        raise Refused("There is no damage to reroll.")
    faces = dice.roll(len(last.faces), why=f"{last.label} damage, rerolled")
    change = _dealt(hero, last.label, faces, last.modifier, detail=last.detail)
    return replace(change, line=f"{change.line}, rerolled from {last.total}")


def set_alight(hero: Hero, dice: Dice, item_id: str) -> Change[Hero]:
    """Burn a whole flask, and roll each round's damage."""
    item = find(hero.items, item_id)
    count = max(item.dice, 1)
    faces = dice.roll(item.rounds * count, why=f"{item.name}, round by round")
    rounds = [sum(faces[at : at + count]) + item.damage for at in range(0, len(faces), count)]
    detail = f"Round by round: {listed(map(str, rounds))}, unless it is put out."
    after = hero.but(items=kit.taken(hero.items, item.id, 1)[0])
    change = _dealt(after, item.name, faces, item.damage * item.rounds, detail=detail)
    return replace(change, line=f"{change.line}. {detail}")
