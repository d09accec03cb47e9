"""Roll tables: a pack's, the GM's own, and rolling on one."""

import re
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from bedroll.core.base.comments import without_comments
from bedroll.core.base.dice import Dice, Faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Many, Name, Prose
from bedroll.core.base.record import Record
from bedroll.core.base.text import shorten
from bedroll.core.content.packs import PackEntry
from bedroll.core.reading.dice import find_dice

if TYPE_CHECKING:
    from bedroll.core.reading.tables import Table


class TableRoll(NamedTuple):
    text: str
    """The result, with any dice in it rolled: `2d6 (7) wolves`."""
    number: int
    faces: Faces
    """The six-sided dice that chose it."""


def roll_on(table: "Table", dice: Dice, why: str) -> TableRoll:
    rolled = table.amount.roll(dice, why=why)
    text = next(row.text for row in table.rows if rolled.total <= row.most)
    parts, start = [], 0
    for found in find_dice(text):
        total = found.amount.roll(dice, why=shorten(text, 60)).total
        parts.append(f"{text[start : found.end]} ({total})")
        start = found.end
    faces = rolled.faces if table.amount.six_sided else ()
    return TableRoll("".join(parts) + text[start:], rolled.total, faces)


def _read(text: str) -> "Table":
    from bedroll.core.reading.tables import read_table

    return read_table(text)


class RollTable(PackEntry):
    """A table in a pack."""

    starts_with: ClassVar[dict[str, object]] = {"results": ("One thing", "Another")}

    results: Many[Name] = Field(
        description="One a line. Numbers in front, as in “2-3 Wolves”, set the dice."
    )
    offered_on: Literal["request", "fumble", "spell_fumble"] = Field(
        default="request", description="A table for fumbles is offered when someone fumbles."
    )

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        """Where the fault may be the reader's, a stored pack must still open, to be mended."""
        if sum(bool(line) for line in self.results) < 2:
            raise ValueError("A table needs at least two results, one on each line.")
        if all(re.match(r"\d+[.)] ", line) for line in self.results):
            from bedroll.core.reading.tables import Misnumbered

            try:
                self.read()
            except Misnumbered as refusal:
                raise ValueError(str(refusal)) from refusal
            except Refused:
                pass
        return self

    def read(self) -> "Table":
        return _read("\n".join(self.results))

    def facts(self) -> str:
        try:
            return self.read().facts()
        except Refused as refusal:
            return str(refusal)


class CampaignTable(Record):
    """A table that the GM has written. Its text is kept as typed, whether or not it can be read."""

    kind: ClassVar[str] = "table"
    gm_only: ClassVar[bool] = True
    typed_over: ClassVar[frozenset[str]] = frozenset()

    results: Prose = ""

    def read(self) -> "Table":
        return _read(without_comments(self.results))

    def summary(self) -> str:
        try:
            return self.read().facts()
        except Refused:
            return "Not ready to roll"

    def search_text(self) -> str:
        return self.results
