"""The balance check: what the party holds once two copies' events are put together.

Each event stands or falls with all of its halves, so no answer can make or lose a thing. Where two
events may be one, or can't both have happened, it asks, and says what each answer leaves.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bedroll.core.balance.books import Books
from bedroll.core.balance.events import (
    COPIES,
    Amounts,
    Holder,
    Key,
    Posting,
    Which,
    events_of,
    other,
    without_common,
)
from bedroll.core.balance.holdings import (
    AWARD,
    MONEY,
    REWARD,
    Account,
    Holdings,
    Stack,
    followers,
    stacks,
)
from bedroll.core.balance.questions import TITLES, Answer, Ask, Question
from bedroll.core.balance.restocking import restocked
from bedroll.core.balance.totals import settle_totals
from bedroll.core.balance.twins import Twins
from bedroll.core.balance.words import Words
from bedroll.core.base.merge import Side
from bedroll.core.base.record import Record
from bedroll.core.base.text import capital


class Correction(NamedTuple):
    """By how much less an event of the ledger counts than it says."""

    at: float
    key: Key
    amount: int

    @property
    def posting(self) -> Posting:
        """Its mark is not known until it is saved."""
        return Posting("", self.at, self.key.account, self.amount)


class Balance:
    def __init__(self, holders: Mapping[str, Holder], senior: Which | None = None) -> None:
        """`senior` is the GM's copy, if just one is. Where all else is equal, it is followed."""
        self.holders = holders
        self._senior = senior
        self.words = Words(holders)
        events = [event for side in COPIES for event in events_of(holders, side)]
        self.events, self._common = without_common(events)
        self._books = Books(holders, self.events, self.words.things)
        for event in self._common:
            self._books.totals.update(event.amounts)
        self._distinct: set[int] = set()
        self.doubled: set[str] = set()
        """The records of which something that both wrote down counts once."""

    def rewards_at_start(self, id: str) -> int:
        """Less any that both copies have taken back since."""
        taken = self._books.totals[Key(id, Account("", REWARD))]
        return taken - sum(self.rewards(id, side) for side in COPIES)

    def standing(self, number: int) -> Amounts:
        """What is left of the event with this place in `events`."""
        return self._books.standing[number]

    def drop(self, numbers: Iterable[int], side: Which) -> None:
        """Drop some of one side's events, and those that could not have happened without them."""
        faulty = set(self._books.faulty())
        for number in numbers:
            self._books.drop(number)
        self._books.mend(set(self._books.faulty()) - faulty, side, ignoring=faulty)

    def drop_rewards(self, id: str, side: Which) -> None:
        """What one side took as rewards goes. The awards stay."""
        for number in self._books.touching(Key(id, Account("", REWARD)), side):
            self._books.winners[id] = other(side)
            amounts = self.standing(number)
            self._books.set(number, {k: n for k, n in amounts.items() if k.account.kind == AWARD})

    def keep_both_rewards(self, id: str) -> None:
        """Then their awards were two as well."""
        for side in COPIES:
            self._distinct.update(self._books.touching(Key(id, Account("", AWARD)), side))

    def rewards(self, id: str, side: Which) -> int:
        """How many one side has taken, less any that it has taken back."""
        key = Key(id, Account("", REWARD))
        return sum(self.standing(number)[key] for number in self._books.touching(key, side))

    def has_awards_for_both(self, id: str) -> bool:
        """Whether both sides have taken rewards, and have earned as many between them."""
        return all(self.rewards(id, side) > 0 for side in COPIES) and self._awards_due(id) >= 0

    def overdrawn_by(self, id: str) -> Which | None:
        """The side that has taken a reward for an award which the other has taken back."""
        if self._awards_due(id) < 0:
            for side in COPIES:
                if self.rewards(id, side) > 0 and self._awards_taken_back(id, other(side)):
                    return side
        return None

    def keep_awards(self, id: str, side: Which) -> None:
        """Of those that one side took back, as many stay as the rewards need."""
        key = Key(id, Account("", AWARD))
        for number in reversed(self._awards_taken_back(id, side)):
            if (due := self._awards_due(id)) < 0:
                self._books.subtract(number, {key: max(due, self.standing(number)[key])})

    def _awards_taken_back(self, id: str, side: Which) -> list[int]:
        key = Key(id, Account("", AWARD))
        return [n for n in self._books.touching(key, side) if self.standing(n)[key] < 0]

    def awards(self, id: str) -> int:
        return self._books.totals[Key(id, Account("", AWARD))]

    def _awards_due(self, id: str) -> int:
        return self.awards(id) - self._books.totals[Key(id, Account("", REWARD))]

    def events_in(self, ids: Collection[str], side: Which) -> list[int]:
        """One side's events that change any of these records."""
        own = (number for number, event in enumerate(self.events) if event.side == side)
        return [number for number in own if any(key.record in ids for key in self.standing(number))]

    def events_at(self, times: Collection[float], side: Which) -> list[int]:
        return [n for n, one in enumerate(self.events) if one.side == side and one.at in times]

    def objection(self) -> str | None:
        """For a reversal, which asks nothing: why both sides' events can't all stand."""
        for key in self._books.faulty():
            kind = key.account.kind
            what = "the money" if kind == MONEY else self.words.amount(kind, 1)
            return f"{self.words.holder(key)} no longer has {what}"
        for id, holder in self.holders.items():
            if self._awards_due(id) < 0:
                return f"{holder.record.name} has taken the advance"
            if all(self.rewards(id, side) > 0 for side in COPIES):
                return f"{holder.record.name} has advanced since"
        return next((f"{stack.item.name} changed again" for _, _, stack in self._claims()), None)

    def settle(self, ask: Ask) -> None:
        twins = Twins(self._books, self.words, self._senior, ask)
        twins.settle(self._distinct)
        self.doubled = twins.doubled | settle_totals(self._books, self.words, twins.compared, ask)
        for id, side, stack in list(self._claims()):
            self._ask_about_claim(Key(id, stack.account), side, stack, ask)
        asked: set[Key] = set()
        while faulty := [key for key in self._books.faulty() if key not in asked]:
            asked.add(faulty[0])
            self._ask_about_shortage(faulty, ask)

    def sum(self, numbers: Sequence[int]) -> Amounts:
        return self._books.sum(numbers)

    def _claims(self) -> Iterator[tuple[str, Which, Stack]]:
        """Each stack that one side changed, and the other parted with."""
        for id, holder in self.holders.items():
            if not (holder.base and holder.mine and holder.theirs):
                continue
            was = {stack.item.id: stack for stack in stacks(holder.base)}
            for side, own, others in (
                (COPIES[0], holder.mine, holder.theirs),
                (COPIES[1], holder.theirs, holder.mine),
            ):
                kept = {(stack.account, stack.item.id) for stack in stacks(others)}
                for stack in stacks(own):
                    old = was.get(stack.item.id)
                    if (
                        not old
                        or old.account != stack.account
                        or (old.account, old.item.id) in kept
                    ):
                        continue
                    key = Key(id, stack.account)
                    parted = (self.standing(n)[key] for n in self._books.touching(key, other(side)))
                    if stack.item.with_count(old.item.count) != old.item and sum(parted) < 0:
                        yield id, side, stack

    def _ask_about_claim(self, key: Key, side: Which, stack: Stack, ask: Ask) -> None:
        kept = self._books.trial()
        faulty = set(kept.faulty())
        cut = kept.cut(key, stack.item.count, other(side))
        if cut and kept.mend(set(cut) - faulty, other(side), ignoring=faulty):
            where = "here" if side == "mine" else "in the file"
            label = f"{stack.item.name} was changed {where}, and parted with in the other copy"
            trials = {side: kept, other(side): self._books}
            self._choose(f"claim/{key.record}/{stack.item.id}", key, label, trials, ask)

    def _ask_about_shortage(self, faulty: Sequence[Key], ask: Ask) -> None:
        key, *others = faulty
        trials = {side: self._books.trial() for side in COPIES}
        sound = {
            side: books
            for side, books in trials.items()
            if books.mend([key], other(side), ignoring=set(others))
        }
        if "mine" not in sound:
            sound = {side: self._books.of_one_side(side, key.account.kind) for side in COPIES}
            if set(sound["theirs"].faulty()) - set(others):
                del sound["theirs"]
        lacking = self.words.amount(key.account.kind, abs(self._books.fault(key)))
        label = f"Between them, the copies take {lacking} more than {self.words.holder(key)} had"
        self._choose(f"short/{key.record}/{'/'.join(key.account)}", key, label, sound, ask)

    def _choose(
        self, name: str, about: Key, label: str, trials: Mapping[Which, Books], ask: Ask
    ) -> None:
        """Take the trial that is chosen. If they come to the same, nothing is asked."""
        mine = trials["mine"].totals
        theirs = trials.get("theirs", trials["mine"]).totals
        keys = [key for key in self._books.totals if mine[key] != theirs[key]]
        chosen: Which = "mine"
        if keys:
            answers: dict[Side, Answer] = {}
            for side in COPIES:
                totals = {key: trials[side].totals[key] for key in (about, *keys)}
                answers[side] = Answer(TITLES[side], self.words.holdings(totals))
            question = Question(name, f"{capital(label)}. Which stands?", answers)
            chosen = "theirs" if ask(about.record, question) == "theirs" else "mine"
        self._books = trials[chosen]
        self._books.winners |= dict.fromkeys((key.record for key in keys), chosen)

    def restocked(self, merged: Mapping[str, Record]) -> dict[str, Record]:
        """Each of these holders' records, with the holdings that the standing events give it."""
        wanted: dict[str, Holdings] = defaultdict(Counter)
        for key, total in self._books.totals.items():
            wanted[key.record][key.account] = total
        records = {}
        for id, record in merged.items():
            first = self._books.winners.get(id) or self._senior or "mine"
            copies = [one for side in (first, other(first)) if (one := self.holders[id].copy(side))]
            base = self.holders[id].base
            known = {(account, one.id) for account, one in followers(base)} if base else ()
            # One that a copy parted with is still here if the other's change to them was kept.
            staying = Counter(a for a, one in followers(record) if (a, one.id) in known)
            for account, count in staying.items():
                wanted[id][account] = max(wanted[id][account], count)
            records[id] = restocked(record, wanted[id], copies, self.words.things)
        return records

    def corrections(self) -> list[Correction]:
        """What the ledger needs, to add up to the holdings again."""
        standing = [*self._books.standing, *({} for _ in self._common)]
        return [
            Correction(event.at, key, change)
            for event, amounts in zip((*self.events, *self._common), standing, strict=True)
            for key, amount in event.amounts.items()
            if event.at is not None and (change := amounts.get(key, 0) - amount)
        ]
