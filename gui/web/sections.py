"""Views into HTML. A page is made of sections, so that only those that change are sent again."""

from functools import lru_cache

from markupsafe import Markup

from bedroll.core.base.games import game
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.storage.library import Line
from bedroll.core.table.screen import screen_view
from bedroll.core.table.seats import Seat
from bedroll.core.table.undo import undo_label
from bedroll.core.table.view import shared_log, shown_handouts
from bedroll.core.views.parts import Panel
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web.drawn import Drawn
from bedroll.gui.web.phone_offers import more_offers, notebook_panel, with_why
from bedroll.gui.web.templates import macros

Sections = dict[str, Markup | list[Markup]]
"""The HTML inside each element of these ids. Of a list, only new items are sent."""


def screen_sections(reader: CampaignReader) -> Sections:
    view, screen = screen_view(reader), macros("screen.html")
    names = "head", "party", "roll", "foes", "handout", "join"
    return {name: getattr(screen, name)(view) for name in names}


def shared_sections(reader: CampaignReader) -> Sections:
    """Those that are the same on every phone."""
    sheet = macros("sheet.html")
    return {
        "log": [_line(line) for line in shared_log(reader)] or [sheet.no_lines()],
        "handouts": sheet.handouts(shown_handouts(reader)),
    }


class OwnSections:
    """One seat's. Its view is made again only when its character or switches have changed."""

    def __init__(self) -> None:
        self._drawn, self._sections = Drawn(), Sections()
        self._made_from: object = None

    def current(self, seat: Seat, viewer: Viewer) -> Sections:
        made_from = viewer.library.get(seat.id), viewer.switches, seat.read_only
        if made_from != self._made_from:
            self._sections, self._made_from = self._draw(seat, viewer), made_from
        label = None if seat.read_only else undo_label(viewer.library, seat.id)
        return self._sections | {"undo": _undo(label)}

    def _draw(self, seat: Seat, viewer: Viewer) -> Sections:
        character, sheet, drawn = viewer.record(seat.id), macros("sheet.html"), self._drawn.html
        view = game(character.game).view(character, viewer)
        return {
            "banner": sheet.banner(character, view.health, seat.read_only),
            "result": sheet.result(with_why(view.result)),
            "alert": sheet.panel(view.alert) if view.alert else Markup(),
            "health": drawn(sheet.health, view.health),
            "tools": drawn(sheet.offers, view.tools),
            "panels": [self._panel(one) for one in view.panels if not _is_gear(one)],
            "gear": [self._panel(one) for one in view.panels if _is_gear(one)],
            "more-offers": drawn(sheet.menu, more_offers(character, view)),
            "notebook": drawn(sheet.notebook, notebook_panel(viewer.library, character)),
            "saved-notes": drawn(sheet.saved_notes, character.notes),
        }

    def _panel(self, panel: Panel) -> Markup:
        return self._drawn.html(macros("sheet.html").panel, panel, panel.key)


@lru_cache
def _line(line: Line) -> Markup:
    return Markup(macros("sheet.html").line(line))


@lru_cache
def _undo(label: str | None) -> Markup:
    return Markup(macros("sheet.html").undo(label))


def _is_gear(panel: Panel) -> bool:
    return panel.key.startswith(("gear", "pack", "place"))
