"""Makes items of a typed line of gear. Every box, sheet and command that takes one comes here."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING

from bedroll.core.base.amounts import read_amount, read_number, total_of
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import capital, join_with_dots, sentences
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.other_names import gear_names
from bedroll.core.games.barrows.rules import kit
from bedroll.core.reading.lists import Haul, Thing, figure_in, read_list
from bedroll.core.reading.reading import Reading

if TYPE_CHECKING:
    from bedroll.core.games.barrows.pack import BarrowsPack

_COINS_PER_SLOT = 250
_MISSILES_PER_SLOT = 20


def read_gear(text: str, content: "BarrowsPack", times: int = 1) -> Haul[Item]:
    things = read_list(text, gear_names(content))
    money = total_of([one.coins.amount for one in things if one.coins and is_silver(one)])
    goods = [one for one in things if not (is_silver(one) or one.to_roll)]
    to_roll = [one.to_roll for one in things if one.to_roll]
    items = [item_of(one, content) for one in goods]
    items = [item.but(quantity=item.quantity * times) for item in items]
    understood = [f"{money.words} silver"] if money else []
    understood += map(describe, items)
    unused = tuple(words for one in goods for words in one.unused)
    return Haul(items, money, Reading((*understood, *map(str, to_roll)), unused), to_roll)


def describe(item: Item) -> str:
    """Its title tells of its uses."""
    return join_with_dots(kit.title(item), item.but(uses=1, used=0).facts())


def is_silver(thing: Thing[Gear]) -> bool:
    """The game has no other money, so gold is a thing to carry."""
    return thing.coins is not None and thing.coins.metal in ("silver", "")


def item_of(thing: Thing[Gear], content: "BarrowsPack", *, is_weapon: bool = False) -> Item:
    """With its own numbers, which no hero has added to. Words that are no numbers are its text."""
    if thing.coins and not thing.coins.amount.dice:
        name = f"{capital(thing.coins.metal or 'silver')} pieces"
        return Item.checked(name=name, quantity=thing.coins.amount.number, per_slot=_COINS_PER_SLOT)
    entry, numbers = thing.entry, thing.numbers
    if is_weapon and not entry and (like := gear_names(content).find(thing.name.split()[-1])):
        entry = like.entry if like.entry.attacks else None  # A rusty sword is a sword.
    if entry:
        found = gear_names(content).find(thing.name)
        item = kit.item_from(entry, found.name if found else "")
        is_arms = entry.kind in ("weapon", "armor", "shield") and "/" not in thing.name
        if is_arms:  # A longbow stays a longbow, with a bow's numbers.
            item = item.but(name=capital(thing.name), magic=bool(found and found.bonus))
        elif thing.name[0].isdigit():
            item = item.but(text=sentences(thing.name))
    else:
        item = kit.item_called(content, capital(thing.name))
    if not entry and (is_weapon or ("Damage" in numbers and item.kind == "gear")):
        item = item.but(kind="weapon", dice=1, ranged=thing.is_shot_with)
    if thing.is_missile and thing.quantity:
        item = item.but(per_slot=_MISSILES_PER_SLOT)
    text = thing.remark
    try:
        item = _with_numbers(item, numbers)
    except Refused:
        item = item if entry or is_weapon else item.but(kind="gear", dice=0)
        text = thing.details
    if numbers.keys() & {"Dice", "Target", "HP"}:
        text = thing.details
    return _counted(
        item.but(text=sentences(item.text, capital(text)) if text else item.text), thing
    )


def _with_numbers(item: Item, numbers: Mapping[str, str]) -> Item:
    if "Damage" in numbers:
        dice, bonus = read_damage(numbers["Damage"])
        item = item.but(dice=dice, damage=bonus)
    is_protection = item.kind in ("armor", "shield")
    if armor := numbers.get("Armor") or (numbers.get("Bracket", "") if is_protection else ""):
        is_suit = item.kind == "gear" and "+" not in armor
        kind = "armor" if is_suit else "clothes" if item.kind == "gear" else item.kind
        item = item.but(armor=read_number(figure_in(armor)), kind=kind)
    if "Attack" in numbers or "ranged" in numbers.get("Kind", "").lower():
        item = item.but(ranged="str" not in numbers.get("Attack", "").lower())
    if "Price" in numbers:
        item = item.but(price=read_number(figure_in(numbers["Price"])))
    return item.but(two_handed=True) if "Hands" in numbers else item


def _counted(item: Item, thing: Thing[Gear]) -> Item:
    """Torches are counted one by one. `Fire oil (7)` is as a sheet prints its uses."""
    bracket = 0 if item.kind in ("armor", "shield") else int(thing.numbers.get("Bracket", 0))
    if bracket or (thing.quantity and item.light_source):
        return with_uses(item, bracket or thing.quantity or 1)
    return item.but(quantity=thing.quantity or 1)


def with_uses(item: Item, uses: int) -> Item:
    """A stack with this many uses left: five torches are two bundles of four, less three."""
    quantity = ceil(uses / item.uses)
    return item.but(quantity=quantity, used=quantity * item.uses - uses)


def read_damage(text: str) -> tuple[int, int]:
    """The dice and the bonus of `2d6+1`."""
    amount = read_amount(figure_in(text))
    if any(term.sides != 6 or term.times != 1 or term.keep for term in amount.dice):
        raise Refused("Damage is rolled with d6.")
    return sum(term.count for term in amount.dice), amount.number
