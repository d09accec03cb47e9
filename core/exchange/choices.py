"""What the user says about an import, and what there is to say it about."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bedroll.core.balance.questions import Question
from bedroll.core.base.merge import Side

Choice = Literal["merge", "mine", "theirs", "both"]
"""What to do with a whole record. `both` adds the file's as a second copy."""


class Part(NamedTuple):
    """What can be refused alone: one field of a record, or one event with all of its halves."""

    key: str
    name: str
    """It quotes no text, since the other players' files tell of a refusal too."""
    detail: str = ""
    topics: tuple[str, ...] = ()
    """Other words for it: money, items or advances."""
    state: Literal["taken", "refused", "falls"] = "taken"
    """It `falls` if it could not have happened without something that was refused."""
    sender: str = ""
    head: str = ""
    """The mark of the copy that brought it."""


@dataclass(frozen=True)
class Choices:
    records: Mapping[str, Choice] = field(default_factory=dict)
    """By id. The others are merged."""
    conflicts: Mapping[str, Side] = field(default_factory=dict)
    """The answers to questions, by key."""
    otherwise: Side | None = None
    """For every other question."""
    refused: Set[str] = frozenset()
    """The keys of parts."""

    def side(self, question: Question) -> Side | None:
        """Mine, for an answer that this question does not offer."""
        side = self.conflicts.get(question.key, self.otherwise)
        return side if side is None or side in question.answers else "mine"
