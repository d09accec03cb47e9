"""Events and holdings in plain words, so that a question about them needs no pencil."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from bedroll.core.balance.events import Amounts, Holder, Key
from bedroll.core.balance.holdings import AWARD, MONEY, REWARD, Account, followers, places, stacks
from bedroll.core.base.games import game
from bedroll.core.base.portable import Portable
from bedroll.core.base.text import (
    capital,
    counted,
    figure,
    list_first_few,
    listed,
    sentences,
    shorten,
    stack,
)

_MOST_LINES = 12
_VERBS = {AWARD: ("earns", "forfeits"), REWARD: ("takes", "gives back")}


class Words:
    def __init__(self, holders: Mapping[str, Holder]) -> None:
        self._holders = holders
        self.things: dict[str, Portable] = {}
        """One thing of each kind that any of the copies holds, or that is remembered."""
        self._places: dict[str, str] = {}
        self._followers: dict[str, str] = {}
        self._money = "money"
        for holder in holders.values():
            self._money = game(holder.record.game).character.money_field
            self.things = {**holder.gone, **self.things} if holder.gone else self.things
            for record in filter(None, (holder.theirs, holder.mine)):
                for one in stacks(record):
                    self.things[one.account.kind] = one.item
                    self._places.setdefault(one.account.place, one.item.kept_at)
                self._followers |= {account.kind: one.name for account, one in followers(record)}
                self._places |= {key: vars(one)["name"] for key, one in places(record).items()}

    def holder(self, key: Key) -> str:
        record = self._holders[key.record].record
        names = {"campaign": "the treasure", "character": shorten(record.name, 40)}
        name = names.get(record.kind, "the GM")
        if not key.account.place:
            return name
        return f"{name} ({shorten(self._places.get(key.account.place, ''), 40) or 'elsewhere'})"

    def amount(self, kind: str, number: int) -> str:
        """`50 silver`, `Gem ×2`, `Crown`."""
        if kind == MONEY:
            unit = self._money.removesuffix("s") if number == 1 else self._money
            return f"{figure(number)} {unit}"
        if kind in (AWARD, REWARD):
            return f"{counted(number, 'advance')} {'earned' if kind == AWARD else 'taken'}"
        return stack(self._name(kind), number)

    def _name(self, kind: str) -> str:
        if Account("", kind).is_follower:
            return shorten(self._followers.get(kind, "a companion"), 60)
        return shorten(self.things[kind].name, 60) if kind in self.things else "another item"

    def _total(self, key: Key, number: int) -> str:
        kind = key.account.kind
        if kind in (MONEY, AWARD, REWARD) or number > 1:
            return self.amount(kind, number)
        return f"{'one' if number == 1 else 'no'} {self._name(kind)}"

    def event(self, amounts: Amounts) -> str:
        """`Gem goes from Brakka to Fen`, `Brakka gains 100 silver and loses Gem`."""
        kinds = {key.account.kind for key in amounts}
        if len(kinds) == 1 and sum(amounts.values()) == 0:
            what = self.amount(kinds.pop(), sum(n for n in amounts.values() if n > 0))
            givers = list_first_few(self.holder(key) for key, n in amounts.items() if n < 0)
            takers = list_first_few(self.holder(key) for key, n in amounts.items() if n > 0)
            return f"{what} from {givers} to {takers}"
        told = [
            self._gains_and_losses(name, [(key.account.kind, amounts[key]) for key in keys])
            for name, keys in self._by_holder(amounts).items()
        ]
        return capital("; ".join(told))

    def changes(self, key: Key, amounts: Iterable[int]) -> str:
        """To one account: `Fen gains 50 silver and loses 7 silver`."""
        return self._gains_and_losses(self.holder(key), [(key.account.kind, n) for n in amounts])

    def _gains_and_losses(self, name: str, changes: list[tuple[str, int]]) -> str:
        moved = defaultdict(list)
        for kind, number in sorted(changes, key=lambda change: change[1] < 0):
            gain, loss = _VERBS.get(kind, ("gains", "loses"))
            what = self.amount(kind, abs(number))
            if kind in _VERBS:
                what = counted(abs(number), "advance")
            moved[gain if number > 0 else loss].append(what)
        verbs = (f"{verb} {list_first_few(things)}" for verb, things in moved.items())
        return f"{name} {listed(verbs)}"

    def holdings(self, totals: Amounts) -> str:
        """`Brakka has 220 silver and no Gem.`, a line for each holder."""
        known = (
            key for key in totals if key.account.kind in self.things or not key.account.is_thing
        )
        lines = [
            f"{name} has {list_first_few(self._total(key, totals[key]) for key in keys)}"
            for name, keys in self._by_holder(known).items()
        ]
        return "\n".join(sentences(capital(line)) for line in lines[:_MOST_LINES])

    def _by_holder(self, keys: Iterable[Key]) -> dict[str, list[Key]]:
        found = defaultdict(list)
        for key in keys:
            found[self.holder(key)].append(key)
        return found
