"""Random characters of any game, the same on every run."""

from random import Random

from bedroll.core.base.games import game
from bedroll.core.content.packs import builtin


def rolled(game_id="beasts-and-barrows", seed=1, level=1, **fields):
    rules = game(game_id)
    return rules.random(builtin(rules.pack), Random(seed), level).but(**fields)
