"""`bedroll pdf` against dungeon-sheets, as whole processes."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from measure import PEERS, Bench, faster, ms, side_by_side, table
from versions import process

from bedroll.core.base.games import GAMES

_BATCH = 100
_PEER_BATCH = 20
"""The peer takes a minute for a hundred. Its time grows in a straight line, which is extended."""


def _makesheets(bench: Bench) -> Path:
    venv = bench.cache / "dungeon-sheets"
    if not (venv / "bin" / "makesheets").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
        install = [venv / "bin" / "pip", "install", "--quiet", "dungeonsheets==0.19.0"]
        subprocess.run(install, check=True, stdout=sys.stderr)
    return venv / "bin" / "makesheets"


def _peer(bench: Bench, count: int) -> float:
    folder = bench.scratch / f"peer {count}"
    folder.mkdir(exist_ok=True)
    for number in range(count):
        shutil.copy(PEERS / "fighter.py", folder / f"fighter{number}.py")
    took = process(_makesheets(bench), cwd=folder)
    assert len(list(folder.glob("*.pdf"))) >= count
    return took


def _printers(bench: Bench, count: int) -> dict[str, partial[float]]:
    work = {}
    for id in GAMES:
        for version in bench.versions:
            name = f"{id}, {version.name}"
            home = bench.scratch / f"{count} {name}"
            version.run("new", id, "--count", count, "--level", 3, "--seed", bench.seed, home=home)
            work[name] = partial(version.run, "pdf", "--all", "-o", home / "out.pdf", home=home)
    return work


def sheets(bench: Bench) -> None:
    one = side_by_side(bench.runs, _printers(bench, 1) | {"peer": partial(_peer, bench, 1)})
    batch = side_by_side(min(3, bench.runs), _printers(bench, _BATCH), warm_ups=0)
    each = (_peer(bench, _PEER_BATCH) - one["peer"]) / (_PEER_BATCH - 1)
    batch["peer"] = one["peer"] + each * (_BATCH - 1)
    rows = [
        (
            f"{count} {listing.title}",
            ms(times[f"{id}, now"]),
            ms(times[f"{id}, before"]),
            ms(times["peer"]),
            faster(times[f"{id}, now"], times["peer"], goal),
            f"{goal}x; {least}x at least",
        )
        for count, times, goal, least in ((1, one, 3, 2), (_BATCH, batch, 40, 20))
        for id, listing in GAMES.items()
    ]
    table("PDF", ("Sheets", "Now", "Before", "dungeon-sheets", "As fast", "Goal"), rows)
