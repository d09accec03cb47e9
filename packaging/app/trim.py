"""Leave out of the app what it never uses. Entries are PyInstaller's (name, source, kind)."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path, PurePath

Entry = tuple[str, str, str]

EXCLUDED_MODULES = [
    # Bedroll makes no connections, and Python has hashes of its own without OpenSSL.
    "ssl",
    "_ssl",
    "_hashlib",
    "PySide6.QtNetwork",
    # Libraries import these only for features that Bedroll does not use.
    "charset_normalizer",
    "Crypto",
    "cryptography",
    "fontTools",
    "curses",
    "readline",
    "tkinter",
    "unittest",
    "pydoc",
    "setuptools",
    "PIL.ImageQt",
    "PIL.ImageTk",
    "PIL._imagingft",
    "pydantic.mypy",
    "multiprocessing",
    "PySide6.QtDBus",
]

# PyInstaller's hooks that would slow every start, for the sake of things that Bedroll never does.
UNUSED_HOOKS = {"pyi_rth_inspect", "pyi_rth_pkgutil"}
if sys.platform == "linux":
    # This one loads Qt even for the command line, and here Qt finds its plugins without it.
    UNUSED_HOOKS.add("pyi_rth_pyside6")

_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
    r"|imageformats/(lib)?q(jpeg|svg)\b"
    r"|iconengines/|printsupport/|styles/"
)
_UNUSED = re.compile(r"PySide6/(Qt/)?translations/|opengl32sw\.dll|budoux/models/(?!th\.)")

# A Linux desktop has these, and its graphics drivers and fonts must match its own copies.
_FROM_THE_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|z|zstd|brotlidec|glib-2\.0|dbus-1|fontconfig|freetype|cups|SM|ICE"
    r"|X11(-xcb)?|xkbcommon(-x11)?|wayland-\w+|xcb-(randr|render|shape|shm|sync|xfixes|xkb))\.so"
)


def trimmed(entries: list[Entry]) -> list[Entry]:
    """Without Qt's unused plugins and, on Linux, the libraries that only those need."""
    kept = [entry for entry in entries if _is_used(PurePath(entry[0]).as_posix())]
    if sys.platform != "linux":
        return kept
    needed = _needed(kept)
    return [
        entry for entry in kept if not _is_library(entry[0]) or PurePath(entry[0]).name in needed
    ]


def from_the_system(entries: list[Entry]) -> list[str]:
    """The libraries that were taken from Linux itself, not from Python or a wheel."""
    system = re.compile(r"(/usr)?/lib/[\w-]+-linux-gnu/")
    return [source for _, source, kind in entries if kind == "BINARY" and system.match(source)]


def _is_used(name: str) -> bool:
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", name):
        return bool(_PLUGINS.match(plugin[1]))
    return not _UNUSED.search(name)


def _is_library(name: str) -> bool:
    """Whether this is loaded only because another file links to it."""
    return bool(re.fullmatch(r"lib(?!python).*\.so\.[\d.]+", PurePath(name).name))


def _needed(entries: list[Entry]) -> set[str]:
    binaries = {name: source for name, source, kind in entries if kind in ("BINARY", "EXTENSION")}
    sources = {PurePath(name).name: source for name, source in binaries.items()}
    waiting = [source for name, source in binaries.items() if not _is_library(name)]
    needed: set[str] = set()
    while waiting:
        for library in _links(Path(waiting.pop())):
            if library in sources.keys() - needed and not _FROM_THE_DESKTOP.match(library):
                needed.add(library)
                waiting.append(sources[library])
    return needed


@cache
def _links(binary: Path) -> list[str]:
    headers = subprocess.check_output(["objdump", "--private-headers", binary], text=True)
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.M)
