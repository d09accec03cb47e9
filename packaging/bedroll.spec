"""PyInstaller's recipe, for all three platforms. `packaging/build` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

import bedroll

import icons
import licences
import macos
import trim
from places import PACKAGING

# Games, commands and dialogs are imported by name, which the analysis can't follow.
package = Path(bedroll.__file__).parent
modules = [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in package.rglob("*.py")
]

found = Analysis(
    [str(PACKAGING / "app" / "launch.py")],
    hiddenimports=[*modules, "_rl_accel"],  # reportlab imports its accelerator by name too.
    datas=collect_data_files("bedroll") + collect_data_files("budoux"),
    excludes=trim.EXCLUDED_MODULES,
)
files = trim.trimmed(found.binaries + found.datas)
scripts = [script for script in found.scripts if script[0] not in trim.UNUSED_HOOKS]
if sys.platform == "linux":
    licences.collect_system(trim.from_the_system(files))

archive = PYZ(found.pure)


def program(name, *, console):
    details = {"exclude_binaries": True, "name": name, "console": console}
    if sys.platform == "win32":
        import windows

        details |= {"icon": str(icons.ICO), "version": windows.description(name)}
    return EXE(archive, scripts, [("X utf8", None, "OPTION")], **details)


programs = [program("bedroll", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either has a console or never has one, so the window gets its own.
    programs.append(program("bedroll-window", console=False))

folder = COLLECT(*programs, files, Tree(str(licences.FOLDER), "licences"), name="bedroll")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Bedroll.app",
        icon=str(icons.ICNS),
        bundle_identifier="org.bedroll.Bedroll",
        version=bedroll.__version__,
        info_plist=macos.info_plist(licences.bundled().values()),
    )
