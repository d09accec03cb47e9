"""The party at a glance, with its goals, its treasure and what happened last time."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from bedroll.core.audience import TABLE
from bedroll.core.base.text import join_with_dots
from bedroll.core.campaign import party, sessions, treasure
from bedroll.core.campaign.view.lists import open_goals
from bedroll.core.campaign.view.loot import treasure_menu
from bedroll.core.campaign.view.rows import RowView, open_sheet
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Links, preview
from bedroll.core.views.dialogs import CampaignDialog, ForTheParty, NewEntry, ShowEntry, ShowList
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext, as_items
from bedroll.gui.campaign.loot import HandOverDialog
from bedroll.gui.campaign.recap import Recap
from bedroll.gui.campaign.roster import PlayTab
from bedroll.gui.campaign.rows import RowState
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button, MenuEntry, menu_button, show_menu
from bedroll.gui.widgets.layout import STRETCH, Card, Piece, Scroll, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.text import Elided, Label

_ITEM_ROW = 26


class PartyTab(PlayTab):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context)
        self._treasure = _Treasure(context)
        self._last_time = _LastTime(context)
        self._goals = _Goals(context)
        rest = Button("Rest", context.shows(ForTheParty("rest", ticked=True)), "moon")
        day = Button("New day", context.sends(party.new_day), "sunrise", about=self._about_day)
        name = f"Award a {context.rules.characters.advance}"
        award = Button(name, context.shows(ForTheParty("award", ticked=True)), "chevrons-up")
        self._gm_tools = day, award, self._treasure.add_loot
        self.tools.setLayout(row(STRETCH, rest, day, award, gap=6))
        self._side = column((self._treasure, 1), (self._last_time, 1), gap=10)
        main = column(self._roster, (self._goals, 1), gap=10)
        self._both = row((main, 13), (self._side, 6), gap=10, margins=(10, 0, 10, 0))
        bar = row(self.bar, margins=(10, 8, 10, 8))
        self.setLayout(column((Scroll(self._both), 1), bar, gap=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        narrow = self.width() < px(900)
        self._both.setDirection(ways[narrow])
        self._goals.setVisible(not narrow)
        self._side.setDirection(ways[not narrow or self.width() < px(600)])

    def _about_day(self) -> str:
        wages = party.wages_due(self._context.reader)
        bill = f" Wages of {self._context.rules.items.coins(wages)} will be paid." if wages else ""
        return f"Starts day {self._context.handle.state.day + 1:,} for the whole party.{bill}"

    def row_state(self, view: RowView) -> RowState:
        state, (id, companion) = self.bar.row_state(view), view.row.who
        if companion:
            return state
        whose = "Yours" if id == self._context.audience.character else ""
        detail = join_with_dots(whose, view.row.detail)
        sheet = open_sheet(id)
        mark = Offer(
            "",
            sheet.action,
            icon="square-arrow-out-up-right",
            style="quiet",
            accessible_name=sheet.label,
        )
        return state._replace(row=view.row._replace(detail=detail), mark=mark)

    def refresh(self) -> None:
        for tool in self._gm_tools:
            tool.setVisible(self._context.is_gm)
        if not self.bar.sending:
            self.show_rows()
        self._goals.refresh()
        self._treasure.refresh()
        self._last_time.refresh()


def _filling(widget: QWidget, least: int) -> Piece:
    """A list that takes what room its card has, and asks for no more than `least`."""
    widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    widget.setMinimumHeight(px(least))
    return widget, 1


class _Treasure(Card):
    def __init__(self, context: CampaignContext) -> None:
        add = Button("Add loot", context.shows(CampaignDialog.LOOT), "plus", "link")
        tools = add, menu_button("More for the treasure", self._menu)
        super().__init__("Treasure", "gem", tools, "What the party holds in common.")
        self.add_loot = add
        self._context, money = context, context.rules.items.money
        name = f"{money.capitalize()} in the treasure"
        self._purse = NumberField(name, self._set_purse, digits=1, look="flat", role="number")
        self._list: ItemList[str] = ItemList(
            "Things in the treasure",
            on_open=self._hand_over,
            empty="What the party holds in common: loot not yet shared, mounts, property.",
            row_height=_ITEM_ROW,
        )
        self._list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._list.customContextMenuRequested.connect(self._show_menu)
        self._shown: Sequence[Any] | None = None
        about = f"Share {money} out evenly."
        split = Button(
            "Split",
            context.shows(ForTheParty("split", ticked=True)),
            "split",
            small=True,
            about=about,
        )
        hand = Button("Hand over", self._hand_over, "arrow-right-left", small=True)
        self.add(row(self._purse, Label(money, tone="muted"), STRETCH, split, hand, gap=4))
        self.add(_filling(self._list, 80))

    def _set_purse(self, purse: int) -> None:
        self._context.send(Command.of(treasure.set_purse, self._context.handle, purse))

    def _hand_over(self, _: object = None) -> None:
        HandOverDialog(self._context, self._context.handle.id, self._list.current).open()

    def _show_menu(self, at: QPoint) -> None:
        show_menu(self._list, self._menu(), at)

    def _menu(self) -> list[MenuEntry]:
        menu = treasure_menu(self._context.reader, self._list.current)
        return [("Hand over…", self._hand_over), *self._context.entries(menu)]

    def refresh(self) -> None:
        campaign = self._context.handle.state
        self._purse.show_state(campaign.purse)
        if campaign.items != self._shown:
            before, self._shown = self._shown, campaign.items
            rows = treasure.item_rows(self._context.reader, campaign.id)
            self._list.show_state([ListItem(one.id, one.title) for one in rows])
            self._list.setMinimumHeight(px(_ITEM_ROW) * min(max(len(rows), 3), 8) + 2)
            if before and (new := [item for item in campaign.items if item not in before]):
                self._list.select(new[-1].id)


class _Goals(Card):
    def __init__(self, context: CampaignContext) -> None:
        new = Button("New goal", context.shows(NewEntry("goal")), "plus", "link")
        about = "What is still owed, unclaimed, lost or broken."
        ends = Button(
            "Loose ends", context.shows(ShowList("goal")), "list-checks", "link", about=about
        )
        earns = f"Each turns into a {context.rules.characters.advance} when it is done."
        super().__init__("Open goals", "target", [ends, new], earns)
        self._context = context
        self._list: ItemList[str] = ItemList(
            "Open goals",
            on_open=lambda id: context.show(ShowEntry(id)),
            empty=f"What the party is after: its quests and its grudges. {earns}",
            row_height=28,
        )
        self._list.clicked.connect(self._list.open_current)
        self.add(_filling(self._list, 58))

    def refresh(self) -> None:
        self._list.show_state(as_items(open_goals(self._context.reader)))


class _LastTime(Card):
    """How a game session's notes begin, and its recap."""

    def __init__(self, context: CampaignContext) -> None:
        read = Button("Read on", self._read_on, kind="link")
        super().__init__("Last time", "scroll-text", [read], "From the latest game session.")
        self._context, self._id = context, ""
        self._which = Elided("", "small", "muted")
        self._notes = Label("", "small", wrap=True)
        self._recap = Recap()
        self._recap.keep_latest_in_view()
        self.add(self._which, self._notes, _filling(self._recap, 80))

    def _read_on(self) -> None:
        self._context.show(ShowEntry(self._id) if self._id else ShowList("session"))

    def refresh(self) -> None:
        reader = self._context.reader
        entry, span = sessions.last_time(reader) or (None, sessions.Span())
        self._id = entry.id if entry else ""
        going_on = not entry or (sessions.is_tonight(entry) and span.until is None)
        self.title.setText("So far" if going_on else "Last time")
        self._which.say(f"{entry.name} · {entry.summary}" if entry else "")
        links = Links(reader.library, reader.id, TABLE)
        notes = (links.plain(one.notes[:2000]) for one in reader.readable([entry]))
        self._notes.say(preview("".join(notes), 140))
        self._recap.show_span(reader, span)
