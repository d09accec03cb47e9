"""Small pieces of wording and of reading what people type."""

import re
import unicodedata
from collections.abc import Iterable

from bedroll.core.base.digits import plain_digits
from bedroll.core.base.errors import Refused

_WHOLE_NUMBER = re.compile(r"[+-]?(\d{1,15}|[1-9]\d{0,2}([,.' ])\d{3}(\2\d{3}){0,3})")
_PLAIN_LETTERS = str.maketrans(
    dict(zip("łøđðħı’", "loddhi'", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_CONTROLS = re.compile(r"[\0-\x1f\x7f-\x9f]")
_OPTIONAL_MARKS = (
    "[\u0300-\u036f](?<![иу]\u0306)(?<!і\u0308)"  # Accents; й, ў and ї are letters of their own.
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew's points.
    "\u0640\u064b-\u065f\u0670\u093c"  # Arabic's vowels and stretching; Devanagari's nukta.
    "\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"  # Invisible.
)


def one_line(text: str) -> str:
    """`text` in composed form, with control characters and runs of spaces made single spaces."""
    if not (text.isascii() and text.isprintable()):
        text = _CONTROLS.sub(" ", unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def fold(text: str) -> str:
    """A key that is equal for texts that differ only in letter case, spacing or Unicode form."""
    return one_line(unicodedata.normalize("NFKC", text).casefold())


def normalize_for_search(text: str) -> str:
    """A key for searching: `fold`, without accents and other marks that people leave out."""
    folded = fold(text)
    if folded.isascii():
        return folded
    bare = re.sub(_OPTIONAL_MARKS, "", unicodedata.normalize("NFD", folded))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def whole_number(text: str) -> int:
    """Read `12`, ` +3 `, `−1`, `1,250` or `1.250`, the same in every locale.

    Nothing in either game is fractional, so a mark before three digits groups thousands.
    """
    typed = plain_digits(text)
    typed = re.sub(r"^([+-]) ", r"\1", typed)
    if not _WHOLE_NUMBER.fullmatch(typed):
        raise Refused(
            f"“{shorten(text, 24)}” is not a whole number." if typed else "Type a number."
        )
    return int(re.sub(r"[,.' ]", "", typed))


def signed(number: int) -> str:
    """`+2`, `+0` or `−1`, with a true minus sign."""
    return f"{number:+}".replace("-", "−")


def figure(number: int) -> str:
    """`1,250` or `−3`, with a true minus sign."""
    return f"{number:,}".replace("-", "−")


def counted(count: int, one: str, many: str = "") -> str:
    """`1 die`, `3 dice`; the plural adds an s unless it is given."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def shorten(text: str, length: int) -> str:
    """`text` on one line, cut to `length` with an ellipsis."""
    line = one_line(text)
    return line if len(line) <= length else line[: length - 1] + "…"


def list_first_few(names: Iterable[str], most: int = 6) -> str:
    """`a, b and c`, or the first few and how many more."""
    every = list(names)
    more = len(every) - most
    return listed([*every[:most], f"{more:,} more"] if more > 1 else every)


def capital(text: str) -> str:
    """`text` with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def stack(name: str, quantity: int) -> str:
    """`Torch ×3`, or the name alone for one."""
    return name if quantity == 1 else f"{name} ×{quantity:,}"


def join_with_dots(*parts: str) -> str:
    """The parts that are not empty, with dots between."""
    return " · ".join(part for part in parts if part.strip())


def lines(*parts: str) -> str:
    """The parts that are not empty, one to a line."""
    return "\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    """The parts that are not empty, each with a full stop unless it ends in a mark of its own."""
    said = filter(None, map(str.strip, parts))
    return " ".join(part if part[-1] in ".!?…。" else f"{part}." for part in said)
