"""From starting the process until the window's pixels are on the screen."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from display import Display, display
from libraries import probes
from measure import PEERS, Bench, ms, side_by_side, table, within
from versions import BEDROLL

from bedroll.core.base.games import GAMES

_FAR_CORNER = 1200, 660
_PATIENCE = 30
# With nothing else to open, the window opens the library's one campaign.
_PAGES = {listing.title: probes(id)[1] for id, listing in GAMES.items()} | {"A campaign": ""}


def launch(screen: Display, command: Sequence[object], environment: Mapping[str, str]) -> float:
    Path(environment["BEDROLL_HOME"], "window.lock").unlink(missing_ok=True)
    while screen.is_painted(*_FAR_CORNER):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            while not screen.is_painted(*_FAR_CORNER):
                if process.poll() is not None or time.perf_counter() - start > _PATIENCE:
                    sys.exit(f"{command[0]} opened no window.")
                time.sleep(0.001)
            return (time.perf_counter() - start) * 1000
        finally:
            process.kill()


def start_on(home: Path, id: str) -> None:
    (home / "settings.ini").write_text(f"[General]\nopen={id}\n")


def _frozen_peer(bench: Bench) -> Path:
    """The bare window, frozen by the same PyInstaller as the app."""
    app = bench.cache / "bare_window" / "bare_window"
    if not app.exists():
        places = ["--distpath", str(bench.cache), "--workpath", str(bench.scratch / "freezing")]
        pyinstaller = str(bench.root / "build" / "venv" / "bin" / "pyinstaller")
        environment = os.environ | {
            "PYTHONPATH": str(bench.root / "packaging" / "app"),
            "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0",
        }
        command = [pyinstaller, *places, str(PEERS / "bare_window.spec")]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    return app


def launches(bench: Bench) -> None:
    ways = {"source": ([BEDROLL], [sys.executable, PEERS / "bare_window.py"])}
    if (packaged := bench.root / "dist" / "bedroll" / "bedroll").exists():
        ways["packaged"] = ([packaged], [_frozen_peer(bench)])
    else:
        print("The packaged app is not timed: run packaging/build first.", file=sys.stderr)
    usual = bench.copy_of("usual")
    large = bench.copy_of("ten times")
    old = bench.copy_of("usual", bench.before)
    rows = []
    with display() as screen:
        for way, (bedroll, bare) in ways.items():
            for title, id in _PAGES.items():
                for home in usual, large, old:
                    start_on(home, id)
                starts = {
                    "now": (bedroll, bench.now.environment(usual, screen)),
                    "large": (bedroll, bench.now.environment(large, screen)),
                    "bare": (bare, bench.now.environment(usual, screen)),
                }
                if way == "source":
                    starts["before"] = (bedroll, bench.before.environment(old, screen))
                work = {name: partial(launch, screen, *one) for name, one in starts.items()}
                times = side_by_side(bench.runs, work)
                rows.append(
                    (
                        f"{title}, {way}",
                        ms(times["now"]),
                        ms(times["before"]) if "before" in times else "",
                        ms(times["bare"]),
                        within(times["now"], times["bare"], 1.5),
                        ms(times["large"]),
                    )
                )
    headings = ("Opens on", "Now", "Before", "Bare window", "Ratio (1.5x; 2x at most)", "Large")
    table("Launch", headings, rows)
