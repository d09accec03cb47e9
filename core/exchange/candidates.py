"""What an import would make of one record."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from bedroll.core.balance.check import Correction
from bedroll.core.balance.events import Which, cancelled_times
from bedroll.core.balance.questions import Question
from bedroll.core.base.record import Record
from bedroll.core.base.text import lines
from bedroll.core.exchange.ancestry import Ancestry
from bedroll.core.exchange.bundle import ImportedFile
from bedroll.core.exchange.choices import Choices, Part
from bedroll.core.exchange.reconciling import Sender

ImportStatus = Literal[
    "new",
    "same",
    "older",
    "deleted",
    "binned",
    "newer",
    "both",
    "ahead",
    "removed",
    "left",
    "unreadable",
]

STATUS_WORDS: dict[ImportStatus, str] = {
    "new": "New here",
    "same": "Already here, with no changes",
    "older": "Nothing new: the copy here is later",
    "deleted": "Deleted here, so it stays in the bin",
    "binned": "In the bin here",
    "newer": "The file’s copy is newer",
    "both": "Both copies have changed",
    "ahead": "Some play is missing here",
    "removed": "Taken away by the GM",
    "left": "Has left the party",
    "unreadable": "The copy here can’t be read",
}
QUIET = ("same", "older")


@dataclass
class ImportCandidate:
    """Each file that is merged adds to it."""

    record: Record
    """What will be stored. A question that is not answered yet is shown as mine."""
    status: ImportStatus
    file: str
    ancestry: Ancestry = field(compare=False)
    mine: Record | None = None
    theirs: Record | None = None
    """None if the file only says that it has gone."""
    in_bin: bool = False
    """Whether it ends up there."""
    sender: Sender | None = None
    """Of the last file that held it."""
    senders: list[str] = field(default_factory=list)
    """All who sent something new of it."""
    questions: list[Question] = field(default_factory=list)
    put_off: list[ImportedFile] = field(default_factory=list)
    """The files that are left out by the answer to one of them."""
    parts: list[Part] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    """What the files say was refused of the changes made here."""
    corrections: list[Correction] = field(default_factory=list)
    overruled: list[tuple[str, Which]] = field(default_factory=list)
    """Each kind of journal line that tells of a change which does not stand, with whose it is."""
    has_doubles: bool = False
    """Whether something that both copies wrote down counts once."""
    differences: list[str] = field(default_factory=list)
    """From `mine` to `record`, in words."""

    def is_settled(self, choices: Choices) -> bool:
        if self.status == "unreadable":
            return choices.records.get(self.record.id, "merge") != "merge"
        return all(map(choices.side, self.questions))

    @property
    def is_answer(self) -> bool:
        """Whether a player has sent it to their GM."""
        return self.sender is not None and self.sender.is_answer

    @property
    def joins(self) -> bool:
        """Whether a player adds it to the campaign here."""
        return self.status == "new" and self.is_answer

    def correct(self, corrections: Iterable[Correction]) -> None:
        for correction in corrections:
            self.corrections.append(correction)
            self.ancestry.corrections.append(correction.posting)

    def dropped_times(self) -> set[float]:
        """Of the events that this import cancels whole."""
        times = {one.at for one in self.corrections}
        return times and times & cancelled_times(self.ancestry.postings())


def refusals_told(candidates: Iterable[ImportCandidate]) -> str:
    """For the sender of changes that were refused. Empty if none were."""
    refused = dict.fromkeys(f"•  {text}" for one in candidates for text in one.refusals)
    return lines("These changes of yours were refused:", *refused) if refused else ""
