"""The frozen app's first code."""

import os
import sys
from pathlib import Path

if sys.platform == "linux":
    # The loader has read this already. Programs that we start, such as a file manager, must
    # not find our libraries before their own.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

if sys.stdout is None:
    # On Windows, the program that opens no console has nowhere to print.
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

from bedroll.__main__ import main

sys.exit(main())
