"""The folders that a build reads and writes."""

from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
BUILD = PACKAGING.parent / "build" / "app"
DIST = PACKAGING.parent / "dist"
