"""Finding what both copies may have written down of one event, and asking whether they did."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import product

from bedroll.core.balance.books import Books
from bedroll.core.balance.events import COPIES, Amounts, Key, Which, other
from bedroll.core.balance.holdings import MONEY, REWARD
from bedroll.core.balance.questions import TITLES, Answer, Ask, Question
from bedroll.core.balance.words import Words
from bedroll.core.base.merge import Side
from bedroll.core.base.text import lines, sentences

_Run = tuple[int, ...]
"""One event, or several of one side that are alike but for their amounts."""


class Twins:
    def __init__(self, books: Books, words: Words, senior: Which | None, ask: Ask) -> None:
        """Of an event that both wrote down alike, `senior`'s telling stands, or the earlier."""
        self._books = books
        self._words = words
        self._senior = senior
        self._ask = ask
        self._matched: set[tuple[int, Key]] = set()
        """By posting, as one side may have written down each half of a hand-over alone."""
        self.compared: set[tuple[int, Key]] = set()
        """The postings that were settled against the other side's."""
        self.doubled: set[str] = set()
        """The records of which something that both wrote down counts once."""

    def settle(self, distinct: Collection[int]) -> None:
        """`distinct` has the events that are known to have no twin."""
        events = self._books.events
        numbers = [number for number in range(len(events)) if number not in distinct]
        self._match([(number,) for number in numbers])
        runs: dict[object, _Run] = defaultdict(tuple)
        for number in numbers:
            amounts = self._books.standing[number]
            if self._matched.isdisjoint((number, key) for key in events[number].amounts):
                shape = frozenset((key, amount > 0) for key, amount in amounts.items())
                runs[events[number].side, shape] += (number,)
        self._match(list(runs.values()))

    def _match(self, runs: Sequence[_Run]) -> None:
        books = self._books
        index = defaultdict(list)
        for run in (run for run in runs if books.events[run[0]].side == "mine"):
            for posting in books.sum(run).items():
                index[posting].append(run)
        theirs = [run for run in runs if books.events[run[0]].side == "theirs"]
        for exactly, run in product((True, False), theirs):
            found = (twin for posting in books.sum(run).items() for twin in index[posting])
            for twin in dict.fromkeys(found):
                smaller, larger = sorted((books.sum(twin), books.sum(run)), key=len)
                shared = {key: n for key, n in smaller.items() if larger.get(key) == n}
                postings = set(product((*twin, *run), shared))
                is_alike = smaller == larger
                if not (exactly or is_alike or twin[1:] or run[1:]):
                    is_alike = self._overlap_enough(twin[0], run[0], shared)
                is_reward = all(key.account.kind == REWARD for key in shared)
                if is_alike and not is_reward and self._matched.isdisjoint(postings):
                    self._matched |= postings
                    self._settle_pair({"mine": twin, "theirs": run}, shared)

    def _overlap_enough(self, mine: int, theirs: int, shared: Amounts) -> bool:
        """Two purchases for one price, say, do not."""
        books = self._books
        ours = books.standing[mine]
        others = books.standing[theirs]
        if shared in (ours, others) or None in (books.events[mine].at, books.events[theirs].at):
            return True
        if any(key.account.is_follower for key in shared):
            return True
        things = [key for key in shared if key.account.kind != MONEY]
        # Both took the thing from one place, or crossed files have and both have put it back.
        is_contested = any(shared[key] < 0 or books.at_start(key) < 0 for key in things)
        return is_contested or (bool(things) and ours.keys() == others.keys())

    def _settle_pair(self, runs: Mapping[Which, _Run], shared: Amounts) -> None:
        books = self._books
        told = {side: books.sum(runs[side]) for side in COPIES}
        first = {side: books.events[runs[side][0]] for side in COPIES}
        mine, theirs = told.values()
        self.compared.update(product((*runs["mine"], *runs["theirs"]), mine.keys() & theirs.keys()))
        may_be_two = not any(books.fault(key) for key in shared if key.account.kind != MONEY)
        is_part = shared in (mine, theirs) or _stands_alone(shared, mine, theirs)
        is_part &= may_be_two or mine == theirs or None in (one.at for one in first.values())
        chosen: Side = "mine"
        if may_be_two or not is_part:
            key = f"twins/{first['mine'].key}/{first['theirs'].key}"
            question = self._question(key, told, shared if is_part else None, may_be_two)
            chosen = self._ask(next(iter(shared)).record, question)
        if chosen == "combined":
            return
        if not is_part:
            for number in runs["mine" if chosen == "theirs" else "theirs"]:
                books.drop(number)
            return
        self.doubled.update(key.record for key in shared)
        earlier = min(COPIES, key=lambda side: first[side].at or float("inf"))
        loser = other(self._senior or earlier)
        if told[loser] != shared == told[other(loser)]:
            loser = other(loser)
        for number in runs[loser]:
            books.subtract(number, books.standing[number] if runs[loser][1:] else shared)

    def _question(
        self, name: str, told: Mapping[Which, Amounts], part: Amounts | None, may_be_two: bool
    ) -> Question:
        """If no `part` can count once by itself, one side's event must stand for both."""
        totals = self._books.totals
        keys = list(part or {**told["mine"], **told["theirs"]})

        def leaves(without: Amounts) -> str:
            return self._words.holdings({key: totals[key] - without.get(key, 0) for key in keys})

        answers: dict[Side, Answer] = {}
        if part:
            label = f"One event, or two? Both copies have: {self._words.event(part)}"
            answers["mine"] = Answer("One event", leaves(part))
        else:
            label = "One event, or two?" if may_be_two else "Which of these happened?"
            for side in COPIES:
                what = sentences(self._words.event(told[side]))
                answers[side] = Answer(TITLES[side], lines(what, leaves(told[other(side)])))
        if may_be_two:
            answers["combined"] = Answer("Two events", leaves({}))
        return Question(name, label, answers)


def _stands_alone(shared: Amounts, mine: Amounts, theirs: Amounts) -> bool:
    """Whether what two events share is no half of anything else in them."""
    rest = [{key: n for key, n in one.items() if key not in shared} for one in (mine, theirs)]
    if rest[0].keys() & rest[1].keys() or any(key.account.is_follower for key in shared):
        return False
    has_losses = any(n < 0 for n in shared.values())
    kinds = {key.account.kind for key in shared}
    others = [(key.account.kind, n) for one in rest for key, n in one.items()]
    return not any(has_losses if n > 0 else kind in kinds for kind, n in others)
