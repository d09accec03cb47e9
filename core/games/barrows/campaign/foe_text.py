"""A foe's attacks, moves and morale as a GM types them."""

import re

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import one_line, shorten
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.pack import USUAL_MORALE, Attack

ATTACKS_HINT = "Such as: Bite d6+1; Chill d6 ignores armor; Drags you under; morale 4"

DICE = r"\d*d\d+(?: ?[-+−] ?\d+(?![\dd]))?"
_TYPED = re.compile(rf"(?i)(?:(.*?):? )??({DICE}|\d+),?( ignor\w+ armou?r)?")
_BAD_DICE = re.compile(r"(?i)(?:^| )(?:\d+d|d\d)\S*$")
_TYPED_MORALE = re.compile(r"(?i)morale:? ?(\d.*)")


def attack_of(name: str, amount: Amount, times: int = 1, ignores_armor: bool = False) -> Attack:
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
            attacks.append(attack_of(found[1] or "", read_amount(found[2]), 1, bool(found[3])))
        elif _BAD_DICE.search(part):
            raise Refused(f"The dice of “{shorten(part, 40)}” can't be read. Type them as 2d6+1.")
        else:
            moves.append(part)
    return foe.but(attacks=attacks, moves=moves, morale=morale)
