"""The HTML that a phone loads on request: menus, forms, a blow's outcome and the rules."""

from functools import partial

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.content.reference import articles
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web.offer_keys import find_offer
from bedroll.gui.web.phone_offers import more_offers, notebook_panel, with_why
from bedroll.gui.web.templates import macros

_GMS_TABLES = ("foes", "roll_tables")


def opened(viewer: Viewer, id: str, path: str) -> str:
    """What one of the sheet's offers opens or, by its key, a panel explained."""
    character, view = viewer.record(id), viewer.sheet(id)
    if panel := view.panel(path):
        return _draw("explained", panel)
    whole = view._replace(
        result=with_why(view.result),
        panels=(*view.panels, notebook_panel(viewer.library, character)),
        menu=partial(more_offers, character, view),
    )
    offer, row = find_offer(whole, path.split("."))
    if offer.menu:
        title, intro = (row.title, row.about_text()) if row else (offer.list_label, "")
        return _draw("menu", title, offer.menu(), path, intro)
    if offer.ask:
        return _draw("form", OpenForm(offer.ask, viewer).form, path)
    raise Refused("That can be done only in the window.")


def foreseen(viewer: Viewer, id: str, typed: str) -> str:
    """What this much damage would do. Dice count at their highest."""
    amount = read_amount(typed)
    left, words = viewer.sheet(id).health.foresee(max(0, amount.span()[1]))
    return _draw("foreseen", f"At most: {words}" if amount.dice else words, left)


def rules(viewer: Viewer, id: str) -> str:
    """Homebrew that a character can take is open to all. Foes and roll tables are the GM's."""
    character = viewer.record(id)
    content = viewer.content(character.game)
    hidden = {table: () for table in _GMS_TABLES if table in content.tables()}
    return _draw("rules", articles(content.but(**hidden), character.rules))


def _draw(macro: str, *values: object) -> str:
    return str(getattr(macros("dialogs.html"), macro)(*values))
