"""An X server of the benchmark's own, whose pixels can be read from outside any program."""

import mmap
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1920, 1080


class Display(NamedTuple):
    environment: dict[str, str]
    pixels: mmap.mmap

    def is_painted(self, x: int, y: int) -> bool:
        """The bare screen is black. The file ends with the pixels, four bytes each."""
        at = len(self.pixels) - 4 * (WIDTH * (HEIGHT - y) - x)
        return any(self.pixels[at : at + 3])


@contextmanager
def display() -> Iterator[Display]:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-br", "-nocursor", "-fbdir", folder]
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                number = int(server.stdout.readline())
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                variables = {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
                yield Display(os.environ | variables, pixels)
            finally:
                server.terminate()
