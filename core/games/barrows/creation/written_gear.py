"""Reads the gear, weapons and companions written on a Beasts & Barrows sheet."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from bedroll.core.base.amounts import read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, find, put, without
from bedroll.core.base.text import capital, fold, join_with_dots, sentences
from bedroll.core.games.barrows.actions.company import recruit
from bedroll.core.games.barrows.content import Hireling
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.other_names import HIRELINGS, gear_names
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import derived, kit, moves
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.typed_gear import (
    describe,
    is_silver,
    item_of,
    read_damage,
    with_uses,
)
from bedroll.core.reading.lists import Thing, figure_in, read_thing
from bedroll.core.reading.names import Names
from bedroll.core.reading.words import singular, split_outside_brackets, unbulleted
from bedroll.core.written.answer import Answer
from bedroll.core.written.reader import Handler, SheetReader

_BETWEEN_COMPANIONS = re.compile(r";|(?<=\)), (?=[A-Z\d])|, (?=\d+ [a-z]{3}(?!or))")
_ANIMALS = re.compile(r"(?i)\b(?:pet|dog|hound|wolf|cat|hawk|falcon|raven|owl|crow|rat|bear|fox)\b")
_MOST_ALIKE = 20
_FINISHED = ("Attack", "Damage")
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
            "company/row": self._companions,
            "company/line": self._companions,
        }

    @cached_property
    def _goods(self) -> Names[Gear]:
        return gear_names(self.content)

    @cached_property
    def _listed_as_weapons(self) -> Counter[str]:
        """Weapons are written twice on a sheet: with their numbers, and in a slot."""
        return Counter()

    def _used(self, answer: Answer) -> None:
        if not (item := by_id(self.character.items, answer.subject)):
            return  # It was also ticked as gone.
        items, left = self.character.items, item.quantity * item.uses - read_number(answer.text)
        if left > 0:
            items = put(items, with_uses(item, left))
        elif item.stays_when_empty:
            items = put(items, item.but(quantity=1, used=item.uses))
        else:
            items = without(items, item.id)
        self.set(items=items)

    def _item(self, thing: Thing[Gear], *, is_weapon: bool = False) -> Item:
        item = item_of(thing, self.content, is_weapon=is_weapon)
        return item.but(id=self.id_for(item.name))

    def _add(self, item: Item) -> None:
        """One of a stack goes to a free hand. Stacks stay apart, so that a merge can't lose one."""
        words = describe(item)
        if item.kind == "weapon":
            damage = derived.weapon_damage(self.character, item)
            words = join_with_dots(kit.title(item), f"{'dex' if item.ranged else 'str'}, {damage}")
        self.understood.append(words)
        items = self.character.items
        gained = kit.gained(items, item)
        if not any(one.id == item.id and one.ready for one in gained):
            self.set(items=(*items, item))
            return
        rest = item.but(id=self.id_for(item.name), quantity=max(1, item.quantity - 1))
        self.set(items=(*items, find(gained, item.id), *([rest] if item.quantity > 1 else [])))

    def _gear(self, answer: Answer) -> None:
        for thing in self.things(self._goods, answer):
            name = fold(thing.name)
            again = min(self._listed_as_weapons[name], thing.quantity or 1)
            self._listed_as_weapons[name] -= again
            if is_silver(thing):
                self.pocket(thing, answer)
            elif not again:
                self._add(self._item(thing))
            elif more := (thing.quantity or 1) - again:
                self._add(self._item(thing._replace(quantity=more)))
            elif thing.remark:
                self.put_in_notes(answer, f"{thing.name} is among the weapons already.")

    def _weapons(self, answer: Answer) -> None:
        if not answer.text:
            raise Refused("It has no name.")
        for thing in self.things(self._goods, answer):
            is_other = thing.entry and not thing.entry.attacks
            if is_other or thing.coins or (thing.is_missile and "Damage" not in thing.numbers):
                self._add(self._item(thing))
                continue
            own = {key: text for key, text in thing.numbers.items() if key not in _FINISHED}
            weapon = self._item(thing._replace(numbers=own), is_weapon=True)
            try:
                fitted = _with_numbers(self.character, weapon, thing.numbers, bool(thing.entry))
            except Refused as error:
                fitted = weapon
                self.put_in_notes(answer, str(error))
            if thing.entry and fitted != weapon:
                self.notices.append(f"{weapon.name} has the sheet’s numbers, not the book’s.")
            self._add(fitted)
            self._listed_as_weapons[fold(thing.name)] += weapon.quantity

    def _wounds(self, answer: Answer) -> None:
        one = find(self.character.companions, answer.subject)
        hurt = one.but(hp=max(0, one.max_hp - read_number(answer.text or "0")))
        self.set(companions=put(self.character.companions, hurt))

    @cached_property
    def _roles(self) -> Names[Hireling]:
        return Names(((one.name, one) for one in self.content.hirelings), HIRELINGS)

    def _companions(self, answer: Answer) -> None:
        """A mount is a thing that is owned, and has no HP."""
        line = unbulleted(answer.text)[0]
        parts = split_outside_brackets(line, _BETWEEN_COMPANIONS)
        names = line.split(", ")
        if all(self._roles.find(one) or self._goods.find(one) for one in names):
            parts = names
        for text in parts or [""]:
            mount = read_thing(text, self._goods)
            if (
                mount.entry
                and mount.entry.kind == "property"
                and not (answer.cells or mount.numbers)
            ):
                self._add(self._item(mount))
                continue
            thing = read_thing(re.sub(r"^([A-Z]\w+) the (?=[a-z])", r"\1, ", text), self._roles)
            if (thing.quantity or 1) > _MOST_ALIKE:
                raise Refused(f"The limit is {_MOST_ALIKE} of one hireling.")
            for _ in range(thing.quantity or 1):
                one = self._with_numbers(self._companion(thing), {**thing.numbers, **answer.cells})
                self.set(companions=(*self.character.companions, one))
                hp = f"{one.max_hp} HP" if one.max_hp else "no HP"
                wage = f"{one.wage}s a day" if one.wage else ""
                self.understood.append(join_with_dots(one.name, one.summary(), hp, wage))

    def _companion(self, thing: Thing[Hireling]) -> Companion:
        """What follows the name may be a role, an animal's kind, or gear."""
        words = split_outside_brackets(thing.remark.rstrip("."), re.compile(","))
        role = thing.entry
        if not role and words and (found := self._roles.find(words[0])):
            role = found.entry
            del words[0]
        one = recruit(self.content, role) if role else Companion.checked(name=thing.name)
        is_animal = any(map(_ANIMALS.search, (thing.name, *words[:1], *thing.numbers.values())))
        if is_animal and not role:
            kind = words.pop(0) if words and _ANIMALS.search(words[0]) else ""
            one = one.but(pet=True, role=capital(kind))
        items, notes = one.items, []
        for word in words:
            gear = read_thing(word, self._goods)
            if not gear.entry:
                notes.append(word)
            elif all(item.name != gear.name for item in one.items):
                items = kit.gained(items, item_of(gear, self.content))
        name = capital(singular(thing.name) if thing.quantity else thing.name)
        return one.but(
            id=self.id_for(name),
            name=name,
            items=[item.but(id=self.id_for(item.name)) for item in items],
            note=sentences(one.note, capital(", ".join(notes))) if notes else one.note,
        )

    def _with_numbers(self, one: Companion, cells: Mapping[str, str]) -> Companion:
        if "HP" in cells:
            now, _, most = figure_in(cells["HP"]).partition("/")
            one = one.but(hp=read_number(now), max_hp=read_number(most or now))
        if "Armor" in cells:
            worn = derived.companion_armor(one).total
            one = one.but(armor=max(0, read_number(figure_in(cells["Armor"])) - worn))
        if wage := cells.get("Wage") or cells.get("Price"):
            one = one.but(wage=self.running_total(figure_in(wage), 0))
        if "Damage" in cells:
            dice, bonus = read_damage(cells["Damage"])
            weapon = kit.first_weapon(one.items) or Item(
                id=self.id_for("Attack"), name="Attack", kind="weapon", slots=0
            )
            one = one.but(items=put(one.items, weapon.but(dice=dice, damage=bonus)))
        return one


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
        written, now = read_damage(cells["Damage"]), derived.weapon_damage(hero, weapon)
        # The price list's own damage is as likely to be written as the finished one.
        if not (in_table and written == (weapon.dice, weapon.damage)):
            weapon = weapon.but(
                dice=max(0, weapon.dice + written[0] - now.dice.total),
                damage=weapon.damage + written[1] - now.bonus.total,
            )
    return weapon
