"""Hirelings and pets, who live on their owner's sheet."""

from dataclasses import replace
from typing import TYPE_CHECKING

from bedroll.core.base.amounts import Amount, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.model import by_id, find, free_id, put, without
from bedroll.core.base.record import Change
from bedroll.core.base.text import counted, fold, listed
from bedroll.core.character import healed
from bedroll.core.commands.command import command
from bedroll.core.content.packs import builtin_table
from bedroll.core.games.barrows.actions.fighting import find_weapon, roll_damage
from bedroll.core.games.barrows.actions.health import after_armor
from bedroll.core.games.barrows.actions.rolls import Changes, roll
from bedroll.core.games.barrows.content import GAME_ID, Hireling, coins, named
from bedroll.core.games.barrows.inventory import gear_change, purse_warnings
from bedroll.core.games.barrows.items import Item, Quantity
from bedroll.core.games.barrows.rules import derived, kit, moves
from bedroll.core.games.barrows.rules.derived import PLAIN, Stance
from bedroll.core.games.barrows.rules.moves import USUAL, Situation
from bedroll.core.games.barrows.state import Companion, Hero

if TYPE_CHECKING:
    from bedroll.core.games.barrows.pack import BarrowsPack


def recruit(content: "BarrowsPack", hireling: Hireling) -> Companion:
    """A hireling with their gear in hand."""
    items: kit.Items = ()
    for thing in filter(None, hireling.gear):
        items = kit.gained(items, kit.item_called(content, thing))
    return Companion(
        name=hireling.name,
        role=hireling.name,
        hp=hireling.hp,
        max_hp=hireling.hp,
        wage=hireling.wage,
        items=items,
        note=hireling.text,
        came_with=tuple(filter(None, hireling.gear)),
    )


@command
def hire(hero: Hero, companion: Companion, days: Quantity = 1) -> Change[Hero]:
    """Take someone on, paying for today and any further days now."""
    cost = companion.wage * days
    hired = companion.but(id=free_id(hero.companions, companion.id), days_ahead=days - 1)
    after = hero.but(companions=(*hero.companions, hired), silver=hero.silver - cost)
    line = f"Hired {companion.name} for {counted(days, 'day')}: {coins(cost)}"
    return Change(after, line, warnings=purse_warnings(hero, after))


@command
def keep_companion(hero: Hero, companion: Companion) -> Change[Hero]:
    """Add a companion for nothing, or replace the one with its id."""
    after = hero.but(companions=put(hero.companions, companion))
    if by_id(hero.companions, companion.id):
        return Change(after, f"{companion.name} edited", "edit")
    return Change(after, f"{companion.name} joined")


@command
def keep_companion_item(hero: Hero, companion_id: str, item: Item) -> Change[Hero]:
    """Give a companion an item, or replace theirs with its id."""
    one = find(hero.companions, companion_id)
    items = put(one.items, item) if by_id(one.items, item.id) else kit.gained(one.items, item)
    return keep_companion(hero, one.but(items=items))


def _lent(one: Companion) -> kit.Items:
    """What a companion carries, less their teeth and the gear that they came with."""
    own = one.came_with
    if own is None:
        hireling = named(builtin_table(GAME_ID, Hireling, "hirelings"), one.role)
        own = hireling.gear if hireling else ()
    items = tuple(item for item in one.items if not kit.is_natural(item))
    for name in own:
        if kept := next((item for item in items if fold(item.name) == fold(name)), None):
            items, _ = kit.taken(items, kept.id, 1)
    return items


@command
def dismiss(hero: Hero, companion_id: str) -> Change[Hero]:
    """They hand back the hero's things and coins."""
    one = find(hero.companions, companion_id)
    items = hero.items
    back = []
    for item in _lent(one):
        items = kit.stacked(items, item.but(id=free_id(items, item.id), place="pack", stash=None))
        back.append(kit.title(item))
    if one.silver:
        back.append(coins(one.silver))
    companions = without(hero.companions, one.id)
    after = hero.but(items=items, companions=companions, silver=hero.silver + one.silver)
    handing = f", handing back {listed(back)}" if back else ""
    return gear_change(hero, after, f"{one.name} left{handing}")


def _with_hp(hero: Hero, companion: Companion, hp: int, what: str) -> Change[Hero]:
    after = hero.but(companions=put(hero.companions, companion.but(hp=hp)))
    warnings = () if companion.max_hp else (f"{companion.name} has no maximum HP set.",)
    return Change(after, f"{companion.name} {what}. HP {companion.hp} → {hp}", warnings=warnings)


def companion_damaged(
    hero: Hero, companion_id: str, amount: int, ignore_armor: bool = False
) -> Change[Hero]:
    """Companions have no Last Breath: at 0 HP, the GM says what becomes of them."""
    companion = find(hero.companions, companion_id)
    armor = 0 if ignore_armor else derived.companion_armor(companion).total
    through, sums = after_armor(amount, armor)
    change = _with_hp(hero, companion, max(companion.hp - through, 0), f"took {sums} damage")
    return replace(change, kind="harm")


def companion_healed(hero: Hero, companion_id: str, amount: int) -> Change[Hero]:
    companion = find(hero.companions, companion_id)
    hp = healed(companion.hp, amount, companion.max_hp)
    return _with_hp(hero, companion, hp, f"healed {amount}")


@command
def hurt_companion(
    hero: Hero, dice: Dice, companion_id: str, amount: Amount, ignore_armor: bool = False
) -> Changes:
    """As in any box for damage, `+3` heals and `-3` hurts."""
    if amount.signed:
        plain = amount.but(signed=False)
        if amount.span()[1] > 0:
            return heal_companion(hero, dice, companion_id, plain)
        amount = plain.negated()
    total, rolled = roll_amount(hero, dice, amount, "Damage")
    return *rolled, companion_damaged(hero, companion_id, total, ignore_armor)


@command
def heal_companion(hero: Hero, dice: Dice, companion_id: str, amount: Amount) -> Changes:
    total, rolled = roll_amount(hero, dice, amount, "Healing")
    return *rolled, companion_healed(hero, companion_id, total)


@command
def companion_roll(
    hero: Hero, dice: Dice, companion_id: str, situation: Situation = USUAL, stance: Stance = PLAIN
) -> Change[Hero]:
    """Any attempt of theirs. If they are armed, damage is offered on the result."""
    companion = find(hero.companions, companion_id)
    weapon = kit.first_weapon(companion.items)
    move = moves.companion_move(hero, companion, situation)
    if weapon is None:
        return roll(hero, dice, move, companion=companion.id)
    return roll(
        hero, dice, move, "attack", stance=stance, companion=companion.id, subject=weapon.id
    )


@command
def companion_damage(
    hero: Hero, dice: Dice, companion_id: str, weapon_id: str, stance: Stance = PLAIN
) -> Change[Hero]:
    companion = find(hero.companions, companion_id)
    weapon = find_weapon(companion.items, weapon_id)
    stance = stance.after(hero.last_roll, weapon.id)
    name = f"{companion.name}'s {weapon.name}"
    damage, reroll = derived.bare_damage(weapon, stance), derived.off_hand_reroll(companion, weapon)
    return roll_damage(hero, dice, name, damage, companion=companion.id, reroll=reroll, single=True)
