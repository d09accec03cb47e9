"""The command line, timed as whole processes."""

import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from last_release import last_release
from libraries import CAMPAIGN, probes
from measure import BEDROLL, PEERS, Bench, faster, ms, process, side_by_side, table, within

from bedroll.core.base.games import GAMES

_BATCH = 100


def _makesheets(bench: Bench) -> Path:
    venv = bench.cache / "dungeon-sheets"
    if not (venv / "bin" / "makesheets").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
        install = [venv / "bin" / "pip", "install", "--quiet", "dungeonsheets==0.19.0"]
        subprocess.run(install, check=True, stdout=sys.stderr)
    return venv / "bin" / "makesheets"


def _peer_folder(bench: Bench, count: int) -> Path:
    folder = bench.scratch / f"peer {count}"
    folder.mkdir()
    for number in range(count):
        shutil.copy(PEERS / "fighter.py", folder / f"fighter{number}.py")
    return folder


def _new_library(bench: Bench, bedroll: Path, id: str, count: int) -> Path:
    home = Path(tempfile.mkdtemp(dir=bench.scratch))
    process(bedroll, "new", id, "--count", count, "--level", 3, "--seed", bench.seed, home=home)
    return home


def sheets(bench: Bench) -> None:
    peer, out, rows = _makesheets(bench), bench.scratch / "out.pdf", []
    for count, runs, goal in ((1, bench.runs, 2), (_BATCH, 1, 20)):
        work = {"peer": partial(process, peer, cwd=_peer_folder(bench, count))}
        for id in GAMES:
            for name, bedroll in (id, BEDROLL), (f"old {id}", last_release(bench).bedroll):
                home = _new_library(bench, bedroll, id, count)
                work[name] = partial(process, bedroll, "pdf", "--all", "-o", out, home=home)
        times = side_by_side(runs, work)
        assert len(list((bench.scratch / f"peer {count}").glob("*.pdf"))) >= count
        rows += [
            (
                f"{count} {listing.title}",
                ms(times[id]),
                ms(times[f"old {id}"]),
                ms(times["peer"]),
                faster(times[id], times["peer"], goal),
                f"{goal}x",
            )
            for id, listing in GAMES.items()
        ]
    headings = ("Sheets", "Bedroll", "Last release", "dungeon-sheets", "As fast", "Goal")
    table("Sheets to PDF", headings, rows)


def _in_own_folder(home: Path, *command: object) -> float:
    files = home.with_name(f"files of {home.name}")
    files.mkdir(exist_ok=True)
    return process(BEDROLL, *command, home=home, cwd=files)


def others(bench: Bench) -> None:
    bnb, brigand = (probes(id)[1] for id in GAMES)
    file, pack = "one.bedroll", next(bench.root.glob("resources/examples/*.toml"))
    commands = {
        "`list`": ("list",),
        "`show`, Beasts & Barrows": ("show", bnb),
        "`show`, Brigand": ("show", brigand),
        "`show --json`": ("show", bnb, "--json"),
        "`odds`": ("odds", brigand),
        "`export`": ("export", bnb, "--secrets", "-o", file),
        "`import`": ("import", file),
        "`pdf`": ("pdf", bnb, "-o", bench.scratch / "out.pdf"),
        "`check-pack`": ("check-pack", pack),
        "`list` of a campaign": ("list", "--campaign", CAMPAIGN),
        "`do`, damage": ("do", bnb, "dmg", "d6"),
        "`do`, an attack": ("do", brigand, "hands"),
        "`new`": ("new", "bnb"),
    }
    homes, rows = {size: bench.copy_of(size) for size in bench.libraries}, []
    for label, command in commands.items():
        work = {size: partial(_in_own_folder, home, *command) for size, home in homes.items()}
        bare = partial(process, sys.executable, PEERS / "bare_model.py")
        times = side_by_side(bench.runs, work | {"bare": bare})
        goal = 2 if command[0] in ("list", "show") else float("inf")
        ratio = within(times["usual"], times["bare"], goal)
        rows.append((label, *(ms(times[size]) for size in homes), ms(times["bare"]), ratio))
    headings = ("Command", *map(str.capitalize, homes), "Bare Python", "Usual against bare")
    table("The command line (goal for `list` and `show`: within 2x)", headings, rows)


def scaling(bench: Bench) -> None:
    def export(size: str) -> float:
        file = bench.scratch / f"{size}.bedroll"
        return process(BEDROLL, "export", "--all", "-o", file, home=bench.libraries[size])

    def import_(size: str) -> float:
        shutil.rmtree(home := bench.scratch / "empty", ignore_errors=True)
        return process(BEDROLL, "import", bench.scratch / f"{size}.bedroll", home=home)

    def pdf(size: str) -> float:
        out = bench.scratch / "out.pdf"
        return process(BEDROLL, "pdf", "--all", "-o", out, home=bench.libraries[size])

    rows = []
    for label, run in (("Export", export), ("Import", import_), ("PDF", pdf)):
        small, middle, large = side_by_side(
            2, {size: partial(run, size) for size in bench.libraries}
        ).values()
        steps = within(middle, small, 11), within(large, middle, 11)
        rows.append((label, ms(small), ms(middle), ms(large), *steps))
    headings = ("Work", "20", "200", "2,000", "200 against 20", "2,000 against 200")
    table("Ten times the characters (goal: at most 11x)", headings, rows)
