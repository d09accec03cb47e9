"""The dice tray: the latest roll, its verdict, what its dice can buy and what may follow."""

from functools import partial
from typing import Any

from bedroll.core.views.parts import Panel, Result, SheetView
from bedroll.gui.games.brigand.panels.dice_view import DiceView
from bedroll.gui.games.brigand.panels.specials import SpecialLine
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.dice_place import ask_for_dice_over
from bedroll.gui.widgets.layout import Card, Rows, column
from bedroll.gui.widgets.text import Label


class Tray(Card):
    def __init__(self, context: SheetContext[Any]) -> None:
        self._why = OfferButtons(context, wrap=False)
        self._one_offs = OfferButtons(context, wrap=False)
        super().__init__(
            "Dice tray", "dices", [self._why, self._one_offs], term(context.handle, "specials")
        )
        self.dice, self.follow_ups = DiceView(), OfferButtons(context)
        ask_for_dice_over(self.dice)
        self._specials = Rows(partial(SpecialLine, context), column(gap=3))
        self._effects = Label("", "small", wrap=True)
        self._whens = OfferButtons(context)
        self.add(self._whens, self.dice, self._specials, self._effects, self.follow_ups)

    def show_view(self, view: SheetView) -> None:
        self.show_result(view.result)
        if panel := view.panel("next_roll"):
            self.show_modifiers(panel)

    def show_modifiers(self, panel: Panel) -> None:
        self._one_offs.show_state(panel.offers)
        self._whens.show_state(panel.footer)

    def show_result(self, result: Result) -> None:
        """On a short screen, the specials that can't be chosen are left out."""
        self.dice.show_state(result)
        self._specials.show_state(
            [r for r in result.choices if r.offer or r.on or not self.dice.low]
        )
        self._effects.say(result.detail)
        self.follow_ups.show_state(result.offers)
        self._why.show_state(result.why)
