"""Fills a library by playing: each journal line is a step. Takes a size and a seed."""

import sys
from functools import partial
from random import Random

from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step
from bedroll.core.campaign import party, sessions
from bedroll.core.campaign.game_rules import Damage, campaign_rules
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.content.packs import builtin
from bedroll.core.storage.library import Library

SIZES = {"usual": (20, 2_000), "ten times": (200, 20_000)}
CAMPAIGN = "The Long Road"
_LINES_A_SESSION = 400
_LINES_A_PROBE = 20


def probes(id: str) -> list[str]:
    """The ids, and names, of the characters that are timed. Every library has the same ones."""
    return [f"Probe {GAMES[id].short_name} {place}" for place in range(4)]


def _fill(library: Library, random: Random, characters: int, lines: int) -> None:
    """A tenth of the characters are in one campaign, which has half of the lines."""

    def add(id: str, level: int, /, **fields: str) -> str:
        made = game(id).random(builtin(game(id).pack), random, level).but(**fields)
        library.commit(partial(Step.create, made))
        return made.id

    timed = [
        add(id, 1 + 2 * place, id=name, name=name)
        for id in GAMES
        for place, name in enumerate(probes(id))
    ]
    for id in timed * _LINES_A_PROBE:
        library.commit(partial(_play, library, id, random))
    first = next(iter(GAMES))
    members = [add(first, random.randint(1, 6)) for _ in range(max(4, characters // 10))]
    rest = range(characters - len(timed) - len(members))
    others = [add(random.choice(list(GAMES)), random.randint(1, 6)) for _ in rest]
    founding = party.found(library, first, CAMPAIGN, members)
    library.commit(lambda: founding)
    reader = CampaignReader(library, founding.changes[0].state.id)
    for line in range(lines - characters - len(members) - 1 - len(timed) * _LINES_A_PROBE):
        if line % _LINES_A_SESSION == 0:
            library.commit(partial(sessions.start, reader))
        library.commit(
            partial(_play, library, random.choice(members if line % 2 else others), random)
        )


def _play(library: Library, id: str, random: Random) -> Step:
    character = library.get(id)
    rules, amount, chance = campaign_rules(character.game), random.randint(1, 9), random.random()
    if chance < 0.05:
        return Step.of(rules.items.pay(character, amount * 10))
    if chance < 0.5:
        return Step.of(rules.characters.hurt(character, "", Damage(amount)))
    return Step.of(rules.characters.heal(character, "", amount))


def main(size: str, seed: str) -> None:
    with Library() as library, library.database.writing():
        _fill(library, Random(int(seed)), *SIZES[size])


if __name__ == "__main__":
    main(*sys.argv[1:])
