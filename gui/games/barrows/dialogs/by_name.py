"""The dialog for each name that an offer can give. Its code is loaded when it is first opened."""

from collections.abc import Callable
from functools import partial

from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.dialogs import DialogName
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.gui.sheet.context import SheetContext

_AFTER_LAST_BREATH = {"rest": "Rest…", "level_up": "Level up…"}


def open_dialog(context: SheetContext[Hero], dialog: DialogName, then: Offer | None) -> None:
    if dialog.name in _AFTER_LAST_BREATH and derived.at_last_breath(context.state):
        then = Offer(_AFTER_LAST_BREATH[dialog.name], OpenDialog(dialog))
        dialog = DialogName("last_breath")
    if dialog.name == "last_breath":
        from bedroll.gui.games.barrows.dialogs.last_breath import LastBreathDialog

        LastBreathDialog(context.handle, context.front, then).open()
        return
    opener: Callable[[SheetContext[Hero], str], None]
    match dialog.name:
        case "abilities":
            from bedroll.gui.games.barrows.dialogs.talents import open_abilities as opener
        case "bargains":
            from bedroll.gui.games.barrows.dialogs.editing import open_bargains as opener
        case "blessables":
            from bedroll.gui.games.barrows.dialogs.pickers import pick_blessable as opener
        case "companion":
            from bedroll.gui.games.barrows.dialogs.companion import edit_companion as opener
        case "damage":
            from bedroll.gui.games.barrows.dialogs.items import show_damage as opener
        case "details":
            from bedroll.gui.games.barrows.dialogs.editing import open_details as opener
        case "item":
            from bedroll.gui.games.barrows.dialogs.items import edit_item as opener
        case "level_up":
            from bedroll.gui.games.barrows.dialogs.level_up import open_level_up as opener
        case "mishaps":
            from bedroll.gui.games.barrows.dialogs.editing import open_mishaps as opener
        case "new_follower":
            from bedroll.gui.games.barrows.dialogs.companion import new_follower as opener
        case "new_item":
            from bedroll.gui.games.barrows.dialogs.items import new_item as opener
        case "new_pet":
            from bedroll.gui.games.barrows.dialogs.companion import new_pet as opener
        case "notes":
            from bedroll.gui.games.barrows.dialogs.ability_notes import open_list as opener
        case "owners":
            from bedroll.gui.games.barrows.dialogs.pickers import pick_owner as opener
        case "patients":
            from bedroll.gui.games.barrows.dialogs.pickers import pick_patient as opener
        case "rest":
            from bedroll.gui.games.barrows.dialogs.rest import open_rest as opener
        case "shop":
            from bedroll.gui.games.barrows.dialogs.shop import open_shop as opener
        case "skills":
            from bedroll.gui.games.barrows.dialogs.talents import open_skills as opener
        case "spell_texts":
            from bedroll.gui.games.barrows.dialogs.spellbook import show_texts as opener
        case "spells":
            from bedroll.gui.games.barrows.dialogs.spellbook import open_spellbook as opener
    context.document.attempt(partial(opener, context, dialog.about))
