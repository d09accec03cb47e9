"""“Choose for me”, step by step. A random character is all of the steps in turn."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from bedroll.core.content import Entry, word_lists
from bedroll.core.dice import RolledDice
from bedroll.core.games.barrows import creation, kit, load, rules
from bedroll.core.games.barrows.content import (
    ATTRIBUTES,
    GAME_ID,
    Ability,
    Attribute,
    BarrowsPack,
    Gear,
    HeroClass,
    Skill,
    Spell,
    named,
)
from bedroll.core.games.barrows.creation import Draft
from bedroll.core.games.barrows.state import Companion, Hero, Item, Jotting
from bedroll.core.model import by_id
from bedroll.core.text import fold

Talent = TypeVar("Talent", Skill, Ability)
_NO_CLASS = HeroClass(id="none", name="Adventurer", armor=("Light armor",))
_SPARE_SLOTS = 2


def suggested(entries: Sequence[Talent], names: Sequence[str]) -> tuple[Talent, ...]:
    """The entries that a class names, in its order."""
    found = (named(entries, name) for name in names)
    return tuple({entry.id: entry for entry in found if entry}.values())


class Chooser:
    def __init__(self, content: BarrowsPack, random: Random | None = None) -> None:
        self.content = content
        self.random = random or Random()
        self.dice = RolledDice(self.random)

    def everything(self, draft: Draft) -> Draft:
        draft = self.abilities(self.skills(self.attributes(self.identity(draft))))
        return self.gear(self.fortune(self.spells(draft)))

    def take_class(self, draft: Draft, name: str) -> Draft:
        """Name the class. Its suggestions replace the last class's, never the player's picks."""
        after = draft.but(class_name=name)
        old, new = self.class_of(draft), self.class_of(after)
        if draft.skills in ((), suggested(self.content.skills, old.skills[:2])):
            after = after.but(skills=suggested(self.content.skills, new.skills[:2]))
        if draft.abilities in ((), suggested(self.content.abilities, old.abilities[:2])):
            abilities = suggested(self.content.abilities, new.abilities[:2])
            after = after.but(abilities=abilities, casts_with=new.casts_with)
        return after

    def word(self, kind: str) -> str:
        return self.random.choice(word_lists(GAME_ID)[kind])

    def name(self) -> str:
        return f"{self.word('given')} {self.word('family_starts')}{self.word('family_ends')}"

    def class_of(self, draft: Draft) -> HeroClass:
        return named(self.content.classes, draft.class_name) or _NO_CLASS

    def identity(self, draft: Draft) -> Draft:
        """Fill in whichever of name, class and race is blank."""
        return draft.but(
            name=draft.name or self.name(),
            class_name=draft.class_name or self.random.choice(self.content.classes).name,
            race=draft.race or self.word("races"),
        )

    def _priorities(self, draft: Draft) -> list[Attribute]:
        rest = self.random.sample(ATTRIBUTES, len(ATTRIBUTES))
        return list(dict.fromkeys((*self.class_of(draft).attributes, *rest)))

    def attributes(self, draft: Draft) -> Draft:
        """Roll, unless all six are there, and put the best results where the class wants them."""
        if None in draft.scores:
            draft = creation.roll_scores(draft, self.dice)
        order = self._priorities(draft)
        given = dict(zip(order, sorted(filter(None, draft.scores), reverse=True), strict=True))
        draft = draft.but(scores=tuple(given[name] for name in ATTRIBUTES), raises=())
        for _ in range(rules.gained(draft.level, "attributes")):
            now = draft.modifiers()
            room = [name for name in order if now[name] < rules.ATTRIBUTE_CAP]
            draft = draft.but(raises=(*draft.raises, *room[:1]))
        return draft

    def _pick(self, entries: Sequence[Talent], names: Sequence[str], count: int) -> list[Talent]:
        """The class's first choice, then mostly its others, and now and then anything at all."""
        liked = suggested(entries, names)
        weights = {entry.id: 12 / place for place, entry in enumerate(liked[1:], 1)}
        stray = 0.1 if liked else 1

        def draw(entry: Entry) -> float:
            if liked and entry is liked[0]:
                return 0
            return self.random.expovariate(weights.get(entry.id, stray))

        return sorted(entries, key=draw)[:count]

    def skills(self, draft: Draft) -> Draft:
        count = rules.gained(draft.level, "skills")
        return draft.but(skills=self._pick(self.content.skills, self.class_of(draft).skills, count))

    def abilities(self, draft: Draft) -> Draft:
        kind, count = self.class_of(draft), rules.gained(draft.level, "abilities")
        abilities = self._pick(self.content.abilities, kind.abilities, count)
        pets = [Companion(name=self.word("pets"), role=self.word("animals"), pet=True)]
        forms = [
            Jotting(ability=one.id, name=self.word("animals")) for one in abilities if one.shifts
        ]
        hired = [companion for companion in draft.companions if not companion.pet]
        return draft.but(
            abilities=tuple(abilities),
            casts_with=draft.modifiers().for_casting(kind.casts_with),
            companions=(*hired, *pets * any(one.companion for one in abilities)),
            jottings=tuple(forms),
        )

    def spell_list(self, hero: Hero) -> tuple[Spell, ...]:
        """The hero's spells, with the empty places filled. The first can do harm."""
        unknown = [spell for spell in self.content.spells if not by_id(hero.spells, spell.id)]
        self.random.shuffle(unknown)
        unknown.sort(key=lambda spell: spell.suits not in (None, hero.casts_with))
        cantrips = [spell for spell in unknown if spell.kind == "cantrip"]
        # An enhancement is no use to a caster who can't spare a second slot.
        kinds = ("spell", "enhancement") if rules.safe_casts(hero).total > 2 else ("spell",)
        spells = [spell for spell in unknown if spell.kind in kinds]
        if not any(spell.harms for spell in hero.spells):
            harmful = [spell for spell in spells if spell.harms][:1]
            spells = harmful + [spell for spell in spells if spell not in harmful]
        return (
            *hero.spells,
            *spells[: max(rules.spells_allowed(hero) - len(rules.mastered(hero)), 0)],
            *cantrips[: max(rules.cantrips_allowed(hero) - len(rules.cantrips(hero)), 0)],
        )

    def spells(self, draft: Draft) -> Draft:
        return draft.but(spells=self.spell_list(draft.hero()))

    def fortune(self, draft: Draft) -> Draft:
        """Roll whichever of HP and silver is not rolled yet."""
        if draft.hit_dice_missing():
            draft = creation.roll_hit_dice(draft, self.dice)
        return draft if draft.silver_dice else creation.roll_silver(draft, self.dice)

    def gear(self, draft: Draft) -> Draft:
        """Spend what is left: a weapon, what abilities need, armor, then a traveller's kit."""
        hero, kind = draft.hero(), self.class_of(draft)
        needs = [self._supplies(ability) for ability in hero.abilities]
        if not kit.weapons(hero.items):
            reserve = sum(items[0].price for items in needs if items) + 4
            hero = self._buy_first(hero, self._weapons(hero, kind, hero.silver - reserve))
        for items in needs:
            hero = self._buy_first(hero, items)
        hero = self._buy_each(hero, word_lists(GAME_ID)["essentials"])
        if not any(ability.armor and ability.only_unarmored for ability in hero.abilities):
            armor = self._items(kind.armor)
            hero = self._buy_first(hero, [item for item in armor if item.kind == "armor"])
            if not any(item.two_handed and item.ready for item in hero.items):
                hero = self._buy_first(hero, [item for item in armor if item.kind == "shield"])
        for wishes in (kind.gear, word_lists(GAME_ID)["extras"]):
            hero = self._buy_each(hero, self.random.sample(wishes, min(len(wishes), 3)))
        return draft.shopped(hero)

    def _items(self, names: Sequence[str]) -> list[Item]:
        found = ((self.content.gear_called(name), name) for name in names)
        return [kit.item_from(gear, _sold_as(gear, name)) for gear, name in found if gear]

    def _supplies(self, ability: Ability) -> list[Item]:
        return [kit.item_from(one) for one in self.content.gear if kit.serves(one, ability)]

    def _weapons(self, hero: Hero, kind: HeroClass, budget: int) -> list[Item]:
        """Weapons in order of fit: affordable, and suited to attributes and abilities."""

        def fit(weapon: Item) -> tuple[bool, float]:
            aim = hero.attributes[rules.attack_attribute(weapon)]
            damage = rules.weapon_damage(hero, weapon).bonus.total
            return weapon.price <= max(budget, 10), aim + damage / 2 + 1.5 * self.random.random()

        weapons = self._items(kind.weapons) or self._items(word_lists(GAME_ID)["weapons"])
        return sorted(weapons, key=fit, reverse=True)

    def _buy_each(self, hero: Hero, names: Sequence[str]) -> Hero:
        for item in self._items(names):
            hero = self._buy_first(hero, [item])
        return hero

    def _buy_first(self, hero: Hero, items: Sequence[Item]) -> Hero:
        """Buy the first that the purse and the slots allow, unless one of them is owned."""
        if {item.name for item in items} & {item.name for item in hero.items}:
            return hero
        for item in (item for item in items if item.price <= hero.silver):
            after = hero.but(items=kit.gained(hero.items, item), silver=hero.silver - item.price)
            needs_pack = hero.rules.backpack == "required" and not any(o.holds for o in after.items)
            if needs_pack or load.slots_used(after) <= load.slots(after).total - _SPARE_SLOTS:
                return after
        return hero


def _sold_as(gear: Gear, name: str) -> str:
    return next((one for one in gear.names if fold(one) == fold(name)), "")
