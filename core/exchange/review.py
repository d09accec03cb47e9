"""What importing a bundle would do to each record. Nothing is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from bedroll.core.audience import TABLE, holds_secrets
from bedroll.core.base.errors import Refused
from bedroll.core.base.merge import Conflict, Side
from bedroll.core.base.model import Model
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record
from bedroll.core.exchange import holdings, notebooks, secrets
from bedroll.core.exchange.ancestry import Ancestry
from bedroll.core.exchange.bundle import Copy, ImportBundle, ImportedFile
from bedroll.core.exchange.differences import conflict_sides, differences
from bedroll.core.exchange.linked_text import with_titles
from bedroll.core.exchange.past_copies import PastCopy
from bedroll.core.exchange.reconciling import Sender, reconcile, sender_of, with_edit_mark
from bedroll.core.merged_character import checked
from bedroll.core.secrets import keepers, with_entry_secrets
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.kinds import is_part
from bedroll.core.storage.library import Library
from bedroll.core.storage.lineages import Lineage

ImportStatus = Literal[
    "new", "same", "older", "deleted", "binned", "newer", "both", "removed", "left", "unreadable"
]
Choice = Literal["merge", "mine", "theirs", "both"]
"""What to do with a whole record. `both` adds the file's as a second copy."""

STATUS_WORDS: dict[ImportStatus, str] = {
    "new": "New here",
    "same": "Already here, with no changes",
    "older": "Nothing new: the copy here is later",
    "deleted": "Deleted here, so it stays in the bin",
    "binned": "In the bin here",
    "newer": "The file's copy is newer",
    "both": "Both copies have changed",
    "removed": "Taken away by the GM",
    "left": "Has left the party",
    "unreadable": "The copy here can't be read",
}
_QUIET = ("same", "older")


@dataclass(frozen=True)
class Choices:
    records: Mapping[str, Choice] = field(default_factory=dict)
    """By id. The others are merged."""
    conflicts: Mapping[str, Side] = field(default_factory=dict)
    """By key."""
    otherwise: Side | None = None
    """For every other conflict."""

    def side(self, conflict: Conflict) -> Side | None:
        return self.conflicts.get(conflict.key, self.otherwise)


@dataclass(frozen=True)
class ImportCandidate:
    record: Record
    """What will be stored. A conflict that is not settled yet is shown as mine."""
    status: ImportStatus
    file: str
    mine: Record | None = None
    theirs: Record | None = None
    """None if the file only says that it has gone."""
    conflicts: tuple[Conflict, ...] = ()
    warnings: tuple[str, ...] = ()
    in_bin: bool = False
    """Whether it ends up there."""
    ancestry: Ancestry | None = field(default=None, compare=False)
    differences: list[str] = field(default_factory=list)
    """From `mine` to `record`, in words."""
    sides: Mapping[str, Mapping[Side, str]] = field(default_factory=dict)
    """By each conflict's key, what each way of settling it would leave."""

    def is_settled(self, choices: Choices) -> bool:
        if self.status == "unreadable":
            return choices.records.get(self.record.id, "merge") != "merge"
        return all(map(choices.side, self.conflicts))


def review(
    library: Library, bundle: ImportBundle, choices: Choices | None = None
) -> list[ImportCandidate]:
    """Merge the files one after another. A choice can raise or remove a later conflict."""
    reviewer = _Reviewer(library, choices or Choices())
    for file in bundle.contents:
        reviewer.take(file)
    return [reviewer.finished(one) for one in tracked(reviewer.candidates.values(), "Checking")]


