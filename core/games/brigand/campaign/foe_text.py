"""Makes a foe of a stat block, by Bedroll's own rules, and reads typed armor and attacks."""

import re
from math import ceil
from typing import TYPE_CHECKING

from bedroll.core.base.amounts import read_number
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import capital, listed, one_line, shorten
from bedroll.core.campaign.foe_conversion import Converted, armor_steps, hp_fields, hp_of, notes_of
from bedroll.core.games.brigand.campaign.arming import Arms, armed, piece_of
from bedroll.core.games.brigand.campaign.state import FOE_ATTRIBUTES, MAX_PIECES, FoePiece, Opponent
from bedroll.core.games.brigand.content import ATTRIBUTES, Armor, Purchase, Spell, Weapon
from bedroll.core.games.brigand.other_names import names_of
from bedroll.core.games.brigand.pack import BrigandPack, NaturalAttack
from bedroll.core.games.brigand.rules.derived import dice_words
from bedroll.core.reading.attacks import Strike
from bedroll.core.reading.names import Names
from bedroll.core.reading.words import visible

if TYPE_CHECKING:
    from bedroll.core.reading.stat_blocks import StatBlock

ATTACKS_HINT = "Such as “sword, firebolt, str 3”, or dice and damage: “bite 4d 3 as knife”."
PLAIN = "Armor"
"""The name of armor that was given as a bare number."""

_USUAL_POOL = 4
_NUMBERED = re.compile(r"(?:(\D*[^\W\d]) ?)?\(?(\d[\d,.]*)\)?")
_NO_ARMOR = re.compile(r"(?i)an?|and|armou?r|none|-")


def from_block(block: "StatBlock", content: BrigandPack) -> Converted[Opponent]:
    arms, pieces, words = _arms(block, content)
    if block.armor is not None or block.armor_class is not None:
        total = 2 * armor_steps(block.armor_class or 0) if block.armor is None else block.armor
        if block.is_foreign:  # Its number counts whatever it wears.
            words += [piece.name for piece in pieces]
            pieces = []
        pieces += [FoePiece.checked(name=PLAIN, armor=total)] if total else []
    piercing = [
        f"{one.name or 'Its attack'}: ignores armor" for one in block.strikes if one.ignores_armor
    ]
    abilities = [*piercing, *(one for one in words if " " in one), *block.abilities]
    unused = [*block.unused, *(one for one in words if " " not in one)]
    unused += block.score_words if block.is_foreign else []
    unused += [] if block.morale is None else [f"morale {block.morale}"]
    foe = Opponent.checked(
        name=block.name or "Foe",
        **hp_fields(hp_of(block, sides=8)),
        pieces=pieces,
        notes=notes_of(block, abilities, unused),
    )
    return Converted(armed(foe, arms, content), abilities, unused)


def _arms(block: "StatBlock", content: BrigandPack) -> tuple[Arms, list[FoePiece], list[str]]:
    """What it fights with, what it wears, and the words that are neither."""
    entries: list[Purchase] = [*content.weapons, *content.armor, *content.spells]
    goods = names_of(entries)
    scores = {name: score for name, score in block.scores.items() if name in ATTRIBUTES}
    weapon_names = names_of(content.weapons)
    words, natural = list(block.words), []
    for strike in block.strikes:
        found = goods.find(strike.name)
        entry = found.entry if found else None
        is_flat = not (strike.pool or strike.damage.dice)
        if entry and is_flat and getattr(entry, "damage", None) == strike.damage.number:
            words.append(strike.name)
        elif entry and is_flat and not isinstance(entry, Weapon):  # `Plate (8)`, `Firebolt (6)`
            words.append(
                entry.name if isinstance(entry, Spell) else f"{entry.name} {strike.damage}"
            )
        else:
            natural.append(_natural(strike, weapon_names))
    weapons, spells, pieces, left = [], [], [], []
    armor = names_of(content.armor)
    for word in words:
        entry = found.entry if (found := goods.find(word)) else None
        if isinstance(entry, Weapon):
            weapons.append(entry)
        elif isinstance(entry, Spell):
            spells.append(entry)
        elif worn := _pieces(word, armor, any_name=False):
            pieces += worn
        else:
            left.append(word)
    return Arms(FOE_ATTRIBUTES.but(**scores), weapons, spells, natural), pieces, left


def _natural(strike: Strike, weapons: Names[Weapon]) -> NaturalAttack:
    """Another game's dice give their average. Each attack past the first is one more die."""
    like = weapons.find(strike.like or strike.name)
    if strike.like and not like:
        raise Refused(f"“{shorten(strike.like, 30)}” is no weapon. {ATTACKS_HINT}")
    return NaturalAttack.checked(
        name=capital(strike.name) or "Attack",
        dice=strike.pool or _USUAL_POOL + strike.times - 1,
        damage=max(ceil(sum(strike.damage.span()) / 2), 0 if strike.pool else 1),
        like=like.name if like and (strike.like or not strike.pool) else "",
    )


def read_arms(typed: str, content: BrigandPack) -> Arms:
    """`sword, firebolt, str 3, bite 4d 3 as knife`."""
    from bedroll.core.reading.stat_blocks import read_stats

    block = read_stats(typed)
    arms, pieces, words = _arms(block, content)
    if left := [*words, *block.unused, *block.abilities, *(piece.name for piece in pieces)]:
        raise Refused(f"“{shorten(left[0], 30)}” is no weapon, spell or attack. {ATTACKS_HINT}")
    return arms


def typed_arms(foe: Opponent, *, in_full: bool = False) -> str:
    natural = []
    for one in foe.natural:
        numbers = f"{one.dice}d {one.damage}"
        if in_full:
            numbers = f"{dice_words(one.dice)}, {one.damage} damage"
        natural.append(f"{one.name} {numbers}" + (f" as {one.like}" if one.like else ""))
    usual = dict(FOE_ATTRIBUTES)
    scores = (f"{name} {score}" for name, score in foe.attributes if score != usual[name])
    names = [one.name for one in foe.held] + [one.name for one in foe.spells]
    return (" · " if in_full else ", ").join((*natural, *names, *scores))


def read_pieces(typed: str, content: BrigandPack) -> list[FoePiece]:
    """`4`, `chain, shield`, `chain shield` or `hide 2 + helmet`."""
    pieces: list[FoePiece] = []
    armor = names_of(content.armor)
    for part in filter(None, map(one_line, re.split(r"[;+&]|,(?!\d{3})", visible(typed)))):
        if (found := _pieces(part, armor, any_name=True)) is None:
            some = listed((one.name.lower() for one in content.armor[:6]), "or")
            raise Refused(f"“{shorten(part, 24)}” is no armor. Type a number, or {some}.")
        pieces += (piece for piece in found if piece.armor)
    if len(pieces) > MAX_PIECES:
        raise Refused(f"A foe wears at most {MAX_PIECES} pieces of armor.")
    return pieces


def _pieces(text: str, known: Names[Armor], *, any_name: bool) -> list[FoePiece] | None:
    if whole := known.find(text):
        return [piece_of(whole.entry)]
    each = [known.find(word) for word in text.split()[:30] if not _NO_ARMOR.fullmatch(word)]
    if all(each):
        return [piece_of(one.entry) for one in each if one]
    if not (numbered := _NUMBERED.fullmatch(text)):
        return None
    name = numbered[1] or PLAIN
    like = known.find(name)
    if not (any_name or like or re.search(r"(?i)hide|scales|shell|fur|skin|bark", name)):
        return None
    slot = like.entry.slot if like else None
    return [FoePiece.checked(name=capital(name), armor=read_number(numbered[2]), slot=slot)]
