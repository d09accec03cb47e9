"""The searchable list of campaigns and characters."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from bedroll.core.base.games import GAMES
from bedroll.core.base.names import distinct_names
from bedroll.core.storage.finder import Finder
from bedroll.core.storage.library import Library, Listed
from bedroll.gui.base.games import BADGES, game_title
from bedroll.gui.shell.library_commands import LibraryCommands
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button, show_menu
from bedroll.gui.widgets.layout import Surface, column
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField

_KINDS = ("campaign", "character")
_STATUS_ICONS = {"dead": "skull", "retired": "armchair"}


def item_of(
    entry: Listed, title: str = "", indented: bool = False, starts_group: bool = False
) -> ListItem[str]:
    """A living character wears their initial, in their game's color."""
    badge, tone = BADGES.get(entry.game), None
    if entry.kind == "campaign":
        icon = "tent"
    elif entry.status in _STATUS_ICONS or badge is None:
        icon = _STATUS_ICONS.get(entry.status, "circle-alert")
    else:
        icon, tone = badge
    detail = entry.summary or game_title(entry.game)
    return ListItem(
        entry.id,
        title or entry.name,
        detail,
        icon=icon,
        badge=tone,
        indented=indented,
        starts_group=starts_group,
    )


def _groups(entries: Sequence[Listed]) -> list[list[Listed]]:
    """Each campaign with its party, then each game's other characters. The living come first."""
    groups = {entry.id: [entry] for entry in entries if entry.kind == "campaign"}
    unattached: dict[str, list[Listed]] = {game: [] for game in GAMES}
    for entry in sorted(entries, key=lambda entry: entry.status in _STATUS_ICONS):
        if entry.kind == "character":
            group = groups.get(entry.campaign or "") or unattached.setdefault(entry.game, [])
            group.append(entry)
    return [*groups.values(), *unattached.values()]


def _ungrouped(item: ListItem[str]) -> ListItem[str]:
    """As a search shows it."""
    grouped = item.indented or item.starts_group
    return item._replace(indented=False, starts_group=False) if grouped else item


class Sidebar(Surface):
    def __init__(
        self,
        library: Library,
        on_select: Callable[[str], object],
        library_commands: LibraryCommands,
    ) -> None:
        self._library, self._library_commands = library, library_commands
        self._entries: dict[str, Listed] = {}
        self._items: dict[str, ListItem[str]] = {}
        self._finder: Finder | None = None
        self._open = ""
        self.list = ItemList("Characters and campaigns", on_select, on_select, dark=True)
        self.search = SearchField("Search characters", self.list, "side")
        self.search.textChanged.connect(self._searched)
        new: QWidget = Button(
            "New", lambda: show_menu(new, library_commands.new_menu()), "plus", "brass"
        ).wide()
        self._sample = Button(
            "Remove the sample party", library_commands.toggle_sample, "x", "banner", small=True
        ).wide()
        content = column(
            self.search,
            (self.list, 1),
            library_commands.unfinished(),
            self._sample,
            new,
            margins=(8, 10, 8, 8),
        )
        super().__init__(content, "side", None, radius=0)
        self.setMinimumWidth(px(172))
        self.setMaximumWidth(px(220))

    def finder(self) -> Finder:
        if self._finder is None:
            self._finder = Finder(self._entries.values())
        return self._finder

    def reload(self) -> None:
        entries = [entry for kind in _KINDS for entry in self._library.listed(kind)]
        titles = distinct_names(entries)
        self._finder, self._entries, self._items = None, {}, {}
        for group in _groups(entries):
            for entry in group:
                self._entries[entry.id] = entry
                is_first = entry is group[0]
                indented = group[0].kind == "campaign" and not is_first
                starts_group = is_first and bool(self._items)
                title = titles[entry.id]
                if title == f"{entry.name} ({entry.summary})":  # The row shows that already.
                    title = entry.name
                self._items[entry.id] = item_of(entry, title, indented, starts_group)
        self._sample.setVisible(self._library_commands.has_sample())
        self._filter()

    def _searched(self) -> None:
        """Matches are shown from the first, and the whole list at the open record."""
        self.list.scrollToTop()
        self._filter()
        if not self.search.text():
            self.list.scrollTo(self.list.currentIndex())

    @property
    def _query(self) -> str:
        return self.search.text().strip()

    def _filter(self) -> None:
        query = self._query
        self.list.empty = "No one matches." if query else "Your characters will be listed here."
        if query:
            found = (self._items[entry.id] for entry in self.finder().find(query))
            self.list.show_state(list(map(_ungrouped, found)))
        else:
            self.list.show_state(list(self._items.values()))
        self.list.select(self._open, reveal=False)

    def mark(self, id: str) -> None:
        """Show which record is open."""
        self._open = id
        self.list.select(id)

    def first(self) -> str:
        """The id to open when there is no better one, or "" in an empty library."""
        if not self.list.items and self.search.text():
            self.search.clear()
        return self.list.items[0].key if self.list.items else ""

    def refresh(self, ids: frozenset[str] | None) -> None:
        """Most changes leave every row in its place, and so cost the same in any library."""
        if ids is None or not all(map(self._refresh_row, ids)):
            self.reload()

    def _refresh_row(self, id: str) -> bool:
        entry = self._library.entry(id)
        if id not in self._entries:
            return entry is None or entry.kind not in _KINDS
        old = self._entries[id]
        if entry != old:
            # A namesake's title may hold their summary.
            is_told_apart = self._items[id].title != old.name
            if entry is None or entry._replace(summary=old.summary) != old or is_told_apart:
                return False
            self._entries[id], self._finder = entry, None
            self._items[id] = self._items[id]._replace(detail=item_of(entry).detail)
            self.list.replace(_ungrouped(self._items[id]) if self._query else self._items[id])
        return True