class _Reviewer:
    def __init__(self, library: Library, choices: Choices) -> None:
        self._library, self._choices = library, choices
        self.candidates: dict[str, ImportCandidate] = {}
        self._keepers: dict[str, Model] = {}

    def take(self, file: ImportedFile) -> None:
        here = [one for id in tracked(file.copies, "Comparing") if (one := self._so_far(id, file))]
        held = {**self._keepers, **keepers(one.record for one in here)}
        whole = file.format > 1 and all(copy.is_gms_whole for copy in file.copies.values())
        arriving = [] if whole else [copy.record for copy in file.copies.values()]
        self._keepers = secrets.find_keepers(self._library, arriving, held)
        holders: dict[str, holdings.Holder] = {}
        before = {one.record.id: one for one in here}
        for id, copy in tracked(file.copies.items(), "Comparing"):
            sender = sender_of(self._library, copy, file)
            placed = self._placed(copy, file)
            if sender.is_player and not sender.may_send(placed, is_new=id not in before):
                continue
            if id in before and before[id].status != "unreadable":
                self.candidates[id] = self._merged(before[id], copy, placed, sender, holders)
            else:
                self.candidates[id] = self._new(copy, placed, sender, before.get(id))
        for id, record in holdings.balance(holders, self._choose).items():
            self.candidates[id] = replace(self.candidates[id], record=record)
        for id, lineage in file.removed.items():
            self._remove(id, lineage, file)

    def finished(self, candidate: ImportCandidate) -> ImportCandidate:
        """Checked against the rules, and put into words."""
        mine, theirs = candidate.mine, candidate.theirs
        record, warnings = checked(candidate.record, mine, theirs)
        pages = {page.id: page for one in (mine, theirs) for page in getattr(one, "notebook", ())}

        def title(id: str) -> str:
            known = self.candidates[id].record if id in self.candidates else self._library.entry(id)
            return target.name if (target := known or pages.get(id)) else "…"

        def sides(conflict: Conflict) -> dict[Side, str]:
            return {side: with_titles(one, title) for side, one in conflict_sides(conflict).items()}

        lines = differences(mine, record) if mine and mine is not record else []
        return replace(
            candidate,
            record=record,
            warnings=(*candidate.warnings, *warnings),
            differences=[with_titles(line, title) for line in lines],
            sides={conflict.key: sides(conflict) for conflict in candidate.conflicts},
        )

    def _choose(self, id: str, conflict: Conflict) -> Side:
        candidate = self.candidates[id]
        conflicts = (*candidate.conflicts, conflict)
        status: ImportStatus = "both" if candidate.status in _QUIET else candidate.status
        self.candidates[id] = replace(candidate, conflicts=conflicts, status=status)
        return self._choices.side(conflict) or "mine"

    def _so_far(self, id: str, file: ImportedFile) -> ImportCandidate | None:
        """The record as the library and the earlier files leave it. None if it is new."""
        live = self._library.entry(id)
        entry = live or self._library.entry(id, binned=True)
        known = self.candidates[id].record if id in self.candidates else entry
        theirs = file.copies[id].record if id in file.copies else None
        if known and theirs and (known.kind, known.game) != (theirs.kind, theirs.game):
            raise Refused(
                f"{file.name}: {theirs.name} has the id of {known.name}, which is of another "
                "kind or game. Remove the id from the file to import it as new."
            )
        if id in self.candidates or entry is None:
            return self.candidates.get(id)
        ancestry = Ancestry(self._library, id, is_here=True)
        try:
            mine = self._library.get(id)
        except Unreadable:
            return (
                ImportCandidate(theirs, "unreadable", file.name, ancestry=ancestry)
                if theirs
                else None
            )
        return ImportCandidate(mine, "same", file.name, mine, in_bin=not live, ancestry=ancestry)

    def _placed(self, copy: Copy, file: ImportedFile) -> Record:
        """The file's record, in no campaign unless its own is here or comes with it."""
        record = copy.record
        id = record.campaign or ""
        arriving = file.copies.get(id) or self.candidates.get(id)
        home = arriving.record if arriving else id and self._library.entry(id)
        if home and (home.kind, home.game) == ("campaign", record.game):
            return record
        if is_part(record.kind):
            raise Refused(f"{file.name}: {record.name} belongs to a campaign that the file lacks.")
        return record.but(campaign=None) if id else record

    def _new(
        self, copy: Copy, placed: Record, sender: Sender, damaged: ImportCandidate | None
    ) -> ImportCandidate:
        ancestry = Ancestry(self._library, placed.id, is_here=damaged is not None)
        ancestry.learn(copy.relayed)
        # It is not fingerprinted: for a whole library, that would double the wait.
        ancestry.absorb(PastCopy(copy.lineage, copy.json or copy.record.model_dump_json().encode()))
        notebooks.take_in_first(ancestry, copy)
        record = with_entry_secrets(placed, self._keepers, overrule=sender.is_overruled)
        status: ImportStatus = "unreadable" if damaged else "new"
        return ImportCandidate(record, status, copy.file, None, record, ancestry=ancestry)

    def _merged(
        self,
        so_far: ImportCandidate,
        copy: Copy,
        placed: Record,
        sender: Sender,
        holders: dict[str, holdings.Holder],
    ) -> ImportCandidate:
        mine, ancestry = so_far.record, so_far.ancestry
        assert ancestry is not None
        untouched = placed == mine and copy.base is None and not so_far.in_bin
        if untouched and copy.lineage.head in ancestry.lineage:
            return replace(so_far, theirs=mine)
        copy = with_edit_mark(ancestry, copy)
        ancestry.learn(copy.relayed)
        choice = self._choices.records.get(mine.id, "merge")
        if choice == "mine" and sender.to_player and sender.is_gm:
            raise Refused("A player’s copy can’t refuse the GM’s changes. Cancel, or merge them.")
        result = reconcile(
            ancestry,
            mine,
            copy,
            placed,
            sender,
            self._keepers,
            self._choices.conflicts,
            self._choices.otherwise or "mine",
            notebooks.take_in(self._library, ancestry, copy, mine),
        )
        in_bin = so_far.in_bin and not sender.brings_back(copy, ancestry)
        if result.has_news and choice != "both":
            ancestry.absorb(PastCopy.of(copy.lineage, copy.record))

        status: ImportStatus = "same" if result.theirs == mine else "older"
        if result.merged.record != mine or result.merged.conflicts:
            status = "newer" if result.base and result.base.record == mine else "both"
        if so_far.in_bin and (in_bin or status in _QUIET):
            status = "deleted" if in_bin else "binned"
        if so_far.status == "new" or (status in _QUIET and so_far.status != "same"):
            status = so_far.status
        candidate = replace(so_far, status=status, theirs=result.theirs, file=copy.file)
        if choice != "merge":
            taken = choice == "theirs"
            return replace(candidate, record=result.theirs, in_bin=in_bin) if taken else candidate
        if result.base:
            holder = result.base.holdings, mine, result.theirs, result.merged.record
            holders[mine.id] = holdings.Holder(*holder, result.has_news, result.base.record)
        return replace(
            candidate,
            record=result.merged.record,
            conflicts=(*so_far.conflicts, *result.merged.conflicts),
            warnings=(*so_far.warnings, *result.merged.warnings),
            in_bin=in_bin,
        )

    def _remove(self, id: str, lineage: Lineage, file: ImportedFile) -> None:
        """Follow the GM in taking a record out of a campaign."""
        so_far = None if id in file.copies else self._so_far(id, file)
        campaign = so_far and file.copies.get(so_far.record.campaign or "")
        if not (so_far and campaign and so_far.ancestry) or so_far.in_bin:
            return
        mine, ancestry = so_far.record, so_far.ancestry
        sender = sender_of(self._library, campaign, file)
        if not sender.is_gm or lineage.head in ancestry.lineage:
            return
        if not is_part(mine.kind):
            candidate = replace(so_far, record=mine.but(campaign=None), status="left")
        else:
            # A GM's other computer has no say over a note that has changed here since.
            base = ancestry.base(mine, mine, lineage)
            unchanged = base is not None and base.record == mine
            if not sender.to_player and not unchanged:
                return
            if not (sender.saw_secrets or sender.to_player) and holds_secrets(TABLE, mine):
                return
            ancestry.absorb(PastCopy.of(lineage, mine))
            candidate = replace(so_far, status="removed", in_bin=True)
        if self._choices.records.get(id) == "mine":
            candidate = replace(candidate, record=mine, in_bin=False)
        self.candidates[id] = candidate
