"""What a judged roll, with its chosen specials, does to a target's armor and HP."""

from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.games.brigand import tray
from bedroll.core.games.brigand.armor import Piece, layered, protection, through
from bedroll.core.games.brigand.content import Inflicts, Special
from bedroll.core.games.brigand.health import left_by
from bedroll.core.games.brigand.state import AttackRoll, Condition, SpellRoll
from bedroll.core.games.brigand.verdicts import bolts
from bedroll.core.text import listed


class Struck(NamedTuple):
    hp: int
    """What the target has left: 0 if it is killed."""
    damage: int
    """What got through the armor."""
    broken: tuple[Piece, ...]
    """The pieces that the target loses."""
    ignored: tuple[Piece, ...]
    conditions: tuple[Condition, ...]
    words: str
    """The arithmetic: `12 − armor 4 = 8; Leather breaks`."""


def strike(
    roll: AttackRoll | SpellRoll,
    worn: Sequence[Piece],
    hp: int,
    *,
    aim: Sequence[str] = (),
    hits: int | None = None,
    waive: bool = False,
) -> Struck:
    """Apply a roll to one target. Pieces break before the damage is dealt.

    `aim` holds the ids of the pieces that the attacker would rather break or ignore: it settles
    ties for the lowest, and picks where a special gives the choice (else the best piece breaks).
    A weapon that sticks does so in the piece aimed at, which the target sheds to escape its
    condition.
    `hits` is how many of a spell's bolts go to this target; by default, all.
    `waive` goes without the conditions that are the attacker's choice.
    """
    specials = tray.chosen(roll)
    effects = [special.effect for special in specials]
    broken, ignored, left = get_past(effects, worn, aim)
    shed = [piece for piece in worn if "lodge" in effects and piece.id in aim][:1]
    spared = ("hold", "lodge") if shed else ("hold",)
    waived = [one for one in specials if waive and isinstance(one, Special) and one.optional]
    sources: list[Inflicts] = [
        one for one in specials if one.effect not in spared and one not in waived
    ]
    if isinstance(roll, AttackRoll):
        raw, hits = tray.attack_damage(roll), 1
        kills = tray.attack_verdict(roll) == "kill" or "kill" in effects
    else:
        works, kills = tray.spell_works(roll), False
        raw, hits = roll.spell.damage if works else 0, bolts(roll) if hits is None else hits
        sources = [roll.spell, *sources] if works else []
        if roll.rules.spell_armor == "ignored":
            ignored, left = tuple(worn), []
    armor = protection(left, roll.rules).total
    damage = hits * through(raw, armor, roll.rules)
    conditions = tuple({one.name: one for one in filter(None, map(left_by, sources))}.values())

    sums = f"{raw} − armor {armor}" if armor else f"{raw}"
    if hits != 1:
        sums = f"{hits} × ({sums})" if armor else f"{hits} × {sums}"
    dealt = f"{sums} = {damage} damage" if armor or hits != 1 else f"{damage} damage"
    words = ["killed outright" if kills else dealt if raw else "no damage"]
    words += [f"{piece.name} breaks" for piece in broken]
    words += [f"sheds {piece.name}" for piece in shed]
    words += [f"ignores {listed(piece.name for piece in ignored)}"] if ignored and raw else []
    words += [condition.name for condition in conditions]
    words += dict.fromkeys(f"{one.name}, not {one.condition}" for one in waived if one.condition)
    after = 0 if kills else max(0, hp - damage)
    return Struck(after, damage, (*broken, *shed), ignored, conditions, "; ".join(words))


def get_past(
    effects: Sequence[str], worn: Sequence[Piece], aim: Sequence[str] = ()
) -> tuple[tuple[Piece, ...], tuple[Piece, ...], list[Piece]]:
    """The pieces that these effects break, those that they ignore, and those left to count."""
    left = list(worn)

    def lowest(piece: Piece) -> tuple[int, int]:
        return piece.armor, piece.id not in aim

    def picked(piece: Piece) -> tuple[int, int]:
        return piece.id not in aim, -piece.armor

    broken, ignored = [], []
    for effect in effects:
        whole = [piece for piece in layered(left) if piece.breakable]
        if whole and effect in ("break_lowest", "break_chosen"):
            order = lowest if effect == "break_lowest" else picked
            broken.append(min(whole, key=order))
            left.remove(broken[-1])
    for piece in tuple(left):
        if "ignore_all" in effects or ("ignore_shields" in effects and piece.slot == "shield"):
            ignored.append(piece)
            left.remove(piece)
    for _ in range(effects.count("ignore_lowest")):
        if left:
            ignored.append(min(layered(left), key=lowest))
            left.remove(ignored[-1])
    return tuple(broken), tuple(ignored), left
