"""Makes a spell of a typed line, such as `Fireball: 2d6+2 damage` or `Light (cantrip)`."""

import re

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, join_with_dots
from bedroll.core.games.barrows.content import Spell
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.typed_gear import read_damage
from bedroll.core.reading.lists import Thing


def as_written(spell: Spell, written: Thing[Spell], hero: Hero) -> Spell:
    """Damage is the hero's finished one, unless it says `+ level`. Other dice stay in its text."""
    numbers = dict(written.numbers)
    if fold(numbers.get("Kind", "")) in ("cantrip", "enhancement"):
        spell = spell.but(kind=fold(numbers.pop("Kind")))
    text, adds_level = re.subn(r"(?i) ?\+ ?(?:lvl|level)", "", numbers.get("Damage", ""))
    try:
        dice, bonus = read_damage(text)
    except Refused:
        dice = bonus = 0
    if dice:
        del numbers["Damage"]
        if not adds_level:
            added = derived.spell_damage(hero, spell.but(dice=0, damage=0))
            dice = max(dice - added.dice.total, 1)
            bonus -= added.bonus.total
        spell = spell.but(dice=dice, damage=bonus)
    return (
        spell if written.entry else spell.but(text=written.details if numbers else written.remark)
    )


def describe(spell: Spell, hero: Hero) -> str:
    numbers = str(derived.spell_damage(hero, spell)) if spell.harms else spell.facts()
    return join_with_dots(spell.name, numbers or "no damage")
