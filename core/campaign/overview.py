"""What the GM's party sheet says. Each game's `table_sheet` module has `overview`."""

from typing import NamedTuple

from bedroll.core.sheet import Detail, Section


class Figure(NamedTuple):
    """A number set large, with room for a pencil under it."""

    value: str
    note: str = ""


Cell = Figure | tuple[Detail, ...]
"""Each detail is a paragraph. One with neither label nor text is left out."""


class Overview(NamedTuple):
    columns: tuple[tuple[str, int], ...]
    """Each heading with its share of the width. A row's first detail is the character's name."""
    rows: tuple[tuple[Cell, ...], ...]
    facts: tuple[Detail, ...]
    """What concerns the whole party."""
    margin: tuple[tuple[Section, int], ...]
    """Reminders and room to write, each with its share of the width."""


def said(label: str, text: str) -> Detail:
    """A labelled paragraph, or none if there is nothing to say."""
    return Detail(label if text else "", text)
