"""Armor by piece: which pieces count, and what they stop. Foes wear the same pieces."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bedroll.core.errors import Refused
from bedroll.core.games.brigand.content import Slot
from bedroll.core.games.brigand.state import Brigand, BrigandRules
from bedroll.core.tally import Part, Tally


class Piece(NamedTuple):
    id: str
    name: str
    armor: int
    slot: Slot | None = None
    """Of the pieces in one slot only the best counts. A piece with no slot always does."""
    breakable: bool = True


def pieces(hero: Brigand) -> tuple[Piece, ...]:
    """What the character has on, whole, with any weapon that serves as a shield."""
    worn = (
        Piece(item.id, item.name, item.armor.armor, item.armor.slot)
        for item in hero.armor
        if item.worn and not item.broken
    )
    guards = (
        Piece(state.name, state.name, state.armor, "shield", breakable=False)
        for state in hero.conditions
        if state.armor
    )
    return (*worn, *guards)


def layered(worn: Iterable[Piece]) -> list[Piece]:
    """The best piece of each slot, lowest first."""
    best: dict[tuple[Slot | None, str], Piece] = {}
    for piece in sorted(worn, key=lambda piece: -piece.armor):
        best.setdefault((piece.slot, "" if piece.slot else piece.id), piece)
    return sorted(best.values(), key=lambda piece: piece.armor)


def protection(worn: Sequence[Piece], rules: BrigandRules) -> Tally:
    counting = layered(worn)
    notes = [f"{one.name} does not stack" for one in worn if one not in counting]
    if rules.armor_stacking == "best":
        notes += [f"{one.name} is not the best piece" for one in counting[:-1]]
        counting = counting[-1:]
    parts = [Part(one.name, one.armor) for one in counting]
    return Tally(tuple(parts), tuple(notes))


def through(damage: int, armor: int, rules: BrigandRules) -> int:
    """What is left of one hit's damage."""
    least = min(damage, 1) if rules.armor_stacking == "sum_min_one" else 0
    return max(least, damage - armor)


def after_armor(
    amount: int, worn: Sequence[Piece], rules: BrigandRules, double: bool = False
) -> tuple[int, str]:
    """What gets through of the GM's number, and the arithmetic: `8 − armor 3 = 5`."""
    if amount < 0:
        raise Refused("Damage can't be negative.")
    armor = protection(worn, rules).total
    taken = through(amount * 2 if double else amount, armor, rules)
    sums = f"{amount} × 2" if double else str(amount)
    if armor:
        sums += f" − armor {armor}"
    return taken, f"{sums} = {taken}" if armor or double else sums
