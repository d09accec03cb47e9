"""The conditions that weapons and spells leave."""

from typing import TYPE_CHECKING

from bedroll.core.base.text import fold
from bedroll.core.games.brigand.content import Combo, Inflicts, Special
from bedroll.core.games.brigand.state import Condition

if TYPE_CHECKING:
    from bedroll.core.games.brigand.pack import BrigandPack


GUARD = "Weapon as shield"
ALLY_GUARD = "Shielded by an ally"


def left_by(source: Inflicts) -> Condition | None:
    """The condition that a special or a spell leaves, if it leaves one."""
    if not source.condition:
        return None
    return Condition(name=source.condition, per_turn=source.per_turn, lasts=source.lasts)


def gained_by(special: Special | Combo) -> Condition | None:
    """The condition that a special gives to its own user, if it gives one."""
    if special.effect == "guard":
        return Condition(name=GUARD, armor=special.amount, lasts="turn", ends_on_action=True)
    return left_by(special) if special.effect == "hold" else None


def known_conditions(content: "BrigandPack") -> list[Condition]:
    """Every condition that some weapon or spell can leave, by name."""
    specials = [special for one in content.weapons for special in one.specials]
    sources: list[Inflicts] = [part for one in content.spells for part in (one, *one.combos)]
    left = [*map(left_by, (*specials, *sources)), *map(gained_by, specials)]
    found = {one.name: one for one in reversed(left) if one}
    for guard in [one for one in found.values() if one.ends_on_action]:
        found[ALLY_GUARD] = guard.but(name=ALLY_GUARD, ends_on_action=False)
    return sorted(found.values(), key=lambda one: (not one.per_turn, fold(one.name)))


def condition_called(name: str, content: "BrigandPack") -> Condition:
    """One that a weapon or spell can leave, with its damage, or else a plain reminder."""
    known = (one for one in known_conditions(content) if fold(one.name) == fold(name))
    return next(known, None) or Condition.checked(name=name, lasts="cleared")
