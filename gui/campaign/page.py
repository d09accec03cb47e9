"""A campaign's page: a banner over its tabs, each made when it is first shown."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, assert_never, cast, get_args

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from bedroll.core.base.games import GAMES
from bedroll.core.base.text import counted
from bedroll.core.campaign import damage, fights, plans, sessions
from bedroll.core.campaign.fallen import Fallen
from bedroll.core.campaign.records import Campaign
from bedroll.core.campaign.view.offers import campaign_menu, campaign_offers
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import (
    CampaignDialog,
    CampaignRequest,
    Focus,
    NewEntry,
    Place,
    PrepKind,
    ShowBeside,
    ShowEntry,
    ShowList,
    ShowSheet,
    ShowTab,
    TabName,
)
from bedroll.core.views.offers import Offer, OpenDialog, ShortCommand
from bedroll.gui.base.page import WIDEST, Page
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.campaign.context import FIGHT_COLUMN, CampaignContext, CampaignTab
from bedroll.gui.campaign.roster import PlayTab
from bedroll.gui.sheet.banner import Banner, Medallion
from bedroll.gui.table.status import is_open
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, MenuEntry, menu_button
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.layout import boxed, column, row
from bedroll.gui.widgets.text import set_shown

if TYPE_CHECKING:
    from bedroll.gui.campaign.beside import Beside

_TAB_ICONS: dict[TabName, str] = {
    "party": "users",
    "fight": "swords",
    "prep": "notebook-pen",
    "journal": "book-open",
    "graveyard": "skull",
}
_PLAY_TABS: tuple[TabName, ...] = "party", "fight"
_PREP_KINDS = get_args(PrepKind)
_START_FIGHTS = plans.start_encounter, fights.add_foes
_ROOM_FOR_WORDS = 900
_ROOM_BESIDE_TABS = 560
_NARROW_NOTE = 290
_USUAL_NOTE = 390
_WHOLE_FIGHT = 3 * FIGHT_COLUMN + 10
_LIST = 220


def _tab_class(name: TabName) -> type[CampaignTab]:
    """Each tab's code is loaded when it is first shown."""
    match name:
        case "party":
            from bedroll.gui.campaign.party_tab import PartyTab

            return PartyTab
        case "fight":
            from bedroll.gui.campaign.fight_tab import FightTab

            return FightTab
        case "prep":
            from bedroll.gui.campaign.prep_tab import PrepTab

            return PrepTab
        case "journal":
            from bedroll.gui.campaign.journal_tab import JournalTab

            return JournalTab
        case _:
            from bedroll.gui.campaign.graveyard_tab import GraveyardTab

            return GraveyardTab


