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
    """The campaign's code loads only for a roll that has hit a foe."""
    hero = change.state
    if not (hero.campaign and isinstance(hero.tray, TargetedRoll) and hero.tray.targets):
        return Step.of(change)
    from bedroll.core.campaign import landed, reader
    from bedroll.core.games.brigand.campaign.hits import with_targets

    step = with_targets(reader.CampaignReader(context.library, hero.campaign), change)
    return step if context.actor == GM else landed.for_player(step, hero)
