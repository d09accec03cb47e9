"""What is set for the next damage that the GM types. It is kept under the campaign's id."""

from collections.abc import Collection, Sequence

from bedroll.core.base.amounts import Amount
from bedroll.core.campaign import damage
from bedroll.core.campaign.game_rules import Damage, Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.storage.switches import condition_switches
from bedroll.core.views.circumstances import circumstances, when_offers
from bedroll.core.views.offers import Offer
from bedroll.core.views.viewer import Viewer


def switches(reader: CampaignReader, targets: Collection[Who]) -> list[Offer]:
    viewer = Viewer(reader.library).of(reader.id)
    found = [viewer.switch("Ignore armor", "ignore_armor", "Armor stops none of the next blow.")]
    if reader.rules.characters.doubles:
        found.append(viewer.switch("Double", "double", "The next blow does double damage."))
    return found + when_offers(viewer.switches, damage.armor_effects(reader, targets))


def of(reader: CampaignReader, amount: int) -> Damage:
    on = reader.library.switches(reader.id)
    return Damage(amount, "ignore_armor" in on, "double" in on, circumstances(on, "damage").met)


def command(reader: CampaignReader, targets: Sequence[Who]) -> Command:
    """It waits for its `amount`."""
    _, ignore_armor, double, met = of(reader, 0)
    deal = Command.of(
        damage.deal, reader, targets, Amount(), ignore_armor=ignore_armor, double=double, met=met
    )
    return deal.using(
        condition_switches(reader.library.switches(reader.id)) | {"ignore_armor", "double"}
    )
