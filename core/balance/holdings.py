"""Counting what a record holds: each kind of thing, its money and its awards, place by place.

Names are fingerprinted, which is all that a merge's base or a file's ledger may have of them.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from bedroll.core.base import nested
from bedroll.core.base.fingerprints import fingerprint
from bedroll.core.base.model import Model, field_limit
from bedroll.core.base.portable import Portable
from bedroll.core.base.record import Record
from bedroll.core.character import Character

MONEY = "money"
AWARD = "award"
"""A level or an advance that was earned."""
REWARD = "reward"
"""One that was also taken."""
_FOLLOWER = "with "


class Account(NamedTuple):
    place: str
    """Empty for what the record carries, a hireling's id, or a hiding place's fingerprint."""
    kind: str
    """`MONEY`, `AWARD`, `REWARD`, the fingerprint of a thing's name, or a follower's kind."""

    @property
    def is_thing(self) -> bool:
        return self.kind not in (MONEY, AWARD, REWARD) and not self.is_follower

    @property
    def is_follower(self) -> bool:
        return self.kind.startswith(_FOLLOWER)


Holdings = Counter[Account]


class Stack(NamedTuple):
    account: Account
    carrier: str
    """The id of the hireling who has it, or empty."""
    item: Portable


def carries_things(model: Model) -> bool:
    return model.things_field in vars(model)


def places(record: Record) -> dict[str, Model]:
    """Its hirelings and hiding places."""
    found: dict[str, Model] = {}
    for one in _purses(record):
        found.setdefault(_place_of(one), one)
    return found


def followers(record: Record) -> list[tuple[Account, Any]]:
    """Its hirelings and pets."""
    found = filter(carries_things, _purses(record))
    return [(Account("", _FOLLOWER + fingerprint(one.name)), one) for one in found]


def _purses(record: Record) -> list[Any]:
    return [one for _, some in nested.lists(record) if some[0].money_field for one in some]


def _place_of(purse: Any) -> str:
    return str(purse.id) if carries_things(purse) else fingerprint(purse.name)


def stacks(record: Record) -> Iterator[Stack]:
    purses = _purses(record)
    names = {one.id: one.name for one in purses}
    carriers: dict[str, Model] = {"": record} | {one.id: one for one in purses}
    for id, carrier in carriers.items():
        for item in vars(carrier).get(carrier.things_field, ()):
            place = id or fingerprint(names.get(item.kept_at, item.kept_at))
            yield Stack(Account(place, fingerprint(item.name)), id, item)


def one_of_each(record: Record) -> dict[str, Portable]:
    """By kind."""
    return {stack.account.kind: stack.item for stack in stacks(record)}


def count_holdings(record: Record) -> Holdings:
    held: Holdings = Counter()
    if record.money_field:
        held[Account("", MONEY)] = getattr(record, record.money_field)
    for purse in _purses(record):
        held[Account(_place_of(purse), MONEY)] += getattr(purse, purse.money_field)
    held.update(account for account, _ in followers(record))
    for stack in stacks(record):
        held[stack.account] += stack.item.count
    if isinstance(record, Character):
        awards = record.awards()
        held[Account("", AWARD)] = len(awards)
        held[Account("", REWARD)] = sum(awards.values())
    return held


def difference(after: Holdings, before: Holdings) -> dict[Account, int]:
    """The accounts that changed, and by how much."""
    accounts = sorted({account for account, _ in after.items() ^ before.items()})
    return {one: change for one in accounts if (change := after[one] - before[one])}


def may_owe(record: Record, account: Account) -> bool:
    """Whether the account can go below zero, as a debt."""
    if account != ("", MONEY) or not record.money_field:
        return False
    return (field_limit(type(record).model_fields[record.money_field], "ge") or 0) < 0
