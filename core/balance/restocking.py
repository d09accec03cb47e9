"""Giving a record the holdings that the balance check has settled on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from bedroll.core.balance.holdings import (
    AWARD,
    MONEY,
    REWARD,
    Account,
    Holdings,
    Stack,
    carries_things,
    count_holdings,
    difference,
    followers,
    places,
    stacks,
)
from bedroll.core.base import nested
from bedroll.core.base.model import MAX_ENTRIES, MAX_NUMBER, Model, by_id, field_limit
from bedroll.core.base.portable import Portable
from bedroll.core.base.record import R, Record
from bedroll.core.character import Character


def restocked(
    record: R, wanted: Holdings, copies: Sequence[R], spares: Mapping[str, Portable] = {}
) -> R:
    """`record` with just these holdings. It is the same object if it has them already.

    Stacks are kept or added as the first of `copies` has them, and then as the others do.
    `spares` has a thing of each kind, for those that none of the copies holds.
    """
    if not difference(wanted, count_holdings(record)):
        return record
    record = _with_followers(_with_hiding_places(record, copies), wanted, copies)
    gaps = difference(wanted, count_holdings(record))
    shelves = _Shelves(record, copies)
    for account, gap in gaps.items():
        if account.is_thing and gap < 0:
            shelves.take(account, -gap)
    for account, gap in gaps.items():
        if account.is_thing and gap > 0:
            shelves.add(account, gap, spares)
    record = _with_money(shelves.put_in(record), wanted)
    if isinstance(record, Character) and any(one.kind in (AWARD, REWARD) for one in gaps):
        others: Any = copies
        record = record.with_awards(wanted[Account("", AWARD)], wanted[Account("", REWARD)], others)
    return _without_empty_places(record)


def _with_hiding_places(record: R, copies: Sequence[R]) -> R:
    """One copy may have emptied a place, which so went, while the other left something there."""
    for name, some in (one for copy in copies for one in nested.lists(copy)):
        if some[0].money_field and not carries_things(some[0]):
            there = getattr(record, name)
            missing = [one for one in some if by_id(there, one.id) is None]
            record = record.but(**{name: (*there, *missing)})
    return record


def _with_followers(record: R, wanted: Holdings, copies: Sequence[R]) -> R:
    left = wanted.copy()
    own = {one.id: (account, one) for account, one in followers(record)}
    kept = {}
    for account, one in (found for copy in (*copies, record) for found in followers(copy)):
        if left[account] > 0 and one.id not in kept:
            left[account] -= 1
            kept[one.id] = own[one.id][1].but(name=one.name) if one.id in own else one
    in_order = [kept.pop(id) for id in own if id in kept]
    lists = (one for copy in (record, *copies) for one in nested.lists(copy))
    name = next(
        (name for name, some in lists if some[0].money_field and carries_things(some[0])), ""
    )
    return record.but(**{name: (*in_order, *kept.values())}) if name else record


def _without_empty_places(record: R) -> R:
    used = {stack.item.kept_at for stack in stacks(record)}

    def stays(one: Any) -> bool:
        is_place = one.money_field and not carries_things(one)
        return not is_place or getattr(one, one.money_field) or one.id in used

    lists = {name: tuple(filter(stays, some)) for name, some in nested.lists(record)}
    return record.but(**lists)


def _with_money(record: R, wanted: Holdings) -> R:
    """What was kept with a hireling who has gone is in the record's own purse."""
    if not record.money_field:
        return record
    known = places(record)
    own = sum(n for one, n in wanted.items() if one.kind == MONEY and one.place not in known)
    amounts = {id(purse): wanted[Account(place, MONEY)] for place, purse in known.items()}
    lists = {
        name: [one.but(**{one.money_field: amounts.get(id(one), 0)}) for one in some]
        for name, some in nested.lists(record)
        if some[0].money_field
    }
    return record.but(**lists, **{record.money_field: min(own, MAX_NUMBER)})


class _Shelves:
    """A record's stacks, while their sizes are changed."""

    def __init__(self, record: Record, copies: Sequence[Record]) -> None:
        self._places = places(record)
        self._own = _by_account(record)
        self._copies = [_by_account(copy) for copy in copies]
        self._stacks = {(one.carrier, one.item.id): one.item for one in stacks(record)}
        self._counts = {key: item.count for key, item in self._stacks.items()}

    def take(self, account: Account, number: int) -> None:
        for copy in (*self._copies, {}):
            there = {(one.carrier, one.item.id): one.item.count for one in copy.get(account, ())}
            for stack in reversed(self._own[account]):
                key = (stack.carrier, stack.item.id)
                taken = min(number, max(self._counts[key] - there.get(key, 0), 0))
                self._counts[key] -= taken
                number -= taken

    def add(self, account: Account, number: int, spares: Mapping[str, Portable]) -> None:
        models = [stack for copy in self._copies for stack in copy.get(account, ())]
        for stack in models:
            key = (stack.carrier, stack.item.id)
            lacking = stack.item.count - self._counts.get(key, 0)
            number -= self._put(stack, min(number, lacking))
        if models:
            stack = models[0]
            model = stack.item if stack.item.kept_at else stack.item.packed()
        elif account.kind in spares:
            model = spares[account.kind].packed()
            stack = Stack(account, account.place, model)
        else:
            return
        for serial in range(MAX_ENTRIES):
            if not number:
                break
            item = model.but(id=f"{model.id[:100]}~{serial}") if serial else model
            number -= self._put(stack._replace(item=item), number, alike=True)

    def _put(self, stack: Stack, number: int, *, alike: bool = False) -> int:
        """Add to the stack with this one's id, or start it, and say how many went in."""
        carrier = self._places.get(stack.carrier)
        item = stack.item
        key = (stack.carrier if carrier and carries_things(carrier) else "", item.id)
        held = self._counts.get(key, 0)
        there = self._stacks[key].with_count(item.count) if held and item.count_field else None
        if held and (there is None or there.name != item.name or there.kept_at != item.kept_at):
            return 0
        if number <= 0 or (held and alike and there != item):
            return 0
        if not held:
            self._stacks[key] = item
        self._counts[key] = min(held + number, _largest_stack(item))
        return self._counts[key] - held

    def put_in(self, record: R) -> R:
        carried = defaultdict(list)
        for (carrier, id), item in self._stacks.items():
            number = self._counts[carrier, id]
            if number or not item.count:
                carried[carrier].append(item.with_count(number))

        def filled(model: Model, id: str) -> Any:
            return (
                model.but(**{model.things_field: carried[id]}) if carries_things(model) else model
            )

        lists = {
            name: [filled(one, one.id) for one in some]
            for name, some in nested.lists(record)
            if some[0].money_field
        }
        whole: R = filled(record.but(**lists), "")
        return whole


def _by_account(record: Record) -> dict[Account, list[Stack]]:
    found = defaultdict(list)
    for stack in stacks(record):
        found[stack.account].append(stack)
    return found


def _largest_stack(item: Portable) -> int:
    if not item.count_field:
        return 1
    return field_limit(type(item).model_fields[item.count_field], "le") or MAX_NUMBER
