"""Reads foes from text: attacks as a GM types them, and the stat lines of old-school games."""

import re

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import one_line, shorten
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.pack import USUAL_MORALE, Attack

ATTACKS_HINT = "Such as: Bite d6+1; Chill d6 ignores armor; Drags you under; morale 4"
_EXAMPLE = "Ghoul: HD 2, AC 6 [13], 2 claws 1d3, ML 9"

_DICE = r"\d*d\d+(?: ?[-+−] ?\d+(?![\dd]))?"
_TYPED = re.compile(rf"(?i)(?:(.*?):? )??({_DICE}|\d+),?( ignor\w+ armou?r)?")
_BAD_DICE = re.compile(r"(?i)(?:^| )(?:\d+d|d\d)\S*$")
_TYPED_MORALE = re.compile(r"(?i)morale:? ?(\d.*)")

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
    rf"(?i)(?:(\d{{1,2}})(?: ?[x×])? )?([^\d()]*?) ?(?:\+\d+ )?\(?({_DICE}|\d+[-–]\d+)\b(.*)"
)
_NO_ATTACK = re.compile(
    r"(?i)(?:NA|(?:no\.?|number) (?:app|enc)\w*|MV|move|SV|save|TT|treasure|XP)\b"
)


def _attack(name: str, amount: Amount, times: int = 1, ignores_armor: bool = False) -> Attack:
    term = amount.dice[0] if amount.dice else None
    return Attack.checked(
        name=name[:1].upper() + name[1:] or "Blow",
        dice=term.count * times if term else 0,
        sides=term.sides if term else 6,
        damage=amount.number * times,
        ignores_armor=ignores_armor,
    )


def typed_attacks(foe: Beast) -> str:
    morale = [f"morale {foe.morale}"] * (foe.morale != USUAL_MORALE)
    return "; ".join([*(one.words() for one in foe.attacks), *foe.moves, *morale])


def _parts(text: str) -> list[str]:
    """Semicolons part them. So does a comma after a number, since a move may have commas."""
    pieces = re.split(r"(?i);|(?:(?<=\d)|(?<=ignores armor)), (?!ignor)", one_line(text))
    return [piece.strip() for piece in pieces if piece.strip()]


def with_attacks(foe: Beast, text: str) -> Beast:
    """What ends in damage is an attack, `morale 4` is its morale, and anything else is a move."""
    attacks, moves, morale = [], [], USUAL_MORALE
    for part in _parts(text):
        if found := _TYPED_MORALE.fullmatch(part):
            if found[1] not in tuple("0123456"):
                raise Refused("Morale is from 0 to 6: it stands on a die of that or less.")
            morale = int(found[1])
        elif found := _TYPED.fullmatch(part):
            attacks.append(_attack(found[1] or "", read_amount(found[2]), 1, bool(found[3])))
        elif _BAD_DICE.search(part):
            raise Refused(f"The dice of “{shorten(part, 40)}” can't be read. Type them as 2d6+1.")
        else:
            moves.append(part)
    return foe.but(attacks=attacks, moves=moves, morale=morale)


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
            attacks.append(_attack(found[2].strip(" :"), amount, int(found[1] or 1)))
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
