"""The forms and the wizard's steps that the window draws by hand."""

from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows.campaign.rest import party_rest_form
from bedroll.core.games.barrows.view.levels import level_form
from bedroll.core.games.barrows.view.rest import rest_form
from bedroll.core.games.barrows.view.result import last_breath_form
from bedroll.core.games.barrows.view.shop import shop_form
from bedroll.core.games.barrows.view.spellbook import spells_form
from bedroll.core.games.barrows.view.wizard import WIZARD
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import OwnForms
from bedroll.gui.games.barrows.dialogs.attributes import AttributesPage
from bedroll.gui.games.barrows.dialogs.last_breath import LastBreathDialog
from bedroll.gui.games.barrows.dialogs.level_up import open_level_up
from bedroll.gui.games.barrows.dialogs.party_rest import PartyRestDialog
from bedroll.gui.games.barrows.dialogs.rest import RestDialog
from bedroll.gui.games.barrows.dialogs.shop import Shop, ShopDialog
from bedroll.gui.games.barrows.dialogs.spellbook import Spellbook, open_spellbook
from bedroll.gui.wizard.dialog import MakePage, WizardDialog

OWN_FORMS: OwnForms = {
    last_breath_form: LastBreathDialog,
    level_form: open_level_up,
    party_rest_form: PartyRestDialog,
    rest_form: RestDialog,
    shop_form: ShopDialog,
    spells_form: open_spellbook,
}
_OWN_PAGES: dict[str, MakePage] = {"attributes": AttributesPage, "spells": Spellbook, "gear": Shop}


def make_wizard(document: Document, parent: QWidget) -> WizardDialog:
    return WizardDialog(document, parent, WIZARD, _OWN_PAGES)
