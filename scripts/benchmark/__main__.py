"""Time Bedroll against its goals, and print the results as Markdown. Linux only: it uses Xvfb."""

# ruff: noqa: E402

import argparse
import os
import platform
import random
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))  # for the browser's driver

import adventures
import exchanging
import launch
import phones
import printing
import screens
from measure import Bench, noise_reported
from versions import Version, version_before

PARTS = {
    "phones": phones.taps,
    "window": screens.actions,
    "blocks": screens.blocks,
    "launch": launch.launches,
    "pdf": printing.sheets,
    "exchange": exchanging.files,
    "adventures": adventures.adventures,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of: {', '.join(PARTS)} (default: all)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--runs", type=int, default=7, help="of each whole process")
    parser.add_argument(
        "--cache",
        type=Path,
        default=ROOT / "build" / "benchmark",
        help="a folder that keeps the peers, and each seed's libraries",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")

    cache = options.cache.resolve()
    cache.mkdir(parents=True, exist_ok=True)
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"Seed {options.seed}; {machine}.")
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        bench = Bench(
            now=Version("now", ROOT),
            before=version_before(ROOT, cache),
            cache=cache,
            scratch=Path(scratch),
            seed=options.seed,
            runs=options.runs,
        )
        for version in bench.versions:
            version.compile()
        for name in options.parts or PARTS:
            with noise_reported(name):
                PARTS[name](bench)


main()
