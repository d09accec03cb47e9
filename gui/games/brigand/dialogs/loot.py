"""Gaining weapons, armor, spells and skills in play, where nothing has a price."""

from functools import partial
from typing import cast

from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import gear
from bedroll.core.games.brigand.actions.advancing import Buy
from bedroll.core.games.brigand.content import GAME_ID, Purchase, TableName, key_of
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.views.dialogs import DialogName
from bedroll.core.views.offers import OpenDialog
from bedroll.gui.games.brigand.dialogs.catalogue import Catalogue
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import StayOpenDialog


class LootDialog(StayOpenDialog):
    def __init__(self, context: SheetContext[Brigand], table: str) -> None:
        intro = "Found, bought or granted by the GM. The odds are this character’s."
        super().__init__(context.front, "Loot", intro, width=760, height=590, scroll=False)
        self._context = context
        self._catalogue = Catalogue(self._take, "Add", priced=False, table=table)
        self.add((self._catalogue, 1))
        self.footer.insertWidget(0, Button("Make your own…", self._make, "pencil"))
        self.add_button("Done")
        context.handle.watch(self, self._show)

    def _show(self, hero: Brigand) -> None:
        self._catalogue.show_state(hero, self._context.viewer.content(GAME_ID))

    def focus_first(self) -> None:
        self._catalogue.search.setFocus()

    def _take(self, buy: Buy) -> None:
        if not isinstance(buy, str):
            take = Command.of(gear.take_loot, self._context.handle, key_of(buy))
            self._context.send(take, partial(self._added, buy))

    def _added(self, entry: Purchase) -> None:
        self._catalogue.search.selectAll()
        if self.message.tone == "warn":
            self.say(f"Added {entry.name}. {self.message.text()}")

    def _make(self) -> None:
        table = cast(TableName, self._catalogue.table.value)
        self._context.send(Command.of(gear.invent, self._context.handle, table), self._edit_new)

    def _edit_new(self) -> None:
        hero, table = self._context.state, self._catalogue.table.value
        self.accept()
        if table == "skills":
            editor = DialogName("skill", hero.skills[-1].id)
        elif table == "spells":
            editor = DialogName("spell", hero.spells[-1].id)
        else:
            editor = DialogName("item", hero.items[-1].id)
        self._context.open_dialog(OpenDialog(editor))


def open_loot(context: SheetContext[Brigand], table: str) -> None:
    LootDialog(context, table).open()
