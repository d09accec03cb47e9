"""What a sheet says, apart from how it looks. Paper, plain text and Markdown all read this.

Each game gives its sheet through `Game.describe`, and its other pages through `Game.printing`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from bedroll.core.base.dice import Faces
from bedroll.core.base.games import GAMES
from bedroll.core.base.text import sentences
from bedroll.core.character import Character, HouseRules
from bedroll.core.content.rulebook import rulebook


class Stat(NamedTuple):
    """A short labelled value. On a blank sheet the value is empty."""

    label: str
    value: str = ""
    note: str = ""
    live: bool = False
    """Whether it changes in play, and so needs room for a pencil."""
    short: bool = False
    """Whether a digit or two will be written there."""
    for_pencil: bool = False
    """Whether its value is printed small, in a corner, to leave the box free."""
    protects: bool = False
    """Whether it is armor, which a design may draw on a shield."""


class Boxes(NamedTuple):
    """Boxes to tick as something is used up, lost or broken."""

    label: str
    total: int = 1
    ticked: int = 0
    key: str = ""
    """What reads them back from a filled-in sheet, then `/` and the id of their subject."""


class Detail(NamedTuple):
    """A line under an entry, such as a special and the set of dice that buys it."""

    label: str
    text: str


class Entry(NamedTuple):
    """A weapon, spell, ability or the like."""

    name: str
    value: str = ""
    text: str = ""
    details: tuple[Detail, ...] = ()
    boxes: tuple[Boxes, ...] = ()
    run_in: bool = False
    """Whether to save room by running its parts on in one paragraph."""


class Text(NamedTuple):
    """Paragraphs, one a line."""

    text: str
    label: str = ""
    rule: bool = False
    """Whether it is a reminder of the rules, which only paper has room for."""


class Stats(NamedTuple):
    stats: tuple[Stat, ...]


class PrintedOption(NamedTuple):
    name: str
    note: str
    taken: bool
    key: str = ""
    """As in `Boxes`, if it is not read back by its name."""


class Checklist(NamedTuple):
    choices: tuple[PrintedOption, ...]


class Slot(NamedTuple):
    name: str
    size: int = 1
    note: str = ""
    boxes: tuple[Boxes, ...] = ()


class Slots(NamedTuple):
    """Numbered lines, filled from the top. What doesn't fit in `capacity` follows unnumbered."""

    capacity: int
    filled: tuple[Slot, ...] = ()


class Table(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    marked: int | None = None
    """The row that concerns this character."""


class BlankRows(NamedTuple):
    """Empty rows to fill in, under headings. Each heading has its share of the width."""

    columns: tuple[tuple[str, int], ...]
    rows: int


class Example(NamedTuple):
    faces: Faces
    label: str


class Key(NamedTuple):
    """A row of pictures of dice, each with its meaning."""

    examples: tuple[Example, ...]


class Illustration(NamedTuple):
    read: Callable[[], bytes | None]
    """Gives the stored picture, which only paper needs."""
    caption: str = ""


Block = Entry | Text | Illustration | Stats | Checklist | Slots | Table | BlankRows | Key


class Section(NamedTuple):
    id: str
    title: str
    blocks: tuple[Block, ...] = ()
    aside: str = ""
    """A few words at the far end of the heading."""
    room: tuple[int, int] = (0, 0)
    """The fewest and the most empty lines to leave for a pencil."""
    reminder: bool = False
    """Whether all of it is a reminder of the rules."""
    title_parts: tuple[str, str] | None = None
    """The heading and the line under it, where the title is too long for a heading."""

    @property
    def stats(self) -> list[Stat]:
        return [stat for block in self.blocks if isinstance(block, Stats) for stat in block.stats]


class Sheet(NamedTuple):
    game: str
    name: str
    facts: tuple[Stat, ...]
    """Who this is: player, class and the like."""
    sections: tuple[Section, ...]

    @property
    def game_title(self) -> str:
        return GAMES[self.game].title

    def section(self, id: str) -> Section:
        return next(section for section in self.sections if section.id == id)


class CutOutCard(NamedTuple):
    kind: str
    name: str
    numbers: str
    body: Entry

    @classmethod
    def of(cls, kind: str, entry: Entry) -> "CutOutCard":
        return cls(kind, entry.name, entry.value, entry._replace(name="", value="", run_in=False))


class PrintedNumber(NamedTuple):
    """A number set large, with room for a pencil under it."""

    value: str
    note: str = ""


Cell = PrintedNumber | tuple[Detail, ...]
"""Each detail is a paragraph. One with neither label nor text is left out."""


class Overview(NamedTuple):
    """What the GM's party sheet says."""

    columns: tuple[tuple[str, int], ...]
    """Each heading with its share of the width. A row's first detail is the character's name."""
    rows: tuple[tuple[Cell, ...], ...]
    facts: tuple[Detail, ...]
    """What concerns the whole party."""
    margin: tuple[tuple[Section, int], ...]
    """Reminders and room to write, each with its share of the width."""


ANY_ROOM = 99
ROOM_FOR_NOTES = Section("notes", "Notes", room=(0, ANY_ROOM))


def prose(text: str, label: str = "") -> tuple[Text, ...]:
    """A block for what a user typed, or none if they typed nothing."""
    return (Text(text.strip(), label),) if text.strip() else ()


def with_room(sheet: Sheet, rooms: Mapping[str, tuple[int, int]]) -> Sheet:
    """The sheet with its empty lines shared out anew, by the ids of sections."""
    sections = (one._replace(room=rooms.get(one.id, one.room)) for one in sheet.sections)
    return sheet._replace(sections=tuple(sections))


def gone(id: str, count: int = 1) -> Boxes:
    """On a fillable sheet, what is ticked as a thing is used up or dropped."""
    return Boxes("gone", count, key=f"gone/{id}")


def text_detail(label: str, text: str) -> Detail:
    """A labelled paragraph, or none if there is nothing to say."""
    return Detail(label if text else "", text)


def fate(character: Character) -> tuple[Stat, ...]:
    """The fact that a character is dead or retired."""
    if character.status == "alive":
        return ()
    cause = character.cause_of_death if character.status == "dead" else ""
    return (Stat("Status", f"Dead: {cause}" if cause else character.status.capitalize()),)


def notes(character: Character | None, secrets: bool = False) -> Iterable[Section]:
    """The sections that end every sheet."""
    if character and secrets and character.gm_notes.strip():
        yield Section("gm_notes", "GM Notes", prose(character.gm_notes))
    yield ROOM_FOR_NOTES._replace(blocks=prose(character.notes if character else ""))


@cache
def house_rules(game: str, rules: HouseRules) -> Section:
    """The readings that this table has switched."""
    switched = tuple(
        Detail(ruling.title, sentences(ruling.reading(rules).label))
        for ruling in rulebook(game).switches
        if ruling.reading(rules) != ruling.readings[0]
    )
    usual = "" if switched else "Where the book is silent, this sheet has Bedroll’s usual rulings."
    entry = Entry("", text=usual, details=switched, run_in=True)
    return Section("house_rules", "House Rules", (entry,), room=(0, ANY_ROOM))
