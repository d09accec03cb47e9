"""Finds dice in running text. `base/amounts.py` reads them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bedroll.core.base.amounts import DICE, Amount, read_amount
from bedroll.core.base.errors import Refused

_NUMBER = r"\d{1,6}(?:,\d{3})?(?![\d%]|d[\d%]|\.\d| ?[x×] ?[^\W\d])"
_SUM = rf"{DICE}(?:(?:[-+−–]| [+−] ?|\+ )(?:{DICE}|{_NUMBER})| [-–] \d\b(?! \w{{7}})){{0,5}}"
_TIMES = r" ?[x×*] ?\d{1,6}(?:,\d{3})?(?![\dd])"
ROLL = rf"(?:\({_SUM}\){_TIMES}|{_SUM}(?:{_TIMES})?)"
"""Dice with what is added to them, as a pattern without groups. Ignore letter case with it."""

_IN_TEXT = rf"(?i)(?<![^\W_x])(?<![^\W\d]x){ROLL}(?!\d|[^\W\d_]{{3}})"


class FoundDice(NamedTuple):
    start: int
    end: int
    amount: Amount


def find_dice(text: str) -> Iterator[FoundDice]:
    """Each roll that the text names. What can't be rolled, such as `0d6`, is passed over."""
    for found in re.finditer(_IN_TEXT, text):
        with suppress(Refused):
            yield FoundDice(found.start(), found.end(), read_amount(found[0]))


def short_words(amount: Amount) -> str:
    """`d6+1`, as books write it."""
    return re.sub(r"\b1d", "d", amount.words.replace(" ", ""))


def dice_for_range(least: int, most: int) -> Amount:
    """`2-8` is 2d4, and `2-7` is d6+1, as old books mean them."""
    if least == most:
        return Amount(number=most)
    if least and not most % least:
        return read_amount(f"{least}d{most // least}")
    return read_amount(f"d{most - least + 1}{least - 1:+}")
