"""The dialog for each name that an offer can give. Its code is loaded when it is first opened."""

from collections.abc import Callable
from functools import partial

from bedroll.core.games.brigand.state import Brigand
from bedroll.core.views.dialogs import DialogName
from bedroll.gui.sheet.context import SheetContext


def open_dialog(context: SheetContext[Brigand], dialog: DialogName) -> None:
    opener: Callable[[SheetContext[Brigand], str], None]
    match dialog.name:
        case "advance":
            from bedroll.gui.games.brigand.dialogs.advance import open_advance as opener
        case "attributes":
            from bedroll.gui.games.brigand.dialogs.editing import edit_attributes as opener
        case "compare":
            from bedroll.gui.games.brigand.dialogs.compare import open_compare as opener
        case "item":
            from bedroll.gui.games.brigand.dialogs.editing import edit_item as opener
        case "loot":
            from bedroll.gui.games.brigand.dialogs.loot import open_loot as opener
        case "magic_item":
            from bedroll.gui.games.brigand.dialogs.editing import add_magic_item as opener
        case "read":
            from bedroll.gui.games.brigand.dialogs.talents import read_spell as opener
        case "rest":
            from bedroll.gui.games.brigand.dialogs.rest import open_rest as opener
        case "skill":
            from bedroll.gui.games.brigand.dialogs.editing import edit_skill as opener
        case "spell":
            from bedroll.gui.games.brigand.dialogs.editing import edit_spell as opener
        case "untrained":
            from bedroll.gui.games.brigand.dialogs.talents import open_untrained as opener
    context.document.attempt(partial(opener, context, dialog.about))
