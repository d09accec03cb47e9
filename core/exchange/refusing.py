"""The parts of a file that can be refused, and leaving out those that are."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from bedroll.core.balance.check import Balance
from bedroll.core.balance.holdings import AWARD, MONEY, REWARD, count_holdings
from bedroll.core.balance.restocking import restocked
from bedroll.core.base.model import field_words
from bedroll.core.base.text import capital, lines, shorten
from bedroll.core.exchange.choices import Part
from bedroll.core.exchange.differences import differences
from bedroll.core.exchange.reconciling import Pair

_TOPICS = {MONEY: "money", AWARD: "advances", REWARD: "advances"}


@dataclass
class _Offer:
    part: Part
    records: Collection[str]
    events: list[int] = field(default_factory=list)
    fields: tuple[str, ...] = ()
    has_rewards: bool = False
    is_refused: bool = False


class Refusing:
    def __init__(
        self,
        balance: Balance,
        pairs: Mapping[str, Pair],
        keys: Collection[str],
        records: Collection[str],
        times: Collection[float],
    ) -> None:
        """Refuse the parts with these keys, all that change these records, and events of these
        times. Events are dropped from the balance at once."""
        self._balance = balance
        self.pairs = dict(pairs)
        """Without the fields that are refused."""
        self._offers = [*self._of_events(), *self._of_fields()]
        for offer in self._offers:
            is_known = offer.events and all(balance.events[n].at in times for n in offer.events)
            is_whole = any(id in records for id in offer.records)
            offer.is_refused = bool(offer.part.key in keys or is_whole or is_known)
        refused = [offer for offer in self._offers if offer.is_refused]
        before = [balance.standing(number) for number in range(len(balance.events))]
        balance.drop((number for offer in refused for number in offer.events), "theirs")
        self._cut = {n for n, amounts in enumerate(before) if amounts != balance.standing(n)}
        for offer in refused:
            for id in self.pairs.keys() & offer.records:
                self.pairs[id] = _without(self.pairs[id], offer)

    def parts(self) -> dict[str, list[Part]]:
        """By the id of each record that they change."""
        found = defaultdict(list)
        for offer in self._offers:
            part = offer.part
            if offer.is_refused:
                part = part._replace(state="refused")
            elif offer.part.topics and self._cut.issuperset(offer.events):
                part = part._replace(state="falls")
            for id in offer.records:
                found[id].append(part)
        return found

    def _of_events(self) -> Iterator[_Offer]:
        words = self._balance.words
        advances = defaultdict(list)
        money = defaultdict(list)
        singles = []
        for number, event in enumerate(self._balance.events):
            amounts = self._balance.standing(number)
            if event.side == "mine" or not amounts:
                continue
            topics = {_TOPICS.get(key.account.kind, "items") for key in amounts}
            records = dict.fromkeys(key.record for key in amounts)
            if "advances" in topics and len(records) == 1:
                advances[next(iter(records))].append(number)
                continue
            for id in {key.record for key in amounts if key.account.kind == MONEY}:
                money[id].append(number)
            part = Part(f"event/{event.key}", words.event(amounts), topics=tuple(sorted(topics)))
            singles.append(_Offer(part, records, [number]))
        for id, numbers in money.items():
            if numbers[1:]:
                name = f"{shorten(self._balance.holders[id].record.name, 40)}: all their money"
                detail = "With whatever was bought, sold or handed over along with it."
                yield _Offer(Part(f"{id}/money", name, detail), [id], numbers)
        yield from singles
        for id, numbers in advances.items():
            if (pair := self.pairs.get(id)) and self._balance.sum(numbers):
                name = words.event(self._balance.sum(numbers))
                detail = lines(*differences(self._unrewarded(pair).theirs, pair.theirs))
                part = Part(f"{id}/advances", name, detail, ("advances",))
                yield _Offer(part, [id], numbers, has_rewards=self._unrewarded(pair) is not pair)

    def _unrewarded(self, pair: Pair) -> Pair:
        has_rewards = self._balance.rewards(pair.mine.id, "theirs")
        return pair.without_rewards("theirs") if has_rewards else pair

    def _of_fields(self) -> Iterator[_Offer]:
        for id, pair in self.pairs.items():
            base = pair.base or pair.mine
            theirs = self._unrewarded(pair).theirs
            if pair.base:  # Its events are parts of their own.
                theirs = restocked(theirs, count_holdings(base), [base])
            changed = [
                name
                for name, value in vars(theirs).items()
                if name not in theirs.transient
                and not _is_alike(value, getattr(base, name))
                and value != getattr(pair.mine, name)
            ]
            groups = {name: group for group in theirs.linked for name in group}
            for group in dict.fromkeys(groups.get(name, (name,)) for name in changed):
                first = next(name for name in group if name in changed)
                title = type(theirs).model_fields[first].title or field_words(first)
                alone = base.model_copy(update={name: getattr(theirs, name) for name in group})
                part = Part(
                    f"{id}/{group[0]}@{pair.head}",
                    f"{shorten(pair.mine.name, 40)}: {capital(title)}",
                    lines(*differences(base, alone)),
                )
                yield _Offer(part, [id], fields=group)


def _without(pair: Pair, offer: _Offer) -> Pair:
    if offer.has_rewards:
        return pair.without_rewards("theirs")
    unchanged = {name: getattr(pair.base or pair.mine, name) for name in offer.fields}
    theirs = pair.theirs.model_copy(update=unchanged)
    return pair._replace(theirs=theirs, refused=(*pair.refused, *offer.fields))


def _is_alike(value: object, other: object) -> bool:
    """The order of a list is no part to refuse."""
    if value != other and isinstance(value, tuple) and isinstance(other, tuple):
        return Counter(map(repr, value)) == Counter(map(repr, other))
    return value == other
