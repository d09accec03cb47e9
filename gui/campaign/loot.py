"""Dialogs for finding loot, handing it over and splitting it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, one_line
from bedroll.core.campaign import treasure
from bedroll.core.campaign.view.lists import holders
from bedroll.core.commands.command import Command
from bedroll.core.reading.reading import not_used
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.people import party_ticks
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import DropDown, Segmented
from bedroll.gui.widgets.dialog import Dialog, StayOpenDialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, form, row
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField, matching
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text import Label
from bedroll.gui.widgets.unsent import submit_on_close

_TYPED = -1


class _ItemsDialog(StayOpenDialog):
    def __init__(self, context: CampaignContext, title: str) -> None:
        super().__init__(context.page, title, width=640, height=560, scroll=False)
        self.context, self.item_rules = context, context.rules.items
        self.quantity = Stepper("How many", least=1, most=9_999, running=False)
        self.quantity.show_state(1)
        self.money = NumberField(self.item_rules.money.capitalize(), least=1, digits=6, dice=True)
        self.on_history_keys(context.document.undo, context.document.redo)
        self.add_button("Done")

    def clear_money(self) -> None:
        self.money.setText("")

    def move_item(self) -> None:
        raise NotImplementedError

    def move_money(self) -> None:
        raise NotImplementedError

    def item_opened(self, _: object) -> None:
        self.item_button.click()

    def add_lines(self, verb: str) -> None:
        self.item_button = item = Button(
            f"{verb} the item", partial(self.attempt, self.move_item), kind="primary"
        )
        money = Button(
            f"{verb} the {self.item_rules.money}", partial(self.attempt, self.move_money)
        )
        self.money.returnPressed.connect(money.click)
        submit_on_close(self.money, money, on_escape=False)
        self.add(
            form(
                ("How many", row(self.quantity, STRETCH, item)),
                (self.money.accessibleName(), row(self.money, STRETCH, money)),
            )
        )


class LootDialog(_ItemsDialog):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context, "Add loot")
        self._content = context.reader.content
        self._finds: Sequence[Any] = self.item_rules.finds(self._content)
        rows = map(self.item_rules.row, self._finds)
        self._items = [ListItem(place, one.title, one.detail) for place, one in enumerate(rows)]
        self._to = DropDown("For", holders(context.reader))
        self._list: ItemList[int] = ItemList("Things", self._picked, self.item_opened)
        self._search = SearchField("Search, or name anything", self._list)
        self._search.textChanged.connect(self._searched)
        self.add(row((self._search, 1), Label("for", tone="muted"), self._to))
        self.add((Surface(column(self._list, margins=4)), 1))
        self.add_lines("Add")
        submit_on_close(self._search, self.item_button, on_escape=False)
        self._searched()

    def _searched(self) -> None:
        typed = one_line(self._search.text())
        items = matching(self._items, typed)
        if meant := self._meant():
            items = [meant, *(item for item in items if item != meant)]
        elif typed:
            own = self._as_read(typed)
            named = sum(fold(item.title).startswith(fold(typed)) for item in items)
            items.insert(named, own)
        self._list.show_state(items)
        self._list.select(items[0].key if typed else None)
        self._picked(self._list.current)

    def _meant(self) -> ListItem[int] | None:
        """The listed thing that the typed words name in full, as `sleep` does its scroll."""
        titles = [self._search.text()]
        with suppress(Refused):
            haul = treasure.read_loot(self.context.reader, self._search.text())
            if haul.is_one_item and not haul.reading.unused:
                listed = [one.but(id=haul.items[0].id) for one in self._finds]
                titles += [self.item_rules.row(one).title for one in haul.items if one in listed]
        meant = (one for title in titles for one in self._items if fold(one.title) == fold(title))
        return next(meant, None)

    def _as_read(self, typed: str) -> ListItem[int]:
        try:
            reading = treasure.read_loot(self.context.reader, typed).reading
        except Refused as refusal:
            return ListItem(_TYPED, typed, str(refusal))
        title = "; ".join(reading.understood)
        if fold(title) == fold(typed) and not typed[0].isdigit():
            return ListItem(_TYPED, title, "As typed: something that the book does not list")
        return ListItem(_TYPED, title, not_used(reading.unused) or "As it was read")

    def _picked(self, place: int | None) -> None:
        """A thing's whole name is added on closing. The start of one is only a search."""
        if place is None or (place != _TYPED and self._items[place] != self._meant()):
            self._search.setModified(False)

    def move_item(self) -> None:
        if (place := self._list.current) is None:
            raise Refused("Pick something from the list, or type its name.")
        campaign, holder = self.context.handle, self._to.value
        quantity = self.quantity.field.number()
        if place == _TYPED:
            find = Command.of(treasure.find_named, campaign, holder, self._search.text(), quantity)
        else:
            find = Command.of(treasure.find_item, campaign, holder, self._finds[place], quantity)
        self.context.send(find, self._added)

    def _added(self) -> None:
        self.quantity.show_state(1)
        self._search.setModified(False)
        self._search.selectAll()

    def move_money(self) -> None:
        find = Command.of(
            treasure.find_money, self.context.handle, self._to.value, self.money.amount()
        )
        self.context.send(find, self.clear_money)


