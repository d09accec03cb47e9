"""What Bedroll asks where it can't be sure."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bedroll.core.base.merge import Side

TITLES: dict[Side, str] = {"mine": "Mine", "theirs": "The file’s", "combined": "Both"}


class Answer(NamedTuple):
    title: str
    text: str
    """What it leaves."""


class Question(NamedTuple):
    key: str
    """The same whenever these copies are merged, and different for each question."""
    label: str
    answers: Mapping[Side, Answer]
    """`mine` is always among them."""
    facts: str = ""
    """What it takes to answer, where the label and the answers don't tell it."""


Ask = Callable[[str, Question], Side]
"""Given the id of a record that the question concerns. It gives one of the question's answers."""
