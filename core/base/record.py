"""What the library stores, and the changes that actions make to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar, get_origin

from pydantic import Field

from bedroll.core.base.dice import Faces
from bedroll.core.base.model import Id, Model, Name, new_id
from bedroll.core.base.text import one_line, shorten


class Record(Model):
    """One separately stored thing: a character, a campaign, a pack."""

    kind: ClassVar[str]
    secrets: ClassVar[frozenset[str]] = frozenset()
    """Fields that stay out of journal lines, printouts and players' copies."""
    typed_over: ClassVar[frozenset[str]] = frozenset({"name"})
    """Plain fields that have no rule of their own, and so can simply be set."""
    recap_fields: ClassVar[Mapping[str, "LineKind"]] = {}
    """Fields that one kind of journal line tells of. If a change is overruled, its lines go."""

    id: Id = Field(default_factory=new_id)
    game: Id
    name: Name = Field(min_length=1)
    campaign: Id | None = None

    def summary(self) -> str:
        """The line under the name in lists. The library keeps it, so lists load no records."""
        return ""

    def search_text(self) -> str:
        """What the library's full-text search finds this record by, beside its name."""
        return ""


R = TypeVar("R", bound=Record)
R_co = TypeVar("R_co", bound=Record, covariant=True)

LineKind = Literal["edit", "roll", "play", "harm", "loot", "advance", "bargain", "death", "fight"]
"""The roll log leaves out edits. `harm` is a blow that has been taken."""
RECAP_KINDS: tuple[LineKind, ...] = ("loot", "advance", "bargain", "death", "fight")


@dataclass(frozen=True)
class Change(Generic[R_co]):
    """What an action returns: the new state, and the journal line that tells of it."""

    state: R_co
    line: str
    kind: LineKind = "play"
    dice: Faces = ()
    """The six-sided dice behind the line, which the roll log draws."""
    warnings: tuple[str, ...] = ()
    """Where this departs from the book. It is done all the same."""
    secret: bool = False
    """Whether the line is for the GM alone."""
    about: str | None = None
    """The id of another record that the line quotes. The line is hidden while that record is."""
    found: str = ""
    """What the line says was found, for a recap that lists a haul."""
    at: float | None = None
    """When it happened, if not now: the sample's past has such lines."""
    is_writing: bool = False
    """Whether it is only text typed on a sheet. Undo passes over it, and so never erases it."""


@dataclass(frozen=True)
class Step:
    """One transaction and one step of undo. Each record appears in `changes` as its last entry."""

    label: str
    changes: tuple[Change[Record], ...] = ()
    binned: tuple[str, ...] = ()
    """The ids of records to put in the bin. A change to a binned record brings it back."""
    continues: bool = False
    """More typing in the same field: this replaces the last step, if nothing came between."""
    reverses: int | None = None
    """The number of an earlier step that this one takes back."""
    used_switches: tuple[tuple[str, frozenset[str]], ...] = ()
    """Records' ids, each with those of its switches that the step uses up."""

    @classmethod
    def of(cls, change: Change[Record]) -> "Step":
        return cls(f"{shorten(change.state.name, 40)}: {change.line}", (change,))

    @classmethod
    def create(cls, record: Record) -> "Step":
        return cls(f"Create {record.name}", (created(record),))

    @classmethod
    def delete(cls, id: str, name: str) -> "Step":
        return cls(f"Delete {name}", binned=(id,))


def created(record: R) -> Change[R]:
    return Change(record, "Created", "edit")


def edit(record: R, label: str, **fields: Any) -> Change[R]:
    """Set fields by hand. The line shows a number, a choice or a name, and no other typed text."""
    after = record.but(**fields)
    changed = [name for name in fields if getattr(record, name) != getattr(after, name)]
    if len(changed) == 1 and changed[0] not in record.secrets:
        old, new = getattr(record, changed[0]), getattr(after, changed[0])
        if type(new) is int:
            return Change(after, f"{label}: {old} → {new}", "edit")
        is_choice = get_origin(type(record).model_fields[changed[0]].annotation) is Literal
        if type(new) is str and 0 < len(new) <= 40 and (is_choice or changed == ["name"]):
            return Change(after, f"{label}: {one_line(new)}", "edit")
    return Change(after, f"{label} edited", "edit")
