"""What the window's shop lists, and the deal that each row makes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bedroll.core.base.text import counted, dotted, one_line
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions import company, gear
from bedroll.core.games.barrows.content import GAME_ID, Hireling, coins
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import kit
from bedroll.core.games.barrows.state import BarrowsRules, Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.views.parts import Row

OWN_SHELF = "Sell your own"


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


def stock(content: BarrowsPack, house_rules: BarrowsRules, services: bool) -> list[Ware]:
    book, wares = rulebook(GAME_ID, house_rules), list[Ware]()
    for entry in (one for one in content.gear if services or one.kind != "service"):
        size = counted(entry.slots, "slot") if entry.slots > 1 else ""
        about = one_line(dotted(entry.facts(), size, book.entry_text("gear", entry)))
        for name in entry.names:
            detail = dotted(entry.group if name == entry.name else entry.name, about)
            row = Row(name, coins(entry.price), detail=detail, icon=gear_icon(entry, name))
            wares.append(_for_sale(entry, row._replace(about=entry.group, key=str(len(wares)))))
    return wares + [_for_hire(content, one) for one in content.hirelings]


def custom_ware(name: str) -> Ware:
    detail = "Not on the price list: a custom item, at the price you type"
    row = Row(name, detail=detail, icon="plus", key="custom")
    return _for_sale(Gear(id="custom", name=name), row)


def _for_sale(entry: Gear, row: Row) -> Ware:
    item = partial(kit.item_from, entry, row.title)

    def buy(hero: Hero, count: int, price: int) -> Command:
        return Command.of(gear.buy, hero, item(count).but(price=price))

    def loot(hero: Hero, count: int) -> Command:
        return Command.of(gear.add_item, hero, item(count))

    return Ware(row, entry.shelf, entry.price, buy, None if entry.kind == "service" else loot)


def _for_hire(content: BarrowsPack, entry: Hireling) -> Ware:
    def hire(hero: Hero, days: int, wage: int) -> Command:
        return Command.of(company.hire, hero, company.recruit(content, entry).but(wage=wage), days)

    detail = dotted("Hireling", ", ".join((f"{entry.hp} HP", *entry.gear)))
    row = Row(
        entry.name, f"{coins(entry.wage)} a day", detail=detail, icon="user", key=f"hire {entry.id}"
    )
    return Ware(row, "Hirelings", entry.wage, hire, verb="Hire", unit="Days")


def own_ware(item: Item) -> Ware:
    def sell(hero: Hero, count: int, price: int) -> Command:
        return Command.of(gear.sell, hero, item.id, price * count, count)

    row = Row(kit.title(item), detail=item.facts(), icon=gear_icon(item), key=item.id)
    return Ware(row, OWN_SHELF, item.price, sell, verb="Sell")
