"""Finding the last version of a record that two copies share."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from bedroll.core.balance.events import Posting
from bedroll.core.balance.holdings import Holdings, count_holdings, one_of_each
from bedroll.core.base.errors import Refused
from bedroll.core.base.fingerprints import restorer
from bedroll.core.base.merge import merge
from bedroll.core.base.portable import Portable
from bedroll.core.base.record import Record
from bedroll.core.exchange.past_copies import PastCopy, received
from bedroll.core.secrets import as_sent
from bedroll.core.storage import history, ledger, version_vectors
from bedroll.core.storage.library import Library
from bedroll.core.storage.version_vectors import EDITED, NOTEBOOK, VersionVector

_DEEPEST = 150
_MOST_RECALLED = 30


class Base(NamedTuple):
    record: Record
    lineage: VersionVector
    holdings: Holdings
    """Below zero for a thing that two copies had each parted with."""
    is_exact: bool = True
    """If not, the copies also share later changes, but no copy that has just those is known."""


class Ancestry:
    """The earlier states of one record that are known here. An import adds to it as it goes."""

    def __init__(self, library: Library, id: str, is_here: bool) -> None:
        self._library, self._id = library, id
        self._own = version_vectors.own_marks(library.database, id) if is_here else []
        self._stored = version_vectors.as_of(library.database, self._own)
        self.lineage = self._stored
        self.added: list[PastCopy] = []
        self.arrived: list[Posting] = []
        self.corrections: list[Posting] = []

    @cached_property
    def _copies(self) -> dict[str, PastCopy]:
        return {copy.lineage.head: copy for copy in received(self._library, self._id)}

    @cached_property
    def _ledger(self) -> list[Posting]:
        return ledger.read(self._library.database, self._id)

    def postings(self, unseen_by: VersionVector | None = None) -> list[Posting]:
        """Those that count here, or only those that another copy lacks."""
        known = dict.fromkeys((*self._ledger, *self.arrived))
        counting = [one for one in known if one.mark in self.lineage] + self.corrections
        return [one for one in counting if unseen_by is None or one.mark not in unseen_by]

    def has_seen(self, lineage: VersionVector, postings: Iterable[Posting]) -> bool:
        """A later copy from the same library lacks any import that was undone in between."""
        return (
            lineage.head in self.lineage
            and not lineage.has_edits_beyond(self.lineage)
            and all(one.mark in self.lineage for one in postings)
        )

    def learn(self, copies: Iterable[PastCopy], postings: Iterable[Posting] = ()) -> None:
        self.arrived += postings
        for copy in copies:
            if copy.lineage.head and self._copies.setdefault(copy.lineage.head, copy) is copy:
                self.added.append(copy)

    def absorb(self, copy: PastCopy) -> None:
        """From now on, the copy here counts as having seen this one."""
        self.lineage |= copy.lineage
        self.learn([copy])

    def new_marks(self) -> list[str]:
        return self.lineage.beyond(self._stored)

    def is_superseded(self, lineage: VersionVector) -> bool:
        """Whether a later copy than this has been received."""
        later = (one.lineage for one in self._copies.values() if one.lineage.head != lineage.head)
        return any(lineage.head in one and one.head in self.lineage for one in later)

    def at_mark(self, mark: str, model: type[Record]) -> Record | None:
        """It may be fingerprinted."""
        if (version := dict(self._own).get(mark)) is not None:
            with suppress(Refused):
                return history.as_it_was(self._library, version)
        return self._copies[mark].read(model) if mark in self._copies else None

    def recall(self, kinds: Collection[str], shared: VersionVector) -> dict[str, Portable]:
        """A thing of each of these kinds, from the versions here around the copies' parting."""
        since = sum(mark not in shared for mark, _ in self._own)
        found: dict[str, Portable] = {}
        later = self._own[since::-1][:_MOST_RECALLED]
        for _, version in (*later, *self._own[since + 1 :][:_MOST_RECALLED]):
            if found.keys() >= set(kinds):
                break
            with suppress(Refused):
                found |= one_of_each(history.as_it_was(self._library, version))
        return found

    def base(
        self, mine: Record, theirs: Record, lineage: VersionVector, *, has_comments: bool = True
    ) -> Base | None:
        """The latest known state that both copies have been in, as `theirs` was sent it."""
        restore = restorer((mine, theirs, as_sent(mine)))

        def load(mark: str) -> Record | None:
            record = self.at_mark(mark, type(mine))
            if not record or type(record) is not type(mine):
                return None
            return restore(record if has_comments else as_sent(record))

        return self._state_at(self.shared(self.lineage, lineage), load, {}, 0)

    def shared(self, one: VersionVector, other: VersionVector) -> VersionVector:
        """What both have seen. Of two savings of one sheet, they both hold the slighter."""
        shared = one & other
        savings: list[dict[str, PastCopy]] = [{}, {}]
        for latest, lineage in zip(savings, (one, other), strict=True):
            edits = (mark for mark in lineage.beyond(shared) if EDITED in mark)
            copies = (self._copies[mark] for mark in edits if mark in self._copies)
            for copy in sorted(copies, key=lambda copy: len(copy.lineage.highest)):
                latest[copy.lineage.head.rpartition(EDITED)[0]] = copy
        for sheet in sorted(savings[0].keys() & savings[1].keys()):
            rivals = (latest[sheet] for latest in savings if not sheet.startswith(NOTEBOOK))
            for copy in sorted(rivals, key=lambda copy: (len(copy.json), copy.json))[:1]:
                shared |= copy.lineage
        return shared

    def _state_at(
        self,
        shared: VersionVector,
        load: Callable[[str], Record | None],
        found: dict[frozenset[str], Base | None],
        depth: int,
    ) -> Base | None:
        """When files have crossed, no one copy has all that is shared, so several are merged."""
        if (key := frozenset(shared.marks)) in found or depth > _DEEPEST:
            return found.get(key)
        found[key] = base = None
        for lineage in self._latest_within(shared):
            if (record := load(lineage.head)) is None:
                continue
            holdings = count_holdings(record)
            if base is not None:
                older = self._state_at(self.shared(base.lineage, lineage), load, found, depth + 1)
                if older is None or not older.is_exact:
                    continue
                record = merge(older.record, base.record, record, default="base").record
                holdings.update(base.holdings)
                holdings.subtract(older.holdings)
                lineage |= base.lineage
            base = Base(record, lineage, holdings)
        found[key] = base and base._replace(is_exact=not shared.beyond(base.lineage))
        return found[key]

    def _latest_within(self, shared: VersionVector) -> list[VersionVector]:
        """The known copies that `shared` has seen, but for those that another of them has.

        One that holds an import which has since been undone is not among them.
        """
        seen = [one.lineage for head, one in self._copies.items() if head in shared]
        own = (place for place, (mark, _) in enumerate(self._own) if mark in shared)
        if (place := next(own, None)) is not None:
            seen.insert(0, version_vectors.as_of(self._library.database, self._own[place:]))
        by_head = {
            one.head: one
            for one in seen
            if all(mark.startswith(NOTEBOOK) for mark in one.beyond(shared))
        }
        return [
            one
            for head, one in sorted(by_head.items())
            if not any(head in other for other in by_head.values() if other is not one)
        ]
