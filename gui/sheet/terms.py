"""Tooltips from the rulebook, which loads on the first hover."""

from collections.abc import Callable
from typing import Any

from bedroll.core.content.rulebook import rulebook
from bedroll.gui.base.record_handle import RecordHandle


def term(source: RecordHandle[Any] | str, topic: str) -> Callable[[], str]:
    """A tooltip that gives one topic of the rules reference.

    It follows the house rules of a character or campaign. A game's id gives the usual rules.
    """

    def text() -> str:
        if isinstance(source, str):
            return rulebook(source).topic(topic).text
        record = source.state
        return rulebook(record.game, record.rules).topic(topic).text

    return text
