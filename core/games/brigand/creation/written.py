"""Reads what was written on a Brigand sheet."""

import re
from collections.abc import Mapping, Sequence, Set
from functools import cached_property, partial

from bedroll.core.base.amounts import read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, find, put, without
from bedroll.core.base.text import capital, fold, join_with_dots
from bedroll.core.games.brigand.actions import gear
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    SHAPES,
    Armor,
    Attribute,
    Purchase,
    Skill,
    Spell,
    Weapon,
)
from bedroll.core.games.brigand.creation.drafts import STARTING_GEAR
from bedroll.core.games.brigand.creation.written_advances import ON_PAPER, with_advances
from bedroll.core.games.brigand.inventory import INVENTORY
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, WeaponItem
from bedroll.core.games.brigand.other_names import names_of
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand, Condition, Deed
from bedroll.core.games.brigand.typed_gear import (
    describe,
    how_many,
    item_names,
    items_of,
    new_weapon,
    with_numbers,
)
from bedroll.core.reading.lists import Thing
from bedroll.core.reading.names import Names
from bedroll.core.reading.words import split_outside_brackets
from bedroll.core.written.answer import Answer
from bedroll.core.written.copy_form import Prompt, numbers
from bedroll.core.written.reader import UNNAMED, Handler, SheetReader, derived_id, written_number

_NO = ("", "0", "n", "no")
_ADVANCE = re.compile(
    r"(?i)[(→>–—-]* ?(?:advance\b|(?:took |gained )?\+ ?(?:\d{1,2}|1?d8) ?(?:to )?"
    r"(?:hp|str|dex|con|spirit|attribute|point)"
    r"|(?:max )?(?:hp|str|dex|con|spirit)\w* ?(?:\+|\d+ ?(?:to|→|->)))"
)


