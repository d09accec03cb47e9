"""What the shared inventory needs to know of a hero's things and silver."""

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, free_id, new_id, put
from bedroll.core.base.record import Change, LineKind
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, holdings, kit, load
from bedroll.core.games.barrows.rules.checks import cautions, grip_problems
from bedroll.core.games.barrows.state import Hero, Stash
from bedroll.core.inventory.inventory import Inventory, Storage


def purse_warnings(before: Hero, after: Hero) -> tuple[str, ...]:
    if after.silver < min(before.silver, 0):
        return (f"Not enough silver: {after.name} is {coins(-after.silver)} in debt.",)
    return ()


def gear_change(before: Hero, after: Hero, line: str, kind: LineKind = "play") -> Change[Hero]:
    """A change of gear, with what it did to armor, and warnings of what is newly amiss."""
    old, new = derived.armor(before).total, derived.armor(after).total
    known = cautions(before) + grip_problems(before)
    warnings = [one for one in cautions(after) + grip_problems(after) if one not in known]
    if load.encumbered(after) and not load.encumbered(before):
        warnings.append(f"Encumbered: {load.slots_used(after)} of {load.slots(after).total} slots.")
    already = {one.id for one in holdings.holdings(before) if one.overloaded}
    heavy = (one for one in holdings.holdings(after) if one.overloaded and one.id not in already)
    warnings += [f"{one.name} is overloaded: {one.load_words}." for one in heavy]
    after = _without_empty_stashes(after)
    if old != new:
        line += f". Armor {old} → {new}"
    return Change(after, line, kind, warnings=(*purse_warnings(before, after), *warnings))


def _without_empty_stashes(hero: Hero) -> Hero:
    filled = {item.stash for item in hero.items if item.place == "stored"}
    stashes = tuple(one for one in hero.stashes if one.silver or one.id in filled)
    return hero if stashes == hero.stashes else hero.but(stashes=stashes)


class BarrowsInventory(kit.ItemStacks, Inventory[Hero, Item]):
    money = "silver"
    allows_debt = True
    purse_note = f"Each full {load.COINS_PER_SLOT} coins takes a slot."

    def coins(self, amount: int) -> str:
        return coins(amount)

    def title(self, item: Item) -> str:
        return kit.title(item)

    def gained(self, items: kit.Items, item: Item) -> kit.Items:
        if item.kind == "service":
            raise Refused(f"{item.name} is paid for, and not kept.")
        # An import finds an unread scroll's spell again by the item's id, whoever holds it by then.
        return kit.gained(items, item.but(id=free_id(items, item.id)))

    def change(self, before: Hero, after: Hero, line: str, kind: LineKind = "play") -> Change[Hero]:
        return gear_change(before, after, line, kind)

    def places(self, character: Hero) -> list[Storage]:
        return [one.storage for one in holdings.holdings(character)]

    def new_place(self, name: str) -> Storage:
        return Storage(new_id(), name)

    def without(self, character: Hero, id: str, quantity: int | None) -> tuple[Hero, Item]:
        bearer = next((one for one in character.companions if by_id(one.items, id)), None)
        if bearer is None or by_id(character.items, id):
            return super().without(character, id, quantity)
        items, item = self.taken(bearer.items, id, quantity)
        companions = put(character.companions, bearer.but(items=items))
        return character.but(companions=companions), self.loosened(item)

    def with_item_at(self, character: Hero, place: Storage, item: Item) -> Hero:
        if bearer := by_id(character.companions, place.id):
            laden = bearer.but(items=self.gained(bearer.items, item))
            return character.but(companions=put(character.companions, laden))
        if "stored" not in kit.places_for(item):
            raise Refused(f"{item.name} can't be left anywhere.")
        items = self.stacked(character.items, item.but(place="stored", stash=place.id))
        return self.with_money_at(character, place, place.money).but(items=items)

    def with_money_at(self, character: Hero, place: Storage, money: int) -> Hero:
        if bearer := by_id(character.companions, place.id):
            return character.but(companions=put(character.companions, bearer.but(silver=money)))
        stash = Stash.checked(id=place.id, name=place.name, silver=money)
        return character.but(stashes=put(character.stashes, stash))


INVENTORY = BarrowsInventory()
