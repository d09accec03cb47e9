"""The labels of stat blocks, and how each one's value is written."""

import re
from functools import cache

from bedroll.core.reading.dice import ROLL

_IS = r"(?![a-z])[:.=]?[ \t]?"
_SCORE = "STR|DEX|WIL|CON|INT|WIS|CHA|CTRL|spirit"
_HP = r"hp|hit points?|hit protection"
_HD = rf"(?:HD|hit[ _]dic?e){_IS}"
_ANY = rf"(?:{_HP}|armou?r|{_SCORE})\b"
_NEXT_IS_ITS_VALUE = rf":? ?\d+(?: {_ANY}:? ?\d+){{0,8}}(?: ?[,;.(/]|\t|$| AC| HD)"
"""`Guard 2 HP 5 Armor 1` ends in a number, so its labels come first."""
_POINTS = rf"(?:\d{{1,3}}\+)?{ROLL}|\d{{1,2}},\d{{3}}|\d{{1,5}}(?![-–]\d|d\d)"
_PART = r"½|¼|1/[248]|\d{1,3}"

_STATS = {
    "hp": rf"(?:(?:{_HD}(?=(?:1d\d|1) ?(?:{_HP})(?!:? ?\d)))?"
    rf"(?P<first>{_POINTS})(?:/\d+)?(?: ?\({ROLL}\))? ?(?:{_HP})\b"
    rf"(?! ?/| per | a | each r|{_NEXT_IS_ITS_VALUE})"
    rf"|(?:{_HP}){_IS}(?P<last>{_POINTS})(?:/\d+)?(?!\d|\.\d|,\d{{3}}| per\b))"
    rf"(?: each| avg)?(?: ?\({ROLL}\))?",
    "hit_dice": rf"{_HD}(?P<last>{_PART})(?!\d)(?:d\d{{1,2}})?"
    rf"(?P<bonus> ?[-+−–] ?\d{{1,3}}(?![\dd]))?"
    rf"|(?P<first>{_PART})(?P<added>[-+−]\d)? ?HD\b(?!:? ?\d(?!\d* ?hp\b(?!:? ?\d)))",
    "armor_class": rf"(?:A?AC|DAC|armou?r class){_IS}(?:(?P<last>[-−–]?\d{{1,2}})(?!\d)"
    r"(?: ?[\[(/] ?(?P<other>\d\d?)(?:[\])]|(?![\w ])))?"
    r"|(?:as )?(?P<like>unarmou?red|none|leather|chain|plate)\b"
    r"(?P<shield> ?(?:\+|&|and|with) shield)?)",
    "armor": rf"(?P<first>\d{{1,4}}) ?armou?r\b(?! class)"
    rf"|armou?r{_IS}(?P<last>\d{{1,4}})(?![\dd])",
    "morale": rf"(?:ML|MOR|morale){_IS}(?P<last>\d{{1,2}})(?![\dd])",
    "level": rf"(?:LVL?|level){_IS}(?P<last>\d{{1,2}})(?![\dd])",
    "score": rf"(?P<first>\d{{1,3}}) ?(?P<after>{_SCORE})\b"
    rf"|(?P<before>{_SCORE}){_IS}(?P<last>[-+−]?\d{{1,3}})(?![\dd])(?: \([-+−]\d+\))?",
}
VITAL = ("hp", "hit_dice", "armor_class", "armor")
"""A line with one of these is a stat line."""

_OTHERS = (
    r"THAC0|BAB|AB|to hit|attack bonus|MV|move(?:ment)?|speed|SV|saves?(?: as)?|saving throws?|XP"
    r"|EXP|CL/XP|CR|challenge(?: level/XP)?|NA|(?:no\.?|number) (?:app|enc)\w*|TT"
    r"|treasure(?: type)?"
    r"|AL|alignment|init(?:iative)?|act|crit|senses|languages|skills|size|frequency|% in lair"
    r"|intelligence|proficiency bonus|gear|hoard(?: class)?|enc|ML|morale|HD|hit dice|A?AC|HP"
    r"|(?:(?:sub)?type|layout|source|image|stats)(?=:)"
)
_LABELS = {
    "special": r"(?:damage|condition) (?:immunities|resistances|vulnerabilities)|immunities"
    r"|resistances|vulnerabilities|special(?: (?:qualities|attacks|defen[cs]es|abilities))?"
    r"|(?-i:SP|SA|SD)|instinct|magic resistance",
    "other": _OTHERS,
    "attacks": r"(?:no\.? of |# ?)?(?:attacks?|atks?|att)|# ?at|(?-i:AT)",
    "damage": r"damage(?:/attack)?|dmg|dam|(?-i:D(?=:? \d+[-–d]))",
}
"""What follows one of these belongs to it."""

TAGS = re.compile(
    r"(?:(?:Horde|Group|Solitary|Tiny|Small|Large|Huge|Magical|Devious|Amorphous|Organized|Planar"
    r"|Intelligent|Hoarder|Stealthy|Terrifying|Cautious|Construct|Divine|Close|Reach|Near|Far|Hand"
    r"|Forceful|Messy|Ignores Armor)(?:, ?| |$)){1,12}"
)
"""Dungeon World's."""
KIND_OF_CREATURE = re.compile(
    r"\b(?:Tiny|Small|Medium|Large|Huge|Gargantuan) (?:or \w+ )?(?:(?=[a-z])|(?=[^,]{0,40}, ))"
    r"(?i:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid"
    r"|monstrosity|ooze|plant|swarm|undead)(?: \(| of |,|$)"
)
SECTION = re.compile(r"(?i)(?:(?:bonus |legendary |lair |re)?actions|traits|moves|abilities):?")


@cache
def stat_patterns() -> dict[str, re.Pattern[str]]:
    """Compiled on first use, as are the labels', to spare the launch."""
    return {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _STATS.items()}


@cache
def label_patterns() -> dict[str, re.Pattern[str]]:
    ending = r"(?![\w'’-])[:.]?[ \t]?"
    return {kind: re.compile(f"(?i:{pattern}){ending}") for kind, pattern in _LABELS.items()}


def stat_at(text: str, at: int = 0) -> tuple[str, re.Match[str]] | None:
    """A key of `_STATS`, and its match."""
    return _first_match(stat_patterns(), text, at)


def label_at(text: str, at: int = 0) -> tuple[str, re.Match[str]] | None:
    """A key of `_LABELS`, and its match."""
    return _first_match(label_patterns(), text, at)


def _first_match(
    patterns: dict[str, re.Pattern[str]], text: str, at: int
) -> tuple[str, re.Match[str]] | None:
    for kind, pattern in patterns.items():
        if found := pattern.match(text, at):
            return kind, found
    return None
