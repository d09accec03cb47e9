"""Views into HTML. A page is made of sections, so that only those that change are sent again."""

from functools import lru_cache, partial

import segno
from markupsafe import Markup

from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.character import Character, NotebookPage
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Links
from bedroll.core.notes.notebook import remove_page, set_page_picture
from bedroll.core.storage.library import Library, Line
from bedroll.core.table.arrivals import offered
from bedroll.core.table.screen import screen_view
from bedroll.core.table.seats import Seat, Seats
from bedroll.core.table.undo import redo_label, undo_label
from bedroll.core.table.view import LOGGED_LINES, shared_log, shown_handouts
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web import places
from bedroll.gui.web.drawn import Drawn
from bedroll.gui.web.phone_offers import more_offers
from bedroll.gui.web.readings import prose
from bedroll.gui.web.templates import macros

Sections = dict[str, Markup | list[Markup]]
"""The HTML inside each element of these ids. Of a list, only new items are sent."""

_MOST_LINK_TARGETS = 200


def screen_sections(reader: CampaignReader, code: str) -> Sections:
    """`code` is the link to show, if any."""
    view = screen_view(reader)
    screen = macros("screen.html")
    names = "head", "party", "roll", "foes", "handout"
    return {name: getattr(screen, name)(view) for name in names} | {"join": _code(code)}


@lru_cache(maxsize=2)
def _code(link: str) -> Markup:
    if not link:
        return Markup()
    svg = segno.make_qr(link).svg_inline(light="#fff", omitsize=True, title="The table’s code")
    return Markup(macros("screen.html").join(Markup(svg)))


def join_sections(reader: CampaignReader, seats: Seats) -> Sections:
    join = macros("join.html")
    return {"party": join.party(reader.members()), "choices": _choices(reader, seats, None)}


def _choices(reader: CampaignReader, seats: Seats, fallen: Seat | None) -> Markup:
    entries = filter(None, (reader.member(seat.id) for seat in offered(reader, seats, fallen)))
    return Markup(macros("join.html").choices(list(entries)))


def shared_sections(reader: CampaignReader) -> Sections:
    """Those that are the same on every phone."""
    sheet = macros("sheet.html")
    lines = shared_log(reader)
    return {
        "log": [_line(line) for line in lines] or [sheet.no_lines()],
        "older": sheet.older(lines[-1]) if len(lines) == LOGGED_LINES else Markup(),
        "handouts": macros("notes.html").handouts(shown_handouts(reader)),
    }


def seat_sections(reader: CampaignReader, seats: Seats, seat: Seat) -> Sections:
    """Those that are about the player, and not their sheet."""
    sheet = macros("sheet.html")
    undo = None if seat.read_only else undo_label(reader.library, seat.id)
    redo = None if seat.read_only else redo_label(reader.library, seat.id)
    fate = Markup()
    if seat.status != "alive":
        choices = "" if seat.read_only else _choices(reader, seats, seat)
        fate = sheet.fate(reader.character(seat.id), choices)
    return {
        "history": sheet.history(undo, redo),
        "next-undo": sheet.next_undo(undo),
        "fate": fate,
    }


def sheet_sections(reader: CampaignReader, viewer: Viewer, seat: Seat, drawn: Drawn) -> Sections:
    character = viewer.record(seat.id)
    view = viewer.view(character)
    sheet = macros("sheet.html")
    rolls = macros("play.html")
    play = places.play(view)
    is_alive = character.status == "alive"
    tags = reader.rules.characters.rows(character)[0].tags

    def panels(tab: places.Tab) -> list[Markup]:
        return [drawn.html(sheet.panel, one, one.key) for one in places.on_tab(view, tab)]

    return {
        "banner": sheet.banner(character, view.health, seat.read_only),
        "status": sheet.status(tags, view.tools) if is_alive else Markup(),
        "result": drawn.html(rolls.result, view.result) if is_alive else Markup(),
        "alert": drawn.html(sheet.panel, view.alert) if view.alert and is_alive else Markup(),
        "health": drawn.html(rolls.health, view.health),
        "rolls": [
            drawn.html(rolls.attributes, play.attributes),
            drawn.html(rolls.next_roll, play.next_roll),
            drawn.html(rolls.group, play.attacks, "attacks"),
            drawn.html(rolls.group, play.others, "others"),
            drawn.html(rolls.tools, view.tools),
        ],
        "panels": [
            drawn.html(rolls.tools, view.tools),
            drawn.html(sheet.health, view.health),
            *panels("sheet"),
        ],
        "gear": panels("gear"),
        "more-offers": drawn.html(sheet.menu, more_offers(character, view)),
        **_notes_sections(viewer.library, character, drawn),
    }


def _notes_sections(library: Library, character: Character, drawn: Drawn) -> Sections:
    notes = macros("notes.html")
    links = Links.of_notebook(library, character)
    pages = []
    for page in character.notebook:
        shows_others = "![[" in page.notes  # Their text can change, so it is always drawn afresh.
        made_from = object() if shows_others else (page, list(links.inside(page.notes)))
        pages.append(drawn.kept(page.id, made_from, partial(_page, character, page, links)))
    return {
        "notebook": pages,
        "page-links": drawn.html(notes.targets, links.targets[:_MOST_LINK_TARGETS]),
        "saved-notes": drawn.html(notes.saved, character.notes),
    }


def _page(character: Character, page: NotebookPage, links: Links) -> Markup:
    return Markup(
        macros("notes.html").page(
            page,
            html=prose(page.notes, links),
            typed={"name": page.name, "text": links.editable(page.notes)},
            drop_picture=Command.of(set_page_picture, character, page.id, None),
            remove=Command.of(remove_page, character, page.id),
        )
    )


@lru_cache
def _line(line: Line) -> Markup:
    return Markup(macros("sheet.html").line(line))
