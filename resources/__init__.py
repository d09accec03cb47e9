"""The data that ships with Bedroll: packs, rules texts, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
