"""Ctrl+K: find any character, action or rule, or type a short command such as `dmg 6`."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import NamedTuple

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.names import distinct_names
from bedroll.core.base.record import Record
from bedroll.core.base.text import fold, join_with_dots, shorten
from bedroll.core.character import Character
from bedroll.core.content.reference import Article
from bedroll.core.storage.finder import Finder
from bedroll.core.storage.kinds import campaign_of
from bedroll.core.storage.library import Listed
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.core.views.sheet_dialogs import Notebook
from bedroll.core.views.typed_words import TypedWords, in_secret
from bedroll.core.views.viewer import Viewer
from bedroll.gui.base.document import Document
from bedroll.gui.base.page import PaletteEntry
from bedroll.gui.help.reference import Reference, article_items
from bedroll.gui.notes.parts import open_target
from bedroll.gui.shell.page_stack import PageStack
from bedroll.gui.shell.sidebar import item_of
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import Surface, column
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField, matching

_MOST_RECORDS = 30
_NOTE_KINDS = ("note", "goal", "session", "plan")


class _Rule(NamedTuple):
    game: str
    article: Article


Result = Offer | PaletteEntry | Listed | _Rule | str
"""Text is what to put in the search field."""


class Palette(Dialog):
    def __init__(
        self,
        document: Document,
        parent: PageStack,
        record: Record | None,
        entries: Iterable[PaletteEntry],
        finder: Callable[[], Finder],
    ) -> None:
        super().__init__(parent, "Find or do anything", width=620, height=480, scroll=False)
        self._document, self._parent, self._record = document, parent, record
        self._finder, self._page = finder, parent.page
        self._typed: TypedWords | None = None
        if self._page and record:
            self._typed = TypedWords(Viewer(document.library), record, self._page.offers())
        self._results: list[Result] = []
        self._actions = list(map(self._offer_item, self._typed.offers if self._typed else ()))
        offered = {item.title for item in self._actions}  # A page's menu repeats some.
        self._actions += [
            self._item(one, one.title, one.keys, one.icon, one.words)
            for one in entries
            if one.title not in offered
        ]
        self.list: ItemList[int] = ItemList(
            "Results", on_open=self._open, empty="Nothing found.", row_height=32
        )
        self.search = SearchField("A character, an action or a rule", self.list)
        self.search.textChanged.connect(self._find)
        self.add(self.search, (Surface(column(self.list, margins=4)), 1))
        self.add_button("Close")
        self.add_button("Go", self.list.open_current, primary=True)
        self._find("")

    def _item(
        self, result: Result, text: str, aside: str, icon: str, words: str = ""
    ) -> ListItem[int]:
        """Its key is its place among the results, which can't all be hashed."""
        self._results.append(result)
        return ListItem(len(self._results) - 1, text, "", aside, icon or "chevron-right", words)

    def _offer_item(self, offer: Offer, aside: str = "") -> ListItem[int]:
        words = " ".join((offer.keywords, *offer.short_names))
        return self._item(offer, offer.list_label, aside, offer.icon, words)

    def _open(self, key: int) -> None:
        result = self._results[key]
        if isinstance(result, str):
            self.search.setText(result)
            return
        self.accept()
        self._document.attempt(lambda: self._run(result))

    def _run(self, result: Result) -> None:
        if isinstance(result, Offer) and self._page:
            self._page.take(result)
        elif isinstance(result, PaletteEntry):
            result.run()
        elif isinstance(result, Listed):
            self._document.opened.emit(result.id)
        elif isinstance(result, _Rule):
            reference = Reference(self._parent, self._document.library, self._record)
            reference.show_game(result.game, result.article)
            reference.open()

    def _find(self, query: str) -> None:
        found = self._ranked(query) if query.strip() else self._actions
        self.list.show_state([*self._hints(fold(query)), *found])
        self.list.select_first()

    def _hints(self, word: str) -> list[ListItem[int]]:
        """How to go on from a short command's word. One that takes text would hide `Add…`."""
        return [
            self._item(
                f"{short.words[0]} ",
                short.title.format("…"),
                f"type {short.words[0]} {placeholder}",
                short.icon,
            )
            for short, placeholder in (self._typed.hints() if self._typed else ())
            if not word or (word in short.words and placeholder.split()[0] == "N")
        ]

    def _ranked(self, query: str) -> list[ListItem[int]]:
        """What is named at the table comes before the rules: "dagger" attacks with one's own.

        It comes before a command with text too, so that "add a condition" adds no such item.
        """
        at_hand = [*self._records(query), *self._actions, *self._notes(query)]
        titles = [item._replace(aside="", words="") for item in at_hand]
        named = {item.key for item in matching(titles, query)}
        found = matching([*at_hand, *self._rules], query)
        return [
            *self._short_commands(TypedWords.with_amount, query),
            *(item for item in found if item.key in named),
            *self._short_commands(TypedWords.with_text, query),
            *(item for item in found if item.key not in named),
        ]

    def _short_commands(
        self, read: Callable[[TypedWords, str], list[Offer]], query: str
    ) -> list[ListItem[int]]:
        try:
            if self._typed is None:
                return self._loose_roll(query) if read is TypedWords.with_amount else []
            offers = read(self._typed, query)
        except Refused as refusal:
            return [self._item(query, str(refusal), "", "circle-alert")]
        if self._record and campaign_of(self._record):
            offers = [*offers, *filter(None, map(in_secret, offers))]
        return [self._offer_item(one, one.tooltip) for one in offers]

    def _loose_roll(self, query: str) -> list[ListItem[int]]:
        """With no record open there is no journal, so the bar alone shows the roll."""
        word, _, rest = fold(query).partition(" ")
        if word != "roll" or not any(map(str.isdigit, rest)):
            return []
        amount = read_amount(rest)
        words = f"{amount.words}, rolled {amount.roll(RolledDice(), why='Dice').words}"
        roll = PaletteEntry(f"Roll {amount.words}", partial(self._document.say, words))
        return [self._item(roll, roll.title, "", "dices")]

    def _records(self, query: str) -> list[ListItem[int]]:
        found = self._finder().best(query, _MOST_RECORDS)
        names = distinct_names(found)
        return [
            self._item(entry, names[entry.id], shorten(item.detail, 40), item.icon, item.detail)
            for entry, item in zip(found, map(item_of, found), strict=True)
        ]

    def _notes(self, query: str) -> list[ListItem[int]]:
        """Any campaign's by their titles, and the open campaign's and notebook's by any word."""
        library, record = self._document.library, self._record
        campaign = record and campaign_of(record)
        found = self._note_finder.best(query, _MOST_RECORDS)
        found += library.search_records(campaign, query, _MOST_RECORDS) if campaign else []
        items = []
        for entry in dict.fromkeys(one for one in found if one.kind in _NOTE_KINDS):
            home = library.entry(entry.campaign or "")
            show = PaletteEntry(
                entry.name, partial(open_target, self._document, entry.id, words=query)
            )
            aside = join_with_dots(entry.kind.capitalize(), shorten(home.name, 30) if home else "")
            icon = "lock" if entry.gm_only else "sticky-note"
            items.append(self._item(show, entry.name, aside, icon, words=query))
        for page in record.notebook if isinstance(record, Character) else ():
            turn = Offer(page.name, OpenDialog(Notebook(page.id)))
            items.append(self._item(turn, page.name, "Notebook", "notebook-pen", page.notes))
        return items

    @cached_property
    def _note_finder(self) -> Finder:
        return Finder(self._document.library.listed("note"))

    @cached_property
    def _rules(self) -> list[ListItem[int]]:
        """The open record's game comes first."""
        record = self._record
        games = [record.game] if record else []
        return [
            self._item(
                _Rule(id, item.key),
                item.title,
                f"{item.aside} · {GAMES[id].title}",
                "book-open",
                item.words,
            )
            for id in dict.fromkeys((*games, *GAMES))
            for item in article_items(self._document.library, id, record)
        ]
