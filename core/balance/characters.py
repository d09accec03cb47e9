"""Holding a merged character to its game's rules."""

from bedroll.core.base.games import game
from bedroll.core.base.record import Record
from bedroll.core.character import Character


def clamp_hp(merged: Record, mine: Record | None, theirs: Record | None) -> Record:
    """Two copies' healing adds up, but not to more than the maximum."""
    if not (
        isinstance(merged, Character)
        and isinstance(mine, Character)
        and isinstance(theirs, Character)
        and merged.hp > max(mine.hp, theirs.hp)
    ):
        return merged
    most = max(game(merged.game).max_hp(merged), mine.hp, theirs.hp)
    return merged.but(hp=min(merged.hp, most))


def new_problems(merged: Record, mine: Record | None, theirs: Record | None) -> list[str]:
    """Where a merged character departs from the book, and neither copy did."""
    if not isinstance(merged, Character) or None in (mine, theirs) or merged in (mine, theirs):
        return []
    rules = game(merged.game)
    problems = rules.problems(merged)
    known = {*rules.problems(mine), *rules.problems(theirs)} if problems else ()
    return [problem for problem in problems if problem not in known]
