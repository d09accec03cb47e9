"""The rolls of whoever acts in a fight: a hero, a companion or a foe."""

from PySide6.QtWidgets import QWidget

from bedroll.core.campaign.game_rules import Who
from bedroll.core.games.barrows.campaign.foe_view import foe_view
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.sheet import sheet_view
from bedroll.core.views.offers import OpenDialog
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


class _Rolls(QWidget):
    """The result stays in sight, however far down the roll's button is."""

    def arrange(self, result: ResultCard, *cards: QWidget) -> None:
        result.setMinimumHeight(px(126))
        self._scroll = Scroll(column(*cards, STRETCH, gap=6))
        self.setLayout(column(result, (self._scroll, 1), gap=6))

    def hasHeightForWidth(self) -> bool:
        return False


def _for_fight(panel: Panel, who: Who) -> Panel:
    """Editing is for the sheet, and the die of fate is beside the tabs."""
    return panel._replace(
        rows=[one for one in panel.rows if who.companion in ("", one.key)],
        offers=[
            one
            for one in panel.offers
            if not isinstance(one.action, OpenDialog) and one.topic != "fate"
        ],
    )


class HeroRolls(_Rolls):
    """The sheet's own cards, for one hero after another."""

    def __init__(self, campaign: CampaignContext) -> None:
        super().__init__()
        handle: RecordHandle[Hero] = RecordHandle(campaign.document)
        self.context = context = SheetContext(handle, campaign.page)
        result, company = ResultCard(context), PanelCard(context, "company")
        own = (
            LazyPanel(context, "breath", BreathCard),
            PanelCard(context, "weapons"),
            LazyPanel(context, "magic", MagicCard),
            PanelCard(context, "attributes", RowTile, row(gap=3)),
            RollGridCard(context, "skills"),
            AbilitiesCard(context),
        )
        self._cards: tuple[ShowsView, ...] = (result, company, *own)
        self.arrange(result, company, *own)

    def show_actor(self, who: Who) -> None:
        context = self.context
        if who.id != context.handle.id:
            context.handle.id = who.id
            self._scroll.verticalScrollBar().setValue(0)
        view = sheet_view(context.state, context.viewer)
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
        self._result.show_result(view.result)
        self._attacks.show_panel(view.attacks)
        self._lines.setText("\n".join(f"• {move}" for move in view.moves))
        set_shown(self._moves, bool(view.moves))
