"""What a game must say about its things and money. Slots, armor and weapons stay its own."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import find, put
from bedroll.core.base.record import Change, LineKind
from bedroll.core.character import C, Character
from bedroll.core.inventory.stacks import S, Stacks


class Storage(NamedTuple):
    """A mount, a companion or a named place, with what is kept there."""

    id: str
    name: str
    items: Sequence[Any] = ()
    money: int = 0


class Inventory(Stacks[S], Generic[C, S]):
    """A character, like a campaign, holds its things in `items`."""

    money: str
    """What it is called, which is also the character's field: "silver"."""
    allows_debt = False
    purse_note = ""
    """What a player should know about carrying money."""

    @abstractmethod
    def coins(self, amount: int) -> str: ...

    @abstractmethod
    def title(self, item: S) -> str:
        """`Torch ×3`."""

    def loosened(self, item: S) -> S:
        """The item as it is when it changes hands."""
        return item.packed()

    @abstractmethod
    def gained(self, items: tuple[S, ...], item: S) -> tuple[S, ...]:
        """A character's things with a loose one more, which is readied if it should be."""

    @abstractmethod
    def change(self, before: C, after: C, line: str, kind: LineKind = "play") -> Change[C]:
        """A change of things or money, with warnings of what is newly amiss."""

    @abstractmethod
    def places(self, character: C) -> list[Storage]: ...

    @abstractmethod
    def new_place(self, name: str) -> Storage: ...

    @abstractmethod
    def with_item_at(self, character: C, place: Storage, item: S) -> C: ...

    @abstractmethod
    def with_money_at(self, character: C, place: Storage, money: int) -> C:
        """The character, with the place holding this much."""

    def items(self, character: C) -> tuple[S, ...]:
        items: tuple[S, ...] = vars(character)["items"]
        return items

    def purse(self, character: C) -> int:
        purse: int = vars(character)[self.money]
        return purse

    def without(self, character: C, id: str, quantity: int | None) -> tuple[C, S]:
        """The character less some of a stack, wherever they keep it, and what was taken."""
        items, item = self.taken(self.items(character), id, quantity)
        return character.but(items=items), self.loosened(item)

    def with_items(self, character: C, new: Iterable[S]) -> C:
        items = self.items(character)
        for item in new:
            items = self.gained(items, self.loosened(item))
        return character.but(items=items)

    def paid(self, character: C, amount: int) -> C:
        """An amount below zero is taken away."""
        purse = self.purse(character)
        if purse + amount < 0 and amount < 0 and not self.allows_debt:
            raise Refused(f"{character.name} has only {self.coins(purse)}.")
        return character.but(**{self.money: purse + amount})

    def pay(self, character: C, amount: int) -> Change[C]:
        after = self.paid(character, amount)
        verb = "Gained" if amount >= 0 else "Spent"
        line = f"{verb} {self.coins(abs(amount))}"
        return self.change(character, after, line, "loot" if amount > 0 else "play")

    def gain(self, character: C, item: S) -> Change[C]:
        after = self.with_items(character, [item])
        return self.change(character, after, f"Found {self.title(item)}", "loot")

    def use(self, character: C, id: str) -> Change[C]:
        """Spend one use of a thing."""
        item = find(self.items(character), id)
        if not self.uses(item).each:
            return Change(character, f"Used {item.name}")
        left = self.uses_left(item)
        if not left:
            return Change(character, f"Used {item.name}", warnings=(f"{item.name} is empty.",))
        after = character.but(items=self.spent(self.items(character), id))
        return self.change(character, after, f"Used {item.name}: {left - 1 or 'none'} left")

    def recharge(self, character: C, id: str) -> Change[C]:
        item = find(self.items(character), id)
        if not (item.used and self.uses(item).stays_when_empty):
            raise Refused(f"{item.name} has nothing to recharge.")
        item = item.but(used=0)
        after = character.but(items=put(self.items(character), item))
        return self.change(
            character, after, f"Recharged {item.name}: {self.uses_left(item):,} left"
        )


def inventory_of(character: Character) -> Inventory[Any, Any]:
    return game(character.game).inventory()
