"""Checking a merged character against its game's rules."""

from bedroll.core.base.games import game
from bedroll.core.base.record import Record
from bedroll.core.character import Character


def checked(record: Record, mine: Record | None, theirs: Record | None) -> tuple[Record, list[str]]:
    """A merged character, healed no further than its maximum, and what neither copy had amiss."""
    if not isinstance(record, Character) or None in (mine, theirs) or record in (mine, theirs):
        return record, []
    rules = game(record.game)
    hp, *sides = (vars(one)["hp"] for one in (record, mine, theirs))
    if hp > max(sides):
        record = record.but(hp=min(hp, max(rules.facts(record)["hp"]["max"], *sides)))
    problems = rules.problems(record)
    known = {*rules.problems(mine), *rules.problems(theirs)} if problems else ()
    return record, [problem for problem in problems if problem not in known]
