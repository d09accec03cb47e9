"""The forms that the window draws by hand."""

from bedroll.core.games.brigand.view.advance import advance_form
from bedroll.core.games.brigand.view.catalogue import loot_form
from bedroll.core.games.brigand.view.compare import compare_form
from bedroll.core.games.brigand.view.forms import untrained
from bedroll.gui.base.games import OwnForms
from bedroll.gui.games.brigand.dialogs.advance import AdvanceDialog
from bedroll.gui.games.brigand.dialogs.catalogue import LootDialog
from bedroll.gui.games.brigand.dialogs.compare import CompareDialog
from bedroll.gui.games.brigand.dialogs.untrained import open_untrained

OWN_FORMS: OwnForms = {
    advance_form: AdvanceDialog,
    compare_form: CompareDialog,
    loot_form: LootDialog,
    untrained: open_untrained,
}
