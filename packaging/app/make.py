"""Freeze the installed Bedroll and wrap it for this platform. `packaging/build` runs this."""

import platform
import shutil
import subprocess
import sys

import PyInstaller.__main__

from bedroll import __version__

import icons
import licences
import linux
from places import BUILD, DIST, PACKAGING

MAX_DOWNLOAD = 60_000_000


def main() -> None:
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    icons.draw()
    licences.collect()
    folders = ["--workpath", str(BUILD / "work"), "--distpath", str(DIST)]
    PyInstaller.__main__.run([str(PACKAGING / "bedroll.spec"), "--log-level=WARN", *folders])
    stem = f"bedroll-{__version__}"
    machine = platform.machine().lower()
    if sys.platform == "win32":
        installer(f"{stem}-windows-{machine}-setup.exe")
    elif sys.platform == "darwin":
        disk_image(f"{stem}-macos-{machine}.dmg")
    else:
        linux.wrap(f"{stem}-linux-{machine}")
    for download in sorted(path for path in DIST.iterdir() if path.is_file()):
        size = download.stat().st_size
        note = f", over the aim of {MAX_DOWNLOAD / 1e6:.0f} MB" if size > MAX_DOWNLOAD else ""
        print(f"{download} ({size / 1e6:.1f} MB{note})")


def installer(name: str) -> None:
    usual = r"C:\Program Files (x86)\NSIS"
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        subprocess.run(["winget", "install", "--exact", "--id", "NSIS.NSIS"], check=True)
        makensis = rf"{usual}\makensis.exe"
    names = {
        "VERSION": __version__,
        "APP": DIST / "bedroll",
        "ICON": icons.ICO,
        "OUTPUT": DIST / name,
    }
    defines = [f"-D{key}={value}" for key, value in names.items()]
    subprocess.run([makensis, "-V2", *defines, PACKAGING / "windows" / "bedroll.nsi"], check=True)


def disk_image(name: str) -> None:
    folder = BUILD / "image"
    folder.mkdir()
    subprocess.run(["ditto", DIST / "Bedroll.app", folder / "Bedroll.app"], check=True)
    (folder / "Applications").symlink_to("/Applications")
    options = ["-volname", "Bedroll", "-srcfolder", folder, "-format", "ULMO"]
    subprocess.run(["hdiutil", "create", *options, DIST / name], check=True)


if __name__ == "__main__":
    main()
