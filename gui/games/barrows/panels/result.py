"""The latest roll: its dice, its verdict, and what can follow from it."""

from typing import Any

from bedroll.core.views.parts import Result, SheetView
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.theme.colors import SOFT, Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.dice import DiceRow
from bedroll.gui.widgets.dice_place import ask_for_dice_over
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Elided, Label


class ResultCard(Surface):
    """It keeps its height, so that the buttons under it never move between two clicks."""

    def __init__(self, context: SheetContext[Any]) -> None:
        self._label, self._verdict = Elided("", "caption", "muted"), Elided("", "figure")
        self._verdict.setMinimumWidth(px(96))
        self._dice, self._sum = DiceRow(30), Label("", "strong")
        self._detail = Label("", "small", "muted", wrap=True)
        self._next, self._why = OfferButtons(context, wrap=False), OfferButtons(context, wrap=False)
        head = row((column(self._label, self._verdict, gap=0), 1), self._dice, self._sum, gap=5)
        foot = row(self._next, STRETCH, self._why)
        super().__init__(column(head, self._detail, STRETCH, foot, gap=2, margins=(12, 9, 12, 9)))
        self.setAccessibleName("Result")
        self.setMinimumHeight(px(112))
        ask_for_dice_over(self)

    def show_view(self, view: SheetView) -> None:
        self.show_result(view.result)

    def show_result(self, result: Result) -> None:
        mood = result.mood
        self._label.setText(result.label)
        self._verdict.say(result.verdict, mood)
        dropped = [at for at, die in enumerate(result.dice) if die.look == "dropped"]
        self._dice.show_state(tuple(die.face for die in result.dice), dropped)
        self._sum.say(result.total)
        self._detail.setText(result.detail)
        self._next.show_state(result.offers)
        self._why.show_state(result.why)
        look: tuple[Tone, Tone] = ("card", "line") if mood == "muted" else (SOFT[mood], mood)
        if look != (self.fill, self.border):
            self.fill, self.border = look
            self.update()
