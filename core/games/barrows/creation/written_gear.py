"""Reads the gear, weapons and companions written on a Beasts & Barrows sheet."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from math import ceil

from bedroll.core.base.amounts import read_amount, read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, find, put, without
from bedroll.core.base.text import capital, fold, sentences
from bedroll.core.games.barrows.actions.company import recruit
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import derived, kit, moves
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.written.answer import Answer
from bedroll.core.written.lists import Listed, Names
from bedroll.core.written.reader import Handler, SheetReader, check_not_money

_WITH_DAMAGE = re.compile(r"([^,;]+?)[ :(]+(\d?d6(?: ?[-+−] ?\d+)?)\)?", re.IGNORECASE)
_ATTACK = re.compile(r"(?:2d6)? ?\+? ?(?P<attribute>str|dex)? ?(?P<bonus>[-+−]? ?\d+)?")


class GearReader(SheetReader[Hero, BarrowsPack]):
    def gear_handlers(self) -> Mapping[str, Handler]:
        return {
            "used": self._used,
            "weapons/row": self._weapons,
            "weapons/line": self._weapons,
            "slot": self._gear,
            "gear/line": self._gear,
            "wounds": self._wounds,
            "company/row": self._companion,
            "company/line": self._companion,
        }

    @cached_property
    def _goods(self) -> Names[Gear]:
        goods = [gear for gear in self.content.gear if gear.kind != "service"]
        return Names((name, gear) for gear in goods for name in (*gear.names, gear.name))

    @cached_property
    def _listed_as_weapons(self) -> Counter[str]:
        """Weapons are written twice on a sheet: with their numbers, and in a slot."""
        return Counter()

    def _used(self, answer: Answer) -> None:
        if not (item := by_id(self.character.items, answer.subject)):
            return  # It was also ticked as gone.
        items, left = self.character.items, item.quantity * item.uses - read_number(answer.text)
        if left > 0:
            items = put(items, _with_uses(item, left))
        elif item.stays_when_empty:
            items = put(items, item.but(quantity=1, used=item.uses))
        else:
            items = without(items, item.id)
        self.set(items=items)

    def _item(self, listed: Listed[Gear]) -> Item:
        if listed.entry:
            item = kit.item_from(listed.entry, listed.name)
        else:
            item = kit.item_called(self.content, capital(listed.name))
        item = item.but(id=self.id_for(item.name))
        if listed.remark:
            item = item.but(text=sentences(item.text, capital(listed.remark)))
        return _with_uses(item, listed.quantity) if listed.quantity else item

    def _add(self, item: Item) -> None:
        """One of a stack goes to a free hand. Stacks stay apart, so that a merge can't lose one."""
        items = self.character.items
        gained = kit.gained(items, item)
        if not any(one.id == item.id and one.ready for one in gained):
            self.set(items=(*items, item))
            return
        rest = item.but(id=self.id_for(item.name), quantity=max(1, item.quantity - 1))
        self.set(items=(*items, find(gained, item.id), *([rest] if item.quantity > 1 else [])))

    def _gear(self, answer: Answer) -> None:
        check_not_money(answer.text)
        for listed in self.things(self._goods, answer.text):
            name = fold(listed.name)
            again = min(self._listed_as_weapons[name], listed.quantity or 1)
            self._listed_as_weapons[name] -= again
            if not again:
                self._add(self._item(listed))
            elif more := (listed.quantity or 1) - again:
                self._add(self._item(listed._replace(quantity=more)))
            elif listed.remark:
                self.put_in_notes(answer, f"{listed.name} is among the weapons already.")

    def _weapons(self, answer: Answer) -> None:
        if not answer.text:
            raise Refused("It has no name.")
        if not answer.cells and (parts := _WITH_DAMAGE.fullmatch(answer.text)):
            answer = answer._replace(text=parts[1], cells={"Damage": parts[2]})
        for listed in self.things(self._goods, answer.text):
            weapon = self._item(listed)
            if not listed.entry:
                weapon = weapon.but(kind="weapon", dice=1)
            try:
                fitted = _with_numbers(self.character, weapon, answer.cells, bool(listed.entry))
            except Refused as error:
                fitted = weapon
                self.put_in_notes(answer, str(error))
            if listed.entry and fitted != weapon:
                self.notices.append(f"{weapon.name} has the sheet’s numbers, not the book’s.")
            self._add(fitted)
            self._listed_as_weapons[fold(listed.name)] += weapon.quantity

    def _wounds(self, answer: Answer) -> None:
        one = find(self.character.companions, answer.subject)
        hurt = one.but(hp=max(0, one.max_hp - read_number(answer.text or "0")))
        self.set(companions=put(self.character.companions, hurt))

    def _companion(self, answer: Answer) -> None:
        roles = Names((one.name, one) for one in self.content.hirelings)
        listed, cells = roles.one(answer.text), answer.cells
        role = listed.entry or roles.one(listed.remark).entry
        one = recruit(self.content, role) if role else Companion.checked(name=listed.name)
        items = tuple(item.but(id=self.id_for(item.name)) for item in one.items)
        one = one.but(id=self.id_for(listed.name), name=listed.name, items=items)
        if listed.remark and (listed.entry or not role):
            one = one.but(note=sentences(one.note, capital(listed.remark)))
        if "HP" in cells:
            now, _, most = cells["HP"].partition("/")
            one = one.but(hp=read_number(now), max_hp=read_number(most or now))
        if "Armor" in cells:
            worn = derived.companion_armor(one).total
            one = one.but(armor=max(0, read_number(cells["Armor"]) - worn))
        if "Wage" in cells:
            one = one.but(wage=self.money(cells["Wage"], 0))
        if "Damage" in cells:
            dice, bonus = _damage(cells["Damage"])
            weapon = kit.first_weapon(one.items) or Item(
                id=self.id_for("Attack"), name="Attack", kind="weapon", slots=0
            )
            one = one.but(items=put(one.items, weapon.but(dice=dice, damage=bonus)))
        self.set(companions=(*self.character.companions, one))


def _with_uses(item: Item, uses: int) -> Item:
    """A stack with this many uses left: five torches are two bundles of four, less three."""
    quantity = ceil(uses / item.uses)
    return item.but(quantity=quantity, used=quantity * item.uses - uses)


def _damage(text: str) -> tuple[int, int]:
    """The dice and the bonus of `2d6+1`."""
    amount = read_amount(text)
    if any(term.sides != 6 or term.times != 1 for term in amount.dice):
        raise Refused("Damage is rolled with d6.")
    return sum(term.count for term in amount.dice), amount.number


def _with_numbers(hero: Hero, weapon: Item, cells: Mapping[str, str], in_table: bool) -> Item:
    """The weapon that gives these finished numbers in this hero's hands."""
    if "Attack" in cells:
        attack = _ATTACK.fullmatch(fold(cells["Attack"]))
        if not attack:
            raise Refused("An attack is written as in “str +2”.")
        if attack["attribute"]:
            weapon = weapon.but(ranged=attack["attribute"] == "dex")
        if attack["bonus"]:
            aim = moves.attack_move(hero, weapon).modifier.total
            weapon = weapon.but(to_hit=weapon.to_hit + read_number(attack["bonus"]) - aim)
    if "Damage" in cells:
        written, now = _damage(cells["Damage"]), derived.weapon_damage(hero, weapon)
        # The price list's own damage is as likely to be written as the finished one.
        if not (in_table and written == (weapon.dice, weapon.damage)):
            weapon = weapon.but(
                dice=max(0, weapon.dice + written[0] - now.dice.total),
                damage=weapon.damage + written[1] - now.bonus.total,
            )
    return weapon
