"""The hit point box: type the GM's number, see what it will do, press Enter."""

from functools import partial
from typing import Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.character import healed
from bedroll.core.views.parts import Health, SheetView
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.figure_button import FigureButton
from bedroll.gui.sheet.offer_buttons import OfferButtons, OfferCheck
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, column, row
from bedroll.gui.widgets.number_fields import DamageField, NumberField
from bedroll.gui.widgets.stats import Meter
from bedroll.gui.widgets.text import Label, set_shown

DAMAGE = "Damage: type the number that the GM says. Armor is taken off for you."
HEAL = "Heal: give back the amount typed, up to the maximum."


class HealthCard(Card):
    _health: Health

    def __init__(self, context: SheetContext[Any]) -> None:
        self._context = context
        self._ticks = Rows(partial(OfferCheck, context), row(gap=5))
        self._tools = OfferButtons(context, wrap=False)
        self._block = Button("", self._block_typed, small=True)
        self._offers = OfferButtons(context, self._block)
        super().__init__(
            "Hit points", "heart", [self._ticks, self._tools], term(context.handle, "hp")
        )
        self.hp = NumberField("Current HP", self._set_hp, digits=1, look="flat", role="huge")
        self.max = NumberField("Maximum HP", self._set_max, digits=1, look="flat", role="figure")
        self.meter = Meter()
        self._figures = Rows(partial(FigureButton, context), row(gap=10))
        self.amount = DamageField(bubble=False)
        self.amount.textChanged.connect(self._preview)
        self.amount.returnPressed.connect(self._enter)
        self.sum = Label("", "small_strong", "muted", wrap=True)
        damage = Button("Damage", self._damage, "sword", "danger", about=DAMAGE).wide()
        heal = Button("Heal", self._heal, "heart-plus", about=HEAL).wide()
        numbers = row(self.hp, Label("/", "figure", "muted"), self.max, STRETCH, gap=0)
        self.add(
            row((column(numbers, self.meter, gap=0), 1), self._figures, gap=10),
            row(self.amount, (damage, 1), (heal, 1), gap=6),
            self.sum,
            self._offers,
        )
        self.sum.hide()

    def _set_hp(self, hp: int) -> None:
        self._context.send(self._health.set_hp.given(amount=Amount(number=hp)))

    def _set_max(self, hp: int) -> None:
        self._context.send(self._health.set_max_hp.given(amount=Amount(number=hp)))

    def _enter(self) -> None:
        (self._heal if self.amount.heals else self._damage)()

    def _damage(self) -> None:
        if (amount := self.amount.take_amount()) is not None:
            self._context.send(self._health.damage.given(amount=amount), self.reset)
        else:
            self.amount.setFocus()

    def _block_typed(self) -> None:
        if self._health.block:
            self._context.take(self._health.block, then=self.reset)

    def _heal(self) -> None:
        if (amount := self.amount.take_amount()) is not None:
            self._context.send(self._health.heal.given(amount=amount), self.reset)
        else:
            self.amount.setFocus()

    def reset(self) -> None:
        self.amount.setText("")

    def show_view(self, view: SheetView) -> None:
        health = self._health = view.health
        self.hp.show_state(health.hp)
        self.max.show_state(health.max_hp)
        self._figures.show_state(health.figures)
        self._ticks.show_state([one for one in health.switches if one.on is not None])
        self._tools.show_state([one for one in health.switches if one.on is None])
        self._preview()

    def _show_offers(self) -> None:
        """While damage is typed, a shield is for that blow and not for the last."""
        offers, block = self._health.offers, self._health.block
        if block and self.amount.text().strip():
            self._block.set_label(block.label, block.icon, block.style)
            offers = [one for one in offers if one.icon != block.icon]
        set_shown(self._block, offers is not self._health.offers)
        self._offers.show_state(offers)

    def _preview(self) -> None:
        self._show_offers()
        after: int | None = None
        words = ""
        if self.amount.text().strip():
            try:
                after, words = self._foresee_typed()
            except Refused as refusal:
                words = str(refusal)
        self.meter.show_state(self._health.hp, self._health.max_hp, after)
        self.sum.say(words, "muted" if after else "bad")

    def _foresee_typed(self) -> tuple[int, str]:
        """Dice are previewed at their highest."""
        amount, health = self.amount.amount(), self._health
        _, most = amount.span()
        if self.amount.heals:
            after = healed(health.hp, most, health.max_hp)
            words = f"Healing {most:,} gives {after:,} HP"
        else:
            after, words = health.foresee(most)
        return after, f"{self.amount.reading()}. At most: {words}" if amount.dice else words
