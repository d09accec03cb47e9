"""The party's night of rest."""

from collections.abc import Sequence
from functools import partial

from bedroll.core.campaign.records import Campaign
from bedroll.core.commands.characters import choose_house_rule
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import Reading, rulebook
from bedroll.core.games.brigand.campaign import actions
from bedroll.core.games.brigand.state import MAX_HP
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.people import party_ticks
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, boxed, column, row
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.text import Label


class PartyRest(Dialog):
    def __init__(self, context: CampaignContext, ids: Sequence[str]) -> None:
        intro = (
            "A new day begins, and lost spells come back. How a night heals is your table’s rule."
        )
        super().__init__(context.page, "Rest the party", intro, width=560)
        self._context, self._ruling = context, rulebook(context.game).ruling("healing")
        self._options = {
            reading: Option(reading.label, "", partial(self._choose, reading))
            for reading in self._ruling.readings
        }
        self._amount = NumberField("HP that each regains", most=MAX_HP, hint="0", dice=True)
        self._given = boxed(
            row(
                Label("Each regains", tone="muted"),
                self._amount,
                Label("HP", tone="muted"),
                STRETCH,
            )
        )
        self._ticks = party_ticks(context, "Who rests", ids)
        self.add(self._given, column(*self._options.values(), gap=4), self._ticks, STRETCH)
        self.add_cancel()
        self._amount.returnPressed.connect(self.add_button("Rest", self._rest, primary=True).click)
        context.handle.watch(self, self._show)

    def _choose(self, reading: Reading) -> None:
        self._context.send(
            Command.of(choose_house_rule, self._context.handle, self._ruling.id, reading.id)
        )

    def _show(self, campaign: Campaign) -> None:
        chosen = self._ruling.reading(campaign.rules)
        for reading, option in self._options.items():
            option.setChecked(reading is chosen)
        self._given.setEnabled(chosen.id == "gm")

    def _rest(self) -> None:
        typed = self._given.isEnabled() and self._amount.text().strip()
        given = self._amount.amount() if typed else None
        rest = Command.of(actions.rest, self._context.handle, tuple(self._ticks.ids), given)
        self._context.send(rest, self.accept)


def open_rest(context: CampaignContext, ids: Sequence[str]) -> None:
    PartyRest(context, ids).open()
