"""What a phone has open: finding the menu or form at the end of its path, and drawing it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.campaign.party import party_level
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.table.seats import Seat
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.parts import Row
from bedroll.core.views.viewer import Viewer
from bedroll.core.views.wizard import wizard_form
from bedroll.gui.web import readings
from bedroll.gui.web.fight_sections import target_offers
from bedroll.gui.web.form_layout import form_layout
from bedroll.gui.web.offer_keys import (
    Placed,
    form_offers,
    offer_key,
    sheet_offers,
    unplaced,
    with_key,
)
from bedroll.gui.web.phone_offers import more_offers, works_on_a_phone
from bedroll.gui.web.requests import Level
from bedroll.gui.web.templates import draw

WIZARD = "wizard"
"""The key of the form that makes a character."""
_REMEMBERED = 40

Remembered = dict[tuple[str, ...], Placed]
"""What a seat has lately opened, by its path. A form stays open though its offer has gone."""


class Opened(NamedTuple):
    offer: Offer
    row: Row | None
    form: OpenForm | None


class Dialogs:
    def __init__(
        self,
        reader: CampaignReader,
        viewer: Viewer,
        seat: Seat | None,
        remembered: Remembered,
        player: str,
    ) -> None:
        """`seat` is None for a newcomer. `player` is the name for a character that they make."""
        self._player = player
        self._reader = reader
        self._viewer = viewer
        self._seat = seat
        self._remembered = remembered

    def reading(self, key: str) -> str | None:
        """What is only there to be read, if the key names such a thing."""
        return (
            readings.reading(self._reader, self._viewer, self._seat.id, key) if self._seat else None
        )

    def find(self, path: Sequence[Level]) -> list[Opened]:
        """Each level of the path."""
        offers: Iterable[Placed] = self._first_offers()
        opened = []
        keys: tuple[str, ...] = ()
        for level in path:
            keys += (level.key,)
            found = self._wizard() if keys == (WIZARD,) else with_key(level.key, offers)
            found = found or self._remembered.get(keys)
            if found is None or not works_on_a_phone(found[0]):
                raise Refused("That is no longer on the sheet.")
            self._remember(keys, found)
            offer, row = found
            form = OpenForm(offer.ask, self._viewer, level.answers) if offer.ask else None
            offers = (
                form_offers(form.form) if form else unplaced(offer.menu() if offer.menu else ())
            )
            opened.append(Opened(offer, row, form))
        return opened

    def _wizard(self) -> Placed:
        campaign = self._reader.campaign
        ask = Ask.new(
            wizard_form,
            game(campaign.game).wizard(),
            campaign.rules,
            level=party_level(self._reader),
            player=self._player,
        )
        return Offer("Make a character", ask), None

    def _first_offers(self) -> Iterator[Placed]:
        if self._seat:
            view = self._viewer.sheet(self._seat.id)
            yield from sheet_offers(view)
            yield from unplaced(more_offers(self._viewer.record(self._seat.id), view))
            yield from unplaced(target_offers(self._reader, self._seat))

    def _remember(self, keys: tuple[str, ...], placed: Placed) -> None:
        self._remembered.pop(keys, None)
        self._remembered[keys] = placed
        if len(self._remembered) > _REMEMBERED:
            del self._remembered[next(iter(self._remembered))]

    def button_for(self, offer: Offer) -> str:
        """For an offer that is on no page, such as the one that a form leads on to."""
        self._remember((offer_key(offer),), (offer, None))
        return draw("parts.html", "button", offer) if works_on_a_phone(offer) else ""

    def html(self, opened: Opened) -> str:
        offer, row, form = opened
        if form:
            return draw("form.html", "form", form.form, form.answers, form_layout(form.form))
        if offer.menu:
            title = row.title if row else offer.list_label.removesuffix("…")
            intro = row.about_text() if row else offer.tooltip
            return draw("dialogs.html", "menu", title, offer.menu(), intro)
        raise Refused("That opens nothing.")
