"""Export, import and merge on the command line, and what a year of play takes on disk."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from measure import Bench, ms, side_by_side, table, within
from versions import Version

CHARACTERS = 2_000
_AT_MOST = 1.1


class Crowd(NamedTuple):
    """A library of many characters, each of whom has changed here and elsewhere since `sent`."""

    home: Path
    sent: Path
    returned: Path


@cache
def crowd(bench: Bench, version: Version) -> Crowd:
    folder = bench.scratch / f"crowd, {version.name}"
    made = Crowd(folder / "here", folder / "sent.bedroll", folder / "returned.bedroll")
    there = folder / "there"
    version.run("new", "bnb", "--count", CHARACTERS, "--seed", bench.seed, home=made.home)
    version.run("export", "--all", "-o", made.sent, home=made.home)
    version.run("import", made.sent, home=there)
    version.script("change_everyone.py", "notes", "Changed there", home=there)
    version.run("export", "--all", "-o", made.returned, home=there)
    version.script("change_everyone.py", "player", "Changed here", home=made.home)
    return made


def _export(bench: Bench, version: Version) -> float:
    file = bench.scratch / "everyone.bedroll"
    return version.run("export", "--all", "-o", file, home=crowd(bench, version).home)


def _import(bench: Bench, version: Version) -> float:
    home = bench.scratch / "importing"
    shutil.rmtree(home, ignore_errors=True)
    return version.run("import", crowd(bench, version).sent, home=home)


def _merge(bench: Bench, version: Version) -> float:
    made = crowd(bench, version)
    home = bench.scratch / "merging"
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(made.home, home, ignore=shutil.ignore_patterns("backups"))
    return version.run("import", made.returned, home=home)


def _year(bench: Bench, version: Version) -> dict[str, float]:
    return version.script("year.py", bench.seed, home=bench.scratch / f"year, {version.name}")


def files(bench: Bench) -> None:
    rows = []
    for label, job in ("Export", _export), ("Import", _import), ("Merge", _merge):
        work = {version.name: partial(job, bench, version) for version in bench.versions}
        now, before = side_by_side(min(3, bench.runs), work, warm_ups=0).values()
        ratio = within(now, before, _AT_MOST)
        rows.append((f"{label} {CHARACTERS:,} characters", ms(now), ms(before), ratio))
    with ThreadPoolExecutor() as threads:  # A size does not depend on what else is running.
        now, before = threads.map(partial(_year, bench), bench.versions)
    for part, size in now.items():
        ratio = within(size, before[part], _AT_MOST)
        rows.append((f"A year’s {part}", f"{size:.1f} MB", f"{before[part]:.1f} MB", ratio))
    table("Files", ("Work", "Now", "Before", f"Ratio ({_AT_MOST}x)"), rows)
