"""What the book and its players call things, besides the names in our tables."""

from collections.abc import Iterable
from typing import TypeVar

from bedroll.core.content.packs import PackEntry
from bedroll.core.games.brigand.content import Armor, Weapon
from bedroll.core.reading.names import Names

E = TypeVar("E", bound=PackEntry)

OTHER_NAMES = {
    "Knife": ("dagger", "dirk"),
    "Sabre": ("saber", "scimitar", "cutlass", "rapier"),
    "Sword": ("longsword", "shortsword", "broadsword"),
    "Greatsword": ("two-handed sword", "claymore", "zweihander"),
    "Hand Axe": ("axe", "hatchet"),
    "Greataxe": ("battle axe", "two-handed axe"),
    "Mace": ("warhammer", "morning star"),
    "Quarterstaff": ("staff",),
    "Polearm": ("halberd", "glaive", "pike"),
    "Shortbow": ("bow",),
    "Hands": ("fists", "unarmed"),
    "Shield": ("buckler",),
    "Helmet": ("helm",),
    "Leather": ("leather armor", "leather jerkin"),
    "Chain": ("chain armor", "chain mail", "mail", "chain shirt", "hauberk"),
    "Lamellar": ("lamellar armor", "scale mail", "scale armor"),
    "Plate": ("plate armor", "plate mail", "full plate"),
    "Scale sheer surfaces": ("scale sheer vertical surfaces", "climb", "climbing"),
    "Pick pockets": ("pick someone's pockets", "pickpocketing"),
    "Move silently": ("move silently and unseen", "sneak", "stealth"),
    "Hide in plain sight": ("hide",),
    "Pick locks": ("pick locks with whatever tools are on hand", "lockpicking"),
    "Track": ("track an animal or person", "tracking"),
    "Forage herbs": (
        *("forage", "foraging"),
        "forage for medicinal herbs to heal a wound or cure a disease",
    ),
    "Travel faster": ("travel", "travel at a faster pace for overland travel"),
    "Emergency medical aid": (
        "first aid",
        "provide emergency medical aid with whatever is on hand",
    ),
}


def names_of(entries: Iterable[E]) -> Names[E]:
    return Names(((one.name, one) for one in entries), OTHER_NAMES, with_bonus)


def with_bonus(entry: E, bonus: int) -> E | None:
    """The book has no magic arms. Ours add to damage or to armor, and not to the dice."""
    name = f"{entry.name} {bonus:+}"
    if isinstance(entry, Weapon):
        return entry.but(name=name, damage=max(0, entry.damage + bonus))
    if isinstance(entry, Armor):
        return entry.but(name=name, armor=max(0, entry.armor + bonus))
    return None
