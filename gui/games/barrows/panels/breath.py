"""At 0 HP: the Last Breath roll, then the bargain or the death, which the player settles."""

from functools import partial

from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import health
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.parts import SheetView
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons, OfferCheck
from bedroll.gui.sheet.row_buttons import RowButton
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, column, row
from bedroll.gui.widgets.text import Icon, Label, set_shown
from bedroll.gui.widgets.text_fields import TextField


class BreathCard(Surface):
    def __init__(self, context: SheetContext[Hero]) -> None:
        self._context, self._title = context, Label("", "heading", "bad")
        self._ticks = Rows(partial(OfferCheck, context), row())
        self._wait, self._roll = Label("", "small", wrap=True), Rows(partial(RowButton, context))
        save = context.handle.setter("Death’s terms", "offered_terms")
        self._terms = TextField("Terms of the bargain", save, "What does Death ask?")
        self._terms.returnPressed.connect(self._bargain)
        self._choices = OfferButtons(context)
        head = row(Icon("skull", "bad", 15), self._title, STRETCH, self._ticks, gap=5)
        parts = head, self._wait, self._roll, self._terms, self._choices
        super().__init__(column(*parts, gap=5, margins=(12, 7, 12, 10)), "bad_soft", "bad")

    def _bargain(self) -> None:
        self._context.send(Command.of(health.strike_bargain, self._context.state))

    def show_view(self, view: SheetView) -> None:
        if panel := view.alert:
            terms = next((one.detail for one in panel.rows if one.key == "terms"), None)
            self._title.setText(panel.title)
            self._ticks.show_state(panel.offers)
            self._wait.say(panel.text)
            self._terms.show_state(terms or "")
            set_shown(self._terms, terms is not None)
            self._choices.show_state(panel.footer)
            # Last, so that the focus has somewhere to go when the roll's button does.
            self._roll.show_state([one for one in panel.rows if one.key == "roll"])
        set_shown(self, panel is not None)
