"""Reads typed amounts: numbers, signed changes, small sums and dice (`+5`, `3d6+1`, `4d6kh3`)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from bedroll.core.base.dice import MAX_POOL, Dice, Faces, check_pool, show_faces
from bedroll.core.base.digits import plain_digits
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NUMBER, Model
from bedroll.core.base.record import Change, R
from bedroll.core.base.text import figure, shorten, whole_number

MAX_LENGTH = 100
MAX_SIDES = 1_000
MAX_DICE_TERMS = 10

DICE = (
    r"(?:[bw]\[ ?\d{1,2}d\d{1,3}(?: ?[-+−–] ?\d{1,3})? ?\]|\d{0,4}d(?:\d{1,9}|%)"
    r"(?: ?(?:k[hl]?|d[hl])\d{0,2}\b"
    r"|,? (?:keep|drop)(?:p?ing)? (?:the )?(?:high|low)est(?: \d{1,2}\b)?)?)"
)
"""The one pattern for a set of dice, in lower case. It has no groups, so that it fits in others."""

_TOKEN = re.compile(rf" ?({DICE}|[-+x()]|\d[\d,.' ]*(?<=\d)(?!\d*d)|.)")
_PARTS = re.compile(r"([bw]?)\[? ?(\d*)d(\d+|%)([^\]]*)\]?")


class DiceTerm(Model):
    """The dice of one kind in a sum. `times` is −1 for `-d6`, and 10 for `2d6x10`."""

    count: int = Field(ge=1, le=MAX_POOL)
    sides: int = Field(ge=2, le=MAX_SIDES)
    times: int = Field(default=1, ge=-MAX_NUMBER, le=MAX_NUMBER)
    keep: int = Field(default=0, ge=-MAX_POOL, le=MAX_POOL)
    """So many of the highest count or, below 0, of the lowest. With 0, they all do."""
    digits: bool = False
    """It is d66: one six-sided die for the tens, and one for the units."""

    def __str__(self) -> str:
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count}d{self.sides}{kept}"

    def ends(self) -> tuple[int, int]:
        """What its lowest and its highest roll add to the sum."""
        counting = (abs(self.keep) or self.count) * self.times
        return counting * (11 if self.digits else 1), counting * self.sides

    def roll(self, dice: Dice, why: str) -> "Rolled":
        """Before it is multiplied."""
        if self.digits:
            faces: Faces = ()
            for _ in range(self.count):
                faces += dice.roll(1, why=f"{why}, tens") + dice.roll(1, why=f"{why}, units")
            numbers = [10 * tens + unit for tens, unit in zip(faces[::2], faces[1::2], strict=True)]
            return Rolled(sum(numbers), faces, show_faces(numbers))
        if self.keep:
            faces = dice.roll(self.count, self.sides, why=why)
            kept = sorted(faces, reverse=self.keep > 0)[: abs(self.keep)]
            return Rolled(sum(kept), faces, f"{show_faces(kept)} of {show_faces(faces)}")
        throw = dice.total(self.count, self.sides, why=why)
        return Rolled(throw.total, throw.faces, show_faces(throw.parts))


class Rolled(NamedTuple):
    total: int
    faces: Faces
    """Empty if any throw was typed as its total."""
    words: str
    """`[3, 4] + 1 = 8`, for a journal line."""


class Amount(Model):
    """What was typed, before any dice are rolled. `str` gives text that reads back the same."""

    number: int = Field(default=0, ge=-MAX_NUMBER, le=MAX_NUMBER)
    """The sum of all that is not dice."""
    dice: tuple[DiceTerm, ...] = Field(default=(), max_length=MAX_DICE_TERMS)
    signed: bool = False
    """It began with a sign, so in a running total it is a change."""

    def __str__(self) -> str:
        text = self._written([str(term) for term in self.dice])
        if text.startswith("−"):
            return text if self.signed else f"={text}"
        return f"+{text}" if self.signed else text

    @property
    def words(self) -> str:
        """As `str`, for showing: a negative value has no `=`."""
        return str(self).removeprefix("=")

    def _written(self, dice: list[str]) -> str:
        terms = [
            (term.times, text if abs(term.times) == 1 else f"{text} × {abs(term.times):,}")
            for term, text in zip(self.dice, dice, strict=True)
        ]
        if self.number or not terms:
            terms.append((self.number, f"{abs(self.number):,}"))
        text = " ".join(f"{'−' if sign < 0 else '+'} {text}" for sign, text in terms)
        return text[2:] if text[0] == "+" else f"−{text[2:]}"

    def starting_from(self, current: int) -> "Amount":
        """The new value of a running total that stands at `current`."""
        return _checked(current + self.number, self.dice, False) if self.signed else self

    def negated(self) -> "Amount":
        dice = tuple(term.but(times=-term.times) for term in self.dice)
        return self.but(number=-self.number, dice=dice)

    def span(self) -> tuple[int, int]:
        """The least and the most that it can come to."""
        ends = [term.ends() for term in self.dice]
        return self.number + sum(map(min, ends)), self.number + sum(map(max, ends))

    @property
    def six_sided(self) -> bool:
        """Whether all of its faces can be drawn with pips."""
        return all(term.sides == 6 or term.digits for term in self.dice)

    def describe(self) -> str:
        """`7`, or `1d6 + 1 (2 to 7)`."""
        least, most = self.span()
        if not self.dice:
            return figure(least)
        return f"{self.words} ({figure(least)} to {figure(most)})"

    def roll(self, dice: Dice, *, why: str) -> Rolled:
        """Roll it inside an action. A plain number asks nothing of `dice`."""
        throws = [term.roll(dice, why) for term in self.dice]
        total = self.number + sum(
            throw.total * term.times for throw, term in zip(throws, self.dice, strict=True)
        )
        if not throws:
            return Rolled(total, (), figure(total))
        faces = tuple(face for throw in throws for face in throw.faces)
        words = self._written([throw.words for throw in throws])
        complete = all(throw.faces for throw in throws)
        return Rolled(total, faces if complete else (), f"{words} = {figure(total)}")


def read_amount(text: str) -> Amount:
    """Read `12`, `+5`, `12-5`, `3x15` or `(2d6+6)x5`. After `=`, a sign is no change: `=-5`."""
    if len(text.strip()) > MAX_LENGTH:
        raise Refused(f"That is too long for an amount: the limit is {MAX_LENGTH} characters.")
    typed = plain_digits(text)
    signed = typed.startswith(("+", "-"))
    typed = typed.removeprefix("=").strip()
    if not typed:
        raise Refused("Type a number.")
    if typed[-1] in "+-x":
        raise Refused(f"“{shorten(text, 24)}” needs a number at its end.")
    tokens = _TOKEN.findall(re.sub(r"(?<=\d) (?=d[\d%])", "", typed))[::-1]
    try:
        amount = _sum(tokens)
        if tokens:
            raise _NoAmount
    except _NoAmount:
        raise Refused(f"“{shorten(text, 24)}” is not a whole number, a sum or dice.") from None
    return _checked(amount.number, amount.dice, signed)


def read_hp_change(text: str) -> tuple[Amount, bool]:
    """From a box for damage or healing: how much, and whether a `+` says that it heals."""
    amount = read_amount(text)
    heals = plain_digits(text).startswith("+")
    return (amount.negated() if amount.signed and not heals else amount).but(signed=False), heals


def read_number(text: str, current: int | None = None) -> int:
    """An amount without dice. Given a running total's `current` value, a sign changes that."""
    amount = read_amount(text)
    if amount.dice:
        raise Refused("Dice can't be rolled here. Type a number.")
    return (amount if current is None else amount.starting_from(current)).number


