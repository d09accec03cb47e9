"""What someone wrote on a sheet, read into a character.

Nothing that was written is dropped: what fits no field goes into the notes, with a notice.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from hashlib import sha256
from typing import ClassVar, Generic, NamedTuple

from bedroll.core.base.amounts import read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, shorten
from bedroll.core.character import C
from bedroll.core.content.packs import P
from bedroll.core.reading.lists import Thing, read_list
from bedroll.core.reading.names import Names, T
from bedroll.core.written.answer import Answer
from bedroll.core.written.copy_form import Prompt

UNNAMED = "Unnamed"

_UNIT = re.compile(r"(?<=[\d ])(?:s|sp|silver|c|coins?|hp)\.?$")
_EARLIER_VALUES = re.compile(r"^.*(?:[-=–—]>|→)")
_NOTHING = re.compile(r"(?i)[-–—?]+|n/a|(?:none|nothing)(?: yet)?\.?")


class Read(NamedTuple, Generic[C]):
    character: C
    notices: tuple[str, ...]
    """What was not taken as it was written."""
    understood: tuple[str, ...]
    """Each thing that its lines list, with its numbers."""


Handler = Callable[[Answer], None]


def derived_id(*parts: str) -> str:
    """An id that is the same each time, so that reading a sheet twice adds nothing."""
    return sha256("\n".join(parts).encode()).hexdigest()[:16]


def written_number(text: str, current: int | None = None) -> int:
    """As `read_number`, but also of `15 HP` and `12 → 15`."""
    return read_number(_UNIT.sub("", _EARLIER_VALUES.sub("", fold(text))), current)


def _without_blanks(answers: Sequence[Answer]) -> Iterator[Answer]:
    """A dash or `none` on a line or in a cell says that it was left empty."""
    for answer in answers:
        cells = {key: text for key, text in answer.cells.items() if not _NOTHING.fullmatch(text)}
        is_list = answer.key in ("line", "slot", "row") and answer.section != "notes"
        if cells or not (is_list and _NOTHING.fullmatch(answer.text)):
            yield answer._replace(cells=cells)


class SheetReader(ABC, Generic[C, P]):
    """Reads one sheet. Use `new` or `changed`."""

    form: ClassVar[Sequence[Sequence[Prompt]]]
    """The rows of the form on which a character is copied from paper."""

    def __init__(self, character: C, content: P, seed: str, *, is_new: bool) -> None:
        self.character, self.content, self.is_new = character, content, is_new
        self.printed = character
        self._seed = seed
        self._named: Counter[str] = Counter()
        self._notes: list[str] = []
        self.notices: list[str] = []
        self.understood: list[str] = []
        self._has_money_box = False

    @classmethod
    def new(cls, answers: Sequence[Answer], content: P, id: str) -> Read[C]:
        """A character from a blank sheet. Its numbers are taken as finished."""
        return cls(cls.empty(id), content, id, is_new=True)._read(answers)

    @classmethod
    def changed(cls, answers: Sequence[Answer], content: P, printed: C) -> Read[C]:
        """The character that was printed, with what was written since."""
        return cls(printed, content, printed.model_dump_json(), is_new=False)._read(answers)

    @staticmethod
    @abstractmethod
    def empty(id: str) -> C:
        """The character of a sheet with nothing on it."""

    @abstractmethod
    def handlers(self) -> Mapping[str, Handler]:
        """By `key` or `section/key`, in the order in which they run.

        One that raises `Refused` changes nothing, and its answer goes into the notes.
        """

    @abstractmethod
    def finish(self, answered: Set[str]) -> None:
        """Fill in what follows from the answers with these keys."""

    def _read(self, answers: Sequence[Answer]) -> Read[C]:
        handlers = {
            "Name": self.sets("name"),
            "Player": self.sets("player"),
            "notes/line": lambda answer: self._notes.append(answer.text),
            "unnamed box": self._note_ticks,
            **self.handlers(),
        }
        answered, left = set[str](), list(_without_blanks(answers))
        self._has_money_box = any(one.key in ("Silver", "Coins") and one.text for one in answers)
        for key, handler in handlers.items():
            for answer in [one for one in left if key in (one.key, f"{one.section}/{one.key}")]:
                left.remove(answer)
                before, told = self.character, len(self.understood)
                try:
                    handler(answer)
                    answered.add(key)
                except Refused as error:
                    self.character = before
                    del self.understood[told:]
                    self.put_in_notes(answer, str(error))
        for answer in left:
            self.put_in_notes(answer, "It fits no field.")
        self.finish(answered)
        if self._notes:
            notes = (self.character.notes.rstrip(), "\n".join(self._notes))
            self.set(notes="\n\n".join(filter(None, notes)))
        return Read(self.character, tuple(self.notices), tuple(self.understood))

    def _note_ticks(self, answer: Answer) -> None:
        """A box of format 1 has only its label. A known skill's was printed ticked."""
        if answer.label not in {skill.name for skill in getattr(self.printed, "skills", ())}:
            ticked = answer._replace(text=f"{answer.text} ticked")
            self.put_in_notes(ticked, "An earlier Bedroll’s sheet does not say what a box is for.")

    def things(self, names: Names[T], answer: Answer, *, bare: bool = False) -> Iterator[Thing[T]]:
        """What a line lists, with the rest of its row as their numbers.

        `bare` is for lists of mere names, in which every comma parts two.
        """
        for thing in read_list(answer.text, names, every_comma=bare):
            if thing.is_no_thing and not bare:
                text = ": ".join(filter(None, (thing.name, thing.details)))
                self.put_in_notes(answer._replace(text=text), "It names no new thing.")
            else:
                yield thing._replace(numbers={**thing.numbers, **answer.cells})

    def pocket(self, coins: Thing[T], answer: Answer) -> None:
        """Coins on a line of gear are the purse, unless that has a number of its own."""
        if self.is_new and not self._has_money_box and coins.coins and not coins.coins.amount.dice:
            field = self.character.money_field
            self.set(**{field: getattr(self.character, field) + coins.coins.amount.number})
            self.understood.append(f"{coins.name}, in the purse")
        else:
            self.put_in_notes(answer._replace(text=coins.name), "Money is read from its own box.")

    def set(self, **fields: object) -> None:
        self.character = self.character.but(**fields)

    def sets(self, field: str) -> Handler:
        return lambda answer: self.set(**{field: answer.text})

    def put_in_notes(self, answer: Answer, reason: str) -> None:
        if answer.text or answer.cells:
            self._notes.append(answer.quoted())
            self.notices.append(f"“{shorten(answer.quoted(), 60)}” went into the notes. {reason}")
        else:
            self.notices.append(f"{answer.label or answer.key} was emptied, so it stays as it was.")

    def id_for(self, name: str) -> str:
        """The id of the next new thing of this name."""
        self._named[fold(name)] += 1
        return derived_id(self._seed, fold(name), str(self._named[fold(name)]))

    def running_total(self, text: str, printed: int) -> int:
        """A sign means a change, unless it follows an arrow, a signed number or a blank."""
        is_outright = self.is_new or printed < 0 or _EARLIER_VALUES.match(text)
        return written_number(text, None if is_outright else printed)

    def hit_points(self, text: str, printed: int, most: int) -> int:
        """`5`, `12-7`, `-7`, or `5/12` where 12 is the maximum. They stop at 0."""
        now, slash, of = text.partition("/")
        if slash and written_number(of) != most:
            raise Refused(f"The maximum is {most}.")
        return max(0, self.running_total(now, printed))
