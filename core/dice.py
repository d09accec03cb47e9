"""Dice, rolled or typed. Actions take a `Dice` and never learn which."""

import re
from collections.abc import Iterable
from random import Random
from typing import Protocol

from bedroll.core.errors import Refused
from bedroll.core.text import counted, fold, shorten

MAX_POOL = 99

Faces = tuple[int, ...]


class Dice(Protocol):
    def roll(self, count: int, sides: int = 6, *, why: str) -> Faces:
        """`count` faces. `why` heads the prompt when the player rolls by hand."""


class NeedDice(Exception):
    """Typed dice ran out. Ask for these, then run the action again from its start."""

    def __init__(self, count: int, sides: int, why: str) -> None:
        super().__init__(f"{why}: {count}d{sides}")
        self.count, self.sides, self.why = count, sides, why


class RolledDice:
    def __init__(self, random: Random | None = None) -> None:
        self.random = random or Random()

    def roll(self, count: int, sides: int = 6, *, why: str) -> Faces:
        check_pool(count)
        return tuple(self.random.randint(1, sides) for _ in range(count))


class TypedDice:
    """Gives each throw in turn: `TypedDice([3, 4], [6])`."""

    def __init__(self, *throws: Iterable[int]) -> None:
        self._throws = iter(throws)

    def roll(self, count: int, sides: int = 6, *, why: str) -> Faces:
        check_pool(count)
        if count <= 0:
            return ()
        throw = next(self._throws, None)
        if throw is None:
            raise NeedDice(count, sides, why)
        return _checked(tuple(throw), count, sides)


def check_pool(count: int) -> None:
    if count > MAX_POOL:
        raise Refused(f"A pool of {count:,} dice is too large: the limit is {MAX_POOL}.")


def read_faces(text: str, count: int, sides: int = 6) -> Faces:
    """Read `1 2 3`, `1, 2, 3`, `[1+2+3]` or, for dice with one-digit faces, `123`."""
    typed = fold(text)
    if stray := re.search(r"[^\d\s,;+\[\]()]+", typed):
        raise Refused(f"“{shorten(stray[0], 12)}” is not a die. Type the faces, such as 3 5.")
    faces = re.findall(r"\d" if sides < 10 else r"\d{1,9}", typed)
    check_pool(len(faces))
    return _checked(tuple(map(int, faces)), count, sides)


def _checked(faces: Faces, count: int, sides: int) -> Faces:
    for face in faces:
        if not 1 <= face <= sides:
            raise Refused(f"A d{sides} can't show {face}.")
    if len(faces) != count:
        dice = counted(len(faces), "die", "dice")
        raise Refused(f"That is {dice}, and this roll takes {count}.")
    return faces


def show_faces(faces: Iterable[int]) -> str:
    """`[3, 4]`, as journal lines write dice."""
    return f"[{', '.join(map(str, faces))}]"
