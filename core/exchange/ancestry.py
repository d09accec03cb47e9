"""Finding the last version of a record that two copies share."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.merge import merge
from bedroll.core.base.record import Record
from bedroll.core.exchange.fingerprints import restorer
from bedroll.core.exchange.holdings import count_holdings
from bedroll.core.exchange.past_copies import PastCopy, received
from bedroll.core.storage import history, lineages
from bedroll.core.storage.library import Library
from bedroll.core.storage.lineages import Lineage

_DEEPEST = 150


class Base(NamedTuple):
    record: Record
    lineage: Lineage
    holdings: Counter[str]
    """Below zero for a thing that two copies had each parted with."""


class Ancestry:
    """The earlier states of one record that are known here. An import adds to it as it goes."""

    def __init__(self, library: Library, id: str, is_here: bool) -> None:
        self._library, self._id = library, id
        self._own = lineages.own_marks(library.database, id) if is_here else []
        self._stored = lineages.at(library.database, self._own)
        self.lineage = self._stored
        self.added: list[PastCopy] = []

    @cached_property
    def _copies(self) -> dict[str, PastCopy]:
        return {copy.lineage.head: copy for copy in received(self._library, self._id)}

    def learn(self, copies: Iterable[PastCopy]) -> None:
        for copy in copies:
            if copy.lineage.head and self._copies.setdefault(copy.lineage.head, copy) is copy:
                self.added.append(copy)

    def absorb(self, copy: PastCopy) -> None:
        """From now on, the copy here counts as having seen this one."""
        self.lineage |= copy.lineage
        self.learn([copy])

    def new_marks(self) -> list[str]:
        return self.lineage.beyond(self._stored)

    def is_superseded(self, lineage: Lineage) -> bool:
        """Whether a later copy than this has been received."""
        later = (one.lineage for one in self._copies.values() if one.lineage.head != lineage.head)
        return any(lineage.head in one and one.head in self.lineage for one in later)

    def at_mark(self, mark: str, model: type[Record]) -> Record | None:
        """It may be fingerprinted."""
        if (version := dict(self._own).get(mark)) is not None:
            with suppress(Refused):
                return history.as_it_was(self._library, version)
        return self._copies[mark].read(model) if mark in self._copies else None

    def base(self, mine: Record, theirs: Record, lineage: Lineage) -> Base | None:
        """None if the state that the copies last shared is not known exactly."""
        restore = restorer((mine, theirs))

        def load(mark: str) -> Record | None:
            record = self.at_mark(mark, type(mine))
            return restore(record) if record and type(record) is type(mine) else None

        return self._state_at(self.lineage & lineage, load, {}, 0)

    def _state_at(
        self,
        shared: Lineage,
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
                return None
            holdings = count_holdings(record)
            if base is not None:
                older = self._state_at(base.lineage & lineage, load, found, depth + 1)
                if older is None:
                    return None
                record = merge(older.record, base.record, record, default="base").record
                holdings.update(base.holdings)
                holdings.subtract(older.holdings)
                lineage |= base.lineage
            base = Base(record, lineage, holdings)
        found[key] = base if base and not shared.beyond(base.lineage) else None
        return found[key]

    def _latest_within(self, shared: Lineage) -> list[Lineage]:
        """The known copies that `shared` has seen, but for those that another of them has."""
        within = [one.lineage for head, one in self._copies.items() if head in shared]
        own = (place for place, (mark, _) in enumerate(self._own) if mark in shared)
        if (place := next(own, None)) is not None:
            within.append(lineages.at(self._library.database, self._own[place:]))
        by_head = {one.head: one for one in within}
        return [
            one
            for head, one in sorted(by_head.items())
            if not any(head in other for other in by_head.values() if other is not one)
        ]
