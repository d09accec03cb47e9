"""A sheet or an older file gives only totals. Asking whether they include the other's events."""

from collections.abc import Collection

from bedroll.core.balance.books import Books
from bedroll.core.balance.events import Key, Which, other
from bedroll.core.balance.holdings import MONEY
from bedroll.core.balance.questions import Answer, Ask, Question
from bedroll.core.balance.words import Words
from bedroll.core.base.merge import Side

_MOST_SUMS = 50_000
_LABELS: dict[Which, str] = {
    "theirs": "Does the file’s total include what was written down here?",
    "mine": "Does the total here include what is written down in the file?",
}
_FACTS: dict[Which, str] = {
    "theirs": "Here, {}.\nThe file has only a total: {}.",
    "mine": "In the file, {}.\nThis copy has only a total: {}.",
}
"""By the side that has the total."""


def settle_totals(
    books: Books, words: Words, settled: Collection[tuple[int, Key]], ask: Ask
) -> set[str]:
    """Give the records of which something counts once. `settled` has postings to pass over."""
    doubled = set()
    for key in list(books.totals):
        if key.account.kind != MONEY and not key.account.is_thing:
            continue
        for side in _LABELS:
            own = books.touching(key, side)
            totals = [n for n in own if books.events[n].is_total and (n, key) not in settled]
            if totals and books.sum(own).get(key):
                others = [n for n in books.touching(key, other(side)) if (n, key) not in settled]
                if amount := _included(books, words, key, totals, others, ask):
                    books.subtract(totals[-1], {key: amount})
                    doubled.add(key.record)
                break
    return doubled


def _included(
    books: Books, words: Words, key: Key, totals: list[int], others: list[int], ask: Ask
) -> int:
    """How much of the other side's change to this account is in the totals too."""
    parts = _uncounted(books, key, others)
    if not parts:
        return 0
    change = sum(parts.values())
    last = books.events[totals[-1]]
    name = f"total/{key.record}/{'/'.join(key.account)}/{last.key}"
    total = words.changes(key, [books.sum(books.touching(key, last.side))[key]])
    what = words.changes(key, parts.values())
    answers: dict[Side, Answer] = {
        "mine": Answer("No, add them up", words.holdings({key: books.totals[key]})),
        "theirs": Answer(
            "Yes, all of it" if len(parts) > 1 else "Yes",
            words.holdings({key: books.totals[key] - change}),
        ),
    }
    if len(parts) > 1:
        answers["combined"] = Answer("Only some of it", "You are asked about each.")
    facts = _FACTS[last.side].format(what, total)
    chosen = ask(key.record, Question(name, _LABELS[last.side], answers, facts))
    if chosen != "combined":
        return change if chosen == "theirs" else 0
    answers = {"mine": Answer("No", "It is added."), "theirs": Answer("Yes", "It counts once.")}
    included = 0
    for number, amount in parts.items():
        event = books.events[number]
        told = words.event({key: amount} if event.is_total else books.standing[number])
        question = Question(f"{name}/{event.key}", f"{told}. Is that in the total?", answers)
        if ask(key.record, question) == "theirs":
            included += amount
    return included


def _uncounted(books: Books, key: Key, numbers: list[int]) -> dict[int, int]:
    """What each of one side's events did to an account. Its own totals count as one event.

    If they just cancel some of the others, an earlier saving included those, and all are left out.
    """
    totals = [n for n in numbers if books.events[n].is_total]
    parts = {n: books.standing[n][key] for n in numbers if n not in totals}
    rest = books.sum(totals).get(key, 0)
    sums: dict[int, tuple[int, ...]] = {0: ()}
    for number, amount in parts.items():
        if -rest not in sums and len(sums) < _MOST_SUMS:
            sums = {total + amount: (*used, number) for total, used in sums.items()} | sums
    if -rest not in sums:
        return parts | {totals[-1]: rest}
    return {number: amount for number, amount in parts.items() if number not in sums[-rest]}
