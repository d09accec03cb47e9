"""Where each of a sheet's panels goes on a phone.

Play has only what is rolled or used, so that all of it is in view. The whole panels, with their
texts and their editing, are under Sheet and Gear.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from bedroll.core.views.offers import Offer
from bedroll.core.views.parts import Panel, PanelRole, Row, SheetView
from bedroll.gui.web.phone_offers import works_on_a_phone

Tab = Literal["sheet", "gear"]
_Group = Literal["attributes", "attacks", "others"]


class _Place(NamedTuple):
    tab: Tab | None = "sheet"
    rolls: _Group | None = None
    """Where its rows go on Play."""
    buttons: Literal["next roll", "with its rolls"] | None = None
    """Where its own buttons go on Play."""


_PLACES: dict[PanelRole, _Place] = {
    "attributes": _Place(rolls="attributes", buttons="next roll"),
    "next roll": _Place(tab=None, buttons="next roll"),
    "weapons": _Place(tab="gear", rolls="attacks", buttons="next roll"),
    "magic": _Place(rolls="attacks", buttons="with its rolls"),
    "talents": _Place(rolls="attacks"),
    "skills": _Place(rolls="others", buttons="with its rolls"),
    "company": _Place(rolls="others"),
    "turn": _Place(tab=None, rolls="others", buttons="with its rolls"),
    "gear": _Place(tab="gear"),
    "": _Place(),
}


class Tile(NamedTuple):
    offer: Offer
    row: Row


class Rolls(NamedTuple):
    name: _Group
    tiles: list[Tile]
    buttons: list[Offer]
    warnings: list[str]


class Play(NamedTuple):
    attributes: Rolls
    next_roll: list[Offer]
    attacks: Rolls
    others: Rolls


def on_tab(view: SheetView, tab: Tab) -> list[Panel]:
    return [one for one in view.panels if _PLACES[one.role].tab == tab]


def play(view: SheetView) -> Play:
    groups: dict[_Group, Rolls] = {
        name: Rolls(name, [], [], []) for name in ("attributes", "attacks", "others")
    }
    next_roll: list[Offer] = []
    links: list[Offer] = []
    for panel in view.panels:
        place = _PLACES[panel.role]
        group = groups[place.rolls or "others"]
        if place.rolls:
            group.tiles.extend(_tiles(panel.rows))
        buttons = [_named(one) for one in (*panel.footer, *panel.offers) if _is_for_play(one)]
        if place.buttons == "with its rolls":
            group.buttons.extend(buttons)
            group.warnings.extend([panel.text] if panel.text and panel.rows else [])
        elif place.buttons == "next roll":
            next_roll += (one for one in buttons if one.style != "link")
            links += (one for one in buttons if one.style == "link")
    groups["others"].buttons.extend(links)
    return Play(groups["attributes"], next_roll, groups["attacks"], groups["others"])


def _tiles(rows: Sequence[Row]) -> Iterator[Tile]:
    """A row's own roll, and such buttons as Reload."""
    for row in rows:
        offers = (row.offer, *(one for one in row.offers if one.style == "plain"))
        yield from (Tile(one, row) for one in offers if one and works_on_a_phone(one))


def _named(offer: Offer) -> Offer:
    """Away from its panel, a link needs its full name."""
    return offer._replace(label=offer.list_label) if offer.style == "link" else offer


def _is_for_play(offer: Offer) -> bool:
    """A bare link or icon leads to editing."""
    is_bare = offer.style == "quiet" or (offer.style == "link" and not (offer.icon or offer.topic))
    return works_on_a_phone(offer) and not is_bare
