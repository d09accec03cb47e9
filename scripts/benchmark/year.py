"""Plays a year of a campaign, and prints the megabytes of its library and backups. Takes a seed."""

import json
import re
import sys
import time
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from bedroll.core.base.games import GAMES
from bedroll.core.base.record import Change, Step, edit
from bedroll.core.campaign import sessions
from bedroll.core.storage import backups
from bedroll.core.storage.library import Library

from support.campaign import seated
from support.characters import rolled

SESSIONS = 52
HOURS = 4
ACTIONS_AN_HOUR = 75
PARTY = 5
NOTES_AT_THE_END = 51_000
_WEEK = 7 * 24 * 3600
_EVERY_NOTE = 15
_GAME = next(iter(GAMES))


def main(seed: int) -> None:
    """The clock is ours, so that backups are made and thinned out as they would be."""
    docs = Path(__file__).resolve().parents[2] / "docs"
    manual = " ".join(path.read_text() for path in sorted(docs.glob("*.md")))
    words = re.findall(r"[A-Za-z]+[.,]?", manual)
    random = Random(seed)
    now = [time.time() - SESSIONS * _WEEK]

    class Clock(datetime):
        @classmethod
        def now(cls) -> datetime:
            return datetime.fromtimestamp(now[0])

    with (
        patch("time.time", lambda: now[0]),
        patch.object(backups, "datetime", Clock),
        Library() as library,
    ):
        party = [rolled(_GAME, seed, 4) for seed in range(PARTY)]
        reader = seated(library, _GAME, party)
        for _ in range(SESSIONS):
            now[0] += _WEEK - HOURS * 3600
            library.commit(partial(sessions.start, reader))
            for _ in range(HOURS):
                with library.database.writing():
                    for turn in range(ACTIONS_AN_HOUR):
                        now[0] += 3600 / ACTIONS_AN_HOUR
                        library.commit(partial(_action, library, party, turn, random, words))
                backups.back_up_if_due(library.folder, closing_up=True)
    size = library.database.path.stat().st_size / 1e6
    kept = sum(one.path.stat().st_size for one in backups.backups(library.folder)) / 1e6
    print(json.dumps({"library": size, "backups": kept}))


def _action(library: Library, party: list, turn: int, random: Random, words: list[str]) -> Step:
    if turn % _EVERY_NOTE == 0:
        hero = library.get(party[turn // _EVERY_NOTE % PARTY].id)
        added = " ".join(random.choices(words, k=90))[: NOTES_AT_THE_END // (SESSIONS * HOURS)]
        return Step.of(edit(hero, "Notes", notes=hero.notes + added))
    hero = library.get(random.choice(party).id)
    hp = (hero.hp + random.randint(1, 5)) % 9 + 1
    line = f"Took {random.randint(1, 9)} damage, 2 stopped by armor: HP {hero.hp} → {hp}"
    return Step.of(Change(hero.but(hp=hp), line))


main(int(sys.argv[1]))
