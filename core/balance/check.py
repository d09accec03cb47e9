"""The balance check: what the party holds once two copies' events are put together.

Each event stands or falls with all of its halves, so no answer can make or lose a thing. Where two
events may be one, or can't both have happened, it asks, and says what each answer leaves.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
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
    nonzero,
    other,
    without_common,
)
from bedroll.core.balance.holdings import AWARD, MONEY, REWARD, Account, Holdings, Stack, stacks
from bedroll.core.balance.restocking import restocked
from bedroll.core.balance.words import Words
from bedroll.core.base.merge import Side
from bedroll.core.base.record import Record
from bedroll.core.base.text import capital, lines, sentences

TITLES: dict[Side, str] = {"mine": "Mine", "theirs": "The file’s", "combined": "Both"}


class Answer(NamedTuple):
    title: str
    text: str
    """What it leaves."""


class Question(NamedTuple):
    key: str
    """The same whenever these copies are merged, and different for each question."""
    label: str
    answers: Mapping[Side, Answer]
    """`mine` is always among them."""


Ask = Callable[[str, Question], Side]
"""Given the id of a record that the question concerns. It gives one of the question's answers."""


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
        """Of an event that both wrote down alike, `senior`'s telling stands, or the earlier."""
        self.holders = holders
        self._senior = senior
        self.words = Words(holders)
        events = [event for side in COPIES for event in events_of(holders, side)]
        self.events, self._common = without_common(events)
        self._books = Books(holders, self.events, self.words.things)
        for event in self._common:
            self._books.totals.update(event.amounts)
        self._winners: dict[str, Which] = {}
        self._matched: set[tuple[int, Key]] = set()
        """The postings of events that have met their twin."""
        self.doubled: set[str] = set()
        """The records of which something that both wrote down counts once."""

    def has_common_reward(self, id: str) -> bool:
        """Whether both copies have taken back the same reward."""
        return any(Key(id, Account("", REWARD)) in event.amounts for event in self._common)

    def standing(self, number: int) -> Amounts:
        """What is left of the event with this place in `events`."""
        return self._books.standing[number]

    def drop(self, numbers: Iterable[int], side: Which) -> None:
        """Drop some of one side's events, and those that could not have happened without them."""
        faulty = set(self._books.faulty())
        for number in numbers:
            self._drop(number)
        self._books.mend(set(self._books.faulty()) - faulty, side, ignoring=faulty)

    def _drop(self, number: int) -> None:
        for key in self.standing(number):
            self._winners[key.record] = other(self.events[number].side)
        self._books.set(number, {})

    def drop_rewards(self, id: str, side: Which) -> None:
        """What one side took as rewards goes. The awards stay."""
        for number in self._books.touching(Key(id, Account("", REWARD)), side):
            self._winners[id] = other(side)
            amounts = self.standing(number)
            self._books.set(number, {k: n for k, n in amounts.items() if k.account.kind == AWARD})

    def keep_both_rewards(self, id: str) -> None:
        """Then their awards were two as well."""
        for side in COPIES:
            for number in self._books.touching(Key(id, Account("", AWARD)), side):
                self._matched.update((number, key) for key in self.standing(number))

    def rewards(self, id: str, side: Which) -> int:
        """How many one side has taken, less any that it has taken back."""
        key = Key(id, Account("", REWARD))
        return sum(self.standing(number)[key] for number in self._books.touching(key, side))

    def has_awards_for_both(self, id: str) -> bool:
        """Whether both sides have taken rewards, and have earned as many between them."""
        return all(self.rewards(id, side) > 0 for side in COPIES) and self._awards_due(id) >= 0

    def _awards_due(self, id: str) -> int:
        totals = self._books.totals
        return totals[Key(id, Account("", AWARD))] - totals[Key(id, Account("", REWARD))]

    def events_in(self, ids: Collection[str], side: Which) -> list[int]:
        """One side's events that change any of these records."""
        own = (number for number, event in enumerate(self.events) if event.side == side)
        return [number for number in own if any(key.record in ids for key in self.standing(number))]

    def events_at(self, times: Collection[float], side: Which) -> list[int]:
        return [n for n, one in enumerate(self.events) if one.side == side and one.at in times]

    def objection(self) -> str | None:
        """For a reversal, which asks nothing: why both sides' events can't all stand."""
        for key in self._books.faulty():
            what = "the money" if key.account.kind == MONEY else self.words.amount(key[1].kind, 1)
            return f"{self.words.holder(key)} no longer has {what}"
        for id, holder in self.holders.items():
            if self._awards_due(id) < 0:
                return f"{holder.record.name} has taken the advance"
            if all(self.rewards(id, side) > 0 for side in COPIES):
                return f"{holder.record.name} has advanced since"
        return next((f"{stack.item.name} changed again" for _, _, stack in self._claims()), None)

    def settle(self, ask: Ask) -> None:
        self._match([(number,) for number in range(len(self.events))], ask)
        runs: dict[object, tuple[int, ...]] = defaultdict(tuple)
        for number, event in enumerate(self.events):
            if not any((number, key) in self._matched for key in event.amounts):
                shape = frozenset((key, n > 0) for key, n in self.standing(number).items())
                runs[event.side, shape] += (number,)
        self._match(list(runs.values()), ask)
        for id, side, stack in list(self._claims()):
            self._ask_about_claim(Key(id, stack.account), side, stack, ask)
        asked: set[Key] = set()
        while faulty := [key for key in self._books.faulty() if key not in asked]:
            asked.add(faulty[0])
            self._ask_about_shortage(faulty, ask)

    def sum(self, run: Sequence[int]) -> dict[Key, int]:
        total: Counter[Key] = Counter()
        for number in run:
            total.update(self.standing(number))
        return nonzero(total)

    def _match(self, runs: Sequence[tuple[int, ...]], ask: Ask) -> None:
        """Pair their runs of events with those of mine that may be the same event.

        One side may have written down each half of a hand-over alone, so each posting has a twin.
        """
        index = defaultdict(list)
        for run in (run for run in runs if self.events[run[0]].side == "mine"):
            for posting in self.sum(run).items():
                index[posting].append(run)
        for exactly in (True, False):
            for run in (run for run in runs if self.events[run[0]].side == "theirs"):
                found = (twin for posting in self.sum(run).items() for twin in index[posting])
                for twin in dict.fromkeys(found):
                    shared = self.sum(twin).items() & self.sum(run).items()
                    places = {(number, key) for number in (*twin, *run) for key, _ in shared}
                    if self._matched.isdisjoint(places) and self._may_be_one(twin, run, exactly):
                        self._matched |= places
                        self._ask_about_twins({"mine": twin, "theirs": run}, ask)

    def _may_be_one(self, mine: Sequence[int], theirs: Sequence[int], exactly: bool) -> bool:
        ours = self.sum(mine)
        others = self.sum(theirs)
        shared = dict(ours.items() & others.items())
        if all(key.account.kind == REWARD for key in shared):
            return False
        if exactly or len(mine) + len(theirs) > 2:
            return ours == others
        is_pieced = None in (self.events[mine[0]].at, self.events[theirs[0]].at)
        things = [key for key in shared if key.account.kind != MONEY]
        # Both took the thing from one place, or crossed files have and both have put it back.
        is_contested = any(
            shared[key] < 0 or self.holders[key.record].start[key.account] < 0 for key in things
        )
        is_other_price = bool(things) and ours.keys() == others.keys()
        return shared in (ours, others) or is_pieced or is_contested or is_other_price

    def _ask_about_twins(self, runs: Mapping[Which, Sequence[int]], ask: Ask) -> None:
        told = {side: self.sum(runs[side]) for side in COPIES}
        mine, theirs = told.values()
        shared = {key: n for key, n in mine.items() if theirs.get(key) == n}
        first = {side: self.events[runs[side][0]] for side in COPIES}
        keys = list(mine | theirs)

        def leaves(without: Amounts) -> str:
            totals = self._books.totals
            return self.words.holdings({key: totals[key] - without.get(key, 0) for key in keys})

        def what(side: Which) -> str:
            where = "Here" if side == "mine" else "In the file"
            return sentences(f"{where}: {self.words.event(told[side])}")

        is_twice_possible = not any(self._books.fault(key) for key in shared if key[1].is_thing)
        answers: dict[Side, Answer]
        is_part = shared in (mine, theirs) or _stands_alone(shared, mine, theirs)
        if is_part:
            label = f"One event, or two? Both copies have: {self.words.event(shared)}"
            answers = {"mine": Answer("One event", leaves(shared))}
        else:
            label = "One event, or two?" if is_twice_possible else "Which of these happened?"
            answers = {
                side: Answer(TITLES[side], lines(what(side), leaves(told[other(side)])))
                for side in COPIES
            }
        if is_twice_possible:
            answers["combined"] = Answer("Two events", leaves({}))
        question = Question(f"twins/{first['mine'].key}/{first['theirs'].key}", label, answers)
        chosen = ask(next(iter(shared)).record, question) if len(answers) > 1 else "mine"
        if chosen == "combined":
            return
        if not is_part:
            self._drop(runs["mine" if chosen == "theirs" else "theirs"][0])
            return
        self.doubled.update(key.record for key in shared)
        earlier = min(COPIES, key=lambda side: first[side].at or float("inf"))
        loser = other(self._senior or earlier)
        if told[loser] != shared == told[other(loser)]:
            loser = other(loser)
        for number in runs[loser]:
            self._books.subtract(number, self.standing(number) if runs[loser][1:] else shared)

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
                    if not old or old.account != stack.account or (old[0], old.item.id) in kept:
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
            sound = {side: self._books.of_one_side(side) for side in COPIES}
            if sound["theirs"].faulty():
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
        self._winners |= dict.fromkeys((key.record for key in keys), chosen)
        self._books = trials[chosen]

    def restocked(self, merged: Mapping[str, Record]) -> dict[str, Record]:
        """Each of these holders' records, with the holdings that the standing events give it."""
        wanted: dict[str, Holdings] = defaultdict(Counter)
        for key, total in self._books.totals.items():
            wanted[key.record][key.account] = total
        records = {}
        for id, record in merged.items():
            first = self._winners.get(id) or self._senior or "mine"
            copies = [one for side in (first, other(first)) if (one := self.holders[id].copy(side))]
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


def _stands_alone(shared: Amounts, mine: Amounts, theirs: Amounts) -> bool:
    """Whether what two events share is no half of anything else in them."""
    rest = [{key: n for key, n in one.items() if key not in shared} for one in (mine, theirs)]
    if rest[0].keys() & rest[1].keys():
        return False
    has_losses = any(n < 0 for n in shared.values())
    kinds = {key.account.kind for key in shared}
    others = [(key.account.kind, n) for one in rest for key, n in one.items()]
    return not any(has_losses if n > 0 else kind in kinds for kind, n in others)
