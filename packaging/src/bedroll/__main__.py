"""Bedroll's front door: the window for no arguments or for files, else the command line."""

import os
import sys
from collections.abc import Sequence

from bedroll.core.cli import COMMANDS


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or every package is searched for them
    given = sys.argv[1:] if arguments is None else arguments
    # Unlike pathlib's, this test never raises, whatever was typed.
    if (given and given[0] in COMMANDS) or not all(map(os.path.isfile, given)):
        from bedroll.core.cli.main import main as command_line

        return command_line(given)

    from pathlib import Path

    from bedroll.gui.quick_start import before_loading
    from bedroll.gui.system import check_system

    check_system()
    before_loading()
    from bedroll.gui.app import run

    return run([Path(name).absolute() for name in given])


if __name__ == "__main__":
    sys.exit(main())
