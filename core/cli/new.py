"""`bedroll new`."""

from argparse import Namespace
from random import Random
from typing import cast

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game, game_id
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.record import Step, created
from bedroll.core.base.text import counted, fold, one_line
from bedroll.core.campaign.founding import start_campaign
from bedroll.core.campaign.records import Campaign
from bedroll.core.cli.choosing import changing, find
from bedroll.core.cli.output import progress, tell
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.homebrew import installed_packs
from bedroll.core.storage.library import Library

MAX_COUNT = 10_000


def run(options: Namespace) -> None:
    id = game_id(options.game)
    rules = game(id)
    least = 1 if options.campaign is None else 0
    if not least <= options.count <= MAX_COUNT:
        raise Refused(f"--count takes {least} to {MAX_COUNT:,}, not {options.count}.")
    if not 1 <= options.level <= rules.max_level:
        title = GAMES[id].title
        raise Refused(f"--level takes 1 to {rules.max_level} in {title}, not {options.level}.")
    if options.name is not None and not 1 <= len(one_line(options.name)) <= MAX_NAME:
        raise Refused(f"--name takes 1 to {MAX_NAME} characters.")

    with changing() as library:
        content = installed_packs.content(library, id)
        random = Random(options.seed)
        campaign, founding = _campaign(library, id, options.campaign)
        house_rules = campaign.rules if campaign else None
        made = []
        with progress(options.count, "Rolling") as show:
            for done in range(options.count):
                character = rules.random(content, random, options.level, house_rules)
                if campaign:
                    character = character.but(campaign=campaign.id)
                made.append(character.but(name=options.name) if options.name else character)
                show(done + 1, options.count)
        whom = made[0].name if len(made) == 1 else counted(len(made), "character")
        label = f"Create {whom}" if made else founding.label
        step = Step(label, (*founding.changes, *map(created, made)))
        library.commit(lambda: step)
        if campaign and founding.changes:
            tell(f"Started the campaign {campaign.name}.")
        for problem in installed_packs.problems(library):
            tell(problem)
    for character in made:
        print(character.name)


def _campaign(library: Library, game: str, typed: str | None) -> tuple[Campaign | None, Step]:
    """The campaign of just this name or id, and the step that starts it if there was none."""
    if typed is None:
        return None, Step("")
    entry = library.entry(typed.strip())
    names = {fold(one.name) for one in library.listed("campaign")}
    if fold(typed) not in names and not (entry and entry.kind == "campaign"):
        step = step_for(library, Command.of(start_campaign, "", game, typed), TypedDice())
        return cast(Campaign, step.changes[0].state), step
    campaign = cast(Campaign, library.get(find(library, "campaign", typed).id))
    if campaign.game != game:
        raise Refused(f"{campaign.name} is a {GAMES[campaign.game].title} campaign.")
    return campaign, Step("")
