"""This game's screens, as the window sees them."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from bedroll.gui.base.document import Document
from bedroll.gui.base.games import GameUi, OwnForms
from bedroll.gui.base.page import Page
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.games.barrows.sheet import HeroPage

if TYPE_CHECKING:
    from bedroll.gui.campaign.context import CampaignContext, FightTools
    from bedroll.gui.wizard.dialog import WizardDialog


class BarrowsUi:
    def make_page(self, handle: RecordHandle[Any]) -> Page[Any]:
        return HeroPage(handle)

    def own_forms(self) -> OwnForms:
        from bedroll.gui.games.barrows.dialogs.own_forms import OWN_FORMS

        return OWN_FORMS

    def make_wizard(self, document: Document, parent: QWidget) -> "WizardDialog":
        from bedroll.gui.games.barrows.dialogs.own_forms import make_wizard

        return make_wizard(document, parent)

    def fight_tools(self, context: "CampaignContext") -> "FightTools":
        from bedroll.gui.games.barrows.campaign.fight import Spotlight

        return Spotlight(context)


UI: GameUi = BarrowsUi()
