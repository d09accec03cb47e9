"""A list of things: joining and splitting stacks, and spending their uses."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import find, free_id, put, split_id, without
from bedroll.core.content.effects import Returns


class Stack(Protocol):
    @property
    def id(self) -> str: ...

    def packed(self) -> Self: ...

    @property
    def name(self) -> str: ...

    @property
    def used(self) -> int:
        """Uses spent from the top one."""

    @property
    def count(self) -> int: ...

    def but(self, **changes: Any) -> Self: ...


S = TypeVar("S", bound=Stack)


class Uses(NamedTuple):
    each: int
    """0 for what using does not wear out."""
    returns: Returns
    stays_when_empty: bool


class Stacks(ABC, Generic[S]):
    """What can be more than one has a field `quantity`."""

    @abstractmethod
    def uses(self, item: S) -> Uses: ...

    @abstractmethod
    def can_stack(self, item: S) -> bool: ...

    def uses_left(self, item: S) -> int:
        return max(item.count * self.uses(item).each - item.used, 0)

    def stacked(self, items: tuple[S, ...], item: S) -> tuple[S, ...]:
        """`items` with `item` added, on top of a like stack if there is one."""
        if self.can_stack(item) and not item.used:
            apart = {"id": "", "quantity": 0, "used": 0}
            for other in (one for one in items if one.name == item.name):
                if vars(other) | apart == vars(item) | apart and self.uses_left(other):
                    return put(items, other.but(quantity=other.count + item.count))
        id = free_id(items, item.id)
        return (*items, item if id == item.id else item.but(id=id))

    def taken(
        self, items: tuple[S, ...], id: str, quantity: int | None = None
    ) -> tuple[tuple[S, ...], S]:
        """What is left, and the part of a stack that was taken: all of it, unless told."""
        item = find(items, id)
        count = item.count
        if quantity is None or quantity == count:
            return without(items, id), item
        if quantity > count:
            raise Refused(f"There {'is' if count == 1 else 'are'} only {count:,} of {item.name}.")
        part = item.but(id=split_id(id), quantity=quantity, used=0)
        return put(items, item.but(quantity=count - quantity)), part

    def spent(self, items: tuple[S, ...], id: str) -> tuple[S, ...]:
        """`items` after one use of one of them. What stays when empty leaves its stack then."""
        item = find(items, id)
        each, _, stays = self.uses(item)
        if not self.uses_left(item):
            return items
        if item.used + 1 < each:
            return put(items, item.but(used=item.used + 1))
        if item.count == 1:
            return put(items, item.but(used=each)) if stays else without(items, id)
        rest = put(items, item.but(quantity=item.count - 1, used=0))
        return (*rest, item.but(id=split_id(id), quantity=1, used=each)) if stays else rest

    def restored(self, items: tuple[S, ...], returns: Returns) -> tuple[S, ...]:
        """`items` with the uses back that return at this time."""
        return tuple(
            one.but(used=0) if one.used and self.uses(one).returns == returns else one
            for one in items
        )
