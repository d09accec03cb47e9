"""Reads what was written on a Brigand sheet."""

import re
from collections.abc import Mapping, Set
from functools import cached_property, partial

from bedroll.core.base.amounts import read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, find, put, without
from bedroll.core.base.text import capital, fold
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
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand, Condition, Deed
from bedroll.core.written.answer import Answer
from bedroll.core.written.copy_form import Prompt, numbers
from bedroll.core.written.lists import Listed, Names
from bedroll.core.written.reader import UNNAMED, Handler, SheetReader, check_not_money, derived_id

_NO = ("", "0", "n", "no", "-", "–", "—")
_MOST_ALIKE = 20
_NUMBER = re.compile(
    r"\b(?:(\d+) (dice|damage)|(damage|armor|target) (\d+))\b(?:, )?", re.IGNORECASE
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
            "Coins": lambda one: self.set(coins=self.money(one.text, self.character.coins)),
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
        answer = answer if answer.cells else _with_cells(answer)
        entries = [(one.name, one) for one in self._goods if isinstance(one, kind)]
        if kind is Armor:
            entries += [(f"{name} {word}", one) for name, one in entries for word in _SUIT_WORDS]
        for listed in self.things(Names(entries), answer.text, bare=kind in (Skill, Spell)):
            if not listed.entry and fold(listed.name).startswith(_SET_NAMES):
                raise Refused("Specials and combos are read only from the tables.")
            entry = listed.entry or self._custom(kind, listed)
            fitted = _with_numbers(self.character, entry, answer.cells)
            if entry == self.character.hands.weapon:
                if fitted != entry or listed.remark:
                    self.put_in_notes(answer, "Hands follow from the attributes.")
                continue
            if listed.entry and fitted != entry:
                self.notices.append(f"{entry.name} has the sheet’s numbers, not the book’s.")
            self._gain(fitted, listed, answer)

    def _custom(self, kind: type[Purchase], listed: Listed[Purchase]) -> Purchase:
        return kind.checked(id=self.id_for(listed.name), name=listed.name, text=listed.remark)

    def _gain(self, entry: Purchase, listed: Listed[Purchase], answer: Answer) -> None:
        remark = listed.remark if listed.entry else ""
        if isinstance(entry, Skill | Spell):
            self.character = gear.acquire(self.character, entry).state
            if by_id(self.character.spells, entry.id) and _is_ticked(answer, "Lost"):
                self._lose(entry.id, True)
            if remark:
                self.put_in_notes(answer, f"{entry.name} keeps its own text.")
            return
        if (listed.quantity or 1) > _MOST_ALIKE:
            raise Refused(f"The limit is {_MOST_ALIKE} of one weapon or piece of armor.")
        for _ in range(listed.quantity or 1):
            fields = {"id": self.id_for(entry.name), "name": entry.name, "note": remark}
            if isinstance(entry, Weapon):
                self._add(WeaponItem.checked(**fields, weapon=entry))
            else:
                broken = _is_ticked(answer, "Broken")
                self._add(ArmorItem.checked(**fields, armor=entry, broken=broken))

    def _add(self, item: Item) -> None:
        self.character = INVENTORY.gain(self.character, item).state

    def _pack(self, answer: Answer) -> None:
        check_not_money(answer.text)
        names: list[tuple[str, Purchase]] = [
            (f"Scroll of {one.name}" if isinstance(one, Spell) else one.name, one)
            for one in self.content.goods()
            if not isinstance(one, Skill)
        ]
        for listed in self.things(Names(names), answer.text):
            if isinstance(listed.entry, Weapon | Armor):
                self._gain(listed.entry, listed, answer)
                continue
            if self.is_new and not listed.quantity and capital(fold(listed.name)) in STARTING_GEAR:
                continue
            thing = Gear.checked(
                id=self.id_for(listed.name),
                name=capital(listed.name),
                note=listed.remark,
                quantity=listed.quantity or 1,
                spell=listed.entry,
            )
            self._add(thing)

    def _useful_thing(self, answer: Answer) -> None:
        self._pack(answer)
        self.set(open_items=max(0, self.character.open_items - 1))

    def _condition(self, answer: Answer) -> None:
        conditions = self.character.conditions
        if all(fold(one.name) != fold(answer.text) for one in conditions):
            self.set(conditions=(*conditions, Condition.checked(name=answer.text, lasts="cleared")))

    def _deed(self, answer: Answer) -> None:
        """A new character's numbers are finished, so their deeds have had their advances."""
        reward = ON_PAPER if self.is_new else ""
        deed = Deed.checked(id=self.id_for(answer.text), text=answer.text, reward=reward)
        self.set(deeds=(*self.character.deeds, deed))

    def _armor(self, answer: Answer) -> None:
        if read_number(answer.text) != (worn := derived.armor(self.character).total):
            raise Refused(f"The armor that is listed comes to {worn}.")

    def _max_hp(self, answer: Answer) -> None:
        self.set(max_hp=self.running_total(answer.text, self.character.max_hp))
        self._has_max_hp = True

    def _hp(self, answer: Answer) -> None:
        if self.is_new and not self._has_max_hp:
            self._max_hp(answer._replace(text=answer.text.rpartition("/")[2]))
        self.set(hp=self.hit_points(answer.text, self.character.hp, self.character.max_hp))


_SUIT_WORDS = ("armor", "mail")
_SET_NAMES = tuple(fold(shape.name) for shape in SHAPES.values())


def _with_cells(answer: Answer) -> Answer:
    """`Chair leg: 4 dice, damage 2` as a row with those numbers in its cells."""
    cells = {
        (found[2] or found[3]).capitalize(): found[1] or found[4]
        for found in _NUMBER.finditer(answer.text)
    }
    rest = _NUMBER.sub("", answer.text).replace("()", "").strip(" ,:;·")
    return answer._replace(text=rest, cells=cells) if cells and rest else answer


def _is_ticked(answer: Answer, heading: str) -> bool:
    return fold(answer.cells.get(heading, "")) not in _NO


def _with_numbers(hero: Brigand, entry: Purchase, cells: Mapping[str, str]) -> Purchase:
    """The entry that gives these finished numbers to this character."""

    def number(heading: str) -> int:
        return read_number(fold(cells[heading]).removesuffix("d6").removesuffix("dice"))

    if isinstance(entry, Weapon):
        item = WeaponItem(name=entry.name, weapon=entry)
        now = derived.weapon_attack(hero, item)
        if "Dice" in cells and not cells["Dice"].startswith("+"):
            entry = entry.but(dice=max(0, entry.dice + number("Dice") - now.pool.total))
        elif "Dice" in cells:
            entry = entry.but(dice=number("Dice"))
        if "Damage" in cells and number("Damage") != now.damage.total:
            added = sum(part.value for part in bonuses.to_damage(hero, [item], bonuses.USUAL))
            entry = entry.but(damage=max(0, number("Damage") - added), damage_per_die=0)
    elif isinstance(entry, Armor) and "Armor" in cells:
        entry = entry.but(armor=number("Armor"))
    elif isinstance(entry, Spell) and "Target" in cells:
        entry = entry.but(target=number("Target"))
    return entry
