"""Reads a foe's attacks, as the games that Bedroll knows write them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.base.amounts import Amount, DiceTerm, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import capital
from bedroll.core.reading.dice import ROLL, dice_for_range, find_dice, short_words
from bedroll.core.reading.words import singular, split_outside_brackets

_LONGEST = 400
# Plain strings, since compiling them all would slow the launch.
_ALTERNATIVES = (
    r"(?i)(?<=[\d)])\.? (?:or|and|&|\+|plus) (?=(?:\d ?[x×]? ?)?\(?[^\W\d])(?!d\d)"
    r"|(?<=\)) ?/ ?|(?<=[\w)]) ?/ ?(?=\d+[-–d]\d|\d [a-z]|d\d)"
    r"|(?<=\))\.? (?=[a-z][^()]{1,30} \(\d?d\d)"
)
_POOL = (
    r"(?i)(?P<name>[^\d]*?):? ?\(?(?P<pool>\d{1,3}) ?(?:d6(?=\D)|d|dice|die),? (?:= )?"
    r"(?:(?:dmg|damage) )?(?P<damage>\d{1,5})(?: (?:dmg|damage))?\)?(?: as (?P<like>.+))?"
)
_RANGE = r"(?<![\w+-])(\d{1,2})[-–](\d{1,3})\b(?! ?(?:on|in|%))"
_FLAT = r"(?i)(?<![\w+-])(\d{1,3})(?= (?:damage|dmg|points?)\b)|(?<=\()(1?\d)(?=\)| \+)"
_BARE = r"(?i)(?<![\w+-])(\d{1,3})(?=,? ignor|$)"
_TIMES = (
    r"(?i)(?:^| (?=\d[x×] ?$))(\d{1,2})(?: to \d+)?(?: ?[x×] ?| |$)"
    r"|(?:^|[ ,(])[x×] ?(\d{1,2})\b\)?"
)
_TIMES_AFTER = r"(?i)^(?:, [x×](\d+)| ?\([x×] ?(\d{1,2})\))"
_AIM = r"(?i) ?\([^()]*\)|(?:^| )[-+−]\d{1,2}\b(?: to hit)?(?: melee| missile fire| ranged)?"
_NO_NAME = (
    r"(?i)[\d.:!?]|^(?:wild|lair|armou?r|ac|hp|hd|defen[cs]e|morale|\W+)$"
    r"|^(?:(?:heal|regenerate|recover|summon|surprise|save)s?|carries|roll|if|when|on)\b"
    r"|\b(?:of|for|on|in|within|to|by|per|every|than|an?|the|are|is|has|takes?|deals?|does)$"
)
_NO_DAMAGE = (
    r"(?i)\)? ?(?:%|['’\"]|(?:rounds?|turns?|minutes?|hours?|days?|ft|feet|[gsc]p|coins?|uses)\b)"
)
_NAME_AFTER = r"(?!or |by |plus |each|blast)[^\W\d]+(?: [^\W\d]+)?"
_IGNORES = r"(?i)\bignor\w+ armou?r\b"
_KEEPS = r"(?i)\bkeep(?:ing)? (?:the )?highest\b"
_FIFTH = (
    r"(?i)(?P<name>[^.:]{1,80})[.:] (?:melee|ranged)[a-z ]{0,30} attack(?: roll)?[:.](?P<rest>.*)"
)
_FIFTH_DAMAGE = rf"(?i) ?(?:(?:\d+ ?)?\(({ROLL})\)|({ROLL}|\d{{1,3}})) [a-z ]{{0,20}}?damage"


class Strike(NamedTuple):
    """One attack, in the numbers of the game that it was written for."""

    name: str
    damage: Amount
    times: int = 1
    ignores_armor: bool = False
    pool: int = 0
    """Brigand's dice to hit, if it gives them."""
    like: str = ""
    """The Brigand weapon whose specials it has."""
    rider: str = ""
    """What else it does: `paralysis`."""
    second_die: int = 0
    """The sides of a smaller die that is rolled too, and counts if it is the higher."""
    unused: str = ""
    """Dice that were written, and are not rolled."""


def alternatives(text: str) -> list[str]:
    """`axe (d8) or bow (d6)` is two attacks, and `axe or bow (d6)` one."""
    return split_outside_brackets(text, re.compile(_ALTERNATIVES))


def read_strike(
    text: str, *, ranges: bool = False, bare: bool = False, best: bool = False
) -> Strike | None:
    """None if this is no attack.

    With `ranges`, `2-8` is damage, and with `bare` so is a number at the end. With `best`,
    `d8+d8` is the better of two dice, as Cairn means it.
    """
    if len(text) > _LONGEST:
        return None
    if pool := re.fullmatch(_POOL, text):
        damage = Amount(number=int(pool["damage"]))
        strike = Strike(pool["name"], damage, pool=int(pool["pool"]), like=pool["like"] or "")
        return strike if strike.pool else None
    if not (found := _damage(text, ranges, bare)):
        return None
    before, damage, after = text[: found[0]], found[2], text[found[1] :]
    if re.match(_NO_DAMAGE, after) or re.fullmatch(r" ?[-+x×]", after) or before.endswith(" -"):
        return None
    inside = ""
    if before.count("(") > before.count(")"):
        before, _, inside = before.rpartition("(")
        if not re.fullmatch(r"(?i) ?(?:range [^,]*, |dmg |damage |[-+]\d+, |\d ?[x×] ?)?", inside):
            return None
    times = re.search(_TIMES, inside) or re.search(_TIMES, before) or re.match(_TIMES_AFTER, after)
    after = re.sub(_TIMES_AFTER, "", after)
    name = re.sub(_AIM, "", re.sub(_TIMES, "", before)).strip(" :,(-–—")
    name = re.sub(r"(?i)^(?:or|and)(?: |$)| (?:for|dmg|damage)$", "", name)
    rider = re.sub(r"(?i)^ ?(?:points? )?(?:of )?(?:damage|dmg)\b", "", re.sub(_IGNORES, "", after))
    rider = _unbracketed(re.sub(_KEEPS, "", rider))
    if not name and "+" not in after and re.fullmatch(_NAME_AFTER, rider):
        name = rider
        rider = ""
    if re.search(_NO_NAME, name) or len(name.split()) > 6:
        return None
    count = max(1, int(times[1] or times[2])) if times else 1
    strike = Strike(
        name, damage, count, ignores_armor=bool(re.search(_IGNORES, after)), rider=rider
    )
    return _one_kind(_best_of(strike) if best or re.search(_KEEPS, text) else strike, text)


