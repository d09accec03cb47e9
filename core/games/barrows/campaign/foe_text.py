"""Makes a foe of a stat block, by Bedroll's own rules, and reads the attacks that a GM types."""

import re
from typing import TYPE_CHECKING

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import capital, join_with_dots, one_line, shorten
from bedroll.core.campaign.foe_conversion import Converted, armor_steps, hp_fields, hp_of, notes_of
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.other_names import gear_names
from bedroll.core.games.barrows.pack import (
    MAX_ATTACKS,
    MAX_MOVES,
    USUAL_MORALE,
    Attack,
    BarrowsPack,
)
from bedroll.core.games.barrows.rules import kit
from bedroll.core.reading.attacks import Strike, alternatives, read_strike

if TYPE_CHECKING:
    from bedroll.core.reading.stat_blocks import StatBlock

ATTACKS_HINT = "Such as: Bite d6+1; Chill d6 ignores armor; Drags you under; morale 4"

_BAD_DICE = re.compile(r"(?i)(?:^| )(?:\d+d|d\d|\d+d\d+)[-+]?$")
_MORALE = re.compile(r"(?i)morale:? ?(\d.*)")


def from_block(block: "StatBlock", content: BarrowsPack) -> Converted[Beast]:
    """Gear that it names gives armor and attacks, where the block has no numbers for them."""
    goods = gear_names(content)
    unused = [*block.score_words, *block.unused]
    abilities: list[str] = []
    attacks: list[Attack] = []
    gear: list[str] = []
    worn = 0
    for strike in block.strikes:
        found = goods.find(strike.name)
        if found and not block.is_foreign:
            gear.append(strike.name if found.bonus else found.name)
        if found and found.entry.armor and not strike.damage.dice:  # `Light armor (1)`
            worn += strike.damage.number
        elif len(attacks) < MAX_ATTACKS:
            attacks.append(_attack(strike))
        else:
            unused.append(_attack(strike).words())
    for words in block.words:
        if not (found := goods.find(words)):
            (abilities if " " in words else unused).append(words)
            continue
        gear.append(words if found.bonus else found.name)
        worn += found.entry.armor
        if found.entry.attacks and len(attacks) < MAX_ATTACKS:
            entry = found.entry
            attacks.append(Attack(name=capital(words), dice=entry.dice, damage=entry.damage))
    abilities += block.abilities
    moves = [one for one in abilities if len(one) < MAX_NAME][:MAX_MOVES]
    if block.armor is None and block.armor_class is not None:
        worn = armor_steps(block.armor_class)
    foe = Beast.checked(
        name=block.name or "Foe",
        **hp_fields(hp_of(block, sides=6)),
        armor=worn if block.armor is None else block.armor,
        attacks=attacks,
        harmless=not attacks,
        moves=[_as_move(one) for one in moves],
        morale=_morale(block),
        gear=gear,
        notes=notes_of(block, [one for one in abilities if one not in moves], unused),
    )
    return Converted(foe, abilities, unused)


def item_left(content: BarrowsPack, name: str) -> Item:
    """Of a fallen foe's gear."""
    found = gear_names(content).find(name)
    if found and found.bonus:
        return kit.item_from(found.entry, found.name).but(name=capital(name), magic=True)
    return kit.item_called(content, name)


def _morale(block: "StatBlock") -> int:
    """Other games test it on 2d6."""
    if block.morale is None:
        return USUAL_MORALE
    return min(block.morale // 2, 6) if block.is_foreign or block.morale > 6 else block.morale


def _attack(strike: Strike) -> Attack:
    """Several attacks of one kind are one blow, with their dice together."""
    term = strike.damage.dice[0] if strike.damage.dice else None
    return Attack.checked(
        name=capital(strike.name) or "Blow",
        dice=term.count * strike.times if term else 0,
        sides=term.sides if term else 6,
        keep=term.keep * strike.times if term else 0,
        second_die=strike.second_die,
        damage=strike.damage.number * strike.times,
        ignores_armor=strike.ignores_armor,
    )


def _as_move(text: str) -> str:
    """So written that `with_attacks` reads it as the one move that it is."""
    move = capital(text.replace(";", ","))
    is_plain = _parts(move) == [move] and not (_BAD_DICE.search(move) or _MORALE.fullmatch(move))
    return move if (is_plain and not _strike(move)) or move.endswith(".") else f"{move}."


def numbers(foe: Beast) -> str:
    blows = (one.words() + ("" if one.dice else " damage") for one in foe.blows)
    attacks = ", ".join(blows).replace(" ignores armor damage", " damage ignores armor")
    return join_with_dots(attacks or "no attack", f"morale {foe.morale}")


def typed_attacks(foe: Beast) -> str:
    morale = [] if foe.morale == USUAL_MORALE else [f"morale {foe.morale}"]
    return "; ".join([*(one.words() for one in foe.attacks), *foe.moves, *morale])


def _strike(text: str) -> Strike | None:
    """A sentence that only tells of dice is a move."""
    strike = read_strike(text, bare=True, best="(" in text)
    return strike if strike and not strike.rider and not text.endswith(".") else None


def _parts(text: str) -> list[str]:
    """Semicolons part them. So do commas and `or` after an attack, since a move may have those."""
    parts = []
    for part in filter(None, map(str.strip, one_line(text).split(";"))):
        pieces = re.split(r"(?i)(?:(?<=[\d)])|(?<=ignores armor)), (?!ignor)", part)
        each = [one for piece in pieces for one in alternatives(piece)]
        are_attacks = all(_strike(one) or _MORALE.fullmatch(one) for one in each[:-1])
        parts += each if are_attacks and not part.endswith(".") else [part]
    return parts


def with_attacks(foe: Beast, text: str) -> Beast:
    """What ends in damage is an attack, `morale 4` is its morale, and anything else is a move."""
    attacks, moves, morale = [], [], USUAL_MORALE
    for part in _parts(text):
        if (found := _MORALE.fullmatch(part)) and not part.endswith("."):
            if found[1] not in tuple("0123456"):
                raise Refused("Morale is from 0 to 6: it stands on a die of that or less.")
            morale = int(found[1])
        elif strike := _strike(part):
            attacks.append(_attack(strike))
        elif _BAD_DICE.search(part):
            raise Refused(f"The dice of “{shorten(part, 40)}” can't be read. Type them as 2d6+1.")
        else:
            moves.append(part)
    return foe.but(attacks=attacks, moves=moves, morale=morale)
