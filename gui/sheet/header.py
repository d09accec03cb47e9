"""The head of a character sheet."""

from collections.abc import Callable, Iterable
from typing import Generic

from bedroll.core.character import C
from bedroll.core.views.character_menu import character_menu, portrait_offer
from bedroll.core.views.offers import Menu
from bedroll.core.views.parts import SheetView
from bedroll.gui.base.games import BADGES
from bedroll.gui.sheet.banner import Banner, Medallion
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.widgets.buttons import Button, MenuEntry, icon_button, menu_button
from bedroll.gui.widgets.text import set_shown


class Header(Banner, Generic[C]):
    def __init__(self, context: SheetContext[C], game: str) -> None:
        self._context, handle = context, context.handle
        self._handle, self._emblem = handle, BADGES[game].emblem
        self.medallion = Medallion("Portrait", self._emblem, self._open_portrait)
        super().__init__(game, self.medallion, handle.setter("Name", "name"))
        self._portrait: str | None = None
        self._campaign = icon_button(
            "tent", "Go to the campaign", self._to_campaign, "banner", small=False
        )
        self._shown_tools: Menu = ()
        self._own_menu: Callable[[], Menu] = tuple
        self._tools = OfferButtons(context, wrap=False, small=False)
        self.tools.addWidget(self._tools)
        self._send = icon_button(
            "send", "Send to the GM", context.send_to_gm, "banner", small=False
        )
        self.tools.addWidget(self._send)
        self.tools.addWidget(self._campaign)
        self.tools.addWidget(Button("Print", self.open_printing, "printer", "banner"))
        self.tools.addWidget(menu_button("More for this character", self.menu, "banner", False))

    def show_state(self, character: C) -> None:
        self.name.show_state(character.name)
        parts = [character.summary(), character.player and f"played by {character.player}"]
        if character.status != "alive":
            cause = character.cause_of_death if character.status == "dead" else ""
            parts.insert(0, character.status.capitalize() + (cause and f": {cause}"))
        self.subtitle.setText("  ·  ".join(filter(None, parts)))
        library = self._handle.document.library
        set_shown(self._campaign, bool(character.campaign and library.entry(character.campaign)))
        set_shown(self._send, not self._context.is_gm)
        emblem = "skull" if character.status == "dead" else self._emblem
        if (character.portrait, emblem) != (self._portrait, self.medallion.emblem):
            self._portrait, self.medallion.emblem = character.portrait, emblem
            self.medallion.show_state(library.portrait(self._portrait) if self._portrait else None)

    def _to_campaign(self) -> None:
        self._handle.document.opened.emit(self._handle.state.campaign)

    def open_printing(self) -> None:
        from bedroll.gui.printing.dialog import open_print_dialog

        open_print_dialog(self._handle.document, self, [self._handle.id])

    def show_view(self, view: SheetView) -> None:
        if view.tools != self._shown_tools:
            self._shown_tools = view.tools
            self._tools.show_state(view.tools)
            self.fit_tools()
        self._own_menu = view.menu

    def menu(self) -> Iterable[MenuEntry]:
        offers = [*self._own_menu(), None, *character_menu(self._handle.state, self._context.is_gm)]
        return [*self._context.players_entries(), *self._context.entries(offers)]

    def _open_portrait(self) -> None:
        self._context.take(portrait_offer(self._handle.state), self.medallion)
