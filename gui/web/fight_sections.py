"""The fight on a player's page: who is in it, where a hit can land, and the blows just taken."""

from markupsafe import Markup

from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view import public_fight
from bedroll.core.table.seats import Seat
from bedroll.core.views.offers import Offer
from bedroll.gui.web.sections import Sections
from bedroll.gui.web.templates import macros


def fight_sections(reader: CampaignReader, seat: Seat) -> Sections:
    draw = macros("fight.html")
    sections: Sections = {"fight": Markup(), "targets": Markup(), "taken": Markup()}
    if fight := public_fight.public_fight(reader):
        foes = public_fight.foes_in_brief(fight.foes)
        sections["fight"] = draw.fight(fight.turn, foes, public_fight.members(reader), seat.id)
    if not seat.read_only and (landing := public_fight.landing(reader, seat.id)):
        sections["targets"] = draw.targets(landing)
    if seat.status == "alive" and (lines := public_fight.blows_taken(reader.library, seat.id)):
        sections["taken"] = draw.taken(lines)
    return sections


def target_offers(reader: CampaignReader, seat: Seat) -> list[Offer]:
    landing = public_fight.landing(reader, seat.id)
    return [one.offer for one in landing.targets if one.offer] if landing else []
