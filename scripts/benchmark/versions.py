"""This checkout and the version before it. Both run on the same Python and libraries."""

import compileall
import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from display import Display

BEFORE = "9fd8aa3"
BEDROLL = Path(sys.executable).with_name("bedroll")
HERE = Path(__file__).parent


class Version(NamedTuple):
    name: str
    source: Path

    def environment(self, home: Path, screen: Display | None = None) -> dict[str, str]:
        """A script finds this version's code, and the drivers that its tests use."""
        paths = (self.source / "packaging" / "src", self.source / "tests")
        own = {"BEDROLL_HOME": str(home), "PYTHONPATH": os.pathsep.join(map(str, paths))}
        return (screen.environment if screen else os.environ) | own

    def run(self, *words: object, home: Path) -> float:
        """Milliseconds that a `bedroll` command takes."""
        return process(BEDROLL, *words, environment=self.environment(home))

    def script(
        self, file: str | Path, *words: object, home: Path, screen: Display | None = None
    ) -> Any:
        """What one of the benchmark's scripts prints, as JSON."""
        command = [sys.executable, HERE / file, *map(str, words)]
        printed = subprocess.check_output(command, env=self.environment(home, screen))
        return json.loads(printed) if printed else None

    def compile(self) -> None:
        """As an install does."""
        for folder in "core", "gui", "resources", "packaging/src":
            compileall.compile_dir(self.source / folder, quiet=1)


def version_before(root: Path, cache: Path) -> Version:
    source = cache / BEFORE
    if not source.exists():
        files = subprocess.check_output(["git", "archive", BEFORE], cwd=root)
        source.mkdir()
        subprocess.run(["tar", "-x"], input=files, cwd=source, check=True)
    return Version("before", source)


def process(
    *command: object, environment: Mapping[str, str] | None = None, cwd: Path | None = None
) -> float:
    """Milliseconds from starting a command to its end."""
    words = [str(word) for word in command]
    start = time.perf_counter()
    done = subprocess.run(words, env=environment, cwd=cwd, capture_output=True)
    took = (time.perf_counter() - start) * 1000
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stderr.decode()}")
    return took
