"""Ship PySide's Python helpers compiled. Left alone, it unzips and compiles them at every start.

It takes them from the import path whenever `shiboken6/files.dir` exists. Its `SBK_EMBED` switch
unpacks them there.
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from places import BUILD

FOLDER = BUILD / "pyside"
_UNPACKED = Path("shiboken6", "files.dir")


def unpack() -> tuple[list[str], list[tuple[str, str]]]:
    """Put the helpers in FOLDER. Gives their modules, and a data file that makes `files.dir`."""
    shiboken = find_spec("shiboken6")
    assert shiboken and shiboken.origin
    loading = [sys.executable, "-c", "import PySide6.QtCore"]
    subprocess.run(loading, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.move(Path(shiboken.origin).parents[1] / _UNPACKED, FOLDER)
    note = FOLDER / "README.txt"
    note.write_text("While this folder exists, PySide starts faster.\n", encoding="utf-8")
    return ["shibokensupport.signature.loader"], [(str(note), str(_UNPACKED))]
