"""How a text was read, in words. Every screen shows this before or as it saves."""

from collections.abc import Iterable
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_PROSE
from bedroll.core.base.text import lines, shorten


class Reading(NamedTuple):
    understood: tuple[str, ...] = ()
    """A line for each thing, with its numbers."""
    unused: tuple[str, ...] = ()
    """The words that became no number. They are kept as text."""
    kept: tuple[str, ...] = ()
    """A foe's special abilities."""

    def words(self, longest: int = MAX_PROSE) -> str:
        """With the lines of mere text cut to `longest`."""
        kept = f"Special: {'; '.join(self.kept)}" if self.kept else ""
        return lines(
            *self.understood, shorten(kept, longest), shorten(not_used(self.unused), longest)
        )


def not_used(words: Iterable[str]) -> str:
    joined = "; ".join(words)
    return joined and f"Not used: {joined}"


def check_length(text: str, most: int, what: str) -> None:
    if len(text) > most:
        raise Refused(f"That is too long for {what}: the limit is {most:,} characters.")
