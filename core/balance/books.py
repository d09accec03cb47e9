"""Which events stand, in whole or in part, and the holdings that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import Self

from bedroll.core.balance.events import Amounts, Event, Holder, Key, Which, nonzero, other
from bedroll.core.balance.holdings import may_owe


class Books:
    """An event is known by its place in `events`."""

    def __init__(
        self, holders: Mapping[str, Holder], events: Sequence[Event], kinds_held: Collection[str]
    ) -> None:
        self._holders = holders
        self._kinds_held = kinds_held
        self.events = events
        self.standing: list[Amounts] = [event.amounts for event in events]
        self.totals = Counter(
            {Key(id, one): n for id, holder in holders.items() for one, n in holder.start.items()}
        )
        self.winners: dict[str, Which] = {}
        """By record, the side whose event last stood against the other's."""
        self._touching: dict[Key, list[int]] = defaultdict(list)
        for number, event in enumerate(events):
            self.totals.update(event.amounts)
            for key in event.amounts:
                self._touching[key].append(number)

    def trial(self) -> Self:
        """A copy, on which to work out what an answer would lead to."""
        books = copy(self)
        books.standing = list(self.standing)
        books.totals = self.totals.copy()
        books.winners = dict(self.winners)
        return books

    def of_one_side(self, side: Which, kind: str) -> Self:
        """With one side's events and none of the other's, which is known to be sound.

        That is for one kind of thing and all that was traded for it. Other events stay as they are.
        """
        books = self.trial()
        for number in self._involving(kind):
            event = self.events[number]
            books.set(number, event.amounts if event.side == side else {})
        return books

    def _involving(self, kind: str) -> Iterable[int]:
        by_kind = defaultdict[str, list[int]](list)
        for key, numbers in self._touching.items():
            by_kind[key.account.kind] += numbers
        found = set()
        kinds = [kind]
        while kinds:
            for number in by_kind.pop(kinds.pop(), ()):
                found.add(number)
                kinds += (key.account.kind for key in self.events[number].amounts)
        return found

    def set(self, number: int, amounts: Amounts) -> None:
        self.totals.subtract(self.standing[number])
        self.standing[number] = nonzero(amounts)
        self.totals.update(amounts)

    def drop(self, number: int) -> None:
        for key in self.standing[number]:
            self.winners[key.record] = other(self.events[number].side)
        self.set(number, {})

    def sum(self, numbers: Sequence[int]) -> Amounts:
        if len(numbers) == 1:
            return self.standing[numbers[0]]
        total: Counter[Key] = Counter()
        for number in numbers:
            total.update(self.standing[number])
        return nonzero(total)

    def at_start(self, key: Key) -> int:
        return self._holders[key.record].start[key.account]

    def subtract(self, number: int, amounts: Amounts) -> None:
        self.set(number, {key: n - amounts.get(key, 0) for key, n in self.standing[number].items()})

    def touching(self, key: Key, side: Which) -> list[int]:
        """One side's events that still change an account, oldest first."""
        numbers = self._touching.get(key, ())
        return [n for n in numbers if self.events[n].side == side and key in self.standing[n]]

    def fault(self, key: Key) -> int:
        """What would make an account possible: none can hold less than nothing.

        Nor can it hold a thing that was found and parted with again, of which no copy is left.
        """
        total = self.totals[key]
        if total < 0:
            return 0 if may_owe(self._holders[key.record].record, key.account) else -total
        return -total if key.account.is_thing and key.account.kind not in self._kinds_held else 0

    def faulty(self) -> list[Key]:
        return [key for key in self.totals if self.fault(key)]

    def mend(self, keys: Iterable[Key], loser: Which, *, ignoring: Collection[Key] = ()) -> bool:
        """Cut the loser's latest events until these accounts are possible, and so on for any
        account that a cut leaves short. False if that can't be done."""
        waiting = list(keys)
        while waiting:
            key = waiting.pop()
            for side in (loser, other(loser)):
                cut = self.cut(key, self.fault(key), side)
                waiting += [one for one in cut if one not in ignoring]
            if self.fault(key):
                return False
        return True

    def cut(self, key: Key, gain: int, side: Which) -> list[Key]:
        """Make an account gain this much by cutting events, and give the accounts changed."""
        changed: list[Key] = []
        goal = self.totals[key] + gain
        for number in reversed(self.touching(key, side)):
            amounts = self.standing[number]
            left = goal - self.totals[key]
            if left * gain > 0 > amounts[key] * gain:
                self.set(number, _scaled_back(amounts, key, left))
                changed += amounts
        return changed


def _scaled_back(amounts: Amounts, source: Key, by: int) -> Amounts:
    """Takers get less from their one source. An exchange of two kinds can only fall whole."""
    takers = sorted((key for key in amounts if key != source), key=amounts.__getitem__)
    is_plain = all(amounts[key] > 0 and key.account.kind == source.account.kind for key in takers)
    if not (is_plain and 0 < by < -amounts[source]):
        return {}
    scaled = {source: amounts[source] + by}
    for place, key in enumerate(takers):
        share = min(amounts[key], by // (len(takers) - place))
        scaled[key] = amounts[key] - share
        by -= share
    return scaled
