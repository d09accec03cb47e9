"""The real window: each action until it is saved and painted, and the longest that it blocks."""

import sys
from collections.abc import Mapping, Sequence
from statistics import median

from display import display
from exchanging import crowd
from launch import start_on
from libraries import probes
from measure import Bench, ms, slow_end, table, under

from bedroll.core.base.games import GAMES

_FRAME = 16
_LONGEST_BLOCK = 100
_FIRST = probes(next(iter(GAMES)))[0]

# Each row, and how the labels of its timings end.
_ACTIONS = {
    "Damage, roll, add an item or undo": ("damage", "roll", "an item", "undo"),
    "Change character": ("change character",),
    "Pick a foe, or its target": ("pick a foe", "a foe’s target"),
    "A foe’s roll": ("a foe’s roll",),
    "A form’s preview follows an answer": ("an answer",),
    "A key in any search": ("a key",),
}
# The same, by how the labels start.
_BLOCKS = {
    "Loading, after launch": ("Loading",),
    "Opening any screen for the first time": ("Open",),
    "Import, export or merge": ("Import", "Export", "Merge"),
    "Back up or restore": ("Back up", "Restore"),
}


def _by_row(evening: Mapping[str, Sequence[float]]) -> dict[str, list[float]]:
    """A label belongs to the last row that it fits."""
    rows: dict[str, list[float]] = {row: [] for row in _ACTIONS}
    for label, times in evening.items():
        if fitting := [row for row, ends in _ACTIONS.items() if label.endswith(ends)]:
            rows[fitting[-1]] += times
    return rows


def actions(bench: Bench) -> None:
    """The version before plays its own evening, which knows its buttons."""
    evenings = []
    with display() as screen:
        for version, size in (
            (bench.now, "usual"),
            (bench.before, "usual"),
            (bench.now, "ten times"),
        ):
            home = bench.copy_of(size, version)
            start_on(home, _FIRST)
            script = version.source / "scripts" / "benchmark" / "evening.py"
            evenings.append(_by_row(version.script(script, home=home, screen=screen)))
    now, before, large = evenings
    rows = [
        (
            row,
            ms(median(now[row])),
            under(slow_end(now[row]), _FRAME),
            ms(slow_end(before[row])) if before[row] else "",
            under(slow_end(large[row]), _FRAME),
        )
        for row in _ACTIONS
    ]
    headings = ("Action", "Median", f"95% ({_FRAME} ms)", "95% before", "95% large")
    table("The window", headings, rows)


def blocks(bench: Bench) -> None:
    found = []
    with display() as screen:
        for version in bench.versions:
            made = crowd(bench, version)
            home = bench.copy_of("usual", version)
            start_on(home, _FIRST)
            files = (made.sent, made.returned)
            found.append(version.script("blocking_jobs.py", *files, home=home, screen=screen))
    for label, block in found[0].items():
        print(f"{label}: {ms(block)}, and before {ms(found[1][label])}", file=sys.stderr)
    rows = []
    for row, starts in _BLOCKS.items():
        now, before = (max(one[job] for job in one if job.startswith(starts)) for one in found)
        rows.append((row, under(now, _LONGEST_BLOCK), ms(before)))
    table("The longest block", ("Work", f"Now ({_LONGEST_BLOCK} ms)", "Before"), rows)
