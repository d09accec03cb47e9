"""What only the window can show of a character. A campaign's requests are in `dialogs`."""

from dataclasses import dataclass
from enum import Enum, auto


class SheetDialog(Enum):
    PORTRAIT = auto()
    JOURNAL = auto()
    HISTORY = auto()
    COPY_MARKDOWN = auto()


@dataclass(frozen=True)
class Notebook:
    page: str = ""


@dataclass(frozen=True)
class Export:
    pass


@dataclass(frozen=True)
class Settle:
    """The alert of a character whose sheet may be out of sight, such as a Last Breath."""


CharacterRequest = SheetDialog | Notebook | Export | Settle
