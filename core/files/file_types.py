"""What a file is, told by its first bytes and not by its name."""

import os
import re
from pathlib import Path
from typing import Literal

from bedroll.core.base.errors import Refused
from bedroll.core.files.user_files import MEGABYTE, read_start

FileType = Literal["pdf", "json", "pack", "picture", "heic", "database", "zip", "unknown"]

_SIGNATURES: dict[FileType, bytes] = {
    "pdf": rb"%PDF",
    "heic": rb"....ftyp(he[iv][cmsx]|m[is]f1.{4,24}he[iv]c)",
    "picture": rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftypavi[fs]|BM....\0\0\0\0"
    rb"|II\*\0|MM\0\*",
    "database": rb"SQLite format 3",
    "zip": rb"PK\x03\x04",
}
_TOML_LINE = re.compile(rb"""^[ \t"']*+(game|format|name)[ \t"']*+=|^[ \t]*+\[\[\w""", re.I | re.M)

_DESCRIPTIONS: dict[FileType, str] = {
    "pdf": "a PDF",
    "json": "JSON",
    "picture": "a picture",
    "heic": "a HEIC photo",
    "database": "a database",
    "zip": "a zip file or an office document",
}
_ADVICE: dict[FileType, str] = {
    "picture": ". To use it, set it as a portrait",
    "heic": ", which Bedroll can't read. Save a copy as JPEG: in Photos or Preview choose Export "
    "or Save as, or on the iPhone set Settings › Camera › Formats to Most Compatible. On Android, "
    "use a screenshot of it, or turn off High efficiency pictures in the camera's settings",
    "database": ". To go back to a backup, restore it",
    "zip": ", not a Bedroll file",
}


def type_of(data: bytes) -> FileType:
    for found, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return found
    # Byte-order marks and UTF-16's zeros say nothing of what the text is. Its reader judges them.
    text = data[:MEGABYTE].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if text.startswith(b"{"):
        return "json"
    return "pack" if _TOML_LINE.search(text.replace(b"\r", b"\n")) else "unknown"


def type_of_file(path: Path) -> FileType:
    """A file that can't be opened is unknown. Reading it will then tell why."""
    try:
        return type_of(read_start(path, MEGABYTE))
    except Refused:
        return "unknown"


def is_picture(path: Path) -> bool:
    return type_of_file(path) in ("picture", "heic")


def is_adventure(path: Path) -> bool:
    """Whether it is a folder or a Markdown file. Plain `.txt` may be a pack."""
    is_markdown = path.name.lower().endswith((".md", ".markdown", ".md.txt"))
    return is_markdown or os.path.isdir(path)  # noqa: PTH112 (pathlib's raises for a long name)


def has_pack_suffix(path: Path) -> bool:
    """Notepad adds .txt to a name unless it is told not to."""
    return path.name.lower().endswith((".toml", ".toml.txt"))


def description(found: FileType) -> str | None:
    """`a PDF`. None for what may be a pack."""
    return _DESCRIPTIONS.get(found)


def refuse_unimportable(found: FileType, name: str) -> None:
    """Say what to do with a file of a type that import never takes."""
    if found in _ADVICE:
        raise Refused(f"{name} is {_DESCRIPTIONS[found]}{_ADVICE[found]}.")
