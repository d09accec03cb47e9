"""The command that starts a campaign."""

from bedroll.core.base.games import game_id
from bedroll.core.base.model import Id, Many, Name
from bedroll.core.base.record import Step
from bedroll.core.campaign import party
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context


@gm_command
def start_campaign(context: Context, game: str, name: Name, members: Many[Id] = ()) -> Step:
    return party.found(context.library, game_id(game), name, members)
