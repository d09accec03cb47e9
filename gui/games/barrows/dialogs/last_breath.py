"""Last Breath as a dialog: by itself, or before a healing or a rest that would end it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows.actions import health
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.sheet import sheet_view
from bedroll.core.views.offers import Offer
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.games.barrows.panels.breath import BreathCard
from bedroll.gui.games.barrows.panels.result import ResultCard
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH
from bedroll.gui.widgets.text import set_shown


class LastBreathDialog(Dialog):
    """`then` gets a button, which works once Last Breath is settled."""

    def __init__(
        self, handle: RecordHandle[Hero], parent: QWidget, then: Offer | None = None
    ) -> None:
        super().__init__(parent, f"Last Breath of {handle.state.name}", width=420, height=380)
        self._then, self._context = then, SheetContext(handle.pinned(), parent)
        self._breath, self._result = BreathCard(self._context), ResultCard(self._context)
        self.add(self._result, self._breath, STRETCH)
        self._close = self.add_button("Close")
        if then:
            self._button = self.add_button(then.label, partial(self._go_on, then), primary=True)
        self._context.handle.watch(self, self._show)

    def _show(self, _: object = None) -> None:
        hero = self._context.state
        view = sheet_view(hero, self._context.viewer)
        self._breath.show_view(view)
        self._result.show_view(view)
        rolled = hero.last_roll is not None and hero.last_roll.purpose == "breath"
        set_shown(self._result, rolled and (hero.breath != "none" or not view.alert))
        if self._then:
            dead, command = hero.status == "dead", self._then.command
            fate = f"{hero.name} is dead." if dead else f"{hero.name} is up with {hero.hp} HP."
            first = f"{health.unsettled(hero)} The table settles that first."
            self.intro.say(first if view.alert else fate)
            for_the_party = command is not None and command.record == hero.campaign
            self._button.setEnabled(for_the_party if dead else not view.alert)

    def _go_on(self, then: Offer) -> None:
        self.accept()
        self._context.take(then)

    def focus_first(self) -> None:
        """When it opens unasked, a stray Enter must not roll or confirm anything."""
        if self._then:
            self._close.setFocus()
        else:
            super().focus_first()
