"""What each of two copies has done to the party's holdings since they parted, event by event.

An event is one step of play, with all of its halves: a hand-over takes from one account and adds
to another. The ledger tells of most. What it does not, such as what was typed in a PDF, is pieced
together from the counts.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2s
from typing import Literal, NamedTuple

from bedroll.core.balance.holdings import (
    AWARD,
    REWARD,
    Account,
    Holdings,
    count_holdings,
    difference,
)
from bedroll.core.base.portable import Portable
from bedroll.core.base.record import Record

Which = Literal["mine", "theirs"]
COPIES: tuple[Which, Which] = ("mine", "theirs")

HANDED = "handed"
"""The place of a posting of nothing, which says that another record has its event's other half."""
TYPED_UNTIL = 10**9
"""What was typed on a sheet is posted in a second before this one, which no play can have."""


def other(side: Which) -> Which:
    return "theirs" if side == "mine" else "mine"


class Posting(NamedTuple):
    """One line of a record's ledger."""

    mark: str
    """Of the change that wrote it."""
    at: float
    """When its event happened. An undo or a correction has the time of what it takes back."""
    account: Account
    amount: int


class Holder(NamedTuple):
    """One record's part in a balance."""

    start: Holdings
    """As the copies parted. It is below zero where crossed files both gave the same thing away."""
    mine: Record | None
    theirs: Record | None
    base: Record | None = None
    postings: Mapping[Which, Sequence[Posting]] = {}
    """Those that only one copy has."""
    gone: Mapping[str, Portable] = {}
    """By kind, things that it once held and that neither copy may hold now."""

    def copy(self, side: Which) -> Record | None:
        return self.mine if side == "mine" else self.theirs

    @property
    def record(self) -> Record:
        record = self.mine or self.theirs
        assert record is not None
        return record


class Key(NamedTuple):
    """An account of one record."""

    record: str
    account: Account


Amounts = Mapping[Key, int]


class Event(NamedTuple):
    side: Which
    at: float | None
    """None if it was pieced together."""
    amounts: Amounts

    @property
    def is_total(self) -> bool:
        """Whether it may be the sum of several events, of which no ledger tells."""
        return self.at is None or self.at < TYPED_UNTIL

    @property
    def key(self) -> str:
        """The same whenever these copies are merged."""
        if self.at is not None:
            return repr(self.at)
        return blake2s(repr(sorted(self.amounts.items())).encode(), digest_size=8).hexdigest()


def less(holdings: Holdings, postings: Iterable[Posting]) -> Holdings:
    """The holdings before these postings."""
    before = holdings.copy()
    for posting in postings:
        before[posting.account] -= posting.amount
    return before


def cancelled_times(postings: Iterable[Posting]) -> set[float]:
    """Of the events whose postings here come to nothing."""
    totals: Counter[tuple[float, Account]] = Counter()
    for posting in postings:
        totals[posting.at, posting.account] += posting.amount
    return {at for at, _ in totals} - {at for (at, _), amount in totals.items() if amount}


def events_of(holders: Mapping[str, Holder], side: Which) -> list[Event]:
    """Oldest first. Between them, they lead from each holder's start to this copy of it."""
    posted: dict[float, Counter[Key]] = defaultdict(Counter)
    unexplained: dict[Key, int] = {}
    for id, holder in holders.items():
        postings = holder.postings.get(side, ())
        for posting in postings:
            posted[posting.at][Key(id, posting.account)] += posting.amount
        if holder.base and (record := holder.copy(side)):
            rest = difference(less(count_holdings(record), postings), holder.start)
            unexplained |= {Key(id, account): amount for account, amount in rest.items()}
    events = [Event(side, at, nonzero(amounts)) for at, amounts in sorted(posted.items())]
    events += [Event(side, None, amounts) for amounts in pieces(unexplained)]
    return [event for event in events if event.amounts]


def without_common(events: Sequence[Event]) -> tuple[list[Event], list[Event]]:
    """The events less what both sides have posted at one time, and those postings themselves.

    Both may have taken back the same event, as by an undo and a refusal. That counts once.
    """
    mine = {one.at: one.amounts for one in events if one.side == "mine" and one.at}
    common: dict[float | None, Amounts] = {}
    for _, at, amounts in (one for one in events if one.side == "theirs"):
        known = mine.get(at or 0, {})
        alike = (key for key, amount in amounts.items() if amount * known.get(key, 0) > 0)
        common[at] = {key: min(amounts[key], known[key], key=abs) for key in alike}
    rest = []
    for side, at, amounts in events:
        shared = common.get(at, {})
        if left := nonzero({key: n - shared.get(key, 0) for key, n in amounts.items()}):
            rest.append(Event(side, at, left))
    return rest, [Event("theirs", at, amounts) for at, amounts in common.items() if amounts]


def nonzero(amounts: Amounts) -> dict[Key, int]:
    return {key: amount for key, amount in amounts.items() if amount}


def pieces(amounts: Amounts) -> Iterator[Amounts]:
    """As many as surely stand alone. A gain stays with any loss that may have paid for it."""
    kinds: dict[str, dict[Key, int]] = defaultdict(dict)
    awards: dict[str, dict[Key, int]] = defaultdict(dict)
    for key, amount in amounts.items():
        if key.account.kind in (AWARD, REWARD):
            awards[key.record][key] = amount
        else:
            kinds[key.account.kind][key] = amount
    yield from awards.values()
    rest: dict[Key, int] = {}
    for moved in kinds.values():
        if sum(moved.values()) == 0:
            yield moved
        else:
            rest |= moved
    if len({amount > 0 for amount in rest.values()}) > 1:
        yield rest
    else:
        yield from ({key: amount} for key, amount in rest.items())