def total_of(amounts: Sequence[Amount]) -> Amount | None:
    return read_amount(" + ".join(f"({one})" for one in amounts)) if amounts else None


def log_roll(record: R, amount: Amount, rolled: Rolled, why: str) -> Change[R]:
    """A change that only writes a roll in the journal: `Damage: 1d6 + 1, rolled [3] + 1 = 4`."""
    drawn = rolled.faces if amount.six_sided else ()
    return Change(record, f"{why}: {amount.words}, rolled {rolled.words}", "roll", drawn)


def roll_amount(
    record: R, dice: Dice, amount: Amount, why: str
) -> tuple[int, tuple[Change[R], ...]]:
    """A total of at least 0, and the journal line of any dice, to go before the action's own."""
    rolled = amount.roll(dice, why=why)
    if amount.dice:
        return max(0, rolled.total), (log_roll(record, amount, rolled, why),)
    if rolled.total < 0:
        raise Refused("The amount can't be below 0.")
    return rolled.total, ()


class _NoAmount(Exception):
    pass


def _sum(tokens: list[str]) -> Amount:
    """This and the two below take what they read off the end of `tokens`, which are reversed."""
    total = Amount()
    sign = tokens.pop() if tokens[-1:] in (["+"], ["-"]) else "+"
    while True:
        term = _product(tokens) if sign == "+" else _product(tokens).negated()
        total = _checked(total.number + term.number, total.dice + term.dice, False)
        if tokens[-1:] not in (["+"], ["-"]):
            return total
        sign = tokens.pop()


