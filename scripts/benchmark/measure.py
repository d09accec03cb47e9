"""Timing whole processes side by side, and printing tables."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

BEDROLL = Path(sys.executable).with_name("bedroll")
PEERS = Path(__file__).with_name("peers")


class Bench(NamedTuple):
    root: Path
    cache: Path
    """For peers, which are installed once."""
    scratch: Path
    libraries: Mapping[str, Path]
    seed: int
    runs: int

    def copy_of(self, size: str) -> Path:
        """A library that may be changed."""
        copy = self.scratch / f"copy of {size}"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.libraries[size], copy)
        os.sync()  # or the first timed save would wait for the copy to reach the disk
        return copy


def process(*command: object, home: Path | None = None, cwd: Path | None = None) -> float:
    """Milliseconds from starting a command to its end."""
    environment = os.environ | {"BEDROLL_HOME": str(home or "")}
    words = [str(word) for word in command]
    start = time.perf_counter()
    done = subprocess.run(words, env=environment, cwd=cwd, capture_output=True)
    took = (time.perf_counter() - start) * 1000
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stderr.decode()}")
    return took


def side_by_side(runs: int, work: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """Medians. The entries take turns, so that a busy moment falls on all alike."""
    rounds = [{name: run() for name, run in work.items()} for _ in range(runs + 1)][1:]
    return {name: median(one[name] for one in rounds) for name in work}


@contextmanager
def noise_reported() -> Iterator[None]:
    """Print how much of the time that a virtual machine wanted went to the host's other guests."""
    before = _ticks()
    yield
    worked, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
    print(f"\nThe host took {stolen / max(1, worked + stolen):.0%} of the processor time.")


def _ticks() -> tuple[int, int]:
    words = Path("/proc/stat").read_text().split()[1:9]
    user, nice, system, _idle, _waiting, irq, softirq, steal = map(int, words)
    return user + nice + system + irq + softirq, steal


def ms(time: float) -> str:
    return f"{time:,.0f} ms" if time >= 20 else f"{time:.1f} ms"


def within(value: float, base: float, goal: float) -> str:
    return f"{value / base:.2f}x{missed(value > base * goal)}"


def faster(value: float, base: float, goal: float) -> str:
    return f"{base / value:.1f}x{missed(value * goal > base)}"


def missed(miss: bool) -> str:
    return " **(miss)**" * miss


def table(title: str, headings: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    head = list(headings)
    lines = [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)]
    print(f"\n### {title}\n", *lines, sep="\n", flush=True)
