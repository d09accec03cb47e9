"""How many there are: `3 wolves`, `2d4 wolves`, `2-8 wolves`, `wolf x3` or `two wolves`."""

import re
from contextlib import suppress

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.reading.dice import ROLL, dice_for_range
from bedroll.core.reading.words import NUMBER_WORDS

_NUMBER = r"[1-9]\d{0,2},\d{3}|\d{1,6}"
_RANGE = r"[1-9][-–]\d{1,2}(?= .*s\b)"
_UNITS = (
    r"(?:ft|feet|foot|m|lbs?|pounds?|days?|handed|hands?|headed|eyed|legged"
    r"|(?:gallon|pint|litre|liter|kg|oz|inch|yard)(?! of))\b(?! axe)"
)
_FORMS = (
    rf"(?i)(?P<name>.+?)(?: \(?[x×]|×) ?(?P<count>{_NUMBER})\)?",
    (
        rf"(?i)(?P<count>{ROLL}|{_RANGE}|{_NUMBER}|{'|'.join(NUMBER_WORDS)})"
        rf"(?: ?[x×] | ?×| )(?!{_UNITS})(?P<name>.+)"
    ),
)


def split_count(text: str) -> tuple[Amount | None, str]:
    """The count, if one is written, and the rest of a short text."""
    for form in _FORMS:
        if found := re.fullmatch(form, text):
            count = found["count"].lower()
            is_name = count in NUMBER_WORDS and found["name"][0].isupper() and text[-1] != "s"
            with suppress(Refused):
                if not is_name:  # `One Eye` is somebody.
                    return _amount(count), found["name"]
    return None, text


def _amount(count: str) -> Amount:
    if ends := re.fullmatch(r"(\d)[-–](\d+)", count):
        return dice_for_range(*sorted(map(int, ends.groups())))
    return read_amount(str(NUMBER_WORDS.get(count, count)))