class CampaignPage(Page[Campaign]):
    def __init__(self, handle: RecordHandle[Campaign]) -> None:
        super().__init__(handle)
        self._context = context = CampaignContext(handle, self, self._show)
        self._made: dict[str, CampaignTab] = {}
        self._shown: CampaignTab | None = None
        self._wanted: TabName | None = None
        about = Medallion("About the campaign", "tent", context.shows(ShowEntry()))
        self._banner = Banner(context.game, about, handle.setter("Name", "name"))
        self._session = Button("", self._press_session, "calendar", "banner")
        self._banner.tools.addWidget(self._session)
        self._table = Button(
            "Open the table", context.shows(CampaignDialog.OPEN_TABLE), "smartphone", "banner"
        )
        self._banner.tools.addWidget(self._table)
        self._banner.tools.addWidget(Button("Print", self.open_printing, "printer", "banner"))
        self._banner.tools.addWidget(
            menu_button("More for this campaign", self.menu, "banner", False)
        )
        choices = [(name, name.capitalize()) for name in _TAB_ICONS]
        self._tabs = Segmented("View", choices, self._tab, small=False)
        self._strip = row(self._tabs, margins=(10, 6, 10, 8))
        self._beside: Beside | None = None
        self._is_beside = False
        """Whether a note is kept open. It shows only beside the party and the fight."""
        self._has_lists_room = False
        self._margin = row(margins=(0, 0, 10, 6))
        self._aside = boxed(self._margin)
        self._aside.hide()
        self._body = row(self._aside, gap=0)
        self._layout = column(self._strip, (self._body, 1), gap=0)
        self.setLayout(column(self._banner, (self._layout, 1), gap=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - px(WIDEST)) // 2
        self._layout.setContentsMargins(spare, 0, spare, 0)
        ways = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._strip.setDirection(ways[self.width() < px(_ROOM_BESIDE_TABS)])
        self._fit_tools()
        self._show_beside()

    def showEvent(self, event: QShowEvent) -> None:
        self._ask_for_room()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._ask_for_room()

    def _fit_tools(self) -> None:
        """Where room is short the tools give up their words, and the tabs keep theirs."""
        for tab in self._made.values():
            for button in tab.tools.children():
                if isinstance(button, Button) and button.icon_name and button.kind == "plain":
                    button.set_terse(self.width() < px(_ROOM_FOR_WORDS))

    def concerns(self, ids: frozenset[str]) -> bool:
        """Even a record that is no part of the campaign now may just have left it."""
        return True

    def reset(self) -> None:
        self._wanted = None
        self._is_beside = False
        self._context.fallen = Fallen()
        for tab in self._made.values():
            tab.reset()

    def show_state(self, state: Campaign) -> None:
        self._context.read_again()
        reader = self._context.reader
        fighting, living = reader.fighting(), reader.party_size()
        is_gm = self._context.is_gm
        self._tabs.offer("fight", is_gm)
        has_graves = self._has_graves()
        self._tabs.offer("graveyard", has_graves)
        self._tabs.rename("prep", "Prep" if is_gm else "Notes")
        self._table.setVisible(is_gm)
        serving = is_open(self.handle.document, state.id)
        self._table.set_label("Show the seats" if serving else "Open the table")
        self._context.fallen.look(reader, living)
        facts = (
            f"Day {state.day:,}",
            GAMES[state.game].title,
            counted(living, "character"),
            "a fight is on" if fighting else "",
            "" if is_gm else "a player’s copy",
        )
        self._banner.name.show_state(state.name)
        self._banner.subtitle.setText("  ·  ".join(filter(None, facts)))
        if not is_gm:
            self._session.set_label("Send to the GM", "send", "brass")
        elif sessions.under_way(reader):
            self._session.set_label("Session notes", "feather", "banner")
        else:
            self._session.set_label("Start a session", "play", "brass")
        is_gone = self._wanted == "graveyard" and not has_graves
        self._tab(self._play_tab() if is_gone else self._wanted or self._play_tab())

    def _has_graves(self) -> bool:
        reader = self._context.reader
        return any(reader.count("character", status) for status in ("dead", "retired"))

    def _tab(self, name: TabName) -> CampaignTab:
        """Show a tab, and give it."""
        if name != self._wanted:
            self._wanted = name
            save_typing()
            self._context.read_again()
        if name not in self._made:
            self._made[name] = made = _tab_class(name)(self._context)
            self._strip.addWidget(made.tools, 1)
            self._body.insertWidget(0, made, 1)
            self._fit_tools()
        tab = self._made[name]
        tab.refresh()
        if tab is not self._shown:
            focus = self.window().focusWidget()
            had_focus = self._shown and focus and self._shown.isAncestorOf(focus)
            for shown, one in (False, self._shown), (True, tab):
                if one:
                    one.setVisible(shown)
                    one.tools.setVisible(shown)
            self._shown = tab
            self._tabs.show_state(name)
            if had_focus:
                tab.take_focus()
        self._show_beside()
        return tab

    def _keep_beside(self, place: ShowBeside) -> None:
        from bedroll.gui.campaign.beside import Beside

        if self._beside is None:
            self._beside = Beside(self._context, self._close_beside)
            self._margin.addWidget(self._beside)
        self._beside.open(place)
        self._is_beside = True
        self._tab("fight" if self._context.reader.fighting() else "party")

    def _close_beside(self) -> None:
        self._is_beside = False
        self._show_beside()

    def _show_beside(self) -> None:
        if self._beside:
            self._ask_for_room()
            has_room = self._context.has_room_beside and self._wanted in _PLAY_TABS
            spare = min(self.width(), px(WIDEST)) - px(_WHOLE_FIGHT)
            self._aside.setFixedWidth(spare if spare >= px(_NARROW_NOTE) else px(_USUAL_NOTE))
            set_shown(self._aside, self._is_beside and has_room and self._beside.refresh())

    def _ask_for_room(self) -> None:
        """On a laptop the list makes way for the note, so that the fight keeps its columns."""
        spare = self.window().width() - px(_WHOLE_FIGHT)
        is_kept = self._is_beside and self._beside and self._context.library.entry(self._beside.id)
        would_help = px(_NARROW_NOTE) <= spare < px(_USUAL_NOTE + _LIST)
        is_wanted = bool(is_kept) and would_help and not self.isHidden()
        if is_wanted != self._has_lists_room:
            self._has_lists_room = is_wanted
            self.handle.document.room_wanted.emit(is_wanted)

    def _play_tab(self) -> TabName:
        """The one in sight, or else the fight if one is on."""
        if self._wanted and self._wanted in _PLAY_TABS:
            return self._wanted
        return "fight" if self._context.reader.fighting() else "party"

    def _show(self, request: CampaignRequest | Place) -> None:
        """Go to a part of the page, or open one of its dialogs."""
        if isinstance(request, Place):
            self._go_to(request)
        else:
            from bedroll.gui.campaign.dialogs import open_dialog

            self._context.read_again()
            open_dialog(self._context, request)

    def _go_to(self, place: Place) -> None:
        match place:
            case ShowTab(tab):
                self._tab(tab or self._play_tab())
            case ShowSheet(id):
                self.handle.document.opened.emit(id)
            case ShowEntry(id):
                entry = self._context.library.entry(id)
                self._tab("prep" if entry and entry.kind in _PREP_KINDS else "journal").go_to(place)
            case ShowBeside():
                self._keep_beside(place)
            case NewEntry(kind):
                self._tab("prep" if kind in _PREP_KINDS else "journal").go_to(place)
            case ShowList() | Focus.SEARCH:
                self._tab("journal").go_to(place)
            case Focus.ADD_FOE:
                self._tab("fight").go_to(place)
            case _:
                assert_never(place)

    def _press_session(self) -> None:
        if not self._context.is_gm:
            self._context.send_to_gm()
        elif tonight := sessions.under_way(self._context.reader):
            self._show(ShowEntry(tonight.id))
        else:
            self._context.send(Command.of(sessions.start, self.handle))

    def open_printing(self) -> None:
        self._show(self._made[self._wanted or self._play_tab()].printout())

    def menu(self) -> list[MenuEntry]:
        context = self._context
        return [*context.players_entries(), *context.entries(campaign_menu(context.reader))]

    def offers(self) -> Iterator[Offer | ShortCommand]:
        context, play = self._context, self._made.get(self._play_tab())
        ticked = list(play.bar.ticked) if isinstance(play, PlayTab) else []
        found = campaign_offers(context.reader, ticked)
        for name, icon in _TAB_ICONS.items():
            if name == "graveyard" and not self._has_graves():
                continue
            tab = ShowTab(name)
            found.append(
                Offer(f"Show the {name}", OpenDialog(tab), icon=icon, gm_tool=name == "fight")
            )
        found += self._made[self._wanted or self._play_tab()].offers()
        return (
            one for one in found if context.is_gm or not (isinstance(one, Offer) and one.gm_tool)
        )

    def take(self, offer: Offer) -> None:
        if offer.command and offer.command.type.function in (damage.deal, damage.heal):
            cast(PlayTab, self._tab(self._play_tab())).bar.send(offer.command)
        elif offer.command and offer.command.type.function in _START_FIGHTS:
            self._context.take(offer, then=self._context.shows(ShowTab("fight")))
        else:
            self._context.take(offer)


def make_page(handle: RecordHandle[Campaign]) -> CampaignPage:
    return CampaignPage(handle)
