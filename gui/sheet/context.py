"""What the parts of a page share: the record, the switches, and the way to take an offer."""

from functools import partial
from typing import Any, Generic, assert_never

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import R
from bedroll.core.commands.command import Command
from bedroll.core.exchange.players_copy import copied_whole
from bedroll.core.views.offers import (
    Ask,
    Menu,
    Offer,
    OpenDialog,
    OpenMenu,
    SetAnswers,
    SetSwitches,
    SettleFirst,
    Switches,
)
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.parts import Row
from bedroll.core.views.sheet_dialogs import CharacterRequest, Settle
from bedroll.core.views.viewer import Viewer
from bedroll.gui.base.document import Then
from bedroll.gui.base.games import game_ui
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.widgets.buttons import MenuEntry, show_menu


class SheetContext(Generic[R]):
    def __init__(self, handle: RecordHandle[R], page: QWidget) -> None:
        self.handle, self.document, self.page = handle, handle.document, page

    @property
    def state(self) -> R:
        return self.handle.state

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.document.library).of(self.roller)

    @property
    def roller(self) -> str:
        """The id of the record whose switches it shows."""
        return self.handle.id

    @property
    def is_gm(self) -> bool:
        """False in a player's copy."""
        return copied_whole(self.document.library, self.state) is None

    def players_entries(self) -> list[MenuEntry]:
        """What a player's copy adds to the top of its menu."""
        from bedroll.gui.library.players_copy import players_menu

        return [] if self.is_gm else [*players_menu(self.document, self.page, self.state), None]

    def send_to_gm(self) -> None:
        from bedroll.gui.library.players_copy import send_to_gm

        if copied := copied_whole(self.document.library, self.state):
            send_to_gm(self.document, self.page, copied)

    @property
    def front(self) -> QWidget:
        """The parent for a new dialog."""
        return self.document.front()

    def about(self, id: str) -> "SheetContext[Any]":
        """A context that stays on one record."""
        return SheetContext(RecordHandle(self.document, id), self.page)

    def set_switches(self, switches: Switches) -> None:
        self.document.set_switches(self.roller, switches)

    def send(self, command: Command, then: Then = None) -> None:
        self.document.send(command, then)

    def take(self, offer: Offer, anchor: QWidget | None = None, then: Then = None) -> None:
        """A menu opens under `anchor`. `then` runs once a command is saved."""
        match action := offer.action:
            case Command():
                self.document.send(action, then, opens=offer.opens)
            case Ask():
                self.open_form(action, then)
            case OpenMenu():
                show_menu(anchor or self.page, self.entries(action.lines()))
            case OpenDialog():
                self.open_dialog(action)
            case SetSwitches():
                self.set_switches(action.switches)
            case SetAnswers() | None:
                pass
            case _:
                assert_never(action)

    def open_row_menu(self, row: Row, anchor: QWidget) -> None:
        """For a right-click: the row's own menu, or else the last that its offers have."""
        menus = [one.menu for one in (row.offer, *row.offers) if one and one.menu]
        if row.menu or menus:
            show_menu(anchor, self.entries((row.menu or menus[-1])()))

    def entries(self, menu: Menu) -> list[MenuEntry]:
        return [
            one and (one.label, partial(self.take, one))
            for one in menu
            if not (one and one.gm_tool) or self.is_gm
        ]

    def open_form(self, ask: Ask, then: Then = None) -> None:
        """The record's game draws a few forms by hand."""
        from bedroll.gui.forms.dialog import open_form

        context = self._about(ask.record)
        ask = ask._replace(make=partial(self.document.read_with_unsaved, ask.make))
        try:
            opened = OpenForm(ask, context.viewer)
        except SettleFirst as held:
            self.open_dialog(held.dialog._replace(then=Offer(held.verb, ask)))
            return
        except Refused as refusal:
            self.document.refuse(refusal)
            return
        if draw := game_ui(context.state.game).own_forms().get(ask.function):
            dialog = draw(context, opened)
        else:
            dialog = open_form(self.front, opened, context)
        if then:
            dialog.accepted.connect(then)

    def open_dialog(self, dialog: OpenDialog) -> None:
        from bedroll.gui.sheet.dialogs import open_shared

        context = self._about(dialog.record)
        if isinstance(dialog.request, Settle):
            if settling := context.viewer.sheet(context.handle.id).settling:
                context.open_form(settling(dialog.then))
        elif isinstance(dialog.request, CharacterRequest):
            open_shared(context.handle, self.front, dialog.request)

    def _about(self, id: str) -> "SheetContext[Any]":
        return self if id in ("", self.handle.id) else self.about(id)
