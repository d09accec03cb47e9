"""Loot, and handing things between characters and the shared treasure.

A holder is a character's id, or the campaign's for the treasure. Only what is newly found is
loot, so a recap never tells of the same sword twice.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING, Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Count, by_id, put
from bedroll.core.base.record import Change, LineKind, Record, Step
from bedroll.core.base.text import list_first_few, listed, stack
from bedroll.core.campaign.game_rules import ItemRow
from bedroll.core.campaign.party import chosen
from bedroll.core.campaign.reader import CampaignReader, StepBuilder, quietly
from bedroll.core.campaign.records import Campaign, Encounter
from bedroll.core.character import remembered
from bedroll.core.commands.command import gm_command
from bedroll.core.inventory.finding import read_haul, rolled_haul

if TYPE_CHECKING:
    from bedroll.core.reading.lists import Haul


def holder_name(reader: CampaignReader, holder: str) -> str:
    return "the treasure" if holder == reader.id else reader.names()[reader.character(holder).id]


def item_rows(reader: CampaignReader, holder: str) -> list[ItemRow]:
    record: Any = reader.campaign if holder == reader.id else reader.character(holder)
    return [reader.rules.items.row(item) for item in record.items]


def loot_words(reader: CampaignReader, loot: Campaign | Encounter) -> str:
    rules = reader.rules.items
    money = [rules.coins(loot.purse)] if loot.purse else []
    if isinstance(loot, Encounter) and loot.purse_dice:
        money = [f"{loot.purse_dice.words} {rules.money}"]
    return listed([*money, *(rules.row(item).title for item in loot.items)])


def purse(reader: CampaignReader, holder: str) -> int:
    if holder == reader.id:
        return reader.campaign.purse
    return reader.rules.items.purse(reader.character(holder))


class Transfer(StepBuilder):
    """Moves things within one step, and leaves the telling to `tell`."""

    def _record(self, holder: str) -> Any:
        return self.campaign if holder == self.reader.id else self.character(holder)

    def _silently(self, change: Change[Record]) -> None:
        self.add(replace(change, line=""))

    def tell(self, holder: str, line: str, kind: LineKind = "play") -> None:
        self.add(Change(self._record(holder), line, kind))

    def found(self, holder: str, what: str) -> Step:
        """The step, which ends by telling of loot."""
        self.add(Change(self._record(holder), f"Found {what}", "loot", found=what))
        return self.step(f"Found {what}, for {holder_name(self.reader, holder)}")

    def roll_money(self, dice: Dice, amount: Amount) -> int:
        _positive(total := self.roll(dice, amount, self.reader.rules.items.money.capitalize()))
        return total

    def pay(self, holder: str, amount: int) -> None:
        record = self._record(holder)
        if holder != self.reader.id:
            self._silently(self.reader.rules.items.pay(record, amount))
        elif record.purse + amount < 0:
            raise Refused(f"The treasure holds only {self.reader.rules.items.coins(record.purse)}.")
        else:
            self.add(Change(record.but(purse=record.purse + amount), ""))

    def take(self, holder: str, wanted: Iterable[tuple[str, int | None]]) -> list[Any]:
        """Each id comes with how many of the stack, or None for all of it."""
        record = self._record(holder)
        if holder != self.reader.id and record.status != "alive":
            record = remembered(record)
        items = record.items
        taken = []
        for id, quantity in wanted:
            items, item = self.reader.rules.items.taken(items, id, quantity)
            taken.append(item)
        self.add(Change(record.but(items=items), ""))
        return taken

    def give(self, holder: str, *items: Any) -> None:
        record = self._record(holder)
        rules = self.reader.rules.items
        if holder == self.reader.id:
            self.add(Change(record.but(items=reduce(rules.stored, items, record.items)), ""))
        else:
            self._silently(rules.change(record, rules.with_items(record, items), ""))


def _positive(amount: int) -> None:
    if amount < 1:
        raise Refused("The amount should be at least 1.")


@gm_command
def find_item(reader: CampaignReader, holder: str, item: Any, quantity: int = 1) -> Step:
    """`item` is one of the game's items, which the campaign's model validates."""
    _positive(quantity)
    transfer, item_rules = Transfer(reader), reader.rules.items
    (item,) = reader.campaign.but(items=(item,)).items
    for one in item_rules.several(item, quantity):
        transfer.give(holder, one)
    return transfer.found(holder, stack(item.name, quantity))


def read_loot(reader: CampaignReader, text: str) -> "Haul[Any]":
    return read_haul(text, reader.content)


@gm_command
def find_named(
    reader: CampaignReader, dice: Dice, holder: str, name: str, quantity: int = 1
) -> Step:
    """What a line lists: `ruby`, `2 long swords, 40 silver`."""
    haul = rolled_haul(name, reader.content, dice, quantity)
    rules = reader.rules.items
    transfer = Transfer(reader)
    counts = Counter(map(rules.title, haul.items))
    found = [stack(title, count) for title, count in counts.items()]
    transfer.give(holder, *haul.items)
    if haul.money:
        total = transfer.roll_money(dice, haul.money)
        transfer.pay(holder, total)
        found.append(rules.coins(total))
    return transfer.found(holder, listed(found))


@gm_command
def find_money(reader: CampaignReader, dice: Dice, holder: str, amount: Amount) -> Step:
    transfer = Transfer(reader)
    total = transfer.roll_money(dice, amount)
    transfer.pay(holder, total)
    return transfer.found(holder, reader.rules.items.coins(total))


@gm_command
def set_purse(reader: CampaignReader, dice: Dice, purse: Count) -> Step:
    """Type over the treasure's money. More is a find, which the recap tells of; less is spent."""
    change = purse - reader.campaign.purse
    if change > 0:
        return find_money(reader, dice, reader.id, Amount(number=change))
    return spend(reader, dice, Amount(number=-change))


