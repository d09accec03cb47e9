"""Spends a new hero's silver on kit that suits them and works together."""

from collections.abc import Iterable, Sequence
from random import Random

from bedroll.core.content.packs import word_lists
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.pack import BarrowsPack, HeroClass
from bedroll.core.games.barrows.rules import derived, kit, load
from bedroll.core.games.barrows.state import Hero

_SPARE_SLOTS = 2
_FOOD_AND_LIGHT = 6
"""The silver that rations, torches and flint cost."""
_CHEAPEST_WEAPON = 10


class Outfitter:
    """Buys in order of need, and leaves alone what the hero has already."""

    def __init__(self, content: BarrowsPack, random: Random, hero: Hero, kind: HeroClass) -> None:
        self._content, self._random, self._hero, self._kind = content, random, hero, kind
        self._lists = word_lists(GAME_ID)

    def equip(self) -> Hero:
        """The hero with weapons, what abilities need, food and light, armor, then oddments."""
        supplies = [
            [kit.item_from(gear) for gear in self._content.gear if kit.serves(gear, ability)]
            for ability in self._hero.abilities
        ]
        reserve = sum(items[0].price for items in supplies if items) + _FOOD_AND_LIGHT
        if self._hero.rules.backpack != "no_slots":
            self._buy_one([kit.item_from(gear) for gear in self._content.gear if gear.holds])
        reaches = self._reaches()
        self._buy_weapon(reaches[0], reserve + _CHEAPEST_WEAPON * len(reaches[1:]))
        for items in supplies:
            self._buy_one(items)
        for ranged in reaches[1:]:
            self._buy_weapon(ranged, _FOOD_AND_LIGHT)
        self._buy_one(self._items(self._lists["food"]))
        self._buy_armor(reserve=_FOOD_AND_LIGHT)
        self._buy_one(self._items(self._shuffled(self._lists["lights"])))
        for wishes in (self._kind.gear, self._lists["extras"]):
            for item in self._items(self._shuffled(wishes)[: self._random.randint(2, 4)]):
                self._buy_one([item])
        return self._hero

    def _reaches(self) -> list[bool | None]:
        """For each weapon to buy, whether it must be ranged. None is either."""
        needs = {"melee": False, "concealed": False, "ranged": True}
        bonuses = (one.damage_when for one in self._hero.abilities if one.damage > 0)
        return [*sorted({needs[when] for when in bonuses if when in needs})] or [None]

    def _buy_weapon(self, ranged: bool | None, reserve: int) -> None:
        """The best fit for the hero's attributes and abilities, leaving `reserve` if it can."""
        hero, budget = self._hero, max(self._hero.silver - reserve, _CHEAPEST_WEAPON)

        def fitting(weapons: Iterable[Item]) -> list[Item]:
            return [weapon for weapon in weapons if ranged in (None, weapon.ranged)]

        def fit(weapon: Item) -> tuple[bool, float]:
            aim = hero.attributes[derived.attack_attribute(weapon)]
            damage = derived.weapon_damage(hero, weapon).bonus.total
            return weapon.price <= budget, aim + damage / 2 + 1.5 * self._random.random()

        if fitting(kit.weapons(hero.items)):
            return
        for names in (self._kind.weapons, self._lists["weapons"]):
            if self._buy_one(sorted(fitting(self._items(names)), key=fit, reverse=True)):
                return

    def _buy_armor(self, reserve: int) -> None:
        if any(one.armor and one.only_unarmored for one in self._hero.abilities):
            return
        armor = self._items(self._kind.armor)
        self._buy_one([item for item in armor if item.kind == "armor"], reserve)
        if not any(item.two_handed and item.ready for item in self._hero.items):
            self._buy_one([item for item in armor if item.kind == "shield"], reserve)

    def _buy_one(self, choices: Sequence[Item], reserve: int = 0) -> bool:
        """Buy the first that purse and slots allow, with all that it needs, unless one is owned."""
        owned = {item.name for item in self._hero.items}
        if any(item.name in owned for item in choices):
            return True
        for choice in choices:
            needed = (one for one in self._items(choice.bought_with) if one.name not in owned)
            hero = self._hero
            for item in (choice, *needed):
                hero = hero.but(items=kit.gained(hero.items, item), silver=hero.silver - item.price)
            fits = load.slots_used(hero) <= load.slots(hero).total - _SPARE_SLOTS
            if fits and hero.silver >= reserve:
                self._hero = hero
                return True
        return False

    def _shuffled(self, names: Sequence[str]) -> list[str]:
        return self._random.sample(names, len(names))

    def _items(self, names: Iterable[str]) -> list[Item]:
        """An item for each name that the shop knows."""
        found = ((self._content.gear_called(name), name) for name in names)
        return [kit.item_from(gear, name) for gear, name in found if gear]
