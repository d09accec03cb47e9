"""Reads a foe from the stat line of an old-school game."""

import re

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import one_line
from bedroll.core.games.barrows.campaign.foe_text import DICE, attack_of
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.pack import USUAL_MORALE, Attack

_EXAMPLE = "Ghoul: HD 2, AC 6 [13], 2 claws 1d3, ML 9"

_LABEL = r"(?i)\b(?:{})(?![a-z])[:.]? ?"
_HIT_DICE = re.compile(
    _LABEL.format("HD|hit dice") + r"(½|1/2|\d{1,4})(?:d\d{1,2})?(?: ?([-+−–] ?\d{1,3}))?\**"
)
_HP = re.compile(r"(?i)\(?(?:\b(\d{1,5}) ?hp\b(?!:? ?\d)|\b(?:hp|hit points):? ?(\d{1,5}))\)?")
_AC = re.compile(
    _LABEL.format("AC|armou?r class") + r"([-−–]?\d{1,2})(?!\d)(?: ?[\[(/] ?(\d\d)[\])]?)?"
)
_ML = re.compile(_LABEL.format("ML|morale") + r"(\d{1,2})(?!\d)")
_ANY_STAT = re.compile(r"\b(?:HD|AC|ML)(?![A-Za-z])|(?i:\b(?:hd|ac|hit dice|armou?r class):? ?\d)")
_ATTACKS_LABEL = re.compile(r"(?i)^#? ?(?:at|att|atk|attacks?|dmg|dam|damage|d|or|and)\b[:.]? ?")
_OLD_ATTACK = re.compile(
    rf"(?i)(?:(\d{{1,2}})(?: ?[x×])? )?([^\d()]*?) ?(?:\+\d+ )?\(?({DICE}|\d+[-–]\d+)\b(.*)"
)
_NO_ATTACK = re.compile(
    r"(?i)(?:NA|(?:no\.?|number) (?:app|enc)\w*|MV|move|SV|save|TT|treasure|XP)\b"
)


def from_stat_line(text: str) -> Beast | None:
    """None if it is only a name. The line is kept in the notes, with all that was not used."""
    line = one_line(text)
    if not (first := _ANY_STAT.search(line)):
        return None
    name = re.split(r"[:(,;]| [-–—] ", line[: first.start()])[0].strip(" .-–—")
    rest = line[line.index(name) + len(name) :]
    hit_dice, hp = _HIT_DICE.search(rest), _HP.search(rest)
    armor, morale = _AC.search(rest), _ML.search(rest)
    if not (hit_dice or hp):
        raise Refused(f"That stat line needs its hit dice, as in “{_EXAMPLE}”.")
    for label, found in (("HD", hit_dice), ("AC", armor), ("ML", morale)):
        if not found and re.search(rf"\b{label}\b", rest):
            raise Refused(f"{label} needs a number after it, as in “{_EXAMPLE}”.")
    rolled = _rolled_hp(hit_dice) if hit_dice and not hp else None
    most = max(rolled.span()[1] if rolled else int(hp[1] or hp[2]) if hp else 1, 1)
    for used in (_HIT_DICE, _HP, _AC, _ML):
        rest = used.sub(",", rest)
    return Beast.checked(
        name=name or "Foe",
        hp=most,
        max_hp=most,
        hit_dice=rolled,
        armor=_armor(armor) if armor else 0,
        attacks=_old_attacks(rest),
        morale=min(int(morale[1]) // 2, 6) if morale else USUAL_MORALE,
        notes=f"Converted by Bedroll’s own rule from: {line}",
    )


def _rolled_hp(hit_dice: re.Match[str]) -> Amount:
    if hit_dice[1] in ("½", "1/2") or not int(hit_dice[1]):
        return read_amount("d3")
    return read_amount(f"{hit_dice[1]}d6{(hit_dice[2] or '').replace('–', '-')}")


def _armor(found: re.Match[str]) -> int:
    """A lone armor class of 9 or less is a descending one."""
    first = int(re.sub("[−–]", "-", found[1]))
    ascending = int(found[2]) if found[2] else first if first > 9 else 19 - first
    return min(max((ascending - 9) // 3, 0), 3)


def _old_attacks(rest: str) -> list[Attack]:
    """Several attacks of one kind are one blow, with their dice together."""
    attacks = []
    for piece in re.split(r"[,;/]|(?<=[\d)]) (?:or|and|\+) (?=\d* ?[x×]? ?[a-zA-Z]{2})", rest):
        part = _ATTACKS_LABEL.sub("", piece.strip(" :.()"))
        if _NO_ATTACK.match(part):
            continue
        if found := _OLD_ATTACK.fullmatch(part):
            amount = _old_damage(found[3])
            attacks.append(attack_of(found[2].strip(" :"), amount, int(found[1] or 1)))
    return attacks


def _old_damage(text: str) -> Amount:
    """Dice, or a range such as `2-8`."""
    if "d" in text.lower():
        return read_amount(text)
    least, most = sorted(map(int, re.split("[-–]", text)))
    if least == most:
        return read_amount(str(most))
    if least and not most % least:
        return read_amount(f"{least}d{most // least}")
    return read_amount(f"d{most - least + 1}{least - 1:+}")