def _best_of(strike: Strike) -> Strike:
    """`d8+d8` or `d10+d8`, as the better of the two."""
    sides = [term.sides for term in strike.damage.dice if term.count == 1 and term.times == 1]
    if len(sides) < 2 or len(sides) < len(strike.damage.dice):
        return strike
    count = sides.count(max(sides))
    term = DiceTerm(count=count, sides=max(sides), keep=int(count > 1))
    second, *rest = sorted(sides, reverse=True)[count:] or [0]
    others = "+".join(f"d{one}" for one in rest)
    return strike._replace(
        damage=strike.damage.but(dice=(term,)),
        times=1,
        second_die=second,
        unused=others and f"the {others} of {short_words(strike.damage)}",
    )


def _damage(text: str, ranges: bool, bare: bool) -> tuple[int, int, Amount] | None:
    """Where the damage is written, and what it is."""
    dice = next(find_dice(text), None)
    if ranges and (found := re.search(_RANGE, text)) and not (dice and dice.start <= found.start()):
        return *found.span(), dice_for_range(*sorted(map(int, found.groups())))
    if dice:
        return dice
    if found := re.search(_FLAT, text) or (re.search(_BARE, text) if bare else None):
        return *found.span(), Amount(number=int(found[0]))
    return None


def _unbracketed(text: str) -> str:
    """What follows the damage, without the bracket that closed it."""
    if text.count(")") > text.count("("):
        text = " ".join(text.rsplit(")", 1))
    return re.sub(r"(?: ?,)+", ",", " ".join(text.split())).strip(" ,.;+")


def _one_kind(strike: Strike, text: str) -> Strike | None:
    """A blow has one kind of dice. Any others go with its rider."""
    terms = strike.damage.dice
    if not terms:
        return strike
    first = terms[0]
    if first.times < 1 or first.digits or first.sides > 100:
        return None
    times = strike.times * first.times
    if re.search(_KEEPS, text) and 1 < times < 10:
        best = DiceTerm(count=times, sides=first.sides, keep=1)
        return strike._replace(damage=Amount(dice=(best,)), times=1)
    alike = [term for term in terms if term.but(count=first.count) == first and not term.keep]
    others = [short_words(Amount(dice=(term,))) for term in terms[1:] if term not in alike]
    merged = first.but(count=sum(term.count for term in alike) or first.count, times=1)
    return strike._replace(
        damage=strike.damage.but(dice=(merged,)),
        times=times,
        rider=" ".join(filter(None, (*(f"plus {one}" for one in others), strike.rider))),
    )


def named_strikes(names: Sequence[str], strikes: Sequence[Strike]) -> list[Strike]:
    """Puts `2 claws/1 bite` together with `1d4/1d4/1d8`, which some games write apart."""
    counted = []
    for name in names:
        found = re.match(_TIMES, name)
        words = re.sub(_AIM, "", re.sub(_TIMES, "", name)).strip()
        counted.append((words, max(1, int(found[1] or found[2])) if found else 1))
    each = [(name, 1) for name, times in counted for _ in range(times)]
    pairs = next((one for one in (each, counted) if len(one) == len(strikes)), None)
    by_name = {singular(name).lower(): (name, times) for name, times in counted}
    blows: list[Strike] = []
    for at, strike in enumerate(strikes):
        name, times = pairs[at] if pairs else ("", 1)
        if strike.name:
            name, times = by_name.get(singular(strike.name).lower(), (strike.name, 1))
        blow = strike._replace(name=name, times=max(times, strike.times))
        if blows and blows[-1]._replace(times=blow.times) == blow:
            blow = blow._replace(times=blows.pop().times + blow.times)
        blows.append(blow)
    return blows


def is_fifth_edition(line: str) -> bool:
    return bool(re.match(_FIFTH, line))


def read_fifth_edition(line: str) -> Strike | None:
    """`Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) piercing damage.`"""
    if not (found := re.match(_FIFTH, line)):
        return None
    hit = re.search(r"Hit[:.]|ft\.(?= \d+ \()", found["rest"])
    if not hit or not (damage := re.compile(_FIFTH_DAMAGE).match(found["rest"], hit.end())):
        return None
    try:
        amount = read_amount(damage[1] or damage[2])
    except Refused:
        return None
    name, _, when = found["name"].partition(" (")
    rest = found["rest"][damage.end() :].lstrip(" ,.")
    rider = ". ".join(filter(None, (capital(when.rstrip(")")), rest)))
    return _one_kind(Strike(name, amount, rider=rider), "")
