"""Running a command, and turning its failures into a plain line and an exit status."""

import errno
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from importlib import import_module
from io import TextIOWrapper

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import shorten
from bedroll.core.cli import COMMANDS, MODULES
from bedroll.core.cli.output import tell
from bedroll.core.cli.parser import Misused, parse
from bedroll.core.files.user_files import reason
from bedroll.core.storage.errors import Damaged

Run = Callable[[Namespace], int | None]


def main(arguments: Sequence[str], serve: Run) -> int:
    """0 on success, 1 if something was refused, and 2 if the command line is wrong."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        status = _run(arguments, serve)
        if sys.stdout:
            sys.stdout.flush()
    except Damaged as error:
        tell(f"{error}\nRun “bedroll restore --latest”, or open the window to choose a backup.")
    except Refused as error:
        tell(str(error))
        return 2 if isinstance(error, Misused) else 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # Every other file's troubles are refusals by now.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python would try again as it exits.
        if _is_closed_pipe(error):
            return 141
        tell(f"Can't write the output: {reason(error)}.")
    else:
        return status
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    """As after `| head`. Windows calls writing to one an invalid argument."""
    on_windows = sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or (on_windows and error.errno == errno.EINVAL)


def _run(arguments: Sequence[str], serve: Run) -> int:
    first = arguments[0]
    if first not in COMMANDS and not first.startswith("-"):
        raise _not_understood(arguments)
    options = parse(arguments)
    if options.command is None:
        raise Misused("Name a command. See “bedroll --help”.")
    module = MODULES.get(options.command)
    run: Run = import_module(module, __package__).run if module else serve
    return run(options) or 0


def _not_understood(arguments: Sequence[str]) -> Refused:
    word = next(one for one in arguments if not os.path.isfile(one))  # noqa: PTH113
    if os.path.isdir(word) and not word.isalpha():  # noqa: PTH112
        return Refused(f"Can't open {word}: it is a folder.")
    if word != arguments[0] or any(mark in word for mark in "./\\"):
        return Refused(f"Can't open {word}: there is no such file.")
    close = get_close_matches(word.lower(), COMMANDS, n=1)
    hint = f"Did you mean “{close[0]}”?" if close else "See “bedroll --help”."
    return Misused(f"There is no command or file called “{shorten(word, 40)}”. {hint}")
