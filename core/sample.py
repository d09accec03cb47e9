"""The sample party. Its ids are fixed, so that one click can take it away again."""

from random import Random

from bedroll.core.games import GAMES, game
from bedroll.core.library.store import Library
from bedroll.core.record import Change, Record, Step

_PARTY_SIZE = 3
_LEVEL = 3

IDS = tuple(f"sample-{id}-{place}" for id in GAMES for place in range(_PARTY_SIZE))


def present(library: Library) -> list[str]:
    return [id for id in IDS if library.entry(id)]


def add(library: Library) -> Step:
    from bedroll.core.homebrew.shelf import content

    changes: list[Change[Record]] = []
    for id in GAMES:
        rules, random = game(id), Random(id)
        for place in range(_PARTY_SIZE):
            character = rules.random(content(library, id), random, _LEVEL)
            changes.append(Change(character.but(id=f"sample-{id}-{place}"), "Created", "edit"))
    return Step("Add the sample party", tuple(changes))


def remove(library: Library) -> Step:
    return Step("Remove the sample party", binned=tuple(present(library)))
