"""Every offer of a sheet, for those who can't point at one."""

from collections.abc import Iterable, Iterator

from bedroll.core.views.offers import Menu, Offer
from bedroll.core.views.parts import Panel, Row, SheetView

_DEEPEST = 4

Reached = tuple[tuple[str, ...], Offer]
"""An offer, after the names of the row and the menus that lead to it."""


def sheet_offers(view: SheetView) -> Iterator[Reached]:
    """Menus are opened, and stand before their lines."""
    health = view.health
    result = view.result
    loose = (*view.tools, *view.menu(), *health.switches, *health.offers, *result.offers)
    yield from _of_menu((*loose, *result.why), ())
    yield from _of_rows(result.choices)
    yield from panel_offers(filter(None, (view.alert, *view.panels)))


def panel_offers(panels: Iterable[Panel]) -> Iterator[Reached]:
    for panel in panels:
        yield from _of_menu((*panel.offers, *panel.footer), ())
        yield from _of_rows(panel.rows)


def _of_rows(rows: Iterable[Row]) -> Iterator[Reached]:
    for row in rows:
        lines = row.menu() if row.menu else ()
        for offer in filter(None, (row.offer, *row.offers)):
            yield (row.title,), offer
            lines = (*lines, *(offer.menu() if offer.menu else ()))
        yield from _of_menu(lines, (row.title,))


def _of_menu(menu: Menu, path: tuple[str, ...]) -> Iterator[Reached]:
    for offer in filter(None, menu):
        yield path, offer
        if offer.menu and len(path) < _DEEPEST:
            yield from _of_menu(offer.menu(), (*path, offer.label or offer.list_label))
