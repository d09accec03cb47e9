"""Keeping a merge from making or losing things that went from one record to another.

Records merge one by one. If both copies took the one crown from Brakka and gave it to different
people, each record merges cleanly and there are two crowns. Counting across records shows it.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from bedroll.core.base import nested
from bedroll.core.base.merge import Conflict, Side
from bedroll.core.base.record import Record
from bedroll.core.base.text import listed, stack
from bedroll.core.exchange.fingerprints import fingerprint
from bedroll.core.storage.kinds import gm_only

WHO_HAS = "who has"
"""Stands for a field in the path of such a conflict."""
_SIDES: tuple[Side, Side] = ("mine", "theirs")
_MONEY = ""
"""Money's key among the names of items."""


class Holder(NamedTuple):
    base: Counter[str]
    mine: Record
    theirs: Record
    merged: Record
    has_news: bool
    base_record: Record


def _items(record: Record) -> Iterator[Any]:
    return (entry for entry in nested.entries(record) if entry.portable)


def _quantity(item: Any) -> int:
    return getattr(item, "quantity", 1)


def count_holdings(record: Record) -> Counter[str]:
    """By the fingerprints of their names, which is all that a base may have of them."""
    held = Counter({_MONEY: 0})
    for one in (record, *nested.entries(record)):
        held[_MONEY] += vars(one).get(record.money_field, 0)
        if one.portable:
            held[fingerprint(one.name)] += _quantity(one)
    return held


class _Counts(NamedTuple):
    base: Counter[str]
    base_as_merged: Counter[str]
    """It differs from `base` where files crossed, and their changes were in conflict."""
    sides: dict[Side, Counter[str]]
    merged: Counter[str]
    excess: Counter[str]
    """How many more the merged record has than both sides' changes add up to."""

    @classmethod
    def of(cls, holder: Holder) -> "_Counts":
        mine, theirs, merged = map(count_holdings, (holder.mine, holder.theirs, holder.merged))
        excess = merged.copy()
        excess.update(holder.base)
        excess.subtract(mine)
        excess.subtract(theirs)
        sides: dict[Side, Counter[str]] = {"mine": mine, "theirs": theirs}
        return cls(holder.base, count_holdings(holder.base_record), sides, merged, excess)

    def gain(self, side: Side, name: str) -> int:
        return self.sides[side][name] - self.base[name]

    def gap(self, side: Side, name: str) -> int:
        return self.sides[side][name] - self.merged[name]


def balance(
    holders: Mapping[str, Holder], choose: Callable[[str, Conflict], Side]
) -> dict[str, Record]:
    """The merged records. `choose` gets each conflict, with the id of a record that it concerns."""
    records = {id: holder.merged for id, holder in holders.items()}
    every = holders.values()
    if not (
        any(one.has_news for one in every) and any(one.base_record != one.mine for one in every)
    ):
        return records
    counts = {id: _Counts.of(holder) for id, holder in holders.items()}
    excess: Counter[str] = Counter()
    for one in counts.values():
        excess.update(one.excess)
    for name, extra in sorted(excess.items()):
        # What each record would gain or lose, in making up the count as one side has it.
        towards = {
            side: {
                id: gap for id, one in counts.items() if (gap := one.gap(side, name)) * extra < 0
            }
            for side in _SIDES
        }
        kept = _kept_already(counts.values(), name) if extra > 0 else None
        if kept is None and _is_disputed(counts.values(), name, extra):
            first = next((id for ids in towards.values() for id in ids), None)
            if first is None:
                continue
            owners = (towards[_other(side) if extra > 0 else side] for side in _SIDES)
            conflict = Conflict(
                f"{first}/{WHO_HAS}/{name}",
                f"Who has {_describe(name, abs(extra), holders.values())}",
                (WHO_HAS, name),
                *(listed(_owner(records[id]) for id in ids) or "No one" for ids in owners),
            )
            kept = "theirs" if choose(first, conflict) == "theirs" else "mine"
        left = abs(extra)
        for id, gap in towards[kept].items() if kept else ():
            left -= (count := min(left, abs(gap)))
            wanted = holders[id].theirs if kept == "theirs" else holders[id].mine
            records[id] = _adjusted(records[id], name, -count if extra > 0 else count, wanted)
    return records


def _kept_already(counts: Iterable[_Counts], name: str) -> Side | None:
    """The side whose item stayed, in a conflict with the other side's parting with it."""
    for one in (one for one in counts if name != _MONEY and one.excess[name] > 0):
        for side in _SIDES:
            if one.gain(side, name) >= 0 > one.gain(_other(side), name):
                return side
    return None


def _is_disputed(counts: Collection[_Counts], name: str, extra: int) -> bool:
    """A count may also be off because a change on both sides was settled as one event."""
    if extra <= 0:
        return extra < 0 and any(one.base[name] != one.base_as_merged[name] for one in counts)
    gained = [any(one.gain(side, name) > 0 for one in counts) for side in _SIDES]
    overdrawn = any(one.merged[name] - one.excess[name] < 0 <= one.merged[name] for one in counts)
    return all(gained) or (any(gained) and overdrawn)


def _describe(name: str, count: int, holders: Iterable[Holder]) -> str:
    items = (item for one in holders for side in (one.mine, one.theirs) for item in _items(side))
    named = (stack(item.name, count) for item in items if fingerprint(item.name) == name)
    return next(named, f"{count:,} of the money")


def _other(side: Side) -> Side:
    return "theirs" if side == "mine" else "mine"


def _owner(record: Record) -> str:
    if gm_only(record):
        return "The GM"
    return "The treasure" if record.kind == "campaign" else record.name


def _adjusted(record: Record, name: str, change: int, wanted: Record) -> Record:
    """The record with more or fewer of a thing, changing the stacks that differ from `wanted`'s."""
    if name == _MONEY:
        money = getattr(record, record.money_field)
        return record.but(**{record.money_field: max(money + change, min(money, 0))})
    targets = {item.id: item for item in _items(wanted) if fingerprint(item.name) == name}

    def adjust(item: Any) -> Any:
        nonlocal change
        if not item.portable or fingerprint(item.name) != name:
            return item
        gap = (_quantity(targets[item.id]) if item.id in targets else 0) - _quantity(item)
        step = min(gap, change, key=abs) if gap * change > 0 else 0
        change -= step
        count = _quantity(item) + step
        return item if not step else item.but(quantity=count) if count else None

    record = nested.rebuilt(record, lambda some: tuple(filter(None, map(adjust, some))))
    for id in targets.keys() - {item.id for item in _items(record)}:
        if change > 0 and "items" in vars(record):
            change -= (count := min(change, _quantity(item := targets[id])))
            item = item if count == _quantity(item) else item.but(quantity=count)
            record = record.but(items=(*record.__dict__["items"], item))
    return record
