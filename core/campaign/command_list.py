"""The commands of a campaign of any game."""

from bedroll.core.campaign import (
    damage,
    entries,
    fights,
    goals,
    handouts,
    live_pages,
    party,
    plans,
    sessions,
    spoils,
    treasure,
)
from bedroll.core.commands.command import commands_in

CAMPAIGN_COMMANDS = commands_in(
    damage, entries, fights, goals, handouts, live_pages, party, plans, sessions, spoils, treasure
)
