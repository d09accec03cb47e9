"""Roll tables: a list of results, as it is written or pasted, and rolling on it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from bedroll.core.base.amounts import MAX_SIDES, read_amount
from bedroll.core.base.dice import Dice, Faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Many, Name, Prose
from bedroll.core.base.record import Record
from bedroll.core.base.text import counted, dotted, one_line, shorten
from bedroll.core.content.packs import PackEntry

_BULLET = re.compile(r"^[-*•◦▪·–—\uf0b7] ")
_NUMBERED = re.compile(r"(\d{1,4})(?: ?[-–—] ?(\d{1,4}))?(?:[.):]+ ?| [-–—] | )(\D.*|\d+\D.*)")
_HEADING = re.compile(r"(?i)(roll )?\d*d(\d+|%)\b.*|roll\b.*")
_DICE = re.compile(r"\b\d{0,2}d\d{1,3}(?:[+-]\d{1,3}|[x×]\d{1,4})?\b")
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


class TableRow(NamedTuple):
    least: int
    most: int
    text: str


class TableRoll(NamedTuple):
    text: str
    """The result, with any dice in it rolled: `2d6 (7) wolves`."""
    number: int
    faces: Faces
    """The six-sided dice that chose it."""


class Results(NamedTuple):
    dice: str
    """Such as `d6`, `2d6` or `d66`."""
    rows: Sequence[TableRow]

    def facts(self) -> str:
        return dotted(self.dice, counted(len(self.rows), "result"))

    def roll(self, dice: Dice, why: str) -> TableRoll:
        if self.dice == "d66" and self.rows[0].least == 11:
            faces = dice.roll(1, why=f"{why}, tens") + dice.roll(1, why=f"{why}, units")
            number = 10 * faces[0] + faces[1]
        else:
            rolled = read_amount(self.dice).roll(dice, why=why)
            number, faces = rolled.total, rolled.faces if self.dice.endswith("d6") else ()
        text = next(row.text for row in self.rows if row.least <= number <= row.most)

        def with_total(typed: re.Match[str]) -> str:
            return f"{typed[0]} ({read_amount(typed[0]).roll(dice, why=shorten(text, 60)).total})"

        return TableRoll(_DICE.sub(with_total, text), number, faces)


def read_results(lines: Sequence[str], *, strict: bool = True) -> Results:
    """One result a line. Numbers or ranges in front, if there are any, say what is rolled.

    Unless `strict`, bare numbers with a gap in them are taken as part of the results.
    """
    cleaned = [_BULLET.sub("", one_line(line.replace("|", " "))) for line in lines]
    written = [line for line in cleaned if line.strip("-:= ")]
    plain = [TableRow(n, n, line) for n, line in enumerate(written, 1)]
    rows = _numbered_rows(written, strict) or plain
    if len(rows) < 2:
        raise Refused("A table needs at least two results, one on each line.")
    if rows[-1].most > MAX_SIDES:
        raise Refused(f"A table can have at most {MAX_SIDES:,} results.")
    for typed in (found for row in rows for found in _DICE.findall(row.text)):
        read_amount(typed)
    return Results(_dice_for(rows), rows)


def _numbered_rows(lines: list[str], strict: bool) -> list[TableRow]:
    """Nothing for a plain list, in which `2 wolves` is a result.

    A first line without a number is a heading, and a later one carries on the line before.
    """
    matches = [_NUMBERED.fullmatch(line) for line in lines]
    numbered = [match for match in matches if match]
    if len(numbered) < 2 or 2 * len(numbered) < len(lines) or not any(matches[:2]):
        return []
    rows: list[TableRow] = []
    for line, match in zip(lines, matches, strict=True):
        if match:
            rows.append(TableRow(_number(match[1]), _number(match[2] or match[1]), match[3]))
        elif rows:
            rows[-1] = rows[-1]._replace(text=f"{rows[-1].text} {line}")
    marked = all(match[2] or match.string[match.end(1)] in ".):" for match in numbered)
    headed = not matches[0] and _HEADING.fullmatch(lines[0])
    in_order = sum(later.least == row.most + 1 for row, later in pairwise(rows))
    rises = rows[0].least == 1 and all(later.least > row.least for row, later in pairwise(rows))
    has_gap = strict and rises and (in_order > 0 or any(match[2] for match in numbered))
    counts_up = all(matches[1:]) and (2 * in_order >= len(rows) or has_gap)
    return rows if marked or headed or counts_up else []


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _dice_for(rows: Sequence[TableRow]) -> str:
    least, most = rows[0].least, rows[-1].most
    is_d66 = (least, most) == (11, 66)
    wanted = iter(_D66 if is_d66 else range(least, most + 1))
    for row in rows:
        covered = [n for n in range(row.least, row.most + 1) if not is_d66 or n in _D66]
        if not covered or covered != [next(wanted, None) for _ in covered]:
            raise Refused(
                f"The numbers skip or repeat at “{row.least} {shorten(row.text, 30)}”. "
                "Mend them, or take them all off."
            )
    if is_d66:
        return "d66"
    if not 1 <= least <= 10 or most % least:
        raise Refused(f"No dice roll from {least} to {most}. Number the results from 1.")
    return f"{least if least > 1 else ''}d{most // least}"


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
        """A pack that is stored with a gap in its numbers must still open, to be mended."""
        try:
            read_results(self.results, strict=False)
        except Refused as refusal:
            raise ValueError(str(refusal)) from refusal
        return self

    def read(self) -> Results:
        return read_results(self.results)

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

    def read(self) -> Results:
        return read_results(self.results.splitlines())

    def summary(self) -> str:
        try:
            return self.read().facts()
        except Refused:
            return "Not ready to roll"

    def search_text(self) -> str:
        return self.results
