"""The shop and the hiring fair, with the purse and the slots in view."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import capital, counted, dotted, one_line, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import Rulebook, rulebook
from bedroll.core.games.barrows.actions import company, gear
from bedroll.core.games.barrows.content import GAME_ID, Hireling, coins
from bedroll.core.games.barrows.items import Gear
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import kit, load
from bedroll.core.games.barrows.state import BarrowsRules, Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.sheet import sheet_view
from bedroll.core.views.offers import Offer
from bedroll.gui.games.barrows.dialogs.chips import Chips
from bedroll.gui.games.barrows.dialogs.items import new_item
from bedroll.gui.games.barrows.panels.company import CompanyCard
from bedroll.gui.games.barrows.panels.inventory import GearCard
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import StayOpenDialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, boxed, column, row
from bedroll.gui.widgets.lists import Item, ItemList, SearchField, matching
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text import Icon, Label

_ALL, _HIRELINGS, _OWN = "All", "Hirelings", "Sell your own"


class _Ware(NamedTuple):
    """One row: something to buy, someone to hire, or a thing of the hero's to sell."""

    entry: Gear | Hireling
    name: str

    @property
    def shelf(self) -> str:
        return _HIRELINGS if isinstance(self.entry, Hireling) else self.entry.shelf


def _listing(book: Rulebook, key: str, ware: _Ware) -> Item[str]:
    entry, name = ware
    if isinstance(entry, Hireling):
        facts = ", ".join((f"{entry.hp} HP", *entry.gear))
        return Item(key, name, f"Hireling · {facts}", f"{coins(entry.wage)} a day", "user")
    size = counted(entry.slots, "slot") if entry.slots > 1 else ""
    text = book.entry_text("gear", entry)
    parts = (entry.name if name != entry.name else entry.group, entry.facts(), size, text)
    detail = one_line(dotted(*parts))
    return Item(key, name, detail, coins(entry.price), gear_icon(entry, name), entry.group)


