"""Commands for what a character carries and knows."""

from typing import TYPE_CHECKING

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import (
    MAX_NAME,
    Id,
    Name,
    find,
    free_id,
    new_id,
    put,
)
from bedroll.core.base.record import Change
from bedroll.core.base.text import list_first_few, shorten
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.content import (
    GAME_ID,
    TABLES,
    Armor,
    Purchase,
    Skill,
    Spell,
    TableName,
    Weapon,
)
from bedroll.core.games.brigand.inventory import INVENTORY, making_room
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, ItemState, WeaponItem
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.inventory.finding import rolled_haul

if TYPE_CHECKING:
    from bedroll.core.games.brigand.pack import BrigandPack


_STATE_LINES = {
    ("broken", True): "{} breaks",
    ("broken", False): "{} is repaired",
    ("thrown", True): "{} is out of hand",
    ("thrown", False): "Picked up {}",
    ("unloaded", True): "{} is unloaded",
    ("unloaded", False): "Spent a turn reloading {}",
    ("reserved", True): "Reserved an attack with {}",
    ("reserved", False): "Gave up the attack reserved with {}",
    ("worn", True): "Put on {}",
    ("worn", False): "Took off {}",
}
_MOST_AT_ONCE = 99
_TAKE_A_TURN = (("unloaded", False), ("reserved", True))


def acquire(hero: Brigand, entry: Purchase) -> Change[Brigand]:
    """Gain a copy of a weapon, a piece of armor, a skill or a spell. Nothing is paid."""
    if isinstance(entry, Weapon):
        return INVENTORY.gain(hero, WeaponItem(name=entry.name, weapon=entry))
    if isinstance(entry, Armor):
        return INVENTORY.gain(hero, ArmorItem(name=entry.name, armor=entry))
    field = "skills" if isinstance(entry, Skill) else "spells"
    known = getattr(hero, field)
    if any(one.id == entry.id and one.name == entry.name for one in known):
        raise Refused(f"{hero.name} already knows {entry.name}.")
    entry = entry.but(id=free_id(known, entry.id))
    after = hero.but(**{field: (*known, entry)})
    caution = ""
    if isinstance(entry, Spell):
        caution = derived.spell_caution(entry, bonuses.spell_pool(hero).total, hero.rules)
    return Change(after, f"Learned {entry.name}", "loot", warnings=(caution,) if caution else ())


@command
def take_loot(hero: Brigand, context: Context, entry: str) -> Change[Brigand]:
    """`entry` is a key of `BrigandPack.goods_by_key`."""
    return acquire(hero, entry_with_key(entry, context.content(GAME_ID)))


def entry_with_key(key: str, content: "BrigandPack") -> Purchase:
    if (entry := content.goods_by_key().get(key)) is None:
        raise Refused("That is not in the game's tables, or in any pack.")
    return entry


@command
def invent(hero: Brigand, table: TableName) -> Change[Brigand]:
    """Gain a blank weapon, piece of armor, skill or spell, to be edited."""
    kind = TABLES[table]
    return acquire(hero, kind(id=new_id(), name=f"New {kind.__name__.lower()}", text=""))


def findable(content: "BrigandPack") -> list[Item]:
    """One of each weapon and piece of armor, a scroll of each spell, and the gear."""
    weapons = (one for one in content.goods() if isinstance(one, Weapon))
    return [
        *(WeaponItem(name=one.name, weapon=one) for one in weapons),
        *(ArmorItem(name=one.name, armor=one) for one in content.armor),
        *map(scroll_of, content.spells),
        *(
            Gear(
                name=one.name,
                note=one.text,
                effects=one.effects,
                uses=one.uses,
                returns=one.returns,
            )
            for one in content.gear
        ),
    ]


def copies(item: Item, quantity: int) -> tuple[Item, ...]:
    if isinstance(item, Gear) and not item.uses:
        return (item.but(id=new_id(), quantity=quantity),)
    if quantity > _MOST_AT_ONCE:
        raise Refused(f"Add up to {_MOST_AT_ONCE} of these at a time.")
    return tuple(item.but(id=new_id()) for _ in range(quantity))


def scroll_of(spell: Spell) -> Gear:
    return Gear(name=shorten(f"Scroll of {spell.name}", MAX_NAME), spell=spell)


@command
def study_scroll(hero: Brigand, id: str) -> Change[Brigand]:
    """Learn the spell of a scroll in the pack. The scroll is kept."""
    item = find(hero.gear, id)
    if item.spell is None:
        raise Refused(f"{item.name} holds no spell.")
    return acquire(hero, item.spell)


@command
def reveal(hero: Brigand, context: Context, name: Name = "") -> Change[Brigand]:
    """Name useful things that were in the pack all along. Each kind takes one mystery item."""
    if not hero.open_items:
        raise Refused("Everything in the pack has been named.")
    haul = rolled_haul(name, context.content(GAME_ID), context.dice)
    kinds = len(haul.reading.understood)
    if haul.money:
        raise Refused("Coins are no mystery item. Add them to the purse.")
    if kinds > hero.open_items:
        raise Refused(f"That names {kinds} things, and the pack has {hero.open_items} left.")
    after = INVENTORY.with_items(hero, haul.items).but(open_items=hero.open_items - kinds)
    found = list_first_few(dict.fromkeys(map(INVENTORY.title, haul.items)))
    is_gear = all(isinstance(one, Gear) for one in haul.items)
    warnings = () if is_gear else ("By the book, a mystery item is no weapon or armor.",)
    return Change(after, f"Had {found} in the pack all along", "loot", warnings=warnings)


def possible_states(item: Item) -> list[ItemState]:
    if isinstance(item, WeaponItem):
        own: dict[ItemState, bool] = {
            "reserved": item.weapon.reserve,
            "unloaded": item.weapon.reload,
        }
        return [*(one for one, can in own.items() if can or getattr(item, one)), "broken", "thrown"]
    return ["broken", "worn"] if isinstance(item, ArmorItem) else []


@command
def set_state(hero: Brigand, id: Id, state: ItemState, value: bool) -> Change[Brigand]:
    item = find(hero.items, id)
    if state not in possible_states(item) or getattr(item, state) == value:
        raise Refused(f"That can't be done with {item.name} now.")
    item = item.but(**{state: value})
    items = hero.items
    if isinstance(item, ArmorItem) and state == "worn" and value:
        items = making_room(items, item)
    after = hero.but(items=put(items, item))
    line = _STATE_LINES[state, value].format(item.name)
    change = INVENTORY.change(hero, after, line)
    return health.as_action(change) if (state, value) in _TAKE_A_TURN else change


@command
def wield(hero: Brigand, id: Id, main: bool) -> Change[Brigand]:
    """Choose the hand that a weapon takes when dual wielding."""
    item = find(hero.weapons, id)
    if item not in derived.one_handed(hero):
        raise Refused(f"{item.name} can't be dual wielded now.")
    held: list[str | None] = [one.id for one in derived.dual_weapons(hero) if one.id != id]
    held = held or [None]
    first, second = (id, held[-1]) if main else (held[0], id)
    after = hero.but(main_hand=first, off_hand=second)
    return Change(after, f"{item.name} goes in the {'main' if main else 'off'} hand")
