"""What every part is given, taking turns, and printing tables."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from versions import Version

PEERS = Path(__file__).with_name("peers")


class Bench(NamedTuple):
    now: Version
    before: Version
    cache: Path
    """For peers and libraries, which are made once."""
    scratch: Path
    seed: int
    runs: int

    @property
    def root(self) -> Path:
        return self.now.source

    @property
    def versions(self) -> tuple[Version, Version]:
        return self.now, self.before

    def copy_of(self, size: str, version: Version | None = None) -> Path:
        """A library that may be changed. Each version makes its own."""
        version = version or self.now
        name = f"{size}, {version.name}"
        kept = self.cache / f"seed {self.seed}" / name
        if not kept.exists():
            print(f"Making a library: {name}…", file=sys.stderr)
            version.script("libraries.py", size, self.seed, home=self.scratch / name)
            kept.parent.mkdir(exist_ok=True)
            (self.scratch / name).rename(kept)
        copy = self.scratch / f"copy of {name}"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(kept, copy)
        os.sync()  # or the first timed save would wait for the copy to reach the disk
        return copy


def side_by_side(
    runs: int, work: Mapping[str, Callable[[], float]], warm_ups: int = 1
) -> dict[str, float]:
    """Medians. The entries take turns, so that a busy moment falls on all alike."""
    rounds = [{name: run() for name, run in work.items()} for _ in range(warm_ups + runs)]
    del rounds[:warm_ups]
    return {name: median(one[name] for one in rounds) for name in work}


@contextmanager
def noise_reported(part: str) -> Iterator[None]:
    """Print how much of the time that a virtual machine wanted went to the host's other guests."""
    before = _ticks()
    start = time.monotonic()
    yield
    worked, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
    share = stolen / max(1, worked + stolen)
    took = time.monotonic() - start
    print(f"{part}: {took:.0f} s. The host took {share:.0%} of the processor.", file=sys.stderr)


def _ticks() -> tuple[int, int]:
    words = Path("/proc/stat").read_text().split()[1:9]
    user, nice, system, _idle, _waiting, irq, softirq, steal = map(int, words)
    return user + nice + system + irq + softirq, steal


def ms(time: float) -> str:
    return f"{time:,.0f} ms" if time >= 20 else f"{time:.1f} ms"


def under(time: float, goal: float) -> str:
    return ms(time) + missed(time > goal)


def slow_end(times: Sequence[float]) -> float:
    """95% are faster."""
    return quantiles(times, n=20, method="inclusive")[-1]


def within(value: float, base: float, goal: float) -> str:
    return f"{value / base:.2f}x{missed(value > base * goal)}"


def faster(value: float, base: float, goal: float) -> str:
    return f"{base / value:.1f}x{missed(value * goal > base)}"


def missed(miss: bool) -> str:
    return " ✗" if miss else ""


def table(title: str, headings: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    head = list(headings)
    lines = [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)]
    print(f"\n## {title}\n", *lines, sep="\n", flush=True)
