"""Actions in a real window, from the click until all is saved and painted."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from display import display
from last_release import last_release
from libraries import probes
from measure import Bench, missed, ms, table, within

from bedroll.core.base.games import GAMES
from bedroll.core.base.text import capital

_FRAME = 16
_ROUNDS = 3
_FLOOR = "Floor: "
_PLAYED = ("damage", "roll", "an item", "undo", "change character", "a foe’s target")


def actions(bench: Bench) -> None:
    homes = {size: bench.copy_of(size) for size in bench.libraries}
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    ours, release = [sys.executable, Path(__file__).with_name("evening.py")], last_release(bench)
    runs = {size: (ours, home) for size, home in homes.items()}
    runs["old"] = [release.python, release.benchmark / "evening.py"], release.usual_library(bench)
    with display() as screen:
        for _ in range(_ROUNDS):
            for size, (evening, home) in runs.items():
                # Or the last release would start on its campaign, and so never open it first.
                (home / "settings.ini").write_text(
                    f"[General]\nopen={probes(next(iter(GAMES)))[0]}\n"
                )
                environment = screen.environment | {"BEDROLL_HOME": str(home)}
                printed = subprocess.check_output(evening, env=environment)
                for label, found in json.loads(printed).items():
                    times[label][size] += found
    played = [sizes for label, sizes in times.items() if label.endswith(_PLAYED)]
    for size in runs:
        times["Every damage, roll, buy, undo and change"][size] = [
            one for sizes in played for one in sizes[size]
        ]
    quick, slow, floors = [], [], []
    for label, sizes in times.items():
        if not sizes["usual"]:
            continue
        usual, tenfold, large = (median(sizes[size]) for size in homes)
        old = ms(median(sizes["old"])) if sizes["old"] else ""
        ratios = within(tenfold, usual, 1.2), within(large, usual, 1.2)
        if label.startswith(_FLOOR):
            work = label.removeprefix(_FLOOR)
            floors.append((capital(work), ms(usual), ms(tenfold), ms(large)))
        elif len(sizes["usual"]) > _ROUNDS:
            worst = [quantiles(sizes[size], n=20)[-1] for size in ("usual", "very large")]
            tails = (ms(one) + missed(one > _FRAME) for one in worst)
            quick.append((label, ms(usual), old, *tails, *ratios))
        else:
            slow.append(
                (label, ms(usual) + missed("preview" in label and usual > 150), old, *ratios)
            )
    sizes_headings = ("Ten times (1.2x)", "Very large (1.2x)")
    tail_headings = ("95% (16 ms)", "95%, very large")
    table("Actions", ("Action", "Median", "Last release", *tail_headings, *sizes_headings), quick)
    table("Floors under the actions", ("Work alone", *map(capital, homes)), floors)
    table(
        "Opening a screen (preview: 150 ms)",
        ("Screen", "Median", "Last release", *sizes_headings),
        slow,
    )
