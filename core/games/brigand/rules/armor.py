"""Armor by piece: which pieces count, and what they stop. Foes wear the same pieces."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import fold
from bedroll.core.games.brigand.content import BREAKING, Slot
from bedroll.core.games.brigand.items import ArmorItem
from bedroll.core.games.brigand.rules import bonuses
from bedroll.core.games.brigand.state import Brigand, BrigandRules, Condition


class Piece(NamedTuple):
    id: str
    name: str
    armor: int
    slot: Slot | None = None
    """Of the pieces in one slot only the best counts. A piece with no slot always does."""
    breakable: bool = True
    is_bonus: bool = False
    """An effect's bonus is no piece of armor, and adds to whatever is worn."""
    when: str = ""
    """Such a bonus may count only against some hits: "against undead"."""


def piece_of(item: ArmorItem) -> Piece:
    return Piece(item.id, item.name, item.armor.armor, item.armor.slot)


def pieces(hero: Brigand, met: Sequence[str] = ()) -> tuple[Piece, ...]:
    """What the character has on, whole, with any weapon that serves as a shield."""
    worn = (piece_of(item) for item in hero.armor if item.worn and not item.broken)
    return (*worn, *guard_pieces(hero.conditions), *in_force(bonus_pieces(hero), met))


def bonus_pieces(hero: Brigand) -> list[Piece]:
    return [
        Piece(
            f"bonus {place}",
            f"{source} {effect.when}".strip(),
            effect.bonus,
            breakable=False,
            is_bonus=True,
            when=effect.when,
        )
        for place, (source, effect) in enumerate(bonuses.to_armor(hero))
    ]


def in_force(worn: Iterable[Piece], met: Sequence[str]) -> list[Piece]:
    """Without the bonuses whose "when…" is not among those met."""
    return [piece for piece in worn if not piece.when or fold(piece.when) in met]


def guard_pieces(conditions: Iterable[Condition]) -> list[Piece]:
    """The conditions that give armor, each as a shield that can't be broken."""
    return [
        Piece(one.name, one.name, one.armor, "shield", breakable=False)
        for one in conditions
        if one.armor
    ]


def _layered(worn: Iterable[Piece]) -> list[Piece]:
    """The best piece of each slot, lowest first."""
    best: dict[tuple[Slot | None, str], Piece] = {}
    for piece in sorted((one for one in worn if not one.is_bonus), key=lambda piece: -piece.armor):
        best.setdefault((piece.slot, "" if piece.slot else piece.id), piece)
    return sorted(best.values(), key=lambda piece: piece.armor)


def protection(worn: Sequence[Piece], rules: BrigandRules) -> Tally:
    counting = _layered(worn)
    notes = [f"{one.name} does not stack" for one in worn if not (one.is_bonus or one in counting)]
    if rules.armor_stacking == "best":
        notes += [f"{one.name} is not the best piece" for one in counting[:-1]]
        counting = counting[-1:]
    parts = [
        Part(one.name, one.armor) for one in (*counting, *(one for one in worn if one.is_bonus))
    ]
    return Tally(bonuses.at_least(0, parts).parts, tuple(notes))


def through(damage: int, armor: int, rules: BrigandRules) -> int:
    """What is left of one hit's damage."""
    least = min(damage, 1) if rules.armor_stacking == "sum_min_one" else 0
    return max(least, damage - armor)


def get_past(
    effects: Sequence[str], worn: Sequence[Piece], aim: Sequence[str] = ()
) -> tuple[tuple[Piece, ...], tuple[Piece, ...], list[Piece]]:
    """The pieces that these effects break, those that they ignore, and those left to count.

    `aim` holds the ids of the pieces that the attacker would rather break or ignore: it settles
    ties for the lowest, and picks where a special gives the choice (else the best piece breaks).
    """
    left = list(worn)

    def lowest(piece: Piece) -> tuple[int, int]:
        return piece.armor, piece.id not in aim

    def picked(piece: Piece) -> tuple[int, int]:
        return piece.id not in aim, -piece.armor

    broken, ignored = [], []
    for effect in sorted(effects):
        whole = [piece for piece in _layered(left) if piece.breakable]
        if whole and effect in BREAKING:
            order = lowest if effect == "break_lowest" else picked
            broken.append(min(whole, key=order))
            left.remove(broken[-1])
    for piece in tuple(left):
        if "ignore_all" in effects or ("ignore_shields" in effects and piece.slot == "shield"):
            ignored.append(piece)
            left.remove(piece)
    for _ in range(effects.count("ignore_lowest")):
        if _layered(left):
            ignored.append(min(_layered(left), key=lowest))
            left.remove(ignored[-1])
    return tuple(broken), tuple(ignored), left
