"""The journal: game sessions and goals, and a search across all of the campaign."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from bedroll.core.audience import TABLE, sees_line
from bedroll.core.base.record import Step
from bedroll.core.base.text import join_with_dots, shorten
from bedroll.core.campaign import entries, sessions
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view.lists import entry_rows
from bedroll.core.campaign.view.prep_list import PrepKey, found_rows
from bedroll.core.commands.command import Command
from bedroll.core.storage.history import date_and_time
from bedroll.core.storage.library import Line, Listed
from bedroll.core.views.dialogs import (
    CampaignRequest,
    NewEntry,
    Place,
    PrintCampaign,
    ShowEntry,
    ShowList,
)
from bedroll.core.views.journal import reverse_offer
from bedroll.gui.campaign.context import CampaignContext, CampaignTab, as_items
from bedroll.gui.campaign.editors import (
    CampaignEditor,
    GoalEditor,
    JournalEditor,
    SessionEditor,
)
from bedroll.gui.campaign.live_page import LivePage
from bedroll.gui.campaign.loose_ends import LooseEnds
from bedroll.gui.campaign.more import More
from bedroll.gui.campaign.panes import Panes
from bedroll.gui.sheet.line_icons import LINE_ICONS
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField
from bedroll.gui.widgets.text import Callout, set_shown

Key = str | Line | PrepKey

_LOOSE_ENDS = "loose ends"
_EDITORS: dict[str, Callable[[CampaignContext], JournalEditor[Any]]] = {
    "session": SessionEditor,
    "goal": GoalEditor,
    "campaign": CampaignEditor,
}


class _EntryList(NamedTuple):
    title: str
    new: str
    add: Callable[[CampaignReader], Step]
    empty: str = ""


_LISTS = {
    "session": _EntryList(
        "Sessions",
        "New game session",
        sessions.start,
        "Start a game session, and its recap writes itself.",
    ),
    "goal": _EntryList("Goals", "New goal", entries.add_goal),
}


def _items(entries: Iterable[Listed]) -> list[ListItem[Any]]:
    return as_items(entry_rows(entries))


class JournalTab(CampaignTab):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context)
        self._list: ItemList[Key] = ItemList("Entries", self._picked, self._opened)
        self._search = SearchField("Search the journal", self._list)
        self._search.setMaximumWidth(px(340))
        self._search.textChanged.connect(self._start_over)
        kinds = [(kind, entry_list.title) for kind, entry_list in _LISTS.items()]
        self._kind = Segmented("Part of the journal", kinds, self._show_list)
        self._new = Button("", self._add, "plus").wide()
        self._more = More(self.refresh, first=15)
        self._found = Callout("", "accent")
        self._panes = Panes()
        self._editors = {kind: partial(make, context) for kind, make in _EDITORS.items()}
        self._open = Button("Open it in Prep", self._list.open_current, "notebook-pen")
        self._reverse = OfferButton(context, small=False)
        self._right = column(
            row((self._found, 1), self._reverse, self._open), (self._panes, 1), gap=8
        )
        self.tools.setLayout(row(STRETCH, (self._search, 100)))
        left = Surface(column(self._kind, (self._list, 1), self._more, self._new, gap=6, margins=6))
        left.setFixedWidth(px(272))
        self.setLayout(row(left, (Scroll(self._right), 1), gap=10, margins=(10, 0, 10, 10)))

    def reset(self) -> None:
        self._clear_search()
        self._kind.show_state("session")
        self._more.reset()

    def go_to(self, place: Place) -> None:
        match place:
            case ShowList(kind):
                self._show_list(kind)
            case NewEntry(new_kind):
                self._add(new_kind)
            case ShowEntry(id):  # The campaign's own notes follow its first session.
                entry = self._context.library.entry(id := id or self._context.handle.id)
                self._show_list(entry.kind if entry and entry.kind in _LISTS else "session", id)
            case _:
                self._search.setFocus()

    def printout(self) -> CampaignRequest:
        return PrintCampaign("chronicle")

    def _clear_search(self) -> None:
        with QSignalBlocker(self._search):
            self._search.setText("")

    def _show_list(self, kind: str, id: str = "") -> None:
        self._clear_search()
        self._kind.show_state(kind)
        self._start_over()
        if id:
            self._list.select(id)
            self._picked(id)

    def _start_over(self) -> None:
        save_typing()
        self._list.select(None)
        self.refresh()
        self._list.scrollToTop()

    def _add(self, kind: str = "") -> None:
        """A new entry of this kind, or of that listed."""
        kind = kind or self._kind.value

        def made(id: str) -> None:
            self._show_list(kind, id)
            if isinstance(pane := self._panes.current, JournalEditor):
                pane.name.type_over()

        self._context.add_record(Command.of(_LISTS[kind].add, self._context.handle), made)

    def refresh(self) -> None:
        typed, entry_list = self._search.text().strip(), _LISTS[self._kind.value]
        items = list(self._results(typed) if typed else self._listed())
        paged = not typed and self._kind.value == "session"
        self._more.show_state(self._context.reader.count("session") if paged else 0)
        self._new.set_label(entry_list.new)
        self._new.setVisible(self._context.is_gm or self._kind.value != "session")
        self._kind.setVisible(not typed)
        self._list.empty = (
            "Nothing in this campaign has those words." if typed else entry_list.empty
        )
        self._list.show_state(items)
        if self._list.current is None and items:
            self._list.select(items[0].key)
        self._picked(self._list.current)

    def _listed(self) -> Iterable[ListItem[Key]]:
        reader = self._context.reader
        if self._kind.value == "session":
            about = ListItem[Key](
                reader.id, "About the campaign", "Its tale, and the day", icon="tent"
            )
            return [*_items(reader.listed("session", limit=self._more.limit, latest=True)), about]
        goals = sorted(reader.listed("goal"), key=lambda entry: not entry.active)
        ends = ListItem[Key](
            _LOOSE_ENDS, "Loose ends", "From the party’s sheets", icon="list-checks"
        )
        return [ends, *_items(goals)]

    def _results(self, typed: str) -> Iterable[ListItem[Key]]:
        library = self._context.library
        found = library.search(self._context.handle.id, typed)
        for prep in found_rows(self._context.reader, found.records, typed):
            yield ListItem(prep.key, prep.title, prep.detail, icon=prep.icon)
        yield from _items(
            one for one in found.records if one.kind in _EDITORS or one.kind == "character"
        )
        for line in found.lines:
            detail = join_with_dots(line.name, date_and_time(line.at))
            icon = LINE_ICONS.get(line.kind, "dot") if sees_line(TABLE, library, line) else "lock"
            yield ListItem(line, line.text, detail, icon=icon)

    def _opened(self, key: Key) -> None:
        if isinstance(key, PrepKey):
            self._context.show(ShowEntry(key.id, key.encounter, self._search.text().strip()))
        entry = self._context.library.entry(key) if isinstance(key, str) else None
        if entry and entry.kind == "character":
            self._context.document.opened.emit(entry.id)

    def _picked(self, key: Key | None) -> None:
        """A line is shown above the game session that it fell in."""
        reader, words = self._context.reader, ""
        set_shown(self._reverse, isinstance(key, Line))
        set_shown(self._open, isinstance(key, PrepKey))
        if isinstance(key, PrepKey):
            self._show_prep(key)
            return
        if isinstance(key, Line):
            self._reverse.show_state(reverse_offer(key)._replace(style="plain"))
            words = f"{key.name}, {date_and_time(key.at)}: {shorten(key.text, 600)}"
            key = sessions.holding(reader, key.at)
        entry = reader.library.entry(key or "")
        if entry and entry.kind == "character":
            words = f"{entry.name}’s sheet has those words. Press Enter or double-click to open it."
        self._found.say(words)
        if key == _LOOSE_ENDS:
            self._panes.show_one(self._loose_ends).refresh()
        elif entry and entry.kind in _EDITORS and (record := reader.record(entry.id)):
            self._panes.show_one(self._editors[entry.kind]).show_entry(record)
        else:
            self._panes.show_one(QWidget)

    def _show_prep(self, key: PrepKey) -> None:
        """A note or a plan is shown at its match."""
        self._found.say(f"That {key.kind} has those words.")
        if key.kind in ("note", "plan"):
            self._panes.show_one(self._found_page)
            self._page.show_state(self._context.reader.record(key.id))
            self._page.land_on(self._search.text().strip())
        else:
            self._panes.show_one(QWidget)

    def _loose_ends(self) -> LooseEnds:
        return LooseEnds(self._context)

    def _found_page(self) -> Surface:
        self._page = LivePage(self._context, self._context.show)
        return Surface(column(self._page, margins=(1, 8, 1, 8)))