class Shop(QWidget):
    """`send` hears each deal. Enter or a double click makes the row's.

    A search looks on every shelf, and offers what it can't find as a custom item.
    Without `in_play`, as in the wizard, there is no loot, no selling and no tavern.
    """

    _hero: Hero

    def __init__(
        self,
        content: BarrowsPack,
        house_rules: BarrowsRules,
        send: Callable[[Command], object],
        in_play: bool = True,
    ) -> None:
        super().__init__()
        self._content, self._send, self._book = content, send, rulebook(GAME_ID, house_rules)
        goods = (one for one in content.gear if in_play or one.kind != "service")
        stock = [_Ware(one, name) for one in goods for name in one.names]
        stock += [_Ware(one, one.name) for one in content.hirelings]
        self._stock = {str(place): ware for place, ware in enumerate(stock)}
        self._rows = [_listing(self._book, *pair) for pair in self._stock.items()]
        self._wares, self._shelf = self._stock, _ALL
        self._shelves = [_ALL, *dict.fromkeys(ware.shelf for ware in stock), *[_OWN] * in_play]
        self._tabs = Chips()
        self._list: ItemList[str] = ItemList(
            "Wares",
            self._selected,
            lambda _: self._deal(pay=True),
            empty="Nothing here.",
            row_height=44,
        )
        self._search = SearchField("Search wares", self._list)
        self._search.textChanged.connect(self._turn_page)
        self._unit = Label("Quantity", tone="muted")
        self._count = Stepper("Quantity or days", least=1, most=9_999)
        self._price = NumberField("Price of each", digits=6)
        self._buy = Button("Buy", partial(self._deal, pay=True), "coins", "primary")
        about = "Add it without paying: loot, or a gift."
        self._free = Button("Take as loot", partial(self._deal, pay=False), about=about)
        self._purse, self._slots = Label("", "figure"), Label("", "figure")
        purse, pack = Icon("coins", "warn", 18), Icon("backpack", "accent", 18)
        self.totals = boxed(row(purse, self._purse, STRETCH, pack, self._slots, gap=5))
        terms = boxed(row(self._unit, self._count, Label("at", tone="muted"), self._price, gap=4))
        deal = Flow(terms, self._buy, *([self._free] if in_play else []))
        wares = Surface(column(self._list, margins=4))
        wares.setMinimumHeight(px(110))
        self.setLayout(column(self.totals, self._search, self._tabs, (wares, 1), deal, gap=6))
        self._turn_page()

    def _open_shelf(self, shelf: str) -> None:
        self._shelf = shelf
        self._search.clear()
        self._turn_page()

    def _turn_page(self) -> None:
        self._fill()
        self._list.select_first()
        if self._list.current is not None:
            self._selected(self._list.current)

    def _fill(self) -> None:
        typed, shelf = shorten(self._search.text(), MAX_NAME), self._shelf
        self._wares = self._stock
        rows = [row for row in self._rows if typed or shelf in (_ALL, self._stock[row.key].shelf)]
        if shelf == _OWN:
            self._wares = {item.id: _Ware(item, kit.title(item)) for item in self._hero.items}
            rows = [
                Item(id, one.name, one.entry.facts(), "", gear_icon(one.entry))
                for id, one in self._wares.items()
                if isinstance(one.entry, Gear)
            ]
        rows = list(matching(rows, typed))
        if typed and not rows and shelf != _OWN:
            name = capital(typed)
            self._wares = {"custom": _Ware(Gear(id="custom", name=name), name)}
            rows = [
                Item(
                    "custom",
                    name,
                    "Not on the price list: a custom item, at the price you type",
                    "",
                    "plus",
                )
            ]
        self._list.show_state(rows)
        self._tabs.show_state(
            [
                (Offer(one, name=f"Shelf: {one}", on=one == shelf), partial(self._open_shelf, one))
                for one in self._shelves
            ]
        )

    def _selected(self, key: str) -> None:
        entry, selling = self._wares[key].entry, self._shelf == _OWN
        hired = isinstance(entry, Hireling)
        self._count.show_state(1)
        self._price.show_state(entry.wage if isinstance(entry, Hireling) else entry.price)
        self._unit.setText("Days" if hired else "Quantity")
        self._buy.set_label("Sell" if selling else "Hire" if hired else "Buy")
        self._free.setEnabled(isinstance(entry, Gear) and entry.kind != "service" and not selling)

    def _deal(self, pay: bool) -> None:
        key = self._list.current
        count, price = self._count.field.take(), self._price.take()
        if key is None:
            self._search.complain("Choose something from the list.")
        if key is None or count is None or price is None:
            return
        (entry, name), hero = self._wares[key], self._hero
        if isinstance(entry, Hireling):
            recruit = company.recruit(self._content, entry).but(wage=price)
            self._send(Command.of(company.hire, hero, recruit, count))
        elif self._shelf == _OWN:
            self._send(Command.of(gear.sell, hero, entry.id, price * count, count))
        elif pay:
            item = kit.item_from(entry, name, count).but(price=price)
            self._send(Command.of(gear.buy, hero, item))
        else:
            self._send(Command.of(gear.add_item, hero, kit.item_from(entry, name, count)))
        self._count.show_state(1)
        self._search.selectAll()

    def show_state(self, hero: Hero) -> None:
        self._hero = hero
        if self._shelf == _OWN:
            self._fill()
        debt, over = hero.silver < 0, load.encumbered(hero)
        self._purse.say(
            f"{coins(abs(hero.silver))} {'in debt' if debt else 'to spend'}",
            "bad" if debt else "ink",
        )
        slots = f"{load.slots_used(hero):,} of {load.slots(hero).total} slots"
        self._slots.say(slots + (", encumbered" if over else ""), "bad" if over else "ink")


def open_shop(context: SheetContext[Hero]) -> None:
    intro = "Prices are the book’s, and you can change any. Enter or a double click buys."
    dialog = StayOpenDialog(context.front, "Shop", intro, width=900, height=640, scroll=False)
    shop = Shop(context.viewer.content(GAME_ID), context.state.rules, context.send)
    carried, hired = GearCard(context, tools=False), CompanyCard(context)
    beside = Scroll(column((carried, 1), hired))
    beside.setFixedWidth(px(346))
    shop.totals.hide()
    dialog.add((row((shop, 1), beside, gap=12), 1))
    dialog.footer.insertWidget(0, Button("Custom item…", partial(new_item, context), "plus"))
    dialog.add_button("Done", primary=True)

    def show(hero: Hero) -> None:
        view = sheet_view(hero, context.viewer)
        shop.show_state(hero)
        carried.show_view(view)
        hired.show_view(view)

    context.handle.watch(dialog, show)
    dialog.open()
