"""How much one folder may hold. Export keeps to these too, so what Bedroll writes, it reads."""

from dataclasses import dataclass

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, MAX_PROSE
from bedroll.core.base.text import shorten
from bedroll.core.files.user_files import MEGABYTE

MAX_NOTES = 5_000
MAX_PICTURES = 500
MAX_ENTRIES = 20_000
"""Files and folders of any kind."""
MAX_DEPTH = 12
MAX_TEXT = 50 * MEGABYTE
MAX_PICTURE_FILES = 1_000 * MEGABYTE
MAX_NOTE_FILE = 4 * MAX_PROSE
"""Bytes: no text in a larger file could be short enough."""


@dataclass
class Tally:
    """It refuses as soon as a limit is passed."""

    name: str
    advice: str
    entries: int = 0
    notes: int = 0
    pictures: int = 0
    text_bytes: int = 0
    picture_bytes: int = 0

    def add_entry(self) -> None:
        self.entries += 1
        self._check(self.entries, MAX_ENTRIES, f"{MAX_ENTRIES:,} files")

    def add_note(self, path: str, size: int) -> None:
        self.add_path(path)
        self.notes += 1
        self.text_bytes += size
        self._check(self.notes, MAX_NOTES, f"{MAX_NOTES:,} notes")
        self._check(self.text_bytes, MAX_TEXT, f"{MAX_TEXT // MEGABYTE} MB of text")
        if size > MAX_NOTE_FILE:
            raise too_long(path)

    def add_picture(self, size: int) -> None:
        self.pictures += 1
        self.picture_bytes += size
        self._check(self.pictures, MAX_PICTURES, f"{MAX_PICTURES:,} pictures")
        most = f"{MAX_PICTURE_FILES // MEGABYTE:,} MB of pictures"
        self._check(self.picture_bytes, MAX_PICTURE_FILES, most)

    def add_path(self, path: str) -> None:
        """That of a file, from the top of the folder."""
        if path.count("/") > MAX_DEPTH:
            raise Refused(
                f"{self.name} has folders more than {MAX_DEPTH} deep, at {shorten(path, 80)}. "
                f"{self.advice}"
            )
        if len(path) > MAX_NAME:
            raise Refused(f"The path {shorten(path, 80)} is longer than {MAX_NAME} characters.")

    def _check(self, count: int, limit: int, most: str) -> None:
        if count > limit:
            raise Refused(f"{self.name} is too large: the limit is {most}. {self.advice}")


def too_long(path: str) -> Refused:
    return Refused(
        f"{path} is too long for one note: the limit is {MAX_PROSE:,} characters. "
        "Split it into several."
    )
