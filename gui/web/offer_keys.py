"""Finding the offer that a phone asks for, in a view that may have changed since."""

from collections.abc import Iterable, Iterator
from zlib import crc32

from bedroll.core.base.errors import Refused
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.core.views.parts import Row, SheetView

_MOST_DEPTH = 6


def offer_key(offer: Offer, row: Row | None = None) -> str:
    """It goes by what the offer is, and not by where it stands."""
    owner = (row.key or row.title) if row else ""
    request = offer.action.request if isinstance(offer.action, OpenDialog) else None
    return f"{crc32(repr((owner, offer.accessible_name, offer.label, request)).encode()):x}"


def find_offer(view: SheetView, path: list[str]) -> tuple[Offer, Row | None]:
    """`path` has the key of one of the sheet's offers, then that of a line in each menu."""
    found: Iterable[tuple[Offer, Row | None]] = _offers(view)
    for depth, key in enumerate(path[:_MOST_DEPTH], 1):
        offer, row = next((pair for pair in found if offer_key(*pair) == key), (None, None))
        if offer is None:
            break
        if depth == len(path):
            return offer, row
        found = [(one, None) for one in (offer.menu() if offer.menu else ()) if one]
    raise Refused("That is no longer on the sheet.")


def _offers(view: SheetView) -> Iterator[tuple[Offer, Row | None]]:
    panels = [one for one in (view.alert, *view.panels) if one]
    loose = [*view.tools, *view.health.switches, *view.health.offers, *view.result.offers]
    loose += (offer for panel in panels for offer in (*panel.offers, *panel.footer))
    yield from ((offer, None) for offer in (*loose, *filter(None, view.menu())))
    for row in (*view.result.choices, *(row for panel in panels for row in panel.rows)):
        yield from ((offer, row) for offer in (row.offer, *row.offers) if offer)
