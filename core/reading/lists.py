"""Reads gear, spells and companions as people list them: `2 torches, Plate (8), 12 gp`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import capital, one_line
from bedroll.core.reading.counts import split_count
from bedroll.core.reading.dice import ROLL, short_words
from bedroll.core.reading.names import Names, T
from bedroll.core.reading.reading import Reading, check_length
from bedroll.core.reading.words import singular, split_outside_brackets, unbulleted, visible

MAX_LIST = 20_000

_ATTRIBUTE = r"(?:str|dex|con|spirit)\b"
_ATTRIBUTES = rf"{_ATTRIBUTE}(?:(?: or | ?[+/] ?){_ATTRIBUTE})?"
_DAMAGE = rf"{ROLL}(?: ?\+ ?(?:lvl|level)\b)?"
_PHRASES = {
    "Dice": r"\+ ?\d{1,2}(?:d6|(?= =))|\+?\d{1,2} ?(?:dice|die)\b",
    "Attack": rf"(?:2d6 ?\+ ?)?{_ATTRIBUTES}(?: ?[-+−] ?\d{{1,2}}(?![\dd]| =| ?dic?e))?",
    "Damage": rf"(?:{_DAMAGE}|\d{{1,4}}) ?(?:dmg|damage)\b|(?:dmg|damage):? (?:{_DAMAGE}|\d{{1,4}})"
    rf"|{_DAMAGE}",
    "Armor": r"\+?\d{1,3} armou?r\b|armou?r:? \+?\d{1,3}",
    "Target": r"(?:target|DC):? \d{1,3}",
    "HP": r"\d{1,4}(?:/\d{1,4})? ?hp\b|hp:? ?\d{1,4}(?:/\d{1,4})?",
    "Price": r"\d[\d,]{0,9}s(?: each| a day|/day| per \w+)?\b|(?<=\()\d{1,3},\d{3}(?=\))",
    "Bracket": r"(?<=\()\d{1,4}(?=\))",
    "Count": r"(?<=\()[x×]\d{1,4}(?=\))",
    "Hands": r"(?:2|two)[- ]hand(?:ed|s)\b",
    "Kind": r"(?:cantrip|enhancement|ranged|pet)\b",
}
_PHRASE = "(?i)" + "|".join(f"(?P<{key}>{one})" for key, one in _PHRASES.items())
"""Long patterns are left for `re` to compile on first use, since every sheet loads this file."""
_NAME_END = re.compile(
    rf"(?i) ?\(|[:,;] | [-–—=] | (?={_ATTRIBUTES} ?[-+]|\d?d6\b|\d+ ?(?:dice|dmg|damage|hp)\b"
    r"|(?:damage|target|hp) \d)"
)
_COINS = (
    rf"(?i)\+?(?P<amount>{ROLL}|\d[\d,. ]{{0,12}}?) ?(?:(?P<metal>s|sp|silver|gp|gold|cp|copper|c)"
    r"(?: pieces?| coins?)?|coins?)\.?"
)
_METALS = {"s": "silver", "sp": "silver", "gp": "gold", "cp": "copper", "c": ""}
_HEADING = re.compile(
    r"(?i)(?:[a-z]+ )?(?:gear|tools|items|equipment|boats|carts|horses|property|weapons|spells|loot"
    r"|treasure)(?: \([^()]*\))?: (?!\d?d\d)"
)
_TELLS_MORE = re.compile(
    r"(?i)(?:with|from|of|in|on|for|which|that|may|can|made|but|not|worth"
    r"|\d+ ?(?:ft|feet|m|lbs?))\b"
    r"(?! rope| pole)|(?:\w+[^e]ed|\w+[^h]en|brass|silk|iron|silver|gold|rusty|old|empty|worn)$"
    r"|[-+]\d(?:$| (?:vs|against|to)\b)"
)
_MISSILES = re.compile(r"(?i)\b(?:arrow|bolt|quarrel|bullet|stone|dart|quiver)s?$")
_RANGED = re.compile(r"(?i)(?:bow|sling|gun|pistol|musket|blowpipe)$")
_DONE = re.compile(
    r"(?i)(?:drank|ate|gave|sold|threw|spent|broke|-\d+) \S"
    r"|(?:used|lost|dropped|burned|burnt|fired|lit)(?: up)? (?:\d+|an?|the|my|one|two) "
)


class Coins(NamedTuple):
    amount: Amount
    metal: str
    """`silver`, `gold`, `copper`, or nothing for plain coins."""


class ToRoll(NamedTuple):
    """Things whose number is dice: `2d4 gems`."""

    how_many: Amount
    text: str

    def __str__(self) -> str:
        return f"{capital(self.text)} ×{short_words(self.how_many)}"


class Thing(NamedTuple, Generic[T]):
    name: str
    """As the table spells it, unless it was called something else."""
    entry: T | None = None
    quantity: int | None = None
    remark: str = ""
    """What follows the name, without the numbers."""
    numbers: Mapping[str, str] = {}
    """Under the headings that a sheet has for them, such as `Damage`. `(8)` is a `Bracket`."""
    details: str = ""
    """What follows the name, with the numbers."""
    coins: Coins | None = None

    @property
    def to_roll(self) -> ToRoll | None:
        """It takes a plural, since `d6 slashing` counts nothing."""
        if self.entry or self.coins or self.quantity or len(self.name) > MAX_NAME:
            return None
        count, name = split_count(self.name)
        if not (count and count.dice and any(singular(one) != one for one in name.split()[:3])):
            return None
        return ToRoll(count, f"{name} ({self.details})" if self.details else name)

    @property
    def unused(self) -> list[str]:
        """Its remark, and a measure that did not count: `5 days of rations`."""
        is_measured = self.entry is not None and self.name[0].isdigit()
        return [one for one in (self.name if is_measured else "", self.remark) if one]

    @property
    def is_missile(self) -> bool:
        """Arrows and the like, which are listed among weapons without being one."""
        return self.entry is None and bool(_MISSILES.search(self.name))

    @property
    def is_shot_with(self) -> bool:
        return bool(_RANGED.search(self.name))

    @property
    def is_no_thing(self) -> bool:
        """`drank 1 potion` tells what happened, and `Taverns: 1s to sleep` is a price."""
        is_service = bool(re.match(r"\d+s to ", self.details))
        return self.entry is None and (is_service or bool(_DONE.match(self.name)))


class Haul(NamedTuple, Generic[T]):
    """What a line of gear comes to in one game."""

    items: Sequence[T]
    money: Amount | None
    reading: Reading
    to_roll: Sequence[ToRoll] = ()
    """These are not among the `items` yet."""

    @property
    def is_one_item(self) -> bool:
        return len(self.items) == 1 and not (self.money or self.to_roll)


def read_list(text: str, names: Names[T], *, every_comma: bool = False) -> list[Thing[T]]:
    """`every_comma` is for lists of mere names, in which no comma starts a description."""
    check_length(text, MAX_LIST, "a list")
    things = []
    for line in visible(text).splitlines():
        line = re.sub(r"^(?:\d+[.)]|\[[ xX]\]) ", "", unbulleted(one_line(line))[0])
        if len(line) <= MAX_NAME and names.find(line):  # A table's name may hold any marks.
            things.append(read_thing(line, names))
            continue
        if heading := _HEADING.match(line):
            line = re.sub(r"(?<=\)) to ", ", ", line[heading.end() :])
        for part in _parts(line, names, every_comma):
            whole = read_thing(part, names)
            both = [read_thing(one, names) for one in re.split(" (?:and|&|[+]) ", part, maxsplit=1)]
            things += both if both[1:] and _is_pair(whole, *both) else [whole]
    return things


def _is_pair(whole: Thing[T], first: Thing[T], second: Thing[T]) -> bool:
    """`a ring and 30 sp` is two things, and `a purse with a key and 30 sp` is one."""
    if second.coins and not (whole.details or re.search(r"(?i) (?:with|of|holding) ", first.name)):
        return True
    return not whole.entry and _is_plain(first) and _is_plain(second)


def _is_plain(thing: Thing[T]) -> bool:
    return bool(thing.entry or thing.coins or thing.quantity or thing.to_roll) and not thing.remark


def _parts(line: str, names: Names[T], every_comma: bool) -> list[str]:
    """A text for each thing. Marks inside a description part nothing."""
    parts: list[list[str]] = []
    is_described = is_the_books = False
    for clause in split_outside_brackets(line, re.compile(r"[;·]")):
        for at, piece in enumerate(split_outside_brackets(clause, re.compile(r",(?!\d{3})"))):
            if not piece.strip(" \"“”〃'^|.-–—"):  # A ditto mark or a dash.
                continue
            piece = piece if is_described else re.sub("^and ", "", piece)
            thing = read_thing(piece, names)
            is_known = bool(thing.entry or thing.coins or thing.quantity)
            if not parts:
                is_new = True
            elif not thing.entry and not thing.coins and not read_numbers(piece)[1]:
                is_new = False
            elif is_described and at:
                is_new = bool(thing.entry) and ": " in piece
            elif at:
                is_new = is_known or every_comma or not _TELLS_MORE.match(piece)
            else:
                is_new = not (
                    is_the_books and piece[0].islower() and (thing.remark or not is_known)
                )
            if is_new:
                parts.append([piece])
                has_colon = bool(re.search("[:=]", re.sub(r"\([^()]*\)", "", piece)))
                is_numbered = bool(thing.entry and thing.numbers.keys() & {"Bracket", "Price"})
                is_described = has_colon and (bool(thing.remark) or is_numbered)
                is_the_books = is_described and thing.entry is not None
            else:
                parts[-1].append(f"{',' if at else ';'} {piece}")
    return ["".join(part) for part in parts]


def read_thing(text: str, names: Names[T]) -> Thing[T]:
    """One thing, however many commas follow its name."""
    if len(text) <= MAX_NAME:
        if found := names.find(text):
            return Thing(text.rstrip(".") if found.is_other_name else found.name, found.entry)
        if coins := read_coins(text):
            return Thing(text, coins=coins)
        if tallied := re.fullmatch(r"(\D+[^\W\d])(?::| =|) (\d[\d,]{0,6})", text):
            if len(tallied[1]) > 2 and (coins := read_coins(f"{tallied[2]} {tallied[1]}")):
                return Thing(text, coins=coins)
            if singular(tallied[1]) != tallied[1]:  # `Torches: 5`
                text = f"{tallied[1]} ({tallied[2]})"
    end = _NAME_END.search(text, 1)
    name = text[: end.start()] if end else text
    details = text[len(name) :]
    count = None
    if len(name) <= MAX_NAME and not names.find(name):
        count, rest = split_count(name)
        if count and count.number > 0 and not count.dice:
            name = rest
        else:
            count = None
        if (bare := re.fullmatch(r"(.+) (\d{1,3})", name)) and names.find(bare[1]):  # `Plate 8`
            name, details = bare[1], f" ({bare[2]}){details}"
    numbers, remark = read_numbers(details)
    quantity = count.number if count else int(numbers.pop("Count", "x0")[1:]) or None
    found = names.find(name) if len(name) <= MAX_NAME else None
    name = found.name if found and not found.is_other_name else name
    return Thing(name, found.entry if found else None, quantity, remark, numbers, _trimmed(details))


def read_numbers(text: str) -> tuple[dict[str, str], str]:
    """The numbers that stand by themselves in a description, and the rest of it."""
    numbers: dict[str, str] = {}
    rest: list[str] = []
    start = 0
    for found in re.finditer(_PHRASE, text):
        key, between = found.lastgroup or "", text[start : found.start()][-40:].strip(" ")
        leads = not "".join(rest[-1:]).strip(" (),:;=") and not between.strip("(),:;=")
        after = text[found.end() : found.end() + 40].lstrip(" ")
        ends = not after or after[0] in "(),;.=" or re.match(_PHRASE, after)
        says_what = key == "Damage" and found[0].lower().endswith(("damage", "dmg"))
        stands_alone = (leads or between.endswith(("(", ")", ",", ";"))) and ends
        if key not in numbers and (stands_alone or (leads and says_what)):
            numbers[key] = found[0]
            rest.append(text[start : found.start()])
            start = found.end()
    left = "".join((*rest, text[start:]))
    left = re.sub(r"\([ ,]*\)|(?<=\() ?, ?| ?,(?= ?[),;])", "", " ".join(left.split()))
    return numbers, _trimmed(left)


def _trimmed(text: str) -> str:
    text = text.strip(" ,:;=·-–—").lstrip(". ")
    return text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text


def read_coins(text: str) -> Coins | None:
    if found := re.fullmatch(_COINS, text):
        metal = (found["metal"] or "").lower()
        with suppress(Refused):
            return Coins(read_amount(found["amount"]), _METALS.get(metal, metal))
    return None


def figure_in(text: str) -> str:
    """`4` of `4 dmg` or `damage 4`, and `d6+1` of `d6+1 damage`, for `read_amount`."""
    words = r"(?i)(?:dmg|damage|armou?r|target|dc|hp|dic?e|each|a day|/day|per \w+):?"
    return re.sub(r"(?<=\d)s$", "", re.sub(words, "", text).strip())
