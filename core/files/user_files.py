"""Reading and writing users' files, with errors in plain words."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import BinaryIO

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import one_line
from bedroll.core.files.home import BACKUPS_FOLDER, LIBRARY_FILE, SETTINGS_FILE, home

MEGABYTE = 1_000_000

_IN_USE = "it is open in another program. Close it there and try again"
_WINDOWS_IN_USE = (32, 33, 1224)
_REASONS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EISDIR: "it is a folder",
    errno.ENOTDIR: "part of its path is not a folder",
    errno.ENAMETOOLONG: "the name is too long",
    errno.EBUSY: _IN_USE,
    errno.ETXTBSY: _IN_USE,
}


def reason(error: OSError) -> str:
    """Why a file could not be used, to follow a colon."""
    if getattr(error, "winerror", None) in _WINDOWS_IN_USE:
        return _IN_USE
    if isinstance(error, PermissionError):
        # Windows gives this error too for replacing a file that a PDF reader has open.
        return "it is read-only, off limits or open in another program"
    return _REASONS.get(error.errno or 0) or (error.strerror or str(error)).lower()


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    _spare_library(path)
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError as error:
        raise Refused(f"Can't read {path}: there is no such file.") from error
    except OSError as error:
        raise Refused(f"Can't read {path}: {reason(error)}.") from error


def read_start(path: Path, length: int) -> bytes:
    with _reading(path) as file:
        return file.read(length)


def read_file(path: Path, limit: int) -> bytes:
    """A file's bytes. It is refused if it is empty or holds more than `limit` of them."""
    with _reading(path) as file:
        too_large = os.fstat(file.fileno()).st_size > limit
        data = b"" if too_large else file.read(limit + 1)
    if too_large or len(data) > limit:
        raise over_limit(path.name, limit)
    if not data:
        raise Refused(f"{path.name} is empty.")
    return data


def over_limit(name: str, limit: int) -> Refused:
    return Refused(f"{name} is too large: the limit is {limit / MEGABYTE:g} MB.")


def write_file(path: Path, data: bytes) -> None:
    """Write all of a file or none of it: on failure, one that is there stays as it was."""
    check_folder(path)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise Refused(f"Can't write {path}: {reason(error)}.") from error


def check_folder(path: Path) -> None:
    """Refuse a path that is plainly no place to write, as before a long job."""
    _spare_library(path)
    is_backup = _is_among(path, home() / BACKUPS_FOLDER, "*.sqlite")
    if is_backup or _is_among(path, home(), SETTINGS_FILE):
        raise Refused(f"{path} is one of Bedroll's own files. Choose another.")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (pathlib's raises for a long name)
        raise Refused(f"Can't write {path}: there is no folder {path.parent}.")


def _spare_library(path: Path) -> None:
    """Even reading it is unsafe: closing the file would drop the locks that SQLite holds."""
    library = Path(os.path.realpath(home() / LIBRARY_FILE))
    if any(_is_among(path, library.parent, library.name + end) for end in ("", "-*")):
        raise Refused(f"{path} is Bedroll's own library. Choose another file.")


def _is_among(path: Path, folder: Path, pattern: str) -> bool:
    """Through any links, and in any letter case, since many disks ignore it."""
    real = Path(os.path.realpath(path))
    try:
        return fnmatch(real.name.lower(), pattern.lower()) and real.parent.samefile(folder)
    except OSError:
        return False


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError
    with draft_beside(path) as draft:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Write a folder's list of files to the disk. Windows and some network disks can't."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """An unused name in the same folder. A file there is deleted unless the caller renames it."""
    draft = path.with_name(f".bedroll-{os.urandom(6).hex()}.part")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def file_name(name: str, suffix: str) -> str:
    """A file name that every platform takes: `AC/DC: "Who?"` and `.pdf` give `AC-DC Who.pdf`."""
    from pathvalidate import sanitize_filename

    dashed = name.replace("/", "-").replace("\\", "-").strip(". ")
    stem = one_line(
        sanitize_filename(dashed, platform="universal", fs_encoding="utf-8", max_len=120)
    ).strip(". -")
    return sanitize_filename(
        (stem or "Unnamed") + suffix, platform="universal", fs_encoding="utf-8"
    )