def _product(tokens: list[str]) -> Amount:
    product = _factor(tokens)
    while tokens[-1:] == ["x"]:
        tokens.pop()
        plain, other = sorted((product, _factor(tokens)), key=lambda one: len(one.dice))
        if plain.dice:
            raise _NoAmount
        for term in other.dice:
            _check_size(term.times * plain.number)
        dice = tuple(term.but(times=term.times * plain.number) for term in other.dice)
        product = _checked(other.number * plain.number, dice, False)
    return product


def _factor(tokens: list[str]) -> Amount:
    token = tokens.pop() if tokens else ""
    if token == "(":
        inner = _sum(tokens)
        if not tokens or tokens.pop() != ")":
            raise _NoAmount
        return inner
    if parts := _PARTS.fullmatch(token):
        return _dice(*parts.groups())
    try:
        number = whole_number(token)
    except Refused:
        raise _NoAmount from None
    return _checked(number, (), False)


def _dice(best: str, how_many: str, die: str, rest: str) -> Amount:
    """`b[2d8]` and `w[2d8]` are the best and the worst of two, as Dungeon World writes them."""
    count = int(how_many or 1)
    sides = 100 if die == "%" else int(die)
    check_pool(count)
    if count < 1:
        raise Refused("A roll needs at least one die.")
    if not 2 <= sides <= MAX_SIDES:
        raise Refused(f"A die has from 2 to {MAX_SIDES:,} sides.")
    if best:
        keep = {"b": 1, "w": -1}[best] if count > 1 else 0
        term = DiceTerm(count=count, sides=sides, keep=keep)
        return Amount(number=int(rest.replace(" ", "") or 0), dice=(term,))
    keep = _kept(count, rest.strip(", ")) if rest else 0
    if keep and sides == 66:
        raise _NoAmount
    return Amount(dice=(DiceTerm(count=count, sides=sides, keep=keep, digits=sides == 66),))


def _kept(count: int, words: str) -> int:
    """`DiceTerm.keep` for `kh3`, `dl1` or `drop lowest`."""
    number = int(re.sub(r"\D", "", words) or 1)
    highest = "l" not in words
    if words.startswith("d"):
        number = count - number
        highest = not highest
    if not 1 <= number <= count:
        raise Refused(f"Keep from 1 to {count} of those dice.")
    if number == count:
        return 0
    return number if highest else -number


def _checked(number: int, dice: tuple[DiceTerm, ...], signed: bool) -> Amount:
    _check_size(number)
    check_pool(sum(term.count for term in dice))
    if len(dice) > MAX_DICE_TERMS:
        raise Refused(f"That is too many sets of dice: the limit is {MAX_DICE_TERMS}.")
    amount = Amount(number=number, dice=dice, signed=signed)
    _check_size(max(map(abs, amount.span())))
    return amount


def _check_size(number: int) -> None:
    if abs(number) > MAX_NUMBER:
        raise Refused(f"That is too large: the limit is {MAX_NUMBER:,}.")
