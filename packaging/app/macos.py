"""Describe the app to macOS, and wrap it in a disk image."""

import re
import subprocess
import time
from collections.abc import Iterable
from importlib.metadata import Distribution

from places import BUILD, DIST

_EXPORT = "org.bedroll.export"
# hdiutil fails now and then with "Resource busy", while the system scans the new files.
_TRIES = 5
_PAUSE_SECONDS = 10


def info_plist(bundled: Iterable[Distribution]) -> dict[str, object]:
    return {
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": oldest_system(bundled),
        "NSPrincipalClass": "NSApplication",
        "NSLocalNetworkUsageDescription": (
            "While the table is open, your players' phones show their sheets over this network."
        ),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Bedroll export",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_EXPORT],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _EXPORT,
                "UTTypeDescription": "Bedroll export",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": ["bedroll"]},
            }
        ],
    }


def oldest_system(bundled: Iterable[Distribution]) -> str:
    """The first macOS that every wheel was built for. An older one then says so, and no more."""
    tags = "".join(package.read_text("WHEEL") or "" for package in bundled)
    versions = re.findall(r"macosx_(\d+)_(\d+)_", tags)
    return ".".join(max(versions, key=lambda version: tuple(map(int, version))))


def wrap(name: str) -> None:
    folder = BUILD / "image"
    folder.mkdir()
    subprocess.run(["ditto", DIST / "Bedroll.app", folder / "Bedroll.app"], check=True)
    (folder / "Applications").symlink_to("/Applications")
    options = ["-volname", "Bedroll", "-srcfolder", folder, "-format", "ULMO"]
    command = ["hdiutil", "create", "-ov", *options, DIST / f"{name}.dmg"]
    for _ in range(_TRIES - 1):
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(_PAUSE_SECONDS)
    subprocess.run(command, check=True)
