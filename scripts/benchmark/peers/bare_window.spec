"""Freezes the bare window as the app is frozen: with the same parts and hooks left out."""

from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

import trim

source = Path(SPECPATH) / "bare_window.py"  # noqa: F821
found = Analysis([str(source)], excludes=trim.EXCLUDED_MODULES)
scripts = [script for script in found.scripts if script[0] not in trim.UNUSED_HOOKS]
program = EXE(PYZ(found.pure), scripts, exclude_binaries=True, name="bare_window")
COLLECT(program, trim.trimmed(found.binaries + found.datas), name="bare_window")
