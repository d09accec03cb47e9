"""The look that a game gives its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bedroll.core.pdf.engine.drawing import Drawing, Picture
from bedroll.core.pdf.engine.typeset import Style
from bedroll.core.sheet import CutOutCard, Overview, Section, Sheet, Stat


class Design(ABC):
    title: Style
    """For the game's name and the titles of pages."""
    name: Style
    """For a character's name."""
    number: Style
    caption: Style
    """For the labels of numbers and of table columns."""

    on_top: tuple[str, ...]
    """The ids of the sections that `top` draws."""
    on_the_right: tuple[str, ...]
    """The ids of the sections that start in the right column. The rest start in the left."""
    back_columns: tuple[tuple[str, ...], ...]
    """The ids of the sections in each column of the rules on the back."""

    @abstractmethod
    def top(self, sheet: Sheet, portrait: Picture | None, width: float) -> Drawing:
        """All of the front page that stands above its columns."""

    @abstractmethod
    def border(self, width: float, height: float) -> Drawing:
        """The edge of a page or a card, drawn up to 8 points inside this size."""

    @abstractmethod
    def heading(self, title: str, aside: str, width: float) -> Drawing:
        """The heading of a section."""

    @abstractmethod
    def divider(self, width: float) -> Drawing:
        """The rule under the title of a page or a card."""

    @abstractmethod
    def plaque(self, stat: Stat, width: float, height: float) -> Drawing:
        """The outline around a number."""

    @abstractmethod
    def emblem(self) -> Drawing:
        """A small picture that stands for the game, about 30 points high."""


class Printing(NamedTuple):
    """What a game puts on paper, beside the front of a character's sheet."""

    design: Design
    fillable: Callable[[Any, bool], Sheet]
    """A character's front with all that changes in an evening, and with secrets if asked."""
    blank: Callable[[], Sheet]
    back: Callable[[Any], Sequence[Section]]
    """The rules, with a character's own numbers or, for None, without."""
    cards: Callable[[Any], Sequence[CutOutCard]]
    overview: Callable[[Any, Sequence[Any], bool], Overview]
    """The GM's party sheet, from the house rules, the party and whether to show secrets."""
