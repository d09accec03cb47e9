"""The words and numbers that the panels, the PDF and `bedroll show` have in common.

This loads no commands, so that printing does not wait for them.
"""

from bedroll.core.base.text import counted
from bedroll.core.games.brigand.content import Attribute, Combo, Spell, Weapon
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.rules.bonuses import USUAL, Situation
from bedroll.core.games.brigand.state import Brigand


def good_faces(hero: Brigand, attribute: Attribute, now: Situation = USUAL) -> str:
    """The faces of the d20 that pass a test: `1–10`."""
    return derived.succeeds_on(bonuses.for_test(hero, attribute, now).total, hero.rules)


def succeeds(hero: Brigand, attribute: Attribute, now: Situation = USUAL) -> str:
    """`Succeeds on 1–10`."""
    return f"Succeeds on {good_faces(hero, attribute, now)}"


def spirit_lacking(hero: Brigand, spell: Spell, dice: int, combo: Combo | None = None) -> str:
    """Why this many dice can never cast a spell, or buy its combo. Nothing, if they can."""
    needed = derived.spirit_needed(spell, hero.rules, combo)
    if needed is None:
        return "Out of reach"
    return f"Needs spirit {needed}" if needed > dice else ""


def traits(weapon: Weapon) -> str:
    """`Two hands, reload`."""
    return ", ".join(weapon.traits()).capitalize()


def mystery_items(hero: Brigand) -> str:
    return counted(hero.open_items, "mystery item")
