"""A rest: keep HP or reroll it, chosen with the odds in view and before any dice show."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.games.barrows.actions import resting
from bedroll.core.games.barrows.actions.resting import Rest
from bedroll.core.games.barrows.rules import derived, risks
from bedroll.core.games.barrows.rules.risks import Gamble
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view import forms
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.house_rules import why_offer
from bedroll.gui.forms.controls import Several
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import Role, px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Label


class _Chart(QWidget):
    """The chance of each HP total. Worse ones are hollow."""

    def __init__(self) -> None:
        super().__init__()
        self._gamble = Gamble(0, {})
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(76))

    def show_state(self, gamble: Gamble) -> None:
        self._gamble = gamble
        self.setAccessibleName(f"Odds of the reroll: {gamble}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        kept, results = self._gamble
        step, floor = self.width() / len(results), self.height() - px(17)
        tallest, every = max(results.values()), ceil(px(24) / step)
        with paint.Painter(self) as painter:
            for place, (hp, chance) in enumerate(sorted(results.items())):
                height = max(2, round(floor * chance / tallest))
                gap = min(step / 6, px(10))
                bar = QRectF(place * step + gap / 2, floor - height, step - gap, height)
                tone: Tone = "good" if hp > kept else "bad" if hp < kept else "edge"
                paint.box(painter, bar, "bad_soft" if hp < kept else tone, tone, 2)
                if (hp - kept) % every == 0:
                    foot = QRect(round((place + 0.5) * step) - px(14), floor, px(28), px(17))
                    role: Role = "small_strong" if hp == kept else "small"
                    paint.text(painter, foot, str(hp), role, "muted", paint.CENTER)


class _Reroll(Surface):
    """One place to reroll in, with its odds."""

    def __init__(self, title: str, button: Button) -> None:
        self._recipe, self._odds = Label("", "figure", wrap=True), Label(wrap=True)
        self._chart = _Chart()
        head = Label(title, "caption", "muted")
        parts = (head, self._recipe, self._odds, STRETCH, self._chart, button.wide())
        super().__init__(column(*parts, gap=4, margins=12))

    def show_state(self, hero: Hero, extra_dice: int) -> None:
        gamble = risks.rest_gamble(hero, extra_dice)
        self._recipe.setText(derived.hp_recipe(hero, extra_dice).capitalize())
        self._odds.setText(f"Against {gamble.kept} HP: {gamble}")
        self._chart.show_state(gamble)


class CompanionChecks(Several):
    """A tick for each hireling and pet who can rest."""

    def __init__(self, hero: Hero) -> None:
        about = "Bedroll’s ruling: a rest brings back all their HP."
        super().__init__("Company", forms.resting_companions(hero), about=about)
        self.show_state(resting.usual_company(hero))
        if not self._buttons:
            self.hide()


class RestDialog(Dialog):
    def __init__(self, context: SheetContext[Hero]) -> None:
        intro = "Safety and comfort restore your casts. With food or drink, you may reroll HP."
        super().__init__(context.front, "Rest", intro, width=680)
        self._context, hero = context, context.state
        asked = forms.rest_form(Scene(hero, context.viewer))
        assert asked.command
        self._command = asked.command
        self._ticks = {
            one.argument: Check(one.label, self._show, asked.command.value(one.argument))
            for one in asked.questions
            if one.kind == "tick" and one.argument != "holy_place"
        }
        self._rerolls = {
            holy: _Reroll(title, Button(verb, partial(self._rest, True, holy), "dices"))
            for holy, title, verb in (
                (False, "Anywhere safe", "Reroll HP"),
                (True, "In a holy place: +1 die", "Reroll in a holy place"),
            )
        }
        self._company = CompanionChecks(hero)
        self._stakes, why = Label("", "small", "muted", wrap=True), OfferButton(context)
        why.show_state(why_offer(context.state, "does a rest work this way", "rest"))
        self.add(
            Flow(*self._ticks.values(), gap=12),
            self._company,
            row(*((card, 1) for card in self._rerolls.values()), gap=10),
            row((self._stakes, 1), why),
            STRETCH,
        )
        self.add_cancel()
        self._keep = self.add_button("Keep", partial(self._rest, False, False))
        context.handle.watch(self, self._show)

    def _show(self, _: object = None) -> None:
        hero, healer = self._context.state, self._ticks["healer"].isChecked()
        for holy_place, card in self._rerolls.items():
            card.show_state(hero, Rest(healer=healer, holy_place=holy_place).extra_dice)
        self._stakes.setText(forms.REST_STAKES[hero.rules.rest])
        self._keep.set_label(f"Keep {risks.hp_if_kept(hero)} HP and rest")

    def _rest(self, reroll: bool, holy_place: bool) -> None:
        ticks = {argument: check.isChecked() for argument, check in self._ticks.items()}
        command = self._command.given(
            reroll=reroll, holy_place=holy_place, companions=self._company.ticked, **ticks
        )
        self._context.send(command, self.accept)


def open_rest(context: SheetContext[Hero], _: str) -> None:
    RestDialog(context).open()
