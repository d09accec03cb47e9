"""What the book and its players call things, besides the names in our tables."""

from functools import lru_cache
from typing import TYPE_CHECKING

from bedroll.core.games.barrows.items import Gear
from bedroll.core.reading.names import Names

if TYPE_CHECKING:
    from bedroll.core.games.barrows.pack import BarrowsPack

_SUITS = ("{}", "{} armor", "{} mail")
_LIGHT = ("leather", "studded leather", "padded", "hide")
_FULL = ("chain", "plate", "scale", "splint", "banded", "ring", "full plate", "half plate")
_LIGHT_ARMOR = ("leather jerkin", "gambeson", "chain shirt")
_FULL_ARMOR = ("mail", "heavy armor", "hauberk", "brigandine", "breastplate", "lamellar")

_GEAR = {
    "Light weapon": ("dirk", "stiletto", "club", "cudgel", "sickle", "throwing axe"),
    "Martial weapon": (
        *("hammer", "broadsword", "rapier", "scimitar", "sabre", "saber", "cutlass", "falchion"),
        *("flail", "morning star", "bastard sword", "trident", "lance"),
    ),
    "Great weapon": (
        *("two-handed sword", "two-handed axe", "greataxe", "claymore", "zweihander", "maul"),
        *("glaive", "pike"),
    ),
    "Bow": ("longbow", "light crossbow", "hunting bow"),
    "Heavy bow or gun": ("heavy bow/gun", "gun", "arbalest", "arquebus"),
    "Light armor": (*(suit.format(one) for one in _LIGHT for suit in _SUITS), *_LIGHT_ARMOR),
    "Full armor": (
        *(suit.format(one) for one in _FULL for suit in _SUITS if (one, suit) != ("ring", "{}")),
        *_FULL_ARMOR,
    ),
    "Shield": ("buckler", "wooden shield", "kite shield", "round shield"),
    "Backpack": ("pack", "rucksack", "knapsack"),
    "Flint and steel": ("tinderbox", "flint and tinder"),
    "Rations": ("travel rations", "trail rations", "iron rations"),
    "Iron spike": ("spike", "piton"),
    "Lockpicks": ("thieves' tools",),
    "Pen and ink": ("pen and pot of ink", "quill and ink"),
    "Incense and oils": ("ritual incense and oils", "incense"),
    "Holy symbol": ("holy symbols and other charms",),
    "Fire oil": ("oil", "lamp oil", "oil flask"),
    "Sand timer": ("hourglass",),
}
CLASSES = {
    "Warrior": ("fighter",),
    "Thief": ("rogue",),
    "Mage": ("wizard", "magic-user", "sorcerer"),
    "Priest": ("cleric", "priestess", "druid", "paladin"),
}
HIRELINGS = {"Torch Bearer": ("linkboy",), "Armsman": ("man-at-arms",)}


def gear_names(content: "BarrowsPack") -> Names[Gear]:
    return _names(content.gear)


@lru_cache(maxsize=2)
def _names(table: tuple[Gear, ...]) -> Names[Gear]:
    goods = (gear for gear in table if gear.kind != "service")
    named = ((name, gear) for gear in goods for name in (*gear.names, gear.name))
    return Names(named, _GEAR, _with_bonus)


def _with_bonus(gear: Gear, bonus: int) -> Gear | None:
    """The book would have a magic weapon add to damage, and not to the roll."""
    if gear.kind == "weapon":
        return gear.but(damage=gear.damage + bonus)
    return gear.but(armor=max(0, gear.armor + bonus)) if gear.kind in ("armor", "shield") else None