class HandOverDialog(_ItemsDialog):
    def __init__(self, context: CampaignContext, giver: str, item: str | None = None) -> None:
        super().__init__(context, "Hand over")
        self._from = DropDown("From", holders(context.reader, giver), self._show)
        self._from.show_state(giver)
        takers = holders(context.reader)
        self._to = DropDown("To", takers)
        self._to.show_state(next((id for id, _ in takers if id != giver), giver))
        self._list: ItemList[str] = ItemList(
            "Things", self._picked, self.item_opened, empty="No things."
        )
        self._purse = Label("", "small_strong", "muted")
        self._quantities: dict[str, int] = {}
        muted = partial(Label, tone="muted")
        ends = row(muted("From"), (self._from, 1), muted("to"), (self._to, 1))
        self.add(ends, (Surface(column(self._list, margins=4)), 1), self._purse)
        self.add_lines("Hand over")
        self.footer.insertWidget(0, Button("Hand over everything", self._give_all))
        context.document.changed.connect(self._show)
        self._show()
        if item in self._quantities:
            self._list.select(item)
            self._picked(item)

    def _show(self, _: object = None) -> None:
        reader, giver = self.context.reader, self._from.value
        try:
            rows, purse = treasure.item_rows(reader, giver), treasure.purse(reader, giver)
        except Refused:
            rows, purse = [], 0
        self._quantities = {one.id: one.quantity for one in rows}
        self._list.show_state([ListItem(one.id, one.title, one.detail) for one in rows])
        self._purse.setText(f"{self._from.currentText()} holds {self.item_rules.coins(purse)}.")

    def _picked(self, id: str) -> None:
        self.quantity.show_state(min(self._quantities[id], 9_999))

    def move_item(self) -> None:
        if (id := self._list.current) is None:
            raise Refused("Pick what to hand over.")
        self.context.send(self._handing().given(items=[(id, self.quantity.field.number())]))

    def move_money(self) -> None:
        self.context.send(self._handing().given(money=self.money.amount()), self.clear_money)

    def _handing(self) -> Command:
        return Command.of(treasure.hand_over, self.context.handle, self._from.value, self._to.value)

    def _give_all(self) -> None:
        ends = self._from.value, self._to.value
        give = Command.of(treasure.hand_over_all, self.context.handle, *ends)
        self.context.send(give, self.clear_money)


class SplitDialog(Dialog):
    def __init__(self, context: CampaignContext, ids: Sequence[str]) -> None:
        item_rules, purse = context.rules.items, context.handle.state.purse
        super().__init__(context.page, f"Split {item_rules.money}", width=520)
        self._context = context
        self._amount = NumberField("Amount", least=1, digits=6, dice=True)
        self._amount.textChanged.connect(self._preview)
        sources = [(True, "Newly found"), (False, f"The treasure’s {item_rules.coins(purse)}")]
        self._found = Segmented("Where it comes from", sources, self._source_picked)
        self._ticks = party_ticks(context, "Who shares", ids, self._preview)
        self._shares = Label("", "strong", wrap=True)
        top = row(Label("Amount", tone="muted"), self._amount, self._found, STRETCH)
        self.add(top, self._ticks, self._shares, STRETCH)
        self.add_cancel()
        self._amount.returnPressed.connect(
            self.add_button("Split", self._split, primary=True).click
        )
        # Taking what is in the treasure for a new find would double it.
        self._found.show_state(purse < max(1, len(self._ticks.ids)))
        self._source_picked(self._found.value)
        self._preview()

    def _source_picked(self, found: bool) -> None:
        if not found and not self._amount.text().strip():
            self._amount.setText(str(self._context.handle.state.purse))
            self._amount.selectAll()

    def _preview(self) -> None:
        words = "The shares are equal, and the odd coins go to the treasure."
        with suppress(Refused):
            if ids := self._ticks.ids:
                words = treasure.shares(self._context.reader, self._amount.number(), len(ids))
        self._shares.setText(words)

    def _split(self) -> None:
        ids, amount, found = self._ticks.ids, self._amount.amount(), self._found.value
        split = Command.of(treasure.split, self._context.handle, ids, amount, found)
        self._context.send(split, self.accept)
