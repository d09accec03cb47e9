"""What the parts of a page share: the record, the switches, and the way to take an offer."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from PySide6.QtWidgets import QWidget

from bedroll.core.base.record import R
from bedroll.core.commands.command import Command
from bedroll.core.exchange.players_copy import copied_whole
from bedroll.core.views.offers import DialogName, Form, Menu, Offer, Switches
from bedroll.core.views.parts import Row
from bedroll.core.views.viewer import Viewer
from bedroll.gui.base.document import Then
from bedroll.gui.base.games import game_ui
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.widgets.buttons import Act, MenuEntry, show_menu


class SheetContext(Generic[R]):
    def __init__(self, handle: RecordHandle[R], page: QWidget, redraw: Act | None = None) -> None:
        """`redraw` is called when the switches change."""
        self.handle, self.document, self.page = handle, handle.document, page
        self.switches: Switches = frozenset()
        self._redraw = redraw

    @property
    def state(self) -> R:
        return self.handle.state

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.document.library, switches=self.switches)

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
        """A context that stays on one record, with no switches set."""
        return SheetContext(RecordHandle(self.document, id), self.page)

    def set_switches(self, switches: Switches) -> None:
        if switches != self.switches:
            self.switches = switches
            if self._redraw:
                self._redraw()

    def send(self, command: Command, then: Then = None) -> None:
        self.document.send(command, then)

    def sender(self, command: Command, argument: str) -> Callable[[Any], None]:
        """For a dialog's control, whose value is one argument of a command."""
        return lambda value: self.send(command.given(**{argument: value}))

    def take(self, offer: Offer, anchor: QWidget | None = None, then: Then = None) -> None:
        """A menu opens under `anchor`. `then` runs once a command is saved."""

        def finish() -> None:
            if offer.switches is not None:
                self.set_switches(offer.switches)
            if then:
                then()

        if offer.dialog:
            self.open_dialog(offer.dialog)
        elif offer.form:
            self.open_form(offer.form(), finish)
        elif offer.menu:
            show_menu(anchor or self.page, self.entries(offer.menu()))
        elif offer.command:
            self.document.send(offer.command, finish, opens=offer.opens)
        else:
            finish()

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

    def open_form(self, form: Form, then: Then = None) -> None:
        from bedroll.gui.forms.dialog import FormDialog

        dialog = FormDialog(self.front, form, self.send)
        if then:
            dialog.accepted.connect(then)
        dialog.open()

    def open_dialog(self, dialog: DialogName) -> None:
        """One that characters of every game have, or else one of the record's game."""
        from bedroll.gui.sheet.dialogs import open_shared

        context = self.about(dialog.record) if dialog.record not in ("", self.handle.id) else self
        if not open_shared(context.handle, self.front, dialog):
            game_ui(context.state.game).open_dialog(context, dialog)
