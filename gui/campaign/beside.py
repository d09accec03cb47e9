"""A note or a plan that stays open beside the party or the fight."""

from collections.abc import Callable
from functools import partial

from bedroll.core.base.text import shorten
from bedroll.core.campaign import plans
from bedroll.core.views.dialogs import ShowBeside, ShowEntry
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.live_page import LivePage, Spot, Trail
from bedroll.gui.widgets.buttons import MenuEntry, icon_button, show_menu
from bedroll.gui.widgets.layout import Surface, column, row
from bedroll.gui.widgets.text import Elided

_MOST_IN_A_MENU = 24


class Beside(Surface):
    def __init__(self, context: CampaignContext, on_close: Callable[[], object]) -> None:
        self._context = context
        self.id = ""
        self._title = Elided("", "subtitle")
        self._trail = Trail(self._go)
        self.page = LivePage(context, self._follow)
        self._contents = icon_button("list-tree", "Go to a heading or a note", self._show_contents)
        head = row(
            self._trail.button,
            (self._title, 1),
            self._contents,
            icon_button("maximize-2", "Open it in Prep", self._open_in_prep),
            icon_button("x", "Close the note", on_close),
            gap=2,
            margins=(10, 0, 6, 0),
        )
        super().__init__(column(head, (self.page, 1), gap=4, margins=(1, 6, 1, 8)))
        self.setAccessibleName("The note beside")

    def open(self, place: ShowBeside) -> None:
        """One that is in sight already keeps its place."""
        if place.id != self.id or not self.isVisible():
            self._trail.forget()
            self._go(place.id, Spot(place.field, place.line))

    def refresh(self) -> bool:
        """Whether its note is still there."""
        record = self._context.reader.record(self.id)
        if record is None:
            return False
        self._title.setText(record.name)
        self.page.show_state(record)
        return True

    def _go(self, id: str, spot: Spot) -> None:
        if self._context.reader.record(id):
            self.id = id
            self.refresh()
            self.page.go_to(spot)

    def _follow(self, entry: ShowEntry) -> None:
        self._trail.leave(self.id, self.page.spot)
        self._go(entry.id, Spot())
        if entry.part:
            self.page.go_to_heading(entry.part)

    def _open_in_prep(self) -> None:
        self._context.show(ShowEntry(self.id, line=self.page.spot.line))

    def _show_contents(self) -> None:
        """Its highest headings, as many levels as fit, then its neighbours and the plans."""
        reader = self._context.reader
        rooms = self.page.rooms
        depths = sorted(room.depth for _, room in rooms)[_MOST_IN_A_MENU:]
        deepest = max(1, depths[0] - 1) if depths else 6
        entries: list[MenuEntry] = [
            (
                "    " * room.depth
                + shorten(room.title, 50)
                + ("  ✓" if room.key in reader.progress.seen else ""),
                partial(self.page.go_to, spot),
            )
            for spot, room in rooms
            if room.depth <= deepest
        ]
        own = reader.library.entry(self.id)
        folder = own.folder if own else ""
        adventure = folder.partition("/")[0]
        notes = [one for one in reader.listed("note") if one.folder.partition("/")[0] == adventure]
        notes.sort(key=lambda one: one.folder != folder)
        others = [one for one in (*plans.in_order(reader)[:2], *notes) if one.id != self.id]
        entries.append(None)
        entries += (
            (shorten(one.name, 50), partial(self._follow, ShowEntry(one.id)))
            for one in others[:_MOST_IN_A_MENU]
        )
        show_menu(self._contents, entries)
