"""Naming an offer so that a phone can ask for it, in a view that may have changed since."""

from collections.abc import Iterable, Iterator
from zlib import crc32

from bedroll.core.views.forms import Form, FormButton, Question
from bedroll.core.views.offers import Offer, more_offer
from bedroll.core.views.parts import Panel, Row, SheetView

Placed = tuple[Offer, Row | None]
"""An offer, and the row that it is on."""


def offer_key(offer: Offer, row: Row | None = None) -> str:
    """It goes by what the offer is, and not by where it stands."""
    owner = (row.key or row.title) if row else ""
    return f"{crc32(repr((owner, offer.list_label)).encode()):x}"


def button_key(button: FormButton) -> str:
    return offer_key(Offer(button.label))


def with_key(key: str, offers: Iterable[Placed]) -> Placed | None:
    return next((placed for placed in offers if offer_key(*placed) == key), None)


def unplaced(offers: Iterable[Offer | None]) -> Iterator[Placed]:
    return ((offer, None) for offer in offers if offer)


def sheet_offers(view: SheetView) -> Iterator[Placed]:
    yield from unplaced((*view.tools, *view.health.switches, *view.health.offers))
    yield from unplaced((*view.result.offers, *view.result.why))
    yield from _on_rows(view.result.choices)
    yield from _on_panels(one for one in (view.alert, *view.panels) if one)


def form_offers(form: Form) -> Iterator[Placed]:
    yield from unplaced((*form.steps, *form.offers, *form.footer))
    for question in form.questions:
        yield from ((offer, row_of(question)) for offer in question.offers)
    yield from _on_panels(form.preview)


def row_offers(row: Row) -> list[Offer]:
    """A phone has no right-click, so that menu gets a button."""
    return [*row.offers, more_offer(row.title, row.menu)] if row.menu else list(row.offers)


def row_of(question: Question) -> Row:
    """What a question's offers are said to be on."""
    return Row(question.label, key=question.argument)


def _on_panels(panels: Iterable[Panel]) -> Iterator[Placed]:
    for panel in panels:
        yield from unplaced((*panel.offers, *panel.footer))
        yield from _on_rows(panel.rows)


def _on_rows(rows: Iterable[Row]) -> Iterator[Placed]:
    return ((offer, row) for row in rows for offer in (row.offer, *row_offers(row)) if offer)
