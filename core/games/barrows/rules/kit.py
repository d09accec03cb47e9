"""A list of items: stacks, hands, what is worn and what it stops. Heroes and hirelings share it."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from bedroll.core.base.model import find, new_id, put, split_id
from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import fold, stack
from bedroll.core.games.barrows.content import SMALL_PER_SLOT, Ability, Spell, named
from bedroll.core.games.barrows.items import Gear, Item, Place
from bedroll.core.inventory.stacks import Stacks, Uses

if TYPE_CHECKING:
    from bedroll.core.games.barrows.pack import BarrowsPack

Items = tuple[Item, ...]

PLACE_NAMES: dict[Place, str] = {
    "main": "main hand",
    "off": "off hand",
    "worn": "worn",
    "pack": "carried",
    "stored": "left behind",
}
_SCROLL_NAME = re.compile(r"(?:.+ )?scroll(?:(?: of|:) (.+))?")


def item_from(gear: Gear, name: str = "", quantity: int = 1) -> Item:
    """A character's own copy of an entry, under one of the names that it is sold as."""
    spellings = {fold(one): one for one in (gear.name, *gear.names)}
    name = spellings.get(fold(name), gear.names[0])
    small = fold(name) in map(fold, gear.small_variants)
    fields = gear.__dict__ | {"id": new_id(), "variants": (), "small_variants": ()}
    per_slot = SMALL_PER_SLOT if small else gear.per_slot
    return Item.checked(**fields | {"name": name, "quantity": quantity, "per_slot": per_slot})


def item_called(content: "BarrowsPack", name: str) -> Item:
    """What a name stands for: a thing from the price list, a scroll, or else a plain item."""
    gear = content.gear_called(name)
    if gear and gear.kind != "service":
        return item_from(gear, name)
    item = Item.checked(name=name)
    if scroll := _SCROLL_NAME.fullmatch(fold(name)):
        return item.but(kind="scroll", identified=bool(scroll[1]))
    return item


def natural_attack(name: str) -> Item:
    """Teeth or fists, as a weapon that takes no slot."""
    return Item(name=name, kind="weapon", dice=1, slots=0)


def is_natural(item: Item) -> bool:
    return item.kind == "weapon" and not (item.slots or item.price or item.magic)


def scroll_spell(scroll: Item, known: Iterable[Spell]) -> Spell | None:
    """The harm that a scroll does: its own damage dice, or else those of the spell that it names.

    It goes by the scroll's name, which gives away nothing about an unidentified one.
    """
    source: Item | Spell = scroll
    if not (scroll.dice or scroll.damage):
        typed = _SCROLL_NAME.fullmatch(fold(scroll.name))
        listed = named(known, scroll.spell or (typed and typed[1]) or scroll.name)
        if listed is None or not listed.harms:
            return None
        source = listed
    return Spell(id=scroll.id, name=scroll.name, dice=source.dice, damage=source.damage)


def title(item: Item) -> str:
    """`Holy water ×2`, `Torches (3)`, `Scroll: Ember`."""
    name = item.name
    if item.kind == "scroll" and not item.identified:
        name += " (unidentified)"
    elif item.kind == "scroll" and item.spell:
        name += f": {item.spell}"
    name = stack(name, item.quantity)
    if not item.uses_left:
        return f"{name} (empty)"
    return f"{name} ({item.uses_left:,})" if item.uses > 1 else name


def where(item: Item) -> str:
    return "both hands" if item.two_handed and item.place == "main" else PLACE_NAMES[item.place]


class ItemStacks(Stacks[Item]):
    def uses(self, item: Item) -> Uses:
        return Uses(item.uses, item.returns, item.stays_when_empty)

    def can_stack(self, item: Item) -> bool:
        """Unread scrolls stay apart: they only look alike, and a stack would tell that they are."""
        return not (item.ready or (item.kind == "scroll" and not item.identified))


_STACKS = ItemStacks()
stacked = _STACKS.stacked
taken = _STACKS.taken
spent = _STACKS.spent
restored = _STACKS.restored


def places_for(item: Item) -> tuple[Place, ...]:
    """Everywhere that an item can be, so that its damage or armor can always be put to use."""
    if item.kind == "property":
        return ()
    found: list[Place] = []
    if item.attacks:
        found += ["main"] if item.two_handed else ["main", "off"]
    elif item.kind == "shield" or item.light_source:
        found.append("off")
    protects = (item.armor or item.heavy) and item.kind not in ("weapon", "shield")
    if protects or item.kind in ("armor", "clothes"):
        found.append("worn")
    return (*found, "pack", "stored")


