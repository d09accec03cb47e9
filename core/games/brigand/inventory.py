"""What the shared inventory needs to know of a brigand's things and coins.

The game has no money: coins are for a table that uses them. A place is known by its name, and lasts
while something is there.
"""

from bedroll.core.base.model import free_id, put, without
from bedroll.core.base.record import Change, LineKind
from bedroll.core.base.text import counted, fold
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, WeaponItem
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Brigand, Stash
from bedroll.core.inventory.inventory import Inventory, Storage
from bedroll.core.inventory.stacks import Uses

Items = tuple[Item, ...]

HEAVY_ARMOR = 9
"""From here on, no weapon in the book gets through without a double or a special."""
_LONGEST_KEY = 120


def gear_cautions(hero: Brigand) -> tuple[str, ...]:
    """What a player should know about this mix of weapons and armor."""
    cautions = [
        f"{item.name} takes both hands, so it can't be used with {shield.name}."
        for shield in derived.whole_shields(hero)[:1]
        for item in hero.weapons
        if item.weapon.two_handed
    ]
    if derived.armor(hero).total >= HEAVY_ARMOR:
        cautions.append("This much armor stops nearly every plain hit. The GM may want a say.")
    return tuple(cautions)


def _worn_as(items: Items, item: ArmorItem) -> list[ArmorItem]:
    worn = (one for one in items if isinstance(one, ArmorItem) and one.worn and not one.place)
    return [one for one in worn if one.armor.slot == item.armor.slot]


def making_room(items: Items, item: ArmorItem) -> Items:
    """`items` with whatever is worn in this piece's place taken off."""
    for rival in _worn_as(items, item):
        items = put(items, rival.but(worn=False))
    return items


class BrigandInventory(Inventory[Brigand, Item]):
    money = "coins"
    purse_note = "The game has no money. Use this if your table does."

    def uses(self, item: Item) -> Uses:
        """Gear with no uses of its own is used up, one at a time."""
        powers = item.powers
        if isinstance(item, Gear) and not powers.uses:
            return Uses(1, "never", stays_when_empty=False)
        return Uses(powers.uses, powers.returns, stays_when_empty=True)

    def can_stack(self, item: Item) -> bool:
        return isinstance(item, Gear) and not item.uses

    def coins(self, amount: int) -> str:
        return counted(amount, "coin")

    def title(self, item: Item) -> str:
        return derived.item_words(item)

    def loosened(self, item: Item) -> Item:
        """A weapon also forgets how its owner used it."""
        if isinstance(item, WeaponItem):
            item = item.but(attribute=None, thrown=False, reserved=False)
        return item.packed()

    def gained(self, items: Items, item: Item) -> Items:
        """New armor is put on, unless a piece as good is worn in its place."""
        if not isinstance(item, ArmorItem):
            return self.stacked(items, item)
        rivals = [one for one in _worn_as(items, item) if not one.broken]
        wear = not item.broken and all(one.armor.armor < item.armor.armor for one in rivals)
        item = item.but(id=free_id(items, item.id), worn=wear)
        return (*(making_room(items, item) if wear else items), item)

    def change(
        self, before: Brigand, after: Brigand, line: str, kind: LineKind = "play"
    ) -> Change[Brigand]:
        known = gear_cautions(before)
        warnings = tuple(one for one in gear_cautions(after) if one not in known)
        return Change(after, line, kind, warnings=warnings)

    def places(self, character: Brigand) -> list[Storage]:
        return [
            Storage(self.new_place(name).id, name, *character.kept_at(name))
            for name in character.places
        ]

    def new_place(self, name: str) -> Storage:
        return Storage(fold(name)[:_LONGEST_KEY], name)

    def with_item_at(self, character: Brigand, place: Storage, item: Item) -> Brigand:
        return character.but(items=self.stacked(character.items, item.but(place=place.name)))

    def with_money_at(self, character: Brigand, place: Storage, money: int) -> Brigand:
        if not money:
            return character.but(stashes=without(character.stashes, place.id))
        stash = Stash.checked(id=place.id, name=place.name, coins=money)
        return character.but(stashes=put(character.stashes, stash))


INVENTORY = BrigandInventory()
