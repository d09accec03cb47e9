"""A Brigand's sheet: HP and weapons on the left, the tray in the middle, the rest on the right."""

from bedroll.core.games.brigand.content import GAME_ID
from bedroll.core.games.brigand.state import Brigand
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.games.brigand.panels.pack import Pack
from bedroll.gui.games.brigand.panels.tray import Tray
from bedroll.gui.games.brigand.panels.weapons import Weapons
from bedroll.gui.sheet.page import SheetPage
from bedroll.gui.sheet.panels import PanelCard
from bedroll.gui.sheet.row_buttons import RowTile
from bedroll.gui.widgets.layout import row


class BrigandPage(SheetPage[Brigand]):
    def __init__(self, handle: RecordHandle[Brigand]) -> None:
        super().__init__(handle, GAME_ID)
        context = self.context
        self._tray = Tray(context)
        self.arrange(
            [self.health, Weapons(context), (self.notes, 1)],
            [self._tray, (self.log, 1)],
            [
                PanelCard(context, "attributes", RowTile, row(gap=5)),
                PanelCard(context, "fight"),
                PanelCard(context, "talents"),
                (Pack(context), 1),
            ],
        )

    def concerns(self, ids: frozenset[str]) -> bool:
        """The tray lists the foes of the character's campaign."""
        return super().concerns(ids) or self.handle.state.campaign is not None

    def show_state(self, state: Brigand) -> None:
        super().show_state(state)
        self.reveal(self._tray.dice, state.tray)
