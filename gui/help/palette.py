"""Ctrl+K: find any character, action or rule, or type a short command such as `dmg 6`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.errors import Refused
from bedroll.core.games import GAMES
from bedroll.core.library.finder import Finder
from bedroll.core.record import Record
from bedroll.core.reference import Article
from bedroll.core.text import fold, shorten, whole_number
from bedroll.gui.document import Document
from bedroll.gui.help.reference import Reference, article_items
from bedroll.gui.page import Command, NumberCommand
from bedroll.gui.sidebar import item_of
from bedroll.gui.widgets.buttons import Act
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import Surface, column
from bedroll.gui.widgets.lists import Item, ItemList, SearchField, matching

_MOST_RECORDS = 30
_NUMBER = re.compile(r"(\D*?)\s*([+\-−]?\s*\d.*)")


class Palette(Dialog):
    def __init__(
        self,
        document: Document,
        parent: QWidget,
        record: Record | None,
        commands: Iterable[Command | NumberCommand],
        finder: Callable[[], Finder],
    ) -> None:
        super().__init__(parent, "Find or do anything", width=620, height=480, scroll=False)
        self._document, self._parent, self._record = document, parent, record
        self._finder = finder
        self._numbered: list[NumberCommand] = []
        self._actions: list[Item[Act]] = []
        for command in commands:
            if isinstance(command, NumberCommand):
                self._numbered.append(command)
            else:
                run = partial(self._run, command.run)
                item: Item[Act] = Item(
                    run, command.title, "", command.keys, command.icon, command.words
                )
                self._actions.append(item)
        self._rules: list[Item[Act]] = []
        self.list: ItemList[Act] = ItemList(
            "Results", on_open=lambda act: act(), empty="Nothing found.", row_height=32
        )
        self.search = SearchField("A character, an action or a rule", self.list)
        self.search.textChanged.connect(self._find)
        self.add(self.search, (Surface(column(self.list, margins=4)), 1))
        self.add_button("Close")
        self.add_button("Go", self.list.open_current, primary=True)
        self._find("")

    def _run(self, act: Act) -> None:
        self.accept()
        self._document.attempt(act)

    def _find(self, query: str) -> None:
        found = self._short_commands(fold(query))
        if query.strip():
            found += self._ranked(query)
        else:
            found += self._actions
        self.list.show_state(found)
        self.list.select_first()

    def _ranked(self, query: str) -> list[Item[Act]]:
        """What is named at the table comes before the rules: "dagger" attacks with one's own."""
        at_hand = [*self._records(query), *self._actions]
        titles = [item._replace(aside="", words="") for item in at_hand]
        named = {item.key for item in matching(titles, query)}
        found = matching([*at_hand, *self._articles()], query)
        return sorted(found, key=lambda item: item.key not in named)

    def _short_commands(self, query: str) -> list[Item[Act]]:
        """Those that the query completes, or else hints at those that it starts."""
        word, number = query, None
        if parts := _NUMBER.fullmatch(query):
            try:
                word, number = parts[1], whole_number(parts[2])
            except Refused:
                return []
        found: list[Item[Act]] = []
        for command in sorted(self._numbered, key=lambda command: word not in command.words):
            if number is not None and word and any(w.startswith(word) for w in command.words):
                run = partial(self._run, partial(command.run, number))
                found.append(Item(run, command.title.format(number), icon=command.icon))
            elif number is None and (not word or word in command.words):
                start = partial(self.search.setText, f"{command.words[0]} ")
                hint = f"type {command.words[0]} and a number"
                found.append(Item(start, command.title.format("…"), "", hint, command.icon))
        return found

    def _records(self, query: str) -> list[Item[Act]]:
        document = self._document
        return [
            Item(
                partial(self._run, partial(document.opened.emit, item.key)),
                item.title,
                aside=shorten(item.detail, 40),
                icon=item.icon,
                words=item.detail,
            )
            for item in map(item_of, self._finder().best(query, _MOST_RECORDS))
        ]

    def _articles(self) -> Sequence[Item[Act]]:
        """The open record's game comes first."""
        if not self._rules:
            library, record = self._document.library, self._record
            self._rules = [
                Item(
                    partial(self._run, partial(self._read, id, item.key)),
                    item.title,
                    aside=f"{item.aside} · {GAMES[id].title}",
                    icon="book-open",
                    words=item.words,
                )
                for id in sorted(GAMES, key=lambda id: record is not None and id != record.game)
                for item in article_items(library, id, record)
            ]
        return self._rules

    def _read(self, game: str, article: Article) -> None:
        reference = Reference(self._parent, self._document.library, self._record)
        reference.show_game(game, article)
        reference.open()
