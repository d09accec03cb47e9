"""What is asked of a printout and what comes back. Importing this loads no PDF code."""

import locale
import os
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from bedroll.core.base.text import listed

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""Width and height in points."""

_LETTER_COUNTRIES = (
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
    "United States", "Canada", "Mexico", "Philippines", "Chile", "Colombia",  # As Windows has them.
)  # fmt: skip
_MOST_NAMED = 12

Progress = Callable[[int, int], object]
"""Told how many of how many are done. It stops the job by raising `Stopped`."""


class Options(NamedTuple):
    paper: str = "a4"
    fillable: bool = False
    reference: bool = True
    """The page of rules on the back."""
    cards: bool = False
    two_sided: bool = True
    """Add empty pages so that each character, and each page of cards, has a leaf of its own."""
    secrets: bool = False
    journal: bool = False
    notebook: bool = False


class Printout(NamedTuple):
    data: bytes
    pages: int
    missing: str
    """The characters that no font has. Each is printed as a box."""

    def warning(self) -> str:
        """A sentence that names the missing characters, or nothing."""
        if not self.missing:
            return ""
        names = [_named(character) for character in self.missing[:_MOST_NAMED]]
        if more := len(self.missing) - len(names):
            names.append(f"{more:,} more")
        return f"No bundled font has {listed(names, 'or')}. A box is printed in place of each."


def _named(character: str) -> str:
    number = f"U+{ord(character):04X}"
    return f"{character} ({number})" if unicodedata.name(character, "") else number


def default_paper(locale_name: str | None = None) -> str:
    """The usual paper where the user lives, or in a locale such as `en_US`."""
    name = os.environ.get("LC_PAPER") or locale_name or locale.setlocale(locale.LC_CTYPE)
    country = name.partition(".")[0].replace("-", "_").rpartition("_")[2]
    return "letter" if country in _LETTER_COUNTRIES else "a4"
