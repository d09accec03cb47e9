"""What Qt needs of a Linux system. Qt aborts when something is missing, so we look first.

`run.py` loads this file before anything is installed: it may import only the standard library.
"""

import ctypes
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

_XCB = "libxcb.so.1"

# Each library, with the Debian package that holds it.
QT = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
}
X11 = {
    _XCB: "libxcb1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libSM.so.6": "libsm6",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
PRINTING = {"libcups.so.2": "libcups2"}


def check_system() -> None:
    """Return if Qt can open a window. Otherwise exit, saying why.

    When all is well, this loads only libraries that Qt is about to load anyway.
    """
    libraries = needed_for_window()
    display = os.environ.get("DISPLAY")
    uses_x11 = _XCB in libraries
    if uses_x11 and not display:
        sys.exit(_no_window("there is no display"))
    if packages := missing(libraries):
        sys.exit(how_to_install(packages))
    if uses_x11 and not _x11_answers():
        sys.exit(_no_window(f"the display {display} does not answer"))


def needed_for_window() -> dict[str, str]:
    """The libraries that Qt will load on this desktop."""
    if sys.platform != "linux":
        return {}
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and "xcb" not in platform and "wayland" not in platform:
        return QT
    if not platform.startswith("xcb") and _wayland_is_running():
        return QT | WAYLAND
    return QT | X11


def _no_window(cause: str) -> str:
    return (
        f"Bedroll can't open its window: {cause}.\n"
        "Start it from a desktop, or use the command line, which needs none: see --help."
    )


def missing(libraries: Mapping[str, str]) -> list[str]:
    """The packages of those libraries that do not load."""
    return [package for library, package in libraries.items() if not _loads(library)]


def how_to_install(packages: list[str]) -> str:
    if shutil.which("apt-get"):
        return (
            "Bedroll needs some system packages. Run this, then try again:\n"
            f"  sudo apt-get update && sudo apt-get install {' '.join(packages)}"
        )
    return (
        "Bedroll needs some system packages. Install them, then try again. Debian calls them:\n"
        f"  {' '.join(packages)}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _wayland_is_running() -> bool:
    socket = os.environ.get("WAYLAND_DISPLAY")
    return bool(socket and Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists())


def _x11_answers() -> bool:
    """The connection is left open, since a bare X server restarts when its last client leaves."""
    xcb = ctypes.CDLL(_XCB)
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
