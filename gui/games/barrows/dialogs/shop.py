"""The shop's questions, with the purse and the slots in view."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.belongings import gear_panel
from bedroll.core.games.barrows.view.roll_panels import company_panels
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.games.barrows.view.shop import ALL_SHELVES, CUSTOM, OWN_SHELF, ShopWords
from bedroll.core.views.forms import Form
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.chips import Chip, Chips
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.games.barrows.panels.company import CompanyCard
from bedroll.gui.games.barrows.panels.inventory import GearCard
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import StayOpenDialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField, matching
from bedroll.gui.widgets.number_fields import NumberField, Stepper
from bedroll.gui.widgets.text import Icon, Label, set_shown


class Shop(QWidget):
    """Enter or a double click makes the row's deal. A search looks on every shelf."""

    def __init__(self, live: LiveForm) -> None:
        super().__init__()
        self._live = live
        self._ware: object = None
        self._is_new = True
        ware, count, price = map(live.form.asked, ("ware", "count", "price"))
        self._tabs = Chips()
        self._list: ItemList[str] = ItemList(
            ware.label,
            partial(live.answer, "ware"),
            lambda _: self._deal(),
            empty=ShopWords.nothing,
        )
        self._search = SearchField(ShopWords.search, self._list)
        self._search.textEdited.connect(self._searched)
        self._unit = Label("", tone="muted")
        self._count = Stepper(ShopWords.count, least=count.least, most=count.most)
        self._price = NumberField(price.label, most=price.most, digits=6)
        self._buy = Button("", self._deal, "coins", "primary")
        self._loot = Button("", partial(self._deal, pay=False), about=ShopWords.loot)
        self._totals = Label("", "figure"), Label("", "figure")
        purse = Icon("coins", "warn", 18), self._totals[0]
        pack = Icon("backpack", "accent", 18), self._totals[1]
        self.totals = boxed(row(*purse, STRETCH, *pack, gap=5))
        at = Label(ShopWords.at, tone="muted")
        terms = boxed(row(self._unit, self._count, at, self._price, gap=4))
        wares = Surface(column(self._list, margins=4))
        wares.setMinimumHeight(px(110))
        self._bought = FormOffers(live.take)
        deal = Flow(terms, self._buy, self._loot)
        parts = self.totals, self._search, self._tabs, (wares, 1), deal, self._bought
        self.setLayout(column(*parts, gap=6))

    def _give(self, **answers: object) -> None:
        self._live.take(Offer("", SetAnswers(answers)))

    def _open_shelf(self, shelf: str) -> None:
        self._search.clear()
        self._give(custom=None, shelf=shelf)
        self._list.select_first()

    def _searched(self, typed: str) -> None:
        is_selling = self._live.form.asked("shelf").value == OWN_SHELF
        self._give(custom=typed, shelf=OWN_SHELF if is_selling else ALL_SHELVES)
        self._list.select_first()

    def _deal(self, pay: bool = True) -> None:
        key = self._list.current
        count = self._count.field.take()
        price = self._price.take()
        if key is None:
            self._search.complain(self._live.form.asked("ware").problem)
        if key is None or count is None or price is None:
            return
        terms = {"ware": key, "count": count, "price": price}
        if any(self._live.form.asked(name).value != value for name, value in terms.items()):
            self._give(**terms)
        form = self._live.form
        if buying := form.asked("price").offers:
            self._live.take(buying[0])
        else:
            self._live.press(form.buttons[-1 if pay else 0])
        self._count.show_state(1)
        self._search.selectAll()

    def show_state(self, form: Form) -> None:
        shelf, ware, count, price = map(form.asked, ("shelf", "ware", "count", "price"))
        self._tabs.show_state(
            Chip(
                one,
                partial(self._open_shelf, one),
                name=f"{shelf.label}: {one}",
                on=one == shelf.value,
            )
            for one, _ in shelf.pairs
        )
        listed = [ListItem(*one[:5], words=one.keywords) for one in ware.options]
        found = matching([one for one in listed if one.key != CUSTOM], self._search.text())
        self._list.show_state(found or [one for one in listed if one.key == CUSTOM])
        if ware.value != self._ware:
            self._count.show_state(count.value)
            self._price.show_state(price.value)
        self._ware = ware.value
        self._unit.setText(count.label)
        self._buy.set_label(price.offers[0].label if price.offers else form.button)
        for button in form.other_buttons:
            self._loot.set_label(button.label)
        set_shown(self._loot, bool(form.other_buttons))
        for label, total in zip(self._totals, form.preview[0].rows, strict=True):
            label.say(total.title, "bad" if total.on else "ink")
        self._bought.show_offers(form.offers)
        if self._is_new:
            self._is_new = False
            self._list.select_first()


class ShopDialog(StayOpenDialog):
    def __init__(self, context: SheetContext[Hero], opened: OpenForm) -> None:
        super().__init__(context.front, opened.form.title, width=900, height=640, scroll=False)
        self._context = context
        live = LiveForm(self, opened, context, self._show)
        self._shop = Shop(live)
        self._shop.totals.hide()
        self._carried = GearCard(context, tools=False)
        self._hired = CompanyCard(context)
        beside = Scroll(column((self._carried, 1), self._hired))
        beside.setFixedWidth(px(346))
        self.add((row((self._shop, 1), beside, gap=12), 1))
        footer = FormOffers(live.take, wrap=False, small=False)
        footer.show_offers(opened.form.footer)
        self.footer.insertWidget(0, footer)
        self.add_button("Done", primary=True)
        self._show(opened.form)
        context.handle.watch(self, self._show_hero)
        self.open()

    def _show(self, form: Form) -> None:
        self.intro.say(form.intro)
        self._shop.show_state(form)

    def _show_hero(self, hero: Hero) -> None:
        scene = Scene(hero, self._context.viewer)
        self._carried.show_panel(gear_panel(scene))
        for panel in company_panels(scene):
            self._hired.show_panel(panel)
        set_shown(self._hired, bool(hero.companions))