@gm_command
def spend(reader: CampaignReader, dice: Dice, amount: Amount) -> Step:
    """Pay from the treasure."""
    transfer = Transfer(reader)
    total = transfer.roll_money(dice, amount)
    transfer.pay(reader.id, -total)
    transfer.tell(reader.id, line := f"Spent {reader.rules.items.coins(total)} of the treasure")
    return transfer.step(line)


@gm_command
def give(
    reader: CampaignReader, dice: Dice, item: str, to: str, quantity: int | None = None
) -> Step:
    """Hand a character one of the treasure's items."""
    return hand_over(reader, dice, reader.id, to, [(item, quantity)])


@gm_command
def discard(reader: CampaignReader, id: str) -> Step:
    transfer = Transfer(reader)
    title = reader.rules.items.row(*transfer.take(reader.id, [(id, None)])).title
    transfer.tell(reader.id, f"Took {title} out of the treasure")
    return transfer.step(f"Take {title} out of the treasure")


def with_edited(holder: Campaign | Encounter, item: Any) -> tuple[Any, ...]:
    """The holder's items, with this one in place of the one with its id."""
    (edited,) = holder.but(items=(item,)).items
    if not by_id(holder.items, edited.id):
        raise Refused("That item is no longer here.")
    return put(holder.items, edited)


@gm_command
def edit_item(reader: CampaignReader, item: Any) -> Step:
    campaign = reader.campaign
    after = campaign.but(items=with_edited(campaign, item))
    return Step("Edit an item in the treasure", (quietly(after),))


@gm_command
def sell(
    reader: CampaignReader, dice: Dice, id: str, price: Amount, quantity: int | None = None
) -> Step:
    """One of the treasure's things, or so many of a stack. `price` is for the lot."""
    _positive(1 if quantity is None else quantity)
    transfer = Transfer(reader)
    rules = reader.rules.items
    (sold,) = transfer.take(reader.id, [(id, quantity)])
    total = transfer.roll_money(dice, price)
    transfer.pay(reader.id, total)
    line = f"Sold {rules.title(sold)} from the treasure for {rules.coins(total)}"
    transfer.tell(reader.id, line)
    return transfer.step(line)


@gm_command
def give_money(reader: CampaignReader, dice: Dice, amount: Amount, to: str = "") -> Step:
    return hand_over(reader, dice, reader.id, to, money=amount)


@gm_command
def hand_over(
    reader: CampaignReader,
    dice: Dice,
    giver: str,
    taker: str,
    items: Sequence[tuple[str, int | None]] = (),
    money: Amount | None = None,
) -> Step:
    """`items` holds ids, each with how many of the stack, or None for all of it."""
    if giver == taker:
        raise Refused("Choose someone else to hand it to.")
    transfer = Transfer(reader)
    item_rules = reader.rules.items
    _positive(min((count for _, count in items if count is not None), default=1))
    taken = transfer.take(giver, items)
    transfer.give(taker, *taken)
    titles = [item_rules.title(item) for item in taken]
    if money or not items:
        total = transfer.roll_money(dice, money or Amount())
        transfer.pay(giver, -total)
        transfer.pay(taker, total)
        titles.append(item_rules.coins(total))
    what, source, target = (
        list_first_few(titles),
        holder_name(reader, giver),
        holder_name(reader, taker),
    )
    transfer.tell(giver, f"Handed {what} to {target}")
    transfer.tell(taker, f"Got {what} from {source}")
    return transfer.step(f"Hand {what} from {source} to {target}")


@gm_command
def hand_over_all(reader: CampaignReader, dice: Dice, giver: str, taker: str) -> Step:
    """All the gear and money, as from the dead. A debt is not passed on."""
    items, money = (
        [(one.id, None) for one in item_rows(reader, giver)],
        max(0, purse(reader, giver)),
    )
    if not items and not money:
        raise Refused("There is nothing left to hand over.")
    return hand_over(reader, dice, giver, taker, items, Amount(number=money) if money else None)


def shares(reader: CampaignReader, amount: int, count: int) -> str:
    """`150s each and 2s to the treasure`."""
    coins = reader.rules.items.coins
    share, odd = divmod(amount, count)
    each = f"{coins(share)} each"
    return f"{each} and {coins(odd)} to the treasure" if odd else each


@gm_command
def split(
    reader: CampaignReader, dice: Dice, ids: Sequence[str], amount: Amount, found: bool
) -> Step:
    """Equal shares of money that was `found`, or of the treasure's. It keeps the odd coins."""
    ids = [reader.in_play(id).id for id in chosen(ids)]
    transfer, coins = Transfer(reader), reader.rules.items.coins
    total = transfer.roll_money(dice, amount)
    share, odd = divmod(total, len(ids))
    if not found:
        transfer.pay(reader.id, -total)
    transfer.pay(reader.id, odd)
    how = f"{coins(total)}: {shares(reader, total, len(ids))}"
    if found:
        transfer.tell(reader.id, f"Split a haul of {how}", "loot")
    else:
        transfer.tell(reader.id, f"Shared out {how}")
    for id in ids if share else ():
        transfer.pay(id, share)
        transfer.tell(id, f"Took a share of {coins(share)}")
    return transfer.step(f"Split {how}")
