"""Commands that change the roll in the tray, and with it what the roll did to any foes."""

from bedroll.core.audience import GM
from bedroll.core.base.dice import Faces
from bedroll.core.base.record import Change, Step
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.games.brigand.actions import specials
from bedroll.core.games.brigand.state import Brigand, TargetedRoll


@command
def choose_special(hero: Brigand, context: Context, place: int) -> Step:
    return _with_targets(context, specials.choose_special(hero, place))


@command
def take_back_special(hero: Brigand, context: Context, place: int) -> Step:
    return _with_targets(context, specials.take_back_special(hero, place))


@command
def explode(hero: Brigand, context: Context, spent: Faces) -> Step:
    return _with_targets(context, specials.explode(hero, context.dice, spent))


def _with_targets(context: Context, change: Change[Brigand]) -> Step:
    """Only the GM changes foes: after a player's choice, the fight screen offers to update them.

    The campaign's code loads only for a roll that has hit a foe.
    """
    hero = change.state
    is_applied = isinstance(hero.tray, TargetedRoll) and hero.tray.targets
    if not (hero.campaign and is_applied and context.actor == GM):
        return Step.of(change)
    from bedroll.core.campaign.reader import CampaignReader
    from bedroll.core.games.brigand.campaign.hits import with_targets

    return with_targets(CampaignReader(context.library, hero.campaign), change)
