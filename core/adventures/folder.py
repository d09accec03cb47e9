"""Finding an adventure's files. Nothing outside its folder is read, and no link is followed."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from bedroll import resources
from bedroll.core.adventures.limits import MAX_NOTE_FILE, Tally
from bedroll.core.adventures.properties import NAMELESS, NOTE_SUFFIXES, stem_of
from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import tracked
from bedroll.core.base.text import fold, one_line
from bedroll.core.files.user_files import read_file, reason
from bedroll.core.files.validation import text_of
from bedroll.core.portrait import SUFFIXES

NAME_FILE = ".bedroll-adventure"
"""In an exported folder. It holds the adventure's name, or nothing for a whole campaign."""

_ADVICE = "Bring it in a folder at a time."
_MOST_SEARCHED = 200
"""Of the folders beside a lone file, for a picture that it names."""


@dataclass
class Folder:
    """Paths are from its top, with forward slashes."""

    root: Path
    name: str
    """The adventure's. It is empty for a lone file, and for a whole campaign's writing."""
    tally: Tally
    is_lone_file: bool = False
    is_export: bool = False
    notes: dict[str, Path] = field(default_factory=dict)
    pictures: dict[str, Path] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)

    def text(self, path: str) -> str:
        file = self.notes[path]
        with suppress(OSError):
            if not (self.is_lone_file or file.stat().st_size):
                return ""
        text = text_of(read_file(file, MAX_NOTE_FILE), path)
        if "\0" in text:
            raise Refused(f"{path}: this is not UTF-8 text. Save the file as UTF-8.")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def look_for_picture(self, typed: str) -> None:
        """For a lone file: add one that it names, from beside it or from a folder beside it."""
        for path in dict.fromkeys(map(posixpath.normpath, (typed, unquote(typed)))):
            if path.startswith("/") or any(map(_is_passed_over, path.split("/"))):
                continue
            with suppress(OSError, ValueError):
                for folder in self._near():
                    file = folder / path
                    if file.is_relative_to(self.root) and _is_real(file) and file.is_file():
                        found = _tidy(file.relative_to(self.root).as_posix())
                        if found not in self.pictures:
                            self.tally.add_picture(file.stat().st_size)
                        self.pictures[found] = file
                        return

    def _near(self) -> Iterator[Path]:
        yield self.root
        with os.scandir(self.root) as entries:
            folders = [one.name for one in entries if one.is_dir(follow_symlinks=False)]
        names = sorted(name for name in folders if not _is_passed_over(name))
        yield from (self.root / name for name in names[:_MOST_SEARCHED])


def own_adventure(game: str) -> Path:
    """The folder of the one that comes with Bedroll."""
    return next(one for one in (resources.FOLDER / "adventures" / game).iterdir() if one.is_dir())


def find_files(path: Path) -> Folder:
    path = Path(os.path.realpath(path))
    name = _tidy(path.name)
    try:
        return _folder(path, name) if path.is_dir() else _lone_file(path, name)
    except FileNotFoundError as error:
        raise Refused(f"Can't read {path}: there is no such file or folder.") from error
    except OSError as error:
        raise Refused(f"Can't read {error.filename or path}: {reason(error)}.") from error


def _lone_file(path: Path, name: str) -> Folder:
    size = path.stat().st_size
    if not (name.lower().endswith(NOTE_SUFFIXES) and path.is_file()):
        raise Refused(
            f"{name} is not a Markdown file, whose name ends in .md, or a folder of them."
        )
    is_nameless = fold(stem_of(name)) in NAMELESS
    adventure = _tidy(path.parent.name) if is_nameless else ""
    folder = Folder(path.parent, adventure, Tally(name, "Split it."), is_lone_file=True)
    folder.tally.add_note(name, size)
    folder.notes[name] = path
    return folder


def _folder(root: Path, name: str) -> Folder:
    folder = Folder(root, name or "Adventure", Tally(name, _ADVICE))
    if _is_real(marker := root / NAME_FILE) and marker.is_file():
        folder.is_export = True
        has_name = marker.stat().st_size > 0
        folder.name = _tidy(text_of(read_file(marker, 2_000), NAME_FILE)) if has_name else ""
    _walk(folder, root, "")
    if not (folder.notes or folder.pictures):
        raise Refused(f"There is no Markdown file or picture in {name}.")
    return folder


def _walk(folder: Folder, place: Path, above: str) -> None:
    entries = []
    with os.scandir(place) as listing:
        for entry in listing:
            folder.tally.add_entry()
            if not _is_passed_over(entry.name):
                entries.append(entry)
    for entry in tracked(sorted(entries, key=lambda one: one.name), "Looking through the folder"):
        path = above + _tidy(entry.name)
        file = Path(entry.path)
        is_file = entry.is_file(follow_symlinks=False)
        if entry.is_dir(follow_symlinks=False) and _is_real(file):
            folder.tally.add_path(f"{path}/")
            _walk(folder, file, f"{path}/")
        elif is_file and path.lower().endswith(NOTE_SUFFIXES) and ".excalidraw." not in path:
            if path in folder.notes:
                raise Refused(f"Two files are both called {path}. Rename one.")
            folder.tally.add_note(path, entry.stat().st_size)
            folder.notes[path] = file
        elif is_file and path.lower().endswith(SUFFIXES):
            folder.tally.add_picture(entry.stat().st_size)
            folder.pictures[path] = file
        else:
            folder.left_out.append(path)


def _is_passed_over(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _is_real(path: Path) -> bool:
    """Whether no part of it is a symbolic link or, on Windows, a junction."""
    return Path(os.path.realpath(path)) == path


def _tidy(name: str) -> str:
    """A file's name need not be text."""
    return one_line(name.encode(errors="replace").decode())
