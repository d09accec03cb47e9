"""What shared code knows of an item in any game: enough to count it, and to move it."""

from typing import TYPE_CHECKING, Self

from bedroll.core.base.model import Model


class Portable(Model):
    """A thing, or a stack of like things, that can be handed from one record to another."""

    if TYPE_CHECKING:  # Each game declares these fields, in the order in which it stores them.
        id: str
        name: str

    @property
    def count(self) -> int:
        return int(getattr(self, self.count_field)) if self.count_field else 1

    def with_count(self, count: int) -> Self:
        return self if count == self.count else self.but(**{self.count_field: count})

    @property
    def kept_at(self) -> str:
        """The id or the name of the place where it was left. Empty if it is carried."""
        raise NotImplementedError

    def packed(self) -> Self:
        """As it is when carried, and neither held nor worn."""
        raise NotImplementedError
