"""Judging a pool of dice. Real rolls and the exact odds both come through these functions."""

from collections.abc import Iterable, Sequence
from typing import Literal

from bedroll.core.games.brigand.content import (
    SHAPES,
    Counts,
    Exploding,
    Fumbles,
    SetKind,
    SpecialsRule,
    SpellFumbles,
)

AttackVerdict = Literal["fumble", "miss", "hit", "double", "kill"]
SkillVerdict = Literal["success", "failure", "fumble"]
SpellVerdict = Literal["cast", "failure", "fumble"]


BY_ONES: tuple[AttackVerdict, ...] = ("miss", "hit", "double", "kill")
HITS = BY_ONES[1:]
SIXES_TO_FUMBLE: dict[Fumbles, int | None] = {"any_six": 1, "two_sixes": 2, "never": None}


def count_faces(faces: Iterable[int]) -> list[int]:
    counts = [0] * 6
    for face in faces:
        counts[face - 1] += 1
    return counts


def spendable(counts: Counts, ones: bool) -> list[int]:
    """The dice that may buy specials."""
    return [counts[0] if ones else 0, *counts[1:]]


def sets(counts: Counts, kind: SetKind) -> list[tuple[int, ...]]:
    """The faces of each such set that the dice hold."""
    shape = SHAPES[kind]
    return [shape.faces(at + 1) for at in range(6) if shape.opens(counts[at:])]


def dice_added(spent: Sequence[int], rule: Exploding) -> int:
    """How many dice this set explodes into."""
    return max(spent) if rule == "by_face" else len(spent)


def fumbled(counts: Counts, fumbles: Fumbles) -> bool:
    sixes = SIXES_TO_FUMBLE[fumbles]
    return sixes is not None and not counts[0] and counts[5] >= sixes


def judge_attack(counts: Counts, fumbles: Fumbles) -> AttackVerdict:
    return "fumble" if fumbled(counts, fumbles) else BY_ONES[min(counts[0], 3)]


def judge_skill(counts: Counts, fumbles: Fumbles) -> SkillVerdict:
    if counts[0]:
        return "success"
    return "fumble" if fumbled(counts, fumbles) else "failure"


def judge_spell(
    counts: Counts, reached: bool, fumbles: Fumbles, rule: SpellFumbles
) -> SpellVerdict:
    """`reached` is whether the sum met the target. Only a clean cast is a "cast"."""
    if fumbled(counts, fumbles) and not (reached and rule == "cast_wins"):
        return "fumble"
    return "cast" if reached else "failure"


def allows_special(verdict: AttackVerdict, needs_hit: bool, rule: SpecialsRule) -> bool:
    """Whether this verdict lets a special be bought. Exploding comes before any verdict."""
    if verdict in HITS or rule == "always":
        return True
    return rule == "unless_fumbled" and verdict == "miss" and not needs_hit
