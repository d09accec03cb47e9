"""Browsing weapons, armor, skills and spells, each with its odds for one character."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import counted
from bedroll.core.games.brigand.actions.advancing import Buy, flat_cost
from bedroll.core.games.brigand.content import ATTRIBUTES, TABLES, Armor
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view.catalogue import buy_name, buy_row, describe
from bedroll.core.games.brigand.view.rolls import Point
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.layout import STRETCH, Rows, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import Item, ItemList, SearchField, matching
from bedroll.gui.widgets.text import Callout, Label

_KINDS: dict[str, type] = dict([*TABLES.items(), ("attributes", str)])


class PointRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._heading = Label("", "small_strong", wrap=True)
        self._text = Label("", "small", "muted", wrap=True)
        self.setLayout(column(self._heading, self._text, gap=0))

    def show_state(self, point: Point) -> None:
        self._heading.setText(point[0])
        self._text.say(point[1])


class Catalogue(QWidget):
    """With `priced`, entries show their cost in points, and attributes are on offer too."""

    def __init__(
        self, take: Callable[[Buy], object], verb: str, *, priced: bool, table: str = "weapons"
    ) -> None:
        super().__init__()
        self._take, self._verb, self._priced = take, verb, priced
        self._goods: Sequence[Buy] = ()
        tables = [(key, key.capitalize()) for key in _KINDS if priced or key != "attributes"]
        self.table = Segmented("Kind", tables, self._turn_to)
        self.table.show_state(table)
        self._list: ItemList[int] = ItemList(
            "Catalogue", self._describe, self._open, empty="Nothing found."
        )
        self.search = SearchField("Search", self._list)
        self.search.textChanged.connect(self._searched)
        self._name = Label("", "subtitle", wrap=True)
        self._facts = Label("", "small", wrap=True)
        self._caution = Callout(role="small")
        self._points = Rows(PointRow, column(gap=5))
        self._button = Button(verb, self._list.open_current, "plus", "primary").wide()
        about = column(self._name, self._facts, self._caution, self._points, STRETCH, gap=6)
        details = Surface(column((Scroll(about), 1), self._button, margins=(12, 6, 12, 10)))
        lists = row((Surface(column(self._list, margins=4)), 4), (details, 3))
        self.setLayout(column(row(self.table, (self.search, 1)), (lists, 1), gap=6))

    def show_state(self, hero: Brigand, content: BrigandPack) -> None:
        self._hero = hero
        self._goods = (*content.goods(), *(ATTRIBUTES if self._priced else ()))
        self._listed = cache(self._item)
        self._fill()

    def _turn_to(self, _: str) -> None:
        self.search.clear()
        self._searched()

    def _searched(self) -> None:
        self._list.select(None)
        self._fill()

    def _fill(self) -> None:
        """A search looks through every kind."""
        kind, query = _KINDS[self.table.value], self.search.text().strip()
        places = (at for at, buy in enumerate(self._goods) if query or isinstance(buy, kind))
        self._list.show_state(matching(list(map(self._listed, places)), query))
        self._button.setEnabled(bool(self._list.items))
        if self._list.current is None:
            self._list.select_first()
        else:
            self._describe(self._list.current)

    def _open(self, place: int) -> None:
        self._take(self._goods[place])

    def _item(self, place: int) -> Item[int]:
        buy = self._goods[place]
        cost = counted(flat_cost([buy]), "pt") if self._priced else ""
        shown = buy_row(self._hero, buy)
        words = "" if isinstance(buy, str | Armor) else buy.facts()
        return Item(place, shown.title, shown.detail, cost, shown.icon, words)

    def _describe(self, place: int) -> None:
        buy = self._goods[place]
        facts, points, caution = describe(self._hero, buy)
        self._name.setText(buy_name(buy))
        self._facts.say(facts[:3000])
        self._caution.say(caution)
        self._points.show_state(points)
        self._button.set_label(f"{self._verb} {buy_name(buy)}")
