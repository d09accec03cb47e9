"""Views into HTML. A page is made of sections, so that only those that change are sent again."""

import json
from collections import defaultdict
from functools import cached_property, partial
from inspect import Parameter
from operator import attrgetter
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pydantic_core import to_jsonable_python

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.content.reference import articles
from bedroll.core.content.rulebook import rulebook
from bedroll.core.storage.library import Line
from bedroll.core.table.command_json import to_json
from bedroll.core.table.seats import Seat
from bedroll.core.table.undo import undo_label
from bedroll.core.table.view import shared_log, shown_handouts, table_view
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web.assets import FOLDER, icon
from bedroll.gui.web.drawn import DrawnList
from bedroll.gui.web.offer_keys import find_offer, offer_key
from bedroll.gui.web.phone_offers import (
    more_offers,
    notebook_panel,
    opens_a_dialog,
    rulings_behind,
    with_why,
    works_on_a_phone,
)

Sections = dict[str, Markup]
"""The HTML inside each element of these ids."""

_GMS_TABLES = ("foes", "roll_tables")


def _as_json(value: Any) -> str:
    """For an attribute, in which the template escapes it."""
    plain = to_json(value) if isinstance(value, Command) else to_jsonable_python(value)
    return json.dumps(plain, separators=(",", ":"))


def _about(row: Row) -> str:
    return row.about() if callable(row.about) else row.about


def _is_gear(panel: Panel) -> bool:
    return panel.key.startswith(("gear", "pack", "place"))


def _has_default(command: Command, argument: str) -> bool:
    return command.type.parameters[argument].default is not Parameter.empty


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"icon": icon, "offer_key": offer_key, "has_default": _has_default}
    environment.filters |= {"json": _as_json, "about": _about}
    environment.tests |= {"usable": works_on_a_phone, "opening": opens_a_dialog}
    return environment


class Pages:
    def __init__(self, reader: CampaignReader) -> None:
        self.reader, self._templates = reader, _environment()
        self._shared: Sections = {}
        self._screen: Sections = {}
        self._log: DrawnList[Line] = DrawnList(self._sheet.line, attrgetter("id"))
        self._panels: dict[tuple[str, str], DrawnList[Panel]] = defaultdict(
            lambda: DrawnList(self._sheet.panel, attrgetter("key"))
        )
        self._sheets: dict[str, tuple[object, object, Sections]] = {}

    @cached_property
    def _sheet(self) -> Any:
        """Its macros."""
        return self._templates.get_template("sheet.html").module

    @cached_property
    def _dialogs(self) -> Any:
        return self._templates.get_template("dialogs.html").module

    def forget_shared(self) -> None:
        self._shared, self._screen = {}, {}

    def page(self, template: str, **values: Any) -> str:
        return self._templates.get_template(template).render(values)

    def sheet_sections(self, seat: Seat, viewer: Viewer) -> Sections:
        """A sheet is drawn again only when its own character or switches have changed."""
        if not self._shared:
            self._shared = {
                "log": self._log.html(shared_log(self.reader)) or self._sheet.no_lines(),
                "handouts": self._sheet.handouts(shown_handouts(self.reader)),
            }
        stored, settings = viewer.library.get(seat.id), (viewer.switches, seat.read_only)
        kept = self._sheets.get(seat.id)
        if kept is None or kept[0] is not stored or kept[1] != settings:
            kept = self._sheets[seat.id] = stored, settings, self._own_sections(seat, viewer)
        label = None if seat.read_only else undo_label(viewer.library, seat.id)
        return kept[2] | self._shared | {"undo": self._sheet.undo(label)}

    def _own_sections(self, seat: Seat, viewer: Viewer) -> Sections:
        character, macros = viewer.record(seat.id), self._sheet
        view = game(character.game).view(character, viewer)
        return {
            "banner": macros.banner(character, view.health, seat.read_only),
            "tools": macros.offers(view.tools),
            "alert": macros.panel(view.alert) if view.alert else Markup(),
            "health": macros.health(view.health),
            "result": macros.result(with_why(view.result)),
            "panels": self._panels[seat.id, "sheet"].html(
                one for one in view.panels if not _is_gear(one)
            ),
            "gear": self._panels[seat.id, "gear"].html(filter(_is_gear, view.panels)),
            "more-offers": macros.menu(more_offers(character, view)),
            "notebook": macros.panel(notebook_panel(viewer.library, character), details=False),
            "saved-notes": macros.saved_notes(character.notes),
        }

    def screen_sections(self) -> Sections:
        if not self._screen:
            macros: Any = self._templates.get_template("screen.html").module
            view = table_view(self.reader)
            self._screen = {
                name: getattr(macros, name)(view)
                for name in ("head", "party", "roll", "foes", "handout")
            }
        return self._screen

    def opened(self, seat: Seat, viewer: Viewer, path: str) -> Markup:
        """What one of the sheet's offers opens or, by its key, a panel explained."""
        character, view = viewer.record(seat.id), viewer.sheet(seat.id)
        if panel := view.panel(path):
            return Markup(self._dialogs.explained(panel))
        panels = *view.panels, notebook_panel(viewer.library, character)
        whole = view._replace(
            result=with_why(view.result), panels=panels, menu=partial(more_offers, character, view)
        )
        offer, row = find_offer(whole, path.split("."))
        if offer.menu:
            title = row.title if row else offer.name or offer.label
            return Markup(self._dialogs.menu(title, offer.menu(), path, _about(row) if row else ""))
        if offer.form:
            return Markup(self._dialogs.form(offer.form(), offer.switches, path))
        if ids := rulings_behind(offer):
            book = rulebook(character.game, character.rules)
            return Markup(self._dialogs.why(offer.name, map(book.ruling, ids), character.rules))
        raise Refused("That can be done only in the window.")

    def foreseen(self, seat: Seat, viewer: Viewer, typed: str) -> Markup:
        """What this much damage would do. Dice count at their highest."""
        amount = read_amount(typed)
        left, words = viewer.sheet(seat.id).health.foresee(max(0, amount.span()[1]))
        return Markup(self._dialogs.foreseen(f"At most: {words}" if amount.dice else words, left))

    def rules(self, seat: Seat, viewer: Viewer) -> Markup:
        """Foes and roll tables are the GM's."""
        character = viewer.record(seat.id)
        content = viewer.content(character.game)
        hidden = {table: () for table in _GMS_TABLES if table in content.tables()}
        found = articles(content.but(**hidden), character.rules)
        return Markup(self._dialogs.rules(found))
