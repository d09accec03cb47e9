"""Reads what was written on a Beasts & Barrows sheet."""

from collections.abc import Callable, Mapping, Set
from functools import partial

from bedroll.core.base.amounts import read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import find, put, without
from bedroll.core.base.tally import Tally
from bedroll.core.base.text import fold, signed
from bedroll.core.games.barrows import typed_spells
from bedroll.core.games.barrows.content import ATTRIBUTES, Attribute, Spell
from bedroll.core.games.barrows.creation.written_gear import GearReader
from bedroll.core.games.barrows.other_names import CLASSES
from bedroll.core.games.barrows.rules import bonuses, checks, derived
from bedroll.core.games.barrows.state import Bargain, Hero
from bedroll.core.reading.names import Names
from bedroll.core.written.answer import Answer
from bedroll.core.written.copy_form import Prompt, numbers
from bedroll.core.written.reader import UNNAMED, Handler, written_number


class HeroReader(GearReader):
    form = (
        (Prompt("Name"), Prompt("Player"), Prompt("Class"), Prompt("Race")),
        numbers(*(name.upper() for name in ATTRIBUTES)),
        (*numbers("Level", "HP now", "Max HP", "Armor", "Silver"), Prompt("Perk")),
        (
            Prompt("Skills", "list", "skills/line", "Lore, Stealth"),
            Prompt("Abilities", "list", "abilities/line", "Cast, Lucky"),
            Prompt("Spells", "list", "magic/line", "Hush\nSleep: a foe dozes off"),
        ),
        (
            Prompt("Weapons", "list", "weapons/line", "Dagger\nMoonblade d6+3"),
            Prompt("Armor and gear", "list", "gear/line", "Light armor, 3 torches, rope"),
            Prompt("Hirelings and pets", "list", "company/line", "Pim (torch bearer)"),
        ),
        (Prompt("Notes", "list", "notes/line"),),
    )
    _has_max_hp = False

    @staticmethod
    def empty(id: str) -> Hero:
        return Hero(id=id, name=UNNAMED)

    def handlers(self) -> Mapping[str, Handler]:
        return {
            "Class": self.sets("class_name"),
            "Race": self.sets("race"),
            "Perk": self.sets("perk"),
            "Milestone": self.sets("milestone"),
            "True Name": self.sets("true_name"),
            "Level": self._level,
            **{name.upper(): partial(self._attribute, name) for name in ATTRIBUTES},
            "skills/choice": self._skill,
            "skills/line": partial(self._learn, "skills"),
            "abilities/line": partial(self._learn, "abilities"),
            "magic/line": partial(self._learn, "spells"),
            "casts": lambda answer: self.set(casts_used=read_number(answer.text)),
            "luck": lambda answer: self.set(luck_used=read_number(answer.text)),
            "gone": lambda answer: self.set(items=without(self.character.items, answer.subject)),
            **self.gear_handlers(),
            "settled": self._settled,
            "bargains/line": self._bargain,
            "Silver": self._silver,
            # These come last, since abilities and gear add to them.
            "Hit dice": partial(self._adjust, "hit_dice", derived.hit_dice),
            "Armor": self._armor,
            "Max HP": self._max_hp,
            "HP now": self._hp,
        }

    def finish(self, answered: Set[str]) -> None:
        if not self.is_new:
            return
        hero = self.character
        known = Names(((one.name, one) for one in self.content.classes), CLASSES).find(
            hero.class_name
        )
        self.set(casts_with=hero.attributes.for_casting(known.entry.casts_with if known else "int"))
        if "HP now" not in answered:
            self.set(hp=derived.max_hp(hero).total)
        if not answered & {"HP now", "Max HP"}:
            self.notices.append("The sheet gives no HP. Set them, or rest to roll them.")

    def _level(self, answer: Answer) -> None:
        """A level taken on paper uses up a milestone's award, so that it is not taken again."""
        hero = self.character
        level = self.running_total(answer.text, hero.level)
        gained = max(0, level - hero.level)
        self.set(level=level, levels_earned=max(0, hero.levels_earned - gained))
        if gained > hero.levels_earned and not self.is_new:
            self.notices.append(f"Level {level} had not been awarded when the sheet was printed.")

    def _attribute(self, name: Attribute, answer: Answer) -> None:
        """The sheet shows the attribute with its bonuses."""
        hero = self.character
        added = bonuses.attribute(hero, name) - hero.attributes[name]
        self.set(attributes=hero.attributes.having(name, written_number(answer.text) - added))
        self.notices += checks.new_problems(hero, self.character)

    def _skill(self, answer: Answer) -> None:
        skills = self.character.skills
        others = tuple(one for one in skills if fold(one.name) != fold(answer.subject))
        if answer.text == "0":
            self.set(skills=others)
        elif others == skills:
            self._learn("skills", answer._replace(text=answer.subject))

    def _learn(self, table: str, answer: Answer) -> None:
        names = Names((one.name, one) for one in getattr(self.content, table))
        for one in self.things(names, answer, bare=True):
            known = getattr(self.character, table)
            if any(fold(other.name) == fold(one.name) for other in known):
                self.put_in_notes(answer, f"{one.name} is on the sheet already.")
                continue
            entry = one.entry or {
                "id": self.id_for(one.name),
                "name": one.name,
                "text": one.details,
            }
            words = one.name
            if table == "spells":
                spell = one.entry or Spell.checked(**dict(entry), dice=0)
                entry = spell = typed_spells.as_written(spell, one, self.character)
                words = typed_spells.describe(spell, self.character)
            self.set(**{table: (*known, entry)})
            self.understood.append(words)
            if one.entry and (one.remark or one.quantity):
                self.put_in_notes(answer, f"{one.name} keeps its own text.")

    def _settled(self, answer: Answer) -> None:
        bargain = find(self.character.bargains, answer.subject).but(settled=answer.text != "0")
        self.set(bargains=put(self.character.bargains, bargain))

    def _bargain(self, answer: Answer) -> None:
        bargain = Bargain.checked(id=self.id_for(answer.text), terms=answer.text)
        self.set(bargains=(*self.character.bargains, bargain))

    def _silver(self, answer: Answer) -> None:
        self.set(silver=self.running_total(answer.text, self.character.silver))

    def _armor(self, answer: Answer) -> None:
        """A suit that the book does not list is what makes the difference, if one is worn."""
        hero = self.character
        more = written_number(answer.text) - derived.armor(hero).total
        suits = (one for one in hero.items if one.kind == "armor" and one.ready)
        suit = next((one for one in suits if not self.content.gear_called(one.name)), None)
        if self.is_new and more and suit and suit.armor + more > 0:
            self.set(items=put(hero.items, suit.but(armor=suit.armor + more)))
            self.notices.append(f"{suit.name} has armor {suit.armor + more}, to fit the total.")
        self._adjust("armor", derived.armor, answer)

    def _adjust(self, field: str, tally: Callable[[Hero], Tally], answer: Answer) -> None:
        """A finished number that the rules don't give is kept as the table's adjustment."""
        hero = self.character
        derived = tally(hero).total
        if more := written_number(answer.text.lower().removesuffix("d6")) - derived:
            total = getattr(hero.adjustments, field) + more
            self.set(adjustments=hero.adjustments.but(**{field: total}))
            self.notices.append(
                f"{answer.key} comes to {derived} by the rules, "
                f"so it has an adjustment of {signed(more)}."
            )

    def _max_hp(self, answer: Answer) -> None:
        hero = self.character
        most = self.running_total(answer.text, derived.max_hp(hero).total)
        if most < 1:
            raise Refused("Maximum HP should be at least 1.")
        self.set(rolled_hp=most - derived.hp_bonus(hero).total)
        self._has_max_hp = True

    def _hp(self, answer: Answer) -> None:
        if self.is_new and not self._has_max_hp:
            self._max_hp(answer._replace(text=answer.text.rpartition("/")[2]))
        hero = self.character
        hp = self.hit_points(answer.text, hero.hp, derived.max_hp(hero).total)
        self.set(hp=hp, breath="none" if hp else hero.breath)
