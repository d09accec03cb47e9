"""Bedroll's entry point: the window for no arguments or for files, else the command line."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bedroll.core.cli import COMMANDS
from bedroll.gui.startup.pyside import load_pyside

if TYPE_CHECKING:
    from argparse import Namespace


def main(arguments: Sequence[str] | None = None) -> int:
    # Bedroll uses none, and looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    given = sys.argv[1:] if arguments is None else arguments
    # Unlike pathlib's, this test never raises, whatever was typed.
    if (given and given[0] in COMMANDS) or not all(map(os.path.isfile, given)):
        # A command makes few cycles, so looking for them, above all at its end, is mostly waste.
        gc.set_threshold(2_000_000)
        atexit.register(gc.freeze)
        from bedroll.core.cli.main import main as command_line

        return command_line(given, _serve)

    from bedroll.gui.startup.system_check import check_system

    gc.disable()  # Launch makes next to no garbage, and then the window takes over.
    check_system()
    load_pyside()
    from bedroll.gui.startup.app import run

    return run([Path(name).absolute() for name in given])


def _serve(options: "Namespace") -> None:
    from bedroll.gui.web.serve import run

    gc.set_threshold(100_000)  # This command runs all evening.
    run(options)


if __name__ == "__main__":
    sys.exit(main())
