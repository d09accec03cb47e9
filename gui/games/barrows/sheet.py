"""The Beasts & Barrows sheet."""

from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.parts import SheetView
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.games.barrows.panels.breath import BreathCard
from bedroll.gui.games.barrows.panels.cards import (
    AbilitiesCard,
    MagicCard,
    MilestoneCard,
    RollGridCard,
)
from bedroll.gui.games.barrows.panels.company import CompanyCard
from bedroll.gui.games.barrows.panels.holders import Filler, LazyPanel
from bedroll.gui.games.barrows.panels.inventory import GearCard
from bedroll.gui.games.barrows.panels.result import ResultCard
from bedroll.gui.sheet.page import SheetPage
from bedroll.gui.sheet.panels import PanelCard
from bedroll.gui.sheet.row_buttons import RowTile
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import row


class HeroPage(SheetPage[Hero]):
    def __init__(self, handle: RecordHandle[Hero]) -> None:
        super().__init__(handle, GAME_ID)
        context = self.context
        self._result, self._breath = ResultCard(context), LazyPanel(context, "breath", BreathCard)
        self.notes.field.setMinimumHeight(px(26))
        self.arrange(
            [
                self.health,
                PanelCard(context, "attributes", RowTile, row(gap=3)),
                RollGridCard(context, "skills"),
                self._breath,
                (Filler(self.notes), 1),
            ],
            [
                self._result,
                PanelCard(context, "weapons"),
                LazyPanel(context, "magic", MagicCard),
                (Filler(self.log, 40), 1),
            ],
            [
                AbilitiesCard(context),
                (GearCard(context), 1),
                LazyPanel(context, "company", CompanyCard),
                MilestoneCard(context),
            ],
        )

    def show_view(self, view: SheetView) -> None:
        super().show_view(view)
        hero = self.handle.state
        self.setAccessibleDescription("A level is earned" if hero.levels_earned else "")
        self.reveal(self._result, hero.last_roll)
        self.reveal(self._breath, view.alert and (True, hero.last_roll))
