"""The shop and the hiring fair, with the purse and the slots in view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import capital, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.content import GAME_ID, coins
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import load
from bedroll.core.games.barrows.state import BarrowsRules, Hero
from bedroll.core.games.barrows.view.sheet import sheet_view
from bedroll.core.games.barrows.view.shop import OWN_SHELF, Ware, custom_ware, own_ware, stock
from bedroll.core.views.dialogs import DialogName
from bedroll.core.views.offers import OpenDialog
from bedroll.gui.forms.chips import Chip, Chips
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

_ALL = "All"


def _listed(ware: Ware) -> Item[str]:
    row = ware.row
    return Item(row.key, row.title, row.detail, row.value, row.icon, str(row.about))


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
        self._send, self._stock = send, stock(content, house_rules, services=in_play)
        self._wares: dict[str, Ware] = {}
        shelves = dict.fromkeys(ware.shelf for ware in self._stock)
        self._shelves, self._shelf = [_ALL, *shelves, *[OWN_SHELF] * in_play], _ALL
        self._tabs = Chips()
        self._list: ItemList[str] = ItemList(
            "Wares", self._selected, lambda _: self._deal(pay=True), empty="Nothing here."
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

    def _fill(self) -> None:
        typed, shelf = shorten(self._search.text(), MAX_NAME), self._shelf
        if shelf == OWN_SHELF:
            wares = list(map(own_ware, self._hero.items))
        else:
            wares = [one for one in self._stock if typed or shelf in (_ALL, one.shelf)]
        rows = matching(list(map(_listed, wares)), typed)
        if typed and not rows and shelf != OWN_SHELF:
            wares = [custom_ware(capital(typed))]
            rows = list(map(_listed, wares))
        self._wares = {ware.row.key: ware for ware in wares}
        self._list.show_state(rows)
        self._tabs.show_state(
            Chip(one, partial(self._open_shelf, one), name=f"Shelf: {one}", on=one == shelf)
            for one in self._shelves
        )

    def _selected(self, key: str) -> None:
        ware = self._wares[key]
        self._count.show_state(1)
        self._price.show_state(ware.price)
        self._unit.setText(ware.unit)
        self._buy.set_label(ware.verb)
        self._free.setEnabled(ware.loot is not None)

    def _deal(self, pay: bool) -> None:
        key = self._list.current
        count, price = self._count.field.take(), self._price.take()
        if key is None:
            self._search.complain("Choose something from the list.")
        if key is None or count is None or price is None:
            return
        ware = self._wares[key]
        if pay:
            self._send(ware.deal(self._hero, count, price))
        elif ware.loot:
            self._send(ware.loot(self._hero, count))
        self._count.show_state(1)
        self._search.selectAll()

    def show_state(self, hero: Hero) -> None:
        self._hero = hero
        if self._shelf == OWN_SHELF:
            self._fill()
        debt, over = hero.silver < 0, load.encumbered(hero)
        purse = f"{coins(abs(hero.silver))} {'in debt' if debt else 'to spend'}"
        self._purse.say(purse, "bad" if debt else "ink")
        slots = f"{load.slots_used(hero):,} of {load.slots(hero).total} slots"
        self._slots.say(slots + (", encumbered" if over else ""), "bad" if over else "ink")


def open_shop(context: SheetContext[Hero], _: str) -> None:
    intro = "Prices are the book’s, and you can change any. Enter or a double click buys."
    dialog = StayOpenDialog(context.front, "Shop", intro, width=900, height=640, scroll=False)
    shop = Shop(context.viewer.content(GAME_ID), context.state.rules, context.send)
    carried, hired = GearCard(context, tools=False), CompanyCard(context)
    beside = Scroll(column((carried, 1), hired))
    beside.setFixedWidth(px(346))
    shop.totals.hide()
    dialog.add((row((shop, 1), beside, gap=12), 1))
    custom = partial(context.open_dialog, OpenDialog(DialogName("new_item")))
    dialog.footer.insertWidget(0, Button("Custom item…", custom, "plus"))
    dialog.add_button("Done", primary=True)

    def show(hero: Hero) -> None:
        view = sheet_view(hero, context.viewer)
        shop.show_state(hero)
        carried.show_view(view)
        hired.show_view(view)

    context.handle.watch(dialog, show)
    dialog.open()
