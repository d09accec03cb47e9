"""The shop and the hiring fair: what they list, and the deal that each row makes."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.latest import cache_latest
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import capital, counted, join_with_dots, one_line, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions import company, gear
from bedroll.core.games.barrows.content import GAME_ID, Hireling, coins
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.rules import kit, load
from bedroll.core.games.barrows.state import BarrowsRules, Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.item_editor import new_item_form
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.offers import Ask, Offer, SetAnswers
from bedroll.core.views.parts import Panel, Row

if TYPE_CHECKING:
    from bedroll.core.games.barrows.pack import BarrowsPack

ALL_SHELVES = "All"
OWN_SHELF = "Sell your own"
CUSTOM = "custom"
"""The key of the ware that is not on the price list."""
_MOST = 9_999
_NOTHING_PICKED = "Choose something from the list."


class ShopWords:
    """For a screen that draws the shop as a list with a search."""

    search = "Search wares"
    nothing = "Nothing here."
    count = "Quantity or days"
    at = "at"
    loot = "Add it without paying: loot, or a gift."


class Ware(NamedTuple):
    """Something to buy, someone to hire, or a thing of the hero's to sell."""

    row: Row
    shelf: str
    price: int
    """Of each, or of a day. The table may change it."""
    deal: Callable[[Hero, int, int], Command]
    """Takes the hero, how many, and the price of each."""
    loot: Callable[[Hero, int], Command] | None = None
    """Gains that many for nothing, if it can be kept."""
    verb: str = "Buy"
    unit: str = "Quantity"


@cache_latest
def _stock_of(content: "BarrowsPack") -> Callable[[BarrowsRules, bool], list[Ware]]:
    """The shop's form is made again after each key, and its stock seldom changes."""
    return cache(partial(_stock, content))


def _stock(content: "BarrowsPack", house_rules: BarrowsRules, services: bool) -> list[Ware]:
    book, wares = rulebook(GAME_ID, house_rules), list[Ware]()
    for entry in (one for one in content.gear if services or one.kind != "service"):
        size = counted(entry.slots, "slot") if entry.slots > 1 else ""
        about = one_line(join_with_dots(entry.facts(), size, book.entry_text("gear", entry)))
        for name in entry.names:
            detail = join_with_dots(entry.group if name == entry.name else entry.name, about)
            row = Row(name, coins(entry.price), detail=detail, icon=gear_icon(entry, name))
            wares.append(
                _for_sale(entry, row._replace(about=entry.group, key=f"{entry.id} {name}"))
            )
    return wares + [_for_hire(content, one) for one in content.hirelings]


def custom_ware(name: str) -> Ware:
    detail = "Not on the price list: a custom item, at the price you type"
    row = Row(name, detail=detail, icon="plus", key=CUSTOM)
    return _for_sale(Gear(id="custom", name=name), row)


def _for_sale(entry: Gear, row: Row) -> Ware:
    item = partial(kit.item_from, entry, row.title)

    def buy(hero: Hero, count: int, price: int) -> Command:
        return Command.of(gear.buy, hero, item(count).but(price=price))

    def loot(hero: Hero, count: int) -> Command:
        return Command.of(gear.add_item, hero, item(count))

    return Ware(row, entry.shelf, entry.price, buy, None if entry.kind == "service" else loot)


def _for_hire(content: "BarrowsPack", entry: Hireling) -> Ware:
    def hire(hero: Hero, days: int, wage: int) -> Command:
        return Command.of(company.hire, hero, company.recruit(content, entry).but(wage=wage), days)

    detail = join_with_dots("Hireling", ", ".join((f"{entry.hp} HP", *entry.gear)))
    row = Row(
        entry.name, f"{coins(entry.wage)} a day", detail=detail, icon="user", key=f"hire {entry.id}"
    )
    return Ware(row, "Hirelings", entry.wage, hire, verb="Hire", unit="Days")


def own_ware(item: Item) -> Ware:
    def sell(hero: Hero, count: int, price: int) -> Command:
        return Command.of(gear.sell, hero, item.id, price * count, count)

    row = Row(kit.title(item), detail=item.facts(), icon=gear_icon(item), key=f"sell {item.id}")
    return Ware(row, OWN_SHELF, item.price, sell, verb="Sell")


