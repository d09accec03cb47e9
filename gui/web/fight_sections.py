"""The fight on a player's page: who is in it, where a hit can land, and the blows just taken."""

from functools import cached_property

from markupsafe import Markup

from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view import public_fight
from bedroll.core.campaign.view.public_fight import Member, PublicFight
from bedroll.core.table.seats import Seat
from bedroll.core.views.offers import Offer
from bedroll.gui.web.sections import Sections
from bedroll.gui.web.templates import macros


class FightSections:
    """All the seats share its reading of the fight, so it is good until the next change."""

    def __init__(self, reader: CampaignReader) -> None:
        self._reader = CampaignReader(reader.library, reader.id, cached=True)
        self._drawn: dict[Seat, Sections] = {}

    @cached_property
    def _fight(self) -> PublicFight | None:
        return public_fight.public_fight(self._reader)

    @cached_property
    def _party(self) -> list[Member]:
        return public_fight.members(self._reader)

    def of(self, seat: Seat) -> Sections:
        if seat not in self._drawn:
            self._drawn[seat] = self._draw(seat)
        return self._drawn[seat]

    def _draw(self, seat: Seat) -> Sections:
        draw, library = macros("fight.html"), self._reader.library
        sections: Sections = {"fight": Markup(), "targets": Markup(), "taken": Markup()}
        if fight := self._fight:
            foes = public_fight.foes_in_brief(fight.foes)
            sections["fight"] = draw.fight(fight.turn, foes, self._party, seat.id)
        if not seat.read_only and (landing := public_fight.landing(self._reader, seat.id)):
            sections["targets"] = draw.targets(landing)
        if seat.status == "alive" and (lines := public_fight.blows_taken(library, seat.id)):
            sections["taken"] = draw.taken(lines)
        return sections


def target_offers(reader: CampaignReader, seat: Seat) -> list[Offer]:
    landing = public_fight.landing(reader, seat.id)
    return [one.offer for one in landing.targets if one.offer] if landing else []