class BrigandReader(SheetReader[Brigand, BrigandPack]):
    form = (
        (Prompt("Name"), Prompt("Player"), Prompt("Side of the road")),
        (*numbers(*ATTRIBUTE_NAMES.values()), *numbers("HP now", "Max HP", "Coins")),
        (
            Prompt("Weapons", "list", "weapons/line", "Mace\nChair leg: 4 dice, damage 2"),
            Prompt("Armor", "list", "armor/line", "Helmet, chain\nBearskin: armor 2"),
            Prompt("Spells", "list", "spells/line", "Firebolt\nBlink: target 8"),
        ),
        (
            Prompt("Skills", "list", "skills/line", "Track, pick locks"),
            Prompt("Pack", "list", "pack/line", "Rope\n3 torches"),
            Prompt("Deeds", "list", "deeds/line", "Burned the tollhouse"),
        ),
        (Prompt("Notes", "list", "notes/line"),),
    )
    _has_max_hp = False

    @staticmethod
    def empty(id: str) -> Brigand:
        items = tuple(Gear(id=derived_id(id, name), name=name) for name in STARTING_GEAR)
        return Brigand(id=id, name=UNNAMED, items=items)

    def handlers(self) -> Mapping[str, Handler]:
        return {
            "Side of the road": self.sets("side"),
            **{ATTRIBUTE_NAMES[name]: partial(self._attribute, name) for name in ATTRIBUTES},
            "broken": lambda one: self._change_item(one.subject, broken=one.text != "0"),
            "loaded": lambda one: self._change_item(one.subject, unloaded=one.text == "0"),
            "used": lambda one: self._change_item(one.subject, used=read_number(one.text)),
            "gone": self._gone,
            "claimed": self._claimed,
            "lost": lambda one: self._lose(one.subject, one.text != "0"),
            **dict.fromkeys(("weapons/row", "weapons/line"), partial(self._listed, Weapon)),
            **dict.fromkeys(("armor/row", "armor/line"), partial(self._listed, Armor)),
            **dict.fromkeys(("spells/row", "spells/line"), partial(self._listed, Spell)),
            "skills/choice": lambda one: self._listed(Skill, one._replace(text=one.subject)),
            "skills/line": partial(self._listed, Skill),
            "slot": self._useful_thing,
            "pack/line": self._pack,
            "conditions/line": self._condition,
            "deeds/line": self._deed,
            "Coins": lambda one: self.set(coins=self.running_total(one.text, self.character.coins)),
            "Armor": self._armor,
            "Max HP": self._max_hp,
            "HP now": self._hp,
        }

    def finish(self, answered: Set[str]) -> None:
        if not self.is_new:
            self.character, notices = with_advances(self.printed, self.character)
            self.notices += notices
        if self.is_new and "HP now" not in answered:
            self.set(hp=self.character.max_hp)
        if self.is_new and not answered & {"HP now", "Max HP"}:
            self.notices.append("The sheet gives no HP, so they are 1 until you set them.")

    def _attribute(self, name: Attribute, answer: Answer) -> None:
        """The sheet shows the score with its bonuses."""
        hero = self.character
        shown = bonuses.score(self.printed, name)
        score = self.running_total(answer.text, shown) - (shown - hero.score(name))
        self.set(attributes=hero.attributes.but(**{name: score}))

    def _change_item(self, id: str, **fields: object) -> None:
        hero = self.character
        if id == hero.hands.id:
            self.set(hands=hero.hands.but(**fields))
        else:
            self.set(items=put(hero.items, find(hero.items, id).but(**fields)))

    def _gone(self, answer: Answer) -> None:
        """A box is ticked for each one that was used up or dropped."""
        item = find(self.character.items, answer.subject)
        if isinstance(item, Gear) and (left := item.quantity - read_number(answer.text)) > 0:
            self._change_item(item.id, quantity=left)
        else:
            self.set(items=without(self.character.items, item.id))

    def _claimed(self, answer: Answer) -> None:
        deed = find(self.character.deeds, answer.subject).but(reward=ON_PAPER)
        self.set(deeds=put(self.character.deeds, deed))

    def _lose(self, id: str, lost: bool) -> None:
        others = tuple(one for one in self.character.lost_spells if one != id)
        self.set(lost_spells=(*others, find(self.character.spells, id).id) if lost else others)

    @cached_property
    def _goods(self) -> tuple[Purchase, ...]:
        return (*self.content.goods(), self.character.hands.weapon)

    def _listed(self, kind: type[Purchase], answer: Answer) -> None:
        if not answer.text:
            raise Refused("It has no name.")
        names = names_of(one for one in self._goods if isinstance(one, kind))
        for thing in self.things(names, answer, bare=kind in (Skill, Spell)):
            if not thing.entry and fold(thing.name).startswith(_SET_NAMES):
                raise Refused("Specials and combos are read only from the tables.")
            if (
                kind is Weapon
                and thing.is_missile
                and not thing.numbers.keys() & {"Dice", "Damage"}
            ):
                self._add(items_of(Thing(thing.name, quantity=thing.quantity, remark=thing.remark)))
                continue
            entry = thing.entry or self._custom(kind, thing, names)
            fitted = with_numbers(entry, thing.numbers, self.character)
            if entry == self.character.hands.weapon:
                if fitted != entry or thing.remark:
                    self.put_in_notes(answer, "Hands follow from the attributes.")
                continue
            if thing.entry and fitted != entry:
                self.notices.append(f"{entry.name} has the sheet’s numbers, not the book’s.")
            self._gain(fitted, thing, answer)

    def _custom(
        self, kind: type[Purchase], thing: Thing[Purchase], names: Names[Purchase]
    ) -> Purchase:
        """A rusty sword is a sword, and elven chain is chain."""
        id = self.id_for(thing.name)
        if kind in (Weapon, Armor) and (like := names.find(thing.name.split()[-1])):
            return like.entry
        if kind is Weapon:
            return new_weapon(id, thing).but(text=thing.remark)
        return kind.checked(id=id, name=thing.name, text=thing.remark)

    def _gain(self, entry: Purchase, thing: Thing[Purchase], answer: Answer) -> None:
        remark = "" if entry.text == thing.remark else thing.remark
        name = capital(thing.name)
        note = "" if fold(remark) == "broken" else remark
        broken = note != remark or _is_ticked(answer, "Broken")
        if isinstance(entry, Weapon):
            weapon = WeaponItem.checked(name=name, note=note, weapon=entry, broken=broken)
            self._add(gear.copies(weapon, how_many(thing, entry)))
        elif isinstance(entry, Armor):
            piece = ArmorItem.checked(name=name, note=note, armor=entry, broken=broken)
            self._add(gear.copies(piece, thing.quantity or 1))
        else:
            self.character = gear.acquire(self.character, entry).state
            target = f"target {entry.target}" if isinstance(entry, Spell) else ""
            damage = f"damage {entry.damage}" if isinstance(entry, Spell) and entry.damage else ""
            self.understood.append(join_with_dots(entry.name, target, damage))
            if by_id(self.character.spells, entry.id) and _is_ticked(answer, "Lost"):
                self._lose(entry.id, True)
            if remark:
                self.put_in_notes(answer, f"{entry.name} keeps its own text.")

    def _add(self, alike: Sequence[Item]) -> None:
        self.understood.append(describe(alike[0], len(alike)))
        for item in alike:
            self.character = INVENTORY.gain(
                self.character, item.but(id=self.id_for(item.name))
            ).state

    def _pack(self, answer: Answer) -> None:
        for thing in self.things(item_names(self.content), answer):
            is_usual = not thing.quantity and capital(fold(thing.name)) in STARTING_GEAR
            if thing.coins:
                self.pocket(thing, answer)
            elif not (self.is_new and is_usual):
                self._add(items_of(thing, self.id_for(thing.name)))

    def _useful_thing(self, answer: Answer) -> None:
        self._pack(answer)
        self.set(open_items=max(0, self.character.open_items - 1))

    def _condition(self, answer: Answer) -> None:
        for name in split_outside_brackets(answer.text, re.compile("[,;]")):
            conditions = self.character.conditions
            if all(fold(one.name) != fold(name) for one in conditions):
                condition = Condition.checked(name=capital(name), lasts="cleared")
                self.set(conditions=(*conditions, condition))

    def _deed(self, answer: Answer) -> None:
        """A new character's numbers are finished, so their deeds have had their advances."""
        if _ADVANCE.match(answer.text):  # What a deed gave is no second deed.
            self.put_in_notes(answer, "It tells of an advance, which is read from the numbers.")
            return
        reward = ON_PAPER if self.is_new else ""
        deed = Deed.checked(id=self.id_for(answer.text), text=answer.text, reward=reward)
        self.set(deeds=(*self.character.deeds, deed))

    def _armor(self, answer: Answer) -> None:
        if written_number(answer.text) != (worn := derived.armor(self.character).total):
            raise Refused(f"The armor that is listed comes to {worn}.")

    def _max_hp(self, answer: Answer) -> None:
        self.set(max_hp=self.running_total(answer.text, self.character.max_hp))
        self._has_max_hp = True

    def _hp(self, answer: Answer) -> None:
        if self.is_new and not self._has_max_hp:
            self._max_hp(answer._replace(text=answer.text.rpartition("/")[2]))
        self.set(hp=self.hit_points(answer.text, self.character.hp, self.character.max_hp))


_SET_NAMES = tuple(fold(shape.name) for shape in SHAPES.values())


def _is_ticked(answer: Answer, heading: str) -> bool:
    return fold(answer.cells.get(heading, "")) not in _NO
