"""The rolls of whoever acts in a fight: a hero, a companion or a foe."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from bedroll.core.campaign.game_rules import Who
from bedroll.core.games.barrows.campaign.foe_view import foe_view
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.sheet import sheet_view
from bedroll.core.views.offers import Ask, OpenDialog
from bedroll.core.views.parts import Panel
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.games.barrows.panels.breath import BreathCard
from bedroll.gui.games.barrows.panels.cards import AbilitiesCard, MagicCard, RollGridCard
from bedroll.gui.games.barrows.panels.holders import LazyPanel
from bedroll.gui.games.barrows.panels.result import ResultCard
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.page import ShowsView
from bedroll.gui.sheet.panels import PanelCard
from bedroll.gui.sheet.row_buttons import RowTile
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import STRETCH, Card, Scroll, column, row
from bedroll.gui.widgets.text import Label, set_shown

_HEADING = 34


class _Rolls(QWidget):
    """The result stays in sight, however far down the roll's button is."""

    def arrange(self, result: ResultCard, *cards: QWidget) -> None:
        self._top = 0
        self._scroll = Scroll(column(*cards, STRETCH, gap=6))
        self.setLayout(column(result, (self._scroll, 1), gap=6))

    def fit(self, *, is_short: bool) -> None:
        """On a short screen the first card's heading scrolls away, to leave room for its rolls."""
        self._top = px(_HEADING) if is_short else 0
        self._scroll_to_top()

    def _scroll_to_top(self) -> None:
        bar = self._scroll.verticalScrollBar()
        QTimer.singleShot(0, bar, partial(bar.setValue, self._top))

    def hasHeightForWidth(self) -> bool:
        return False


def _for_fight(panel: Panel, who: Who) -> Panel:
    """Editing is for the sheet, and the die of fate is beside the tabs."""
    rows = [one for one in panel.rows if who.companion in ("", one.key)]
    return panel._replace(
        rows=sorted(rows, key=lambda one: one.faded),
        offers=[
            one
            for one in panel.offers
            if one.topic != "fate" and (one.topic or not isinstance(one.action, Ask | OpenDialog))
        ],
    )


class HeroRolls(_Rolls):
    """The sheet's own cards, for one hero after another."""

    def __init__(self, campaign: CampaignContext) -> None:
        super().__init__()
        handle: RecordHandle[Hero] = RecordHandle(campaign.document)
        self.context = context = SheetContext(handle, campaign.page)
        self._result = result = ResultCard(context)
        company = PanelCard(context, "company")
        own = (
            LazyPanel(context, "breath", BreathCard),
            PanelCard(context, "weapons"),
            LazyPanel(context, "magic", MagicCard),
            PanelCard(context, "attributes", RowTile, row(gap=1)),
            RollGridCard(context, "skills"),
            AbilitiesCard(context),
        )
        self._cards: tuple[ShowsView, ...] = (result, company, *own)
        self.arrange(result, company, *own)

    def show_actor(self, who: Who) -> None:
        context = self.context
        if who.id != context.handle.id:
            context.handle.id = who.id
            self._scroll_to_top()
        view, roll = sheet_view(context.state, context.viewer), context.state.last_roll
        set_shown(self._result, roll is not None and (roll.companion or "") == who.companion)
        panels = [
            _for_fight(one, who)
            for one in view.panels
            if (one.key == "company") == bool(who.companion)
        ]
        for card in self._cards:
            card.show_view(
                view._replace(panels=panels, alert=None if who.companion else view.alert)
            )


class FoeRolls(_Rolls):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self._context = context
        self._result, self._attacks = ResultCard(context), PanelCard(context, "attacks")
        self._moves = Card("Moves", "zap", about="What it may do in place of a blow.")
        self._lines = Label("", wrap=True)
        self._moves.add(self._lines)
        self.arrange(self._result, self._attacks, self._moves)

    def show_foe(self, foe: Beast) -> None:
        view = foe_view(self._context.reader, foe)
        if view.result:
            self._result.show_result(view.result)
        set_shown(self._result, view.result is not None)
        self._attacks.show_panel(view.attacks)
        self._lines.setText("\n".join(f"• {move}" for move in view.moves))
        set_shown(self._moves, bool(view.moves))
