"""The party as rows. Only as many characters are loaded as have been asked to be shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.audience import GM
from bedroll.core.campaign import party
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view.offers import adding, replacement
from bedroll.core.campaign.view.rows import RowView, party_rows
from bedroll.core.views.dialogs import CampaignDialog, HandOver
from bedroll.gui.campaign.context import CampaignContext, CampaignTab
from bedroll.gui.campaign.damage_bar import DamageBar
from bedroll.gui.campaign.more import More
from bedroll.gui.campaign.row_columns import ColumnHeadings
from bedroll.gui.campaign.rows import RowState, TickableRow
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.widgets.buttons import Button, icon_button, show_menu
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, Surface, column, row
from bedroll.gui.widgets.text import Elided, Icon


class Roster(Card):
    def __init__(
        self,
        context: CampaignContext,
        bar: DamageBar,
        state_of: Callable[[RowView], RowState],
        on_pick: Callable[[Who, QWidget], object] | None = None,
    ) -> None:
        """A fight gives `on_pick`."""
        self._everyone = Check("Everyone", self._tick_all, small=True)
        self._add = Button("Add", self._show_adding, "user-plus", "link")
        self._add.setAccessibleName("Add to the party")
        super().__init__(
            "Party", "users", [self._everyone, self._add], "Tick whoever is hit or healed."
        )
        self._context = context
        self._bar = bar
        self._state = state_of
        self._in_fight = bool(on_pick)
        empty = "No one is at the table yet. Add characters from the library, or random ones."
        self._headings = ColumnHeadings(context.rules.characters.gauges)
        make_row = partial(TickableRow, context, bar.tick, on_pick)
        self._rows = Rows(make_row, column(gap=2 if on_pick else 4), empty)
        self.more = More(self.refresh)
        self._loss = _Loss(context)
        self.add(self._headings, self._rows, self.more, self._loss, STRETCH)

    def refresh(self) -> None:
        reader = self._context.reader
        self._add.setVisible(self._context.is_gm)
        rows = list(map(self._state, party_rows(reader, GM, self.more.limit, self._in_fight)))
        self._rows.show_state(rows)
        self._headings.setVisible(bool(rows) and not self._in_fight)
        self._everyone.setEnabled(bool(rows))
        self._everyone.setChecked(bool(rows) and all(one.ticked for one in rows))
        self._loss.refresh()
        self.more.show_state(reader.party_size())

    def _tick_all(self, on: bool) -> None:
        self._bar.set_ticks(party.everyone(self._context.reader), on)

    def _show_adding(self) -> None:
        show_menu(self._add, self._context.entries(adding(self._context.reader)))


class PlayTab(CampaignTab):
    """The party's tab and the fight's. Each has the party's rows over a damage bar."""

    def __init__(
        self, context: CampaignContext, on_pick: Callable[[Who, QWidget], object] | None = None
    ) -> None:
        super().__init__(context)
        self.bar = DamageBar(context, self.show_rows)
        self._roster = Roster(context, self.bar, self.row_state, on_pick)

    def row_state(self, view: RowView) -> RowState:
        raise NotImplementedError

    def show_rows(self) -> None:
        """All that a tick, or an amount being typed, can change."""
        self.bar.refresh()
        self._roster.refresh()

    def reset(self) -> None:
        self.bar.reset()
        self._roster.more.reset()


def wizard_button(context: CampaignContext, small: bool = False) -> Button:
    about = "In the wizard. They join the party."
    return Button("Make one…", context.shows(CampaignDialog.WIZARD), small=small, about=about)


class _Loss(Surface):
    """Offers a replacement for the last of the fallen."""

    def __init__(self, context: CampaignContext) -> None:
        self._context, self._id, self._words = context, "", Elided("", "strong")
        self._replace = OfferButton(context)
        gear = Button("Pass on gear", self._pass_on, small=True)
        head = row(Icon("skull"), (self._words, 1), icon_button("x", "Not now", self._dismiss))
        ways = Flow(self._replace, wizard_button(context, small=True), gear)
        super().__init__(column(head, ways, gap=4, margins=8), "sunken", radius=8)

    def _pass_on(self) -> None:
        self._context.show(HandOver(self._id))

    def _dismiss(self) -> None:
        self._context.fallen.waiting.pop()
        self.refresh()

    def refresh(self) -> None:
        waiting = self._context.fallen.waiting
        if waiting:
            self._id = waiting[-1].id
            self._replace.show_state(replacement(self._context.reader, self._id))
            self._words.setText(f"{waiting[-1].name} has died")
        self.setVisible(bool(waiting))
