"""What a character is in any game: who they are, not what the rules make of them."""

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, Self, TypeVar

from pydantic import Field

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Id, Many, Model, Name, Prose, new_id
from bedroll.core.base.record import LineKind, Record
from bedroll.core.base.text import one_line


class HouseRules(Model):
    """A game's switches: one `Literal` field per ruling, named by the ruling's id."""


class NotebookPage(Model):
    """One page of a character's notebook."""

    id: Id = Field(default_factory=new_id)
    name: Name = Field(min_length=1)
    notes: Prose = ""
    portrait: Id | None = None
    """The key of a picture in the library."""


class Character(Record):
    kind: ClassVar[str] = "character"
    secrets: ClassVar[frozenset[str]] = frozenset({"gm_notes", "notebook"})
    typed_over: ClassVar[frozenset[str]] = Record.typed_over | {
        "player",
        "notes",
        "gm_notes",
        "portrait",
    }
    linked: ClassVar[tuple[tuple[str, ...], ...]] = (("status", "cause_of_death"),)
    recap_fields: ClassVar[Mapping[str, LineKind]] = {"status": "death"}

    player: Name = ""
    status: Literal["alive", "retired", "dead"] = "alive"
    cause_of_death: Name = ""
    remembered_as: Name = ""
    """Their summary as they died or retired, which stays when their gear is passed on."""
    portrait: Id | None = None
    """The key of a picture in the library."""
    notes: Prose = ""
    gm_notes: Prose = ""
    notebook: Many[NotebookPage] = ()
    rules: HouseRules
    if TYPE_CHECKING:  # Each game declares it, with its own limits.
        hp: int = 1

    def rolls(self) -> Mapping[Hashable, Model]:
        """Those kept in `transient` fields, each under a key that stays the same as it is used."""
        raise NotImplementedError

    def awards(self) -> Mapping[str, bool]:
        """Each level or advance that was earned, by a key, and whether its reward was taken."""
        raise NotImplementedError

    def with_awards(self, earned: int, taken: int, copies: Sequence[Self]) -> Self:
        """With this many awards, as the first of `copies` has them. What rewards gave stays."""
        raise NotImplementedError

    def with_rewards_of(self, earlier: Self) -> Self:
        """With just the rewards of an earlier version. The awards that paid for others are due."""
        raise NotImplementedError

    def rewards_clash(self, other: Self, earlier: Self) -> bool:
        """Whether the rewards that two copies have taken since an earlier one can't both stand."""
        raise NotImplementedError


C = TypeVar("C", bound=Character)


def remembered(character: C) -> C:
    """The character, with their summary fixed as it is now."""
    return character.but(remembered_as=character.summary()[:MAX_NAME])


def healed(hp: int, amount: int, most: int) -> int:
    """HP after healing, which stops at the maximum and never takes any away."""
    return max(hp, min(hp + amount, most))


def condition_name(typed: str) -> str:
    if name := one_line(typed):
        return name
    raise Refused("Type a word or two for the condition.")