def usual_place(items: Items, item: Item) -> Place:
    """Where an item goes when it is readied. A light weapon joins a one-handed one."""
    if item.kind == "shield" or (item.light_source and item.kind == "gear" and not item.attacks):
        return "off"
    if not item.attacks or item.kind in ("armor", "clothes"):
        return "worn"
    main = next((one for one in items if one.place == "main" and one.id != item.id), None)
    return "off" if item.light and main and not main.two_handed else "main"


def in_the_way(items: Items, item: Item, place: Place) -> Items:
    """What must be put away for `item` to go to `place`."""
    others = [other for other in items if other.id != item.id]
    if place == "worn":
        suits = (one for one in others if one.place == "worn" and one.kind == "armor")
        return tuple(suits) if item.kind == "armor" else ()
    if place not in ("main", "off"):
        return ()
    held = (one for one in others if one.place in ("main", "off"))
    return tuple(one for one in held if one.place == place or one.two_handed or item.two_handed)


def placed(items: Items, id: str, place: Place) -> Items:
    """`items` with one moved. Only one of a stack is readied, and it keeps the id."""
    item = find(items, id)
    moved = item.but(place=place, stash=None)
    for other in in_the_way(items, item, place):
        items = put(items, other.but(place="pack"))
    return singled_out(items, item, moved) if moved.ready else put(items, moved)


def singled_out(items: Items, item: Item, changed: Item) -> Items:
    """`items` with just one of the stack `item` changed. The rest become a stack of their own."""
    if item.quantity > 1:
        items = (*items, item.but(id=split_id(item.id), quantity=item.quantity - 1, used=0))
    return put(items, changed.but(quantity=1))


def gained(items: Items, item: Item) -> Items:
    """`items` with a new one, which is readied if it is for fighting and nothing is in its way."""
    charm = item.kind == "clothes" and bool(item.effects or item.armor)
    if (charm or item.kind in ("weapon", "armor", "shield")) and item.place == "pack":
        place = usual_place(items, item)
        # The off hand is left free for a shield: a second weapon is drawn by choice.
        if not in_the_way(items, item, place) and (place != "off" or item.kind == "shield"):
            return placed((*items, item), item.id, place)
    return stacked(items, item)


def blessing_protects(item: Item) -> bool:
    """Whether a blessing on it adds to armor. On anything else that attacks, it adds damage."""
    return item.kind in ("armor", "shield") or (item.armor > 0 and item.kind != "weapon")


def protection(items: Items) -> Tally:
    """Armor from one worn suit, one shield in hand, worn charms, and the best blessing on them."""
    parts: list[Part] = []
    notes = []
    counted_kinds = set()
    blessings: list[Part] = []
    for item in sorted(items, key=lambda one: (one.kind != "armor", -one.armor)):
        blessing = item.blessing if blessing_protects(item) else 0
        if not item.armor and not blessing:
            continue
        if not item.ready:
            held = item.kind in ("shield", "weapon")
            notes.append(f"{item.name} is not {'in hand' if held else 'worn'}")
        elif item.kind in counted_kinds:
            notes.append(f"{item.name} does not stack with another of its kind")
        else:
            counted_kinds |= {item.kind} & {"armor", "shield"}
            parts.append(Part(item.name, item.armor))
            blessings += [Part(f"Blessed {item.name}", blessing)] if blessing else []
    blessings.sort(key=lambda part: -part.value)
    parts += blessings[:1]
    notes += [f"{part.label} adds nothing, as only one blessing counts" for part in blessings[1:]]
    return Tally(tuple(part for part in parts if part.value), tuple(notes))


def weapons(items: Iterable[Item]) -> Items:
    """The weapons that are with their owner."""
    return tuple(item for item in items if item.attacks and item.place != "stored")


def first_weapon(items: Items) -> Item | None:
    """The weapon in the main hand, or else the first."""
    return min(weapons(items), key=lambda one: one.place != "main", default=None)


def scrolls(items: Iterable[Item]) -> Items:
    return tuple(item for item in items if item.kind == "scroll" and at_hand(item))


def at_hand(item: Item) -> bool:
    """Whether it is with its owner, and has a use left."""
    return item.place != "stored" and item.uses_left > 0


def serves(gear: Gear, ability: Ability) -> bool:
    """Whether it is one of the things that an ability needs."""
    return any(fold(need) in (fold(gear.serves_as), fold(gear.name)) for need in ability.needs)


def supply(items: Items, ability: Ability) -> Item | None:
    """An item at hand that an ability needs."""
    return next((one for one in items if at_hand(one) and serves(one, ability)), None)
