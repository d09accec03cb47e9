"""The words and numbers that the panels, the PDF and `bedroll show` have in common.

This loads no commands, so that printing does not wait for them.
"""

from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances
from bedroll.core.games.barrows.content import Spell, coins, formula
from bedroll.core.games.barrows.rules import derived, kit, load
from bedroll.core.games.barrows.state import Companion, Hero


def slot_count(hero: Hero) -> str:
    """`8 of 13`."""
    return f"{load.slots_used(hero):,} of {load.slots(hero).total}"


def hampering(hero: Hero) -> str:
    """The reminder of heavy armor, or nothing."""
    heavy = derived.hampered_by(hero)
    return f"{heavy.name} hampers running, sneaking, swimming and leaping." if heavy else ""


def healing_touch(hero: Hero) -> str:
    """`d6+3`."""
    return formula(1, hero.level)


def shows_magic(hero: Hero) -> bool:
    return derived.has_magic(hero) or bool(kit.scrolls(hero.items))


def unchosen_spells(hero: Hero) -> int:
    spells = derived.spells_allowed(hero) - len(derived.mastered(hero))
    cantrips = derived.cantrips_allowed(hero) - len(derived.cantrips(hero))
    return max(spells, 0) + max(cantrips, 0)


def casts_left(hero: Hero) -> str:
    """`2 of 3`."""
    return f"{derived.casts_left(hero)} of {derived.safe_casts(hero).total}"


def spell_damage(hero: Hero, spell: Spell, now: Circumstances = NOTHING_SPECIAL) -> str:
    """`2d6+3`, or nothing for a harmless spell."""
    return str(derived.spell_damage(hero, spell, now)) if spell.harms else ""


def wage(silver: int) -> str:
    """`5s a day`, or nothing."""
    return f"{coins(silver)} a day" if silver else ""


def companion_hp(one: Companion) -> str:
    """`3/5 HP`, or nothing if none are set."""
    return f"{one.hp}/{one.max_hp} HP" if one.max_hp else ""


def companion_armor(one: Companion) -> str:
    """`armor 1`, or nothing."""
    armor = derived.companion_armor(one).total
    return f"armor {armor}" if armor else ""
