"""Hirelings and pets, with their HP beside their owner's."""

from PySide6.QtWidgets import QWidget

from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import company
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.parts import Panel, Row
from bedroll.gui.games.barrows.panels.cards import SlimButton
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.sheet.panels import PanelCard
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import row
from bedroll.gui.widgets.number_fields import DamageField
from bedroll.gui.widgets.text import Label, tip


class _CompanionLine(QWidget):
    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__()
        self._context, self._row = context, Row("")
        self._button, self._offers = SlimButton(context), OfferButtons(context, wrap=False)
        self._amount = DamageField(9_999)
        self._amount.setPlaceholderText("Dmg")
        self._amount.returnPressed.connect(self._hurt)
        tip(self._amount, "Type the damage and press Enter. Their armor is subtracted. +3 heals.")
        self.setLayout(row((self._button, 1), self._amount, self._offers, gap=3))

    def _hurt(self) -> None:
        hurt = self._row.amount
        if hurt and (amount := self._amount.take_amount()) is not None:
            heal = Command.of(company.heal_companion, hurt.record, self._row.key, amount)
            self._context.send(heal if self._amount.heals else hurt.given(amount=amount))
            self._amount.setText("")

    def show_state(self, state: Row) -> None:
        self._button.show_state(state)
        self._button.set_slim(not state.detail and bool(state.brief))
        self._amount.setFixedHeight(
            px(27) if self._button.slim else self._amount.sizeHint().height()
        )
        self._offers.show_state(state.offers)
        if state.key != self._row.key:
            self._amount.setText("")
        self._row = state
        self._amount.setAccessibleName(f"Damage to {state.title}")


class CompanyCard(PanelCard):
    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__(context, "company", _CompanionLine)
        self._wages = Label("", "small_strong", "muted")
        self.head.addWidget(self._wages)

    def show_panel(self, panel: Panel) -> None:
        crowded = len(self.context.state.abilities) + 2 * len(panel.rows) > 6
        rows = [
            one._replace(detail="") if crowded else one._replace(brief="") for one in panel.rows
        ]
        super().show_panel(panel._replace(rows=rows, text=""))
        self._wages.say(panel.text)
