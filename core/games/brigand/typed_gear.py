"""Makes items of a typed line of gear. Every box, sheet and command that takes one comes here."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from bedroll.core.base.amounts import read_number, total_of
from bedroll.core.base.model import new_id
from bedroll.core.base.text import capital, fold, join_with_dots, sentences
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.actions.gear import copies, findable
from bedroll.core.games.brigand.content import ATTRIBUTES, Armor, Purchase, Spell, Weapon
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, WeaponItem
from bedroll.core.games.brigand.other_names import OTHER_NAMES, with_bonus
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.reading.lists import Haul, Thing, figure_in, read_list, read_numbers
from bedroll.core.reading.names import Names
from bedroll.core.reading.reading import Reading

if TYPE_CHECKING:
    from bedroll.core.games.brigand.pack import BrigandPack

E = TypeVar("E", bound=Purchase)


def item_names(content: "BrigandPack") -> Names[Item]:
    """A spell's name stands for its scroll."""
    items = findable(content)
    scrolls = [(one.spell.name, one) for one in items if isinstance(one, Gear) and one.spell]
    return Names([*((one.name, one) for one in items), *scrolls], OTHER_NAMES, _with_bonus)


def _with_bonus(item: Item, bonus: int) -> Item | None:
    if isinstance(item, WeaponItem):
        return item.but(weapon=with_bonus(item.weapon, bonus))
    return item.but(armor=with_bonus(item.armor, bonus)) if isinstance(item, ArmorItem) else None


def read_gear(text: str, content: "BrigandPack", times: int = 1) -> Haul[Item]:
    """Coins of any metal are coins."""
    things = read_list(text, item_names(content))
    money = total_of([one.coins.amount for one in things if one.coins])
    understood = [f"{money.words} coins"] if money else []
    items: list[Item] = []
    goods = [one for one in things if not (one.coins or one.to_roll)]
    to_roll = [one.to_roll for one in things if one.to_roll]
    for thing in goods:
        made = items_of(thing, times=times)
        understood.append(describe(made[0], len(made)))
        items += made
    unused = tuple(words for one in goods for words in one.unused)
    return Haul(items, money, Reading((*understood, *map(str, to_roll)), unused), to_roll)


def describe(item: Item, count: int = 1) -> str:
    name = derived.item_words(item) + (f" ×{count}" if count > 1 else "")
    if isinstance(item, WeaponItem):
        return join_with_dots(name, item.weapon.formula())
    return join_with_dots(name, f"armor {item.armor.armor}" if isinstance(item, ArmorItem) else "")


def items_of(thing: Thing[Item], entry_id: str = "", times: int = 1) -> Sequence[Item]:
    """Gear comes as one stack. Numbers make a weapon or armor of a name that no table has."""
    item, numbers = thing.entry, thing.numbers
    name = capital(thing.name)
    if item is None and numbers.keys() & {"Dice", "Attack"}:
        item = WeaponItem.checked(name=name, weapon=new_weapon(entry_id or new_id(), thing))
    elif item is None and "Armor" in numbers and "+" not in numbers["Armor"]:
        item = ArmorItem.checked(name=name, armor=Armor.checked(id=entry_id or new_id(), name=name))
    quantity = thing.quantity or 1
    if isinstance(item, WeaponItem):
        weapon = with_numbers(item.weapon, numbers)
        quantity = how_many(thing, item.weapon)
        item = item.but(name=name, weapon=weapon, note=thing.remark)
    elif isinstance(item, ArmorItem):
        item = item.but(name=name, armor=with_numbers(item.armor, numbers), note=thing.remark)
    else:
        item = item or Gear.checked(name=name)
        quantity = quantity if item.spell else thing.quantity or int(numbers.get("Bracket", 1)) or 1
        note = thing.remark if item.spell or numbers.keys() <= {"Bracket"} else thing.details
        item = item.but(
            note=sentences(item.note, note) if item.note and note else item.note or note
        )
    return copies(item, quantity * times)


def how_many(thing: Thing[Any], weapon: Weapon) -> int:
    """`Sword (4)` is the book's damage, and `Javelin (5)`, which is not, is five of them."""
    bracket = int(thing.numbers.get("Bracket", 0))
    return thing.quantity or (bracket if bracket != weapon.damage else 0) or 1


def new_weapon(id: str, thing: Thing[Any]) -> Weapon:
    ranged = thing.is_shot_with or fold(thing.numbers.get("Kind", "")) == "ranged"
    attributes = ("dex",) if ranged else ("str",)
    return Weapon.checked(id=id, name=capital(thing.name), ranged=ranged, attributes=attributes)


def with_numbers(entry: E, numbers: Mapping[str, str], hero: Brigand | None = None) -> E:
    """For a hero, a weapon's whole pool and its damage are finished numbers."""
    bracket = numbers.get("Bracket", "")
    if isinstance(entry, Weapon):
        return entry.but(**dict(_weapon(entry, numbers, hero)))
    if isinstance(entry, Armor) and (armor := numbers.get("Armor", bracket)):
        return entry.but(armor=_number(armor))
    if isinstance(entry, Spell):
        target = _number(numbers.get("Target", bracket) or str(entry.target))
        return entry.but(target=target, damage=_number(numbers.get("Damage", str(entry.damage))))
    return entry


def _number(text: str) -> int:
    return read_number(figure_in(text).removesuffix("d6"))


def _weapon(weapon: Weapon, numbers: Mapping[str, str], hero: Brigand | None) -> Weapon:
    """A sheet's box for dice may hold all of `str + 3d6`."""
    numbers = dict(numbers)
    if fold(numbers.get("Damage", "")).endswith("d6") and "Dice" not in numbers:
        numbers["Dice"] = numbers.pop("Damage")
    if re.match(r"[^\W\d]", numbers.get("Dice", "")):
        written = numbers.pop("Dice")
        formula, rest = read_numbers(re.sub(r"(?<=\d)$(?<!d6)", "d6", written))
        numbers |= {"Dice": written} if rest else formula
    named = [one for one in ATTRIBUTES if one in fold(numbers.get("Attack", ""))]
    if named and set(named) != set(weapon.attributes):
        weapon = weapon.but(attributes=named)
    weapon = weapon.but(two_handed=weapon.two_handed or "Hands" in numbers)
    dice = numbers.get("Dice", "")
    if dice.startswith("+") or (dice and hero is None):
        weapon = weapon.but(dice=_number(dice))
    elif dice and hero:
        pool = derived.weapon_attack(hero, WeaponItem(name=weapon.name, weapon=weapon)).pool.total
        bonus = weapon.dice + _number(dice) - pool
        fewer = (Effect(bonus=max(bonus, -99)),) if bonus < 0 else ()
        weapon = weapon.but(dice=max(0, bonus), effects=(*weapon.effects, *fewer))
    if "Damage" not in numbers or (damage := _number(numbers["Damage"])) == weapon.damage:
        return weapon
    if hero:
        item = WeaponItem(name=weapon.name, weapon=weapon)
        if damage == derived.weapon_attack(hero, item).damage.total:
            return weapon
        damage -= sum(part.value for part in bonuses.to_damage(hero, [item], bonuses.USUAL))
    return weapon.but(damage=max(0, damage), damage_per_die=0)