class Counter:
    """The ware that is picked, and its terms. Out of play nothing is sold, and there is no tavern.

    A screen whose search finds nothing may give its text as the answer `custom`.
    """

    def __init__(self, hero: Hero, asking: Asking, in_play: bool) -> None:
        self._hero = hero
        self._in_play = in_play
        wares = _stock_of(asking.viewer.content(GAME_ID))(hero.rules, in_play)
        self._shelves = [ALL_SHELVES, *dict.fromkeys(ware.shelf for ware in wares)]
        if in_play:
            self._shelves.append(OWN_SHELF)
        self._shelf = asking.one("shelf", self._shelves, ALL_SHELVES)
        if self._shelf == OWN_SHELF:
            wares = list(map(own_ware, hero.items))
        elif self._shelf != ALL_SHELVES:
            wares = [one for one in wares if one.shelf == self._shelf]
        custom = one_line(asking.text("custom"))
        if custom and self._shelf != OWN_SHELF:
            wares = [*wares, custom_ware(capital(shorten(custom, MAX_NAME)))]
        self._wares = wares
        self.ware = next((one for one in wares if one.row.key == asking.text("ware")), None)
        self.verb = self.ware.verb if self.ware else "Sell" if self._shelf == OWN_SHELF else "Buy"
        self._count = asking.number("count", 1)
        self._price = asking.number("price", self.ware.price if self.ware else 0)

    def questions(self) -> list[Question]:
        """Each ware starts from its own terms."""
        choices = [
            FormChoice(row.key, row.title, row.detail, row.value, row.icon, keywords=str(row.about))
            for row in (ware.row for ware in self._wares)
        ]
        afresh = {"ware": None, "count": None, "price": None}
        return [
            Question(
                "shelf",
                "Shelf",
                "one",
                [(one, one) for one in self._shelves],
                value=self._shelf,
                saves=lambda shelf: SetAnswers(afresh | {"shelf": shelf}),
            ),
            Question(
                "ware",
                "Wares",
                "one",
                choices,
                value=self.ware and self.ware.row.key,
                saves=lambda key: SetAnswers(afresh | {"ware": key}),
                problem=_NOTHING_PICKED if self._in_play and not self.ware else "",
            ),
            Question(
                "count",
                self.ware.unit if self.ware else "Quantity",
                "number",
                least=1,
                most=_MOST,
                value=self._count,
            ),
            Question(
                "price", "Price of each", "number", most=999_999, value=self._price, beside=True
            ),
        ]

    def deal(self) -> Command:
        if self.ware is None:
            raise Refused(_NOTHING_PICKED)
        return self.ware.deal(self._hero, self._sound_count(), max(0, min(self._price, 999_999)))

    def loot(self) -> Command | None:
        ware = self.ware
        return ware.loot(self._hero, self._sound_count()) if ware and ware.loot else None

    def _sound_count(self) -> int:
        """A count that is out of range is its question's `problem`, and stops the button."""
        return max(1, min(self._count, _MOST))


def totals(hero: Hero) -> Panel:
    """The purse and the slots. One that is overdrawn is `on`."""
    in_debt = hero.silver < 0
    purse = f"{coins(abs(hero.silver))} {'in debt' if in_debt else 'to spend'}"
    slots = f"{load.slots_used(hero):,} of {load.slots(hero).total} slots"
    encumbered = load.encumbered(hero)
    rows = (
        Row(purse, icon="coins", on=in_debt),
        Row(f"{slots}, encumbered" if encumbered else slots, icon="backpack", on=encumbered),
    )
    return Panel("totals", "", "", rows)


def shop_form(hero: Hero, asking: Asking) -> Form:
    counter = Counter(hero, asking, in_play=True)
    loot = counter.loot()
    deal = counter.deal() if counter.ware else None
    return Form(
        "Shop",
        deal,
        counter.questions(),
        counter.verb,
        f"You have {coins(hero.silver)}. Prices are the book’s, and you can change any.",
        preview=[totals(hero)],
        other_buttons=[FormButton("Take as loot", command=loot)] if loot else [],
        footer=[Offer("Custom item…", Ask.of(new_item_form, hero), icon="plus", style="plain")],
        stays_open=True,
    )
