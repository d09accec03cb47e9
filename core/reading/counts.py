"""How many there are of something: `3 wolves`, `2d4 wolves`, `wolf x3` or `two wolves`."""

import re
from contextlib import suppress

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.reading.dice import ROLL
from bedroll.core.reading.words import NUMBER_WORDS

_NUMBER = r"[1-9]\d{0,2},\d{3}|\d{1,6}"
_UNITS = r"(?:ft|feet|foot|m|lbs?|pounds?|days?|handed|hands?|headed|eyed|legged)\b(?! axe)"
_FORMS = (
    rf"(?i)(?P<name>.+?)(?: \(?[x×]|×) ?(?P<count>{_NUMBER})\)?",
    (
        rf"(?i)(?P<count>{ROLL}|{_NUMBER}|{'|'.join(NUMBER_WORDS)})"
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
                    return read_amount(str(NUMBER_WORDS.get(count, count))), found["name"]
    return None, text
